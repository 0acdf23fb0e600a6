"""A character's permanent traits."""

from enum import StrEnum

from scion.rules.state.modifiers import Modifier
from scion.rules.values import Part, Record, Source

EPIC = "Epic"
PHYSICAL = ("Strength", "Dexterity", "Stamina")
SOCIAL = ("Charisma", "Manipulation", "Appearance")
MENTAL = ("Perception", "Intelligence", "Wits")
ATTRIBUTES = PHYSICAL + SOCIAL + MENTAL
EPICS = tuple(f"{EPIC} {attribute}" for attribute in ATTRIBUTES)
WILLPOWER = "Willpower"
LEGEND = "Legend"
DETAILS = {
    "concept": "Concept",
    "pantheon": "Pantheon",
    "parent": "Divine parent",
    "nature": "Nature",
}
"""The fields of a sheet that are words, each with its title."""


class Printed(StrEnum):
    """A stat block's bare numbers, which stand in for what traits would give."""

    DODGE_DV = "Dodge DV"
    PARRY_DV = "Parry DV"
    BASHING_SOAK = "Bashing Soak"
    LETHAL_SOAK = "Lethal Soak"
    AGGRAVATED_SOAK = "Aggravated Soak"
    HARDNESS = "Hardness"
    JOIN_BATTLE = "Join Battle"
    HEALTH_LEVELS = "Health Levels"
    MASS = "Mass"
    MANEUVER = "Maneuver"
    COVER = "Cover"


def epic_bonus(dots: int) -> int:
    """The bonus successes of an Epic Attribute: 1, 2, 4, 7, 11 and so on."""
    return dots * (dots - 1) // 2 + 1 if dots else 0


class Power(Record):
    """A Knack or a Boon, with what it costs and does as its owner wrote them down."""

    source: str = ""
    """A Knack's Epic Attribute or a Boon's Purview, if it was given."""
    level: int = 0
    """A Boon's dots. A Knack has none."""
    costs: dict[str, int] = {}
    modifier: Modifier | None = None
    takes_action: bool = False

    @property
    def kind(self) -> str:
        return "Boon" if self.level else "Knack"


class Sheet(Record):
    traits: dict[str, int] = {}
    """Attributes, Epics, Abilities, Willpower and Legend, by their full names."""
    virtues: dict[str, int] = {}
    printed: dict[Printed, int] = {}
    approved: bool = False
    concept: str = ""
    pantheon: str = ""
    parent: str = ""
    nature: str = ""
    favored: tuple[str, ...] = ()
    """Abilities, which cost less XP."""
    associated: tuple[str, ...] = ()
    """The divine parent's Epics and Purviews, which cost less XP."""
    birthrights: dict[str, int] = {}
    powers: dict[str, Power] = {}

    def __getitem__(self, trait: str) -> int:
        if trait in self.traits:
            return self.traits[trait]
        if trait == WILLPOWER:
            return max(1, sum(sorted(self.virtues.values())[-2:]))
        return self.virtues.get(trait, 1 if trait in ATTRIBUTES else 0)

    @property
    def mortal(self) -> bool:
        return self[LEGEND] == 0

    @property
    def abilities(self) -> list[str]:
        return sorted(self.traits.keys() - {*ATTRIBUTES, *EPICS, LEGEND, WILLPOWER})

    @property
    def details(self) -> dict[str, str]:
        """Those that are filled in, by title."""
        return {title: text for field, title in DETAILS.items() if (text := getattr(self, field))}

    def epic_dots(self, attribute: str) -> int:
        return self[f"{EPIC} {attribute}"]

    def epic(self, attribute: str) -> Part:
        return Part(f"{EPIC} {attribute}", epic_bonus(self.epic_dots(attribute)), Source.EPIC)

    def part(self, trait: str) -> Part:
        return Part(trait, self[trait], Source.TRAIT)

    def specialities(self, ability: str) -> list[str]:
        return [trait for trait in self.traits if trait.startswith(f"{ability} (")]

    def best_of(self, ability: str) -> str:
        """The highest-rated speciality of an Ability, or the Ability itself."""
        return max([ability, *self.specialities(ability)], key=self.__getitem__)
