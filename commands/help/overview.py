"""`help scion`: where to start, and every command on one screen."""

from evennia.commands.command import Command as EvenniaCommand

from scion.commands.help.topics import help_markup
from scion.rules.values.text import Command, Text
from scion.world.runtime.clients import HELP, options_for
from scion.world.text.document import Document, Heading, Paragraph, Phrase, Ratings, Role, Tone

# Three columns fit in 78 while no command's words pass 14 characters, or 13 in the middle.
GROUPS = {
    "Dice": {
        "+roll": "roll dice",
        "+reroll": "try again",
        "+why": "explain a roll",
        "+rolls": "recent rolls",
        "+odds": "odds, forecast",
        "+dice": "are they fair?",
    },
    "Your character": {
        "+chargen": "make one",
        "+sheet": "see or edit it",
        "+prove": "show a trait",
        "+xp": "earn and spend",
        "+power": "Knacks, Boons",
        "+gear": "arms, relics",
        "+wield": "take a weapon",
        "+wear": "put on armor",
        "+ally": "your followers",
        "+spend": "pay points",
        "+gain": "regain points",
        "+will": "defy a Virtue",
        "+fate": "Fatebonds",
    },
    "Battle": {
        "+joinbattle": "enter a fight",
        "+battle": "see who is up",
        "+attack": "strike a foe",
        "+act": "guard, aim...",
        "+defend": "resist a hit",
        "+take": "accept a hit",
    },
    "Wounds and hazards": {
        "+health": "see wounds",
        "+hurt": "deal damage",
        "+heal": "mend damage",
        "+expose": "poison, fire",
        "+hazards": "what ails you",
        "+treat": "give medicine",
    },
    "Rolling together": {
        "+contest": "oppose others",
        "+team": "pool efforts",
        "+call": "ask for rolls",
        "+answer": "roll yours",
        "+extended": "tasks, chases",
    },
    "Story and settings": {
        "+scene": "join, run, log",
        "+feat": "jump or climb",
        "+fall": "take a fall",
        "+mod": "add a modifier",
        "+pass": "let time pass",
        "+story": "start afresh",
        "+display": "rich or plain",
        "+system": "other dice",
        "+adps": "the d6 game",
        "+rule": "house rules",
        "+request": "ask staff",
        "+staff": "who they are",
    },
    "Storytellers": {
        "+npc": "bring in NPCs",
        "+object": "doors, cars",
        "+as": "act for an NPC",
        "+stunt": "award a stunt",
        "+reward": "Nature, Virtue",
        "+fix": "amend a result",
        "+undo": "take one back",
    },
}
SOCIAL = "say pose @emit ooc whisper page @mail +block who +where +finger @desc"

FIRST_STEPS = Text(
    "Try {}, +sheet/pregen or {}, and then +joinbattle.",
    Command("+roll 7"),
    Command("help chargen"),
)
NEW_HERE = Phrase("New here?", Tone.STRONG)
EXPLAINS = Text("{} explains each one", Command("help <command>"))


class Overview(EvenniaCommand):
    """
    See where to start, and all of Scion's commands by task

    Usage:
      help scion
    """

    # The longest key wins, so this answers before the game's own `help`, and leaves that alone.
    key = "help scion"
    locks = "cmd:all()"
    arg_regex = r"$"
    auto_help = False
    saves_through_evennia = False

    def func(self) -> None:
        text = help_markup(overview(self.cmdset), self.caller) + "|n"
        self.msg((text, dict(HELP)), options=options_for(self.caller.sessions.all()))


def overview(available: list[EvenniaCommand]) -> Document:
    ours = {one.key for one in available if type(one).__module__.startswith("scion.")}
    social = Text.join(Command(key) for key in SOCIAL.split() if key in ours)
    groups = [
        (title, [(Text(key), words) for key, words in commands.items()])
        for title, commands in GROUPS.items()
    ]
    return [
        Heading("Scion", EXPLAINS),
        Paragraph(Text.join([NEW_HERE, FIRST_STEPS]), Role.PROSE),
        Ratings("", groups),
        *([Text("{} {}.", Phrase("Social:", Tone.STRONG), social)] if social else []),
    ]
