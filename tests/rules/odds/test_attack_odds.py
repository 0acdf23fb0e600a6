"""The odds of an attack against the real rules, played out on every way that the dice can fall."""

from collections import Counter
from functools import cache

import icepool
import pytest
from pytest import approx

from scion.rules import Attack, Hurt, Intent, Refusal, apply
from scion.rules.engine import User
from scion.rules.mechanics.combat.attack_roll import Attacked
from scion.rules.mechanics.combat.damage import Damaged
from scion.rules.mechanics.combat.diceless import Diceless
from scion.rules.notation.words import damages
from scion.rules.odds.attack import Guess, alternatives, attack_odds
from scion.rules.state import Options
from scion.rules.state.derived import incapacitated
from scion.rules.state.requests import Counts, Term
from scion.rules.systems.overhaul.attack import Dealt
from tests.rules.odds.throws import throws
from tests.rules.playing import ANA, BEN, QUIET, Game

STAFF = User("sam", staff=True)
FACES = {2: 0.6, 7: 0.3, 10: 0.1}
WEAKLING = "str 1, dex 2, melee 1, brawl 1, legend 2, willpower 3, knife"


class Unscripted(Exception):
    """The rules asked for more dice than have been chosen so far."""


@cache
def totals(count):
    """One throw for each total of successes, with the chance of any like it."""
    chances, examples = Counter(), {}
    for faces, chance in throws(count, FACES):
        total = faces.count(7) + 2 * faces.count(10)
        examples[total] = faces
        chances[total] += chance
    return [(examples[total], chance) for total, chance in chances.items()]


def endings(table, attack, chosen=(), chance=1.0):
    script = list(chosen)

    def dice(count, sides):
        if not script:
            raise Unscripted(count)
        return script.pop(0)

    try:
        yield (*apply(table, attack, dice=dice), chance)
    except Unscripted as wanted:
        for faces, share in totals(wanted.args[0]):
            yield from endings(table, attack, (*chosen, faces), chance * share)


def dealt(event, key):
    on_them = isinstance(event, Damaged | Dealt) and event.target.key == key
    return event.levels.total if on_them else 0


def assert_agrees(game, attack):
    ways = list(endings(game.table, attack))
    for odds in attack_odds(game.table, attack, STAFF):
        key, hit, damage, fell = odds.target.key, 0, 0, 0
        for table, result, chance in ways:
            attacks = (event for event in result.events if isinstance(event, Attacked))
            hit += chance * any(event.hit and event.target.key == key for event in attacks)
            damage += chance * sum(dealt(event, key) for event in result.events)
            fell += chance * incapacitated(table[key], table.house)
        assert hit > 0
        assert (odds.hit, odds.damage or 0, odds.fell or 0) == approx((hit, damage, fell), abs=1e-9)


def attack_on(targets, alongside=None, **intent):
    return Attack(Intent(tuple(targets.split()), **intent), alongside, who="ana")


def fight(system="scion", wounds="", **house):
    game = Game(QUIET | house, ana=WEAKLING).npc("imp", "dex 1, sta 1, health 3")
    game.npc("ox", "dex 2, sta 2, legend 1, hardness 4, health 4").thing(
        "box", "soak 2B 3L, health 3"
    )
    game.npc("hog", "dex 1, sta 3, fortitude 3, health 7").fight(system, ana=0, imp=0, ox=0, hog=0)
    if wounds:
        game.do(Hurt("imp", damages(wounds)))
    return game


SURE = {"extra": (Term(Counts.SUCCESSES, 2), Term(Counts.DICE, 1))}


@pytest.mark.parametrize(
    "attack",
    [
        attack_on("imp"),
        attack_on("ox"),
        attack_on("box"),
        attack_on("imp", specials=("fierce",), weapons=("heavy",)),
        attack_on("imp", specials=("flat",)),
        attack_on("imp", specials=("pull",)),
        attack_on("imp", specials=("pull",), most_levels=3),
        attack_on("imp", specials=("cripple",)),
        attack_on("imp", specials=("cripple",), weapons=("heavy",)),
        attack_on("imp", specials=("disarm",)),
        attack_on("imp", specials=("clinch",)),
        attack_on("imp", options=Options(willpower=True, stunt=1)),
        attack_on("imp", Diceless("dash")),
        attack_on("imp", unexpected=True),
        attack_on("imp ox", **SURE),
        attack_on("imp imp", **SURE),
        attack_on("box box", **SURE),
        attack_on("ox ox", feint=True, **SURE),
        attack_on("imp imp", specials=("pull",), most_levels=2, **SURE),
        attack_on("imp imp", specials=("cripple",), weapons=("light", "knife"), **SURE),
    ],
)
def test_scion_attacks(attack):
    assert_agrees(fight(), attack)


def test_a_wounded_target_and_hitting_on_the_dv():
    assert_agrees(fight(wounds="1B", hit_on_dv=True), attack_on("imp"))


def test_damage_with_single_tens():
    table, attack = fight(damage_double_tens=False).table, attack_on("imp", pool=SURE["extra"][:1])
    [odds] = attack_odds(table, attack, STAFF, Guess(dv=1, soak=0))
    raw = table["ana"].gear.weapon.damage + 2  # Strength 1, and the base die.
    assert (odds.hit, odds.damage) == approx((1, raw * 0.4))


@pytest.mark.parametrize("system", ["scion", "overhaul"])
def test_modifiers_that_the_first_blow_uses_up(system):
    game = fight(system).mod("ox", "Ward: soak+1, dv+1, roll").mod("ana", "Edge: damage+1, roll")
    assert_agrees(game, attack_on("ox ox", feint=system == "scion", **SURE))


@pytest.mark.parametrize("simultaneous", [True, False])
@pytest.mark.parametrize(
    "attack",
    [
        attack_on("ox"),
        attack_on("box"),
        attack_on("ox", specials=("grapple",)),
        attack_on("ox", Diceless("dash")),
        attack_on("imp ox"),
        attack_on("hog hog", options=Options(willpower=True)),
    ],
)
def test_overhaul_attacks(attack, simultaneous):
    assert_agrees(fight("overhaul", simultaneous_ticks=simultaneous), attack)


def test_a_large_attack_agrees_with_icepool():
    game = Game(ana=ANA, ben=BEN).fight(ana=0, ben=0)
    [odds] = attack_odds(game.table, attack_on("ben", extra=(Term(Counts.DICE, 12),)), STAFF)
    die = icepool.Die([0] * 6 + [1] * 3 + [2])
    # 20 dice against DV 2; then 7 dice and the threshold against soak 2 and ten levels.
    roll = 20 @ die
    levels = roll.map(lambda n: ((7 + n - 3) @ die - 2).clip(0) if n > 2 else 0)
    expected = roll.probability(">", 2), levels.mean(), levels.probability(">=", 10)
    assert (odds.hit, odds.damage, odds.fell) == approx(tuple(map(float, expected)))


def test_only_options_that_would_be_allowed_are_offered():
    table = fight().table
    assert list(alternatives(table, attack_on("imp"), STAFF)) == ["fierce", "wp", "twice"]
    assert list(alternatives(table, attack_on("imp", specials=("clinch",)), STAFF)) == ["wp"]
    assert list(alternatives(fight("overhaul").table, attack_on("imp"), STAFF)) == ["wp", "twice"]


def test_an_attack_that_the_rules_refuse_has_no_odds():
    with pytest.raises(Refusal, match="not prone"):
        attack_odds(fight().table, attack_on("imp", Diceless("stand")), STAFF)


def test_a_hidden_guardian_changes_nothing_for_a_player():
    game = fight("overhaul")
    question = attack_on("imp"), User("ana"), Guess(dv=1)
    before = attack_odds(game.table, *question)
    battle = game.put("ox", game["ox"].but(hidden=True)).table.battle
    guarding = battle.combatants | {"ox": battle.combatants["ox"].but(protecting="imp")}
    table = game.table.but(battle=battle.but(combatants=guarding))
    assert attack_odds(table, *question) == before
    assert attack_odds(table, attack_on("imp"), STAFF)[0].target.key == "ox"


@pytest.mark.parametrize("system", ["scion", "overhaul"])
@pytest.mark.parametrize("targets", ["ox", "ox ox"])
@pytest.mark.parametrize(
    ("who", "effects"),
    [
        ("ox", "take nothing, next hit"),
        ("ox", "take lethal as bashing, next hit"),
        ("ox", "attackers dice-1, attackers damage+1"),
        ("ana", "levels+1, deal aggravated, 1 attack"),
        ("ana", "levels+1, next hit"),
    ],
)
def test_powers_are_counted(system, targets, who, effects):
    assert_agrees(fight(system).mod(who, f"Boon: {effects}"), attack_on(targets, **SURE))
