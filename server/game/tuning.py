"""Changes that shorten the wait for every command, and alter no outcome."""

import gc
import json
import sys
from functools import cache, lru_cache
from operator import attrgetter, itemgetter
from types import SimpleNamespace
from typing import Any

from evennia.accounts.accounts import DefaultAccount
from evennia.commands.cmdparser import build_matches, cmdparser
from evennia.commands.command import Command
from evennia.help.utils import LunrSearch
from evennia.locks import lockhandler
from evennia.server.serversession import ServerSession

_build_index = LunrSearch.index
_index_names = Command._optimize


def install() -> None:
    # While another thread works, the game waits this long to go on after each query.
    sys.setswitchinterval(0.0002)
    gc.set_threshold(10_000)  # A command makes thousands of objects, and frees nearly all at once.
    # By key, as in Evennia 6 but without a Python call. In Evennia 5 all commands hash alike,
    # and merging cmdsets takes quadratic time.
    Command.__hash__ = property(attrgetter("key.__hash__"))
    Command._optimize = _share_names
    DefaultAccount.get_cmdsets = ServerSession.get_cmdsets = _stack_alone
    # Evennia calls a lock's functions, and then compiles their answers, such as "True or False".
    lockhandler.eval = lambda answers, *_: _verdict(answers)
    # Evennia indexes all the help afresh, five times over, for a topic that it does not find.
    LunrSearch.index = _kept_index


def parse_command(line: str, cmdset: Any, *args: Any, **kwargs: Any) -> list[Any]:
    """Installed by COMMAND_PARSER. Evennia's own, spared the commands that cannot match."""
    typed, index = line.lower(), _by_first_letters(cmdset)
    begun = [command for start in {typed[:1], typed[:2]} for command in index.get(start, ())]
    is_plain = len(build_matches(line, begun, include_prefixes=True)) == 1
    return cmdparser(line, begun if is_plain else cmdset, *args, **kwargs)


def _by_first_letters(cmdset: Any) -> dict[str, list[Any]]:
    """Kept on the set, until its commands change."""
    commands, index = vars(cmdset).get("scion_index", (None, {}))
    if commands != cmdset.commands:
        index = {}
        for command in cmdset.commands:
            for start in {name[:2] for name in command._keyaliases}:
                index.setdefault(start, []).append(command)
        cmdset.scion_index = list(cmdset.commands), index
    return index


def _share_names(command: Command) -> None:
    """Every character has a copy of every command, and each would keep its own tables of names."""
    for attribute, table in _tables_of_names(command.key, *command.aliases).items():
        setattr(command, attribute, table)


@lru_cache(maxsize=1024)
def _tables_of_names(key: str, *aliases: str) -> dict[str, Any]:
    named = SimpleNamespace(key=key, aliases=aliases)
    _index_names(named)
    tables = {name: table for name, table in vars(named).items() if name.startswith("_")}
    return tables | {"_matchset": frozenset(named._matchset)}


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
