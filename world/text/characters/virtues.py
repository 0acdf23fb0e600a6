"""The wording of Virtues that are tested or defied."""

from scion.rules import Table
from scion.rules.mechanics.characters.virtues import VirtueFact, compulsion
from scion.rules.values import Text, listed
from scion.world.text.registry import MESSAGES, register_messages
from scion.world.text.viewer import Viewer

register_messages(
    {
        VirtueFact.VIRTUE_DEFIED: "{who} acts against {detail}.",
        VirtueFact.COMPELLED: "{who} has no Willpower left, and is under compulsion: {detail}.",
        VirtueFact.VIRTUE_PASSED: "{who} may act against {detail}.",
        VirtueFact.VIRTUE_HOLDS: "{who} must follow {detail}, or pay with +will/against {detail}.",
        VirtueFact.VIRTUE_COMPELS: "{who} has no Willpower left, and must follow {detail} anyway.",
        VirtueFact.VIRTUE_OVERWHELMS: "{detail} outdoes {who}'s Willpower, to its Extremity.",
    }
)


def compulsion_lines(table: Table, key: str, viewer: Viewer) -> list[Text]:
    virtues = compulsion(table[key])
    if not (virtues and viewer.knows(table.who(key))):
        return []
    return [Text(MESSAGES[VirtueFact.COMPELLED].template, who=table[key], detail=listed(virtues))]
