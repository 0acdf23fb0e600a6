from evennia.commands.cmdset import CmdSet


class MushCmdSet(CmdSet):
    key = "Mush"
