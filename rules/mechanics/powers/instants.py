"""What a power does at once."""

from collections import defaultdict
from enum import auto

from scion.rules.engine import Fact, Play
from scion.rules.mechanics.characters.harming import blast, heal, healable
from scion.rules.mechanics.characters.modifying import end_modifier
from scion.rules.mechanics.characters.points import Cost, lose, regain, room_for
from scion.rules.mechanics.characters.power_costs import Casting
from scion.rules.mechanics.characters.wounds import change_health, damaged, healed
from scion.rules.mechanics.combat.clock import refresh
from scion.rules.mechanics.combat.footing import is_sure_footed, knock_back, knock_down
from scion.rules.mechanics.combat.joining import join_first
from scion.rules.mechanics.combat.turns import fix_reaction_count
from scion.rules.mechanics.hazards.exposure import Expose
from scion.rules.mechanics.hazards.hazard_clock import keep
from scion.rules.mechanics.system_interfaces import combat_system
from scion.rules.state import (
    WILLPOWER,
    Cause,
    Character,
    Condition,
    Damage,
    Harm,
    Health,
    Kind,
    Stat,
)
from scion.rules.state.effects import Known, value_of
from scion.rules.state.hazards import Environment
from scion.rules.state.powers import Instant, Soaking, Use, Verb
from scion.rules.values import Refusal, Tally, fold
from scion.rules.values.durations import EACH_ACTION


class InstantFact(Fact):
    ACTS_NOW = auto()
    WOUNDS_CHANGED = auto()


def do_at_once(
    play: Play, key: str, casting: Casting, use: Use, known: Known, seen: Character
) -> None:
    """Only the wounds of `seen`, the target as the power finds them, can be healed or changed."""
    name = casting.name
    wounded = _hurt(play, key, name, use, known)
    for instant in use.instants:
        amount = value_of(instant.amount, known)
        match instant.verb:
            case Verb.HEAL | Verb.HURT if instant.into:
                harm = Harm(instant.what)
                _shift(play, key, Damage(min(amount, seen.health[harm]), harm), instant.into)
            case Verb.HEAL if amount and would_do_something(seen, instant):
                heal(play, key, amount, _up_to(Harm(instant.what)), magic=True, seen=seen)
            case Verb.LOSE:
                lose(play, key, Cost(amount, instant.what))
            case Verb.END:
                _end(play, key, instant.what)
            case Verb.KNOCK_DOWN if wounded and play[key].kind is not Kind.OBJECT:
                if not (play[key].has(Condition.PRONE) or is_sure_footed(play, key)):
                    knock_down(play, key)
            case Verb.EXPOSE if amount:
                _expose(
                    play, key, name, Damage(amount, Harm(instant.what)), instant.trauma, use.cause
                )
            case Verb.KNOCK_BACK if amount:
                knock_back(play, key, casting.user, amount)
            case Verb.JOIN_FIRST:
                join_first(play, key)
            case Verb.ACT_NOW:
                _act_now(play, key)


def give_points(play: Play, key: str, use: Use, known: Known) -> None:
    """These come after the use's modifier, which may make room for them."""
    for instant in use.instants:
        if instant.verb is Verb.GAIN:
            regain(play, key, Cost(value_of(instant.amount, known), instant.what))


def would_do_something(character: Character, instant: Instant) -> bool:
    health = character.health
    match instant.verb:
        case Verb.HEAL | Verb.HURT if instant.into:
            return not health.dead and health[Harm(instant.what)] > 0
        case Verb.HEAL:
            wounds = any(healable(character, harm) for harm in _up_to(Harm(instant.what)))
            return not health.dead and (health.dying or wounds)
        case Verb.GAIN:
            drained = instant.what == WILLPOWER and character.in_force(Stat.DRAINED)
            has_room = room_for(character, instant.what) > 0 and not drained
            return has_room or not character.is_player
    return True


def _up_to(worst: Harm) -> list[Harm]:
    return list(Harm)[list(Harm).index(worst) :: -1]


def _hurt(play: Play, key: str, name: str, use: Use, known: Known) -> bool:
    """Like damage is one blast. Give whether it wounded, or else that there was none to."""
    blasts: dict[tuple[Harm, Soaking], Tally] = defaultdict(Tally)
    for one in use.instants:
        if one.verb is Verb.HURT and not one.into and not play[key].health.dead:
            kind = Harm(one.what), one.soaking
            blasts[kind] = blasts[kind].plus(name, value_of(one.amount, known))
    taken = [blast(play, key, damage, *kind, use.cause) for kind, damage in blasts.items()]
    return any(taken) or not taken


def _end(play: Play, key: str, what: str) -> None:
    """End the modifiers of that name, and any hazard of that kind, such as poison."""
    for one in play[key].under(what):
        end_modifier(play, key, one)
    for hazard in play[key].hazards.running:
        if hazard.cause == fold(what):
            keep(play, key, hazard.name, None)


def _expose(play: Play, key: str, name: str, damage: Damage, trauma: int, cause: str) -> None:
    one = play[key]
    if not (one.kind is Kind.OBJECT or one.health.dead or one.hazards.named(name)):
        hazard = Environment(name=name, interval=EACH_ACTION, damage=damage, trauma=trauma)
        hazard = hazard.but(fiery=cause == Cause.FIRE, cold=cause == Cause.COLD)
        Expose(key, hazard.but(pending=key in play.lagged)).perform(play)


def _shift(play: Play, key: str, damage: Damage, into: Harm) -> None:
    levels = min(damage.levels, play[key].health[damage.harm])
    if not levels or play[key].health.dead:
        return
    play.note(InstantFact.WOUNDS_CHANGED, key, amount=levels, detail=f"{damage.harm} into {into}")

    def shifted(one: Character) -> Health:
        moved = Damage(min(levels, one.health[damage.harm]), damage.harm)
        rest = one.but(health=healed(one, moved))
        return damaged(rest, moved.but(harm=into), combat_system(play.table, key), play.house)

    change_health(play, key, shifted)


def _act_now(play: Play, key: str) -> None:
    play.table.must_have_combatant(key)
    play.table.must_be_able(key)
    if key in play.battle.up:
        raise Refusal("{} is up already.", play[key])
    if not play.battle.begun:
        fix_reaction_count(play)
    play.update_seat(key, due=play.battle.tick)
    refresh(play, key)
    play.note(InstantFact.ACTS_NOW, key)
