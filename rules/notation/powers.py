"""Knacks and Boons: `Storm Step (Sky 2)=dv+1, scene, cost 1 legend`."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from string import digits
from typing import Any

import msgspec

from scion.rules.notation.clause_reader import (
    MOST_CHARACTERS,
    PERMANENT,
    split_note,
    states_duration,
)
from scion.rules.notation.clauses import read_use
from scion.rules.notation.traits import find_trait, is_trait, purview_names
from scion.rules.notation.words import Words, new_name, number, squeezed
from scion.rules.notation.writing import power_use
from scion.rules.state import Catalog, Sheet, Until
from scion.rules.state.effects import LEVEL, X
from scion.rules.state.powers import Branch, Power, Use
from scion.rules.state.sheet import EPICS, base_name, is_rating
from scion.rules.values import (
    Text,
    UnknownName,
    Unreadable,
    check_limit,
    exactly,
    fold,
    listed,
    pick,
    quoted,
)
from scion.rules.values.limits import MAX_LABEL, MAX_NAME
from scion.rules.values.names import nearest

HIGHEST_LEVEL = 11
MOST_USES = 8
MOST_OFFERED = 4
LONG_WORD = 7
LIKENESS = 0.7
"""How like a power's name a slip must be. Among hundreds, the usual share finds strangers."""
NAME_ONLY = "name only"
HOW_TO_MAKE_ONE = f"For a power of your own, give its clauses, or write ({NAME_ONLY}) after it."
MARKED_NAME_ONLY = re.compile(rf" ?\({NAME_ONLY}\)$", re.IGNORECASE)
_NO_CLAUSE_READS = ("powers", "gear", "npcs", "objects", "pregens", "hazards", "prices", "gods")
_BRACKETED = re.compile(r"(?P<name>.*)\((?P<rank>[^()]*)\)")
_LEVEL = re.compile(r"(?P<name>\D*?)[\s:]*(?P<level>\d+)")
_LEVEL_FIRST = re.compile(r"(?P<rank>[^\d:]+\d+)\s*[:\u2013\u2014-]\s*(?P<name>\D.*)")
_NAMED_USE = re.compile(r"(?:^|[,;\n]) ?as (\w[\w -]{0,39})=", re.IGNORECASE)
_TITLED_USE = re.compile(r"(.+) as (\w[\w -]*)", re.IGNORECASE)


class UnknownPower(UnknownName):
    """A power that has no clauses, and no entry in the table. Its text is worked out if read."""

    def __init__(self, name: str, power: Power, catalog: Catalog) -> None:
        super().__init__(name)
        self.name, self.power, self._catalog = name, power, catalog
        self.problem = f"There is no Knack or Boon called {quoted(name)}."

    @property
    def offer(self) -> str:
        """Ask about the nearest names or, for `Sky 2`, about the Boons of that level."""
        catalog, power = self._catalog, self.power
        if base_name(self.name).casefold() == power.source.casefold():
            rank = power.source, power.level
            entries = table_entries(catalog).items()
            near = [name for name, one in entries if (one.source, one.level) == rank]
        else:
            near = _nearest(self.name, catalog.powers)
        return f"Did you mean {listed(near[:MOST_OFFERED], 'or')}?" if near else ""

    @property
    def text(self) -> Text:
        return Text.join([self.problem, self.offer, HOW_TO_MAKE_ONE])


def read_power(
    title: str,
    text: str,
    catalog: Catalog,
    sheet: Sheet = Sheet(),
    *,
    boon: bool = False,
    name_only: bool = False,
) -> tuple[str, Power]:
    """A power and its name. What is not given is kept from the `sheet`, or else is the table's.

    A new power that would do nothing is refused, unless it is `name_only` or its title says so.
    """
    check_limit(len(title), MAX_LABEL, "characters in a power's name and source")
    title, marked = MARKED_NAME_ONLY.subn("", " ".join(title.split()))
    title, which = _titled_use(title, catalog, sheet)
    parts = split_uses(text, which)
    words = Words(parts[which][0])
    name, given = _heading(title, words, catalog)
    words.flag("knack")
    boon = words.flag("boon") or boon
    name_only = words.flag(NAME_ONLY) or name_only or bool(marked)
    parts[which] = words.left, parts[which][1]
    name = exactly(name, sheet.powers) or exactly(name, catalog.powers) or _new_name(name)
    power = sheet.powers.get(name, Power())
    power = power.but(source=given.source or power.source, level=given.level or power.level)
    if uses := read_uses(name, parts, catalog):
        rewritten = "" in uses and (len(uses) > 1 or power.from_table)
        power = power.with_uses(uses if rewritten else power.uses | uses).but(from_table=False)
    else:
        power = with_table_uses(name, power, catalog)
    if uses or given.needs or given.doubt:
        power = power.but(needs=given.needs, doubt=given.doubt)
    if is_only_a_name(power) and not (name_only or name in sheet.powers):
        if entry := entry_name(name, catalog):
            raise Unreadable("Give it a trait and a level, as in: {} (Melee) 2", entry)
        raise UnknownPower(name, power, catalog)
    _check(name, power, boon or power.source in purview_names(catalog))
    return name, power


def read_row(name: str, row: str, catalog: Catalog) -> Power:
    """An entry of the table: its source, then its clauses."""
    unread: dict[str, Any] = {table: {} for table in _NO_CLAUSE_READS}
    return _row(name, row, msgspec.json.encode(catalog.but(**unread)))


@lru_cache(maxsize=1024)
def _row(name: str, row: str, catalog: bytes) -> Power:
    """The catalog comes as JSON, which can be a cache's key."""
    return read_power(name, row, msgspec.json.decode(catalog, type=Catalog), name_only=True)[1]


def table_entries(catalog: Catalog) -> dict[str, Power]:
    """Each entry's source, level, needs and doubt. Its uses are slow to read, and left out."""
    purviews = tuple(purview_names(catalog))
    return {name: _entry(name, row, purviews) for name, row in catalog.powers.items()}


@lru_cache(maxsize=4096)
def _entry(name: str, row: str, purviews: tuple[str, ...]) -> Power:
    return _heading(name, Words(split_uses(row)[""][0]), Catalog(purviews=purviews))[1]


def entry_name(name: str, catalog: Catalog) -> str | None:
    """The table's spelling of a name, which on a sheet may go on in brackets: Arete (Melee)."""
    return exactly(name, catalog.powers) or exactly(base_name(name), catalog.powers)


def refuse_if_meant_for_a_power(typed: str, others: Iterable[str], catalog: Catalog) -> None:
    """Refuse an unknown word as a power, if it is nearest to one, or is a phrase near nothing."""
    near = _nearest(typed, [*catalog.powers, *others])
    is_like_a_power = near[0] in catalog.powers if near else " " in typed
    if is_like_a_power:
        raise UnknownPower(typed, Power(), catalog)


def is_only_a_name(power: Power) -> bool:
    """Return whether a power has no clauses, and waits for the table to gain its name."""
    return power.follows_table and not power.from_table


def with_table_uses(name: str, power: Power, catalog: Catalog) -> Power:
    """Give a power that was taken by name the table's uses, if the table has an entry.

    It keeps a source and a level of its own, unless they make a Knack of a Boon, or the reverse.
    """
    if not power.follows_table:
        return power
    entry = entry_name(name, catalog)
    if entry is None:
        return power.but(from_table=False)
    row = read_row(name, catalog.powers[entry], catalog)
    uses, bracket = row.uses, name.partition(" (")[2]
    if is_trait(bracket[:-1], catalog):
        uses = {key: use.choosing(find_trait(bracket[:-1], catalog)) for key, use in uses.items()}
    if any(use.always and use.needs_a_choice for use in uses.values()):
        return power.but(from_table=False)
    if row.source and power.kind != row.kind:
        power = power.but(source=row.source, level=row.level)
    return power.with_uses(uses).but(
        source=power.source or row.source,
        level=power.level or row.level,
        needs=row.needs,
        doubt=row.doubt,
        from_table=True,
    )


def split_uses(text: str, first: str = "") -> dict[str, tuple[list[str], str]]:
    """The clauses and the note of each use, by its name."""
    check_limit(len(text), MOST_CHARACTERS, "characters in what a power does")
    opening, *named = _NAMED_USE.split(squeezed(text))
    names = [first, *(name.strip().lower() for name in named[::2])]
    if len(set(names)) < len(names):
        raise Unreadable("Two of its uses have the same name.")
    return dict(zip(names, map(split_note, [opening, *named[1::2]]), strict=True))


def read_uses(
    name: str,
    parts: Mapping[str, tuple[list[str], str]],
    catalog: Catalog,
    *,
    of_gear: bool = False,
) -> dict[str, Use]:
    """What is free and permanent is always on, and so is what gear does with no duration."""
    uses = {}
    for which, (clauses, note) in parts.items():
        if not (clauses or note):
            continue
        use = read_use(f"{name} ({which})" if which else name, clauses, catalog, note)
        lasting = {kind: one for kind, one in use.branches.items() if kind is not Branch.HIT}
        bare = use.but(modifier=None, cause="", note="", only="", on_self=False, branches=lasting)
        free = bare == Use()
        untimed = (
            of_gear
            and not (use.modifier and use.modifier.ticks)
            and not any(map(states_duration, clauses))
        )
        if use.modifier and free and (untimed or exactly(PERMANENT, clauses)):
            use = use.but(modifier=use.modifier.but(until=Until.ALWAYS))
        if use.always and (not free or use.depends_on(X)):
            raise Unreadable(
                "What is always on is never used, so it has no cost, roll, limit or x. For both "
                "kinds in one power, write: dv+1, always, as surge=dv+2, cost 1 legend"
            )
        uses[which] = use
    return uses


def read_typed_power(text: str, catalog: Catalog, sheet: Sheet) -> tuple[str, Power]:
    """The use follows an equals sign, as for gear, or a colon, as for a modifier."""
    colon_first = re.match(r"[^=:]*:[^=]*(?:, ?as |note )", text, re.IGNORECASE)
    title, _, use = text.partition("=" if "=" in text and not colon_first else ":")
    return read_power(title, use, catalog, sheet)


def power_rank(power: Power) -> str:
    return f"{power.source or 'level'} {power.level}" if power.level else power.source


def power_title(name: str, power: Power) -> str:
    if is_rating(name, power):
        return f"{name} {power.level}"
    rank = power_rank(power)
    return f"{name} ({rank})" if rank else name


def _nearest(typed: str, names: Iterable[str]) -> list[str]:
    """Comparing is slow, so a long word is compared only with names that share three letters."""
    word = fold(typed)[:MAX_NAME]
    if len(word) >= LONG_WORD:
        runs = re.compile("|".join(word[start : start + 3] for start in range(len(word) - 2)))
        names = [name for name in names if runs.search(fold(name))]
    return nearest(typed, names, LIKENESS)


def _heading(title: str, words: Words, catalog: Catalog) -> tuple[str, Power]:
    """The name, and all that is said of a power besides its uses. That is taken out of `words`."""
    name, source, level = _title(title, words, catalog)
    needs, doubt = tuple(words.values("needs")), words.value("doubt") or ""
    return name, Power(source=source, level=level, needs=needs, doubt=doubt)


def _title(title: str, words: Words, catalog: Catalog) -> tuple[str, str, int]:
    """The name, source and level, of which the last two may stand among the options."""
    for form in (_BRACKETED, _LEVEL_FIRST):
        if (match := form.fullmatch(title)) and (rank := read_rank(match["rank"], catalog)):
            return match["name"], *rank
    for word in words.left:
        if rank := read_rank(word, catalog):
            words.left.remove(word)
            return title, *rank
    name, _, level = title.rpartition(" ")
    if level.isdecimal():
        # A Boon that goes by its Purview's name: Mystery 2, or Arete (Melee) 2.
        purview = exactly(name.partition("(")[0], purview_names(catalog))
        return name.rstrip(" :"), purview or "", _level(level)
    if (match := _BRACKETED.fullmatch(title)) and (rated := _LEVEL.fullmatch(match["rank"])):
        if purview := exactly(match["name"], purview_names(catalog)):  # Arete (Melee 3)
            return f"{purview} ({rated['name']})", purview, _level(rated["level"])
        pick(rated["name"], purview_names(catalog), "Purview")
        raise Unreadable(f"Spell out the Purview in {quoted(title)}.")
    return title, "", 0


def read_rank(text: str, catalog: Catalog) -> tuple[str, int] | None:
    """`Epic Dex`, `Sky 2` or `level 2`."""
    if re.search(r"[+*]|- ?\d", text):
        return None  # An effect on an Attribute: dex+2.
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


def _new_name(typed: str) -> str:
    check_limit(len(typed), MAX_NAME, "characters in a name")
    words = typed.rstrip("?!")
    name = "/".join(new_name(part, "Knack or Boon") for part in words.split("/"))
    return name + typed.removeprefix(words)


def _titled_use(title: str, catalog: Catalog, sheet: Sheet) -> tuple[str, str]:
    """`Heal (Health 3) as mend` names a use, and `Tough as Nails` does not."""
    match = _TITLED_USE.fullmatch(title)
    if match and not exactly(title, sheet.powers):
        before = match[1]
        if before[-1] in f"){digits}" or exactly(before, [*sheet.powers, *catalog.powers]):
            return before, match[2].lower()
    return title, ""


def _check(name: str, power: Power, boon: bool) -> None:
    uses = power.uses.values()
    if power.level and power.source in EPICS:
        raise Unreadable(f"{name} is a Knack of {power.source}, and Knacks have no level.")
    if not power.level and (boon or any(use.depends_on(LEVEL) for use in uses)):
        raise Unreadable(f"Give the Boon its Purview and level, such as: {name} (Sky 2).")
    check_limit(len(uses), MOST_USES, "uses of a power")
    check_limit(len(power_use(power)), MOST_CHARACTERS, "characters in what a power does")
