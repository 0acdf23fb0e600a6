import pytest

from scion.web.admin.tables import EXAMPLES
from scion.world.models import Entry, Sheet, TableRow
from tests.harness.failing import all_rows


def add(admin, table, name, text):
    return admin.open("tablerow/add/")(table=table, name=name, text=text)


def row(name, page="change"):
    return f"tablerow/{TableRow.objects.get(name=name).id}/{page}/"


def test_a_row_is_in_play_at_once_and_each_change_is_journaled(club, odin):
    ana = club.player("Ana")
    add(odin, "gear", "gungnir", "melee\ndmg 9L")
    assert ana("+gear/list gungnir") == "gungnir: melee, dmg 9L."
    odin.open(row("gungnir"))(text="thrown, dmg 8L")
    assert ana("+gear/list gungnir") == "gungnir: thrown, dmg 8L."
    odin.post(row("gungnir", "delete"), post="yes")
    assert "Nothing on the list" in ana("+gear/list gungnir")

    journal = odin.read("entry/")
    assert 'gungnir now reads "thrown, dmg 8L". It read "melee, dmg 9L".' in journal
    assert 'gungnir is removed. It read "thrown, dmg 8L".' in journal
    assert [entry.by_name for entry in Entry.objects.all()] == ["Odin"] * 3
    assert "no result #1" in ana("+why 1")


def test_a_row_replaces_a_built_in_one_however_it_is_spelled(club, odin):
    add(odin, "gear", "KATANA", "dmg 1B")
    assert club.player("Ana")("+gear/list katana") == "katana: dmg 1B."
    assert "has a row katana already" in add(odin, "gear", "Katana", "dmg 2B")


@pytest.mark.parametrize(
    ("table", "name", "text", "cause"),
    [
        ("gear", "club", "melee", "A weapon needs its damage"),
        ("gear", "<b>", "dmg 1L", "a name of letters"),
        ("gear", "club", ",", "Give the row its stats"),
        ("npcs", "ogre", "str 99", "Strength must be from 1 to 24"),
        ("npcs", "ogre", "ogre, str 5", 'no template called "ogre"'),
        ("conditions", "dazed", "dazed: luck-1", 'no effect called "luck"'),
        ("hazards", "ooze", "gibberish", "gibberish"),
    ],
)
def test_a_bad_row_names_its_cause(odin, table, name, text, cause):
    assert cause in add(odin, table, name, text)
    assert not TableRow.objects.exists() and not Entry.objects.exists()


def test_a_row_that_another_needs_stays(odin):
    add(odin, "gear", "gungnir", "dmg 9L")
    add(odin, "npcs", "valkyrie", "str 4, gungnir")
    before = all_rows()
    page = odin.post(row("gungnir", "delete"), post="yes")
    assert "That would break valkyrie" in page.content.decode()
    assert all_rows() == before


def test_a_stale_row_is_refused(club, odin):
    sam = club.player("Sam", staff=True)
    sam("+npc/save ogre=str 5")
    save = odin.open(row("ogre"))
    sam("+npc/save ogre=str 6")
    assert 'is now "str 6"' in save(text="str 7")
    assert TableRow.objects.get().text == "str 6"


def test_a_games_entry_reaches_everyone_who_took_it_by_name(club, odin):
    ana, ben = club.player("Ana", "legend 3"), club.player("Ben", "legend 3")
    ana("+power/add Self-Healing")
    ana("+power/add Stone Face (name only)")
    ben("+power/add Self-Healing=heal 1 bashing")
    add(odin, "powers", "Self-Healing", "Epic Stamina, heal 2 lethal, cost 2 legend")
    add(odin, "powers", "Stone Face", "Epic Manipulation, dice+1 on integrity, always")
    assert ana("+power") == (
        "Knacks Stone Face (Epic Manipulation): Always on. You get +1 die on Integrity rolls. "
        "Self-Healing (Epic Stamina): Pay 2 Legend. The target heals 2 lethal or bashing levels."
    )
    assert ben("+power").endswith(": The target heals 1 bashing level.")
    assert "Did you mean" in add(odin, "powers", "Slip", "ignroe knockdown")


@pytest.mark.parametrize("table", TableRow.TABLES)
def test_each_kind_of_row_has_an_example_that_works(club, odin, table):
    assert EXAMPLES[table] in odin.read("tablerow/add/")
    name = {"prices": "Attribute", "extremities": "Malice"}.get(table, "Thing")
    assert "added successfully" in add(odin, table, name, EXAMPLES[table])


def test_the_admin_is_told_whose_names_a_new_row_sets_working(club, odin):
    club.player("Ana")("+power/add Stone Face (name only)")
    told = "now work as the game's table has them:"
    page = add(odin, "powers", "stone-face", "Epic Manipulation, dice+1 on integrity, always")
    assert "Ana: Stone Face." in page.partition(told)[2]
    assert told not in club.player("Sam", staff=True).log_in()


def test_the_search_finds_built_in_rows(odin):
    page = odin.read("tablerow/", q="levin fury")
    assert "powers: Sky (1) Levin Fury" in page
    assert "katana" not in page


def test_a_sheets_form_makes_a_name_only_on_purpose(club, odin):
    club.player("Ana", "str 2")
    assert "Did you mean Self-Healing?" in odin.open_sheet("Ana")(powers="Self-Heeling")
    odin.open_sheet("Ana")(powers="Bog Step (name only)")
    assert "Bog Step (name only)" in odin.read(f"sheet/{Sheet.objects.get().id}/change/")
