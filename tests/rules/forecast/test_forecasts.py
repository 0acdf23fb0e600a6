import random
from collections import Counter

import pytest

from scion.rules import Refusal, read_character
from scion.rules.engine import Play
from scion.rules.forecast import summary
from scion.rules.forecast.lineup import Lineup
from scion.rules.forecast.lopsided import Imbalance, Lopsided
from scion.rules.forecast.planning import make_plan
from scion.rules.forecast.runs import in_turn
from scion.rules.forecast.sampling import Effort
from scion.rules.forecast.summary import Spread
from scion.rules.forecast.tactics import Tactics
from scion.rules.forecast.targets import plan_attacks
from scion.rules.forecast.trial import Trial
from scion.rules.mechanics.combat.clinch import Maneuver, Wrestle
from scion.rules.mechanics.combat.diceless import Diceless
from scion.rules.mechanics.combat.holds import take_hold
from scion.rules.state import Health
from scion.rules.values import no_dice
from tests.rules.combat.random_play import PLAYERS, gifted, steps
from tests.rules.forecast.exact import Duelist, outcomes
from tests.rules.forecast.fights import DUMMY, forecast, lineup, wins
from tests.rules.playing import ANA, BEN, CATALOG, QUIET, Game, player

SYSTEMS = ("scion", "overhaul")


def test_a_duel_agrees_with_the_exact_answer():
    quick, strong = Duelist(7, 4, 4, 3, 1), Duelist(6, 7, 5, 2, 2)
    exact = outcomes(quick, strong)
    made = forecast(lineup({"quick": str(quick)}, {"strong": str(strong)}, **QUIET), 2000)
    assert made.margin == pytest.approx(0.022, abs=0.001)
    assert 0.2 < exact[True, False] < 0.8
    assert wins(made)["band"] == pytest.approx(exact[True, False], abs=made.margin)
    assert wins(made)["foes"] == pytest.approx(exact[False, True], abs=made.margin)
    assert made.draw == pytest.approx(exact[False, False], abs=made.margin)
    assert made.stalemate == 0


@pytest.mark.parametrize(
    "house", [{}, {"dice_system": "overhaul"}, {"simultaneous_ticks": False}], ids=str
)
def test_mirrored_sides_win_equally_often(house):
    hero = "legend 2, str 5, dex 4, melee 5, athletics 1, great axe, health 4, Damage Conversion"
    band = {"Ana": player("Ana", hero), "Al": "thrall, extra"}
    made = forecast(lineup(band, {"Ben": hero, "Bo": "thrall, extra"}, **house), 400, seed=1)
    even = (1 - made.draw - made.undecided) / 2
    assert even > 0.3
    assert wins(made) == pytest.approx({"band": even, "foes": even}, abs=made.margin)


def test_twins_are_equally_likely_to_fall():
    twin = player("", "thrall, health 3")
    made = forecast(lineup({"Ana": twin, "Ben": twin}, {"foe": "draugr, health 4"}), 300)
    ana, ben = (fate.falls for fate in made.fates)
    assert 0.2 < ana < 0.95
    assert ana == pytest.approx(ben, abs=2 * made.margin)


def test_a_seed_gives_the_same_forecast():
    fight = lineup({"Ana": player("Ana", ANA)}, {"foe": "thrall"})
    assert forecast(fight, 10, seed=1) == forecast(fight, 10, seed=1) != forecast(fight, 10, seed=2)


def test_a_certain_end_has_its_exact_length():
    # Her 11 Epic successes of damage fell one extra on each of the ticks 0, 4 and 8.
    game = Game(Ana=f"{ANA}, epic str 5, epic dex 5")
    for name in ("a", "b", "c"):
        game.npc(name, f"{DUMMY}, extra")
    made = forecast(Lineup.at(game.fight(Ana=0, a=50, b=50, c=50).table), 5)
    assert (wins(made), made.fates[0].falls) == ({"band": 1, "foes": 0}, 0)
    assert (made.ticks, made.actions) == (Spread(9, 9, 9), Spread(3, 3, 3))


def test_whoever_is_felled_on_their_own_tick_strikes_back():
    deadly = "attack 30, damage 60L"
    game = Game().npc("Ana", deadly).npc("Ben", deadly).fight(Ana=0, Ben=0)
    fight = Lineup.at(game.table).but(sides={"Ana": "band", "Ben": "foes"})
    assert forecast(fight, 5).draw == 1


def test_a_stalemate_is_one_and_has_its_reasons():
    ghost, wall = "attack 9, damage 2B, dodge 30", "attack 9, damage 2B, hardness 60"
    made = forecast(lineup({"ghost": ghost}, {"wall": wall}), 3)
    assert (made.stalemate, wins(made), made.ticks) == (1, {"band": 0, "foes": 0}, None)
    assert made.lopsided == (
        Lopsided(Imbalance.CANNOT_HIT, ("wall",), ("ghost",)),
        Lopsided(Imbalance.CANNOT_HURT, ("ghost",), ("wall",)),
    )


def test_the_hidden_are_found_when_nobody_else_is_left():
    band, foes = {"imp": f"{DUMMY}, hidden"}, {"ogre": "attack 30, damage 60L, dodge 9, hidden"}
    assert wins(forecast(lineup(band, foes), 3)) == {"band": 0, "foes": 1}


class TestAClinch:
    @pytest.fixture
    def table(self):
        game = Game().npc("bear", "attack 9, damage 9L").npc("eel", "attack 9, damage 2B, dodge 30")
        game.npc("ogre", "attack 30, damage 60L, dodge 40").fight(bear=0, eel=9, ogre=9)
        play = Play(game.table, no_dice, 0)
        take_hold(play, "bear", "eel")
        return play.table

    def test_it_makes_nothing_lopsided_for_it_may_not_last(self, table):
        fight = Lineup.at(table).without(["ogre"]).but(sides={"bear": "band", "eel": "foes"})
        made = forecast(fight, 1)
        assert Lopsided(Imbalance.CANNOT_HIT, ("bear",), ("eel",)) in made.lopsided

    @pytest.mark.parametrize(("side", "maneuver"), [("foes", "crush"), ("band", "break")])
    def test_only_an_enemy_is_crushed(self, table, side, maneuver, monkeypatch):
        fight = Lineup.at(table).but(sides={"bear": "band", "eel": side, "ogre": "foes"})
        tactics, tried = Tactics(make_plan(fight, lambda: True)), []
        monkeypatch.setattr(Trial, "attempt", lambda _, action: tried.append(action) or True)
        tactics.take_turn("bear")
        assert tried == [Wrestle(Maneuver(maneuver), who="bear")]


def test_one_blow_is_named_once_for_a_group_and_never_for_extras():
    band = {"Ana": player("Ana", ANA), "Ben": player("Ben", BEN), "dog": "hound, extra"}
    ogre = "attack 14, damage 40L"
    made = forecast(lineup(band, {"ogre1": ogre, "ogre2": ogre}), 1)
    assert made.lopsided == (Lopsided(Imbalance.FELLS, ("ogre1", "ogre2"), ("Ana", "Ben")),)


def test_a_power_that_is_put_up_counts_in_what_is_lopsided():
    # Dodge DV (3 + 2 + 3) / 2 + 4 = 8, and 12 with the Knack. Twelve dice beat 8 one time in five.
    dancer, foe = "legend 3, dex 3, epic dex 3, athletics 2, Holy Bound", "attack 12, damage 9L"
    hopeless = Lopsided(Imbalance.HARDLY_HITS, ("foe",), ("Ana",))
    assert hopeless not in forecast(lineup({"Ana": dancer}, {"foe": foe}), 1).lopsided
    made = forecast(lineup({"Ana": f"{dancer}, Untouchable Opponent"}, {"foe": foe}), 1)
    assert hopeless in made.lopsided
    assert made.powers_used == ("Untouchable Opponent",)


@pytest.mark.parametrize(
    "power",
    [
        "Self-Healing",
        "Damage Conversion",
        "Body Armor",
        "Opening Gambit",
        "Between The Ticks",
        "Battle Cry",
        "Mortal Stroke",
        "Levin Fury",
        "Earth Body",
        "Devil Body",
    ],
)
def test_a_power_that_bears_on_the_fight_is_used_and_paid_for(power):
    traits = "legend 4, willpower 5, cha 3, presence 3, marksmanship 5, fortitude 5"
    hero = player("Ana", f"{ANA.replace('legend 2', traits)}, {power}")
    made = forecast(lineup({"Ana": hero}, {"foe": "attack 9, damage 5L, soak 6B 6L 0A"}), 5)
    assert made.powers_used == (power,)
    assert made.fates[0].legend_spent >= 1


def test_a_power_that_needs_a_ruling_is_named_and_not_used():
    hero = player("Ana", f"{ANA}, Serpent's Gaze, Inspirational Figure")
    made = forecast(lineup({"Ana": hero}, {"foe": "thrall"}), 2)
    assert (made.powers_used, made.powers_left_out) == ((), ("Serpent's Gaze",))


def test_house_rules_count():
    # Her one die and 1 Epic success make 3 at most, which only matches the DV.
    sides = {"Ana": "attack 1, damage 9L, epic dex 1"}, {"foe": "attack 1, damage 1B, dodge 3"}
    hopeless = Lopsided(Imbalance.CANNOT_HIT, ("Ana",), ("foe",))
    assert hopeless in forecast(lineup(*sides), 1).lopsided
    assert hopeless not in forecast(lineup(*sides, hit_on_dv=True), 1).lopsided


def test_it_answers_with_the_runs_that_it_has_time_for():
    fight, runs = lineup({"Ana": player("Ana", ANA)}, {"foe": "thrall"}), []

    def counting(plan, seeds):
        for run in in_turn(plan, seeds):
            runs.append(run)
            yield run

    assert (
        summary.forecast(fight, Effort(time_used=lambda: len(runs) / 7, runner=counting)).runs == 7
    )
    with pytest.raises(Refusal, match="no time"):
        summary.forecast(fight, Effort(time_used=lambda: 1))


def test_it_stops_as_soon_as_the_answer_is_clear():
    # If all of n runs agree, Wilson's interval is 3.84 / (n + 3.84) wide: 5 points from 73 runs.
    made = summary.forecast(lineup({"ogre": "attack 30, damage 60L"}, {"imp": DUMMY}))
    assert (made.runs, made.margin) == (80, pytest.approx(0.0458, abs=0.0001))


def test_a_roll_keeps_its_faces_whatever_else_is_changed():
    table = Game(Ana=ANA).table
    one, other = Trial(table, "seed"), Trial(table, "seed")
    other.draw("Ben", "attack", 9)
    other.draw("Ana", "damage", 9)
    rolls = [(one.draw("Ana", "attack", 8), other.draw("Ana", "attack", 500)) for _ in range(20)]
    assert all(few == many[:8] for few, many in rolls)
    assert len({few for few, _ in rolls}) == 20
    faces = Counter(face for _, many in rolls for face in many)
    assert faces == pytest.approx(dict.fromkeys(range(1, 11), 1000), abs=100)


class TestAFightThatNobodyWins:
    def test_it_is_slow_if_wounds_still_mount(self):
        tank = "attack 9, damage 2B, dodge 0, soak 0B 0L, health 500"
        made = forecast(lineup({"a": tank}, {"b": tank}), 2)
        assert (made.slow, made.stalemate) == (1, 0)

    def test_it_is_a_stalemate_if_they_heal_as_fast(self):
        troll = "attack 1, damage 1B, dodge 0, soak 0B 0L, health 30, Knit (heal 9 bashing, self)"
        made = forecast(lineup({"a": troll}, {"b": troll}), 4)
        assert made.stalemate + made.slow == 1
        assert made.stalemate > 0

    def test_it_is_a_rout_if_only_the_untouchable_is_left(self):
        ghost, frail = player("", "dex 5, epic dex 9"), player("", "dex 1")
        band = {"Ana": frail, "Ben": ghost, "Cat": frail}
        made = forecast(lineup(band, {"ogre": "attack 14, damage 40L, hardness 99"}), 3)
        side = made.sides[0]
        assert (side.routed, side.survivors, made.stalemate, made.slow) == (1, ("Ben",), 0, 0)
        assert (made.players_fallen, made.none_fall) == (Spread(2, 2, 2), 0)
        assert [(fate.falls, fate.dying) for fate in made.fates] == [(1, 1), (0, 0), (1, 1)]

    def test_the_loss_of_extras_is_no_rout(self):
        foes = {"wall": "attack 1, damage 1B, hardness 99", "imp": f"{DUMMY}, extra"}
        made = forecast(lineup({"ghost": "attack 20, damage 20L, dodge 30"}, foes), 2)
        assert made.stalemate == 1


class TestFriends:
    HEALER = "legend 2, sta 10, medicine 10, dex 5, epic dex 5"

    def healing(self, wounds, power="Heal/Infect"):
        game = Game(Ana="dex 5, epic dex 5, str 5, epic str 6", Ben=f"{self.HEALER}, {power}")
        game.npc("wall", "attack 1, damage 1B, dodge 0, soak 25B 25L, health 3")
        game.put("Ana", game["Ana"].but(health=wounds))
        return forecast(Lineup.at(game.fight(Ana=3, Ben=0, wall=5).table), 3)

    def test_the_fallen_are_got_up_to_fight_on(self):
        made = self.healing(Health(bashing=10))
        assert (wins(made)["band"], made.fates[0].falls) == (1, 1)
        assert "Heal/Infect" in made.powers_used

    def test_the_dying_are_saved(self):
        dying = Health(lethal=10, dying=True)
        assert self.healing(dying).fates[0].dying == 0
        assert self.healing(dying, "Night Eyes").fates[0].dying == 1

    def test_a_boon_for_others_is_given_to_them(self):
        band = {"Ana": player("Ana", ANA), "Ben": player("Ben", f"{BEN}, legend 2, Bolster")}
        assert forecast(lineup(band, {"foe": "thrall"}), 2).powers_used == ("Bolster",)


def test_a_weapon_that_a_power_makes_is_fought_with():
    # Bare hands deal bashing, which the foe is proof against.
    hero = player("Ana", "legend 4, str 5, dex 5, melee 5, Blazing Weapon")
    made = forecast(lineup({"Ana": hero}, {"foe": "attack 1, damage 1B, soak 99B 0L"}), 3)
    assert (wins(made)["band"], made.powers_used) == (1, ("Blazing Weapon",))


def test_a_blast_takes_in_every_enemy():
    hero = player("Ana", "legend 2, Nova (hurt 9 lethal, cost 4 legend, misc, not self)")
    made = forecast(lineup({"Ana": hero}, dict.fromkeys("abc", f"{DUMMY}, extra")), 3)
    assert (wins(made)["band"], made.fates[0].legend_spent) == (1, 4)
    assert made.ticks.high <= 7


@pytest.mark.parametrize("system", SYSTEMS)
def test_any_battle_can_be_forecast_as_it_stands(system):
    for seed in (1, 2):
        for *_, table, _ in list(steps(system, seed))[20::45]:
            fight = Lineup.at(table)
            try:
                fight.must_be_a_fight()
            except Refusal:
                continue
            made = forecast(fight, 1)
            assert sum(wins(made).values()) + made.draw + made.undecided == 1


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_fight_with_any_powers_can_be_forecast(system):
    chance = random.Random(system)
    band = {name: gifted(PLAYERS[name], chance) for name in ("duelist", "marksman")}
    foes = {"foe": gifted(read_character("foe", "giant", CATALOG), chance), "cop": "cop"}
    assert forecast(lineup(band, foes, dice_system=system), 4).runs == 4


class TestTargets:
    @pytest.fixture
    def game(self):
        return Game(Ana=ANA, Ben=ANA)

    def plan(self, game, npcs, stats="attack 9, damage 4L"):
        for name in npcs:
            game.npc(name, stats)
        game.fight(Ana=3, Ben=3, **dict.fromkeys(npcs, 0))
        return plan_attacks(game.table, npcs)

    def targets(self, *given):
        return [attack.intent.targets[0] for attack in self.plan(*given).values()]

    def test_the_one_who_can_be_felled_soonest(self, game):
        game.put("Ben", game["Ben"].but(health=Health(lethal=5)))
        assert self.targets(game, "a") == ["Ben"]

    def test_not_the_fallen(self, game):
        game.put("Ana", game["Ana"].but(health=Health(bashing=10)))
        assert self.targets(game, "a") == ["Ben"]

    def test_no_more_than_it_takes(self, game):
        assert self.targets(game, "ab", "attack 20, damage 40L") == ["Ana", "Ben"]

    def test_those_who_come_later_count_on_onslaught(self):
        # With no Legend, each attack takes 1 from her DV of 3, so four should be enough.
        game = Game(Ana="dex 3, athletics 3", Ben="dex 3, athletics 3")
        assert self.targets(game, "abcdef", "attack 4, damage 12L") == ["Ana"] * 4 + ["Ben"] * 2

    def test_not_the_hidden(self, game):
        game.put("Ana", game["Ana"].but(hidden=True))
        assert self.targets(game, "a") == ["Ben"]

    def test_five_can_close_in_on_one(self, game):
        assert self.targets(game, "abcdefg", "thrall") == ["Ana"] * 5 + ["Ben"] * 2

    def test_the_best_weapon_and_not_the_one_in_hand(self, game):
        (attack,) = self.plan(game, "a", "dex 4, melee 5, katana, staff").values()
        assert attack.intent.weapons == ("katana",)

    def test_the_prone_get_up_as_they_strike(self, game):
        self.plan(game, "a")
        (attack,) = plan_attacks(game.mod("a", "prone").table, "a").values()
        assert attack.alongside == Diceless("stand")
