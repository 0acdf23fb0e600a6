"""Answers the harness's own lines. Echoing one tells a client that all before it is done."""

from django.conf import settings
from django.utils.module_loading import import_string

from . import MARKER, REWIND_WORLD, SAVE_WORLD, snapshot


def text(session, line=None, /, *args, **kwargs):
    if not isinstance(line, str):
        _games_own(session, line, *args, **kwargs)
    elif line.startswith(MARKER):
        session.msg(MARKER)
    elif line.startswith(SAVE_WORLD):
        snapshot.save()
        session.msg(SAVE_WORLD)
    elif line.startswith(REWIND_WORLD):
        snapshot.rewind(sparing=session)
        session.msg(REWIND_WORLD)
    else:
        _games_own(session, line, *args, **kwargs)


def _games_own(*args, **kwargs):
    import_string(f"{settings.INPUT_FUNC_MODULES[0]}.text")(*args, **kwargs)
