"""What every Scion command shares: parsing, one transaction, and showing the outcome."""

import re
from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any

from django.db import DatabaseError
from evennia.commands.command import Command
from evennia.utils import logger
from twisted.internet.defer import DeferredLock
from twisted.internet.threads import deferToThread

from scion.commands.context import Context
from scion.rules import Refusal
from scion.rules.engine import Action
from scion.rules.notation.words import squeezed
from scion.rules.values import Unreadable, pick
from scion.typeclasses.messaging import announce, tell, user_of
from scion.world.discovery import descendants, import_all
from scion.world.store import reading, writing
from scion.world.text.layout import printable

Outcome = Action | Iterable[Action] | None
"""What a `do` method returns: the actions to play, or None if it has played them itself."""

_SWITCHES = re.compile(r"((?:\s*/\s*[^\W\d_]*\d?)*)(.*)", re.DOTALL)
NOT_SAVED = (
    "The game could not save that, so nothing has changed. Try again, and tell staff if it lasts."
)


# Threads share the interpreter with the game, so more than one at a time would slow play.
_ONE_THREAD = DeferredLock()


class ScionCommand(Command):
    """A command is its `do` and `show` methods, each given a `Context` and the typed text.

    `do_x` answers the switch `/x` inside a transaction and returns actions. `show_x` only reads,
    and returns lines for the typist. Where both exist, `show` answers when nothing follows.
    """

    help_category = "Scion"
    locks = "cmd:all()"
    arg_regex = r"^[\s/=#,\d]|$"
    switches_are_options = False
    """Whether switches with no method of their own go to `do`, as `Context.options`."""
    bare_switches: tuple[str, ...] = ()
    """Those after which any text is a slip, and must not be passed over."""

    def func(self) -> None:
        try:
            self._run()
        except Refusal as refusal:
            tell(self.caller, [str(refusal)])
        except DatabaseError:
            logger.log_trace()
            tell(self.caller, [NOT_SAVED])

    def _run(self) -> None:
        caller, room, user = self.caller, self.caller.location, user_of(self.caller)
        handler, options, text = self.route(self.args)
        if room is None:
            raise Refusal("You are nowhere. Scion commands need a room.")
        if handler.__name__.startswith("show"):
            tell(caller, list(handler(Context(reading(room, caller), caller, user, options), text)))
            return
        with writing(room, caller, printable(self.raw_string.strip()), user) as store:
            context = Context(store, caller, user, options)
            if actions := as_actions(handler(context, text)):
                store.play(*actions)
        for result in store.results:
            announce(result, room)
        tell(caller, context.replies)

    def route(self, args: str) -> tuple[Callable[[Context, str], Any], tuple[str, ...], str]:
        """The method that answers what was typed, its option switches, and its text."""
        typed, text = _SWITCHES.fullmatch(squeezed(printable(args))).groups()  # type: ignore[union-attr]
        switches = [switch.strip().lower() for switch in typed.split("/") if switch.strip()]
        own = self.switches()
        if self.switches_are_options:
            chosen = [switch for switch in switches if switch in own]
        else:
            chosen = [pick(switch, own, f"{self.key} switch") for switch in switches]
        if len(chosen) > 1:
            raise Unreadable(f"{self.key} takes only one of those switches at a time.")
        suffix = "".join(f"_{switch}" for switch in chosen)
        do, show = (getattr(self, verb + suffix, None) for verb in ("do", "show"))
        if text.strip() and chosen and chosen[0] in self.bare_switches:
            raise Unreadable(f"Nothing follows {self.key}/{chosen[0]}. See help {self.key}")
        handler = show if show and not (do and text.strip()) else do
        if handler is None:
            raise self.usage()
        options = tuple(switch for switch in switches if switch not in own)
        return handler, options if self.switches_are_options else (), text.strip()

    @classmethod
    @cache
    def switches(cls) -> list[str]:
        methods = (re.fullmatch(r"(?:do|show)_(\w+)", name) for name in dir(cls))
        return sorted({method[1] for method in methods if method})

    def usage(self) -> Unreadable:
        """A refusal that quotes the first example in the help."""
        example = re.search(r"Examples?:\s+(.+)", self.__doc__ or "")
        try_it = f"Try: {example[1].strip()} - or see" if example else "See"
        return Unreadable(f"That is not how {self.key} is used. {try_it} help {self.key}")


def answer_later(context: Context, work: Callable[[], Iterable[str]]) -> None:
    """Do slow work off the game's thread. It may not touch Evennia or the database."""

    def lines() -> list[str]:
        try:
            return list(work())
        except Refusal as refusal:
            return [str(refusal)]

    _ONE_THREAD.run(deferToThread, lines).addCallback(partial(tell, context.caller))


def as_actions(outcome: Outcome) -> list[Action]:
    return [outcome] if isinstance(outcome, Action) else list(outcome or ())


@cache
def scion_commands() -> dict[str, type[ScionCommand]]:
    """Every command of this package, by its key."""
    import_all(__package__)
    ours = (c for c in descendants(ScionCommand) if c.__module__.startswith(f"{__package__}."))
    return {command.key: command for command in ours if command.key.startswith("+")}
