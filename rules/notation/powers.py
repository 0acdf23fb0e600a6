"""Knacks and Boons: `Storm Step (Sky 2)=dv+1, scene, cost 1 legend`."""

import re

from scion.rules.notation.modifiers import DURATIONS, read_modifier
from scion.rules.notation.traits import purview_names
from scion.rules.notation.words import Words, items, new_name, number
from scion.rules.state import Catalog, Effect, Sheet, Until
from scion.rules.state.sheet import EPICS, Power
from scion.rules.values import Unreadable, exactly, fold, pick, quoted

HIGHEST_LEVEL = 11
TAKES_ACTION = "misc"
_BRACKETED = re.compile(r"(?P<name>.*)\((?P<rank>[^()]*)\)")
_LEVEL = re.compile(r"(?P<name>\D*?)[\s:]*(?P<level>\d+)")
_LEVEL_FIRST = re.compile(r"(?P<rank>[^\d:]+\d+)\s*[:\u2013\u2014-]\s*(?P<name>\D.*)")


def read_power(
    title: str, use: str, catalog: Catalog, sheet: Sheet = Sheet(), *, boon: bool = False
) -> tuple[str, Power]:
    """A power and its name. Of one that the `sheet` has, whatever is not given is kept."""
    words = Words(items(use))
    name, source, level = _title(title.strip(), words, catalog)
    name = exactly(name, sheet.powers) or new_name(name, "Knack or Boon")
    power = sheet.powers.get(name, Power())
    power = power.but(source=source or power.source, level=level or power.level)
    words.flag("knack")
    boon = words.flag("boon") or boon or power.source in purview_names(catalog)
    if power.level and power.source in EPICS:
        raise Unreadable(f"{name} is a Knack of {power.source}, and Knacks have no level.")
    if boon and not power.level:
        raise Unreadable(f"Give the Boon its Purview and level, such as: {name} (Sky 2).")
    return name, _with_use(name, power, words, catalog) if words.left else power


def read_typed_power(text: str, catalog: Catalog, sheet: Sheet) -> tuple[str, Power]:
    """The use follows an equals sign, as for gear, or a colon, as for a modifier."""
    title, _, use = text.partition("=" if "=" in text else ":")
    return read_power(title, use, catalog, sheet)


def power_title(name: str, power: Power) -> str:
    if power.level and name.partition(" (")[0] == power.source:
        return f"{name} {power.level}"
    rank = f"{power.source or 'level'} {power.level}" if power.level else power.source
    return f"{name} ({rank})" if rank else name


def power_use(power: Power) -> str:
    """What it does and costs, as it would be typed."""
    words: list[str] = []
    if modifier := power.modifier:
        timed = modifier.until is Until.TICKS
        words += map(_effect, modifier.effects)
        words.append(f"{modifier.ticks} ticks" if timed else DURATIONS[modifier.until][0])
    words += [f"cost {amount} {pool}" for pool, amount in power.costs.items()]
    return ", ".join(words + [TAKES_ACTION] * power.takes_action)


def _effect(effect: Effect) -> str:
    scopes = [f"{word} {tag}" for word in ("on", "unless") if (tag := getattr(effect, word))]
    return " ".join([f"{effect.stat}{effect.amount:+}", *scopes])


def _title(title: str, words: Words, catalog: Catalog) -> tuple[str, str, int]:
    """The name, source and level, of which the last two may stand among the options."""
    for word in words.left:
        if rank := _rank(word, catalog):
            words.left.remove(word)
            return title, *rank
    for form in (_BRACKETED, _LEVEL_FIRST):
        if (match := form.fullmatch(title)) and (rank := _rank(match["rank"], catalog)):
            return match["name"], *rank
    name, _, level = title.rpartition(" ")
    if level.isdecimal():
        # A Boon that goes by its Purview's name: Mystery 2, or Arete (Melee) 2.
        purview = exactly(name.partition("(")[0], purview_names(catalog))
        return name.rstrip(" :"), purview or "", _level(level)
    if (match := _BRACKETED.fullmatch(title)) and (rated := _LEVEL.fullmatch(match["rank"])):
        pick(rated["name"], purview_names(catalog), "Purview")
        raise Unreadable(f"Spell out the Purview in {quoted(title)}.")
    return title, "", 0


def _rank(text: str, catalog: Catalog) -> tuple[str, int] | None:
    """`Epic Dex`, `Sky 2` or `level 2`."""
    rated = _LEVEL.fullmatch(text.strip())
    name = fold(rated["name"] if rated else text).removeprefix("knack").removeprefix("boon")
    attribute = name.removeprefix("epic")
    epics = [epic for epic in EPICS if attribute in (fold(epic)[4:], fold(epic)[4:7])]
    source = next(iter(epics), None) or exactly(name, purview_names(catalog))
    if source or (rated and name in ("", "level")):
        return source or "", _level(rated["level"]) if rated else 0
    return None


def _level(text: str) -> int:
    return number(text, "A Boon's level", 1, HIGHEST_LEVEL)


def _with_use(name: str, power: Power, words: Words, catalog: Catalog) -> Power:
    takes_action = words.flag(TAKES_ACTION, "miscellaneous")
    prices = words.values("cost")
    priced = [*words.left, *(f"cost {price}" for price in prices)]
    modifier, costs = read_modifier(f"{name}: {', '.join(priced)}", catalog)
    return power.but(
        costs={cost.pool: sum(c.amount for c in costs if c.pool == cost.pool) for cost in costs},
        modifier=modifier if words.left else None,
        takes_action=takes_action,
    )
