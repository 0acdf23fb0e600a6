"""Finds the log that someone asks for, and the part of it that they missed."""

from scion.commands.context import Context
from scion.rules import Refusal
from scion.rules.notation.words import result_number
from scion.rules.values.text import Text
from scion.world.models import SceneLog
from scion.world.runtime.masks import for_reader
from scion.world.storytelling import attendance, logs
from scion.world.storytelling.privacy import spans_open_to
from scion.world.storytelling.rooms import room_of_scene
from scion.world.text.document import Document
from scion.world.text.render.markups import MARKUPS
from scion.world.text.storytelling.logs import LogEntry

_PRIVATE = "This scene's log is private to its players. +scene/join makes you one, from now on."
_NOTHING_MISSED = (
    "You have missed nothing of {}. +scene/last shows the latest poses, and +scene/log {} all."
)
_UNLOGGED = "This scene is unlogged, so it has no log. +scene/list shows your others."


def recap(context: Context, typed: str) -> Document:
    """Recap the scene that is asked for, or else the one here, or else the latest missed."""
    user, here = context.user, context.table.scene
    missed = attendance.missed(user.key)
    if typed:
        number = result_number(typed)
    elif here and (user.key in context.table.company or not missed):
        number = here.number
    elif missed:
        number = next(iter(missed))
    else:
        return [Text("You have missed nothing. +scene/list shows your scenes.")]
    is_here = here is not None and here.number == number
    if number in missed:
        attendance.note_caught_up(number, user.key)
        if not is_here and room_of_scene(number):
            attendance.note_absence(number, [user.key])
    if here and is_here and not here.logged:
        return ["This scene is unlogged, so nothing of it is kept to recap."]
    log = find_log(context, "" if is_here else str(number))
    spans, rest = spans_open_to(user, log.number), None
    lines: list[LogEntry] = []
    if number in missed:
        lines, rest = logs.page(log, spans, logs.place_at(log, spans, missed[number]), user)
    if not (lines or rest):
        return [Text(_NOTHING_MISSED, log, number)]
    told = MARKUPS["text"].part(for_reader(lines, context.caller)).expandtabs(4).splitlines()
    return [f"What you missed of {log}.", *told, *more_to_read(number, rest)]


def more_to_read(which: int | str, rest: int | None) -> Document:
    more = Text("For more, type +scene/log {}, from {}. The website has it whole.", which, rest)
    return [more] if rest else []


def find_log(context: Context, typed: str) -> SceneLog:
    """Return the log with the typed number, else that of the scene here, else the typist's last."""
    if typed:
        return logs.find(result_number(typed), context.user)
    if not (here := context.table.scene):
        log = logs.played_by(context.user).first()
        otherwise = "There is no scene here, and you have played in no recorded one."
    else:
        log = logs.readable_by(context.user).filter(number=here.number).first()
        otherwise = _PRIVATE if here.logged else _UNLOGGED
    if log is None:
        raise Refusal(Text(otherwise))
    return log
