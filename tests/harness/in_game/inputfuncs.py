"""Echoes a marker, so that a client knows when all earlier output has arrived."""

from evennia.server import inputfuncs

from . import MARKER


def text(session, line, *args, **kwargs):
    if line.startswith(MARKER):
        session.msg(MARKER)
    else:
        inputfuncs.text(session, line, *args, **kwargs)
