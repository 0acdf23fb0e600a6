"""What a Scion's sheet may never have. The check, the guide, XP and the admin all ask here."""

from collections.abc import Iterator

from scion.rules.chargen.belongings import Belongings
from scion.rules.chargen.prerequisites import Need, obstacles
from scion.rules.chargen.prices import associated, tier_of
from scion.rules.chargen.steps import Stage, Step, Verb, rating
from scion.rules.mechanics.characters.editing import highest_epic
from scion.rules.notation.gods import find_god, gods_by_pantheon
from scion.rules.notation.pantheons import pantheons
from scion.rules.notation.powers import entry_name, power_rank, power_title, table_entries
from scion.rules.state import LEGEND, Catalog, Character, Sheet
from scion.rules.state.birthrights import relic_purviews
from scion.rules.state.sheet import ATTRIBUTES, EPIC, base_name, is_rating
from scion.rules.values import listed

HIGHEST_ABILITY = 5
FAVORED_ABILITIES = 6
VIRTUES = 4


def faults(character: Character, catalog: Catalog) -> list[Step]:
    sheet = character.sheet
    return [
        *_of_parent(sheet, catalog),
        *_of_virtues(sheet, catalog),
        *_of_purchases(character),
        *(fault for _, fault in growth_faults(character, catalog)),
        *Belongings(character, catalog).faults(),
    ]


def growth_faults(character: Character, catalog: Catalog) -> list[tuple[str, Step]]:
    """The faults that a new dot or a new power can bring, each with that trait or power."""
    sheet = character.sheet
    return [
        *_of_abilities(sheet, catalog),
        *_of_ratings(sheet, catalog),
        *_of_powers(character, catalog),
    ]


def _of_parent(sheet: Sheet, catalog: Catalog) -> Iterator[Step]:
    god = find_god(sheet.parent, catalog)
    if not sheet.parent:
        own = gods_by_pantheon(catalog).get(sheet.pantheon) if sheet.pantheon else None
        line = f"Parent: {own[0].name if own else 'Thor'}"
        yield Step(Stage.GOD, "A Scion has a divine parent", Verb.SET, line)
    elif god:
        again = Verb.SET, f"Parent: {god.name}"
        if sheet.pantheon != god.pantheon:
            other = f", not the {sheet.pantheon}" if sheet.pantheon else ""
            yield Step(Stage.GOD, f"{god.name} is of the {god.pantheon}{other}", *again)
        if {*map(base_name, sheet.favored)} != {*god.favored}:
            yield Step(Stage.GOD, f"{god.name} favors {listed(god.favored)}", *again)
        usual = associated(Sheet(pantheon=sheet.pantheon, associated=god.associated), catalog)
        if {*associated(sheet, catalog)} != {*usual}:
            powers = listed(god.associated) or "no powers"
            yield Step(Stage.GOD, f"{god.name} is associated with {powers}", *again)
    else:
        if not sheet.pantheon:
            line = f"Pantheon: {next(iter(catalog.pantheons))}"
            yield Step(Stage.GOD, f"{sheet.parent} needs a pantheon", Verb.SET, line)
        if len({*map(base_name, sheet.favored)}) > FAVORED_ABILITIES:
            line = f"Favored: {', '.join(sheet.favored[:FAVORED_ABILITIES])}"
            yield Step(Stage.GOD, f"A god favors {FAVORED_ABILITIES} Abilities", Verb.SET, line)


def _of_virtues(sheet: Sheet, catalog: Catalog) -> Iterator[Step]:
    if pantheon := pantheons(catalog).get(sheet.pantheon):
        usual, advice = pantheon.virtues, f"The {sheet.pantheon} have {listed(pantheon.virtues)}"
    else:
        usual = tuple(dict.fromkeys([*sheet.virtues, *catalog.virtues]))[:VIRTUES]
        advice = f"A Scion has {VIRTUES} Virtues"
    foreign = {one: 0 for one in sheet.virtues if one not in usual}
    missing = {one: 1 for one in usual if not sheet[one]}
    if foreign or (missing and sheet.parent):
        lacks = f"has {listed(foreign)}" if foreign else f"lacks {listed(missing)}"
        here = lacks if pantheon else f"has {len(sheet.virtues)}"
        yield rating(Stage.VIRTUES, f"{advice}, and this sheet {here}", foreign | missing)


def _of_purchases(character: Character) -> Iterator[Step]:
    """On a draft, XP could buy a cheap low dot that then stood for a dear high one."""
    sheet, bought = character.sheet, character.bought
    for name, first in () if sheet.approved else bought.first.items():
        paid_for = first + (bought.traits | bought.powers).get(name, 0)
        if sheet[name] > paid_for:
            advice = f"XP raised {name} to {paid_for}, so only XP raises it further"
            line = f"{'Boons: ' if name in sheet.powers else ''}{name} {paid_for}"
            yield Step(Stage.REVIEW, advice, Verb.SET, line)


def _of_abilities(sheet: Sheet, catalog: Catalog) -> Iterator[tuple[str, Step]]:
    for ability in sheet.abilities:
        if ability in catalog.specialized:
            named = {ability: 0, f"{ability} (General)": sheet[ability]}
            advice = f"{ability} needs a speciality, in brackets after it"
            yield ability, rating(Stage.ABILITIES, advice, named)


def _of_ratings(sheet: Sheet, catalog: Catalog) -> Iterator[tuple[str, Step]]:
    tier = tier_of(sheet, catalog)
    for stage, traits, most in (
        (Stage.ATTRIBUTES, ATTRIBUTES, tier.highest),
        (Stage.ABILITIES, sheet.abilities, HIGHEST_ABILITY),
    ):
        for trait in (one for one in traits if sheet[one] > most):
            advice = f"{trait} {sheet[trait]} is above a {tier.name}'s {most}"
            yield trait, rating(stage, advice, {trait: most})
    for attribute in ATTRIBUTES:
        epic, dots = f"{EPIC} {attribute}", sheet.epic_dots(attribute)
        if dots > (most := min(highest_epic(sheet), sheet[attribute])):
            needed = {LEGEND: dots + 1, attribute: dots}
            needs = listed(f"{one} {n}" for one, n in needed.items() if sheet[one] < n)
            yield epic, rating(Stage.POWERS, f"{epic} {dots} needs {needs}", {epic: most})


def _of_powers(character: Character, catalog: Catalog) -> Iterator[tuple[str, Step]]:
    sheet, entries, purviews = character.sheet, table_entries(catalog), relic_purviews(character)
    belongings = Belongings(character, catalog)
    for name, power in sheet.powers.items():
        title, removal = power_title(name, power), (Verb.REMOVE_POWER, name)
        entry = entries.get(entry_name(name, catalog) or "")
        if entry and power.from_table:
            level = max(power.level, entry.level) if is_rating(name, power) else entry.level
            if entry.source and (power.source, power.level) != (entry.source, level):
                advice = f"The game's table has {name} as {power_rank(entry)}"
                yield name, Step(Stage.POWERS, advice, *removal)
                continue
        if not (power.source or (entry and power.from_table)):
            yield name, Step(Stage.POWERS, f"{title} belongs to no Epic or Purview", *removal)
        found = obstacles(sheet, name, power, catalog, purviews)
        if found := [one for one in found if one.need is not Need.FICTION]:
            advice = f"{title} needs {listed(map(str, found))}"
            if [one.need for one in found] == [Need.RELIC]:
                yield name, belongings.granting(power.source, advice)
            else:
                yield name, Step(Stage.POWERS, advice, *removal)
