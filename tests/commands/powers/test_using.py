import pytest


@pytest.fixture
def ana(club):
    ana = club.player("Ana", "dex 3, sta 3, legend 2, willpower 5")
    ana("+power/add Iron Skin (Epic Sta)=soak+2, scene, cost 3 legend, cost 1 wp")
    ana("+power/add Dazzle: boon, sun 1, dice-2, roll, cost 1 legend, misc")
    return ana


def test_the_list_shows_costs_and_effects(ana):
    assert ana("+power").splitlines() == [
        "Knacks Iron Skin (Epic Stamina): Pay 3 Legend and 1 Willpower. "
        "For the scene, the target gets +2 soak.",
        "Boons Dazzle (Sun 1): As an action, pay 1 Legend. "
        "For the next roll, the target gets -2 dice.",
    ]


def test_using_one_pays_and_applies(ana):
    reply = ana("+power iron")
    assert "Ana uses Iron Skin." in reply
    assert "Legend points 1/4" in reply
    assert "Willpower 4/5" in reply
    assert "Soak 5B 4L 2A" in ana("+sheet/combat")


def test_one_that_cannot_be_paid_for_in_full_costs_and_does_nothing(ana):
    ana("+spend 5 willpower")
    assert ana("+power iron skin") == "Ana has 0 Willpower points left, and that takes 1."
    assert "Legend points 4/4" in ana("+sheet/points")
    assert "no modifiers" in ana("+mod")


def test_the_user_pays_once_for_targets_who_have_joined(club, ana):
    ben, cy = club.player("Ben", "dex 3, melee 1"), club.player("Cy")
    assert "Ben has not joined" in ana("+power dazzle=ben")
    ana("+scene/start")
    ben("+scene/join")
    cy("+scene/join")
    assert "Ana uses Dazzle on Ben and Cy." in ana("+power dazzle=ben, cy")
    assert "Legend points 3/4" in ana("+sheet/points")
    assert "2 dice" in ben("+roll dex+melee", "7 2")
    assert "4 dice" in ben("+roll dex+melee", "7 2 2 2")


def test_undo_gives_the_points_back(ana):
    ana("+scene/start")
    ana("+scene/join")
    ana("+power iron")
    ana("+undo")
    assert "Legend points 4/4" in ana("+sheet/points")
    assert "no modifiers" in ana("+mod")


def test_in_battle_a_misc_power_takes_the_turn(club, ana):
    ben = club.player("Ben")
    ana("+joinbattle", "7")
    ben("+joinbattle", "2")
    assert "Ana uses Dazzle on Ben" in ana("+power dazzle=ben")
    assert "Ana: tick 5" in ana("+battle")
    assert "Ana acts on tick 5" in ana("+power dazzle=me")
    assert "Legend points 3/4" in ana("+sheet/points")
    assert "Ana uses Iron Skin" in ana("+power iron")


def test_a_power_may_be_a_cost_alone(ana):
    ana("+power/add Mystery 1=cost 1 legend")
    assert "Legend points 3/4" in ana("+power mystery")
    assert "no modifiers" in ana("+mod")


def test_rewriting_and_removing(ana):
    reply = ana("+power/add iron skin=dv+1")
    assert "Knack Iron Skin (Epic Stamina): For the scene, the target gets +1 DV." in reply
    assert "no longer has Dazzle" in ana("+power/remove daz")
    assert 'no Knack or Boon on your sheet called "dazzle"' in ana("+power dazzle")


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("Zap=luck+1", 'no effect called "luck"'),
        ("Zap=boon, name only", "Give the Boon its Purview and level"),
        ("Zap (Sky) (name only)", "Give the Boon its Purview and level"),
        ("Zap (Sky 12)", "from 1 to 11"),
        ("Zap (Epic Dex 2) (name only)", "Knacks have no level"),
        ("=dv+1", "Give the Knack or Boon a name"),
    ],
)
def test_a_bad_power_is_not_kept(ana, typed, problem):
    before = ana("+power")
    assert problem in ana(f"+power/add {typed}")
    assert ana("+power") == before


def test_others_powers_are_secret(club, ana):
    assert "Only its owner and staff" in club.player("Ben")("+power/list ana")


def test_a_storyteller_keeps_and_uses_an_npcs_powers(club, ana):
    ana("+scene/start")
    ana("+npc troll=thug, legend 1")
    ana("+power/add troll/Thick Hide=soak+1, cost 1 legend")
    assert "troll uses Thick Hide" in ana("+as troll=+power thick")
    assert "Legend points 0/1" in ana("+sheet/points troll")


@pytest.mark.parametrize(
    ("clauses", "hint"),
    [
        ("dice+x", "+power Zap, big, x 2"),
        ("chosen+1", "+power Zap, big, strength"),
        ("dice+1, not self", "+power Zap, big=<name>"),
        ("roll dex against resist, dice-1", "+power Zap, big=<name>"),
    ],
)
def test_a_hint_keeps_the_use_that_was_typed(ana, clauses, hint):
    ana(f"+power/add Zap=dv+1, as big={clauses}, cost 1 legend")
    assert ana("+power zap, big").endswith(hint)
    assert "Legend points 4/4" in ana("+sheet/points")


@pytest.mark.parametrize(("faces", "is_noted"), [("7 2 2", True), ("2 2 2", False)])
def test_a_note_follows_only_a_power_that_worked(ana, faces, is_noted):
    ana("+power/add Zap=roll dex, self, note the lamps flicker")
    assert ana("+power zap", faces).endswith("Note: the lamps flicker.") == is_noted


@pytest.mark.parametrize("line", ["+power zap=rat", "+attack rat=zap"])
def test_an_attack_tells_a_powers_restriction_however_it_is_typed(ana, line):
    ana("+power/add Zap=roll dex against dv, hurt 1 lethal dice, only outdoors")
    ana("+battle/start")
    ana("+npc rat=thug, join battle 1", "2")
    ana("+joinbattle 3", "7 7 7")
    assert ana(line, "2 2 2").count("It works only outdoors.") == 1


@pytest.mark.parametrize("clauses", ["dice-2, scene", "hurt 1 lethal", "dice+2, dv-2, scene"])
def test_a_harmful_one_needs_a_target_which_may_be_oneself(ana, clauses):
    ana(f"+power/add Hex={clauses}, cost 1 legend")
    for line in ("+power hex", "+power hex="):
        assert ana(line) == "Name whom Hex is for, as in: +power Hex=<name>"
    assert "Legend points 3/4" in ana("+power hex=me")


@pytest.mark.parametrize("clauses", ["dice+2, dv-2, scene, self", "soak+4, dv-1, next hit"])
def test_a_stance_or_a_guard_with_a_drawback_needs_none(ana, clauses):
    ana(f"+power/add Brace={clauses}")
    assert "Ana uses Brace." in ana("+power brace")
