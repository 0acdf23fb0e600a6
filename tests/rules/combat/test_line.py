"""Properties of movement, over battles in which everyone does anything."""

import random
from contextlib import suppress

import pytest

from scion.rules import Attack, Guard, Intent, Refusal, apply
from scion.rules.engine.changes import revert
from scion.rules.mechanics.combat.actions import Miscellaneous
from scion.rules.mechanics.combat.diceless import Diceless, Move
from scion.rules.mechanics.combat.motion import Moved, SetOff
from scion.rules.mechanics.storytelling.placing import NameSpot, PlaceAt
from scion.rules.notation.line import read_spot
from scion.rules.state.line import Course
from tests.rules.combat.random_play import any_action, dice_from, steps
from tests.rules.playing import CATALOG, Game

DEXTERITY = {"a": 1, "b": 2, "c": 3, "d": 5, "e": 5}
"""There are five, so that nobody lacks room. Each jumps 8 yards."""
BATTLES = [(system, seed) for system in ("scion", "overhaul") for seed in range(12)]
SHOVING = {"scion": "sweep", "overhaul": "push"}


def field(system, seed, to=lambda yards: yards, *, knockback=True):
    """`to` maps each position to the one that is used."""
    chance = random.Random(seed)
    stats = "legend 2, str 3, athletics 1, brawl 3, marksmanship 2, health 200, pistol"
    game = Game({"knockback": knockback}, **{k: f"{stats}, dex {n}" for k, n in DEXTERITY.items()})
    game.npc("far", "dex 1").fight(system, **dict.fromkeys(DEXTERITY, 0), far=1000)
    positions = {key: chance.randint(-12, 12) for key in DEXTERITY} | {"far": 900}
    game.table = game.table.but(positions={key: to(at) for key, at in positions.items()})
    game.do(NameSpot("ford", read_spot(f"{to(4)}, water 1, cover 60", game.table, str, CATALOG)))
    return game.table


def orders(table, key, seed, to, special):
    """What someone tries on this tick, in order. It depends on nobody else's choice."""
    chance = random.Random(f"{seed} {key} {table.battle.tick}")
    other = chance.choice([one for one in DEXTERITY if one != key])

    def course():
        there = chance.choice(
            [Course(other), Course(other), Course(None, to(chance.randint(-20, 20)))]
        )
        return there.but(away=there.target is not None and chance.random() < 0.3)

    if chance.random() < 0.5:
        yield Move(key, course=course())
    yield chance.choice(
        [
            Attack(Intent((other,), ("unarmed",)), who=key),
            Attack(Intent((other,), ("unarmed",), special), who=key),
            Attack(Intent((other,), ("pistol",)), who=key),
            Miscellaneous(diceless=Diceless("dash", course=course()), who=key),
            Miscellaneous(diceless=Diceless("jump", course=course()), who=key),
        ]
    )
    yield Miscellaneous(diceless=Diceless("stand"), who=key)
    yield Guard(who=key)


def play(table, seed, to=lambda yards: yards, order=sorted, *, shoving=True):
    """Yield the table and the results after each tick. Every die is a 10, whoever rolls first."""
    special = (SHOVING[table.battle.system],) if shoving else ()
    while (tick := table.battle.tick) < 25:
        start, results = table, []
        for key in order(table.battle.up):
            for action in orders(start, key, seed, to, special):
                with suppress(Refusal):
                    table, result = apply(table, action, dice=lambda count, _: [10] * count)
                    results.append(result)
                    if not isinstance(action, Move):
                        break
        assert table.battle.tick > tick
        yield table, results


@pytest.mark.parametrize(("system", "seed"), BATTLES)
def test_the_order_of_typing_within_a_tick_changes_no_position(system, seed):
    # Onslaught counts at once, and so the size of a hit, and of its knockback, may differ.
    table, chance = field(system, seed, knockback=system == "overhaul"), random.Random(seed)
    table = table.but(house=table.house.but(knockdown=False, bleeding=False))
    one, other = (
        [(after.battle.tick, after.positions) for after, _ in play(table, seed, order=order)]
        for order in (sorted, lambda keys: chance.sample(keys, len(keys)))
    )
    assert one == other
    assert one[0] != one[-1]


@pytest.mark.parametrize(("system", "seed"), BATTLES)
def test_nobody_covers_more_ground_than_their_speed_allows(system, seed):
    before = field(system, seed, knockback=False)
    dash_ends = dict.fromkeys(DEXTERITY, 0)
    for after, results in play(before, seed, shoving=False):
        begun, ended = before.battle.tick, after.battle.tick
        gaits = {(e.who.key, e.gait) for r in results for e in r.events if isinstance(e, SetOff)}
        for key, move in DEXTERITY.items():
            dash_ends[key] = begun + 3 if (key, "dash") in gaits else dash_ends[key]
            most = sum(move + 6 * (tick < dash_ends[key]) for tick in range(begun, ended))
            most += 8 - move if (key, "jump") in gaits else 0
            assert abs(after.position(key) - before.position(key)) <= most
        before = after


@pytest.mark.parametrize("to", [lambda at: at + 137, lambda at: -at, lambda at: 41 - at])
@pytest.mark.parametrize(("system", "seed"), BATTLES[::2])
def test_shifting_or_mirroring_the_line_changes_no_result(system, seed, to):
    def told(results, to):
        for event in (event for result in results for event in result.events):
            if isinstance(event, SetOff):
                yield event.but(course=Course())
            else:
                yield event.but(position=to(event.position)) if isinstance(event, Moved) else event

    plain, changed = play(field(system, seed), seed), play(field(system, seed, to), seed, to)
    for (one, results), (other, others) in zip(plain, changed, strict=True):
        assert {key: to(at) for key, at in one.positions.items()} == other.positions
        assert one.characters == other.characters
        assert list(told(results, to)) == list(told(others, lambda at: at))


@pytest.mark.parametrize(("system", "seed"), BATTLES[1::3])
def test_whatever_is_tried_on_the_line_can_be_undone(system, seed):
    chance, (*_, (_, _, table, _)) = random.Random(seed), steps(system, seed, length=9)
    table = table.but(house=table.house.but(knockback=True))
    ford = NameSpot("ford", read_spot("4, water 1, cover 60", table, str, CATALOG))
    for number in range(10, 200):
        who, other = (chance.choice(list(table.combatants)) for _ in range(2))
        going = Move(who, course=Course(other, away=chance.random() < 0.2))
        placing = PlaceAt(chance.randint(-4, 8), (who,))
        action = chance.choice([ford, going, going, placing, *[any_action(table, chance)] * 8])
        with suppress(Refusal):
            before, (table, result) = (
                table,
                apply(table, action, dice=dice_from(chance), number=number),
            )
            assert revert(table, result.changes) == before
    assert table.positions.keys() <= table.characters.keys()


def test_a_ring_of_pursuers_comes_together():
    game = Game(a="dex 3", b="dex 3", c="dex 3").fight(a=0, b=30, c=30)
    game.table = game.table.but(positions={"a": 0, "b": 20, "c": 40})
    for key, target in ("ab", "bc", "ca"):
        game.do(Move(key, course=Course(target)))
    game.do(Guard(who="a", until=20))
    assert max(game.table.positions.values()) - min(game.table.positions.values()) <= 4


def test_a_long_gap_moves_people_for_a_minute_at_most():
    game = Game(a="dex 3", b="dex 3").fight(a=0, b=1000)
    game.table = game.table.but(positions={"b": 1})
    game.do(Move("a", course=Course("b", away=True)))
    game.do(Guard(who="a", speed=1000))
    assert (game.table.battle.tick, game.table.position("a")) == (1000, -180)
