"""The session class, which filters all text to and from a player."""

import re
from typing import Any

from django.conf import settings
from django.utils import timezone
from evennia.server.serversession import ServerSession
from evennia.utils.ansi import parse_ansi, raw

from scion.world.runtime.clients import HELP, OURS, options_for, width_of
from scion.world.runtime.outboxes import Outbox
from scion.world.text.cleaning import erased, is_ordinary, printable
from scion.world.text.margin import off_the_margin

_UNSPOKEN = re.compile(settings.SCREENREADER_REGEX_STRIP, re.DOTALL | re.MULTILINE)


class ScionSession(ServerSession):
    """Marks other text, such as poses and pages, so that it cannot pass for a result."""

    _outbox: Outbox | None = None

    def keep_output(self) -> str:
        """Keep this session's text from now on, and return the mark of the latest."""
        self._outbox = self._outbox or Outbox(self.account)
        return self._outbox.mark

    def at_disconnect(self, reason: str | None = None) -> None:
        if self._outbox:
            self._outbox.closed = timezone.now()
        super().at_disconnect(reason)

    def data_in(self, **kwargs: Any) -> None:
        match kwargs.get("text"):
            case [[str(line), *rest], details]:
                # Evennia holds only telnet to its limit, and not the web client.
                if 0 < settings.MAX_CHAR_LIMIT < len(line):
                    return self.msg(settings.MAX_CHAR_LIMIT_WARNING)
                kwargs["text"] = [[erased(line), *rest], details]
        return super().data_in(**kwargs)

    def data_out(self, **kwargs: Any) -> None:
        text = kwargs.get("text")
        text, *rest = text if isinstance(text, tuple | list) and text else (text,)
        if not isinstance(text, str):
            return super().data_out(**kwargs)
        options = kwargs.get("options") or {}
        if self._outbox:
            self._outbox.keep((text, *rest), options)
        if OURS not in rest:
            text = text if HELP in rest else self._quoted(str(text))
            kwargs |= {"text": (text, *rest), "options": options_for([self]) | options}
        if self._outbox:
            details = rest.pop() if rest and isinstance(rest[-1], dict) else {}
            kwargs["text"] = (text, *rest, details | {"mark": self._outbox.mark})
        return super().data_out(**kwargs)

    def _quoted(self, marked_up: str) -> str:
        """Mark the lines that look like results. The text loses its colours only if any do."""
        if is_ordinary(marked_up):
            return marked_up
        plain = parse_ansi(marked_up, strip_ansi=True).replace("\r\n", "\n")
        shown = _UNSPOKEN.sub("", plain) if self.protocol_flags.get("SCREENREADER") else plain
        quoted = off_the_margin(printable(shown), width_of(self.protocol_flags))
        return marked_up if quoted == shown and _is_only_colour(marked_up) else raw(quoted) + "|n"


def _is_only_colour(marked_up: str) -> bool:
    return "\x1b" not in re.sub(r"\x1b\[[\d;]*m", "", marked_up)
