"""Answers the harness's own lines. Echoing one tells a client that all before it is done."""

from evennia.server import inputfuncs

from . import MARKER, REWIND_WORLD, SAVE_WORLD, snapshot


def text(session, line, *args, **kwargs):
    if line.startswith(MARKER):
        session.msg(MARKER)
    elif line.startswith(SAVE_WORLD):
        snapshot.save()
        session.msg(SAVE_WORLD)
    elif line.startswith(REWIND_WORLD):
        snapshot.rewind(sparing=session)
        session.msg(REWIND_WORLD)
    else:
        inputfuncs.text(session, line, *args, **kwargs)
