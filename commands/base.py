"""What every Scion command shares: parsing, one transaction, and showing the outcome."""

import re
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from functools import cache, partial
from math import inf
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from evennia.commands.command import Command
from twisted.internet.defer import Deferred

from scion.commands.context import Context, TakesTime
from scion.commands.help.topics import FittedHelp
from scion.commands.manners import as_actions, is_shown, mannered
from scion.rules import Refusal
from scion.rules.engine import Action, User
from scion.rules.engine.applying import Result, apply
from scion.rules.engine.play import TooLong
from scion.rules.notation.habits import Misread
from scion.rules.notation.words import squeezed
from scion.rules.state.table import Table
from scion.rules.values import Unreadable, pick
from scion.typeclasses.group_commit import GROUP_COMMIT, Show
from scion.typeclasses.messaging import announce, tell, user_of
from scion.typeclasses.naming import with_command_names
from scion.typeclasses.waiting import aside, hold_next_line, once_free
from scion.world.discovery import descendants, import_all
from scion.world.game_dice import game_dice
from scion.world.store import TableStore, reading, writing
from scion.world.text.layout import printable

Outcome = Action | Iterable[Action] | None
"""What a `do` method returns: the actions to play, or None if it has played them itself."""

_SWITCHES = re.compile(r"((?:\s*/\s*[^\W\d_]*\d?)*)(.*)", re.DOTALL)
NOT_SAVED = (
    "The game could not save that, so nothing has changed. Try again, and tell staff if it lasts."
)


STEPS_AT_ONCE = 300
"""Some 20 ms of the rules' work. Any more is done in another thread."""


class ScionCommand(FittedHelp, Command):
    """A command is its `do` and `show` methods, each given a `Context` and any typed `text`.

    `do_x` answers the switch `/x` inside a transaction and returns actions. `show_x` only reads,
    and returns lines for the typist. Where both exist, `show` answers when nothing follows.
    """

    help_category = "Scion"
    locks = "cmd:all()"
    arg_regex = r"^[\s/=#,\d]|$"
    switches_are_options = False
    """Whether switches with no method of their own go to `do`, as `Context.options`."""
    shares_commits = False
    """Whether others' lines may be played between its saving and its showing."""

    def func(self) -> None:
        alone = partial(self._guarded, self._run)
        shares = self.shares_commits and self.session
        outcome = GROUP_COMMIT.add(self._save, alone) if shares else alone()
        hold_next_line(filter(None, [self.session]), outcome)

    def _guarded(self, step: Callable[[], Any]) -> Any:
        def attempt() -> Any:
            try:
                return step()
            except Refusal as refusal:
                return tell(self.caller, [self._worded(refusal)])

        return once_free(attempt, partial(tell, self.caller, [NOT_SAVED]))

    def _worded(self, refusal: Refusal) -> str:
        if isinstance(refusal, Misread):
            return refusal.for_line(self.key + squeezed(printable(self.args)))
        return str(refusal)

    def _later(self, work: Callable[[], Any], then: Callable[[Any], Any]) -> Deferred:
        return aside(work).addCallbacks(
            lambda done: self._guarded(partial(then, done)),
            lambda failure: self._guarded(failure.raiseException),
        )

    def _run(self, **worked_out: Any) -> Deferred | None:
        return self._save(**worked_out)()

    def _save(self, **worked_out: Any) -> Show:
        """All but what must wait for the commit, which it gives."""
        caller, room, user = self.caller, self.caller.location, user_of(self.caller)
        handler, options, text = self.route(self.args)
        if room is None:
            raise Refusal("You are nowhere. Scion commands need a room.")
        room = self.room_for(handler, text)
        if is_shown(handler):
            context = Context(reading(room, caller), caller, user, options)
            context.replies += handler(context, text)
            return partial(self._reply, context)
        try:
            with self._writing(room, user) as store:
                context = Context(store, caller, user, options)
                context.worked_out = worked_out
                if actions := as_actions(handler(context, text)):
                    long = all(action.may_run_aside for action in actions)
                    store.play(*actions, most_steps=STEPS_AT_ONCE if long else inf)
        except TakesTime as slow:
            name = slow.name
            return partial(
                self._later, slow.work, lambda done: self._run(**worked_out, **{name: done})
            )
        except TooLong as begun:
            return partial(self._play_aside, context, actions, begun.faces)
        return partial(self._reply, context)

    def room_for(self, handler: Callable[..., Any], text: str) -> Any:
        """The room at whose table the command is answered."""
        return self.caller.location

    def _reply(self, context: Context) -> Deferred | None:
        _announce(context.store)
        for step in context.afterwards:
            step()
        tell(self.caller, context.replies)
        if slow := context.slow_reply:
            return self._later(lambda: list(slow()), partial(tell, self.caller))
        return None

    def _writing(self, room: Any, user: User) -> AbstractContextManager[TableStore]:
        return writing(room, self.caller, printable(self.raw_string.strip()), user, patient=False)

    def _play_aside(self, context: Context, actions: list[Action], faces: list[int]) -> Deferred:
        begun, source = context.store, game_dice()

        def dice(count: int, sides: int) -> list[int]:
            drawn, faces[:] = faces[:count], faces[count:]
            return drawn or list(source(count, sides))

        def save(outcome: tuple[Table, Result]) -> None:
            with self._writing(begun.room, context.user) as store:
                store.adopt(begun.table, *outcome)
            _announce(store)

        return self._later(partial(apply, begun.table, *actions, dice=dice, by=begun.by), save)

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
        handler = show if show and not (do and text.strip()) else do
        if handler is None:
            raise self.usage()
        options = tuple(switch for switch in switches if switch not in own)
        handler = mannered(handler, "/".join([self.key, *chosen]))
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


def _announce(store: TableStore) -> None:
    for result in store.results:
        announce(result, store.room)


@cache
def scion_commands() -> dict[str, type[ScionCommand]]:
    """Every command of this package, by its key."""
    import_all(__package__)
    ours = (c for c in descendants(ScionCommand) if c.__module__.startswith(f"{__package__}."))
    # Those of this module are the renamed ones that an earlier call made.
    commands = {c.key: c for c in ours if c.key.startswith("+") and c.__module__ != __name__}
    for key, name in getattr(settings, "SCION_COMMAND_NAMES", {}).items():
        if key not in commands:
            raise ImproperlyConfigured(f"SCION_COMMAND_NAMES: Scion has no command {key}.")
        usual = commands.pop(key)
        help_text = with_command_names(usual.__doc__ or "")
        commands[name] = type(
            usual.__name__, (usual,), {"key": name, "aliases": [], "__doc__": help_text}
        )
    return commands
