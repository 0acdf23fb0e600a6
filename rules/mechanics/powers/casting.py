"""One use of a power that is no attack: its price and its roll, and whom it reaches."""

from enum import auto
from typing import NamedTuple

from scion.rules.engine import Fact, Play
from scion.rules.mechanics.characters.power_costs import Casting
from scion.rules.mechanics.combat.power_reach import in_reach
from scion.rules.mechanics.rolls.pool import activation_terms
from scion.rules.mechanics.rolls.rolling import roll_declared, roll_reflexively
from scion.rules.state import Kind, Options, Request, Table, Tag
from scion.rules.state.derived import incapacitated
from scion.rules.state.effects import ROLL_STATS, SUCCESSES, value_of
from scion.rules.state.modifiers import immunity_to
from scion.rules.state.powers import Activation, Branch
from scion.rules.values import Roll


class CastingFact(Fact):
    POWER_FAILED = auto()
    POWER_RESISTED = auto()
    POWER_FELL_SHORT = auto()
    POWER_OUTRANKED = auto()


class Reached(NamedTuple):
    target: str
    successes: int
    """The roll's total, or the margin over a target who resisted."""
    tied: bool = False


def activate(play: Play, casting: Casting, options: Options, successes: int = 0) -> list[Reached]:
    """Pay and roll, and return whom the power reaches. With no roll, `successes` are its own."""
    use, roll = casting.use, None
    casting.pay(play)
    if use.roll and _is_rolled(play.table, casting, use.roll):
        roll = _roll(play, casting, use.roll, options)
        successes = roll.successes
    failed = roll is not None and not roll.succeeded
    if not failed or use.costs or (roll and roll.botched):  # What is free may be tried again.
        casting.mark_used(play)
    if failed:
        play.note(CastingFact.POWER_FAILED, casting.user, detail=casting.name)
        return []
    casting = casting.but(targets=in_reach(play, casting, successes=successes))
    targets = _as_many_as_allowed(play, casting, successes) if casting.targets else ()
    return list(filter(None, (_meet(play, casting, key, roll, successes) for key in targets)))


def has_bought_out(table: Table, casting: Casting, key: str) -> bool:
    modifier = casting.use.modifier
    return modifier is not None and any(map(immunity_to(modifier).replaces, table[key].modifiers))


def _resists(table: Table, casting: Casting, key: str) -> bool:
    use = casting.use
    if not (use.roll and use.roll.against) or table[key].kind is Kind.OBJECT:
        return False
    entitled = use.resisted_by is None or casting.has_rank(table, key, use.resisted_by)
    return entitled and not incapacitated(table.at_tick_start(key), table.house)


def _is_rolled(table: Table, casting: Casting, roll: Activation) -> bool:
    """A roll that only serves to overcome resistance is not made against those who offer none."""
    if casting.use.resisted_by is None or casting.use.depends_on(SUCCESSES):
        return roll.has_pool
    return roll.has_pool and any(_resists(table, casting, key) for key in casting.targets)


def _difficulty(table: Table, casting: Casting, roll: Activation) -> int | None:
    if roll.difficulty is None:
        return None
    return max(1, *(value_of(roll.difficulty, casting.knowing(table, k)) for k in casting.targets))


def _roll(play: Play, casting: Casting, roll: Activation, options: Options) -> Roll:
    terms = activation_terms(play[casting.user], roll)
    request = Request(terms, _difficulty(play.table, casting, roll), options)
    tags = (Tag.POWER, casting.source)
    return roll_declared(play, casting.user, request, f"use {casting.name}", tags)


def _as_many_as_allowed(play: Play, casting: Casting, successes: int) -> tuple[str, ...]:
    if casting.use.most_targets is None:
        return casting.targets
    most = value_of(casting.use.most_targets, casting.knowing(play.table, successes=successes))
    for key in casting.targets[most:]:
        play.note(CastingFact.POWER_FELL_SHORT, key, detail=casting.name)
    return casting.targets[:most]


def _meet(
    play: Play, casting: Casting, key: str, roll: Roll | None, successes: int
) -> Reached | None:
    """Let a target's Legend or roll turn the power aside. Whoever resists wins a tie."""
    use = casting.use
    if casting.has_rank(play.table, key, use.immune):
        play.note(CastingFact.POWER_OUTRANKED, key, detail=casting.name)
        return None
    if has_bought_out(play.table, casting, key):
        play.note(CastingFact.POWER_RESISTED, key, detail=casting.name)
        return None
    if not (use.roll and _resists(play.table, casting, key)):
        return Reached(key, successes)
    resisting_pool = Activation(use.roll.against, epic=use.roll.epic or use.roll.has_pool)
    difficulty = None if roll else _difficulty(play.table, casting, use.roll)
    request = Request(activation_terms(play[key], resisting_pool), difficulty)
    resisting = roll_reflexively(play, key, request, f"resist {casting.name}")
    play.put(key, play[key].after_use(ROLL_STATS, request.tags((Tag.REFLEXIVE,))))
    margin = (roll.threshold if roll else 0) - resisting.threshold
    if margin > 0 or (margin == 0 and use.roll.wins_ties):
        return Reached(key, max(1, margin))
    if margin == 0 and Branch.TIE in use.branches:
        return Reached(key, 0, tied=True)
    play.note(CastingFact.POWER_RESISTED, key, detail=casting.name)
    return None
