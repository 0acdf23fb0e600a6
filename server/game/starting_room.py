"""The room where everyone begins. It is written once; builders may change it afterwards."""

NAME = "The Crossroads"

DESCRIPTION = """\
Four roads meet here, and every one of them leads to trouble.

  |w+roll 7|n        Roll seven dice.
  |w+sheet/pregen|n  Take a ready-made character.
  |w+joinbattle|n    Start a fight, or join one.
  |whelp scion|n     Learn the rest."""
