"""The wording of what an admin does."""

from scion.rules.mechanics.storytelling.administering import AdminFact, RowChanged
from scion.world.text.registry import describe, word
from scion.world.text.viewer import Viewer

word(
    {
        AdminFact.SIGNED_BY_ADMIN: "Done by {detail} in the admin.",
        AdminFact.SHEET_ADDED: "{who} now has a sheet. +sheet shows it.",
    }
)


@describe.register
def _row_changed(event: RowChanged, viewer: Viewer) -> str:
    outcome = f'now reads "{event.after}"' if event.after else "is removed"
    earlier = f' It read "{event.before}".' if event.before else ""
    return f"In the table of {event.table}, {event.name} {outcome}.{earlier}"
