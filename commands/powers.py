import re
from contextlib import suppress

from scion.commands.base import Outcome, ScionCommand
from scion.commands.characters.sheet import power_owner
from scion.commands.context import Context
from scion.rules.chargen.power_search import PowerTable, read_search
from scion.rules.engine.actions import Action
from scion.rules.mechanics.characters.editing import SetTraits
from scion.rules.mechanics.powers.using import RemovePower, UsePower
from scion.rules.notation.powers import read_row, read_typed_power
from scion.rules.notation.traits import find_trait
from scion.rules.notation.words import Words, items
from scion.rules.state import Sheet
from scion.rules.state.powers import Verb
from scion.rules.values import (
    MAX_KEPT,
    Text,
    UnknownName,
    check_limit,
    exactly,
    fold,
    pick,
    unknown,
)
from scion.world.text.characters import sheets
from scion.world.text.document import Document
from scion.world.text.powers.table import listing
from scion.world.text.powers.uses import power_line, power_sentences


class Power(ScionCommand):
    """
    Use Knacks and Boons, and keep them on your sheet

    Usage:
      +power <name>[, <use>][, x <n>][, <dice option>...][=<who>, ...]
      +power/list [available] [<Epic, or Purview and level>] [<word>]
      +power/show <name>; /remove [<who>/]<name>; +power/list <who>
      +power/add [<who>/]<name>, ...        from the game's table
      +power/add <name> (<Epic, or Purview and level>)=<clauses>
      +power/add <name> (name only)         one with no effect

    "available" lists what you could take. Some clauses, for your own:
      cost 1 legend and 1 wp; misc; reflexive; self; once per scene
      roll cha+presence against resist; roll per+thrown against dv
      dice+2 on melee; dodge+epic dex bonus; ignore knockdown; state afraid
      heal 1 lethal; hurt 3 lethal dice; take nothing; greater legend immune
      scene; roll; always; next hit; 2 actions; note <the rest of the line>
    The manual's page on powers has them all.

    Examples:
      +power/list sky 3
      +power/add Self-Healing
      +power/add Iron Skin (Epic Stamina)=soak+legend, scene, cost 1 legend
      +power/show Iron Skin
      +power Iron Skin
    """

    key = "+power"
    aliases = ["+powers"]

    def do(self, context: Context, text: str) -> Outcome:
        head, _, who = text.partition("=")
        typed, *options = items(head, [r"x\s*\d+"]) or [""]
        powers = context.table[context.me].powers
        if not exactly(typed, powers):  # A refusal would list them.
            context.readable("me")
        name, words = pick(typed, powers, "Knack or Boon on your sheet"), Words(options)
        use = UsePower(context.me, name, tuple(context.find_all(who) if who.strip() else ()))
        use = use.but(x=words.number("x", low=1) or 0, options=context.pools().options(words))
        uses = powers[name].uses
        for word in list(words.left):
            if not use.use and any(fold(one).startswith(fold(word)) for one in uses):
                use = use.but(use=pick(word, uses, f"use of {name}"))
            elif not use.chosen and any(one.needs_a_choice for one in uses.values()):
                use = use.but(
                    chosen=find_trait(word, context.catalog, context.table[context.me].sheet)
                )
            else:
                continue
            words.left.remove(word)
        words.finish("use or option", filter(None, uses))
        joins = any(one.verb is Verb.JOIN_FIRST for each in uses.values() for one in each.instants)
        return context.joining(use) if joins else use

    def show(self, context: Context, text: str) -> Document:
        key = context.readable(text)
        none = Text("{} has no Knacks or Boons. +power/list shows the game's.", context.table[key])
        return sheets.powers(context.table, key, context.user) or [none]

    def show_list(self, context: Context, text: str) -> Document:
        if context.is_here(text):
            return self.show(context, text)
        table = PowerTable(context.catalog, context.table[context.readable("")])
        search = read_search(text, context.catalog)
        found = table.find(search)
        if search.word and not (found or search.available):
            with suppress(UnknownName):
                return self.show(context, text)
            if search.word == text:
                raise unknown(text, [*table.sources, *table.entries], "power in the table")
        return listing(table, search, found, staff=context.user.staff)

    def show_show(self, context: Context, text: str) -> Document:
        key, typed = power_owner(context, text)
        own, catalog = context.table[key].powers, context.catalog
        begun = any(fold(name).startswith(fold(typed)) for name in own)
        if exactly(typed, own) or (begun and not exactly(typed, catalog.powers)):
            name = pick(typed, own, "power")
            return power_sentences(name, own[name], staff=context.user.staff)
        name = pick(typed, catalog.powers, "power")
        power = read_row(name, catalog.powers[name], catalog)
        return power_sentences(name, power, staff=context.user.staff)

    def do_add(self, context: Context, text: str) -> Outcome:
        key, typed = power_owner(context, text)
        names, *clauses = re.split(r"(?=[=:])", typed, maxsplit=1)
        *others, last = items(names) or [""]
        check_limit(len(others) + 1, MAX_KEPT, "Knacks and Boons")
        return [_adding(context, key, one) for one in (*others, "".join([last, *clauses]))]

    def do_remove(self, context: Context, text: str) -> Outcome:
        return RemovePower(*power_owner(context, text))


def _adding(context: Context, key: str, typed: str) -> Action:
    catalog, sheet = context.catalog, context.table[key].sheet
    word = fold(typed)
    begun = [name for name in catalog.powers if fold(name).startswith(word)]
    if len(begun) == 1 and len(word) > 3 and not exactly(typed, sheet.powers):
        typed = begun[0]
    name, power = read_typed_power(typed, catalog, sheet)
    change = SetTraits(key, Sheet(powers={name: power}))
    return context.do_or_request(change, name, str(power_line(name, power, kind=True)))
