from scion.commands.base import ScionCommand
from scion.commands.characters.sheet import Sheet
from scion.commands.context import Context
from scion.rules.notation.gods import find_god, god_names, gods_by_pantheon
from scion.rules.notation.pantheons import pantheon_names, pantheons
from scion.rules.values import Text, pick
from scion.world.text.characters.creation import god_lines, pantheon_lines
from scion.world.text.document import Document


class Chargen(ScionCommand):
    """
    Make a character, from nothing to approval

    Usage:
      +chargen                  as +sheet/check: where you stand, what is next
      +chargen/gods [<god or pantheon>]

    1. Begin in any of these ways, or click one together on the website:
         +sheet/set Parent: Thor   a god fills in your Virtues and what is cheap
         +sheet/pregen             take a ready-made Scion, and change it
         +sheet/paste <sheet>      bring one from a forum; %r for its breaks
    2. +sheet/check always ends with the next step, and a line that does it.
       Change that line to your taste, type it, and check again.
    3. A Hero has 8, 6 and 4 dots for the groups of Attributes; 30 for
       Abilities; 10 for Epics and Boons, and a Knack for each Epic dot; 5 for
       Birthrights; and 5 for Virtues. More takes bonus points: +xp/prices.
    4. +sheet/submit asks staff for approval. You can play meanwhile.

    Example:
      +sheet/check
    """

    key = "+chargen"

    def show(self, context: Context, text: str) -> Document:
        return Sheet().show_check(context, text)

    def show_gods(self, context: Context, text: str) -> Document:
        catalog, choose = context.catalog, Text("+sheet/set Parent: <god> chooses one.")
        if not text:
            more = Text("+chargen/gods <name> has what a god or a pantheon gives.")
            return [*pantheon_lines(gods_by_pantheon(catalog)), Text.join([more, choose])]
        names = god_names(catalog) | pantheon_names(catalog)
        name = names[pick(text, names, "god or pantheon")]
        gods = gods_by_pantheon(catalog).get(name) or filter(None, [find_god(name, catalog)])
        known = pantheons(catalog)
        return [*(line for god in gods for line in god_lines(god, known[god.pantheon])), choose]
