"""The ways to make one NPC, or one group, weaker or stronger."""

from collections.abc import Iterator, Sequence

from scion.rules.engine import Play
from scion.rules.forecast.lineup import Lineup
from scion.rules.mechanics.characters.editing import merged, warn_of_epics
from scion.rules.notation.gear import MOST_BONUS
from scion.rules.notation.stat_changes import Changes
from scion.rules.state import Character, Printed, Sheet, Weapon
from scion.rules.state.derived import PRINTED_SOAK, health_track
from scion.rules.state.sheet import ATTRIBUTES, EPICS, LEGEND
from scion.rules.values import MAX_COMBATANTS, MAX_DICE, HouseRules, Record, no_dice

MOST_DOTS, MOST_EPIC_DOTS, MOST_STEPS = 12, 10, 24
COST_OF_A_CHANGE = 4
"""Changing one more thing counts as much as moving one by this many more dots."""
COST_OF_A_WARNING = 2
"""For an Epic Attribute that goes past Legend, or past its Attribute."""

Setting = tuple[int, ...]
"""How many steps each knob is turned."""


class Number(Record):
    """A trait, a stat block's number, or else a field of the attack `weapon`."""

    name: str
    now: int
    low: int
    high: int
    weapon: str = ""


class Knob(Record):
    """Numbers that move together, such as both DVs. More is always stronger."""

    numbers: tuple[Number, ...]
    attacks: bool = False
    """Whether it bears on their attacks."""
    defends: bool = False
    """Whether it bears on the attacks that they suffer."""
    stride: int = 1
    cost: int = 1

    @property
    def steps(self) -> range:
        down = max(one.now - one.low for one in self.numbers) // self.stride
        up = max(one.high - one.now for one in self.numbers) // self.stride
        return range(-max(0, down), min(MOST_STEPS, max(0, up)) + 1)

    def turned(self, steps: int) -> Iterator[tuple[Number, int]]:
        for one in self.numbers:
            value = one.now + steps * self.stride
            value = max(min(one.low, one.now), min(max(one.high, one.now), value))
            if value != one.now:
                yield one, value


class Subject:
    """What is tuned: one NPC's numbers, or how many there are of a group."""

    def __init__(self, lineup: Lineup, keys: Sequence[str], *, is_group: bool) -> None:
        self.lineup, self.keys, self.is_group = lineup, keys, is_group
        self.npc = lineup.table[keys[0]]
        self.knobs = [self._number()] if is_group else list(_knobs(self.npc, lineup.table.house))
        self.unchanged = (0,) * len(self.knobs)
        self.weakest = tuple(knob.steps[0] for knob in self.knobs)
        self.strongest = tuple(knob.steps[-1] for knob in self.knobs)

    def _number(self) -> Knob:
        size, room = len(self.keys), MAX_COMBATANTS - len(self.lineup.sides)
        return Knob((Number("", size, 1, size + min(room, max(12, 2 * size))),))

    def size(self, setting: Setting) -> int:
        return len(self.keys) + (setting[0] if self.is_group else 0)

    def changes(self, setting: Setting) -> Changes:
        traits, printed, attacks = {}, {}, dict[str, Weapon]()
        for knob, steps in () if self.is_group else zip(self.knobs, setting, strict=True):
            for number, value in knob.turned(steps):
                if number.weapon:
                    weapon = attacks.get(number.weapon, self.npc.gear.weapons[number.weapon])
                    attacks[number.weapon] = weapon.but(**{number.name: value})
                elif isinstance(number.name, Printed):
                    printed[number.name] = value
                else:
                    traits[number.name] = value
        return Changes(Sheet(traits, printed=printed), tuple(attacks.values()))

    def lineup_at(self, setting: Setting) -> Lineup:
        if setting == self.unchanged:
            return self.lineup
        if not self.is_group:
            return self.lineup.changing(self.keys[0], self.changes(setting))
        if (more := setting[0]) > 0:
            return self.lineup.copying(self.keys[0], more)
        return self.lineup.without(self.keys[more:])

    def cost(self, setting: Setting) -> int:
        """How much of a change a setting is."""
        turned = [(knob, steps) for knob, steps in zip(self.knobs, setting, strict=True) if steps]
        warnings = max(0, self._warnings(setting) - self._warnings(self.unchanged))
        return COST_OF_A_WARNING * warnings + sum(
            COST_OF_A_CHANGE + knob.cost * abs(steps) for knob, steps in turned
        )

    def _warnings(self, setting: Setting) -> int:
        play, key = Play(self.lineup.table, no_dice, 0), self.keys[0]
        play.update(key, sheet=merged(self.npc.sheet, self.changes(setting).sheet))
        warn_of_epics(play, key)
        return len(play.events)


def _knobs(npc: Character, house: HouseRules) -> Iterator[Knob]:
    """A stat block's numbers where it has them, and otherwise the traits that they follow from."""
    sheet, weapons = npc.sheet, npc.gear.weapons.values()
    attacks = [one for one in weapons if one.printed]
    abilities = {one.ability for one in weapons if not one.printed} or (
        {"Brawl"} if not attacks else set()
    )
    dodges, soaks = (one not in sheet.printed for one in (Printed.DODGE_DV, Printed.LETHAL_SOAK))
    for attribute, attacking, defending in (
        ("Dexterity", bool(abilities), dodges),
        ("Strength", bool(abilities), False),
        ("Stamina", False, soaks),
    ):
        if attacking or defending:
            yield Knob((_trait(sheet, attribute),), attacking, defending)
        if attacking or defending or sheet.epic_dots(attribute):
            epic = _trait(sheet, f"Epic {attribute}")
            yield Knob((epic,), attribute != "Stamina", attribute != "Strength", cost=2)
    if sheet[LEGEND]:
        yield Knob((Number(LEGEND, sheet[LEGEND], 1, MOST_DOTS),), defends=dodges, cost=2)
    if abilities:
        yield Knob(tuple(_trait(sheet, one) for one in sorted(abilities)), True, True)
    if dodges:
        yield Knob((_trait(sheet, "Athletics"),), defends=True)
    for field in ("accuracy", "damage") if attacks else ():
        each = (Number(field, getattr(one, field), 1, MOST_BONUS, one.name) for one in attacks)
        yield Knob(tuple(each), attacks=True)
    for stats in ((Printed.DODGE_DV, Printed.PARRY_DV), PRINTED_SOAK.values(), [Printed.HARDNESS]):
        given = [Number(one, sheet.printed[one], 0, 99) for one in stats if one in sheet.printed]
        if given:
            yield Knob(tuple(given), defends=True)
    levels = len(health_track(npc, house))
    health = Number(Printed.HEALTH_LEVELS, levels, max(3, npc.health.total + 1), MAX_DICE)
    yield Knob((health,), stride=max(1, levels // 8))


def _trait(sheet: Sheet, name: str) -> Number:
    most = MOST_EPIC_DOTS if name in EPICS else MOST_DOTS
    return Number(name, sheet[name], int(name in ATTRIBUTES), most)
