"""Paying for a roll and making it."""

from enum import auto

from scion.rules.engine import Fact, Play, Rolled
from scion.rules.mechanics.characters.points import Cost, spend
from scion.rules.mechanics.rolls.pool import MOST_TOOL_DICE, pool_for, stunt_dice
from scion.rules.mechanics.system_interfaces import combat_system
from scion.rules.state import LEGEND, WILLPOWER, Options, Request, Tag, Tags, Until
from scion.rules.state.effects import DAMAGE_STATS, ROLL_STATS
from scion.rules.state.requests import spelled
from scion.rules.values import CannotPay, Pool, Refusal, Roll

REROLL_COST = Cost(1, LEGEND)


class RollFact(Fact):
    MANY_TOOL_DICE = auto()


def pay_for_roll(play: Play, key: str, request: Request, pool: Pool, situation: Tags = ()) -> Pool:
    """Pay for what a roll buys, use up what it uses, and give its pool as amended."""
    play.system, options = combat_system(play.table, key).name, request.options
    character = play[key]
    if options.channel or options.willpower or options.deed:
        _pay(play, key, request)
    if awarded := play.amended("stunt"):
        more = max(0, awarded - stunt_dice(character, request))
        pool = pool.but(dice=pool.dice.plus("stunt awarded", more))
    points = character.points
    granted = 0 if request.has_traits else points.stunt_granted
    declared = bool(awarded or (options.stunt and not points.stunt_granted))
    if (granted, declared) != (points.stunt_granted, points.stunt_declared):
        points = play[key].points.but(stunt_granted=granted, stunt_declared=declared)
        play.update(key, points=points)
    if request.has_traits and character.has_any_until(Until.ROLL):
        stats = DAMAGE_STATS if options.damage else ROLL_STATS
        play.put(key, play[key].after_use(stats, request.tags(situation)))
    if request.tool_dice > MOST_TOOL_DICE:
        play.note(RollFact.MANY_TOOL_DICE, key, amount=MOST_TOOL_DICE, audience=(key,))
    return as_fixed(play, pool)


def roll_declared(
    play: Play,
    key: str,
    request: Request,
    purpose: str = "",
    situation: Tags = (),
    *,
    needs_training: bool = True,
) -> Roll:
    """Make and tell a roll that someone chose to make."""
    pool = pool_for(play.table, key, request, situation, needs_training=needs_training)
    with play.telling_first() as lead:
        pool = pay_for_roll(play, key, request, pool, situation)
        if request.options.automatic:
            roll = _automatic(play, key, request, pool)
        else:
            roll = Roll(pool, play.draw(key, purpose, pool.dice.total))
        lead(_rolled(play, key, request, roll, purpose))
    roll_other_action(play, key, request.options)
    return roll


def roll_other_action(play: Play, key: str, options: Options) -> bool:
    """Roll the second of two actions, if there is one and the system gives it its own roll."""
    separate = bool(options.other_action) and combat_system(play.table, key).separate_rolls
    if separate:
        second = Request(options.other_action, options=options.unpaid().but(other_action=()))
        roll_declared(play, key, second)
    return separate


def roll_reflexively(
    play: Play,
    key: str,
    request: Request,
    purpose: str,
    situation: Tags = (),
    *,
    tell_failure: bool = True,
) -> Roll:
    """Make and tell a roll that the rules call for. It costs nothing and uses nothing up."""
    pool = pool_for(play.table, key, request, (Tag.REFLEXIVE, *situation))
    roll = Roll(pool, play.draw(key, purpose, pool.dice.total))
    if tell_failure or roll.succeeded:
        play.tell(_rolled(play, key, request, roll, purpose).but(reflexive=True))
    return roll


def pay_for_reroll(play: Play, key: str, pool: Pool) -> None:
    if not pool.free_reroll:
        spend(play, key, REROLL_COST)


def _rolled(play: Play, key: str, request: Request, roll: Roll, purpose: str) -> Rolled:
    traits = spelled(request.terms) if request.has_traits else ""
    return Rolled(play.who(key), roll, traits, request.label, purpose)


def _pay(play: Play, key: str, request: Request) -> None:
    options, character = request.options, play[key]
    if options.channel:
        spend(play, key, Cost(1, options.channel))
    if options.willpower or options.channel:
        spend(play, key, Cost(1, WILLPOWER))
    if options.deed:
        if not character.deeds_left:
            raise CannotPay("{} has no legendary deeds left in this story.", character)
        spend(play, key, Cost(1, LEGEND))
        points = play[key].points
        play.update(key, points=points.but(deeds_used=points.deeds_used + 1))


def as_fixed(play: Play, pool: Pool) -> Pool:
    return pool.but(
        dice=play.fixed_dice(pool.dice),
        difficulty=play.fixed("difficulty", pool.difficulty),
        difficulty_stated=pool.difficulty_stated or play.amendment.difficulty is not None,
    )


def _automatic(play: Play, key: str, request: Request, pool: Pool) -> Roll:
    if key in play.table.combatants:
        raise Refusal("Success is never automatic in battle.")
    if request.options.willpower or request.options.channel:
        raise Refusal("A task that is worth Willpower is not automatic. Choose one or the other.")
    if pool.dice.total < pool.dice_for_automatic_success:
        raise Refusal(
            f"Automatic success at difficulty {pool.difficulty.total} takes a pool of "
            f"{pool.dice_for_automatic_success}, and this is {pool.dice.total}."
        )
    return Roll(pool.but(difficulty_stated=True), automatic=True)
