"""Changes that shorten the wait for every command, and alter no outcome."""

import json
import sys
from functools import cache, lru_cache
from operator import attrgetter, itemgetter
from typing import Any

from evennia.accounts.accounts import DefaultAccount
from evennia.commands.command import Command
from evennia.help.utils import LunrSearch
from evennia.locks import lockhandler
from evennia.server.serversession import ServerSession

_build_index = LunrSearch.index


def install() -> None:
    # While another thread works, the game waits this long to go on after each query.
    sys.setswitchinterval(0.0002)
    # By key, as in Evennia 6 but without a Python call. In Evennia 5 all commands hash alike,
    # and merging cmdsets takes quadratic time.
    Command.__hash__ = property(attrgetter("key.__hash__"))
    DefaultAccount.get_cmdsets = ServerSession.get_cmdsets = _stack_alone
    # Evennia calls a lock's functions, and then compiles their answers, such as "True or False".
    lockhandler.eval = lambda answers, *_: _verdict(answers)
    # Evennia indexes all the help afresh, five times over, for a topic that it does not find.
    LunrSearch.index = _kept_index


def _stack_alone(holder: Any, *_: Any, **__: Any) -> tuple[None, list[Any]]:
    """Evennia finds commands in the stack. It would merge the set again, and never use that."""
    return None, list(holder.cmdset.cmdset_stack)


def _kept_index(_search: Any, ref: str, fields: list[dict], documents: list[dict]) -> Any:
    in_order = sorted(documents, key=itemgetter(ref))
    return _index(json.dumps([ref, fields, in_order], default=str))


@lru_cache(maxsize=32)
def _index(source: str) -> Any:
    return _build_index(LunrSearch(), *json.loads(source))


@cache
def _verdict(answers: str) -> bool:
    return eval(answers)
