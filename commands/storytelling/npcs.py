from string import digits

from scion.commands.base import Outcome, ScionCommand
from scion.commands.context import Context
from scion.commands.rows import forget_row, save_row
from scion.rules import Action, read_character
from scion.rules.mechanics.storytelling.npcs import AddNpcs, Conceal
from scion.rules.mechanics.storytelling.placing import PlaceAt
from scion.rules.mechanics.storytelling.saved_npcs import BringIn, Forget, KeepNpc
from scion.rules.notation.characters import pasted_character, read_group, read_object
from scion.rules.notation.line import read_position, split_place
from scion.rules.notation.sheet_paste.pasted import read_pasted
from scion.rules.notation.words import Words, items
from scion.rules.values import Text, exactly, pick
from scion.rules.values.refusals import Unreadable
from scion.world.text.characters.pastes import paste_report
from scion.world.text.characters.sheets import kept_lines
from scion.world.text.document import Document


class Npc(ScionCommand):
    """
    Bring in NPCs (storytellers)

    Usage:
      +npc <name>[ x<count>][=<template or traits>][, <option>...]
      +npc/paste <name>[ x<count>][, <option>...]=<a stat block>
      +npc/hide <who>, +npc/reveal <who>
      +npc/list [<template>]
      +npc/save <template>=<traits>    your own; staff's serve everyone
      +npc/keep [<who>]                keep them whole; +npc <name> returns
      +npc/forget <template or kept NPC>

    They roll into the battle, a group on one roll. Traits are as for
    +sheet/set, after a template if you like, with gear from +gear/list. Or
    give a stat block's numbers: attack, damage, speed, dodge, parry, soak,
    hardness, join battle, health. Add powers by name, and attacks as
    bite (attack 9, damage 8L). Options: extra (three health levels); hidden
    (until it attacks or you reveal it); place <yards or spot>. /paste reads a
    block as posted, with %r between its lines, and lists what it leaves out.

    Examples:
      +npc thrall x6=thrall, extra
      +npc ogre=attack 9, damage 8L, speed 5, dodge 3, soak 6B 4L, join battle 5
      +npc/paste troll=Strength 6%rClub: Accuracy 8, Damage 9B%rSoak: 2A/5L/8B
    """

    key = "+npc"

    def do(self, context: Context, text: str) -> Outcome:
        text, placing = _with_place(context, text)
        words = Words(items(text))
        hidden = words.flag("hidden")
        if len(words.left) == 1 and _is_kept(context, words.left[0]):
            kept = BringIn(context.user.key, words.left[0], False, context.names_here, hidden)
            return [kept, *placing]
        name, group, stats = read_group(text)
        model = read_character(name, stats, context.catalog)
        return [AddNpcs(model, group, context.names_taken(name)), *placing]

    def do_paste(self, context: Context, text: str) -> Outcome:
        head, equals, block = text.partition("=")
        if not equals or "%r" in head.lower():
            raise Unreadable(Text("Name the NPC first: +npc/paste <name>=<its stat block>"))
        head, placing = _with_place(context, head)
        name, group, flags = read_group(head)
        reading = context.read_sheet(read_pasted, block, npc=True)
        if group:  # Each of them would hold a copy.
            reading = reading.but(sheet=reading.sheet.but(notes={}))
        blank = read_character(name, flags.removeprefix(name), context.catalog)
        context.replies += paste_report(reading, blank, context.table.house)
        return [
            AddNpcs(pasted_character(blank, reading), group, context.names_taken(name)),
            *placing,
        ]

    def do_hide(self, context: Context, text: str) -> Outcome:
        return [Conceal(key, hidden=True) for key in context.find_all(text)]

    def do_reveal(self, context: Context, text: str) -> Outcome:
        return [Conceal(key, hidden=False) for key in context.find_all(text)]

    def show_list(self, context: Context, text: str) -> Document:
        return _listing(context.catalog.npcs, text, "template")

    def do_save(self, context: Context, text: str) -> None:
        save_row(context, "npcs", "template", text)

    def show_keep(self, context: Context) -> Document:
        return kept_lines(context.table, context.user.key, allies=False) or ["You keep no NPCs."]

    def do_keep(self, context: Context, text: str) -> Outcome:
        return [KeepNpc(context.user.key, key) for key in context.find_all(text)]

    def do_forget(self, context: Context, text: str) -> Outcome:
        if _is_kept(context, text):
            return Forget(context.user.key, text, allies=False)
        forget_row(context, "npcs", "template", text)
        return None


class Object(ScionCommand):
    """
    Bring in an object or a vehicle, to be attacked or driven (storytellers)

    Usage:
      +object <name>[ x<count>][=<kind or stats>][, place <yards or spot>]
      +object/list [<kind>]

    Stats are soak and health; a vehicle adds mass, maneuver and cover.
    +attack and +heal work on objects, and +battle/remove takes them away.

    Examples:
      +object door=iron door
      +object van=soak 6B 4L, health 20, mass 4, maneuver -1, cover 90
    """

    key = "+object"

    def do(self, context: Context, text: str) -> Outcome:
        text, placing = _with_place(context, text)
        name, group, stats = read_group(text)
        model = read_object(name, stats, context.catalog)
        return [AddNpcs(model, group, context.names_taken(name)), *placing]

    def show_list(self, context: Context, text: str) -> Document:
        return _listing(context.catalog.objects, text, "kind of object")


def _with_place(context: Context, text: str) -> tuple[str, list[Action]]:
    """Return the text without its `place`, and the action that puts the newcomers there."""
    text, where = split_place(text)
    if where is None:
        return text, []
    return text, [PlaceAt(read_position(where, context.table, context.find))]


def _is_kept(context: Context, typed: str) -> bool:
    """Return whether this names a kept NPC, or a kept group that is not also a template."""
    names = [name for name, one in context.table[context.user.key].kept.items() if not one.ally]
    groups = [] if exactly(typed, context.catalog.npcs) else [name.rstrip(digits) for name in names]
    return "=" not in typed and exactly(typed, [*names, *groups]) is not None


def _listing(rows: dict[str, str], typed: str, what: str) -> Document:
    if not typed:
        return [f"Choose from: {', '.join(rows)}."]
    name = pick(typed, rows, what)
    return [f"{name}: {rows[name]}."]
