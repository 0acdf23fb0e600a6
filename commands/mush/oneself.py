"""Commands that Evennia reserves for builders, but that MUSH players may use on themselves."""

from typing import Any

from evennia.commands.default import building, general
from evennia.utils.ansi import raw

from scion.commands.help.topics import FittedHelp
from scion.world.text.margin import off_the_margin
from scion.world.text.storytelling.speech import substitute


class Describe(FittedHelp, building.CmdDesc):
    """
    Say what others see when they look at you

    Usage:
      @desc me=<text>

    %r is a new line and %t a tab. With no text, it clears the description.

    Builders also have these, in which colour codes work:
      @desc [<object>=]<text>    by default, the room
      @desc/edit [<object>]

    Example:
      @desc me=Tall, in a wet coat.%rShe looks tired.
    """

    key = "@desc"
    aliases = ["@describe"]
    locks = "cmd:all()"
    help_category = "General"
    args: str
    rhs: str | None

    def func(self) -> None:
        caller = self.caller
        oneself = self.lhs.lower() in ("me", "self", caller.key.lower())
        if oneself and self.rhs is not None and not self.switches:
            _describe(caller, self.rhs)
        elif caller.locks.check_lockstring(caller, building.CmdDesc.locks):
            self.args, self.rhs = _laid_out(self.args), _laid_out(self.rhs or "")
            super().func()
        else:
            self.msg("You can describe only yourself: @desc me=<text>")


class SetDescription(FittedHelp, general.CmdSetDesc):
    """
    The same as @desc me=<text>

    Usage:
      setdesc <text>

    Example:
      setdesc Tall, in a wet coat.
    """

    def func(self) -> None:
        if self.args:
            _describe(self.caller, self.args)
        else:
            super().func()


class Home(FittedHelp, general.CmdHome):
    """
    Go back to your home room

    Usage:
      home

    As by any other way out, you leave the room's battle, and keep your place
    in its scene.

    Example:
      home
    """

    locks = "cmd:all()"


def as_description(plain: str) -> str:
    """Escape a player's text so that `look` shows it as it was written."""
    text = _kept_apart(raw(off_the_margin(plain)))
    return text + "|n" if text.endswith("|") else text  # Evennia mangles a final bar.


def _describe(character: Any, typed: str) -> None:
    character.db.desc = as_description(substitute(typed))
    character.msg(f"You {'set' if typed else 'cleared'} your description.")


def _laid_out(marked_up: str) -> str:
    return _kept_apart(substitute(marked_up))


def _kept_apart(text: str) -> str:
    """Turn line breaks into Evennia's markup, since `look` would remove plain blank lines."""
    return text.replace("\n", "|/")
