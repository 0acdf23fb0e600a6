"""Following the guide's own suggestions ends in a sheet that passes."""

import pytest

from scion.rules import Character, Table, apply, builtin_catalog
from scion.rules.chargen.creation import audit
from scion.rules.chargen.guide import next_step
from scion.rules.chargen.steps import Verb
from scion.rules.mechanics.characters.editing import WriteNote
from scion.rules.mechanics.characters.equipping import AddGear
from scion.rules.mechanics.characters.requests import SubmitSheet
from scion.rules.notation.characters import read_ally
from scion.rules.notation.gear import read_named_item
from scion.rules.notation.gods import find_god, god_names
from scion.rules.notation.loading import check_new_row, load_folder
from scion.rules.notation.pantheons import pantheons
from scion.rules.notation.sheet_changes import setting
from scion.rules.notation.sheet_paste.typed import read_sheet
from scion.rules.state import Catalog
from scion.rules.values import Refusal, fold
from scion.rules.values.dice import no_dice

CATALOG = builtin_catalog()


def typing(table, verb, text, catalog):
    ana = table["ana"]

    def set_(text):
        return setting("ana", ana, read_sheet(text, catalog, ana.sheet), catalog)

    actions = {
        Verb.SET: lambda: set_(text),
        Verb.ADD_POWER: lambda: set_(f"Powers: {text}"),
        Verb.ADD_GEAR: lambda: [AddGear.of("ana", read_named_item(text, catalog))],
        Verb.ADD_ALLY: lambda: [read_ally("ana", text, catalog)],
        Verb.NOTE: lambda: [WriteNote("ana", *text.split("="))],
        Verb.SUBMIT: lambda: [SubmitSheet("ana")],
    }[verb]()
    return apply(table, *actions, dice=no_dice)[0]


def guided(start, catalog=CATALOG):
    """Return the last audit, and how many commands it took."""
    table = typing(Table({"ana": Character("Ana")}), Verb.SET, start, catalog)
    for commands in range(1, 30):
        found = audit(table["ana"], catalog)
        if not (step := next_step(table["ana"], found, catalog)):
            return found, commands
        table = typing(table, step.verb, step.text, catalog)
    raise AssertionError(step)


@pytest.mark.parametrize("god", CATALOG.gods)
def test_from_any_god_in_fifteen_commands(god):
    found, commands = guided(f"Parent: {god}")
    assert (found.passes, found.bonus, found.remarks) == (True, 0, [])
    assert commands <= 15


@pytest.mark.parametrize("legend", [3, 4, 5, 6, 9, 10])
@pytest.mark.parametrize("god", ["Geb", "Aphrodite", "Odin"])
def test_at_any_legend(god, legend):
    assert guided(f"Parent: {god}, legend {legend}")[0].passes


def test_every_name_finds_its_god():
    names = god_names(CATALOG)
    assert {name: find_god(name, CATALOG).name for name in names} == names
    assert len(set(map(fold, CATALOG.gods))) == len(CATALOG.gods) == 106


def test_a_games_own_gods_pantheons_and_budgets(tmp_path):
    (tmp_path / "ours.yaml").write_text(
        "pantheons: {Atua: 'courage, duty, order, piety, purview Mana, also Polynesian'}\n"
        "gods: {Maui: 'Pantheon: polynesian; Associated: wits, Sun; Larceny; also Ti-iti'}\n"
        "budgets:\n  Hero: legend 3, attributes 6/10/8, abilities 40, powers 12, birthrights 7,"
        " virtues 6, highest 5, bonus 20"
    )
    found, _ = guided("Parent: tiiti", load_folder(tmp_path, CATALOG))
    spent = {name: one.spent for name, one in found.budgets.items()}
    assert (found.passes, found.bonus_allowed, found.remarks) == (True, 20, [])
    assert [spent[one] for one in ("Physical", "Social", "Mental", "Legend")] == [10, 8, 6, 3]


def test_a_pantheon_in_the_fields_of_earlier_releases_still_opens(tmp_path):
    (tmp_path / "ours.yaml").write_text(
        "pantheons:\n  Atua: {virtues: [Aroha, Duty], purview: Mana, aliases: [Polynesian]}"
    )
    atua = pantheons(load_folder(tmp_path, CATALOG))["Atua"]
    assert (atua.virtues, atua.purview, atua.aliases) == (
        ("Aroha", "Duty"),
        "Mana",
        ("Polynesian",),
    )


@pytest.mark.parametrize(
    ("table", "problem"),
    [
        ("gods: {Maui: 'Sun, Larceny'}", "gods: Maui: A god has one pantheon"),
        ("gods: {Maui: 'Aesir, Larcny'}", "Did you mean Larceny"),
        ("pantheons: {Atua: 'Corage, purview Mana'}", "Did you mean Courage"),
        ("budgets: {Hero: 'legend 2'}", "A budget takes attributes 8/6/4"),
        ("extremities: {Courage: 'Fury, soon'}", "no unit of time"),
    ],
)
def test_a_wrong_row_is_named(tmp_path, table, problem):
    (tmp_path / "ours.yaml").write_text(table)
    with pytest.raises(Refusal, match=problem):
        load_folder(tmp_path, CATALOG)


@pytest.mark.parametrize(
    ("table", "row", "problem"),
    [
        ("gods", "Aesir, Melee, also donar", "donar is a name of Thor already"),
        ("pantheons", "Courage, purview Sky", "Sky cannot be one pantheon's own"),
        ("pantheons", "purview Mana", "Name the pantheon's Virtues"),
    ],
)
def test_a_new_row_may_not_take_what_is_anothers(table, row, problem):
    with pytest.raises(Refusal, match=problem):
        check_new_row(table, "New", row, CATALOG.extended(Catalog(**{table: {"New": row}})))
