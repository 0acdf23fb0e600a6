import pytest

from scion.rules import Defend, Guard, Harm, Hurt, Refusal, Take
from scion.rules.mechanics.characters.points import Cost, Spend
from scion.rules.mechanics.combat.attack_roll import Attacked, AttackFact
from scion.rules.mechanics.combat.defense import Threat, defense_value, dodge_dv, parry_dv
from scion.rules.mechanics.combat.strikes import ChooseDefense, DefensiveStunt, RerollMiss, TurnBack
from scion.rules.notation.words import damages
from scion.rules.state import Condition
from scion.rules.state.character import Defense
from tests.harness.dice import worth
from tests.rules.playing import ANA, BEN, Game

MISS = worth(0, 8)
BLADE = {"harm": Harm.LETHAL}
BULLET = {"harm": Harm.LETHAL, "ranged": True, "bullets": True}
BOXER = "dex 3, brawl 5, legend 1"  # Dodge DV 2, Parry DV 5.


def dv(game, key="ana", **threat):
    return defense_value(game.table, key, Threat(**threat)).total


@pytest.mark.parametrize(
    ("stats", "dodge", "parry"),
    [
        (ANA, 4, 4),
        ("dex 3, athletics 2, brawl 1", 2, 2),
        ("dex 3, athletics 1, brawl 1, legend 1", 3, 3),
        ("dex 3, epic dex 3, athletics 2, legend 4", 9, 6),
        (f"{ANA}, riot gear", 2, 4),
        (f"{ANA}, great axe", 4, 3),
        (f"{ANA}, pistol", 4, 2),
        ("dodge 7, parry 6, epic dex 2", 7, 6),
    ],
)
def test_dodge_and_parry(stats, dodge, parry):
    table = Game(ana=stats).table
    assert (dodge_dv(table, "ana").total, parry_dv(table, "ana").total) == (dodge, parry)


def test_bare_hands_parry_a_blade_only_with_a_stunt_and_a_bullet_never():
    game = Game(ana=BOXER)
    assert [dv(game), dv(game, **BLADE)] == [5, 2]
    game.do(DefensiveStunt("ana", 1))
    assert [dv(game, **BLADE), dv(game, **BULLET)] == [6, 3]


def test_a_defensive_stunt_serves_one_attack():
    game = Game(ana=ANA, ben=BEN).fight(ana=0, ben=20)
    game.do(DefensiveStunt("ben", 3))
    assert [game.attack("ana", "ben", MISS).dv.total for _ in range(2)] == [5, 2]


def test_an_inapplicable_dv_starts_at_zero_and_keeps_its_bonuses():
    game = Game(ana=BOXER)
    assert [dv(game, unblockable=True), dv(game, undodgeable=True)] == [2, 5]
    game.mod("ana", "shield").mod("ana", "Ward: dv+2")
    assert dv(game, unblockable=True, undodgeable=True) == 3


def test_the_unaware_keep_only_cover_and_height():
    game = Game(ana=ANA).mod("ana", "cover 60").mod("ana", "height 1").mod("ana", "Ward: dv+2")
    assert dv(game, unexpected=True) == 3


def test_shield_and_cover_do_not_stack():
    assert dv(Game(ana=ANA).mod("ana", "shield").mod("ana", "cover 90")) == 7


def test_height_counts_once_and_cancels_between_fliers():
    game = Game(ana=ANA, harpy=ANA).mod("harpy", "flying")
    assert [dv(game, "harpy", attacker="ana"), dv(game, attacker="harpy")] == [6, 2]
    assert dv(game.mod("ana", "flying"), attacker="harpy") == 4


def test_prone():
    game = Game(ana=ANA, ben=BEN).fight(ana=0, ben=9).mod("ana", "prone")
    assert [dv(game), dv(game, **BULLET)] == [3, 5]
    assert game.attack("ana", "ben", worth(0, 6)).roll.pool.dice.total == 6


def test_wounds_lower_dv_but_never_below_zero():
    game = Game(ana=ANA, ben=BEN)
    for key in ("ana", "ben"):
        game.do(Hurt(key, damages("5L" if key == "ana" else "9L")))
    assert [dv(game), dv(game, "ben")] == [3, 0]


def test_a_standing_choice_holds_while_it_applies():
    game = Game(ana=BOXER)
    game.do(ChooseDefense("ana", Defense.DODGE))
    assert [dv(game), dv(game, undodgeable=True)] == [2, 5]


def test_onslaught_grows_with_every_legend_plus_one_attacks_and_ends_at_the_refresh():
    game = Game(ana=ANA, ben=ANA).fight(ana=0, ben=27)
    assert [game.attack("ana", "ben", MISS).dv.total for _ in range(7)] == [4, 4, 4, 3, 3, 3, 2]
    assert game.dv("ben") == 4


def test_a_fifth_close_attacker_brings_a_warning_and_one_can_go_unwatched():
    foes = dict.fromkeys("abcde", ANA)
    game = Game(ben="dex 4, legend 6", **foes).fight(ben=30, **dict.fromkeys(foes, 0))
    for foe in foes:
        game.attack(foe, "ben", MISS)
        assert bool(game.noted(AttackFact.SURROUNDED)) == (foe == "e")
    game.do(TurnBack("ben", "e"))
    assert [game.attack(foe, "ben", MISS).dv.total for foe in "de"] == [5, 0]


class TestDoOver:
    """Cy has DV 5, and a do-over is worth 2."""

    @pytest.fixture
    def game(self):
        game = Game(ana=ANA, dee=ANA, cy="dex 4, sta 3, athletics 3, legend 2")
        return game.asking("cy").fight(ana=0, dee=0, cy=9)

    def test_it_can_turn_a_hit_into_a_miss_which_can_be_rerolled_against_the_raised_dv(self, game):
        game.attack("ana", "cy", worth(7, 8))
        game.do(Defend("cy"))
        assert (game.last(Attacked).dv.total, game.last(Attacked).hit) == (7, False)
        game.do(RerollMiss("ana", 1), worth(8, 8), worth(3, 7))
        assert (game.wounds("cy"), game["cy"].legend_points) == ("0A 1L 0B", 3)

    def test_a_hit_that_stands_lands_at_once_with_less_threshold(self, game):
        game.attack("ana", "cy", worth(9, 8))
        game.do(Defend("cy"), worth(4, 8))
        assert game.wounds("cy") == "0A 2L 0B"

    def test_a_repeated_answer_does_not_reach_the_next_hit(self, game):
        game.attack("ana", "cy", worth(6, 8))
        game.attack("dee", "cy", worth(6, 8))
        game.do(Defend("cy", 1))
        with pytest.raises(Refusal, match=r"#1 is not waiting.*#2 is"):
            game.do(Defend("cy", 1))
        game.do(Take("cy", 2), worth(0, 7))
        assert game["cy"].legend_points == 3

    def test_nobody_is_asked_who_cannot_pay(self, game):
        game.do(Spend("cy", Cost(4, "Legend")))
        game.attack("ana", "cy", worth(6, 8), worth(0, 7))
        assert game.table.battle.hits == ()

    def test_nor_when_both_dvs_are_inapplicable(self, game):
        game.attack("ana", "cy", worth(1, 8), worth(0, 7), unexpected=True)
        assert game.table.battle.hits == ()

    def test_nor_when_it_would_not_help(self, game):
        game.attack("ana", "cy", worth(8, 8), specials=("sweep",))
        assert game["cy"].has(Condition.PRONE)


class TestReroll:
    @pytest.fixture
    def game(self):
        game = Game(ana=ANA, ben=BEN).fight(ana=0, ben=2)
        game.attack("ana", "ben", MISS)
        return game

    def test_its_damage_comes_before_the_tick_that_has_begun(self, game):
        assert game.turn == (2, ["ben"])
        game.do(RerollMiss("ana", 1), worth(8, 8), worth(12, 12))
        assert (game.turn, game["ana"].legend_points) == ((4, ["ana"]), 3)

    def test_only_once(self, game):
        game.do(RerollMiss("ana", 1), MISS)
        with pytest.raises(Refusal, match="already"):
            game.do(RerollMiss("ana", 1))

    def test_only_until_someone_acts_on_a_later_tick(self, game):
        game.do(Guard(who="ben"))
        with pytest.raises(Refusal, match="later tick"):
            game.do(RerollMiss("ana", 1))
