"""The wording of scenes' logs."""

from datetime import datetime

from scion.rules.mechanics.storytelling.publishing import LogFact
from scion.rules.mechanics.storytelling.titles import TitleFact
from scion.rules.values import Record, Text
from scion.world.text.document import Document
from scion.world.text.registry import register_messages
from scion.world.text.render.lines import labelled

register_messages(
    {
        LogFact.LOG_PUBLISHED: "The log of scene {amount} is published: anyone may read it.",
        LogFact.LOG_ADMITTED: "{who} may now read all of the log so far: +scene/log {amount}",
        LogFact.LOG_WITHDRAWN: "The log of scene {amount} is private to its players again.",
        TitleFact.SCENE_RETITLED: "Scene {amount} is now called {detail}.",
    }
)

PARTIAL = Text(
    "This is the part that you were there for. Its storyteller can +scene/admit you to the rest."
)


class LogEntry(Record):
    """One pose or result of a log."""

    at: datetime
    content: str | Document
    """A pose is plain text, which may hold line breaks and tabs."""
    number: int | None = None
    """The result's number, or None for a pose."""
    undone_by: int | None = None
    replaced_by: int | None = None
    changed: bool = False
    """Whether its author has edited this pose or, if it has no content, withdrawn it."""

    @property
    def is_shown(self) -> bool:
        return bool(self.content) or self.changed

    @property
    def text(self) -> str:
        return self.content if isinstance(self.content, str) else "\n".join(labelled(self.content))

    @property
    def mark(self) -> str:
        if self.changed:
            return (
                "Edited by its author." if self.content else "A pose was withdrawn by its author."
            )
        return overruled(self.undone_by, self.replaced_by)


def overruled(undone_by: int | None, replaced_by: int | None) -> str:
    """Say which result undid or replaced this one; empty if none did."""
    if undone_by:
        return f"Undone by #{undone_by}."
    return f"Replaced by #{replaced_by}." if replaced_by else ""


def recording_notice(scene: str) -> Text:
    return Text("Poses and results here are being recorded ({}). +scene tells more.", scene)
