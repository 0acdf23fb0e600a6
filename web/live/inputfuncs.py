"""What an open page sends as it connects, and then as a heartbeat.

Evennia imports this while it is itself half loaded, so the rest is imported when it is used.
"""

from typing import Any


def scion_login(session: Any, login: Any = "", /, *_: Any, **__: Any) -> None:
    """Enter the game by the key of a login to the website. In a URL, proxies would log it."""
    from scion.web.live.entering import enter

    if isinstance(login, str) and not session.logged_in:
        enter(session, login)


def scion_play(session: Any, silent_for: Any = None, /, *_: Any, **__: Any) -> None:
    """After a break, with the seconds since the page last heard from the game."""
    from scion.web.live import feeds, missed

    if feeds.subscribe(session, feeds.PLAYING, True) and isinstance(silent_for, int | float):
        missed.tell_what_was_missed(session.puppet, silent_for)


def scion_watch(session: Any, login: Any = "", room: Any = None, /, *_: Any, **__: Any) -> None:
    """With the key of a login to the website. It stays out of the game, to put no client out."""
    from scion.web.live import feeds

    if isinstance(login, str) and isinstance(room, int) and 0 < room < 2**31:
        feeds.subscribe(session, feeds.WATCHING, (login, room))
