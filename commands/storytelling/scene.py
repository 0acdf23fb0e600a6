import re
from collections.abc import Callable
from typing import Any

from evennia.utils.ansi import raw

from scion.commands.base import Outcome, ScionCommand
from scion.commands.context import Context
from scion.rules import Refusal
from scion.rules.mechanics.storytelling import running
from scion.rules.notation.words import Words, items, label, result_number
from scion.rules.values import pick
from scion.typeclasses.naming import as_known_to
from scion.typeclasses.sessions import OURS
from scion.world.models import SceneLog
from scion.world.scenes import logs
from scion.world.text.scenes.logs import scene_lines
from scion.world.text.scenes.markup import MARKUPS

LISTED = 20

_OPTION_AS_SWITCH = re.compile(
    rf"(\s*/\s*\w+)\s*/\s*(unlogged|{'|'.join(MARKUPS)})\b(.*)", re.IGNORECASE
)
_NUMBER_AND_MARKUP = re.compile(r"([\[#]*\d[\d\]]*)?[\s,=/]*(.*)", re.DOTALL)


class Scene(ScionCommand):
    """
    Run a scene, take part in one, or read its log

    Usage:
      +scene
      +scene/start [<title>][, unlogged]    you become its storyteller
      +scene/join, +scene/leave, +scene/end
      +scene/list [all]                     yours, or all that you may read
      +scene/log [<n>]                      by default this one, or your last
      +scene/log [<n>], <markup>            text, markdown, wikidot, mediawiki
      +scene/log [<n>], from <place>        a long one comes in parts
      +scene/publish [<n>], +scene/unpublish [<n>]

    Joining is your consent to the storyteller's rulings on your health,
    points and dice until you leave or it ends. It never reaches your traits.

    Unless it is unlogged, a scene records the room's poses and results, but
    no pages, whispers, ooc talk, private rolls or hidden NPCs. Its players,
    its storyteller and staff may read the log. Once the scene has ended,
    the storyteller may publish it to everyone.

    Examples:
      +scene
      +scene/list
      +scene/log
      +scene/log markdown
    """

    key = "+scene"

    def route(self, args: str) -> tuple[Callable[[Context, str], Any], tuple[str, ...], str]:
        moved = _OPTION_AS_SWITCH.fullmatch(args)
        return super().route(moved.expand(r"\1 \3, \2") if moved else args)

    def show(self, context: Context) -> list[str]:
        return scene_lines(context.table)

    def do_start(self, context: Context, text: str) -> Outcome:
        words = Words(text.split(","))
        logged = not words.flag("unlogged")
        return running.StartScene(context.user.key, label(",".join(words.left)), logged)

    def do_join(self, context: Context) -> Outcome:
        return context.joining(running.JoinScene(context.user.key))

    def do_leave(self, context: Context) -> Outcome:
        return running.LeaveScene(context.me)

    def do_end(self, context: Context) -> Outcome:
        return running.EndScene(context.user.key)

    def show_list(self, context: Context, text: str) -> list[str]:
        words = Words(text.split())
        chosen = logs.readable_by if words.flag("all") else logs.played_by
        words.finish()
        found = chosen(context.user)
        lines = [
            f"{log} ({log.room_name}, {log.started:%Y-%m-%d}): {log.state}."
            for log in found[:LISTED]
        ]
        if (older := found.count() - LISTED) > 0:
            lines.append(f"And {older} older, which the website lists.")
        return lines or ["You have no recorded scenes. +scene/start begins one."]

    def show_log(self, context: Context, text: str) -> list[str]:
        words = Words(items(text, ["from"]))
        start = words.number("from", low=1, high=10**9) or 1
        number, typed = _NUMBER_AND_MARKUP.fullmatch(" ".join(words.left)).groups("")  # type: ignore[union-attr]
        log, markup = _log(context, number), pick(typed or "text", MARKUPS, "markup")
        lines, rest = logs.page(log, logs.first_open_to(log, context.user), start)
        if start == 1:
            document = MARKUPS[markup].document(str(log), logs.about(log), lines)
        else:
            document = MARKUPS[markup].part(lines) or "The log ends before that."
        which = f"{log.number}, {markup}" if typed else log.number
        more = [f"For more, type +scene/log {which}, from {rest}. The website has it whole."]
        if not typed:
            return document.expandtabs(4).splitlines() + (more if rest else [])
        # It is for pasting, so it is neither wrapped nor stripped of its symbols.
        unwrapped = raw(as_known_to(None, document)), dict(OURS)
        context.caller.msg(unwrapped, options={"screenreader": False})
        return more if rest else []

    def do_publish(self, context: Context, text: str) -> Outcome:
        return _publish(context, text, published=True)

    def do_unpublish(self, context: Context, text: str) -> Outcome:
        return _publish(context, text, published=False)


def _log(context: Context, typed: str) -> SceneLog:
    """The log that is asked for by number; else that of the scene here; else the typist's last."""
    if typed:
        return logs.find(result_number(typed), context.user)
    if here := context.table.scene:
        log = logs.readable_by(context.user).filter(number=here.number).first()
        otherwise = (
            "This scene's log is private to its players. +scene/join makes you one."
            if here.logged
            else "This scene is unlogged, so it has no log. +scene/list shows your others."
        )
    else:
        log = logs.played_by(context.user).first()
        otherwise = "There is no scene here, and you have played in no recorded one."
    if log is None:
        raise Refusal(otherwise)
    return log


def _publish(context: Context, typed: str, *, published: bool) -> Outcome:
    logs.publish(context.store, _log(context, typed), published)
    return None
