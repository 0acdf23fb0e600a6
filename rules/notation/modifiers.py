"""Modifiers: `Blessing: dv+2, dice-1 on dex, scene, cost 1 legend`, or a condition's name."""

import re

from scion.rules.mechanics.characters.points import Cost
from scion.rules.notation.traits import find_trait
from scion.rules.notation.words import Words, items, label, number
from scion.rules.state import LEGEND, WILLPOWER, Catalog, Harm
from scion.rules.state.modifiers import (
    GRAPPLED,
    PRONE,
    Condition,
    Effect,
    Modifier,
    Stat,
    Tag,
    Until,
)
from scion.rules.values import MAX_DICE, Unreadable, exactly, fold, pick, quoted, unknown

LONGEST = 1_000_000
STATS = {stat.value: stat for stat in Stat} | {
    "die": Stat.DICE,
    "success": Stat.SUCCESSES,
    "s": Stat.SUCCESSES,
    "diff": Stat.DIFFICULTY,
    "dmg": Stat.DAMAGE,
}
DURATIONS = {
    Until.ROLL: ("roll", "next roll", "the next roll"),
    Until.ACTION: ("action", "an action", "next action", "1 action"),
    Until.BATTLE: ("battle",),
    Until.SCENE: ("scene", "the scene"),
    Until.REMOVED: ("until removed", "permanent", "removed"),
}
BUILT_IN = {condition.label: condition for condition in (PRONE, GRAPPLED)}
_SCOPE = r"(?:\s+(?P<scope>on|unless)\s+(?P<tag>.+))?"
_EFFECTS = (
    re.compile(rf"(?P<stat>[a-z]+)\s*(?P<amount>[+-]?\s*\d+){_SCOPE}", re.IGNORECASE),
    re.compile(rf"(?P<amount>[+-]\s*\d+)\s*(?P<stat>[a-z]+){_SCOPE}", re.IGNORECASE),
)
_TICKS = re.compile(r"(\d+)\s*ticks?", re.IGNORECASE)
_POINTS = re.compile(r"([+-]?\d+)?\s*(\D+?)(?:\s+(?:points?|channels?))?\s*(\d+)?", re.IGNORECASE)


def read_modifier(text: str, catalog: Catalog) -> tuple[Modifier, tuple[Cost, ...]]:
    """A modifier, and what it costs."""
    name, colon, rest = text.partition(":")
    words = Words(items(rest if colon else text))
    costs = tuple(read_points(cost, catalog) for cost in words.values("cost"))
    duration = _duration(words)
    modifier = _labelled(name, words, catalog) if colon else _condition(words, catalog)
    return (modifier.but(until=duration[0], ticks=duration[1]) if duration else modifier), costs


def read_points(text: str, catalog: Catalog) -> Cost:
    """`2 legend`, `wp` or `1 courage`."""
    match = _POINTS.fullmatch(text.strip())
    if match is None or (match[1] and match[3]):
        raise Unreadable(f"{quoted(text)} is not points, such as 2 legend or 1 willpower.")
    amount = number(match[1] or match[3] or "1", "The number of points", 1, 144)
    return Cost(amount, find_pool(match[2], catalog))


def find_pool(typed: str, catalog: Catalog) -> str:
    if short := {"l": LEGEND, "lp": LEGEND, "wp": WILLPOWER}.get(fold(typed)):
        return short
    return pick(typed, (LEGEND, WILLPOWER, *catalog.virtues), "kind of points")


def _duration(words: Words) -> tuple[Until, int] | None:
    found = [(until, 0) for until, spellings in DURATIONS.items() if words.flag(*spellings)]
    found += [(Until.TICKS, number(m[1], "Ticks", 1, LONGEST)) for m in words.matching(_TICKS)]
    if len(found) > 1:
        raise Unreadable("A modifier has one duration.")
    return found[0] if found else None


def _labelled(name: str, words: Words, catalog: Catalog) -> Modifier:
    if not fold(name):
        raise Unreadable("Give the modifier a label before the colon: Blessing: dv+2.")
    effects = [_effect(match, catalog) for form in _EFFECTS for match in words.matching(form)]
    words.finish("effect or duration", (f"{stat}+1" for stat in Stat))
    return Modifier(label(name), tuple(effects))


def _condition(words: Words, catalog: Catalog) -> Modifier:
    typed, names = ", ".join(words.left), [*BUILT_IN, *catalog.conditions]
    if not exactly(typed, names) and re.search(r"[+-]\s*\d", typed):
        raise Unreadable(f"Give the modifier a label and a colon, such as Blessing: {typed}")
    name = pick(typed, names, "condition")
    if name in BUILT_IN:
        return BUILT_IN[name]
    row = read_modifier(catalog.conditions[name], catalog.but(conditions={}))[0]
    # A table's row for visibility takes the place of what a look through fog gave, and likewise.
    return row.but(kind=Condition.VISIBILITY) if row.label == Condition.VISIBILITY else row


def _effect(match: re.Match[str], catalog: Catalog) -> Effect:
    stat = STATS.get(match["stat"].lower())
    if stat is None:
        raise unknown(match["stat"], map(str, Stat), "effect")
    effect = Effect(stat, number(match["amount"], stat.capitalize(), -MAX_DICE, MAX_DICE))
    if match["scope"] is None:
        return effect
    tag = exactly(match["tag"], map(str, (*Tag, *Harm))) or find_trait(match["tag"], catalog)
    return effect.but(**{match["scope"].lower(): tag})
