"""The Boons of Animal to Health that have numbers, with values worked out from their mechanics."""

import pytest

from scion.rules.mechanics.athletics.feats import Leap, Leapt
from scion.rules.mechanics.characters.harming import Hurt
from scion.rules.mechanics.combat.damage import Damaged
from scion.rules.mechanics.hazards.exposure import Expose
from scion.rules.mechanics.hazards.passing import PassTime
from scion.rules.mechanics.hazards.resisting import HazardFact
from scion.rules.mechanics.hazards.sight import Peer
from scion.rules.mechanics.powers.outcomes import OutcomeFact
from scion.rules.mechanics.storytelling.running import EndBattle
from scion.rules.notation.hazards import find_hazard
from scion.rules.notation.words import damages
from scion.rules.state.derived import dash, hardness, health_track, inactive, move, soak
from scion.rules.state.health import Harm
from scion.rules.values.durations import DAY
from scion.rules.values.refusals import Refusal
from tests.harness.dice import worth
from tests.rules.playing import CATALOG, QUIET
from tests.rules.powers.heroes import again, fighting, hero, hurt, points


def hazard(name):
    return find_hazard(name, CATALOG)[0]


def is_spared(game, key, name):
    game.do(Expose(key, hazard(name)))
    return game.noted(HazardFact.HAZARD_IGNORED) is not None


def figures(game):
    events = game.results[-1].events
    return [one.amount for one in events if getattr(one, "fact", "") == OutcomeFact.POWER_FIGURE]


def soaks(game):
    return [soak(game["ana"], harm).total for harm in Harm]


def test_animal_aspect():
    game = fighting("Animal Aspect")
    game.power("ana", "Animal Aspect", worth(3, 5), x=2, chosen="Dexterity")
    assert (game.due("ana"), points(game)) == (3, (14, 6))
    for dice in (7 + 3, 7 + 3, 7):
        assert again(game, "ana").attack("ana", "foe", worth(0, dice)).roll.pool.dice.total == dice


@pytest.mark.parametrize(("successes", "animals", "dots"), [(1, 4, 3), (4, 2, 4), (4, 4, 5)])
def test_faunaphagia_lends_no_more_than_the_animal_has_nor_past_five(successes, animals, dots):
    game = hero("Faunaphagia")
    game.power("ana", "Faunaphagia", worth(successes, 5), x=animals, chosen="Athletics")
    assert (game["ana"].effective_sheet["Athletics"], points(game)) == (dots, (15, 5))


def test_animal_features_add_up_to_legend():
    game = hero("Animal Feature")
    game.power("ana", "Animal Feature", worth(1, 5))
    game.power("ana", "Animal Feature", use="armor", x=2)
    for trait in ("Strength", "Dexterity"):
        game.power("ana", "Animal Feature", use="trait", x=1, chosen=trait)
    assert (soaks(game), points(game)) == ([3 + 2, 2 + 2, 0], (13, 5))
    assert game.pool("ana", "str+brawl").dice.total == 5 + 1
    with pytest.raises(Refusal, match="0 left"):
        game.power("ana", "Animal Feature", use="attack", x=1)
    game.power("ana", "Animal Feature", worth(1, 5))
    assert soaks(game) == [3, 2, 0]


def test_paralyzing_confusion_takes_an_action_for_each_success():
    game = hero("Paralyzing Confusion")
    game.power("ana", "Paralyzing Confusion", worth(2, 5), on="foe")
    assert (figures(game), points(game)) == ([4], (16, 5))
    assert inactive(game["foe"], game.table.house)
    assert [one.ticks for one in game["foe"].modifiers] == [2]


def test_paralyzing_confusion_is_resisted_by_an_equal_and_lost_on_a_greater_legend():
    game = hero("Paralyzing Confusion", foe="legend 5")
    game.power("ana", "Paralyzing Confusion", worth(2, 5), worth(2, 12), on="ben")
    game.power("ana", "Paralyzing Confusion", worth(5, 5), on="foe")
    assert (game["ben"].modifiers, game["foe"].modifiers) == ((), ())


def test_recurring_distraction():
    game = hero("Recurring Distraction")
    with pytest.raises(Refusal, match="x is 4 at most"):
        game.power("ana", "Recurring Distraction", on="foe", x=5)
    game.power("ana", "Recurring", worth(3, 5), worth(3, 12), worth(4, 3), on="ben foe", x=3)
    assert game.pool("ben", "dex+melee").dice.total == 7 - 3
    assert (game["foe"].modifiers, points(game)) == ((), (13, 6))


@pytest.mark.parametrize(("murk", "difficulty"), [("moonless city", 1), ("fog by night", 3)])
def test_night_eyes(murk, difficulty):
    game = hero("Night Eyes")
    game.do(Peer("ana", hazard(murk), 10))
    assert game.roll("ana", "per+awareness, sight", worth(4, 5)).threshold == 4 - difficulty


@pytest.mark.parametrize(("resisting", "left"), [(2, 5), (3, 6)])
def test_afraid_of_the_dark(resisting, left):
    game = hero("man 3, Afraid of the Dark")
    game.power("ana", "Afraid of the Dark", worth(3, 5), worth(resisting, 12), on="ben")
    assert (game["ben"].willpower_points, points(game)) == (left, (15, 6))


def test_only_night_eyes_see_in_a_shadow_shroud():
    game = hero("Night Eyes, Shadow Shroud")
    game.power("ana", "Shadow Shroud", worth(2, 3), on="ana ben")
    assert (figures(game), points(game)) == ([10], (13, 5))
    looks = [game.roll(key, "per+awareness, sight", worth(4, 5)) for key in ("ana", "ben")]
    assert [roll.threshold for roll in looks] == [3, 3 - 2]


def test_safely_interred():
    game = hero("Safely Interred")
    game.power("ana", "Safely Interred")
    assert [is_spared(game, key, "suffocation") for key in ("ana", "ben")] == [True, False]
    assert points(game) == (16, 6)


@pytest.mark.parametrize(
    ("name", "soaked", "hard", "legend"),
    [
        ("Earth Armor", [3 + 2, 2 + 2, 0], [2, 2, 0], 15),
        ("Earth Body", [3 + 4, 2 + 4, 0], [4, 4, 4], 15),
        ("Greenskin", [3 + 1, 2 + 1, 0], [0, 0, 0], 14),
    ],
)
def test_tougher_skins(name, soaked, hard, legend):
    game = hero(name)
    game.power("ana", name)
    assert (soaks(game), points(game)) == (soaked, (legend, 6))
    assert [hardness(game["ana"], harm).total for harm in Harm] == hard


def test_greenskin_does_not_bleed():
    game = hero("Greenskin", house=QUIET | {"bleeding": True})
    game.power("ana", "Greenskin")
    assert figures(game) == [4]
    hurt(hurt(game, "ana", "2L"), "ben", "2L")
    assert [bool(game[key].health.bleeding) for key in ("ana", "ben")] == [False, True]


@pytest.mark.parametrize(
    ("name", "danger", "cause", "other"),
    [
        ("Fire Immunity", "bonfire", "fire", "cold"),
        ("Frost Immunity", "numbing cold", "cold", "fire"),
    ],
)
def test_immunities(name, danger, cause, other):
    game = hero(name)
    assert is_spared(game, "ana", danger)
    game.do(Hurt("ana", damages("3L"), cause=cause))
    game.do(Hurt("ana", damages("1L"), cause=other))
    assert game.wounds("ana") == "0A 1L 0B"


def test_a_blazing_weapon_takes_the_place_of_the_last():
    game = hero("Blazing Weapon")
    game.power("ana", "Blazing Weapon", use="fierce")
    game.power("ana", "Blazing Weapon", use="keen")
    # 4 successes against DV 2: Strength 3, 1, and a threshold of 1.
    game.fight(ana=0, ben=0, foe=0).attack("ana", "foe", worth(4, 7 + 4), worth(2, 3 + 1 + 1))
    assert (game.wounds("foe"), game.due("ana"), points(game)) == ("0A 2L 0B", 6, (14, 6))


def test_ullers_stride():
    game = hero("Uller's Stride")
    game.power("ana", "Uller's Stride")
    assert [pace(game["ana"], game.table.house).total for pace in (move, dash)] == [4 + 5, 10 + 5]
    game.power("ana", "Uller's Stride", use="leap")
    for yards in (5 + 5, 5):
        game.do(Leap(who="ana"))
        assert game.last(Leapt).height.total == yards
    assert points(game) == (15, 6)


def test_hrimthurssars_touch():
    game = fighting("Hrimthurssar's Touch")
    game.power("ana", "Hrimthurssar's Touch")
    assert (game.due("ana"), points(game)) == (5, (15, 5))
    # Fists have Accuracy 1. Strength 3, 1, a threshold of 1, and half of Legend 4.
    again(game, "ana").attack("ana", "foe", worth(4, 7), worth(4, 3 + 1 + 1 + 2))
    assert game.wounds("foe") == "0A 0L 4B"
    again(game, "ana").power("ana", "Hrimthurssar's Touch", use="freeze")
    assert (figures(game), points(game)) == ([4], (14, 5))


def test_frozen_panoply_can_make_a_weapon_anew():
    game = hero("Frozen Panoply")
    for use in ("sword", "club", "sword"):
        game.power("ana", "Frozen Panoply", worth(1, 6), use=use)
    game.fight(ana=0, ben=0, foe=0).attack("ana", "foe", worth(4, 8), worth(2, 3 + 4 + 1 + 1))
    assert (game.wounds("foe"), points(game)) == ("0A 2L 0B", (13, 6))


def test_chill_the_blood_stacks_only_the_loss_of_dexterity():
    game = hero("Chill the Blood")
    for use in ("", "again", "again"):
        game.power("ana", "Chill the Blood", worth(4, 5), on="ben", use=use)
    game.fight(ana=0, ben=0, foe=0).attack("ben", "foe", worth(0, 7 - 3))
    assert game.due("ben") == 4 + 1


def test_aegis():
    game = fighting("Aegis")
    game.power("ana", "Aegis", worth(4, 5), on="ben")
    assert (game.due("ana"), points(game)) == (5, (15, 5))
    assert hardness(game["ben"], Harm.LETHAL).total == 0
    game.do(EndBattle())
    game.do(PassTime(("ben",), DAY - 1))
    assert hardness(game["ben"], Harm.LETHAL).total == 4
    game.do(PassTime(("ben",), 1))
    assert hardness(game["ben"], Harm.LETHAL).total == 0


def test_aegis_stops_a_blow():
    game = hero("Aegis")
    game.power("ana", "Aegis", worth(4, 5), on="ben")
    game.fight(ana=0, ben=0, foe=0).attack("foe", "ben", worth(6, 8))  # 4 dice, never rolled.
    assert game.last(Damaged).stopped_by.total == 4


def test_ward():
    game = hero("Ward")
    game.power("ana", "Ward", worth(3, 5))
    assert (figures(game), points(game)) == ([2000, 20 + 3, 4], (15, 5))
    game.do(PassTime(("ana",), 3 * DAY - 1))
    assert game["ana"].under("Ward")
    game.do(PassTime(("ana",), 1))
    assert not game["ana"].under("Ward")


def test_confer_immunity_costs_a_dot_each_time():
    game = hero("Confer Immunity")
    for key in ("ben", "foe"):
        game.power("ana", "Confer Immunity", on=key, use="fire")
        assert is_spared(game, key, "bonfire")
    assert game["ana"].effective_sheet["Willpower"] == 6 - 2


def test_bolster():
    game = hero("Bolster")
    game.power("ana", "Bolster", worth(1, 5), on="ben ana")
    assert [len(health_track(game[key], game.table.house)) for key in ("ben", "ana")] == [11, 10]
    hurt(game.fight(ana=0, ben=0), "ben", "5L").do(EndBattle())  # The lent box is the fifth.
    assert (game.wounds("ben"), points(game)) == ("0A 4L 0B", (15, 6))


@pytest.mark.parametrize(
    ("use", "wounds", "left"),
    [
        ("mend", "0A 3L 1B", (15, 6)),
        ("infect", "0A 3L 5B", (15, 6)),
        ("soothe", "0A 1L 5B", (16, 5)),
        ("worsen", "0A 5L 1B", (16, 5)),
    ],
)
def test_heal_infect(use, wounds, left):
    game = hurt(hero("Heal/Infect"), "ben", "3L 3B")
    game.power("ana", "Heal/Infect", worth(2, 5), on="ben", use=use)
    assert (game.wounds("ben"), points(game)) == (wounds, left)
    with pytest.raises(Refusal, match="had its use for this day"):
        game.power("ana", "Heal/Infect", on="ben", use="mend")
    game.power("ana", "Heal/Infect", worth(1, 5), on="foe", use="infect")
    assert game.wounds("foe") == "0A 0L 1B"


@pytest.mark.parametrize(
    ("use", "wounds"), [("bashing", "2A 4L 0B"), ("lethal", "2A 1L 3B"), ("aggravated", "1A 4L 3B")]
)
def test_restore_wither(use, wounds):
    game = hurt(hero("Restore/Wither"), "foe", "2A 4L 3B")
    game.power("ana", "Restore/Wither", on="foe", use=use)
    assert game.wounds("foe") == wounds
