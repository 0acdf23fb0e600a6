"""All that a client may send, in the place of Evennia's input functions. Pages add more."""

from contextlib import suppress
from typing import Any

from evennia.server import inputfuncs as stock
from evennia.utils.ansi import strip_mxp

_OPTIONS = ("client", "version", "screenwidth", "screenheight", "screenreader")
_LONGEST_OPTION = 80


def text(session: Any, line: Any = None, /, *_: Any, **__: Any) -> None:
    """Evennia would set whatever else is sent as attributes of the command."""
    if isinstance(line, str):
        stock.text(session, strip_mxp(line))


def client_options(session: Any, /, *_: Any, **options: Any) -> None:
    known = {
        name: str(value)[:_LONGEST_OPTION]
        for name, value in options.items()
        if name.lower() in _OPTIONS
    }
    with suppress(ValueError):  # A size that is no number.
        stock.client_options(session, **known)


hello = client_options
"""GMCP's Core.Hello."""


def ping(session: Any, /, *_: Any, **__: Any) -> None:
    """GMCP's Core.Ping, by which a client times its link."""
    session.msg(ping=((), {}))


def bot_data_in(session: Any, /, *args: Any, **details: Any) -> None:
    """From the game's own bridges to IRC, Discord and the like."""
    if session.account and session.account.is_bot:
        stock.bot_data_in(session, *args, **details)


def default(*_: Any, **__: Any) -> None:
    """Clients offer much that a game need not take up, and none of it is an error."""
