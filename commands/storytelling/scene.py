import re
from collections.abc import Callable
from functools import partial
from typing import Any

from evennia.objects.models import ObjectDB
from evennia.utils.ansi import raw

from scion.commands.base import Outcome, ScionCommand
from scion.commands.context import Context
from scion.commands.storytelling import poses
from scion.commands.storytelling.destinations import read_destination
from scion.commands.storytelling.recap import find_log, more_to_read, recap
from scion.rules import Refusal
from scion.rules.mechanics.storytelling import membership, running, titles
from scion.rules.mechanics.storytelling.scene_moves import MoveScene
from scion.rules.notation.words import Words, items, label, result_number
from scion.rules.values import Text, Unreadable, fold, pick
from scion.world.runtime import login_notices
from scion.world.runtime.clients import OURS
from scion.world.runtime.masks import for_reader
from scion.world.runtime.scene_moves import bring, must_have_access_to
from scion.world.store import key_of
from scion.world.storytelling import attendance, logs
from scion.world.storytelling.presence import WHOLE
from scion.world.storytelling.privacy import spans_open_to
from scion.world.storytelling.rooms import room_of_scene, rooms_with
from scion.world.text.document import Document
from scion.world.text.render.markups import MARKUPS
from scion.world.text.storytelling.logs import PARTIAL
from scion.world.text.storytelling.membership import scene_lines

LISTED = 20

_OPTION_AS_SWITCH = re.compile(
    rf"(\s*/\s*\w+)\s*/\s*(unlogged|{'|'.join(MARKUPS)})\b(.*)", re.IGNORECASE
)
_SWITCH = re.compile(r"^[\s/]*[^\W\d_]*")
_TITLE_AND_NUMBER = re.compile(r"(.*?)(?:= ?([\[#]*\d+\]?))?", re.DOTALL)
_NUMBER_AND_MARKUP = re.compile(r"([\[#]*\d[\d\]]*)?[\s,=/]*(.*)", re.DOTALL)


class Scene(ScionCommand):
    """
    Run a scene, take part in one, or read its log

    Usage:
      +scene                                who is in it; whose pose is oldest
      +scene/start [<title>][, unlogged]    you become its storyteller
      +scene/join [<n>]                     with a number, it takes you there
      +scene/leave [<n>], +scene/end
      +scene/invite <who>, ...              from anywhere; also /uninvite
      +scene/remove <who>, ...              even if they have stepped out
      +scene/move <exit>                    with its people, NPCs and log
      +scene/move new <name>[=<description>]     to a place made for it
      +scene/title <title>[=<n>]            its storyteller renames it
      +scene/edit <old>=<new>               mends your last pose in the log
      +scene/strike                         withdraws it. The log says so
      +scene/last [<count>]                 the latest poses again
      +scene/recap [<n>]                    what you have missed
      +scene/list [all]                     yours, or all that you may read
      +scene/log [<n>]                      by default this one, or your last
      +scene/log [<n>], <markup>            text, markdown, wikidot, mediawiki
      +scene/log [<n>], from <place>        a long one comes in parts
      +scene/admit <who>, ...[=<n>]         let them read all of it so far
      +scene/publish [<n>], +scene/unpublish [<n>]

    Joining lets the storyteller read your sheet, move you with the scene and
    rule on your health, points and dice, until you leave or it ends. It never
    reaches your traits. If you walk out, your place is kept until you come
    back, leave, or join something else.

    Unless it is unlogged, a scene records the room's poses and results, but
    no pages, whispers, ooc talk, private rolls or hidden NPCs. Its people
    may read the part that they were there for, and staff all of it. A
    storyteller who can read it all may admit others, and once it has ended,
    publish it to everyone.

    Examples:
      +scene
      +scene/invite Cy
      +scene/move new Docks=Fog and rust.
      +scene/title The Long Night
      +scene/recap
      +scene/list
      +scene/log
      +scene/log markdown
    """

    key = "+scene"

    def route(self, args: str) -> tuple[Callable[[Context, str], Any], tuple[str, ...], str]:
        moved = _OPTION_AS_SWITCH.fullmatch(args)
        return super().route(moved.expand(r"\1 \3, \2") if moved else args)

    def room_for(self, handler: Callable[..., Any], text: str) -> Any:
        """Return the scene's room for /join and /leave, which work from other rooms too."""
        here, key = self.caller.location, key_of(self.caller)
        row = None
        if text and handler.__name__ in ("do_join", "do_leave"):
            row = room_of_scene(result_number(text))
        elif handler.__name__ == "do_leave":
            row = next((one for one in rooms_with(key) if key in one.state.table.away), None)
        return (row and ObjectDB.objects.get_id(row.id)) or here

    def show(self, context: Context) -> Document:
        table, elsewhere = context.table, login_notices.elsewhere(context.caller)
        if elsewhere and not table.scene:
            return [*elsewhere]
        posed = attendance.last_poses(table.must_have_scene().number)
        return [*scene_lines(table, posed, context.user), *elsewhere]

    def do_start(self, context: Context, text: str) -> Outcome:
        words = Words(text.split(","))
        logged = not words.flag("unlogged")
        return running.StartScene(context.user.key, label(",".join(words.left)), logged)

    def do_join(self, context: Context, text: str) -> Outcome:
        table, key, room = context.table, context.user.key, context.store.room
        _must_be_open_to(context, text)
        if room != context.caller.location:
            must_have_access_to(context.caller, room)
            context.afterwards.append(partial(bring, context.caller, room))
            if key in table.company:
                return None
        elif not table.scene and (elsewhere := login_notices.elsewhere(context.caller)):
            raise Refusal(Text.join(["There is no scene here.", *elsewhere]))
        return context.joining(membership.JoinScene(key))

    def do_leave(self, context: Context, text: str) -> Outcome:
        _must_be_open_to(context, text)
        return membership.LeaveScene(context.me)

    def do_remove(self, context: Context, text: str) -> Outcome:
        table = context.table
        table.must_have_scene()
        context.user.must_be_storyteller(table, "take someone out of the scene")
        return [
            membership.LeaveScene(key) if context.table[key].is_player else running.LeaveBattle(key)
            for key in context.find_all(text)
        ]

    def do_invite(self, context: Context, text: str) -> Outcome:
        expected = [*context.table.company, *context.table.must_have_scene().invited]
        onlookers = [key for key in context.seen_here() if key not in expected]
        keys = context.willing(_guests(context, text, everyone=onlookers))
        return [membership.Invite(context.user.key, key) for key in keys]

    def do_uninvite(self, context: Context, text: str) -> Outcome:
        invited = list(context.table.must_have_scene().invited)
        context.store.load(invited)
        keys = _guests(context, text, everyone=invited)
        return [membership.Uninvite(context.user.key, key) for key in keys]

    def do_move(self, context: Context, text: str) -> Outcome:
        context.table.must_have_scene()
        context.user.must_be_storyteller(context.table, "move the scene")
        description = self.args.partition("=")[2]  # With its own quotes and dashes.
        place = read_destination(context, text.partition("=")[0], description)
        return MoveScene(context.user.key, place)

    def do_recap(self, context: Context, text: str) -> None:
        context.replies += recap(context, text) + login_notices.here(context.caller)

    def show_last(self, context: Context, text: str) -> Document:
        return poses.latest(context, text)

    def do_edit(self, context: Context, text: str) -> None:
        poses.edit(context, _SWITCH.sub("", self.args))  # With its own quotes and dashes.

    def do_strike(self, context: Context) -> None:
        poses.strike(context)

    def do_title(self, context: Context, text: str) -> Outcome:
        typed, number = _TITLE_AND_NUMBER.fullmatch(text).groups("")  # type: ignore[union-attr]
        if not (title := label(typed)):
            raise Unreadable(Text("Give the new title: +scene/title <title>"))
        here = context.table.scene
        if here and (not number or result_number(number) == here.number):
            return titles.RetitleScene(context.user.key, title)
        log = find_log(context, number)
        untold = context.blocking(log.members.values_list("key", flat=True))
        logs.retitle(context.store, log, title, untold)
        return None

    def do_end(self, context: Context) -> Outcome:
        return running.EndScene(context.user.key)

    def show_list(self, context: Context, text: str) -> Document:
        words = Words(text.split())
        chosen = logs.readable_by if words.flag("all") else logs.played_by
        words.finish()
        found = chosen(context.user)
        lines: Document = [
            f"{log} ({log.room_name}, {log.started:%Y-%m-%d}): {log.state}."
            for log in found[:LISTED]
        ]
        if (older := found.count() - LISTED) > 0:
            lines.append(f"And {older} older, which the website lists.")
        return lines or [Text("You have no recorded scenes. +scene/start begins one.")]

    def show_log(self, context: Context, text: str) -> Document:
        words = Words(items(text, ["from"]))
        start = words.number("from", low=1, high=10**9) or 1
        number, typed = _NUMBER_AND_MARKUP.fullmatch(" ".join(words.left)).groups("")  # type: ignore[union-attr]
        log, markup = find_log(context, number), pick(typed or "text", MARKUPS, "markup")
        spans = spans_open_to(context.user, log.number)
        lines, rest = logs.page(log, spans, start)
        # A copy for pasting elsewhere has people as a stranger sees them.
        about, lines = for_reader((logs.about(log), lines), None if typed else context.caller)
        notice: Document = [] if spans == WHOLE or start > 1 else [PARTIAL]
        if start == 1:
            document = MARKUPS[markup].document(str(log), about, lines)
        else:
            document = MARKUPS[markup].part(lines) or "The log ends before that."
        which = f"{log.number}, {markup}" if typed else log.number
        if not typed:
            return [*document.expandtabs(4).splitlines(), *more_to_read(which, rest), *notice]
        # It is for pasting, so it is neither wrapped nor stripped of its symbols.
        unwrapped = raw(document), dict(OURS)
        context.caller.msg(unwrapped, options={"screenreader": False})
        return more_to_read(which, rest) + notice

    def do_admit(self, context: Context, text: str) -> None:
        who, _, number = text.partition("=")
        log = find_log(context, number.strip())
        logs.admit(context.store, log, context.willing(context.find_players(who)))

    def do_publish(self, context: Context, text: str) -> None:
        logs.publish(context.store, find_log(context, text), published=True)

    def do_unpublish(self, context: Context, text: str) -> None:
        logs.publish(context.store, find_log(context, text), published=False)


def _must_be_open_to(context: Context, typed: str) -> None:
    """Refuse a scene's number unless that scene is here, or the typist is in it or invited."""
    if not typed:
        return
    table, user, number = context.table, context.user, result_number(typed)
    expected = [*table.company, *(table.scene.invited if table.scene else ())]
    reached = context.store.room == context.caller.location or user.staff or user.key in expected
    if not (table.scene and table.scene.number == number and reached):
        raise Refusal("You are not invited to a scene {}. +scene shows yours.", number)


def _guests(context: Context, typed: str, everyone: list[str]) -> list[str]:
    context.user.must_be_storyteller(context.table, "say who is invited")
    if fold(typed) != "all":
        return context.find_players(typed)
    if not everyone:
        raise Refusal(
            Text('Nobody is left for "all" to mean. +scene shows who is in it or invited.')
        )
    return everyone
