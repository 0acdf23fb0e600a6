"""What a power does to those whom it reaches, and to its user."""

from collections.abc import Sequence
from enum import auto

from scion.rules.engine import Fact, Play
from scion.rules.mechanics.characters.modifying import modify
from scion.rules.mechanics.characters.power_costs import Casting, can_afford
from scion.rules.mechanics.combat.power_attacks import is_raw_damage, is_spared
from scion.rules.mechanics.combat.strikes import answer_with
from scion.rules.mechanics.powers.casting import CastingFact, Reached, activate
from scion.rules.mechanics.powers.instants import do_at_once, give_points, would_do_something
from scion.rules.state import (
    LEGEND,
    WILLPOWER,
    Modifier,
    Options,
    Stat,
    Strike,
    Table,
    Until,
    Weapon,
)
from scion.rules.state.effects import ALL, AT_USER, DAMAGE_STATS, ROLL_STATS, at, value_of
from scion.rules.state.powers import Arms, Branch, Use, Verb
from scion.rules.values import Refusal

LARGEST_FIGURE = 10**9
_OF_A_WEAPON = (*ROLL_STATS, *DAMAGE_STATS, Stat.SPEED)


class OutcomeFact(Fact):
    POWER_NOTE = auto()
    POWER_FIGURE = auto()
    POWER_OUTDONE = auto()
    BUYOUT_OFFERED = auto()
    WEAPON_MADE = auto()


def take_effect(play: Play, casting: Casting, reached: Sequence[Reached]) -> None:
    """The user feels it at once, and anyone else in a battle from the next tick."""
    use, before = casting.use, play.table
    for target, successes, tied in reached:
        parts = [use.branches[Branch.TIE]] if tied else [use, use.branches.get(Branch.ALSO)]
        for part in filter(None, parts):
            _affect(play, before, casting, part, Reached(target, successes))
    if reached:
        best = max(one.successes for one in reached)
        if own := use.branches.get(Branch.USER):
            _affect(play, before, casting, own, Reached(casting.user, best))
        for figure in use.figures:
            amount = value_of(figure.amount, casting.knowing(before, None, best), LARGEST_FIGURE)
            play.note(OutcomeFact.POWER_FIGURE, casting.user, amount=amount, detail=figure.unit)
        if use.note:
            play.note(OutcomeFact.POWER_NOTE, casting.user, detail=use.note.rstrip("."))


def would_change(table: Table, casting: Casting) -> bool:
    """Return whether the best roll could change anything. What is left to the table always may."""
    use = casting.use
    branches = {kind: one for kind, one in use.branches.items() if kind is not Branch.HIT}
    does_nothing = not (use.instants or use.modifier or branches)
    if use.stacks or (not use.effects and (use.figures or does_nothing)):
        return True
    parts = [(use, key) for key in casting.targets]
    for kind, branch in branches.items():
        keys = (casting.user,) if kind is Branch.USER else casting.targets
        parts += [(branch, key) for key in keys]
    for part, key in parts:
        modifier = _modifier(table, casting, part, Reached(key, ALL))
        if modifier and not _is_outdone(table, key, modifier):
            return True
        seen = table[key] if key == casting.user else table.at_tick_start(key)
        if any(would_do_something(seen, one) for one in part.instants):
            return True
    return False


def set_off_riders(play: Play, strike: Strike) -> None:
    """Apply the rest of a power that was the attack, and what lasting powers do on a hit."""
    blow, powers = strike.blow, play[strike.blow.attacker].powers
    for rider in blow.riders:
        power = powers.get(rider.name)
        if power is None or rider.use not in power.uses or play[blow.target].health.dead:
            continue
        use = power.uses[rider.use].choosing(rider.chosen)
        casting = Casting(blow.attacker, rider.name, use, (blow.target,), power.level, rider.x)
        casting = casting.but(before_tick=strike.tick < play.battle.tick)
        if use.is_attack and is_spared(play.table, casting, blow.target):
            play.note(CastingFact.POWER_RESISTED, blow.target, detail=casting.name)
        elif use.is_attack:
            # The overhaul has no knockdown from a blow.
            felling = () if blow.harmless or not blow.one_roll else (Verb.KNOCK_DOWN,)
            rest = (one for one in use.instants if not (is_raw_damage(one) or one.verb in felling))
            casting = casting.but(use=use.but(instants=tuple(rest), note=""))
            take_effect(play, casting, [Reached(blow.target, strike.threshold)])
        elif (hit := use.branches.get(Branch.HIT)) and can_afford(
            play[casting.user], hit, power.level, play.table.at_tick_start(blow.target)
        ):
            casting = casting.but(use=hit)
            take_effect(play, casting, activate(play, casting, Options(), strike.threshold))


def _affect(play: Play, before: Table, casting: Casting, use: Use, reached: Reached) -> None:
    """Amounts are read from the table as it was `before` any part of the power took effect."""
    key = reached.target
    known = casting.knowing(before, key, reached.successes)
    with play.lagging(*([key] if _bites_later(casting, key) else [])):
        seen = play[key] if key == casting.user else play.table.at_tick_start(key)
        do_at_once(play, key, casting, use, known, seen)
    if modifier := _modifier(before, casting, use, reached):
        _give(play, key, casting, use, modifier)
    give_points(play, key, use, known)


def _bites_later(casting: Casting, key: str) -> bool:
    return key != casting.user and not casting.before_tick


def _give(play: Play, key: str, casting: Casting, use: Use, modifier: Modifier) -> None:
    earlier = [one for one in play[key].modifiers if modifier.replaces(one)]
    if casting.use.stacks and earlier:
        modifier = modifier.on_top_of(earlier[-1])
    elif _is_outdone(play.table, key, modifier) and casting.is_on_sheet:
        play.note(OutcomeFact.POWER_OUTDONE, key, detail=modifier.label)
        return
    if casting.is_on_sheet and any(effect.stat is Stat.XP for effect in use.effects):
        _must_teach(play.table, casting.user, key)
    fighting = key in play.table.combatants and play.table.is_simultaneous
    waits = fighting and _bites_later(casting, key)
    # Points change at once, and so must the room for them.
    makes_room = any(effect.what in (LEGEND, WILLPOWER) for effect in modifier.effects) and any(
        one.verb is Verb.GAIN for one in use.instants
    )
    modify(play, key, modifier.but(pending=waits and not (use.answers_a_hit or makes_room)))
    if use.weapon:
        with play.lagging(*([key] if waits else [])):
            _arm(play, key, _weapon(casting.name, use.weapon, modifier))
    if modifier.buyout:
        play.note(OutcomeFact.BUYOUT_OFFERED, key, detail=modifier.label)
    if use.answers_a_hit:
        answer_with(play, key, modifier)


def _must_teach(table: Table, teacher: str, pupil: str) -> None:
    if teacher == pupil:
        raise Refusal("Nobody is their own teacher. Name whose XP price is to be halved.")
    if table[pupil].effective_sheet.approved and not table[teacher].effective_sheet.approved:
        raise Refusal("It takes an approved sheet to halve what {} pays in XP.", table[pupil])


def _modifier(table: Table, casting: Casting, use: Use, reached: Reached) -> Modifier | None:
    """Return the modifier that a target would get, with its amounts fixed; or None for no time."""
    key, modifier = reached.target, use.modifier
    if modifier is None:
        return None
    # A trait is raised from where it would stand without an earlier casting.
    others = (one for one in table[key].modifiers if not modifier.replaces(one))
    table = table.with_character(key, table[key].with_modifiers(others))
    known = casting.knowing(table, key, reached.successes)
    count = modifier.ticks * value_of(use.lasts or 1, known)
    if modifier.ticks and not count:
        return None
    modifier = (modifier if use.always else modifier.fixed(known)).but(ticks=count)
    modifier = modifier.but(charges=value_of(use.charges, known), fragile=use.fragile)
    at_user = (e.but(on=e.on.replace(AT_USER, at(casting.user))) for e in modifier.effects)
    modifier = modifier.but(effects=tuple(at_user))
    if use.weapon:
        bound = (
            e.but(weapon=casting.name) if e.stat in _OF_A_WEAPON else e for e in modifier.effects
        )
        modifier = modifier.but(effects=tuple(bound))
    if key == casting.user:
        return modifier.but(kept_by=key) if use.kept else modifier
    modifier = modifier.but(buyout=casting.has_rank(table, key, casting.use.buyout))
    # What is kept up lasts as long as its user's part does.
    return modifier.but(kept_by=casting.user, until=Until.SCENE, ticks=0) if use.kept else modifier


def _is_outdone(table: Table, key: str, modifier: Modifier) -> bool:
    return any(modifier.replaces(one) and one.outdoes(modifier) for one in table[key].modifiers)


def _weapon(name: str, arms: Arms, modifier: Modifier) -> Weapon:
    numbers = {field: getattr(arms, field) for field in Arms.__struct_fields__}
    return Weapon(name, **numbers, made_by=modifier.label)


def _arm(play: Play, key: str, weapon: Weapon) -> None:
    gear = play[key].gear
    held = next((item for item in gear.carried if item.name == weapon.name), weapon)
    if getattr(held, "made_by", ""):  # Real gear of that name is never overwritten.
        play.grow(key, play[key].but(gear=gear.using(weapon)))
        play.note(OutcomeFact.WEAPON_MADE, key, detail=weapon.name)
