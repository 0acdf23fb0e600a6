"""The standard MUSH commands, such as page, mail, who and say."""

from evennia.commands.cmdset import CmdSet

from scion.commands.mush import blocking, mail, oneself, paging, speech, whereabouts

BETWEEN_PLAYERS = [paging.Page, mail.Mail, blocking.Blocking, whereabouts.Who, whereabouts.Finger]
"""The commands that work without a character."""


class MushCmdSet(CmdSet):
    """Replaces Evennia's commands of the same names."""

    key = "Mush"

    def at_cmdset_creation(self) -> None:
        self.add([speech.Say, speech.Pose, speech.Semipose, speech.Whisper])
        # Evennia's `emit` and `ooc` take their aliases with them, so these come back as commands.
        self.add([speech.Emit, speech.EmitElsewhere, speech.OutOfCharacter, speech.Unpuppet])
        self.add([oneself.Describe, oneself.SetDescription, oneself.Home, whereabouts.Where])
        self.add(BETWEEN_PLAYERS)
