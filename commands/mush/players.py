"""Finding players, without giving away more of their characters than the game does."""

from collections.abc import Callable, Iterable
from typing import Any

import evennia
from evennia.accounts.models import AccountDB
from evennia.objects.models import ObjectDB

from scion.rules.values import Unreadable, check_limit, listed, pick
from scion.rules.values.limits import MAX_LABEL, MOST_ADDRESSED
from scion.rules.values.names import MAX_LISTED
from scion.world.runtime.masks import characters_are_known
from scion.world.text.cleaning import printable


def is_visible(thing: Any, looker: Any) -> bool:
    """Return whether the locks that `look` checks let the looker see this."""
    return all(thing.access(looker, lock, default=True) for lock in ("view", "search"))


def sessions_seen_by(looker: Any) -> list[Any]:
    """Return the sessions in order of name, without those whose character is hidden."""
    seen = (
        session
        for session in evennia.SESSION_HANDLER.get_sessions()
        if session.account is looker or not session.puppet or is_visible(session.puppet, looker)
    )
    return sorted(seen, key=lambda session: session.account.key.lower())


def find_player(typed: str, looker: Any) -> Any:
    """Find a player by name or by the start of one, trying connected players first."""
    typed = printable(typed).strip()[:MAX_LABEL]
    if account := player_called(typed, looker):
        return account
    accounts = {session.account.key: session.account for session in sessions_seen_by(looker)}
    if not any(name.lower().startswith(typed.lower()) for name in accounts):
        away = AccountDB.objects.filter(username__istartswith=typed)[: MAX_LISTED + 1]
        accounts |= {account.key: account for account in away}
    return accounts[pick(typed, accounts, "player")]


def player_called(name: str, looker: Any) -> Any:
    """Find a player by their whole name or their character's, or return None."""
    if name.lower() == "me":
        return looker
    if len(name) > MAX_LABEL:
        return None
    account = AccountDB.objects.filter(username__iexact=name).first()
    if account is None and characters_are_known():
        played = ObjectDB.objects.filter(db_key__iexact=name, db_account__isnull=False).first()
        return played and played.account
    return account


def split_names(typed: str, is_whole: Callable[[str], Any]) -> list[str]:
    """Split a list at commas, spaces and `and`, but not at the spaces in a whole name."""
    parts = printable(typed).split(",")
    check_limit(len(parts), MOST_ADDRESSED, "names")
    names = [
        name[:MAX_LABEL]
        for part in map(str.strip, parts)
        for name in ([part] if " " in part and is_whole(part[:MAX_LABEL]) else part.split())
    ]
    check_limit(len(names), MOST_ADDRESSED, "names")
    return [name for name in names if name.lower() not in ("and", "&")] or names


def find_players(typed: str, looker: Any) -> list[Any]:
    """Find the players in a list. Refuse if any name is unknown."""
    names = split_names(typed, lambda name: player_called(name, looker))
    return list(dict.fromkeys(find_player(name, looker) for name in names))


def find_addressees(typed: str, sender: Any) -> list[Any]:
    if not (addressees := find_players(typed, sender)):
        raise Unreadable("To whom? Their names go before the =.")
    return addressees


def names_of(accounts: Iterable[Any]) -> str:
    return listed(account.key for account in accounts) or "someone who has gone"
