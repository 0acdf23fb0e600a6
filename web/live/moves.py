"""The buttons that move someone along the battle's line."""

from collections.abc import Iterator

from scion.rules import Table
from scion.rules.mechanics.combat.reach import close_reach, why_stuck
from scion.rules.mechanics.combat.turns import may_take_turn
from scion.rules.state.line import REACH
from scion.rules.values import Text
from scion.web.live.buttons import Button
from scion.world.text.combat.board import Group
from scion.world.text.combat.line import yards

MOST_PLACES = 2
"""The most foes, and the most spots, that get buttons: the nearest."""


def move_buttons(table: Table, key: str, foes: list[Group], by: str | Text) -> Iterator[Button]:
    """Yield the ways in which someone can go. `by` begins each line, if they are not the typist."""
    if table.positions is None or why_stuck(table, key):
        return
    here, course = table.position(key), table.seat(key).course
    nearest = sorted(foes, key=lambda one: abs(table.position(one.first.key) - here))[:MOST_PLACES]
    for foe in (one.first for one in nearest):
        gap = abs(table.position(foe.key) - here)
        if gap > REACH and not (course and course.target == foe.key and not course.away):
            line = Text("{}+act move toward {}", by, foe.name)
            yield Button(f"Toward {foe.name}", line, yards(gap))
        if gap > close_reach(table, key, foe.key) and may_take_turn(table, key):
            yield Button(f"Dash at {foe.name}", Text("{}+act dash toward {}", by, foe.name))
    for foe in (one.first for one in nearest[:1]):
        yield Button(f"Away from {foe.name}", Text("{}+act move away from {}", by, foe.name))
    gaps = {name: abs(one.position - here) for name, one in table.spots.items()}
    for name in sorted(filter(gaps.get, gaps), key=gaps.__getitem__)[:MOST_PLACES]:
        yield Button(f"To {name}", Text("{}+act move to {}", by, name), yards(gaps[name]))
    if course:
        yield Button("Stop", Text("{}+act stop", by))
