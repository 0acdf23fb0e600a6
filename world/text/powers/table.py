"""The wording of the table of powers, as it is browsed."""

from collections.abc import Iterable

from scion.rules.chargen.power_search import PowerTable, Search
from scion.rules.notation.powers import power_title, read_row
from scion.rules.state.sheet import EPICS
from scion.rules.values import Text, listed
from scion.world.text.document import Document, Heading, Paragraph, Phrase, Role, Tone
from scion.world.text.phrases import counted
from scion.world.text.powers.uses import power_line

MOST_DESCRIBED, MOST_LINES, MOST_NAMED = 6, 24, 150
"""The longest lists that have sentences, a line for each power, and names. Then come counts."""
NO_SOURCE = "Others"


def listing(table: PowerTable, search: Search, found: list[str], *, staff: bool) -> Document:
    """Return what a search `found`, in as much detail as its length allows."""
    if not found:
        return [nothing_found(table, search)]
    if search == Search() or len(found) > MOST_NAMED:
        narrower = "available " if search.available else ""
        advice = Text(
            "{}. Narrow it, as in +power/list {}sky, or with sky 3, epic dex or a word.",
            counted(len(found), "power"),
            narrower,
        )
        own = "" if search.available else Text("+power/list available has what you could take.")
        return [*_counts(table, found), Paragraph(Text.join([advice, own]), Role.PROSE)]
    if len(found) <= MOST_DESCRIBED:
        return described(table, found, staff=staff)
    brief = _lines if len(found) <= MOST_LINES else _names
    return [*brief(table, found), Text("+power/show <name> says what one does.")]


def described(table: PowerTable, names: Iterable[str], *, staff: bool) -> Document:
    """Return a paragraph for each power: what it does, and whether the character could take it."""
    document: Document = []
    for name in names:
        power = read_row(name, table.catalog.powers[name], table.catalog)
        doubt = Text("Doubtful: {}.", power.doubt) if staff and power.doubt else ""
        line = Text.join([power_line(name, power, kind=True), doubt, _standing(table, name)])
        document.append(Paragraph(line, Role.ITEM))
    return document


def nothing_found(table: PowerTable, search: Search) -> Text:
    if search.available and table.find(search.but(available=False)):
        return Text(
            "None of those is available to you. A Knack takes a dot of its Epic, and a Boon more "
            "Legend than its level, and a relic."
        )
    return Text("No power in the game's table fits that.")


def source_counts(table: PowerTable, names: Iterable[str]) -> dict[str, dict[str, int]]:
    """Count powers by their source, under the titles Knacks and Boons."""
    counts: dict[str, dict[str, int]] = {}
    for source, group in table.by_source(names).items():
        title = "Knacks" if source in EPICS else "Boons" if source else NO_SOURCE
        counts.setdefault(title, {})[source] = len(group)
    return counts


def _counts(table: PowerTable, names: list[str]) -> Document:
    document: Document = []
    for title, counts in source_counts(table, names).items():
        sources = (Phrase(f"{source or NO_SOURCE} ({count})") for source, count in counts.items())
        document += [Heading(title), Paragraph(Text.join(sources, ", "), Role.PROSE, 1)]
    return document


def _lines(table: PowerTable, names: list[str]) -> Document:
    titles = {name: Phrase(power_title(name, table.entries[name]), Tone.STRONG) for name in names}
    return [Paragraph(Text("{}: {}", titles[n], _standing(table, n)), Role.ITEM) for n in names]


def _names(table: PowerTable, names: list[str]) -> Document:
    document: Document = []
    for source, group in table.by_source(names).items():
        levels = (table.entries[name].level for name in group)
        titles = (f"{n} ({level})" if level else n for n, level in zip(group, levels, strict=True))
        line = Text("{}: {}.", Phrase(source or NO_SOURCE, Tone.STRONG), ", ".join(titles))
        document.append(Paragraph(line, Role.ITEM))
    return document


def _standing(table: PowerTable, name: str) -> Text:
    if table.is_held(name):
        return Text("{}", Phrase("You have it.", Tone.STRONG))
    obstacles = table.obstacles(name)
    if bars := table.bars(name):
        return Text("{} {}.", Phrase("Needs", Tone.WARNING), listed(map(str, bars)))
    reminders = f", with {listed(map(str, obstacles))}" if obstacles else ""
    return Text("{}{}.", Phrase("Available", Tone.GOOD), reminders)
