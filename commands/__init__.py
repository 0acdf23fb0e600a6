"""Evennia commands: parse, check, call, show."""

from scion.commands.cmdset import ScionCmdSet
from scion.commands.mush import MushCmdSet

__all__ = ["MushCmdSet", "ScionCmdSet"]
