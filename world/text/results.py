"""A whole result, as one viewer may see it."""

from scion.rules import Result
from scion.rules.engine import DiceEvent, Event
from scion.rules.engine.applying import HistoryFact
from scion.rules.engine.events import TurnCame
from scion.world.text.battle.groups import told_briefly
from scion.world.text.layout import INDENT
from scion.world.text.registry import describe, explain, word
from scion.world.text.systems.choice import system_prefix
from scion.world.text.viewer import Viewer

word(
    {
        HistoryFact.UNDONE: "{who} undoes #{amount} ({detail}).",
        HistoryFact.FIXED: "{who} fixes #{amount}, which now reads:",
        HistoryFact.REROLLED: "{who} rerolls #{amount}:",
        HistoryFact.OUTCOME_CHOSEN: "{who} chooses what comes of #{amount}, which now reads:",
        HistoryFact.UNDO_WAITS: "{who} asks to take back #{amount}. It takes +undo from {detail}.",
        HistoryFact.STUNT_ADDED: "{who} adds stunt dice to #{amount}, which now reads:",
    }
)


def render_result(result: Result, viewer: Viewer) -> list[str]:
    """The result's lines; none if it is all secret."""
    return _numbered(result, viewer, told_briefly(_seen(result, viewer), viewer))


def reads_alike_to_all(result: Result) -> bool:
    """Public dice keep their secrets for `explain_result`."""
    return all(isinstance(event, DiceEvent) and event.audience is None for event in result.events)


def explain_result(result: Result, viewer: Viewer) -> list[str]:
    """The result in full, with its faces and, as far as the viewer may know them, its parts."""
    lines = []
    for event in _seen(result, viewer):
        if line := describe(event, viewer):
            lines += [line, *(INDENT + part for part in explain(event, viewer))]
    return _numbered(result, viewer, lines)


def _seen(result: Result, viewer: Viewer) -> list[Event]:
    return [event for event in result.events if viewer.sees(event)]


def _numbered(result: Result, viewer: Viewer, lines: list[str]) -> list[str]:
    if not lines:
        return []
    first, *rest = lines
    first = system_prefix(result.system) + first
    deeds = [event for event in _seen(result, viewer) if not isinstance(event, TurnCame)]
    actors = {who.key for event in deeds for who in event.subjects[:1]}
    if result.by and deeds and result.by.key not in actors:
        first += f" (by {result.by.name})"
    return [f"[#{result.number}] {first}", *(INDENT + line for line in rest)]
