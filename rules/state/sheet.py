"""A character's permanent traits."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any

from scion.rules.state.effects import epic_bonus
from scion.rules.state.modifiers import Modifier
from scion.rules.state.powers import Power
from scion.rules.values import Part, Record, Source, cached

EPIC = "Epic"
PHYSICAL = ("Strength", "Dexterity", "Stamina")
SOCIAL = ("Charisma", "Manipulation", "Appearance")
MENTAL = ("Perception", "Intelligence", "Wits")
GROUPS = {"Physical": PHYSICAL, "Social": SOCIAL, "Mental": MENTAL}
ATTRIBUTES = PHYSICAL + SOCIAL + MENTAL
EPICS = tuple(f"{EPIC} {attribute}" for attribute in ATTRIBUTES)
WILLPOWER = "Willpower"
LEGEND = "Legend"
BACKGROUND = "Background"
"""The title of the note that staff approve with a sheet."""
HIGHEST_CHANGED = 24
DETAILS = {
    "concept": "Concept",
    "pantheon": "Pantheon",
    "parent": "Divine parent",
    "nature": "Nature",
}
"""The fields of a sheet that are words, each with its title."""


def base_name(name: str) -> str:
    """A trait or a power without what is in brackets: `Art` for `Art (Ink)`."""
    return name.partition(" (")[0]


def is_rating(name: str, power: Power) -> bool:
    """Whether a Boon is its Purview's rating, as `Mystery 3` is, and so has each lower level."""
    return bool(power.level) and base_name(name) == power.source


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


_NO_SHIFT = Part("changed traits", 0)


class Sheet(Record, dict=True):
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
    """Guides, and any others that have no gear or ally to hold their dots."""
    powers: dict[str, Power] = {}
    notes: dict[str, str] = {}
    """Prose, by its title."""

    def __getitem__(self, trait: str) -> int:
        if trait in self.traits:
            return self.traits[trait]
        if trait == WILLPOWER:
            return max(1, sum(sorted(self.virtues.values())[-2:]))
        return self._other_ratings.get(trait, 0)

    @cached
    def _other_ratings(self) -> dict[str, int]:
        """A Purview's rating is the Boon of its name, such as `Arete (Melee)`, or its highest."""
        boons = sorted(self.powers.items(), key=lambda named: named[1].level)
        purviews = {boon.source: boon.level for _, boon in boons if boon.level}
        own = {name: boon.level for name, boon in boons if is_rating(name, boon)}
        return purviews | own | dict.fromkeys(ATTRIBUTES, 1) | self.virtues

    @cached
    def standing(self) -> tuple[Modifier, ...]:
        return tuple(
            one for power in self.powers.values() for one in power.standing(self.__getitem__)
        )

    def is_rated_otherwise(self, trait: str) -> bool:
        """Return whether this is one of the sheet's Virtues or Purviews."""
        return trait in self._other_ratings and trait not in ATTRIBUTES

    def shift(self, formula: Callable[["Sheet"], int]) -> Part:
        """Return what effects on traits add to a stat block's number, by the formula for it."""
        return _NO_SHIFT

    @cached
    def profiles(self) -> dict[Any, Any]:
        """The cache of the profiles seen with this sheet; see `Character.profile`."""
        return {}

    @cached
    def mortal(self) -> bool:
        return self[LEGEND] == 0

    @property
    def abilities(self) -> list[str]:
        return sorted(self.traits.keys() - {*ATTRIBUTES, *EPICS, LEGEND, WILLPOWER})

    @property
    def details(self) -> dict[str, str]:
        """The details that are filled in, by title."""
        return {title: text for field, title in DETAILS.items() if (text := getattr(self, field))}

    def epic_dots(self, attribute: str) -> int:
        return self[f"{EPIC} {attribute}"]

    def epic(self, attribute: str) -> Part:
        dots = self.part(f"{EPIC} {attribute}")
        return Part(dots.label, epic_bonus(dots.amount), Source.EPIC)

    def part(self, trait: str) -> Part:
        return Part(trait, self[trait], Source.TRAIT)

    def specialities(self, ability: str) -> list[str]:
        return [trait for trait in self.traits if trait.startswith(f"{ability} (")]

    def best_of(self, ability: str) -> str:
        """The highest-rated speciality of an Ability, or the Ability itself."""
        return max([ability, *self.specialities(ability)], key=self.__getitem__)


class ChangedSheet(Sheet):
    """A sheet under effects on its traits. It is never stored."""

    changes: tuple[tuple[str, Part], ...] = ()

    def __getitem__(self, trait: str) -> int:
        dots = super().__getitem__(trait) + sum(p.amount for t, p in self.changes if t == trait)
        return max(int(trait in ATTRIBUTES), min(dots, 10 if trait in EPICS else HIGHEST_CHANGED))

    def part(self, trait: str) -> Part:
        causes = "".join(f" [{p.label} {p.amount:+}]" for t, p in self.changes if t == trait)
        return Part(trait + causes, self[trait], Source.TRAIT)

    def shift(self, formula: Callable[[Sheet], int]) -> Part:
        return _NO_SHIFT.but(amount=formula(self) - formula(self.but(changes=())))
