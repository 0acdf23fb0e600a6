"""What a pasted sheet does to a character's gear and allies, the first time and the second."""

from scion.rules.state.birthrights import birthrights

SHEET = "%r".join(
    [
        "Deity: Hades",
        "Strength 3, Dexterity 4, Melee 2",
        "2 Legend, 5 Willpower Maximum",
        "Ash, an old grey wolf (Animal 3)",
        "The Crew (Followers 5, soldiers)",
        "Spear of Dusk (Relic 2, Death, Darkness)",
        "Obol (Relic 1)",
        "Equipment: revolver, leathers (worn)",
        "Night Eyes",
    ]
)


def test_relics_allies_and_gear_are_held(club):
    ana = club.player("Ana")
    assert "Left out" not in ana(f"+sheet/paste {SHEET}")
    sheet = ana("+sheet")
    assert "Spear of Dusk: Melee, acc 0, dmg 3L, def 1, speed 5, relic 2, Darkness, Death" in sheet
    assert "leathers (worn)" in sheet
    assert "revolver: Marksmanship" in sheet
    held = ana.character.scion.character
    assert [(one.title, one.dots, one.written_as) for one in birthrights(held)] == [
        ("Relic (Spear of Dusk)", 2, ""),
        ("Relic (Obol)", 1, ""),
        ("Creature (Ash)", 3, ""),
        ("Followers (The Crew)", 5, ""),
    ]
    assert held.kept["Ash"].rating.template == "wolf"


def test_a_second_paste_changes_nothing_and_keeps_what_was_added_since(club):
    ana = club.player("Ana")
    ana(f"+sheet/paste {SHEET}")
    ana("+gear/add Spear of Dusk=spear, relic 2, Death, Darkness, Sky, dmg+2")
    ana("+gear/add Obol=relic 1, dice+1 on occult")
    ana("+wear none")
    before = ana("+sheet")
    assert "dmg 5L" in before
    reply = ana(f"+sheet/paste {SHEET}")
    assert "now has" in reply
    assert "Kept with the numbers that they have here: Spear of Dusk." in reply
    assert ana("+sheet") == before


def test_a_relic_takes_the_place_of_a_written_line(club):
    ana = club.player("Ana")
    ana("+sheet/set Birthrights: Torc 2")
    ana("+sheet/paste Torc (Relic 2, Sky)")
    assert ana.character.scion.character.sheet.birthrights == {}
    assert "Torc: relic 2, Sky" in ana("+sheet")


def test_the_games_own_sheet_pastes_back(club):
    ana, ben = club.player("Ana"), club.player("Ben")
    ana("+sheet/pregen brawler")
    ana("+gear/add Grudge=melee, acc 2, dmg 6L")
    screen = ana.screen("+sheet")
    posted = screen.replace("\n", "%r")
    assert "Left out" not in ana(f"+sheet/paste {posted}")
    assert ana.screen("+sheet") == screen
    ben(f"+sheet/paste {posted}")
    first, copy = (one.character.scion.character for one in (ana, ben))
    assert copy.sheet.but(birthrights={}, traits=first.sheet.traits) == first.sheet
    assert all(copy.sheet[trait] == dots for trait, dots in first.sheet.traits.items())
    assert ben("+gear").replace("Ben", "Ana") == ana("+gear")


def test_an_export_goes_through_the_command(club):
    ana = club.player("Ana")
    export = '{"img": "a/b.png", "system": {"wits": {"value": 4}, "knacks": ["Opening Gambit"]}}'
    assert "Wits 4" in ana(f"+sheet/paste {export}")
    assert "Opening Gambit" in ana("+sheet")
    assert "Strength 3, Epic Strength 1" in ana("+sheet/paste attr_strength=3%repic_strength=1")


def test_a_stat_blocks_armor_is_not_added_to_its_printed_soak(club):
    hal = club.player("Hal")
    hal("+scene/start")
    reply = hal("+npc/paste guard=Stamina 3%rSoak: 0A/4L/5B%rTrappings: riot gear, pistol")
    assert "riot gear - The printed soak may include it." in reply
    sheet = hal("+sheet guard")
    assert "Soak 5B 4L 0A" in sheet
    assert "pistol (in hand)" in sheet


def test_what_is_typed_takes_the_same_forms(club):
    ana = club.player("Ana")
    ana("+sheet/set Birthrights: Torc (Relic 2, Sky), Ash, a grey wolf (Creature 2); Gear: knife")
    held = ana.character.scion.character
    assert (held.gear.names, list(held.kept)) == (["knife", "Torc"], ["Ash"])
    assert held.gear.keepsakes["Torc"].purviews == ("Sky",)


def test_many_powers_are_named_and_not_described(club):
    told = club.player("Ana")("+sheet/paste Knacks: Charmer, Holy Bound, Cipher%rBoons: Aegis")
    assert told.endswith("Cipher (Epic Intelligence), Aegis (Guardian 2).")
