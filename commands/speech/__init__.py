"""say, pose, @emit and ooc as MUSH players know them."""

from evennia.commands.cmdset import CmdSet

from scion.commands.speech import talking


class MushCmdSet(CmdSet):
    """Replaces Evennia's commands of the same names."""

    key = "Mush"

    def at_cmdset_creation(self) -> None:
        self.add([talking.Say, talking.Pose, talking.Semipose, talking.Whisper])
        # Evennia's `emit` and `ooc` take their aliases with them, so these come back as commands.
        self.add([talking.Emit, talking.EmitElsewhere, talking.OutOfCharacter, talking.Unpuppet])
