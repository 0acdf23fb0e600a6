"""Finding powers in the table: `sky 3`, `epic dex`, `available`, or a word."""

import re
from collections.abc import Iterable

from scion.rules.chargen.prerequisites import Need, Obstacle, obstacles
from scion.rules.notation.powers import power_title, read_rank, table_entries
from scion.rules.notation.traits import purview_names
from scion.rules.state import Catalog, Character
from scion.rules.state.birthrights import relic_purviews
from scion.rules.state.powers import Power
from scion.rules.state.sheet import EPICS, base_name
from scion.rules.values import Record, check_limit, exactly, fold
from scion.rules.values.limits import MAX_LABEL

AVAILABLE = "available"
MOST_WORDS_IN_A_RANK = 3
_KINDS = {"knacks": "Knack", "boons": "Boon"}
_DOUBT = re.compile(r"\bdoubt [^,;]*")


class Search(Record):
    source: str = ""
    level: int = 0
    word: str = ""
    kind: str = ""
    """Knack or Boon."""
    available: bool = False
    """Whether to find only what the character lacks, and could take."""


def read_search(text: str, catalog: Catalog) -> Search:
    """`[available] [knacks or boons] [<Epic, or Purview and level>] [<word>]`."""
    check_limit(len(text), MAX_LABEL, "characters in a search")
    typed = text.replace(",", " ").split()
    folded = [fold(word) for word in typed]
    words = [word for word in typed if fold(word) not in (AVAILABLE, *_KINDS)]
    kind = next((_KINDS[word] for word in folded if word in _KINDS), "")
    search = Search(word=" ".join(words), kind=kind, available=AVAILABLE in folded)
    if len(words) > 1 and exactly(search.word, catalog.powers):
        return search  # Fire Immunity
    for count in range(min(len(words), MOST_WORDS_IN_A_RANK), 0, -1):
        if rank := read_rank(" ".join(words[:count]), catalog):
            return search.but(source=rank[0], level=rank[1], word=" ".join(words[count:]))
    return search


class PowerTable:
    """The table of powers, beside the character who looks at it."""

    def __init__(self, catalog: Catalog, character: Character) -> None:
        self.catalog, self.character = catalog, character
        self.entries = table_entries(catalog)
        given = {one.source for one in self.entries.values()}
        self.sources = [
            one for one in (*EPICS, *sorted({*purview_names(catalog)}), "") if one in given
        ]
        """The Epics and Purviews that have entries, and last "" if any entry has neither."""
        names = character.sheet.powers
        self._held = {fold(one) for name in names for one in (name, base_name(name))}
        self._relic_purviews = relic_purviews(character)

    def is_held(self, name: str) -> bool:
        return fold(name) in self._held

    def obstacles(self, name: str, power: Power | None = None) -> list[Obstacle]:
        """By default the power is the table's entry of that name."""
        sheet, entry = self.character.sheet, power or self.entries[name]
        return obstacles(sheet, name, entry, self.catalog, self._relic_purviews)

    def bars(self, name: str, power: Power | None = None) -> list[Obstacle]:
        """The other obstacles are reminders. Until approval, a relic can still be added."""
        reminders = {Need.FICTION} if self.character.sheet.approved else {Need.FICTION, Need.RELIC}
        return [one for one in self.obstacles(name, power) if one.need not in reminders]

    def is_available(self, name: str) -> bool:
        return not self.is_held(name) and not self.bars(name)

    def find(self, search: Search) -> list[str]:
        """Return the names that fit a search, by source and level."""
        found = [
            name
            for name, one in self.entries.items()
            if search.source in ("", one.source)
            and search.kind in ("", one.kind)
            and (search.level in (0, one.level) or name == search.source)  # Mystery has any level.
        ]
        if search.word:
            found = self._with_word(found, search.word)
        if search.available:
            found = list(filter(self.is_available, found))
        place = {source: number for number, source in enumerate(self.sources)}
        return sorted(found, key=lambda n: (place[self.entries[n].source], self.entries[n].level))

    def by_source(self, names: Iterable[str]) -> dict[str, list[str]]:
        groups: dict[str, list[str]] = {}
        for name in names:
            groups.setdefault(self.entries[name].source, []).append(name)
        return groups

    def _with_word(self, names: list[str], typed: str) -> list[str]:
        """Look in their titles or, failing that, in their clauses, but not in their doubts."""
        word, rows = re.compile(rf"\b{re.escape(typed)}", re.IGNORECASE), self.catalog.powers
        lower = typed.lower()
        return [
            name
            for name in names
            if fold(name) == fold(typed) or word.search(power_title(name, self.entries[name]))
        ] or [n for n in names if lower in rows[n].lower() and word.search(_DOUBT.sub("", rows[n]))]
