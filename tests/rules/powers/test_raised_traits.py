"""A raised trait is that trait for every purpose; and wounds and points fit what is left of it."""

import pytest

from scion.rules.mechanics.characters.modifying import RemoveModifier
from scion.rules.mechanics.characters.points import Cost, Gain, Spend
from scion.rules.mechanics.characters.wounds import health_report
from scion.rules.mechanics.combat.damage import Damaged
from scion.rules.notation.gear import read_item
from scion.rules.state import Harm
from scion.rules.state.derived import soak
from tests.harness.dice import worth
from tests.rules.playing import CATALOG
from tests.rules.powers.heroes import hero, hurt, points
from tests.rules.powers.written import dice, with_zap, zap


def end(game, key="ana", label="Zap"):
    game.do(RemoveModifier(key, label))
    return health_report(game[key], game.table.house)


def test_raised_epics_move_a_stat_blocks_dv_and_soak():
    game = hero("valor 2", foe="dodge dv 4, soak 4B 3L").mod("foe", "Up: epic dex+3, epic sta+3")
    assert (game.dv("foe"), soak(game["foe"], Harm.LETHAL).total) == (8, 7)


def test_raised_strength_moves_a_stat_blocks_damage():
    game = hero("valor 2").mod("foe", "Up: str+3").fight(foe=0, ana=1)
    game.attack("foe", "ana", worth(6, 8), worth(0, 7))
    assert game.last(Damaged).pool.dice.total == 7


def test_raised_strength_adds_to_a_stat_blocks_attack_in_the_overhaul():
    game = hero("valor 2", foe="attack 8, damage 9L, str 4").fight("overhaul", foe=0, ana=1)
    game.mod("foe", "Up: str+3")
    assert game.attack("foe", "ana", worth(0, 15)).roll.pool.dice.total == 8 + 4 + 3


def test_an_amount_follows_a_raised_trait_only_if_it_is_always_on():
    game = zap(with_zap("dice+epic per, always, as surge=dv+epic per", "epic per 1"))
    game.mod("ana", "Up: epic per+2")
    assert (dice(game, "ana"), game.dv("ana")) == (10, 6)


@pytest.mark.parametrize(("held", "used", "strength"), [("Pin", "Fang", 5), ("Fang", "Pin", 3)])
def test_a_relic_weapons_strength_counts_on_its_own_attacks_alone(held, used, strength):
    game, numbers = hero("valor 2").fight(ana=0, foe=0), "melee, acc 0, dmg 2L, def 0, speed 4"
    relic = read_item("Fang", f"{numbers}, relic 2, str+2", CATALOG)
    gear = game["ana"].gear.adding(relic).adding(read_item("Pin", numbers, CATALOG))
    game.put("ana", game["ana"].but(gear=gear.but(wielded=held)))
    game.attack("ana", "foe", worth(3, 7), worth(0, 3 + strength), weapons=(used,))
    assert game.last(Damaged).pool.dice.total == 2 + strength + 1


@pytest.mark.parametrize(("least", "strength"), [("5", 5), ("2", 3), ("legend", 4)])
def test_at_least_raises_a_trait_and_never_lowers_it(least, strength):
    assert dice(zap(with_zap(f"str at least {least}"), on="ben"), "ben", "str") == strength


def test_at_least_again_starts_from_the_unraised_trait():
    assert dice(zap(zap(with_zap("str at least x"), x=5), x=7), "ana", "str") == 7


def test_raised_legend_and_willpower_raise_the_ceilings_and_give_no_points():
    game = zap(with_zap("legend+1, willpower+2"))
    assert points(game) == (16, 6)
    for pool in ("Legend", "Willpower"):
        game.do(Gain("ana", Cost(20, pool)))
    assert points(game) == (25, 8)
    end(game)
    assert points(game) == points(zap(game)) == (16, 6)


def test_points_that_were_spent_under_a_raised_ceiling_stay_spent():
    game = zap(with_zap("legend+1"))
    game.do(Spend("ana", Cost(3, "Legend")))
    end(game)
    assert points(game) == (13, 6)


def test_a_lowered_ceiling_gives_no_points_when_it_lifts():
    game = with_zap("willpower-3")
    game.do(Spend("ana", Cost(5, "Willpower")))
    zap(game, on="ana").do(Gain("ana", Cost(5, "Willpower")))
    end(game)
    assert points(game) == (16, 3)


@pytest.mark.parametrize(
    ("damage", "wounds", "dying", "lost"),
    [
        ("9L", "0A 9L 0B", False, 0),
        ("10L", "0A 10L 0B", True, 0),
        ("12L", "0A 10L 0B", True, 2),
        ("12B", "0A 2L 8B", False, 0),
    ],
)
def test_wounds_are_laid_on_a_shorter_track_as_if_just_dealt(damage, wounds, dying, lost):
    game = hurt(zap(with_zap("epic sta+1", "epic sta 3")), "ana", damage)
    health = end(game).health
    assert (game.wounds("ana"), health.dying, health.dying_boxes_lost) == (wounds, dying, lost)


def test_dying_boxes_never_fall_below_none():
    report = end(hurt(zap(with_zap("sta+3")), "ana", "15L"))
    assert (report.dying_boxes, report.health.dead) == (0, False)


@pytest.mark.parametrize(
    ("damage", "left"),
    [("1A", "1A 0L 0B"), ("4L", "0A 4L 0B"), ("5L", "0A 4L 0B"), ("4L 2B", "0A 4L 1B")],
)
def test_only_a_wound_in_a_lent_box_goes_with_it(damage, left):
    """The lent box is the fifth, after the four that have no penalty."""
    game = hurt(zap(with_zap("health+1")), "ana", damage)
    assert (end(game).size, game.wounds("ana")) == (10, left)
