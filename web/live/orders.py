"""The buttons for what a player or a storyteller can do just now."""

from collections.abc import Iterator
from typing import Any

from scion.rules import Refusal, Table
from scion.rules.engine import Note
from scion.rules.mechanics.combat.attack import Attack
from scion.rules.mechanics.combat.reach import OutOfReach
from scion.rules.mechanics.combat.strikes import PowersOffered, StrikeFact, question_for
from scion.rules.mechanics.combat.turns import may_take_turn
from scion.rules.odds.attack import known_chance_to_hit
from scion.rules.state import Condition, Intent
from scion.rules.state.battle import Battle
from scion.rules.values import Record, Text, fold
from scion.web.live.buttons import Button
from scion.web.live.moves import move_buttons
from scion.world.catalog import load_catalog
from scion.world.runtime.snapshots import RoomSnapshot
from scion.world.text.combat.board import Group
from scion.world.text.group_rolls.open_rolls import ways_to_answer
from scion.world.text.odds.pools import percent
from scion.world.text.viewer import Viewer

MOST_ASKED = 4
"""The most hits to answer, or groups to act for, that get buttons at one time."""
MOST_FOES, MOST_PREGENS = 12, 6


class Orders(Record):
    title: str
    buttons: tuple[Button, ...]
    awaited: bool = False
    """Whether play is waiting for one of these buttons."""


def orders_for(snapshot: RoomSnapshot, character: Any, viewer: Viewer) -> tuple[Orders, ...]:
    snapshot.own(character)
    table, view = snapshot.known_to(character, viewer), snapshot.battle_view(character, viewer)
    orders = list(_rolls_asked(table, viewer))
    if table.battle and view:
        orders += _answers(table, table.battle, viewer) or _turns(table, view.groups, viewer)
    if buttons := tuple(_running(table, viewer)):
        orders.append(Orders("", buttons))
    return tuple(orders)


def _rolls_asked(table: Table, viewer: Viewer) -> Iterator[Orders]:
    for roll in table.open_rolls.rolls.values():
        ways = ways_to_answer(roll, viewer).items()
        if buttons := tuple(
            Button(f"Roll for {who!s}" if who else "Roll", way) for who, way in ways
        ):
            yield Orders(f"You are asked for a roll (#{roll.number})", buttons, awaited=True)


def _answers(table: Table, battle: Battle, viewer: Viewer) -> list[Orders]:
    orders = []
    own = [hit for hit in battle.hits if viewer.plays(table.who(hit.blow.target))]
    for hit in own[:MOST_ASKED]:
        target, attacker = table.who(hit.blow.target), table.who(hit.blow.attacker)
        by = "" if target.key == viewer.key else Text("+as {}=", target.name)
        seen = viewer.perceives(attacker)
        # A group's hits share a number.
        shared = seen and sum(other.number == hit.number for other in own) > 1
        which = attacker.name if shared else hit.number
        buttons = []
        for question in question_for(table, hit):
            match question:
                case Note(fact=StrikeFact.AWAITS_ANSWER):
                    buttons.append(Button("Defend", Text("{}+defend {}", by, which), "1 Legend"))
                case PowersOffered():
                    buttons += [
                        Button(name, Text("{}+power {}", by, name)) for name in question.powers
                    ]
        buttons.append(Button("Take it", Text("{}+take {}", by, which)))
        title = f"{attacker.name if seen else 'Something'} hits {target.name if by else 'you'}"
        orders.append(Orders(title, tuple(buttons), awaited=True))
    return orders


def _turns(table: Table, groups: tuple[Group, ...], viewer: Viewer) -> list[Orders]:
    own = (one for one in groups if viewer.plays(one.first) and may_take_turn(table, one.first.key))
    return [
        Orders(
            _whose_turn(actor, viewer),
            tuple(_actions(table, actor, groups, viewer)),
            awaited=actor.up,
        )
        for actor in sorted(own, key=lambda one: not one.up)[:MOST_ASKED]
    ]


def _whose_turn(actor: Group, viewer: Viewer) -> str:
    if actor.first.key == viewer.key:
        return "Your turn" if actor.up else "You may act early"
    return f"Your turn, as {actor.names!s}" if actor.up else f"{actor.names!s} may act early"


def _actions(
    table: Table, actor: Group, groups: tuple[Group, ...], viewer: Viewer
) -> Iterator[Button]:
    key = actor.first.key
    by = "" if key == viewer.key else Text("+as {}=", _named(table, actor))
    for foe in _foes(table, actor, groups, viewer)[:MOST_FOES]:
        name = foe.first.name
        yield Button(
            f"Attack {name}", Text("{}+attack {}", by, name), _chance(table, key, foe, viewer)
        )
    if table[key].has(Condition.PRONE):
        yield Button("Stand up", Text("{}+act stand", by))
    yield Button("Guard", Text("{}+act guard", by))
    yield from move_buttons(table, key, _foes(table, actor, groups, viewer), by)


def _foes(table: Table, actor: Group, groups: tuple[Group, ...], viewer: Viewer) -> list[Group]:
    """Return the groups on other sides, or all others if the battle has only one side."""
    sides = {table.side_of(key) for key in table.combatants if viewer.perceives(table.who(key))}
    others = [one for one in groups if one.tick is not None and one is not actor]
    return [one for one in others if one.side != actor.side] if len(sides) > 1 else others


def _named(table: Table, group: Group) -> str:
    """Return `thrall*` if that would match exactly this group, or else a list of its names."""
    alike = (key for key in table.npcs if fold(table[key].name).startswith(fold(group.stem)))
    able = {key for key in alike if may_take_turn(table, key)}
    if len(group.members) > 1 and able == {one.key for one in group.members}:
        return f"{group.stem}*"
    return ", ".join(one.name for one in group.members)


def _chance(table: Table, key: str, foe: Group, viewer: Viewer) -> str:
    try:
        chance = known_chance_to_hit(table, Attack(Intent((foe.first.key,)), who=key), viewer)
    except Refusal as refusal:
        return "out of reach" if isinstance(refusal, OutOfReach) else ""
    return "" if chance is None else f"{percent(chance)} to hit"


def _running(table: Table, viewer: Viewer) -> Iterator[Button]:
    key, battle = viewer.key, table.battle
    runs = table.storyteller == key
    if not table[key].sheet.traits and not runs and key not in table.combatants:
        yield Button("Roll seven dice", Text("+roll 7"))
        for name in list(load_catalog().pregens)[:MOST_PREGENS]:
            yield Button(f"Be the {name}", Text("+sheet/pregen {}", name))
    if table.scene and not runs and not table.has_joined(key):
        yield Button("Join the scene", Text("+scene/join"))
    if key not in table.combatants and not runs:
        yield Button("Join battle", Text("+joinbattle"))
    if not battle and (runs or not table.storyteller):
        yield Button("Run a battle", Text("+battle/start"))
    if runs:
        yield Button("Add NPCs", Text("+npc thrall x3=thrall"), draft=True)
    if runs and table.npcs:
        yield Button("Forecast", Text("+odds/battle"))
    if battle and (runs or (key in table.combatants and not table.storyteller_over(key))):
        if battle.combatants and not (battle.begun and (battle.up or battle.hits)):
            yield Button("Go on" if battle.begun else "Begin", Text("+battle/go"))
        if runs and any(table.player_of(one) for one in battle.deciding or battle.up):
            yield Button("Nudge", Text("+battle/nudge"))
        if runs:
            yield Button("Undo", Text("+undo"))
        yield Button("End battle", Text("+battle/end"), draft=True)
