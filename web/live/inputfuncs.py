"""The input functions that an open page calls as it connects, and then as a heartbeat.

Evennia imports this while it is itself half loaded, so the rest is imported when it is used.
"""

from typing import Any


def scion_login(session: Any, login: Any = "", /, *_: Any, **__: Any) -> None:
    """Log in with a website session's key. It comes as a message, since proxies log URLs."""
    from scion.web.live.socket_login import enter

    if isinstance(login, str) and not session.logged_in:
        enter(session, login)


def scion_play(
    session: Any, silent_for: Any = None, mark: Any = "", lines: Any = 0, /, *_: Any, **__: Any
) -> None:
    """Subscribe the play page, and send what it missed since `mark`, `silent_for` seconds ago.

    The receipt repeats the page's count of its `lines`, and so shows that they have all arrived.
    """
    from scion.web.live import feeds, missed

    if feeds.subscribe(session, feeds.PLAYING, True) and isinstance(silent_for, int | float):
        missed.tell_what_was_missed(session, silent_for, str(mark))
    keeps = session.account and hasattr(session, "keep_output")  # A host game's may not.
    session.data_out(scion_receipt={"lines": lines, "mark": session.keep_output() if keeps else ""})


def scion_watch(
    session: Any, login: Any = "", room: Any = None, scene: Any = None, /, *_: Any, **__: Any
) -> None:
    """Subscribe the battle page to a room. It does not log in, which would disconnect a client."""
    from scion.web.live import feeds

    if isinstance(login, str) and isinstance(room, int) and 0 < room < 2**31:
        # The scene may have moved while the page was loading.
        if feeds.WATCHING not in session.server_data and isinstance(scene, int):
            session.server_data[feeds.FOLLOWING] = scene if 0 < scene < 2**31 else None
        feeds.subscribe(session, feeds.WATCHING, (login, room))
