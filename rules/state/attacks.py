"""An attack at each of its stages: Intent, Declaration, Blow and Strike."""

from scion.rules.state.effects import Effect
from scion.rules.state.gear import Weapon
from scion.rules.state.health import Harm
from scion.rules.state.powers import Invocation
from scion.rules.state.requests import Options, Request, Terms
from scion.rules.values import Pool, Record, Roll, Tally, cached


class Intent(Record, cache_hash=True):
    """An attack as its player describes it."""

    targets: tuple[str, ...]
    """One, or two for two attacks, which may be the same. A power may have more."""
    weapons: tuple[str, ...] = ()
    """The weapons' names. By default it is the one in hand."""
    specials: tuple[str, ...] = ()
    options: Options = Options()
    pool: Terms = ()
    """A pool to roll in place of Dexterity and the weapon's Ability."""
    extra: Terms = ()
    feint: bool = False
    """Of two attacks on one target, the first opens the guard for the second."""
    most_levels: int | None = None
    unexpected: bool = False
    unblockable: bool = False
    undodgeable: bool = False
    ramming: int | None = None
    """The difference in miles an hour."""
    item: str = ""
    """What a disarm is to take, if not the weapon in hand."""
    power: Invocation | None = None
    """The power that is this attack, in the place of a weapon. It may have many targets."""
    distance: int | None = None
    """The yards to its targets, if they are stated."""


class Blow(Record, dict=True):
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
    item: str = ""
    pierces: bool = False
    """Whether it is piercing, even if its weapon is not."""
    situation: tuple[str, ...] = ()
    """The tags that it has besides its weapon's."""
    changed_by: tuple[str, ...] = ()
    """What has changed its kind of damage, and to which."""
    harmless: bool = False
    """Whether a power makes it deal no damage."""
    bypasses: tuple[tuple[str, Effect], ...] = ()
    """The attacker's effects on the target's protection, each after its label."""
    riders: tuple[Invocation, ...] = ()
    """The powers that take effect if it hits."""
    dv_if_lighter: int = 0
    """What the DV gains if aggravated damage is turned into another kind."""
    distance: int | None = None
    """The yards to its target, if those count."""

    def threshold(self, pool: Pool, successes: int) -> int | None:
        """Step three, the attack roll against the defense. None is a miss."""
        threshold = successes - pool.difficulty.total - self.dv.total
        return threshold if threshold >= 0 and successes > 0 else None

    @cached
    def tags(self) -> tuple[str, ...]:
        return (*self.weapon.tags, self.harm, *self.situation)

    @cached
    def soak_kind(self) -> str:
        return f"piercing {self.harm}" if self.weapon.piercing or self.pierces else self.harm.value


class Declaration(Record):
    """An intent worked out at the table: its blows, and the one roll that serves for them."""

    intent: Intent
    request: Request
    blows: tuple[Blow, ...]
    pools: tuple[Pool, ...]
    """One for each blow. They have the same dice, and each its own difficulty."""
    situation: tuple[str, ...]
    rounds: dict[str, int] = {}
    """What each weapon fires."""


class Strike(Record, dict=True):
    """A blow that has been rolled."""

    number: int
    tick: int
    blow: Blow
    roll: Roll
    rerolled: bool = False

    @cached
    def threshold(self) -> int:
        return self.roll.threshold - self.blow.dv.total

    @cached
    def hits(self) -> bool:
        return self.blow.threshold(self.roll.pool, self.roll.successes) is not None
