"""Commands that show who is connected, where they are, and their profiles."""

import time
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from evennia.utils.ansi import strip_ansi
from evennia.utils.utils import time_format

from scion.commands.mush.base import PlayerCommand, ago
from scion.commands.mush.players import find_players, is_visible, sessions_seen_by
from scion.rules.values import Unreadable, check_limit, exactly, listed
from scion.rules.values.limits import MAX_NAME
from scion.world.runtime.masks import characters_are_known, shown_name
from scion.world.text.cleaning import printable
from scion.world.text.phrases import counted
from scion.world.text.storytelling.speech import substitute

PROFILE = "scion_finger"
MOST_FIELDS, LONGEST_FIELD = 20, 1000


class Who(PlayerCommand):
    """
    List the players who are connected

    Usage:
      who

    +where says where they are, and +finger tells of one.

    Example:
      who
    """

    key = "who"
    saves_through_evennia = False
    aliases = ["doing"]

    def answer(self, switch: str) -> Iterator[str]:
        # Admins see characters and addresses too, as in Evennia's own.
        admin = self.cmdstring != "doing" and self.caller.check_permstring("Admin")
        sessions = _least_idle(sessions_seen_by(self.caller))
        width = max(len(name) for name in ("Player", *(one.key for one in sessions)))
        if not self.screenreader:
            yield f"{'Player':{width}}  {'On for':>9}  Idle"
        for account, session in sessions.items():
            more = f"  {_for_admins(session)}" if admin else ""
            if self.screenreader:
                yield f"{account.key}: {_times(session)}.{more}"
            else:
                on_for = time_format(time.time() - session.conn_time, 0)
                idle = time_format(time.time() - session.cmd_last_visible, 1)
                yield f"{account.key:{width}}  {on_for:>9}  {idle:>4}{more}"
        yield f"{counted(len(sessions), 'player is', 'players are')} connected."


class Where(PlayerCommand):
    """
    List the rooms where people are

    Usage:
      +where

    Example:
      +where
    """

    key = "+where"
    saves_through_evennia = False
    account_caller = False

    def answer(self, switch: str) -> list[str]:
        # Idle times, or the order of `who`, would tell who wears which mask.
        rooms = defaultdict(list)
        for one in {session.puppet for session in sessions_seen_by(self.account)} - {None}:
            if one is self.caller or is_visible(one, self.caller):
                rooms[_place(one, self.caller)].append(shown_name(one, self.caller))
        lines = [f"{name}: {listed(sorted(names))}." for (name, _), names in rooms.items()]
        return sorted(lines) or ["Nobody is about."]


class Finger(PlayerCommand):
    """
    Read about a player, or write about yourself

    Usage:
      +finger [<name>, ...]
      +finger/set <field>=<text>

    The fields are yours to choose. One with no text is taken out.
    %r is a new line and %t a tab.

    Examples:
      +finger/set Hours=Evenings, UTC
      +finger ben
    """

    key = "+finger"
    own_switches = ("set",)

    def answer(self, switch: str) -> Iterator[str]:
        if switch:
            yield self._set()
            return
        for account in find_players(self.args, self.caller) or [self.caller]:
            yield from self._about(account)

    def _about(self, account: Any) -> Iterator[str]:
        if session := _least_idle(sessions_seen_by(self.caller)).get(account):
            yield f"{account.key} is connected: {_times(session)}."
            if session.puppet and characters_are_known():
                place, _ = _place(session.puppet, self.character or self.caller)
                yield f"Character: {session.puppet.key}. Location: {place}."
        elif account.last_login:
            yield f"{account.key} is not connected, and last logged in {ago(account.last_login)}."
        else:
            yield f"{account.key} is not connected."
        profile = account.attributes.get(PROFILE, {})
        yield from (f"{field}: {text}" for field, text in profile.items())
        if account is self.caller and not profile:
            yield "To say more of yourself: +finger/set <field>=<text>"

    def _set(self) -> str:
        profile = dict(self.caller.attributes.get(PROFILE, {}))
        typed = " ".join(printable(self.lhs).split())
        if not typed or self.rhs is None:
            raise Unreadable("Give a field, = and its text, such as: +finger/set Hours=Evenings")
        check_limit(len(typed), MAX_NAME, "characters in a field's name")
        check_limit(len(self.rhs), LONGEST_FIELD, "characters in a field")
        field = exactly(typed, profile) or typed[0].upper() + typed[1:]
        profile[field] = substitute(self.rhs).rstrip()
        profile = {name: text for name, text in profile.items() if text}
        check_limit(len(profile), MOST_FIELDS, "fields")
        self.caller.attributes.add(PROFILE, profile)
        return f"Your +finger {'now has' if field in profile else 'has no'} {field}."


def _least_idle(sessions: list[Any]) -> dict[Any, Any]:
    """Map each account to its least idle session."""
    chosen: dict[Any, Any] = {}
    for session in sessions:
        rivals = (session, chosen.get(session.account, session))
        chosen[session.account] = max(rivals, key=lambda one: one.cmd_last_visible)
    return chosen


def _times(session: Any) -> str:
    on_for, idle = (
        time_format(time.time() - since, 4)
        for since in (session.conn_time, session.cmd_last_visible)
    )
    return f"on for {on_for}, idle for {idle}"


def _place(character: Any, looker: Any) -> tuple[str, int]:
    """Return a room's name and id, since two may share a name. Hidden rooms count as one."""
    room = character.location
    if room is None or not is_visible(room, looker):
        return "Elsewhere", 0
    return strip_ansi(room.get_display_name(looker)), room.id


def _for_admins(session: Any) -> str:
    address = session.address[0] if isinstance(session.address, tuple) else session.address
    puppet = session.puppet
    playing = f"As {puppet.key} in {puppet.location}" if puppet else "With no character"
    return f"{playing}, by {session.protocol_key} from {address}."
