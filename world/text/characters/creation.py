"""The wording of a new character's audit."""

from scion.rules import Character
from scion.rules.mechanics.characters import creation
from scion.rules.mechanics.characters.creation import Audit, Flaw
from scion.rules.state.sheet import DETAILS
from scion.rules.values import listed
from scion.world.text.characters.sheets import sentence

FLAWS = {
    Flaw.HIGH_ATTRIBUTE: f"Attributes above {creation.HIGHEST_ATTRIBUTE}",
    Flaw.HIGH_ABILITY: f"Abilities above {creation.HIGHEST_ABILITY}, which take bonus points",
    Flaw.NO_SPECIALITY: "Lacking a speciality",
    Flaw.EPIC_TOO_HIGH: "Epic dots above the Attribute or not below Legend",
    Flaw.VIRTUE_COUNT: f"A Scion has {creation.VIRTUES} Virtues, and this sheet has",
    Flaw.FOREIGN_VIRTUE: "Virtues from outside the pantheon",
    Flaw.SPARE_KNACKS: "Knacks beyond one for each Epic dot",
}


def audit_lines(character: Character, audit: Audit) -> list[str]:
    verdict = "passes" if audit.passes else "does not yet match"
    gaps = {budget.name: budget.spent - budget.allowed for budget in audit.budgets}
    over = sentence("Overspent", (f"{name} by {gap}" for name, gap in gaps.items() if gap > 0))
    bought = [entry.reason for entry in character.experience if entry.points < 0]
    blank = [title for title in DETAILS.values() if title not in character.sheet.details]
    return [
        f"{character.name}'s sheet {verdict} the creation rules.",
        *sentence("Dots", (f"{b.name} {b.spent} of {b.allowed}" for b in audit.budgets)),
        *sentence("Unspent", (f"{name} {-gap}" for name, gap in gaps.items() if gap < 0)),
        *over,
        *[f"Staff judge whether {creation.BONUS_POINTS} bonus points cover that."] * len(over),
        *(f"{FLAWS[flaw]}: {listed(traits)}." for flaw, traits in audit.flaws.items()),
        *sentence("Not filled in", blank),
        *sentence("XP has been spent on", filter(None, bought)),
    ]
