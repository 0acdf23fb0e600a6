"""Finding what a typed word means."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from string import digits

from scion.rules.values.limits import MAX_NAME
from scion.rules.values.refusals import AmbiguousName, UnknownName
from scion.rules.values.text import Text

MAX_LISTED = 12
_PLURALS = (("s", ""), ("es", ""), ("ves", "f"), ("ies", "y"), ("men", "man"))


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """A name without its case, accents, spacing and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


@lru_cache(maxsize=16384)
def looks(name: str) -> frozenset[str]:
    """Return a name's lookalike forms. Eli, ELI, EIi and E1i all share one."""
    shapes = "".join(map(_shape, unicodedata.normalize("NFKD", name)))
    return frozenset(fold(one).replace("rn", "m") for one in (shapes, shapes.replace("I", "l")))


def _shape(character: str) -> str:
    if character.isascii():
        return {"1": "l", "0": "O"}.get(character, character)
    from confusable_homoglyphs.confusables import confusables_data  # It takes 70 ms to load.

    alike = (one["c"] for one in confusables_data.get(character, ()) if one["c"].isascii())
    shape: str = next(alike, character)
    return "I" if shape == "l" and character.isupper() else shape


def resembling(name: str, others: Iterable[str]) -> str | None:
    return next((other for other in others if looks(other) & looks(name)), None)


def quoted(typed: str) -> str:
    typed = typed.strip()
    return f'"{typed[:MAX_NAME]}..."' if len(typed) > MAX_NAME else f'"{typed}"'


def listed(words: Iterable[str], last: str = "and") -> str:
    *rest, final = list(words) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def awaited_names(names: Iterable[object], *, and_unseen: bool) -> Text:
    """Whom a battle waits for. A hidden NPC's turn reads as the storyteller's."""
    unseen = "waiting on the storyteller" if and_unseen else ""
    return Text.join([Text.listed(names), unseen], ", and ")


def exactly(typed: str, names: Iterable[str]) -> str | None:
    """The name that was typed in full, if any."""
    word = fold(typed)
    same = [name for name in names if fold(name) == word]
    return next((name for name in same if name.casefold() == typed.strip().casefold()), None) or (
        same[0] if same else None
    )


def singulars(typed: str) -> list[str]:
    """The text itself, and then whatever it could be the plural of."""
    forms = (re.sub(rf"(?i){many}\s*$", one, typed) for many, one in _PLURALS)
    return list(dict.fromkeys([typed, *forms]))


def pick(typed: str, names: Iterable[str], what: str) -> str:
    """The name that `typed` spells out or uniquely begins."""
    names = list(names)
    if exact := exactly(typed, names):
        return exact
    begun = [name for name in names if fold(typed) and fold(name).startswith(fold(typed))]
    if len(begun) == 1:
        return begun[0]
    if begun:
        shown = [*begun[:MAX_LISTED], "others"] if len(begun) > MAX_LISTED else begun
        raise AmbiguousName(f"{quoted(typed)} could be {listed(shown, 'or')}. Type more of it.")
    raise unknown(typed, names, what)


def nearest(typed: str, names: Iterable[str], likeness: float = 0.65) -> list[str]:
    """The names that `typed` may be a slip for, and then those that it is a part of."""
    by_fold = {fold(name): name for name in names}
    word = fold(typed)[:MAX_NAME]
    near = difflib.get_close_matches(word, by_fold, cutoff=likeness)
    near += [key for key in by_fold if word and word in key and key not in near]
    return [by_fold[key] for key in near[:MAX_LISTED]]


def unknown(typed: str, names: Iterable[str], what: str) -> UnknownName:
    """A refusal that offers the near matches, or else the choices if they are few."""
    choices = {fold(name): name for name in names}.values()
    problem = f"There is no {what} called {quoted(typed)}." if fold(typed) else f"Which {what}?"
    if near := nearest(typed, choices):
        offer = f" Did you mean {listed(near, 'or')}?"
    elif 0 < len(choices) <= MAX_LISTED:
        offer = f" Choose from {listed(choices, 'or')}."
    else:
        offer = ""
    return UnknownName(problem + offer)


def join_as_ranges(names: Iterable[str]) -> str:
    """List names with numbered runs shortened, as in `Ana and thrall1 to thrall8`."""
    return listed(as_ranges(names))


def as_ranges(names: Iterable[str]) -> list[str]:
    runs: list[list[str]] = []
    for name in names:
        last = runs[-1][-1] if runs else ""
        stem = last.rstrip(digits)
        if last != stem and name == f"{stem}{int(last.removeprefix(stem)) + 1}":
            runs[-1].append(name)
        else:
            runs.append([name])
    return [one for run in runs for one in (run if len(run) < 3 else [f"{run[0]} to {run[-1]}"])]


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"
