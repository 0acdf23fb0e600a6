"""The room where everyone begins. It is written once; builders may change it afterwards."""

from typing import Any

NAME = "The Crossroads"

DESCRIPTION = """\
Four roads meet here, and every one of them leads to trouble.
  |024+roll 7|n rolls seven dice.
  |024+sheet/pregen|n gives you a ready-made character.
  |024+joinbattle|n starts a fight, or joins one.
  |024help chargen|n shows how to make your own.
  |024help scion|n tells the rest."""


def keep_out_until_connected(sender: Any, **_: Any) -> None:
    """Evennia stands a new account's character in the room, with nobody behind it."""
    for character in sender.characters if sender else ():
        keep_out(character)


def keep_out(character: Any) -> None:
    character.db.prelogout_location, character.location = character.location, None
