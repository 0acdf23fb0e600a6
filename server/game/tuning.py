"""Changes that shorten the wait for every command, and alter no outcome."""

import sys
from functools import cache
from operator import attrgetter

from evennia.commands.command import Command
from evennia.locks import lockhandler


def install() -> None:
    # While another thread works, the game waits this long to go on after each query.
    sys.setswitchinterval(0.0002)
    # By key, as in Evennia 6 but without a Python call. In Evennia 5 all commands hash alike,
    # and merging cmdsets takes quadratic time.
    Command.__hash__ = property(attrgetter("key.__hash__"))
    # Evennia calls a lock's functions, and then compiles their answers, such as "True or False".
    lockhandler.eval = lambda answers, *_: _verdict(answers)


@cache
def _verdict(answers: str) -> bool:
    return eval(answers)
