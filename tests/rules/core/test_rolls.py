import pytest

from scion.rules.mechanics.characters.harming import Hurt
from scion.rules.mechanics.characters.points import AwardStunt, Cost, Gain, Spend
from scion.rules.mechanics.rolls.rolling import RollFact
from scion.rules.notation.words import damages
from scion.rules.values import CannotPay, OverLimit, Refusal
from tests.harness.dice import worth
from tests.rules.playing import ANA, Game


@pytest.fixture
def game():
    return Game(ana=f"{ANA}, courage 2, duty 3")


@pytest.mark.parametrize("pool", ["5", "dex+athletics", "5, damage"])
def test_tens_count_twice_on_every_path(game, pool):
    assert game.roll("ana", pool, "1 5 7 9 10").successes == 4


@pytest.mark.parametrize(
    ("pool", "faces", "successes", "botched"),
    [
        ("3", "1 2 4", 0, True),
        ("3", "2 2 4", 0, False),
        ("3", "1 1 7", 1, False),
        ("3, wp", "1 2 4", 1, False),
        ("3+1s", "1 2 4", 1, False),
        ("3-1s", "1 2 7", 0, False),
        ("3, damage", "1 2 4", 0, False),
        ("0", "", 0, False),
        ("3-4", "", 0, False),
        ("0+2s", "", 2, False),
    ],
)
def test_a_botch_is_a_one_and_no_success_from_any_source(game, pool, faces, successes, botched):
    roll = game.roll("ana", pool, faces)
    assert (roll.successes, roll.botched) == (successes, botched)


def test_threshold_is_what_passes_the_difficulty(game):
    assert game.roll("ana", "6 vs 3", worth(5, 6)).threshold == 2
    assert game.roll("ana", "6 vs 3", worth(3, 6)).succeeded
    assert not game.roll("ana", "6 vs 3", worth(2, 6)).succeeded


@pytest.mark.parametrize(
    ("dots", "bonus"), list(enumerate([0, 1, 2, 4, 7, 11, 16, 22, 29, 37, 46]))
)
def test_epic_successes(dots, bonus):
    assert Game(ana=f"dex 1, epic dex {dots}").roll("ana", "dex", 3).successes == bonus


def test_of_two_attributes_only_the_better_epic_counts():
    assert Game(ana="epic dex 2, epic str 3").roll("ana", "dex+str", "3 3").successes == 4


@pytest.mark.parametrize(("loses_epic", "successes"), [(False, 3), (True, 1)])
def test_no_dots_adds_two_to_the_difficulty(loses_epic, successes):
    game = Game({"untrained_loses_epic": loses_epic}, ana="dex 2, epic dex 2")
    roll = game.roll("ana", "dex+stealth vs 2", "7 3")
    assert (roll.pool.difficulty.total, roll.successes) == (4, successes)


def test_resisting_persuasion_needs_no_training(game):
    assert game.roll("ana", "willpower+integrity+legend", worth(0, 7)).pool.difficulty.total == 1


def test_wounds_take_dice_from_traits_but_not_from_numbers_or_damage(game):
    game.do(Hurt("ana", damages("7L")))
    assert game.roll("ana", "dex+melee", worth(0, 5)).pool.dice.total == 5
    assert game.roll("ana", "7", worth(0, 7)).pool.dice.total == 7
    assert game.roll("ana", "str+2, damage", worth(0, 5)).pool.dice.total == 5


def test_a_channel_costs_willpower_and_one_of_the_virtues_uses(game):
    for _ in range(2):
        assert game.roll("ana", "1, channel courage", worth(0, 3)).pool.dice.total == 3
    assert game["ana"].willpower_points == 3
    with pytest.raises(CannotPay, match="0 Courage channels"):
        game.roll("ana", "1, channel courage")


def test_one_willpower_point_a_roll(game):
    with pytest.raises(Refusal, match="not both"):
        game.roll("ana", "3, wp, channel duty")


def test_deeds_add_legend_and_run_out(game):
    for _ in range(2):
        assert game.roll("ana", "1, deed", 3).successes == 2
    assert game["ana"].legend_points == 2
    with pytest.raises(CannotPay, match="no legendary deeds"):
        game.roll("ana", "1, deed")


def test_extras_spend_nothing():
    with pytest.raises(CannotPay, match="extra"):
        Game().npc("thug", "thug, extra").roll("thug", "3, wp")


def test_many_tool_dice_are_rolled_with_a_warning(game):
    game.roll("ana", "dex+3", worth(0, 6))
    assert not game.noted(RollFact.MANY_TOOL_DICE)
    game.roll("ana", "dex+4", worth(0, 7))
    assert game.noted(RollFact.MANY_TOOL_DICE)


def test_the_limit_counts_the_whole_pool(game):
    with pytest.raises(OverLimit, match="500 dice"):
        game.roll("ana", "499, stunt 2")


def test_a_modifier_for_one_roll_waits_for_a_roll_that_it_bears_on(game):
    game.mod("ana", "Keen: dice+2 on melee, successes+1 on melee, roll")
    assert game.roll("ana", "dex", worth(0, 3)).successes == 0
    assert game.roll("ana", "dex+melee", worth(0, 9)).successes == 1
    assert game["ana"].modifiers == ()


def test_points_stay_between_none_and_all(game):
    game.do(Spend("ana", Cost(3, "Legend")))
    with pytest.raises(CannotPay):
        game.do(Spend("ana", Cost(2, "Legend")))
    game.do(Gain("ana", Cost(9, "Legend")))
    assert game["ana"].legend_points == 4


class TestStunts:
    @pytest.fixture(autouse=True)
    def _spent(self, game):
        for cost in (Cost(4, "Legend"), Cost(2, "Willpower"), Cost(2, "Duty")):
            game.do(Spend("ana", cost))

    def test_a_declared_stunt_adds_dice_and_its_award_only_the_reward(self, game):
        game.roll("ana", "dex, stunt 2", worth(0, 5))
        assert game["ana"].legend_points == 0
        game.do(AwardStunt("ana", 2))
        assert game["ana"].legend_points == 2
        assert game.roll("ana", "dex", worth(0, 3)).pool.dice.total == 3

    def test_an_award_beforehand_serves_one_roll_and_does_not_stack(self, game):
        game.do(AwardStunt("ana", 2))
        assert game.roll("ana", "dex, stunt 2", worth(0, 5)).pool.dice.total == 5
        assert game.roll("ana", "dex", worth(0, 3)).pool.dice.total == 3

    def test_the_other_rewards(self, game):
        game.do(AwardStunt("ana", 2, "Willpower"))
        game.do(AwardStunt("ana", 3, "Duty"))
        game.do(AwardStunt("ana", 3, "XP"))
        ana = game["ana"]
        assert (ana.legend_points, ana.willpower_points, ana.channels_left("Duty")) == (0, 4, 2)
        assert [line.points for line in ana.experience] == [1]

    @pytest.mark.parametrize(("dice", "reward"), [(1, "Willpower"), (1, "Duty"), (2, "XP")])
    def test_a_small_stunt_cannot_have_a_large_reward(self, game, dice, reward):
        with pytest.raises(Refusal, match="only for a stunt of"):
            game.do(AwardStunt("ana", dice, reward))
