"""MUSH-style speech commands. Scenes record them through the character's hooks."""

from collections.abc import Iterator
from typing import Any

from evennia.commands.command import Command
from evennia.commands.default import account, admin, general
from evennia.utils.ansi import raw

from scion.commands.help.topics import FittedHelp
from scion.commands.mush.base import send
from scion.rules.values.limits import MOST_ADDRESSED
from scion.world.runtime.blocks import listens_to, unwilling
from scion.world.runtime.masks import shown_name
from scion.world.text.margin import off_the_margin
from scion.world.text.storytelling import speech


def _as_text(typed: str, after: str = "") -> str:
    """Apply a MUSH's substitutions to typed text, and escape Evennia's markup in it."""
    return raw(off_the_margin(after + speech.substitute(typed)).removeprefix(after))


def tell_room(speaker: Any, line: str, kind: str = "pose") -> None:
    # Evennia runs `$eval()` and `{x}` in the template, but not in what is mapped into it.
    speaker.location.msg_contents(
        ("{line}|n", {"type": kind}), from_obj=speaker, mapping={"line": _as_text(line)}
    )


class Speech(FittedHelp, Command):
    locks = "cmd:all()"
    help_category = "General"
    arg_regex: str | None = None  # The text may follow a symbol at once.
    question = "Pose what?"
    saves_through_evennia = False

    def func(self) -> None:
        if self.caller.location is None:
            self.msg("You are nowhere, and nobody can hear you.")
        elif not speech.substitute(self.args).strip():
            self.msg(self.question)
        else:
            self.speak(self.args.rstrip())

    def speak(self, text: str) -> None:
        raise NotImplementedError


class Say(Speech):
    """
    Speak as your character

    Usage:
      say <text>
      "<text>

    %r is a new line, %t a tab, %b a space and %% a percent sign.

    Example:
      say The tide is turning.
    """

    key = "say"
    aliases = ['"', "'"]
    question = "Say what?"

    def speak(self, text: str) -> None:
        if message := self.caller.at_pre_say(_as_text(speech.unquoted(text), after="says")):
            self.caller.at_say(message, msg_self=True)


class Pose(Speech):
    """
    Show what your character does

    Usage:
      pose <text>
      :<text>

    Your name goes first. %r is a new line, %t a tab, %b a space and %% a
    percent sign. See also ; and @emit.

    Example:
      :draws a sword.%r%tThe gulls go quiet.
    """

    key = "pose"
    aliases = [":", "emote"]

    def speak(self, text: str) -> None:
        tell_room(self.caller, speech.posed(shown_name(self.caller), text))


class Semipose(Speech):
    """
    Pose with no space after your name

    Usage:
      ;<text>

    Example:
      ;'s sword gleams.
    """

    key = ";"

    def speak(self, text: str) -> None:
        tell_room(self.caller, shown_name(self.caller) + text)


class Emit(Speech):
    """
    Show the room some text, without your name

    Usage:
      @emit <text>

    %r is a new line, %t a tab, %b a space and %% a percent sign.

    Example:
      @emit Fog rolls in off the water.
    """

    key = "@emit"
    aliases = ["emit"]
    arg_regex = r"^\s|$"
    question = "Emit what?"

    def speak(self, text: str) -> None:
        tell_room(self.caller, text.strip())


class OutOfCharacter(Speech):
    """
    Talk to the room as yourself

    Usage:
      ooc <text>
      ooc :<pose>

    No scene's log holds it. To leave your character, use unpuppet.

    Example:
      ooc Back in five minutes.
    """

    key = "ooc"
    arg_regex = r"^[\s:;]|$"
    question = "Say what out of character? To leave your character, use unpuppet."

    def speak(self, text: str) -> None:
        line = speech.out_of_character(shown_name(self.caller), text.strip())
        tell_room(self.caller, line, "ooc")


class Whisper(FittedHelp, general.CmdWhisper):
    """
    Speak privately to people in the room

    Usage:
      whisper <who>[, <who>...]=<text>

    Nobody else hears it, and no scene's log holds it.

    Example:
      whisper ben=Now.
    """

    saves_through_evennia = False

    def func(self) -> None:
        if len(self.lhslist) > MOST_ADDRESSED:
            self.msg(f"The limit is {MOST_ADDRESSED} people in a whisper.")
        elif deaf := next(self._unwilling(), None):
            send(self.caller, str(unwilling(shown_name(deaf, self.caller))))
        else:
            super().func()

    def _unwilling(self) -> Iterator[Any]:
        found = (one for name in self.lhslist for one in self.caller.search(name, quiet=True))
        return (one for one in found if not listens_to(one, self.caller))

    def parse(self) -> None:
        super().parse()
        self.rhs: str = _as_text(self.rhs or "", after="whispers")


class Unpuppet(FittedHelp, account.CmdOOC):
    """
    Leave your character

    Usage:
      unpuppet

    ic brings you back.
    """

    key = "unpuppet"
    aliases: list[str] = []


class EmitElsewhere(FittedHelp, admin.CmdEmit):
    """
    Send text to particular people or rooms

    Usage:
      pemit <who>[, <who>...]=<text>
      remit <room>[, <room>...]=<text>
    """

    key = "pemit"
    aliases = ["remit"]
