"""Auditing a sheet against the rules for a new character."""

from enum import StrEnum, auto

from scion.rules.mechanics.characters.editing import epic_warnings
from scion.rules.state import LEGEND, WILLPOWER, Catalog, Sheet
from scion.rules.state.sheet import ATTRIBUTES, EPICS, MENTAL, PHYSICAL, SOCIAL
from scion.rules.values import Record

BONUS_POINTS = 15
ATTRIBUTE_DOTS = (8, 6, 4)
ABILITY_DOTS = 30
BIRTHRIGHT_DOTS = 5
POWER_DOTS = 10
VIRTUES = 4
VIRTUE_DOTS = 5
STARTING_LEGEND = 2
HIGHEST_ATTRIBUTE = 5
HIGHEST_ABILITY = 3


class Budget(Record):
    name: str
    spent: int
    allowed: int


class Flaw(StrEnum):
    HIGH_ATTRIBUTE = auto()
    HIGH_ABILITY = auto()
    NO_SPECIALITY = auto()
    EPIC_TOO_HIGH = auto()
    VIRTUE_COUNT = auto()
    FOREIGN_VIRTUE = auto()
    SPARE_KNACKS = auto()


class Audit(Record):
    budgets: tuple[Budget, ...]
    flaws: dict[Flaw, list[str]]
    """Each with the traits that have it."""

    @property
    def passes(self) -> bool:
        return not self.flaws and all(one.spent == one.allowed for one in self.budgets)


def audit(sheet: Sheet, catalog: Catalog) -> Audit:
    return Audit(_budgets(sheet), _flaws(sheet, catalog))


def _budgets(sheet: Sheet) -> tuple[Budget, ...]:
    groups = {"Physical": PHYSICAL, "Social": SOCIAL, "Mental": MENTAL}
    raised = {name: sum(sheet[one] - 1 for one in group) for name, group in groups.items()}
    ranked = sorted(raised, key=raised.__getitem__, reverse=True)
    boons = sum(power.level for power in sheet.powers.values())
    return (
        *(Budget(name, raised[name], ATTRIBUTE_DOTS[ranked.index(name)]) for name in groups),
        Budget("Abilities", sum(sheet[one] for one in sheet.abilities), ABILITY_DOTS),
        Budget("Birthrights", sum(sheet.birthrights.values()), BIRTHRIGHT_DOTS),
        Budget("Epics and Boons", sum(sheet[one] for one in EPICS) + boons, POWER_DOTS),
        Budget("Virtues", sum(dots - 1 for dots in sheet.virtues.values()), VIRTUE_DOTS),
        Budget(WILLPOWER, sheet[WILLPOWER], sheet.but(traits={})[WILLPOWER]),
        Budget(LEGEND, sheet[LEGEND], STARTING_LEGEND),
    )


def _flaws(sheet: Sheet, catalog: Catalog) -> dict[Flaw, list[str]]:
    pantheon = catalog.pantheons.get(sheet.pantheon)
    knacks = [name for name, power in sheet.powers.items() if not power.level]
    found = {
        Flaw.HIGH_ATTRIBUTE: [one for one in ATTRIBUTES if sheet[one] > HIGHEST_ATTRIBUTE],
        Flaw.HIGH_ABILITY: [one for one in sheet.abilities if sheet[one] > HIGHEST_ABILITY],
        Flaw.NO_SPECIALITY: [one for one in sheet.abilities if one in catalog.specialized],
        Flaw.EPIC_TOO_HIGH: list(dict.fromkeys(one for _, one in epic_warnings(sheet))),
        Flaw.VIRTUE_COUNT: [str(len(sheet.virtues))] * (len(sheet.virtues) != VIRTUES),
        Flaw.FOREIGN_VIRTUE: [v for v in sheet.virtues if pantheon and v not in pantheon.virtues],
        Flaw.SPARE_KNACKS: knacks[sum(sheet[one] for one in EPICS) :],
    }
    return {flaw: traits for flaw, traits in found.items() if traits}
