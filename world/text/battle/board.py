"""The state of a battle: who is up, and how everyone stands."""

from collections.abc import Iterable

from scion.rules import Table
from scion.rules.by_system import standing_dv
from scion.rules.characters.wounds import condition
from scion.rules.combat.battle import Battle, dv_kind
from scion.rules.combat.clock import TurnCame
from scion.rules.combat.strikes import StrikeFact
from scion.rules.combat.turns import ACTION_PENALTY
from scion.rules.events import Who
from scion.rules.names import awaited_names
from scion.rules.play import identify
from scion.rules.record import Record
from scion.rules.systems import SCION, SYSTEMS
from scion.world.text.characters.health import brief_health
from scion.world.text.registry import describe, sentence_for
from scion.world.text.viewer import Viewer


class Row(Record):
    """One combatant or object, with only what the viewer may know."""

    who: Who
    tick: int | None
    """None for an object."""
    dv: int | None
    health: str
    notes: tuple[str, ...]


def rows(table: Table, battle: Battle, viewer: Viewer) -> list[Row]:
    by_tick = sorted(battle.combatants, key=lambda key: battle.combatants[key].due)
    others = [key for key in table.npcs if key not in battle.combatants]
    everyone = (identify(table, key) for key in by_tick + others)
    return [_row(table, battle, who, viewer) for who in everyone if viewer.perceives(who)]


def board(table: Table, battle: Battle, room: str, viewer: Viewer) -> list[str]:
    system = "" if battle.system == SCION.name else f" ({SYSTEMS[battle.system].title})"
    lines = [f"Battle in {room}{system}, tick {battle.tick}. {up_now(table, battle, viewer)}"]
    for row in rows(table, battle, viewer):
        tick = [] if row.tick is None else [f"tick {row.tick}"]
        dv = [] if row.dv is None else [f"DV {row.dv}"]
        lines.append(f"{row.who.name}: {', '.join([*tick, *dv, row.health, *row.notes])}")
    return lines + awaited(table, battle, viewer)


def up_now(table: Table, battle: Battle, viewer: Viewer) -> str:
    if not battle.combatants:
        return "Nobody has joined yet."
    if battle.up:
        return f"Up now: {_names((identify(table, key) for key in battle.up), viewer)}."
    return "An attack awaits its answer." if battle.hits else "Nobody can act: +battle/go runs on."


def awaited(table: Table, battle: Battle, viewer: Viewer) -> list[str]:
    lines = []
    for number, key in dict.fromkeys((hit.number, hit.blow.target) for hit in battle.hits):
        name = _names([identify(table, key)], viewer)
        lines.append(sentence_for(StrikeFact.AWAITS_ANSWER, who=name, amount=number))
    for assault in battle.assaults:
        if viewer.perceives(target := identify(table, assault.target)):
            lines.append(f"An assault on {target.name} lands on tick {assault.tick}.")
    if table.storyteller:
        lines.append(f"The storyteller is {table[table.storyteller].name}.")
    return lines


def _row(table: Table, battle: Battle, who: Who, viewer: Viewer) -> Row:
    character, seat = table[who.key], battle.combatants.get(who.key)
    known = viewer.observes(who)
    notes = [modifier.label for modifier in character.modifiers if modifier.label != ACTION_PENALTY]
    if seat and seat.stance and seat.due > battle.tick:
        notes.append("aiming" if seat.stance.aim else "guarding")
    if seat and seat.vehicle and viewer.perceives(identify(table, seat.vehicle)):
        notes.append(f"{'driving' if seat.driving else 'in'} {table[seat.vehicle].name}")
    return Row(
        who,
        seat.due if seat else None,
        _dv(table, who.key, known=known) if seat else None,
        brief_health(condition(character, table.house), exact=known),
        (*notes, *["hidden"] * who.hidden),
    )


def _dv(table: Table, key: str, *, known: bool) -> int | None:
    shown = table.seat(key).shown
    if not (known or shown):
        return None
    dv = standing_dv(table, key)
    return dv.total if known or dv_kind(dv) in shown else None


def _names(people: Iterable[Who], viewer: Viewer) -> str:
    everyone = list(people)
    names = [who.name for who in everyone if viewer.perceives(who)]
    return awaited_names(names, and_unseen=len(names) < len(everyone))


@describe.register
def _turn_came(event: TurnCame, viewer: Viewer) -> str:
    if not event.up:
        return f"Nobody can act on tick {event.tick}. +battle/go lets time run on."
    yours = any(map(viewer.plays, event.up))
    return f"Up now on tick {event.tick}: {_names(event.up, viewer)}.{' Your turn.' * yours}"
