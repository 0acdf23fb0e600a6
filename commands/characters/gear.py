from scion.commands.base import Outcome, ScionCommand
from scion.commands.context import Context
from scion.rules.mechanics.characters import equipping
from scion.rules.notation.gear import find_item, read_item
from scion.rules.notation.words import new_name
from scion.rules.values import Text, exactly, fold
from scion.world.text.characters import sheets
from scion.world.text.characters.changes import item_stats
from scion.world.text.document import Document


class Gear(ScionCommand):
    """
    Keep weapons, armor and relics

    Usage:
      +gear [<who>]
      +gear/list [<part of a name>]       the game's list
      +gear/add [<who>/]<name>[=<stats>]  from that list, or your own
      +gear/remove [<who>/]<name>
      +gear/reload [<weapon>]             outside battle

    Weapon stats: melee, brawl, thrown or marksmanship; acc, dmg, def, speed,
    range, clip; gun, autofire, piercing. Armor: soak, mobility, bulletproof.
    Or name an item from the list and add to it. Any may have relic <dots>,
    Purviews, and the clauses of +power/add, and is then a Birthright. On an
    approved sheet, gear of your own waits for staff. A relic that is removed
    is lost, and comes back by its name; removing it again gives it up.

    Examples:
      +gear/add katana
      +gear/add sword=melee, acc 1, dmg 3L, def 1, speed 4
      +gear/add vest=soak 2B 2L, mobility 0, bulletproof
      +gear/add Gungnir=spear, relic 3, War, acc+1, deal piercing
      +gear/add Torc=relic 2, Sky, dice+1 on presence
    """

    key = "+gear"

    def show(self, context: Context, text: str) -> Document:
        key = context.controlled(text)
        nothing = Text("{} carries nothing. +gear/list shows what there is.", context.table[key])
        return sheets.gear(context.table, key, context.user) or [nothing]

    def show_list(self, context: Context, text: str) -> Document:
        rows = context.catalog.gear.items()
        found: Document = [f"{name}: {stats}." for name, stats in rows if fold(text) in fold(name)]
        return found or ["Nothing on the list has such a name."]

    def do_add(self, context: Context, text: str) -> Outcome:
        head, equals, stats = text.partition("=")
        key, name = context.subject_and_rest(head, "/")
        if not equals:
            lost = context.table[key].gear.lost_relics
            regained = exactly(name, lost)
            return equipping.AddGear.of(
                key, lost[regained] if regained else find_item(name, context.catalog)
            )
        item = read_item(new_name(name, "item"), stats, context.catalog)
        change = equipping.AddGear.of(key, item, custom=True)
        return context.do_or_request(change, item.name, f"Gear {item.name}: {item_stats(item)}.")

    def do_remove(self, context: Context, text: str) -> Outcome:
        return equipping.RemoveGear(*context.subject_and_rest(text, "/"))

    def do_reload(self, context: Context, text: str) -> Outcome:
        return equipping.Reload(context.me, text)


class Wield(ScionCommand):
    """
    Take a weapon in hand

    Usage:
      +wield [<who>/]<weapon>

    It is used for your attacks and your Parry DV. "none" puts it away.

    Example:
      +wield none
    """

    key = "+wield"

    def do(self, context: Context, text: str) -> Outcome:
        return equipping.Wield(*context.subject_and_rest(text, "/"))


class Wear(ScionCommand):
    """
    Put armor on

    Usage:
      +wear [<who>/]<armor>

    "none" takes it off.

    Example:
      +wear none
    """

    key = "+wear"

    def do(self, context: Context, text: str) -> Outcome:
        return equipping.Wear(*context.subject_and_rest(text, "/"))
