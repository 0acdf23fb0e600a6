"""Between the attack roll and the damage: the defender's answer, and the attacker's reroll."""

from enum import auto

from scion.rules.by_system import mechanics
from scion.rules.characters.character import Character, Defense
from scion.rules.characters.modifying import modify
from scion.rules.characters.points import Cost, can_pay, spend
from scion.rules.characters.sheet import LEGEND
from scion.rules.combat.battle import Strike
from scion.rules.combat.specials import SPECIALS, harmless
from scion.rules.dice import Roll
from scion.rules.events import DiceEvent, Fact, Who
from scion.rules.modifiers import Effect, Modifier, Stat, Until
from scion.rules.names import listed
from scion.rules.play import Action, Play
from scion.rules.refusals import Refusal
from scion.rules.rolls.rolling import REROLL_COST
from scion.rules.tally import Tally, half_up

DO_OVER_COST = Cost(1, LEGEND)


class StrikeFact(Fact):
    AWAITS_ANSWER = auto()
    HIT_TAKEN = auto()
    AUTO_TAKE_ON = auto()
    AUTO_TAKE_OFF = auto()
    DEFENSE_CHOSEN = auto()
    BACK_TURNED = auto()
    BACK_COVERED = auto()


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
    one_roll: bool = False

    @property
    def chosen(self) -> bool:
        return not (self.do_over or self.rerolled)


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
        tuple(SPECIALS[name].title for name in blow.specials if name != "clinch"),
        one_roll=blow.one_roll,
    )


def resolve(play: Play, strike: Strike) -> None:
    """Keep a miss for its reroll, hold a hit for its answer, or land it."""
    if not strike.hits:
        play.update_battle(misses=(*play.battle.misses, strike))
    elif _worth_asking(play[strike.blow.target], strike):
        play.update_battle(hits=(*play.battle.hits, strike))
        play.note(StrikeFact.AWAITS_ANSWER, strike.blow.target, amount=strike.number)
    else:
        land(play, strike)


def land(play: Play, strike: Strike) -> None:
    mechanics(play.table, strike.blow.attacker).land(play, strike)


def accept_hits(play: Play, *keys: str) -> None:
    """Land every hit that waits on these people, or comes from them."""
    for strike in play.battle.hits:
        if strike.blow.target in keys or strike.blow.attacker in keys:
            land(play, _withdrawn(play, strike))


def _do_over(defender: Character, strike: Strike) -> Strike:
    dv = strike.blow.dv.plus("defensive do-over", half_up(defender.sheet["Athletics"]))
    return strike.but(blow=strike.blow.but(dv=dv, defensible=False))


def _worth_asking(defender: Character, strike: Strike) -> bool:
    if defender.habits.auto_take or not (
        strike.blow.defensible and can_pay(defender, DO_OVER_COST)
    ):
        return False
    raised = _do_over(defender, strike)
    softened = raised.threshold < strike.threshold and not harmless(strike.blow.specials)
    return softened or not raised.hits


def _withdrawn(play: Play, strike: Strike) -> Strike:
    hits = list(play.battle.hits)
    hits.remove(strike)
    play.update_battle(hits=tuple(hits))
    return strike


class HitAnswer(Action):
    """To the hits of one result, by default the oldest; or only to one attacker's."""

    who: str
    number: int | None = None
    attacker: str | None = None

    def waiting(self, play: Play) -> list[Strike]:
        name = play[self.who].name
        hits = [hit for hit in play.battle.hits if hit.blow.target == self.who]
        hits = [hit for hit in hits if self.attacker in (None, hit.blow.attacker)]
        if not hits:
            whose = f" by {play[self.attacker].name}" if self.attacker else ""
            raise Refusal(f"No attack{whose} is waiting for {name}'s answer.")
        chosen = [hit for hit in hits if hit.number == (self.number or hits[0].number)]
        if not chosen:
            waiting = listed(dict.fromkeys(f"#{hit.number}" for hit in hits))
            raise Refusal(f"#{self.number} is not waiting for {name}'s answer; {waiting} is.")
        return chosen


class Take(HitAnswer, tag="Take"):
    def perform(self, play: Play) -> None:
        hits = self.waiting(play)
        play.note(StrikeFact.HIT_TAKEN, self.who, amount=hits[0].number)
        for strike in hits:
            land(play, _withdrawn(play, strike))


class Defend(HitAnswer, tag="Defend"):
    """The defensive do-over, against the first of the hits."""

    def perform(self, play: Play) -> None:
        strike = _do_over(play[self.who], _withdrawn(play, self.waiting(play)[0]))
        play.tell(struck(play, strike).but(do_over=True))
        spend(play, self.who, DO_OVER_COST)
        resolve(play, strike)
        # That may have been their last point, and then the rest need no answer.
        for other in play.battle.hits:
            if other.blow.target == self.who:
                resolve(play, _withdrawn(play, other))


class RerollMiss(Action, tag="RerollMiss"):
    """Reroll a missed attack against the DV that it met."""

    who: str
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
        pool = mine[0].roll.pool
        with play.lead_with() as lead:
            spend(play, self.who, REROLL_COST)
            roll = Roll(pool, play.draw(self.who, "attack", pool.dice.total))
            strikes = [miss.but(roll=roll, rerolled=True, number=play.number) for miss in mine]
            for nth, strike in enumerate(strikes):
                lead(struck(play, strike).but(rerolled=True, second=nth > 0))
        # The miss keeps its first number, so that a second reroll of it is known for one.
        for strike in strikes:
            resolve(play, strike if strike.hits else strike.but(number=self.number))


class DefensiveStunt(Action, tag="DefensiveStunt"):
    who: str
    dice: int

    def perform(self, play: Play) -> None:
        stunt(play, self.who, self.dice, Until.ROLL)


def stunt(play: Play, key: str, dice: int, until: Until) -> None:
    modify(play, key, Modifier("defensive stunt", (Effect(Stat.STUNT, dice),), until))
    play.update(key, points=play[key].points.but(stunt_declared=True))


class AutoTake(Action, tag="AutoTake"):
    who: str
    on: bool

    def perform(self, play: Play) -> None:
        play.update(self.who, habits=play[self.who].habits.but(auto_take=self.on))
        play.keep_private(self.who)
        play.note(StrikeFact.AUTO_TAKE_ON if self.on else StrikeFact.AUTO_TAKE_OFF, self.who)


class ChooseDefense(Action, tag="ChooseDefense"):
    who: str
    defense: Defense

    def perform(self, play: Play) -> None:
        play.update(self.who, habits=play[self.who].habits.but(defense=self.defense))
        play.keep_private(self.who)
        play.note(StrikeFact.DEFENSE_CHOSEN, self.who, detail=self.defense)


class TurnBack(Action, tag="TurnBack"):
    """Someone surrounded names the attacker whom they cannot watch; None when it is over."""

    who: str
    attacker: str | None

    def perform(self, play: Play) -> None:
        if self.who not in play.battle.combatants:
            raise Refusal(f"{play[self.who].name} is not in the battle.")
        play.update_seat(self.who, back_to=self.attacker)
        fact = StrikeFact.BACK_TURNED if self.attacker else StrikeFact.BACK_COVERED
        play.note(fact, self.who, self.attacker)
