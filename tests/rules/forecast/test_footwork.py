"""The tactics on a line."""

import pytest

from scion.rules.forecast.lineup import Lineup
from scion.rules.forecast.planning import make_plan
from scion.rules.forecast.summary import Spread
from scion.rules.forecast.tactics import Tactics
from scion.rules.forecast.targets import plan_attacks
from scion.rules.state import Health
from scion.rules.state.line import Course
from tests.rules.forecast.fights import DUMMY, forecast, wins
from tests.rules.playing import ANA, Game

DEADLY = "dex 3, str 5, epic str 5, melee 24, katana"
SHOOTER = "dex 3, marksmanship 24, pistol"


def placed(game, **places):
    """A battle in which they act in that order, a tick apart."""
    game.fight(**{name: tick for tick, name in enumerate(places)})
    return Lineup.at(game.table.but(positions=places))


def after_a_turn(fight, key):
    tactics = Tactics(make_plan(fight, lambda: True))
    tactics.take_turn(key)
    return tactics.trial.table


def test_a_sword_is_carried_to_its_target():
    # Each Dash of 9 yards a tick covers 27. After two she is 5 off, which a step of 3 closes.
    game = Game(Ana=DEADLY).npc("imp", f"{DUMMY}, extra").fight(Ana=0, imp=50)
    made = forecast(Lineup.at(game.table.but(positions={"imp": 59})), 3)
    assert (wins(made)["band"], made.ticks) == (1, Spread(7, 7, 7))


def test_a_long_approach_is_no_stalemate():
    game = Game(Ana=DEADLY).npc("imp", f"{DUMMY}, extra")
    made = forecast(placed(game, Ana=0, imp=3000), 1)
    assert wins(made)["band"] == 1
    assert made.ticks.usual > 150


@pytest.mark.parametrize(("yards", "weapon"), [(2, "great axe"), (20, "pistol"), (100, "longbow")])
def test_the_weapon_suits_the_range(yards, weapon):
    stats = "str 12, dex 3, melee 5, marksmanship 5, great axe, longbow, pistol"
    table = placed(Game(Ana=ANA).npc("foe", stats), foe=yards, Ana=0).table
    assert plan_attacks(table, ["foe"])["foe"].intent.weapons == (weapon,)


def test_with_no_target_named_one_in_reach_is_chosen():
    game = Game(Ana=ANA, Ben=ANA).npc("foe", "thrall")
    game.put("Ben", game["Ben"].but(health=Health(lethal=9)))
    table = placed(game, foe=0, Ana=2, Ben=9).table
    assert plan_attacks(table, ["foe"])["foe"].intent.targets == ("Ana",)


@pytest.mark.parametrize(
    ("foe", "yards", "course"),
    [
        ("thrall, health 90", 4, Course("foe", away=True)),
        ("thrall, health 90", 19, None),
        ("thrall, health 90", 30, None),
        ("cop, health 90", 4, None),
        ("cop, health 3", 21, Course("foe")),
    ],
)
def test_a_shooter_keeps_their_distance_within_range(foe, yards, course):
    fight = placed(Game(Ana=SHOOTER).npc("foe", foe), Ana=0, foe=yards)
    assert after_a_turn(fight, "Ana").seat("Ana").course == course


def test_a_quick_shooter_is_never_caught():
    # Her Move of 5 + 7 outruns its Dash of 1 + 6.
    game = Game(Ana="dex 5, epic dex 4, marksmanship 3, hunting rifle")
    game.npc("ogre", "attack 40, damage 60L, dodge 0, soak 9B 9L, health 30")
    assert wins(forecast(placed(game, Ana=0, ogre=60), 3))["band"] == 1
    assert wins(forecast(Lineup.at(game.table), 3))["band"] == 0


def test_a_healer_runs_to_a_friend_whom_they_must_touch():
    game = Game(Ana=ANA, Ben="legend 2, dex 3, Mend (heal 5 bashing, touch, cost 1 legend, misc)")
    game.npc("foe", DUMMY).put("Ana", game["Ana"].but(health=Health(bashing=10)))
    fight = placed(game, Ben=0, foe=2, Ana=-30)
    assert after_a_turn(fight, "Ben").seat("Ben").course == Course("Ana")


def test_more_of_a_group_stand_with_it():
    fight = placed(Game(Ana=ANA).npc("imp", DUMMY), Ana=0, imp=40).copying("imp", 1)
    assert fight.table.position("forecast:imp1") == 40
