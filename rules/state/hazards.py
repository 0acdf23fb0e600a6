"""What the world does to a character. A row of the table is a hazard yet to begin its course."""

from enum import StrEnum, auto

from scion.rules.state.effects import Cause, Effect, Stat, Tag
from scion.rules.state.health import Damage
from scion.rules.state.modifiers import Modifier, Until
from scion.rules.state.sheet import Sheet
from scion.rules.values import Record, fold
from scion.rules.values.durations import DAY, EACH_ACTION

SICKNESS_DICE = -2
LATE_TREATMENT_DIFFICULTY = 2


class Course(Record, tag=True, kw_only=True):
    """Something that strikes a body again and again."""

    name: str
    interval: int
    wait: int | None = None
    """Ticks until it next strikes; None if it is not on the clock."""
    age: int = 0
    """The ticks that it has run."""
    pending: bool = False
    """Caused by a power on this tick, and so striking on actions only from the next."""

    @property
    def each_action(self) -> bool:
        return self.interval == EACH_ACTION

    def effects(self, sheet: Sheet) -> tuple[Effect, ...]:
        return ()

    def ticks_counted(self, ticks: int) -> int:
        return ticks

    @property
    def cause(self) -> Cause | None:
        """What an effect must ignore to be proof against it."""
        return None


class Ailment(Course, kw_only=True):
    """What a doctor can diagnose and treat."""

    rarity: int = 1
    injected: bool = False
    """Whether it enters the body in any way but by being swallowed."""
    incurable: bool = False
    diagnosed: bool = False
    relief: int = 0
    """What treatment has won: 1, and the threshold."""

    @property
    def difficulty_to_treat(self) -> int:
        raise NotImplementedError


class Poison(Ailment, tag="Poison", kw_only=True):
    damage: Damage
    """The Damage of one dose."""
    toxicity: int
    automatic: bool = False
    """Whether it deals levels and not dice."""
    impairment: int = 0
    tolerance: tuple[str, ...] = ()
    left: int = 0
    """The Damage that is still in the body."""

    @property
    def cause(self) -> Cause:
        return Cause.POISON

    @property
    def doses(self) -> int:
        return max(1, -(-self.left // self.damage.levels))

    @property
    def difficulty_to_treat(self) -> int:
        return max(1, self.impairment)

    def excess(self, sheet: Sheet) -> int:
        """The doses past what the body tolerates."""
        return max(0, self.doses - sum(sheet[trait] for trait in self.tolerance))

    def effects(self, sheet: Sheet) -> tuple[Effect, ...]:
        excess = self.excess(sheet)
        penalty = Effect(Stat.DICE, -max(self.impairment, excess), unless=Tag.POISON)
        return (penalty,) if excess else ()


class Environment(Course, tag="Environment", kw_only=True):
    damage: Damage
    trauma: int
    automatic: bool = False
    fiery: bool = False
    cold: bool = False

    @property
    def cause(self) -> Cause | None:
        return Cause.FIRE if self.fiery else Cause.COLD if self.cold else None


class Disease(Ailment, tag="Disease", kw_only=True):
    virulence: int
    incubation: int
    untreated: int
    treated: int
    treatment: int
    in_wound: bool = False
    """An infection, which needs an open wound and grows harder by the day."""
    sick: bool = False

    @property
    def cause(self) -> Cause:
        return Cause.DISEASE

    @property
    def morbidity(self) -> int:
        return (self.treated if self.relief else self.untreated) + self._festering

    @property
    def difficulty_to_treat(self) -> int:
        return self.treatment + self._festering + LATE_TREATMENT_DIFFICULTY * self.sick

    @property
    def _festering(self) -> int:
        return self.age // DAY if self.in_wound else 0

    def effects(self, sheet: Sheet) -> tuple[Effect, ...]:
        return (Effect(Stat.DICE, SICKNESS_DICE),) if self.sick else ()


class Breaking(StrEnum):
    """What comes of a penalty greater than (Stamina + Fortitude)."""

    FATAL = auto()
    COLLAPSE = auto()


class Rate(Record, array_like=True):
    amount: int
    interval: int


class Hardship(Course, tag="Hardship", kw_only=True):
    """After a time of grace it worsens by a step each interval; once over, it wears off."""

    step: int
    """Dice lost, or if it is `bruising`, levels of bashing."""
    bruising: bool = False
    grace: int = 0
    grace_dots: int = 0
    """If given, the grace comes once for every so many dots of endurance."""
    most: int | None = None
    term: int | None = None
    breaking: Breaking | None = None
    recovery: Rate | None = None
    reset: int = 0
    """The respite that wipes the slate clean before any penalty."""
    physical: bool = False
    drowsy: bool = False
    bonus: int = 0
    severity: int = 0
    easing: bool = False
    collapsed: bool = False
    eased_by: tuple[str, ...] = ()

    @property
    def cause(self) -> Cause | None:
        tiring = Cause.FATIGUE if self.breaking is Breaking.COLLAPSE else None
        return Cause.SUFFOCATION if self.bruising else tiring

    def endurance(self, sheet: Sheet) -> int:
        static = sheet["Stamina"] + sheet["Fortitude"] + sheet.epic("Stamina").amount
        return max(0, static + self.bonus)

    def until_next_step(self, sheet: Sheet) -> int:
        graces = -(-self.endurance(sheet) // self.grace_dots) if self.grace_dots else 1
        overdue = self.age - self.grace * graces
        return self.interval - (overdue if overdue < 0 else overdue % self.interval)

    def effects(self, sheet: Sheet) -> tuple[Effect, ...]:
        lost = self.severity - sheet.epic("Stamina").amount * self.physical
        if self.bruising or lost <= 0:
            return ()
        penalty = Effect(Stat.DICE, -lost, on=Tag.PHYSICAL if self.physical else "")
        return (penalty, Effect(Stat.INACTIVE, 1)) if self.collapsed else (penalty,)

    def ticks_counted(self, ticks: int) -> int:
        return 0 if self.easing else ticks


class Visibility(Record):
    """How far one sees, in yards. It has no course: it gives a modifier."""

    name: str
    clear: int
    murky: int
    dark: bool = False


Hazard = Poison | Environment | Disease | Hardship


class Mending(Record, array_like=True):
    """Progress toward healing a level. A change in the number of levels starts it afresh."""

    levels: int = 0
    progress: int = 0


class Hazards(Record):
    running: tuple[Hazard, ...] = ()
    bruises: Mending = Mending()
    wounds: Mending = Mending()

    def modifiers(self, sheet: Sheet) -> tuple[Modifier, ...]:
        if not self.running:
            return ()
        return tuple(
            Modifier(hazard.name, effects, Until.REMOVED, cause=hazard.cause or "")
            for hazard in self.running
            if (effects := hazard.effects(sheet))
        )

    @property
    def unhealable(self) -> int:
        """The levels of bashing that heal only once there is air again."""
        return sum(
            one.severity for one in self.running if isinstance(one, Hardship) and one.bruising
        )

    def named(self, name: str) -> Hazard | None:
        return next((hazard for hazard in self.running if fold(hazard.name) == fold(name)), None)

    def replacing(self, name: str, hazard: Hazard | None) -> "Hazards":
        """Return these with `hazard` in place of the one of that name, or else added last."""
        running = {fold(kept.name): kept for kept in self.running} | {fold(name): hazard}
        return self.but(running=tuple(filter(None, running.values())))
