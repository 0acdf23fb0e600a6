"""The ways in which someone could use their powers, and which of those need a person's ruling."""

from collections.abc import Iterator, Sequence

from scion.rules.mechanics.characters.points import Cost
from scion.rules.mechanics.characters.power_costs import can_afford, is_in_blood, knowing, prices
from scion.rules.mechanics.powers.using import UsePower
from scion.rules.state import LEGEND, Character
from scion.rules.state.effects import ALL, X, value_of
from scion.rules.state.powers import Caution, Use, Verb, names_in
from scion.rules.values import Record, cached

MOST_X = 10


class PowerUse(Record, dict=True):
    """One way to use a power, with its price."""

    name: str
    which: str
    use: Use
    level: int
    x: int
    costs: tuple[Cost, ...]
    most_targets: int | None

    @classmethod
    def of(cls, character: Character, name: str, which: str, x: int) -> "PowerUse":
        power = character.powers[name]
        use, known = power.uses[which], knowing(character, power.level, x, successes=ALL)
        most = None if use.most_targets is None else value_of(use.most_targets, known)
        costs = tuple(prices(use, known))
        return cls(name, which, use, power.level, x, costs, 1 if use.each else most)

    def by(self, key: str, others: Sequence[str] = ()) -> UsePower:
        """Build the action: on as many of the others as it takes, or else on its user."""
        targets = () if self.use.on_self else tuple(others[: self.most_targets])
        return UsePower(key, self.name, targets, self.which, self.x)

    @cached
    def legend(self) -> int:
        return sum(cost.amount for cost in self.costs if cost.pool == LEGEND)

    def can_pay(self, character: Character, *, keeping: int = 0) -> bool:
        """Return whether a character can pay for it, and still have `keeping` Legend left."""
        if self.legend and character.legend_points - self.legend < keeping:
            return False
        return can_afford(character, self.use, self.level)

    @property
    def needs_a_ruling(self) -> bool:
        use = self.use
        # What costs nothing is held back only by its fiction, which a forecast cannot judge.
        free = (use.only or use.note) and not use.costs
        any_x = self.x and use.most_x is None and X not in names_in(use.costs)
        resistible = use.harmful and (use.note or use.buyout or use.kept)
        for_mortals = Caution.MORTALS in use.cautions or "mortal" in use.only
        return bool(free or any_x or resistible or for_mortals or use.needs_a_choice)

    @cached
    def is_action(self) -> bool:
        return self.use.is_action(self.level)

    @property
    def is_for_others(self) -> bool:
        return Caution.NOT_SELF in self.use.cautions

    def does(self, verb: Verb) -> bool:
        return any(instant.verb is verb for instant in self.use.instants)


def power_uses(character: Character) -> Iterator[PowerUse]:
    for name, power in character.powers.items():
        for which, use in power.uses.items():
            if not use.always:
                yield _at_full_strength(character, name, which)


def playable_uses(character: Character) -> Iterator[PowerUse]:
    for power in power_uses(character):
        plain = not (power.needs_a_ruling or any(map(is_in_blood, power.costs)))
        if plain and power.can_pay(character):
            yield power


def joining_first(character: Character) -> list[PowerUse]:
    return [one for one in playable_uses(character) if one.does(Verb.JOIN_FIRST)]


def powers_needing_a_ruling(character: Character) -> list[str]:
    """Name the powers that could matter in a fight, but need a person's ruling."""
    return [
        one.name
        for one in power_uses(character)
        if one.needs_a_ruling
        and (one.use.harmful or (one.use.modifier and one.use.modifier.defensive))
    ]


def _at_full_strength(character: Character, name: str, which: str) -> PowerUse:
    """Give a use the largest x that takes no more than half of its user's Legend."""
    power = character.powers[name]
    use = power.uses[which]
    if not use.depends_on(X):
        return PowerUse.of(character, name, which, 0)
    most = MOST_X if use.most_x is None else value_of(use.most_x, knowing(character, power.level))
    stronger = (
        PowerUse.of(character, name, which, x) for x in range(min(most, MOST_X), use.least_x, -1)
    )
    affordable = (one for one in stronger if 2 * one.legend <= character.legend_points)
    return next(affordable, PowerUse.of(character, name, which, use.least_x))
