"""Every result that any command test makes is also shown on the rich display, and checked."""

import re

from scion.rules.engine.events import DiceEvent
from scion.world.text import Viewer, render_result

NARROW = 40
KEPT_PHRASES = re.compile(
    r"damage, \d+ (?:dice|die)|against dv \d+|takes \d+ (?:bashing|lethal|aggravated)|no damage"
    r"|\+(?:defend|take|answer) \d+|tick \d+"
)


def check_rich_display(result):
    plain = Viewer("", staff=True)
    pieces = render_result(result, plain.but(rich=True, width=NARROW))
    screen = "\n".join("".join(span.text for span in one.lay_out(NARROW, str)) for one in pieces)
    told = " ".join(render_result(result, plain)).lower()
    first, *rest = screen.split("\n")
    assert first.startswith(f"[#{result.number}]") or not told, screen
    assert all(line.startswith(" ") and line.strip() for line in rest), screen
    assert max(map(len, [first, *rest])) <= NARROW, screen
    shown = " ".join(screen.lower().split())
    phrases = KEPT_PHRASES.findall(told)
    if any(isinstance(one, DiceEvent) and one.chosen for one in result.events[:1]):
        phrases += re.findall(r"\d+ (?:dice|die|success)", told)[:2]
    assert [one for one in phrases if one not in shown] == [], (told, screen)
