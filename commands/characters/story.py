from scion.commands.base import Outcome, ScionCommand
from scion.commands.context import Context
from scion.commands.subjects import subjects_or_scene
from scion.rules.mechanics.characters import story, virtues
from scion.rules.mechanics.characters.modifying import RemoveModifier
from scion.rules.notation.traits import find_virtue
from scion.rules.notation.virtues import extremity_of
from scion.rules.notation.words import AND, Words, items
from scion.rules.values import Refusal, exactly
from scion.world.text.characters import sheets
from scion.world.text.characters.virtues import compulsion_lines
from scion.world.text.document import Document


class Story(ScionCommand):
    """
    Begin a new story, which renews legendary deeds and Virtue channels

    Usage:
      +story                          what you have left in this one
      +story/new [<who>[,<who>...]][, refill]

    Naming nobody means yourself or, for a storyteller, everyone in the scene.
    With refill, Legend and Willpower points come back too.

    Example:
      +story/new
    """

    key = "+story"

    def show(self, context: Context, text: str) -> Document:
        key = context.controlled(text)
        table, user = context.table, context.user
        sections = (sheets.points, sheets.channels, compulsion_lines)
        return [block for section in sections for block in section(table, key, user)]

    def do_new(self, context: Context, text: str) -> Outcome:
        words = Words(items(text.replace("=", ",")))
        refill = words.flag("refill")
        keys = subjects_or_scene(context, ", ".join(words.left))
        return [story.NewStory(key, refill) for key in keys]


class Will(ScionCommand):
    """
    Go against a Virtue, or shut out a mind power

    Usage:
      +will/test [<who>=]<virtue>   roll its dots; a storyteller may call for it
      +will/against <virtue>        pay 1 Willpower instead, or after the roll
      +will/end <who>               the storyteller ends an Extremity
      +will/resist [<power>]        pay 1 to end a power that allows it

    With no successes you may act. With any you must follow the Virtue, or
    pay. More than your Willpower points bring on its Extremity. With no
    points left you are under compulsion: you must follow every Virtue of 3
    or more until you regain one.

    Examples:
      +will/against duty
      +will/resist
      +will/test valor
    """

    key = "+will"

    def do_test(self, context: Context, text: str) -> Outcome:
        key, typed = context.subject_and_rest(text, "=")
        virtue = find_virtue(typed, context.catalog)
        return virtues.RollVirtue(key, virtue, extremity_of(virtue, context.catalog))

    def do_against(self, context: Context, text: str) -> Outcome:
        return virtues.DefyVirtue(context.me, find_virtue(text, context.catalog))

    def do_end(self, context: Context, text: str) -> Outcome:
        key = context.controlled(text)
        if held := virtues.extremities(context.table[key]):
            return [RemoveModifier(key, one.label) for one in held]
        raise Refusal("{} is in no Extremity.", context.table[key])

    def do_resist(self, context: Context, text: str) -> Outcome:
        return story.ResistMindPower(context.me, text)


class Reward(ScionCommand):
    """
    Reward being true to a Nature or a Virtue (storytellers)

    Usage:
      +reward <who>, ...=<nature or a Virtue>, ...

    Acting on one's Nature brings back 1 Willpower, and setting an example
    of a Virtue 1 Legend point.

    Example:
      +reward ana=nature
    """

    key = "+reward"

    def do(self, context: Context, text: str) -> Outcome:
        who, _, reasons = text.partition("=")
        if not (words := [one for item in items(reasons) for one in AND.split(item)]):
            raise self.usage()
        key, catalog = context.find_each(who), context.catalog
        natures = ("nature", context.table[key].sheet.nature)
        named = ("" if exactly(one, natures) else find_virtue(one, catalog) for one in words)
        return [virtues.Reward(key, virtue) for virtue in dict.fromkeys(named)]
