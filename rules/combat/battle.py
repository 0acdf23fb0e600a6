"""The state of a battle."""

from scion.rules.characters.gear import Weapon
from scion.rules.characters.health import Harm, Health
from scion.rules.dice import Roll
from scion.rules.record import Record
from scion.rules.tally import Tally


class Stance(Record):
    """A Guard or an Aim, which can be left early."""

    taken: int
    aim: str | None = None
    aiming_since: int = 0


class Combatant(Record):
    due: int = 0
    join_successes: int = 0
    join_botched: bool = False
    felt: Health | None = None
    """Health as this tick began, while this tick's wounds wait to bite."""
    stance: Stance | None = None
    attacks_suffered: int = 0
    close_attackers: tuple[str, ...] = ()
    moved: int | None = None
    """The last tick that a Move or a Dash covers."""
    holding: str | None = None
    clinch_won: int | None = None
    """The margin by which they just took over a clinch, until they choose what to do with it."""
    dropped: tuple[str, ...] = ()
    lost_track_of: tuple[str, ...] = ()
    back_to: str | None = None
    """The attacker whom someone surrounded leaves unwatched."""
    vehicle: str | None = None
    driving: bool = False
    protecting: str | None = None
    shown: tuple[str, ...] = ()
    """The kinds of DV and of soak that results have given away."""

    def showing(self, kind: str) -> tuple[str, ...]:
        return self.shown if kind in self.shown else (*self.shown, kind)


def dv_kind(dv: Tally) -> str:
    """`Dodge` or `Parry`, for example: what a DV's first part is called."""
    return dv.parts[0].label.partition(",")[0]


class Blow(Record):
    """One declared attack on one target, with all that its outcome depends on."""

    attacker: str
    target: str
    weapon: Weapon
    dv: Tally
    harm: Harm
    damage: Tally
    """Raw damage, before the threshold."""
    damage_bonus: Tally = Tally()
    specials: tuple[str, ...] = ()
    most_levels: int | None = None
    recoil: Tally = Tally()
    """Dice of damage to the attacker's vehicle."""
    defensible: bool = True
    """Whether a defensive do-over is still open."""
    one_roll: bool = False
    """The successes above the DV are the damage."""

    @property
    def soak_kind(self) -> str:
        return f"piercing {self.harm}" if self.weapon.piercing else self.harm.value


class Strike(Record):
    """A blow that has been rolled."""

    number: int
    tick: int
    blow: Blow
    roll: Roll
    rerolled: bool = False

    @property
    def threshold(self) -> int:
        return self.roll.threshold - self.blow.dv.total

    @property
    def hits(self) -> bool:
        return self.threshold >= 0 and self.roll.successes > 0


class Assault(Record):
    """A coordinated assault, which lands on `tick`."""

    target: str
    attackers: tuple[str, ...]
    successes: int
    tick: int
    penalty: int = 0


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

    @property
    def begun(self) -> bool:
        return self.reaction_count is not None

    @property
    def up(self) -> list[str]:
        return [key for key, seat in self.combatants.items() if seat.due <= self.tick]

    @property
    def deciding(self) -> list[str]:
        return list(dict.fromkeys(hit.blow.target for hit in self.hits))

    @property
    def named(self) -> list[str]:
        """Those in its open strikes and assaults, who need not be combatants."""
        blows = [strike.blow for strike in self.hits + self.misses]
        struck = [key for blow in blows for key in (blow.attacker, blow.target)]
        return struck + [assault.target for assault in self.assaults]
