import pytest

from scion.rules import Guard, JoinBattle, Refusal, Take
from scion.rules.engine import Rolled
from scion.rules.mechanics.combat.actions import Aim, Coordinate, Inactive, Miscellaneous
from scion.rules.mechanics.combat.diceless import Diceless, DicelessFact, Move
from scion.rules.mechanics.combat.hiding import Hide
from scion.rules.mechanics.storytelling.npcs import AddNpcs
from scion.rules.mechanics.storytelling.rulings import Fixable, FixCombatant
from scion.rules.mechanics.storytelling.running import EndBattle, Go, LeaveBattle, Skip
from scion.rules.state import Condition, Request, terms_of
from scion.rules.state.requests import Counts, Term
from scion.rules.values import OverLimit
from scion.rules.values.refusals import NotYourTurn
from tests.harness.dice import worth
from tests.rules.playing import ANA, BEN, QUIET, Game

EIGHT_DICE = Request((Term(Counts.DICE, 8),))
BOTCH = "1 2 2 2 2 2 2 2"
MISS = worth(0, 8)


def join(game, key, successes):
    game.do(JoinBattle((key,), EIGHT_DICE), BOTCH if successes is None else worth(successes, 8))


def diceless(name, who="ana", thing="", **more):
    return Miscellaneous(diceless=Diceless(name, thing), who=who, **more)


@pytest.fixture
def game():
    return Game(ana=ANA, ben=BEN, cy=BEN, dee=BEN)


@pytest.mark.parametrize(
    ("rolls", "ticks"), [([3, 1, 0, None], [0, 2, 3, 6]), ([5, 12, 1], [6, 0, 6]), ([None], [6])]
)
def test_first_ticks(game, rolls, ticks):
    keys = list(game.table.characters)[: len(rolls)]
    for key, successes in zip(keys, rolls, strict=True):
        join(game, key, successes)
    assert [game.due(key) for key in keys] == ticks
    assert game.table.battle.tick == min(ticks)


def test_join_battle_is_wits_and_awareness_with_epic_wits_and_needs_no_training():
    game = Game(ana="wits 3, epic wits 2")
    game.do(JoinBattle(("ana",)), "7 3 3")
    roll = game.last(Rolled).roll
    assert (roll.successes, roll.pool.difficulty.total) == (3, 1)


@pytest.mark.parametrize(("best", "late", "tick"), [(3, 2, 7), (9, 2, 10), (3, 8, 3)])
def test_a_latecomer_waits_and_moves_nobody(game, best, late, tick):
    join(game, "ana", best)
    game.do(Guard(who="ana"))
    join(game, "ben", late)
    assert (game.due("ana"), game.due("ben")) == (3, tick)


def test_go_makes_whoever_follows_late(game):
    join(game, "ana", 1)
    game.do(Go("ana"))
    join(game, "ben", 4)
    assert (game.due("ana"), game.due("ben")) == (0, 2)


def test_a_group_joins_on_one_roll_and_the_battle_has_a_limit(game):
    thug = game.fight(ana=0).npc("thug", "thug")["thug"]
    game.do(AddNpcs(thug, 98), worth(2, 3))
    assert {game.due(key) for key in game.table.npcs if key != "thug"} == {4}
    join(game, "ben", 0)
    with pytest.raises(OverLimit, match="100 combatants"):
        join(game, "cy", 0)


def test_acting_out_of_turn_says_who_is_up(game):
    with pytest.raises(NotYourTurn, match="tick 0: ana"):
        game.fight(ana=0, ben=2).do(Guard(who="ben"))


def test_the_action_penalty_lasts_until_ones_next_tick(game):
    game.fight(ana=0, ben=4)
    game.do(Miscellaneous(who="ana"))
    assert (game.turn, game.dv("ana")) == ((4, ["ben"]), 3)
    game.do(Guard(who="ben"))
    assert (game.turn, game.dv("ana")) == ((5, ["ana"]), 4)


class TestSimultaneousTicks:
    FELLING = (worth(8, 8), worth(12, 12))

    def test_the_felled_still_act_and_penalties_wait(self, game):
        game.fight(ana=0, ben=0).attack("ana", "ben", *self.FELLING)
        assert (game.wounds("ben"), game.turn) == ("0A 10L 0B", (0, ["ben"]))
        attack = game.attack("ben", "ana", worth(0, 4))
        assert (attack.roll.pool.dice.total, attack.dv.total) == (4, 4)
        assert (game.turn, game.dv("ben")) == ((4, ["ana"]), 0)

    def test_without_the_rule_everything_bites_at_once(self):
        game = Game(QUIET | {"simultaneous_ticks": False}, ana=ANA, ben=BEN, cy=BEN)
        game.fight(ana=0, ben=0, cy=0).attack("ana", "ben", *self.FELLING)
        assert (game.turn, game.dv("ana")) == ((0, ["cy"]), 3)


def test_the_clock_waits_for_an_answer(game):
    game.put("cy", game["ana"]).asking("cy").fight(ana=0, cy=2)
    game.attack("ana", "cy", worth(5, 8))
    assert game.turn == (0, [])
    game.do(Take("cy"), worth(0, 7))
    assert game.turn == (2, ["cy"])


def test_removing_whoever_is_up_moves_the_clock_on(game):
    game.fight(ben=4, ana=6).do(LeaveBattle("ben"))
    assert game.turn == (6, ["ana"])
    game.do(LeaveBattle("ana"))
    assert game.table.battle is None


@pytest.mark.parametrize("ending", [Skip("cy"), LeaveBattle("cy"), EndBattle()])
def test_every_way_out_accepts_a_waiting_hit(game, ending):
    game.put("cy", game["ana"]).asking("cy").fight(ana=0, cy=2)
    game.attack("ana", "cy", worth(5, 8))
    game.do(ending, worth(3, 7))
    assert game.wounds("cy") == "0A 1L 0B"


def test_a_modifier_of_ticks_runs_out(game):
    game.fight(ana=0, ben=2).mod("ben", "Ward: dv+3, 3 ticks").do(Miscellaneous(who="ana"))
    assert game.dv("ben") == 5
    game.do(Guard(who="ben"))
    assert game.dv("ben") == 2


def test_speed_and_dv_can_be_overridden_or_modified(game):
    game.fight(ana=0, ben=1).do(Miscellaneous(who="ana", speed=2, dv=-3))
    assert (game.due("ana"), game.dv("ana")) == (2, 1)
    game.mod("ben", "Haste: speed-2").do(Miscellaneous(who="ben"))
    assert game.due("ben") == 4


class TestGuardAndAim:
    def test_guard_is_left_on_any_later_tick_but_not_the_same(self, game):
        game.fight(ana=0, cy=0, ben=1).do(Guard(who="ana"))
        with pytest.raises(NotYourTurn):
            game.attack("ana", "ben")
        game.do(Guard(who="cy"))
        game.attack("ana", "ben", MISS)
        assert game.due("ana") == 5

    def test_a_guard_stunt_adds_to_dv_until_the_refresh(self, game):
        game.fight(ana=0, ben=1).do(Guard(2, who="ana"))
        assert game.dv("ana") == 6
        game.do(Guard(who="ben"))
        assert game.dv("ana") == 4

    def test_the_clock_stops_for_someone_who_waits(self, game):
        game.fight(ana=0, ben=5).do(Guard(who="ana", until=1))
        assert game.turn == (1, ["ana"])

    @pytest.mark.parametrize(("ticks", "dice"), [(1, 9), (2, 10), (3, 11), (5, 11)])
    def test_aim_gives_a_die_a_tick_up_to_three(self, game, ticks, dice):
        game.fight(ana=0, ben=9).do(Aim("ben", who="ana", until=ticks))
        assert game.attack("ana", "ben", worth(0, dice)).roll.pool.dice.total == dice

    def test_aim_costs_a_point_of_dv_and_can_be_held(self, game):
        game.fight(ana=0, ben=1).do(Aim("ben", who="ana"))
        assert game.dv("ana") == 3
        game.do(Aim("ben", who="ana"))
        game.do(Guard(who="ben", until=2))
        assert game.attack("ana", "ben", worth(0, 10)).roll.pool.dice.total == 10

    def test_aim_is_lost_on_another_target_or_action(self, game):
        game.fight(ana=0, ben=20, cy=20).do(Aim("ben", who="ana"))
        game.attack("ana", "cy", MISS)
        assert game.attack("ana", "ben", MISS).roll.pool.dice.total == 8


@pytest.mark.parametrize(("until", "dice"), [(3, 8 + 3), (4, 8)])
def test_aim_is_lost_with_three_ticks_out_of_sight(until, dice):
    game = Game(ana=ANA, ben="dex 3, stealth 3").fight(ana=0, ben=1)
    game.do(Aim("ben", who="ana", until=until))
    game.do(Hide(who="ben"), worth(2, 4), worth(0, 1))
    assert game.attack("ana", "ben", worth(0, dice)).roll.pool.dice.total == dice


class TestMovement:
    def test_dash(self, game):
        game.fight(ana=0, ben=1).do(diceless("dash"))
        assert (game.noted(DicelessFact.DASHED).amount, game.due("ana"), game.dv("ana")) == (
            9,
            3,
            2,
        )
        with pytest.raises(Refusal, match="already moved"):
            game.do(Move("ana"))

    def test_move_is_reflexive_and_once_a_tick(self, game):
        game.fight(ana=3, ben=0).do(Move("ana"))
        assert (game.noted(DicelessFact.MOVED).amount, game.due("ana")) == (3, 3)
        with pytest.raises(Refusal, match="already moved"):
            game.do(Move("ana"))

    def test_the_prone_must_stand_first(self, game):
        game.fight(ana=0).mod("ana", "prone")
        for action in (Move("ana"), diceless("dash"), diceless("jump")):
            with pytest.raises(Refusal, match="prone"):
                game.do(action)
        game.do(diceless("stand"))
        assert (game["ana"].modifiers, game.due("ana")) == ((), 5)

    def test_water_takes_dexterity_dice_and_yards(self, game):
        game.fight(ana=0, ben=9).mod("ana", "water 2").do(Move("ana"))
        assert game.noted(DicelessFact.MOVED).amount == 1
        assert game.attack("ana", "ben", worth(0, 6)).roll.pool.dice.total == 6

    def test_bad_footing_hampers_and_can_fell(self, game):
        game.fight(ana=0, ben=9).mod("ana", "footing 2")
        assert game.dv("ana") == 2
        game.do(Move("ana", careful=True))
        game.attack("ana", "ben", worth(0, 6), worth(1, 5))
        assert game["ana"].has(Condition.PRONE)

    def test_the_sure_footed_need_no_roll(self):
        game = Game(ana="dex 4, athletics 3").fight(ana=0).mod("ana", "footing 1")
        assert game.do(Guard(who="ana")).draws == ()


class TestMiscellaneous:
    PICK = Request(terms_of("Dexterity", "Melee"))

    def test_wary_costs_two_dice(self, game):
        game.fight(ana=0, ben=1).do(Miscellaneous(self.PICK, wary=True, who="ana"), worth(0, 5))
        assert (game.due("ana"), game.dv("ana")) == (5, 3)

    def test_focused_costs_all_defense(self, game):
        game.fight(ana=0, ben=1).do(Miscellaneous(self.PICK, focused=True, who="ana"), worth(0, 7))
        assert game.dv("ana") == 0

    def test_a_roll_while_dashing_takes_the_worse_of_both(self, game):
        game.fight(ana=0, ben=1).do(diceless("dash", request=self.PICK), worth(0, 5))
        assert (game.due("ana"), game.dv("ana")) == (5, 2)

    def test_inactive(self, game):
        game.fight(ana=0, ben=1).do(Inactive(who="ana"))
        assert (game.due("ana"), game.dv("ana")) == (5, 0)


def test_hiding_opens_those_who_lose_track_to_one_unexpected_attack():
    watcher = "per 2, awareness 1, dex 4"
    game = Game(ana=f"{ANA}, stealth 3", ben=watcher, cy=watcher).fight(ana=0, ben=30, cy=30)
    game.do(Hide(who="ana"), worth(2, 4), worth(1, 3), worth(2, 3))
    assert game.table.seat("cy").lost_track_of == ()
    assert game.attack("ana", "ben", MISS).dv.total == 0
    assert game.attack("ana", "ben", MISS).dv.total == 1  # Dodge 2, less one for onslaught.


class TestCoordinatedAssault:
    @pytest.fixture
    def game(self):
        game = Game(lead="cha 3, command 2", ana=ANA, cy=ANA, dee=ANA)
        return game.npc("ogre", "dodge 6, legend 9").fight(lead=0, ana=5, cy=5, dee=7, ogre=30)

    @pytest.mark.parametrize(("successes", "dv"), [(1, 5), (2, 4), (4, 4)])
    def test_the_penalty_is_the_lesser_of_successes_and_those_ready(self, game, successes, dv):
        game.do(Coordinate("ogre", ("ana", "cy", "dee"), who="lead"), worth(successes, 5))
        assert game.attack("ana", "ogre", MISS).dv.total == dv

    def test_it_serves_only_those_named_and_only_on_its_tick(self, game):
        game.do(Coordinate("ogre", ("ana", "dee"), who="lead"), worth(3, 5))
        assert game.attack("cy", "ogre", MISS).dv.total == 6
        game.do(FixCombatant("ogre", Fixable.ASSAULT, 3))
        assert game.attack("ana", "ogre", MISS).dv.total == 3
        game.do(Guard(who="lead"))
        assert game.attack("dee", "ogre", MISS).dv.total == 6
