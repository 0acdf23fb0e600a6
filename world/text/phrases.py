"""The small phrases that every builder shares. Players' client triggers depend on them."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from scion.rules.state.who import Who
from scion.rules.values import Source, Tally, listed
from scion.rules.values.dice import LOWEST_SUCCESS
from scion.rules.values.durations import MONTH, UNITS, WEEK, YEAR
from scion.rules.values.names import as_ranges, counted
from scion.rules.values.text import Name, Text, UnmarkedText
from scion.world.text.document import Document, Faces, Line, Phrase, Taken, Tone, detail

Reason = str | Text | tuple[Line, Line]
"""A row of `+why`: a number beside what it is made of, or a sentence."""

BOTCH, WARNING = Phrase("BOTCH", Tone.BAD), Phrase("Warning:", Tone.WARNING)
SUCCESS, FAILURE = Phrase("success", Tone.GOOD), Phrase("failure", Tone.WARNING)


def dice(count: int) -> Phrase:
    return Phrase(counted(count, "die", "dice"))


def successes(count: int) -> Phrase:
    return Phrase(counted(count, "success", "successes"), Tone.STRONG)


def figure(name: str, number: object) -> Phrase:
    return Phrase(f"{name} {number}")


def quote(words: str, before: str = "") -> Text:
    """Return the words in quotation marks after `before`, or an empty text if there are none."""
    return Text("{}{}", before, Phrase(f'"{words}"')) if words else Text()


def taken(levels: int, harm: str) -> Taken:
    return Taken(f"takes {levels} {harm}", Tone.BAD) if levels else Taken("takes no damage")


def taken_in_all(blows: Iterable[tuple[int, str]]) -> Taken:
    """Describe the total damage, as in `takes 3 lethal and 1 bashing`."""
    levels: Counter[str] = Counter()
    for count, harm in blows:
        levels[harm] += count
    kinds = listed(f"{count} {harm}" for harm, count in levels.items() if count)
    return Taken(f"takes {kinds}", Tone.BAD) if kinds else taken(0, "")


def names(everyone: Iterable[Who]) -> list[Name]:
    """Return the distinct names, with numbered NPCs in ranges: `Ana`, `thrall1 to thrall8`."""
    found = []
    for npc, run in groupby(dict.fromkeys(who.as_name for who in everyone), lambda one: one.npc):
        texts = [one.text for one in run]
        found += [Name(text, npc) for text in (as_ranges(texts) if npc else texts)]
    return found


def people(everyone: Iterable[Who]) -> Text:
    return Text.listed(names(everyone))


def sentence(title: str, parts: Iterable[str | Text]) -> Document:
    """Return the line `Title: part, part.`, or no line if there are no parts."""
    text = Text.join(parts, ", ")
    return [Text("{}: {}.", title, text)] if text else []


def faces(rolled: Iterable[int]) -> str:
    return " ".join(map(str, sorted(rolled, reverse=True)))


def faces_aside(
    rolled: tuple[int, ...],
    lowest: int = LOWEST_SUCCESS,
    more: Iterable[str] = (),
    spoken: str = "",
) -> Faces | str:
    """Return the bracketed faces that end a roll. A screen reader gets them only from `+why`."""
    shown = "; ".join(filter(None, [faces(rolled), *more]))
    lit = len(faces(face for face in rolled if face >= lowest))
    return Faces(f" ({shown})", spoken=spoken, lit=lit) if shown else ""


def breakdown(name: str | Text, tally: Tally, *, known: bool = True) -> Reason:
    """Return a row of `+why`: a total and, if `known`, the parts that make it up."""
    number = Text("{} {}", name, tally.total)
    if not tally.parts:
        return Text("{}.", number)
    parts = (
        Text(
            "{} {}",
            UnmarkedText(one.label) if one.kind is Source.AID else one.label,
            f"{one.amount:+}",
        )
        for one in tally.parts
    )
    return number, detail(Text("{}.", Text.join(parts, ", ") if known else "its parts are secret"))


def damage_changes(changed_by: Iterable[str]) -> list[Text]:
    """Describe what stopped damage or changed its kind, from stored `<label>: <kind>` strings."""
    changes = (one.rpartition(": ") for one in changed_by)
    return [
        Text("{} stops it." if kind == "nothing" else "{} makes it {}.", label, kind)
        for label, _, kind in changes
    ]


def duration(ticks: int) -> str:
    """Format a time as `2 days 6 hours`, using years, months or weeks only if they divide it."""
    parts = []
    for unit, length in UNITS.items():
        if ticks >= length and not (length in (YEAR, MONTH, WEEK) and ticks % length):
            parts.append(counted(ticks // length, unit))
            ticks %= length
    return " ".join(parts) or "no time"
