"""Hazards, `poison, 2L/day, toxicity 3`, and lengths of game time, `1 day 6 hours`."""

import re
from collections.abc import Callable
from fractions import Fraction

from scion.rules.notation.traits import find_trait
from scion.rules.notation.words import Words, damages, items, number, squeezed
from scion.rules.state import Catalog, Damage
from scion.rules.state.hazards import (
    Breaking,
    Disease,
    Environment,
    Hardship,
    Hazard,
    Poison,
    Rate,
    Visibility,
)
from scion.rules.state.line import FEET_A_YARD
from scion.rules.values import OverLimit, Unreadable, exactly, fold, listed, pick, quoted
from scion.rules.values.durations import DAY, EACH_ACTION, MOST_YEARS, UNITS, YEAR
from scion.rules.values.limits import MAX_LABEL, check_limit

MOST = 100
"""The limit on any number in a row that is not a time or a distance."""
FARTHEST = 100_000
SHORT_UNITS = {"m": "minute", "hr": "hour", "wk": "week", "yr": "year", "tick": "second"}
_SPAN = re.compile(r"(\d{1,9}(?:\.\d{1,3})?|an?\b)?\s*([a-z]+)\s*(?:and\b\s*)?", re.IGNORECASE)
_RATE = re.compile(r"(?:damage\s*)?-?(\d+\s*[a-z]*)\s*/(.*)", re.IGNORECASE)
_YARDS = re.compile(r"(?:at\s*)?(\d+)\s*(?:y|yds?|yards?|(ft|foot|feet))?", re.IGNORECASE)
_BONUS = re.compile(r"[+-]\s*\d+")


def read_duration(text: str) -> int:
    """`3 days`, `an hour`, `1.5h` or `1 week and 2 days`, in ticks."""
    text = squeezed(text)
    check_limit(len(text), MAX_LABEL, "characters in a length of time")
    spans = _SPAN.findall(text)
    if not spans or _SPAN.sub("", text).strip():
        raise Unreadable(
            f"Give a length of time, such as 3 days or 1 hour 30 minutes, not {quoted(text)}."
        )
    ticks = int(sum(Fraction(n if n[:1].isdigit() else 1) * _unit(unit) for n, unit in spans))
    if not 0 < ticks <= MOST_YEARS * YEAR:
        raise OverLimit(f"A length of time must be from 1 second to {MOST_YEARS} years.")
    return ticks


def read_yards(words: Words) -> int | None:
    found = [
        number(match[1], "The distance", 0, FARTHEST) // (FEET_A_YARD if match[2] else 1)
        for match in words.matching(_YARDS)
    ]
    if len(found) > 1:
        raise Unreadable("Give one distance, in yards.")
    return found[0] if found else None


def read_bonus(words: Words) -> int:
    """The sum of the options like `+2` and `-1`."""
    return sum(number(match[0], "A bonus", -MOST, MOST) for match in words.matching(_BONUS))


def read_hazard(name: str, row: str, catalog: Catalog) -> Hazard | Visibility:
    words = Words(items(row))
    hazard = _read(name, words, catalog)
    words.finish(f"quality of {name}")
    return hazard


def find_hazard(text: str, catalog: Catalog) -> tuple[Hazard | Visibility, Words]:
    """A row by its name, with the typed qualities in the place of its own; and what is left."""
    typed, *changes = items(text, [r"(?:x|doses?)\s*\d+"]) or [""]
    name = pick(typed, catalog.hazards, "hazard")
    changed = set(map(_quality, changes))
    words = Words(
        [*changes, *(q for q in items(catalog.hazards[name]) if _quality(q) not in changed)]
    )
    return _read(name, words, catalog), words


def _quality(item: str) -> str:
    return "damage" if _RATE.fullmatch(item) else re.split(r"[^a-z]", item.lower())[0]


def _unit(typed: str) -> int:
    word = typed.lower().removesuffix("s") or "s"
    return UNITS[SHORT_UNITS.get(word) or pick(word, UNITS, "unit of time")]


def _read(name: str, words: Words, catalog: Catalog) -> Hazard | Visibility:
    kinds = [kind for kind in KINDS if exactly(kind, words.left)]
    if len(kinds) != 1:
        raise Unreadable(f"Say which one kind of hazard it is: {listed(KINDS, 'or')}.")
    words.flag(kinds[0])
    return KINDS[kinds[0]](name, words, catalog)


def _required(words: Words, quality: str, example: str) -> str:
    value = words.value(quality)
    if not value:
        raise Unreadable(f"Give its {quality}, such as: {quality} {example}")
    return value


def _rating(words: Words, quality: str) -> int:
    return number(_required(words, quality, "3"), quality.capitalize(), 1, MOST)


def _time(words: Words, quality: str) -> int | None:
    text = words.value(quality)
    return None if text is None else read_duration(text)


def _rate(words: Words, example: str) -> tuple[str, str]:
    found = words.matching(_RATE)
    if len(found) != 1:
        raise Unreadable(f"Say once what it does and how often, such as: {example}")
    return found[0][1], found[0][2]


def _damage(words: Words) -> tuple[Damage, int]:
    amount, interval = _rate(words, "2L/hour or 4L/action")
    (damage,) = damages(amount)
    number(str(damage.levels), "Damage", 1, MOST)
    return damage, EACH_ACTION if fold(interval) == "action" else read_duration(interval)


def _strength(words: Words, quality: str) -> tuple[int, bool]:
    """A Toxicity or Trauma, and whether it has the L that makes its damage levels."""
    text = _required(words, quality, "3").upper()
    return number(text.removesuffix("L"), quality.capitalize(), 1, MOST), text.endswith("L")


def _poison(name: str, words: Words, catalog: Catalog) -> Poison:
    damage, interval = _damage(words)
    toxicity, automatic = _strength(words, "toxicity")
    tolerance = (words.value("tolerance") or "").strip("()-")
    return Poison(
        name=name,
        interval=interval,
        damage=damage,
        toxicity=toxicity,
        automatic=automatic,
        impairment=abs(words.number("penalty", "impairment", low=-MOST, high=MOST) or 0),
        tolerance=tuple(find_trait(t.strip(), catalog) for t in tolerance.split("+") if t),
        rarity=words.number("rarity", low=1, high=MOST) or 1,
        incurable=words.flag("incurable"),
        injected=words.flag("injected", "inhaled"),
        left=damage.levels * (words.number("doses", "dose", "x", low=1, high=MOST) or 1),
    )


def _environment(name: str, words: Words, _: Catalog) -> Environment:
    damage, interval = _damage(words)
    trauma, levels = _strength(words, "trauma")
    return Environment(
        name=name,
        interval=interval,
        damage=damage,
        trauma=trauma,
        automatic=levels,
        fiery=words.flag("fire"),
        cold=words.flag("cold"),
    )


def _disease(name: str, words: Words, _: Catalog) -> Disease:
    return Disease(
        name=name,
        interval=DAY,
        virulence=_rating(words, "virulence"),
        incubation=read_duration(_required(words, "incubation", "2 days")),
        untreated=_rating(words, "untreated"),
        treated=_rating(words, "treated"),
        treatment=_rating(words, "treatment"),
        in_wound=words.flag("wound"),
        rarity=words.number("rarity", low=1, high=MOST) or 1,
        incurable=words.flag("incurable"),
        injected=words.flag("injected", "inhaled"),
    )


def _hardship(name: str, words: Words, _: Catalog) -> Hardship:
    amount, interval = _rate(words, "-1/day or 1B/minute")
    grace, per, dots = (words.value("grace") or "").lower().partition(" per ")
    dots = dots.strip().removesuffix("s").removesuffix("dot") or "1"
    recovery = words.value("recover")
    return Hardship(
        name=name,
        interval=read_duration(interval),
        step=number(amount.upper().removesuffix("B"), "A hardship's step", 1, MOST),
        bruising=amount.upper().endswith("B"),
        grace=read_duration(grace) if grace else 0,
        grace_dots=number(dots, "The number of dots", 1, MOST) if per else 0,
        most=words.number("most", low=1, high=MOST),
        term=_time(words, "term"),
        breaking=next((breaking for breaking in Breaking if words.flag(breaking)), None),
        recovery=None if recovery is None else _recovery(recovery),
        reset=_time(words, "reset") or 0,
        physical=words.flag("physical"),
        drowsy=words.flag("drowsy"),
        bonus=read_bonus(words),
    )


def _recovery(text: str) -> Rate:
    amount, interval = _rate(Words([text]), "recover 1/day")
    return Rate(number(amount, "Recovery", 1, MOST), read_duration(interval))


def _visibility(name: str, words: Words, _: Catalog) -> Visibility:
    clear = number(_required(words, "clear", "10"), "Clear", 0, FARTHEST)
    murky = number(_required(words, "murky", "30"), "Murky", clear, FARTHEST)
    return Visibility(name, clear, murky, words.flag("dark"))


KINDS: dict[str, Callable[[str, Words, Catalog], Hazard | Visibility]] = {
    "poison": _poison,
    "environment": _environment,
    "disease": _disease,
    "hardship": _hardship,
    "visibility": _visibility,
}
