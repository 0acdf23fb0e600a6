"""Faults in Evennia's Server that the complete game mends, where no setting or subclass can."""

import json
import re
import sys
from functools import lru_cache
from operator import itemgetter
from typing import Any

from django.db import DatabaseError
from evennia.commands import cmdhandler
from evennia.help.utils import LunrSearch
from evennia.typeclasses.attributes import NickHandler
from evennia.utils import logger

from scion.server.game.nicks import replace_nick
from scion.server.game.replacing import replace
from scion.typeclasses.waiting import FAILED, NOT_SAVED

_build_index, _show_error, _keep_line = (
    LunrSearch.index,
    cmdhandler._msg_err,
    cmdhandler.ErrorReported.__init__,
)


def install() -> None:
    # Evennia indexes all the help afresh, five times over, for a topic that it does not find.
    replace(LunrSearch, "index", _kept_index)
    # A nick's pattern can backtrack for minutes, and what it makes has no limit.
    replace(NickHandler, "nickreplace", replace_nick)
    # The player would be shown the exception.
    replace(cmdhandler, "_msg_err", _report_error)
    # A line that fails is logged, and Evennia 5 leaves any password in it.
    replace(cmdhandler.ErrorReported, "__init__", _keep_first_word)


def _kept_index(_search: Any, ref: str, fields: list[dict], documents: list[dict]) -> Any:
    in_order = sorted(documents, key=itemgetter(ref))
    return _index(json.dumps([ref, fields, in_order], default=str))


@lru_cache(maxsize=32)
def _index(source: str) -> Any:
    return _build_index(LunrSearch(), *json.loads(source))


def _report_error(receiver: Any, stringtuple: tuple[str, str], cmdid: Any = None) -> None:
    if cmdhandler._IN_GAME_ERRORS:
        _show_error(receiver, stringtuple, cmdid)
    else:
        logger.log_trace()
        receiver.msg(NOT_SAVED if isinstance(sys.exception(), DatabaseError) else FAILED)


def _keep_first_word(error: Exception, raw_string: str) -> None:
    _keep_line(error, "".join(re.findall(r"\A\s*([^\s=\"]*)", raw_string)))
