"""The state of a battle."""

from scion.rules.state.attacks import Strike
from scion.rules.state.gear import Weapon
from scion.rules.state.health import Health
from scion.rules.state.line import Course
from scion.rules.state.modifiers import Modifier
from scion.rules.values import Record


class Stance(Record):
    """A Guard or an Aim, which can be left early."""

    taken: int
    aim: str | None = None
    aiming_since: int = 0


class Posture(Record):
    """How someone stood as this tick began; see `lag`."""

    weapon: Weapon | None = None
    dropped: tuple[str, ...] = ()
    holding: str | None = None
    vehicle: str | None = None
    driving: bool = False
    protecting: str | None = None
    conditions: tuple[Modifier, ...] = ()
    """The conditions that have ended on this tick."""


class Combatant(Record):
    due: int = 0
    joined: int | None = None
    """The number of the result that holds their Join Battle roll, which a group shares."""
    join_successes: int = 0
    join_botched: bool = False
    join_rerolled: bool = False
    late: bool = False
    """They joined after the battle began."""
    leads: bool = False
    """They joined unrolled, on the first tick."""
    precedence: int = 0
    """Until their first action, they go before all on their tick who have less."""
    side: str = ""
    felt: Health | None = None
    """Health as this tick began, while this tick's wounds wait to bite."""
    felt_posture: Posture | None = None
    stance: Stance | None = None
    attacks_suffered: int = 0
    close_attackers: tuple[str, ...] = ()
    moved: int | None = None
    """The last tick that a Move or a Dash covers."""
    stride: int | None = None
    """Until then, the yards a tick by which a Dash, a jump or a climb differs from their Move."""
    course: Course | None = None
    step: Course | None = None
    """Where this tick alone takes them, in place of their course."""
    holding: str | None = None
    clinch_won: int | None = None
    """The margin by which they just took over a clinch, until they choose what to do with it."""
    dropped: tuple[str, ...] = ()
    lost_track_of: tuple[str, ...] = ()
    lost_track_on: dict[str, int] = {}
    """The tick on which each of those went out of sight."""
    back_to: str | None = None
    """The attacker whom someone surrounded leaves unwatched."""
    vehicle: str | None = None
    driving: bool = False
    protecting: str | None = None
    shown: tuple[str, ...] = ()
    """The kinds of DV and of soak that results have given away."""

    def showing(self, kind: str) -> tuple[str, ...]:
        return self.shown if kind in self.shown else (*self.shown, kind)

    def has_moved(self, tick: int) -> bool:
        return self.moved is not None and self.moved >= tick

    def ticks_unseen(self, key: str, tick: int) -> int:
        return tick - self.lost_track_on.get(key, tick - 1) if key in self.lost_track_of else 0


class Assault(Record):
    """A coordinated assault, which lands on `tick`."""

    target: str
    attackers: tuple[str, ...]
    successes: int
    tick: int
    penalty: int = 0
    coordinator: str | None = None


class Battle(Record):
    system: str = "scion"
    tick: int = 0
    reaction_count: int | None = None
    """Unset until the battle begins."""
    combatants: dict[str, Combatant] = {}
    hits: tuple[Strike, ...] = ()
    """Hits that wait for the defender's answer."""
    misses: tuple[Strike, ...] = ()
    """Misses that can still be rerolled."""
    assaults: tuple[Assault, ...] = ()
    shoves: dict[str, int] = {}
    """The yards by which each is knocked along the line as this tick ends."""
    ambushed: bool = False

    @property
    def begun(self) -> bool:
        return self.reaction_count is not None

    @property
    def up(self) -> list[str]:
        due = [key for key, seat in self.combatants.items() if seat.due <= self.tick]
        first = self.precedence
        return [key for key in due if self.combatants[key].precedence == first] if first else due

    @property
    def precedence(self) -> int:
        """Above 0 while the tick waits for someone who joined first. What they do bites at once."""
        first = 0
        for seat in self.combatants.values():
            if seat.precedence > first and seat.due <= self.tick:
                first = seat.precedence
        return first

    @property
    def deciding(self) -> list[str]:
        return list(dict.fromkeys(hit.blow.target for hit in self.hits))

    @property
    def named(self) -> list[str]:
        """Everyone in its open strikes, assaults and holds, who need not be combatants."""
        blows = [strike.blow for strike in self.hits + self.misses]
        struck = [key for blow in blows for key in (blow.attacker, blow.target)]
        held = [seat.holding for seat in self.combatants.values() if seat.holding]
        return struck + held + [assault.target for assault in self.assaults]
