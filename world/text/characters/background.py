"""The wording of who a character is: details, Birthrights, Knacks and Boons, and approval."""

from itertools import starmap

from scion.rules.mechanics.characters.editing import BackgroundSet, EditFact
from scion.rules.mechanics.characters.proving import Proved
from scion.rules.notation.powers import power_title
from scion.rules.state import Character
from scion.rules.state.birthrights import birthrights
from scion.rules.values.text import Text
from scion.world.text.document import Document, Heading, Line, Paragraph, Role, indented
from scion.world.text.powers.uses import power_line
from scion.world.text.registry import describe, register_messages
from scion.world.text.viewer import Viewer

MOST_DESCRIBED = 3
"""More new powers than this are only named, so that a pasted sheet's reply can be read."""

register_messages(
    {
        EditFact.SHEET_APPROVED: "{who}'s sheet is approved. Only staff and +xp/buy change it now.",
        EditFact.SHEET_UNAPPROVED: "{who}'s sheet is no longer approved, and may be edited again.",
        EditFact.SHEET_IMPORTED: "{who}'s sheet is changed from a file.",
        EditFact.LEGEND_LOWERED: "{who} lives in obscurity, and now has Legend {amount}.",
        EditFact.NOTE_KEPT: "{who}'s note is kept. +sheet/note {detail} shows it.",
        EditFact.NOTE_REMOVED: "{who}'s note {detail} is removed.",
    }
)


def background_values(character: Character) -> dict[str, str]:
    """Return the background fields that are filled in, by their printed titles."""
    sheet = character.sheet
    lists = {
        "Favored": sheet.favored,
        "Associated": sheet.associated,
        "Birthrights": [f"{one.title} {one.dots}" for one in birthrights(character)],
        "Notes": list(sheet.notes),
    }
    return sheet.details | {title: ", ".join(names) for title, names in lists.items() if names}


def claims(character: Character) -> dict[str, str]:
    """Describe each Birthright, power and detail that a player can prove, by its typed name."""
    sheet, gifts = character.sheet, birthrights(character)
    details = {title: f"{title}: {text}" for title, text in sheet.details.items()}
    return (
        {name: f"the Birthright {b.title} {b.dots}" for b in gifts for name in (b.title, b.name)}
        | {name: f"the {one.kind} {power_title(name, one)}" for name, one in sheet.powers.items()}
        | details
    )


def note_lines(title: str, text: str) -> Document:
    return [Heading(title), *map(indented, text.splitlines())]


@describe.register
def _background_set(event: BackgroundSet, viewer: Viewer) -> list[Line]:
    changes = background_values(Character("", event.changes))
    values = [f"{title}: {text}." for title, text in changes.items()]
    taken = event.changes.powers
    if len(taken) > MOST_DESCRIBED and all(one.from_table for one in taken.values()):
        values.append(f"Powers: {', '.join(starmap(power_title, taken.items()))}.")
        taken = {}
    powers = [power_line(name, one, kind=True) for name, one in taken.items()]
    first, *rest = filter(None, [Text.join(values), *powers])
    opening = Paragraph(
        Text("{} now has {}", event.who, first), Role.PLAIN if values else Role.ITEM
    )
    return [opening, *(Paragraph(one, Role.ITEM) for one in rest)]


@describe.register
def _proved(event: Proved, viewer: Viewer) -> Text:
    privately = "" if event.audience is None else " in private"
    approval = "" if event.who.npc else f" ({'approved' if event.approved else 'unapproved'} sheet)"
    return Text("{} proves{} {}{}.", event.who, privately, event.claim, approval)
