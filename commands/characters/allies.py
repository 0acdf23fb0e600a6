from itertools import groupby
from string import digits

from scion.commands.base import Outcome, ScionCommand
from scion.commands.characters.sheet import edited
from scion.commands.context import Context
from scion.rules.mechanics.storytelling.saved_npcs import BringIn, DismissAllies, Forget, kept_as
from scion.rules.notation.characters import listed_allies, read_ally
from scion.rules.notation.words import items
from scion.rules.values import Refusal, Text, exactly
from scion.rules.values.names import fold
from scion.world.text.characters.sheets import ally_summary, kept_lines
from scion.world.text.document import Document
from scion.world.text.systems.views import view_of


class Ally(ScionCommand):
    """
    Keep followers and creatures, and bring them into play

    Usage:
      +ally                          yours, and how they are
      +ally/list                     the game's, with their Birthright dots
      +ally/add [<who>/]<name>[ x<count>][=<as for +npc>]
      +ally <name>, ... or all       bring them into your scene or battle
      +ally/sheet [<who>/]<name>
      +ally/dismiss [<name>]         they leave, and keep their wounds
      +ally/remove [<who>/]<name>    part with them for good

    Each is a Birthright. Give one of your own its dots: creature 3. They
    fight on your side, you run them with +as, and they leave when you do.
    Time that you +pass goes by for them too, and the dead do not come back.
    Once your sheet is approved, a new ally waits for staff.

    Examples:
      +ally/add Fang=wolf
      +ally/add spartoi x5=soldier, spear, extra
      +ally spartoi
      +ally/dismiss spartoi
    """

    key = "+ally"
    aliases = ["+allies"]

    def show(self, context: Context) -> Document:
        lines = kept_lines(context.table, context.readable(""), allies=True)
        return lines or [Text("You have no allies. +ally/add keeps one.")]

    def do(self, context: Context, text: str) -> Outcome:
        names = items(text)
        if fold(text) == "all":
            kept = context.table[context.me].kept.values()
            names = [one.name.rstrip(digits) for one in kept if one.ally and not one.health.dead]
        taken = context.names_here
        return [BringIn(context.me, name, True, taken) for name in dict.fromkeys(names or [text])]

    def show_sheet(self, context: Context, text: str) -> Document:
        key, typed = edited(context, text)
        owner, table = context.table[key], context.table
        name = kept_as(owner, typed, allies=True)[0]
        if here := table.kept_here(key).get(name):
            return view_of(table, here).whole_sheet(table, here, context.user)
        table = table.but(characters=table.characters | {name: owner.kept[name].but(keeper=key)})
        return view_of(table, name).whole_sheet(table, name, context.user)

    def do_add(self, context: Context, text: str) -> Outcome:
        key, typed = edited(context, text, npcs=False)
        change = read_ally(key, typed, context.catalog)
        name, count = change.model.name, f" x{change.group}" if change.group else ""
        context.names_taken(name)
        return context.do_or_request(
            change, name, f"Ally {name}{count}: {ally_summary(change.model)}"
        )

    def show_list(self, context: Context) -> Document:
        lines = []
        for (kind, dots), alike in groupby(
            listed_allies(context.game_catalog), lambda a: (a.kind, a.dots)
        ):
            lines.append(f"{kind} {dots}: {', '.join(one.template for one in alike)}.")
        examples = Text("+ally/add Fang=wolf, or +ally/add hoplite x5.")
        return [*lines, Text("Followers cost that for every five. Take them as in {}", examples)]

    def do_dismiss(self, context: Context, text: str) -> Outcome:
        table, me = context.table, context.me
        here = {name: key for name, key in table.kept_here(me).items() if table[key].ally}
        is_own = exactly(text, [*here, *(name.rstrip(digits) for name in here)])
        if "*" in text or (context.is_here(text) and not is_own):
            return DismissAllies(tuple(context.find_controlled(text)))
        names = kept_as(table[me], text, allies=True) if text else here
        if leaving := tuple(key for name, key in here.items() if name in names):
            return DismissAllies(leaving)
        raise Refusal("No such ally is here.")

    def do_remove(self, context: Context, text: str) -> Outcome:
        return Forget(*edited(context, text), allies=True)
