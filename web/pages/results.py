"""A result: in full on its own page, and in brief on others."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from scion.rules import Result
from scion.rules.dice import Roll
from scion.rules.events import DiceEvent
from scion.web.pages.base import Page
from scion.web.pages.visitors import Visitor
from scion.world import journal
from scion.world.text import Viewer, explain_result, render_result
from scion.world.text.layout import INDENT
from scion.world.text.phrases import dice
from scion.world.text.rolls import total

MOST_LISTED = 10


@dataclass(frozen=True)
class Told:
    """A result's lines, each with how deeply it is indented."""

    number: int
    lines: list[tuple[int, str]]
    undone_by: int | None
    amended_by: int | None


class ResultPage(Page):
    template = "scion/result.html"

    def context(self, visitor: Visitor) -> dict[str, Any]:
        entry = journal.find(self.kwargs["number"], visitor.viewer)
        result = entry.result
        return {
            "entry": entry,
            "told": _told(result, explain_result(result, visitor.viewer)),
            "throws": _throws(result, visitor.viewer),
        }


def briefly(results: Iterable[Result], viewer: Viewer) -> list[Told]:
    """The first few of which the viewer may see something."""
    told = []
    for result in results:
        if lines := render_result(result, viewer):
            told.append(_told(result, lines))
        if len(told) == MOST_LISTED:
            break
    return told


def _told(result: Result, lines: list[str]) -> Told:
    plain = (line.removeprefix(f"[#{result.number}] ") for line in lines)
    amendment = journal.amended_by(result.number)
    return Told(
        result.number,
        [((len(line) - len(line.lstrip())) // len(INDENT), line.strip()) for line in plain],
        journal.undone_by(result.number),
        amendment.number if amendment else None,
    )


def _throws(result: Result, viewer: Viewer) -> list[dict[str, Any]]:
    """Scion's dice as they fell. Two attacks on one roll show it once."""
    return [
        {
            "caption": f"{name}, {dice(len(roll.faces))}: {total(roll)}",
            "dice": [(face, roll.pool.worth(face)) for face in sorted(roll.faces, reverse=True)],
        }
        for name, roll in dict.fromkeys(_rolls(result, viewer))
    ]


def _rolls(result: Result, viewer: Viewer) -> Iterator[tuple[str, Roll]]:
    for event in result.events:
        if isinstance(event, DiceEvent) and viewer.sees(event) and viewer.perceives(event.who):
            roll = getattr(event, "roll", None)
            if isinstance(roll, Roll) and roll.faces:
                yield event.who.name, roll
