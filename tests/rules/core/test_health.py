import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scion.rules import Damage, Guard, Harm, Heal, Hurt, Refusal
from scion.rules.mechanics.characters.wounds import ConfirmDeath
from scion.rules.mechanics.medicine.first_aid import Repair, Stabilize, Stanch
from scion.rules.mechanics.storytelling.running import Go
from scion.rules.notation.words import damages
from scion.rules.state import Health, derived
from scion.rules.state.health import mark_damage
from tests.harness.dice import worth
from tests.rules.playing import ANA, QUIET, Game

MEDIC = "wits 4, int 4, medicine 4, legend 1"


def hurt(game, key, *amounts):
    for amount in amounts:
        game.do(Hurt(key, damages(amount)))


def penalty(game, key="ana"):
    return sum(part.amount for part in derived.wound_penalty(game[key], game.table.house))


def status(game, key="ana"):
    return derived.status(game[key], game.table.house)


def penalties(game, key, levels):
    return [hurt(game, key, "1B") or penalty(game, key) for _ in range(levels)]


@pytest.mark.parametrize(
    ("house", "stats", "expected"),
    [
        ({}, ANA, [0, 0, 0, 0, -1, -1, -2, -2, -4, -4]),
        ({"health_track": "book"}, ANA, [0, -1, -1, -2, -2, -4, -4]),
        ({}, "epic sta 1", [0, 0, 0, 0, 0, 0, -2, -2, -4, -4]),
        ({}, "epic sta 2", [0] * 8 + [-4, -4]),
        ({}, "epic sta 3", [0] * 10),
        ({}, "epic sta 4", [0] * 17),
        ({"epic_stamina_health": False}, "epic sta 4", [0, 0, 0, 0, -1, -1, -2, -2, -4, -4]),
    ],
)
def test_the_track(house, stats, expected):
    game = Game(house, ana=stats)
    assert penalties(game, "ana", len(expected) - 1) == expected[:-1]
    assert status(game) != "unconscious"
    assert penalties(game, "ana", 1) == expected[-1:]
    assert status(game) == "unconscious"


def test_an_extra_has_three_levels_and_no_dying():
    game = Game().npc("thug", "thug, extra")
    assert penalties(game, "thug", 2) == [-1, -2]
    hurt(game, "thug", "3L")
    assert status(game, "thug") == "dead"


@pytest.mark.parametrize(
    ("amounts", "wounds", "word"),
    [
        (["4B", "1L", "1A"], "1A 1L 4B", "badly hurt"),
        (["10B", "1B"], "0A 1L 9B", "unconscious"),
        (["10B", "1L"], "0A 2L 8B", "unconscious"),
        (["10B", "10B"], "0A 10L 0B", "dying"),
        (["9L", "1B", "1L"], "0A 10L 0B", "dying"),
        (["10L", "9B"], "0A 10L 0B", "dying"),
        (["10L", "2A"], "2A 8L 0B", "dying"),
    ],
)
def test_overflow(amounts, wounds, word):
    game = Game(ana=ANA)
    hurt(game, "ana", *amounts)
    assert (game.wounds("ana"), status(game)) == (wounds, word)


@settings(derandomize=True)
@given(st.lists(st.builds(Damage, st.integers(1, 25), st.sampled_from(Harm)), max_size=6))
def test_damage_fits_the_track_and_never_lightens(blows):
    health = Health()
    for blow in blows:
        before, health = health, mark_damage(health, blow, 10)
        assert before.total <= health.total <= 10
        assert health.serious >= before.serious
        assert health.dying == (health.serious == 10)


def test_wounds_slow_movement_down_to_a_yard():
    game = Game(ana="dex 3, epic dex 2", ben="dex 1")
    hurt(game, "ana", "5B")
    hurt(game, "ben", "9B")
    speeds = [
        speed(game[key], game.table.house).total
        for key in ("ana", "ben")
        for speed in (derived.move, derived.dash)
    ]
    assert speeds == [4, 12, 1, 3]


@pytest.mark.parametrize(
    ("stats", "soaks"),
    [
        (ANA, [3, 2, 0]),
        ("sta 3", [3, 0, 0]),
        ("sta 3, legend 4, epic sta 3", [7, 6, 3]),
        ("sta 3, legend 1, riot gear", [8, 7, 5]),
    ],
)
def test_soak(stats, soaks):
    assert [derived.soak(Game(ana=stats)["ana"], harm).total for harm in Harm] == soaks


def wait(game, key, ticks):
    game.do(Guard(who=key, until=game.table.battle.tick + ticks))


class TestDying:
    def test_a_box_goes_every_five_ticks_and_a_player_dies_only_on_a_word(self):
        game = Game(ana=ANA, ben=MEDIC).fight(ana=1, ben=0)
        hurt(game, "ana", "10L")
        wait(game, "ben", 14)
        assert game["ana"].health.dying_boxes_lost == 2
        wait(game, "ben", 30)
        assert (game["ana"].health.dying_boxes_lost, status(game)) == (3, "dying")
        game.do(ConfirmDeath("ana"))
        assert status(game) == "dead"

    def test_each_level_past_the_track_takes_a_box(self):
        game = Game().npc("orc", ANA)
        hurt(game, "orc", "12L")
        assert status(game, "orc") == "dying"
        hurt(game, "orc", "1A")
        assert status(game, "orc") == "dead"

    def test_bashing_takes_no_box(self):
        game = Game(ana=ANA)
        hurt(game, "ana", "16B", "10B")
        assert (status(game), game["ana"].health.dying_boxes_lost) == ("dying", 0)

    def test_without_confirmation_a_player_dies_too(self):
        game = Game({"confirm_death": False}, ana=ANA)
        hurt(game, "ana", "13L")
        assert status(game) == "dead"

    def test_the_clock_waits_while_nobody_can_act(self):
        game = Game(ana=ANA).fight(ana=0)
        hurt(game, "ana", "10L")
        assert game.turn == (0, [])
        game.do(Go("ana"))
        assert (game.turn, game["ana"].health.dying_boxes_lost) == ((5, []), 1)

    @pytest.mark.parametrize(("levels", "difficulty"), [(10, 5), (11, 5), (12, 6)])
    def test_surgery_stabilizes_until_new_lethal_damage(self, levels, difficulty):
        game = Game(ana=ANA, ben=MEDIC)
        hurt(game, "ana", f"{levels}L")
        game.do(Stabilize("ana", who="ben"), worth(difficulty, 8))
        hurt(game, "ana", "4B")
        assert (game.wounds("ana"), status(game)) == ("0A 10L 0B", "unconscious")
        hurt(game, "ana", "1L")
        assert status(game) == "dying"

    def test_failed_surgery_kills(self):
        game = Game(ben=MEDIC).npc("orc", ANA)
        hurt(game, "orc", "10L")
        game.do(Stabilize("orc", who="ben"), worth(4, 8))
        assert status(game, "orc") == "dead"

    def test_magic_spends_its_first_level_on_the_dying_boxes(self):
        game = Game(ana=ANA)
        hurt(game, "ana", "11L")
        game.do(Heal("ana", damages("3L"), magic=True))
        assert (game.wounds("ana"), status(game)) == ("0A 8L 0B", "badly hurt")

    def test_only_the_dying_can_be_confirmed_dead(self):
        with pytest.raises(Refusal, match="not dying"):
            Game(ana=ANA).do(ConfirmDeath("ana"))


class TestBleeding:
    BLOODY = QUIET | {"bleeding": True}

    def test_a_mortal_loses_a_level_every_stamina_minutes(self):
        game = Game(self.BLOODY, ana="sta 2").fight(ana=0)
        hurt(game, "ana", "2L")
        wait(game, "ana", 60)
        wait(game, "ana", 59)
        assert game.wounds("ana") == "0A 2L 0B"
        wait(game, "ana", 1)
        assert game.wounds("ana") == "0A 3L 0B"

    def test_a_scion_rolls_on_each_action_and_only_success_is_told(self):
        game = Game(self.BLOODY, ana="sta 2, fortitude 1, legend 1").fight(ana=0)
        hurt(game, "ana", "2L")
        assert game.do(Guard(who="ana"), worth(1, 3)).rollers == set()
        assert game.do(Guard(who="ana"), worth(2, 3)).rollers == {"ana"}
        assert not game["ana"].health.bleeding

    def test_stanching_is_as_hard_as_the_wound_is_deep(self):
        game = Game(self.BLOODY, ana="sta 2", ben=MEDIC)
        hurt(game, "ana", "3L")
        game.do(Stanch("ana", who="ben"), worth(2, 8))
        assert game["ana"].health.bleeding
        game.do(Stanch("ana", who="ben"), worth(3, 8))
        assert not game["ana"].health.bleeding


class TestCrippling:
    def test_a_mortals_outlasts_the_wound_until_surgery(self):
        game = Game(ana="dex 4", ben=MEDIC)
        hurt(game, "ana", "5L")
        game.do(Heal("ana", damages("5L")))
        assert game.roll("ana", "dex, crippled", worth(0, 3)).pool.dice.total == 3
        game.do(Repair("ana", who="ben"), worth(5, 8))
        assert (game["ana"].health.crippling, game.wounds("ana")) == ((), "0A 5L 0B")

    @pytest.mark.parametrize(("stats", "amount"), [("dex 4", "3L"), ("dex 4", "6B"), (ANA, "6L")])
    def test_it_takes_four_lethal_levels_and_a_mortal(self, stats, amount):
        game = Game(ana=stats)
        hurt(game, "ana", amount)
        assert game["ana"].health.crippling == ()
