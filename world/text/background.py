"""The wording of who a character is: details, Birthrights, Knacks and Boons, and approval."""

from scion.rules.characters.editing import BackgroundSet, EditFact
from scion.rules.characters.sheet import Power, Sheet
from scion.world.text.registry import describe, word
from scion.world.text.viewer import Viewer

word(
    {
        EditFact.SHEET_APPROVED: "{who}'s sheet is approved. Only staff and +xp/buy change it now.",
        EditFact.SHEET_UNAPPROVED: "{who}'s sheet is no longer approved, and may be edited again.",
        EditFact.SHEET_IMPORTED: "{who}'s sheet is replaced from a file.",
        EditFact.LEGEND_LOWERED: "{who} lets their deeds be forgotten, and now has Legend {amount}.",
    }
)


def background_values(sheet: Sheet) -> dict[str, str]:
    """Whatever is filled in, each under the title that the sheet prints."""
    powers = sheet.powers.items()
    lists = {
        "Favored": sheet.favored,
        "Associated": sheet.associated,
        "Birthrights": [f"{name} {dots}" for name, dots in sheet.birthrights.items()],
        "Knacks": [power_title(name, power) for name, power in powers if not power.level],
        "Boons": [power_title(name, power) for name, power in powers if power.level],
    }
    return sheet.details | {title: ", ".join(names) for title, names in lists.items() if names}


def background_lines(sheet: Sheet) -> list[str]:
    return [f"{title}: {text}." for title, text in background_values(sheet).items()]


def power_title(name: str, power: Power) -> str:
    rank = f"{power.source or 'level'} {power.level}" if power.level else power.source
    return f"{name} ({rank})" if rank else name


@describe.register
def _background_set(event: BackgroundSet, viewer: Viewer) -> str:
    return f"{event.who.name} now has {' '.join(background_lines(event.changes))}"
