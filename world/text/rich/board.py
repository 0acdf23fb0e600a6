"""The battle, aligned and in order of ticks, with each group on one line."""

from collections import defaultdict
from string import digits

from scion.rules.mechanics.characters.wounds import health_report
from scion.rules.state.battle import Battle
from scion.rules.state.derived import Status, status
from scion.rules.state.table import Table
from scion.rules.values.names import spanned
from scion.world.text.battle.board import (
    Row,
    assaults,
    battle_title,
    board,
    rows,
    unanswered,
    up_now,
)
from scion.world.text.rich.emphasis import Style
from scion.world.text.rich.pieces import Grid, Heading, Paragraph, asking, boxes, quiet
from scion.world.text.viewer import Viewer

LONGEST_NAMES = 20
FALLEN = (Status.UNCONSCIOUS, Status.DYING, Status.DEAD, Status.DESTROYED)


def board_for(table: Table, battle: Battle, room: str, viewer: Viewer) -> list[str]:
    return (_drawn if viewer.drawn else board)(table, battle, room, viewer)


def _drawn(table: Table, battle: Battle, room: str, viewer: Viewer) -> list[str]:
    fighting: dict[tuple[str, ...], list[str]] = defaultdict(list)
    fallen: dict[str, list[str]] = defaultdict(list)
    for row in rows(table, battle, viewer):
        who, state = row.who, status(table[row.who.key], table.house)
        if state in FALLEN and who.key not in battle.up:
            fallen[state].append(who.name)
        else:
            group = who.name.rstrip(digits) if who.npc else who.key
            fighting[(group, *_cells(table, battle, row, viewer))].append(who.name)
    lines = [(_names(names), *cells) for (_, *cells), names in fighting.items()]
    down = "; ".join(f"{_names(names)} ({state})" for state, names in fallen.items())
    storyteller = f"The storyteller is {table[table.storyteller].name}" if table.storyteller else ""
    return [
        Heading(battle_title(battle, room), storyteller),
        *[Grid(lines, margin="")] * bool(lines),
        *[quiet(f"Fallen: {down}.")] * bool(down),
        *map(quiet, assaults(table, battle, viewer)),
        *_awaited(table, battle, viewer),
    ]


def _cells(table: Table, battle: Battle, row: Row, viewer: Viewer) -> tuple[str, ...]:
    key = row.who.key
    report = health_report(table[key], table.house)
    track = boxes(report.health, report.size) if viewer.observes(row.who) else ""
    tick = "" if row.tick is None else f"tick {row.tick}"
    notes = [note for note in row.notes if not note.startswith("side ")]
    told = [row.health] * bool(track and report.health.total)
    word = row.health if not viewer.observes(row.who) or not (track or report.health.total) else ""
    return (
        Paragraph(f"{tick} UP", Style.GOOD) if key in battle.up else tick,
        quiet(table.side_of(key) if tick else ""),
        "" if row.dv is None else f"DV {row.dv}",
        track or word,
        quiet(", ".join([*(told if track or word else [row.health]), *notes])),
    )


def _awaited(table: Table, battle: Battle, viewer: Viewer) -> list[str]:
    """Last comes what the viewer must do."""
    up = up_now(table, battle, viewer)
    own_turn = any(viewer.plays(table.who(key)) for key in battle.up)
    own_hit = any(viewer.plays(table.who(hit.blow.target)) for hit in battle.hits)
    hits = " ".join(unanswered(table, battle, viewer))
    waiting = [up] * (not own_turn and (bool(battle.up) or not hits)) + [hits] * (not own_hit)
    asked = " ".join([*[f"Your turn. {up}"] * own_turn, *[hits] * own_hit])
    return [*filter(None, waiting), *[asking(asked, viewer)] * bool(asked)]


def _names(names: list[str]) -> str:
    """`thrall1 to thrall8`; or if that is long, `thrall1, 3, 5 to 8`."""
    whole, stem = spanned(names), names[0].rstrip(digits)
    if len(whole) <= LONGEST_NAMES or any(name.rstrip(digits) != stem for name in names):
        return whole
    return stem + whole.replace(stem, "").replace(" and", ",")
