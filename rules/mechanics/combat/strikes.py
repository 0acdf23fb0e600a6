"""Between the attack roll and the damage: the defender's answer, and the attacker's reroll."""

from collections.abc import Iterator
from enum import auto

from scion.rules.engine import CharacterAction, Event, Fact, Note, OwnChoice, Play
from scion.rules.mechanics.characters.modifying import modify
from scion.rules.mechanics.characters.points import Cost, can_pay, spend
from scion.rules.mechanics.characters.power_costs import ready_for_a_hit
from scion.rules.mechanics.combat.attack_roll import struck
from scion.rules.mechanics.combat.blow_effects import after_hit, bears_on, dv_gained, tag_if_heavy
from scion.rules.mechanics.combat.damage import is_harmless
from scion.rules.mechanics.rolls.rolling import pay_for_reroll
from scion.rules.mechanics.system_interfaces import combat_system
from scion.rules.state import (
    LEGEND,
    Condition,
    Effect,
    Modifier,
    Stat,
    Strike,
    Table,
    Until,
    condition,
)
from scion.rules.state.attacks import Blow
from scion.rules.state.character import Character, Defense
from scion.rules.state.derived import incapacitated
from scion.rules.state.effects import PROTECTION_STATS
from scion.rules.state.who import Who
from scion.rules.values import Refusal, Source, Text, half_up, listed
from scion.rules.values.limits import MAX_COMBATANTS, check_limit

DO_OVER_COST = Cost(1, LEGEND)
_FOR_ONE_HIT = (Until.HIT, Until.ROLL)
MOST_OPEN = 2 * MAX_COMBATANTS


class StrikeFact(Fact):
    AWAITS_ANSWER = auto()
    AWAITS_POWER = auto()
    HIT_TAKEN = auto()
    AUTO_TAKE_ON = auto()
    AUTO_TAKE_OFF = auto()
    DEFENSE_CHOSEN = auto()
    BACK_TURNED = auto()
    BACK_CHOSEN = auto()
    BACK_COVERED = auto()


class PowersOffered(Event, tag="PowersOffered"):
    """The powers that could answer a hit. Only those who may read the sheet are shown them."""

    who: Who
    powers: tuple[str, ...]


def resolve(play: Play, strike: Strike) -> None:
    """Keep a miss for its reroll, hold a hit for its answer, or land it."""
    if not strike.hits:
        play.update_battle(misses=(*play.battle.misses, strike)[-MOST_OPEN:])
    elif question := question_for(play.table, strike):
        check_limit(len(play.battle.hits) + 1, MOST_OPEN, "hits that wait for an answer")
        play.update_battle(hits=(*play.battle.hits, strike))
        for event in question:
            play.tell(event)
    else:
        _land(play, strike)


def question_for(table: Table, strike: Strike) -> list[Event]:
    """What the defender is asked: nothing, unless they can pay for something that would help."""
    key = strike.blow.target
    if table[key].habits.auto_take or incapacitated(table.at_tick_start(key), table.house):
        return []
    powers = [", ".join(filter(None, named)) for named in powers_against(table, strike)]
    open_to_them = may_do_over(table, strike)
    if not (powers or (open_to_them and _do_over_helps(table, strike))):
        return []
    who = table.who(key)
    fact = StrikeFact.AWAITS_ANSWER if open_to_them else StrikeFact.AWAITS_POWER
    asked = Note(fact.value, who, amount=strike.number)
    return [asked, PowersOffered(who, tuple(powers))] if powers else [asked]


def _do_over_helps(table: Table, strike: Strike) -> bool:
    gain = do_over_gain(table[strike.blow.target])
    return gain > strike.threshold or (gain > 0 and not is_harmless(table, strike.blow))


def powers_against(table: Table, strike: Strike) -> Iterator[tuple[str, str]]:
    """Return the names of each power and use that the defender could answer a hit with."""
    key = strike.blow.target
    for name, which, use in ready_for_a_hit(table, key):
        blow = tag_if_heavy(table[key], strike.blow, strike.threshold)
        if use.modifier and bears_on(use.modifier, blow, harmless=is_harmless(table, blow)):
            yield name, which


def answer_with(play: Play, key: str, modifier: Modifier) -> None:
    """Meet the oldest waiting hit that a modifier for the next hit bears on."""
    for strike in play.battle.hits if play.table.battle else ():
        blow = tag_if_heavy(play[key], strike.blow, strike.threshold)
        if blow.target == key and bears_on(modifier, blow, harmless=is_harmless(play.table, blow)):
            strike = _withdrawn(play, strike)
            if gained := dv_gained(modifier, blow):
                strike = strike.but(blow=strike.blow.but(dv=blow.dv.plus(modifier.label, gained)))
                play.tell(struck(play, strike).but(warded=True))
            (_land if strike.hits else resolve)(play, strike)
            play.put(key, play[key].with_modifiers(m for m in play[key].modifiers if m != modifier))
            _ask_again(play, key)
            return


def accept_hits(play: Play, *keys: str) -> None:
    """Land every hit that waits on these people, or comes from them."""
    for strike in play.battle.hits:
        if strike.blow.target in keys or strike.blow.attacker in keys:
            _land(play, _withdrawn(play, strike))


def _land(play: Play, strike: Strike) -> None:
    blow = tag_if_heavy(play[strike.blow.target], strike.blow, strike.threshold)
    strike = strike if blow is strike.blow else strike.but(blow=blow)
    combat_system(play.table, strike.blow.attacker).land(play, strike)
    use_up(play, strike.blow)


def use_up(play: Play, blow: Blow) -> None:
    """End what lasted for one hit, on both sides."""
    attacker, target = play[blow.attacker], play[blow.target]
    if not (attacker.has_any_until(*_FOR_ONE_HIT) or target.has_any_until(*_FOR_ONE_HIT)):
        return
    harmless = is_harmless(play.table, blow)
    play.put(blow.attacker, after_hit(attacker, blow, harmless=harmless, suffered=False))
    target = after_hit(play[blow.target], blow, harmless=harmless, suffered=True)
    play.put(blow.target, target if harmless else target.after_use(PROTECTION_STATS, blow.tags))


def do_over_gain(defender: Character) -> int:
    return half_up(defender.effective_sheet["Athletics"])


def _do_over(defender: Character, strike: Strike) -> Strike:
    dv = strike.blow.dv.plus("defensive do-over", do_over_gain(defender))
    return strike.but(blow=strike.blow.but(dv=dv, defensible=False))


def may_do_over(table: Table, strike: Strike) -> bool:
    return strike.blow.defensible and can_pay(table[strike.blow.target], DO_OVER_COST)


def _ask_again(play: Play, key: str) -> None:
    """Land the waiting hits that a defender can no longer afford to answer."""
    for other in play.battle.hits:
        if other.blow.target == key:
            resolve(play, _withdrawn(play, other))


def _withdrawn(play: Play, strike: Strike) -> Strike:
    hits = list(play.battle.hits)
    hits.remove(strike)
    play.update_battle(hits=tuple(hits))
    return strike


class HitAnswer(CharacterAction):
    """An answer to the hits of one result, by default the oldest, or of one attacker."""

    number: int | None = None
    attacker: str | None = None

    def waiting(self, play: Play) -> list[Strike]:
        name = play[self.who]
        hits = [
            hit
            for hit in play.battle.hits
            if hit.blow.target == self.who and self.attacker in (None, hit.blow.attacker)
        ]
        if not hits:
            whose = Text(" by {}", play[self.attacker]) if self.attacker else ""
            raise Refusal("No attack{} is waiting for {}'s answer.", whose, name)
        chosen = [hit for hit in hits if hit.number == (self.number or hits[0].number)]
        if not chosen:
            waiting = listed(dict.fromkeys(f"#{hit.number}" for hit in hits))
            raise Refusal("#{} is not waiting for {}'s answer; {} is.", self.number, name, waiting)
        return chosen


class Take(HitAnswer, tag="Take"):
    def perform(self, play: Play) -> None:
        hits = self.waiting(play)
        play.note(StrikeFact.HIT_TAKEN, self.who, amount=hits[0].number)
        for strike in hits:
            _land(play, _withdrawn(play, strike))


class Defend(HitAnswer, tag="Defend"):
    """The defensive do-over, against the first of the hits."""

    def perform(self, play: Play) -> None:
        strike = _withdrawn(play, self.waiting(play)[0])
        if not strike.blow.defensible:
            raise Refusal(
                "No do-over is open against #{}. Use a power, or +take it.", strike.number
            )
        strike = _do_over(play[self.who], strike)
        play.tell(struck(play, strike).but(do_over=True))
        spend(play, self.who, DO_OVER_COST)
        resolve(play, strike)
        _ask_again(play, self.who)


class RerollMiss(CharacterAction, tag="RerollMiss"):
    """Reroll a missed attack against the DV that it met."""

    number: int

    def perform(self, play: Play) -> None:
        misses = play.battle.misses
        mine = [m for m in misses if (m.blow.attacker, m.number) == (self.who, self.number)]
        if not mine:
            raise Refusal(
                "Only an attack that was rolled and failed can be rerolled, and only until "
                "someone acts on a later tick."
            )
        if mine[0].rerolled:
            raise Refusal(f"#{self.number} has had its reroll already.")
        play.update_battle(misses=tuple(miss for miss in misses if miss not in mine))
        with play.telling_first() as lead:
            pay_for_reroll(play, self.who, mine[0].roll.pool)
            faces = play.draw(self.who, "attack", mine[0].roll.pool.dice.total)
            strikes = [
                miss.but(roll=miss.roll.but(faces=faces), rerolled=True, number=play.number)
                for miss in mine
            ]
            for nth, strike in enumerate(strikes):
                lead(struck(play, strike).but(rerolled=True, second=nth > 0))
        # The miss keeps its first number, so that a second reroll of it is known for one.
        for strike in strikes:
            resolve(play, strike if strike.hits else strike.but(number=self.number))


class DefensiveStunt(CharacterAction, tag="DefensiveStunt"):
    """Raise DV with a stunt against the oldest waiting hit, or else the next attack."""

    dice: int

    def perform(self, play: Play) -> None:
        key, battle = self.who, play.table.battle
        if not (battle and key in battle.deciding):
            defensive_stunt(play, key, self.dice, Until.ROLL)
            return
        strike = _withdrawn(play, next(hit for hit in battle.hits if hit.blow.target == key))
        dv = strike.blow.dv
        if not dv.parts or dv.kind is Source.HELPLESS:
            raise Refusal(f"No DV meets #{strike.number}, so no stunt can raise one.")
        if counted := dv.share(Source.STUNT):
            raise Refusal(f"A stunt of {counted} counts against #{strike.number} already.")
        dv = dv.plus("defensive stunt", self.dice, Source.STUNT)
        strike = strike.but(blow=strike.blow.but(dv=dv))
        play.update(key, points=play[key].points.but(stunt_declared=True))
        play.tell(struck(play, strike).but(stunted=True))
        resolve(play, strike)


def defensive_stunt(
    play: Play, key: str, dice: int, until: Until, *, declared: bool = True
) -> None:
    effect = Effect(Stat.STUNT, dice)
    modify(play, key, condition(Condition.STUNT, "defensive stunt", until, effect))
    play.update(key, points=play[key].points.but(stunt_declared=declared))


class AutoTake(OwnChoice, tag="AutoTake"):
    on: bool

    def perform(self, play: Play) -> None:
        play.update(self.who, habits=play[self.who].habits.but(auto_take=self.on))
        play.keep_private(self.who)
        play.note(StrikeFact.AUTO_TAKE_ON if self.on else StrikeFact.AUTO_TAKE_OFF, self.who)


class ChooseDefense(OwnChoice, tag="ChooseDefense"):
    defense: Defense

    def perform(self, play: Play) -> None:
        play.update(self.who, habits=play[self.who].habits.but(defense=self.defense))
        play.keep_private(self.who)
        play.note(StrikeFact.DEFENSE_CHOSEN, self.who, detail=self.defense)


class TurnBack(CharacterAction, tag="TurnBack"):
    """Someone surrounded names the attacker whom they cannot watch; None when it is over."""

    attacker: str | None

    def perform(self, play: Play) -> None:
        play.table.must_have_combatant(self.who)
        play.update_seat(self.who, back_to=self.attacker)
        fact = StrikeFact.BACK_TURNED if play.table.positions is None else StrikeFact.BACK_CHOSEN
        play.note(fact if self.attacker else StrikeFact.BACK_COVERED, self.who, self.attacker)
