"""Whether a power can be used, and paying for it."""

from collections.abc import Iterator
from enum import auto

from scion.rules.engine import Fact, Play
from scion.rules.mechanics.characters.points import Cost, can_pay, spend
from scion.rules.mechanics.characters.wounds import WoundFact, inflict
from scion.rules.state import LEGEND, Character, Condition, Damage, Harm, Modifier, Table, Until
from scion.rules.state.character import cached_by_profile
from scion.rules.state.effects import LEVEL, SUCCESSES, TARGET, WOUNDS, Known, X, value_of
from scion.rules.state.powers import CHARGES, Caution, Invocation, Limit, Power, Rank, Use, names_in
from scion.rules.values import CannotPay, Record, Refusal, Text, listed, pick
from scion.rules.values.durations import DAY

_HARMS = tuple(Harm)


class UseFact(Fact):
    POWER_USED = auto()
    POWER_USED_ON = auto()
    CHARGES_LEFT = auto()


class Casting(Record):
    """One use of a power, by its user on some targets."""

    user: str
    name: str
    use: Use
    targets: tuple[str, ...]
    level: int = 0
    x: int = 0
    source: str = ""
    which: str = ""
    """The name of the use."""
    is_on_sheet: bool = True
    """False for a modifier that is given by hand, which replaces even a stronger one."""
    before_tick: bool = False
    """Whether it counts as made before this tick, as an opening move does, and so bites at once."""

    @classmethod
    def of(cls, table: Table, user: str, asked: Invocation, targets: tuple[str, ...]) -> "Casting":
        powers = table[user].powers
        name = pick(asked.name, powers, "Knack or Boon on that sheet")
        power = powers[name]
        which = _chosen_use(name, power, asked.use)
        use = power.uses[which]
        if use.needs_a_choice != bool(asked.chosen):
            raise Refusal(
                f"{name} takes no trait."
                if asked.chosen
                else Text("Name the trait, as in: +power {}, strength", _typed(name, which))
            )
        if _needs_a_target(use) and not targets:
            raise _no_target(name, which)
        use = use.choosing(asked.chosen)
        return cls(user, name, use, targets or (user,), power.level, asked.x, power.source, which)

    def knowing(self, table: Table, target: str | None = None, successes: int = 0) -> Known:
        other = table.at_tick_start(target or self.targets[0])
        return knowing(table.at_tick_start(self.user), self.level, self.x, successes, other)

    def has_rank(self, table: Table, key: str, rank: Rank | None) -> bool:
        legend, users = (table[one].effective_sheet[LEGEND] for one in (key, self.user))
        return rank is not None and rank.includes(legend, users)

    def check(self, table: Table) -> None:
        """Refuse a use that breaks the power's own terms."""
        use, name, known = self.use, self.name, self.knowing(table)
        if use.on_self and self.targets != (self.user,):
            raise Refusal(f"{name} works only on its user.")
        if (use.is_opposed or use.kept) and self.user in self.targets:
            raise _no_target(name, self.which)
        if use.depends_on(X) != bool(self.x):
            raise Refusal(
                f"{name} takes no x."
                if self.x
                else Text("Say how much, as in: +power {}, x 2", _typed(name, self.which))
            )
        if use.most_x is not None and self.x > (most := value_of(use.most_x, known)):
            raise Refusal(f"For {name}, x is {most} at most.")
        if 0 < self.x < use.least_x:
            raise Refusal(f"For {name}, x is {use.least_x} at least.")
        if use.kept and not all(map(table.has_joined, (self.user, *self.targets))):
            raise Refusal(f"{name} can be kept up only among those in a scene or a battle.")
        known_now = use.most_targets is not None and SUCCESSES not in names_in(use.most_targets)
        if known_now and len(self.targets) > (most := value_of(use.most_targets or 0, known)):
            raise Refusal(f"That is too many targets: {name} reaches {most} at most.")
        if not is_ready(table[self.user], use):
            raise Refusal("That works only while {} is under {}.", table[self.user], use.only_under)
        for target in self.targets:
            if use.limit and is_spent(table, self.user, name, use, target):
                raise CannotPay(
                    "{} has had its use for this {}. +mod/remove {} overrules that.",
                    name,
                    use.limit.period,
                    limit_mark(table, name, use.limit, target).name,
                )

    def announce(self, play: Play) -> None:
        fact = UseFact.POWER_USED if self.targets == (self.user,) else UseFact.POWER_USED_ON
        title = f"{self.name} ({self.which})" if self.which else self.name
        for target in self.targets:
            play.note(fact, self.user, target, detail=title)

    def pay(self, play: Play) -> None:
        key, use, table = self.user, self.use, play.table
        for pool, amount in use.costs.items():
            each = self.targets if pool in use.each else self.targets[:1]
            cost = Cost(sum(value_of(amount, self.knowing(table, one)) for one in each), pool)
            if pool == CHARGES:
                _use_charges(play, key, use, cost.amount)
            elif is_in_blood(cost):
                play.note(WoundFact.HURT, key, amount=cost.amount, detail=cost.pool)
                inflict(play, key, Damage(cost.amount, Harm(cost.pool)))
            elif cost.amount and not can_pay(play[key], cost) and use.reads_target:
                # The price would show the target's rating.
                raise CannotPay("{} has too little {} left for that.", play[key], pool)
            elif cost.amount:
                spend(play, key, cost)

    def mark_used(self, play: Play) -> None:
        if limit := self.use.limit:
            for target in self.targets:
                mark = limit_mark(play.table, self.name, limit, target)
                play.grow(self.user, play[self.user].adding(mark))


def _needs_a_target(use: Use) -> bool:
    """Return whether a use is refused with nobody named, instead of working on its user."""
    is_a_guard = use.answers_a_hit and not all(effect.harmful for effect in use.effects)
    return not use.on_self and (
        Caution.NOT_SELF in use.cautions or (use.harmful and not is_a_guard)
    )


def _typed(name: str, which: str) -> str:
    return f"{name}, {which}" if which else name


def _no_target(name: str, which: str) -> Refusal:
    return Refusal("Name whom {} is for, as in: +power {}=<name>", name, _typed(name, which))


def _chosen_use(name: str, power: Power, which: str) -> str:
    """Return the name of the use that is meant. With none typed, that is the plain or only one."""
    usable = [key for key, use in power.uses.items() if not use.always]
    if not usable:
        raise Refusal("{} is always on, and needs no use. +why shows where it counts.", name)
    if which:
        return pick(which, usable, f"use of {name}")
    if "" not in usable and len(usable) > 1:
        raise Refusal("Choose {}, as in: +power {}, {}", listed(usable, "or"), name, usable[0])
    return usable[0]


def prices(use: Use, known: Known) -> list[Cost]:
    """Return the costs of a use on one target."""
    return [Cost(value_of(amount, known), pool) for pool, amount in use.costs.items()]


def is_ready(character: Character, use: Use) -> bool:
    return not use.only_under or bool(character.under(use.only_under))


def _charged(character: Character, use: Use) -> Modifier:
    return max(character.under(use.only_under), key=lambda one: one.charges, default=Modifier(""))


def _use_charges(play: Play, key: str, use: Use, count: int) -> None:
    store = _charged(play[key], use)
    if (left := store.charges - count) < 0:
        raise CannotPay(
            f"That takes {count} from {use.only_under}, which has {store.charges} left."
        )
    modifiers = (one.but(charges=left) if one is store else one for one in play[key].modifiers)
    play.put(key, play[key].with_modifiers(modifiers))
    play.note(UseFact.CHARGES_LEFT, key, amount=left, detail=store.label)


def is_in_blood(cost: Cost) -> bool:
    return cost.pool in _HARMS


def limit_mark(table: Table, name: str, limit: Limit, target: str) -> Modifier:
    """Return the modifier that marks a limited power as used."""
    label = f"{name} used" + (f" on {table[target].name}" if limit.each else "")
    cause = f"{name}/{target}" if limit.each else name
    ticks = DAY * limit.days if limit.until is Until.TIME else 0
    return Modifier(label, (), limit.until, ticks, kind=Condition.LIMIT, cause=cause)


def is_spent(table: Table, key: str, name: str, use: Use, target: str) -> bool:
    mark = limit_mark(table, name, use.limit, target) if use.limit else None
    return mark is not None and any(map(mark.replaces, table[key].modifiers))


def knowing(
    user: Character, level: int = 0, x: int = 0, successes: int = 0, target: Character | None = None
) -> Known:
    given = {LEVEL: level, X: x, SUCCESSES: successes, WOUNDS: user.health.total}

    def known(name: str) -> int:
        whose = target if target and name.startswith(TARGET) else user
        return given[name] if name in given else whose.effective_sheet[name.removeprefix(TARGET)]

    return known


def can_afford(character: Character, use: Use, level: int, target: Character | None = None) -> bool:
    costs = prices(use, knowing(character, level, x=1, target=target))
    return all(
        cost.amount <= _charged(character, use).charges
        if cost.pool == CHARGES
        else is_in_blood(cost) or can_pay(character, cost)
        for cost in costs
    )


def ready_for_a_hit(table: Table, key: str) -> Iterator[tuple[str, str, Use]]:
    """What someone could answer a hit with: a power's name, the name of its use, and that use."""
    character = table[key]
    for name, which, use, level in _answers(character):
        fresh = is_ready(character, use) and not is_spent(table, key, name, use, key)
        if fresh and can_afford(character, use, level):
            yield name, which, use


@cached_by_profile
def _answers(character: Character) -> list[tuple[str, str, Use, int]]:
    return [
        (name, which, use, power.level)
        for name, power in character.powers.items()
        for which, use in power.uses.items()
        if use.answers_a_hit and not use.is_action(power.level)
    ]
