"""Step three of an attack: paying for it, and the roll against the DV."""

from enum import auto

from scion.rules.engine import DiceEvent, Fact, Play, Who
from scion.rules.mechanics.characters.equipping import refuse_if_dropped
from scion.rules.mechanics.characters.modifying import count_down, tell_ended
from scion.rules.mechanics.combat.attack_reach import close_in
from scion.rules.mechanics.combat.damage import specials_of
from scion.rules.mechanics.combat.hiding import keep_track
from scion.rules.mechanics.combat.reach import MOST_CLOSE_ATTACKERS, engaged, unwatched
from scion.rules.mechanics.rolls.rolling import pay_for_roll
from scion.rules.state import Blow, Declaration, Stat, Strike, Tag, Until, Weapon
from scion.rules.state.effects import DEFENSE_STATS
from scion.rules.values import HouseRules, Pool, Roll, Tally

_USED_UP = (Until.ROLL, Until.ATTACKS)


class AttackFact(Fact):
    SURROUNDED = auto()
    HEMMED_IN = auto()
    OUT_OF_ROUNDS = auto()


class Attacked(DiceEvent, tag="Attacked"):
    target: Who
    weapon: str
    roll: Roll
    dv: Tally
    hit: bool
    threshold: int
    specials: tuple[str, ...] = ()
    second: bool = False
    """The second of two attacks on one roll."""
    automatic_miss: bool = False
    rerolled: bool = False
    do_over: bool = False
    stunted: bool = False
    warded: bool = False
    """A power has raised the DV since."""
    one_roll: bool = False
    area: bool = False
    """A power's attack, which may have many targets."""
    distance: int | None = None
    """The yards that a ranged attack crosses, if those count."""

    @property
    def chosen(self) -> bool:
        return not (self.is_answered or self.rerolled)

    @property
    def is_answered(self) -> bool:
        return self.do_over or self.stunted or self.warded


def roll_attack(play: Play, declaration: Declaration) -> list[Strike]:
    """The strikes to resolve: none, if they miss without a roll."""
    key, strikes = declaration.blows[0].attacker, []
    with play.telling_first() as lead:
        pool = commit_to(play, declaration)
        blows = [_with_dv(blow, play.fixed("dv", blow.dv)) for blow in declaration.blows]
        automatic = all(cannot_hit(pool, blow, play.house) for blow in blows)
        faces = () if automatic else play.draw(key, "attack", pool.dice.total)
        for blow, own in zip(blows, declaration.pools, strict=True):
            roll = Roll(pool.but(difficulty=play.fixed("difficulty", own.difficulty)), faces)
            strikes.append(Strike(play.number, tick_of_blows(play), blow, roll))
            told = struck(play, strikes[-1])
            area = declaration.intent.power is not None
            lead(told.but(second=len(strikes) > 1, automatic_miss=automatic, area=area))
    return [] if automatic else strikes


def tick_of_blows(play: Play) -> int:
    """Whoever joined first strikes before their tick, so that others wait for what comes of it."""
    return play.battle.tick - bool(play.battle.precedence)


def use_up_attack(play: Play, blow: Blow) -> None:
    """End what lasted for this attack by its attacker."""
    attacker = play[blow.attacker]
    if attacker.has_any_until(*_USED_UP):
        play.put(blow.attacker, attacker.after_attack((Tag.ATTACK, *blow.tags, blow.weapon.harm)))
        tell_ended(play, blow.attacker, (m for m in attacker.modifiers if m.until is Until.ATTACKS))


def _with_dv(blow: Blow, dv: Tally) -> Blow:
    return blow if dv is blow.dv else blow.but(dv=dv)


def commit_to(play: Play, declaration: Declaration) -> Pool:
    """Apply what an attack costs and does whatever the dice say, and return its pool."""
    key, situation = declaration.blows[0].attacker, declaration.situation
    pool = pay_for_roll(play, key, declaration.request, declaration.pools[0], situation)
    close_in(play, declaration)
    blows = declaration.blows
    for blow in blows[:1] if declaration.intent.power else reversed(blows):
        _take_in_hand(play, key, blow.weapon)
        use_up_attack(play, blow)
    for name, rounds in declaration.rounds.items():
        if weapon := play[key].gear.weapons.get(name):
            play.update(key, gear=play[key].gear.adding(weapon.but(fired=weapon.fired + rounds)))
            if weapon.rounds == rounds:
                play.note(AttackFact.OUT_OF_ROUNDS, key, detail=name)
    for blow in declaration.blows:
        suffer_attack(play, blow)
    return pool


def cannot_hit(pool: Pool, blow: Blow, house: HouseRules) -> bool:
    """The automatic miss: even with every die a ten."""
    needed = max(1, blow.dv.total + (not house.hit_on_dv))
    return not blow.one_roll and 2 * pool.dice.total + pool.bonus.total < needed


def struck(play: Play, strike: Strike) -> Attacked:
    blow = strike.blow
    return Attacked(
        play.who(blow.attacker),
        play.who(blow.target),
        blow.weapon.name,
        strike.roll,
        blow.dv,
        strike.hits,
        strike.threshold,
        tuple(special.title for special in specials_of(play.table, blow) if special.title),
        one_roll=blow.one_roll,
        distance=blow.distance if blow.weapon.ranged else None,
    )


def _take_in_hand(play: Play, key: str, weapon: Weapon) -> None:
    """The weapon is remembered, unless it has been lost on this very tick."""
    gear = play[key].gear
    if weapon.name in play.table.seat(key).dropped:
        refuse_if_dropped(play, key, weapon)
    elif weapon.name in gear.weapons and weapon.name != gear.wielded:
        play.update(key, gear=gear.but(wielded=weapon.name))


def suffer_attack(play: Play, blow: Blow) -> None:
    target, seat = blow.target, play.table.seat(blow.target)
    if play[target].has_any_until(*_USED_UP):
        # With one roll, soak is part of a DV.
        stats = (*DEFENSE_STATS, Stat.SOAK, Stat.ARMOR) if blow.one_roll else DEFENSE_STATS
        used = play[target].after_use(stats, blow.tags)
        play.put(target, used.after_use(list(Stat), blow.tags, attackers=True))
        count_down(play, target, Until.ATTACKS, defensive=True)
    placed = play.table.positions is not None
    close = engaged(play.table, target) if placed else seat.close_attackers
    comes_close = not blow.weapon.ranged and not (placed and blow.distance is None)
    if comes_close and blow.attacker not in close:
        close = (*close, blow.attacker)
        if len(close) == MOST_CLOSE_ATTACKERS:
            behind = unwatched(play.table, target, blow.attacker) if placed else None
            play.note(AttackFact.HEMMED_IN if placed else AttackFact.SURROUNDED, target, behind)
    suffered, shown = seat.attacks_suffered + 1, seat.showing(blow.dv.kind)
    play.update_seat(target, attacks_suffered=suffered, close_attackers=close, shown=shown)
    for watcher, watching in play.table.combatants.items():
        if watching.lost_track_of:
            keep_track(play, watcher, blow.attacker, seen=True)
