"""Step three of an attack: the roll against the DV."""

from enum import auto
from functools import reduce

from scion.rules.by_system import mechanics
from scion.rules.characters.equipping import refuse_if_dropped
from scion.rules.combat.battle import Blow, Strike, dv_kind
from scion.rules.combat.declaration import Declaration, Intent, cannot_hit
from scion.rules.combat.diceless import Diceless
from scion.rules.combat.strikes import resolve, struck
from scion.rules.combat.turns import Pace, Turn
from scion.rules.dice import Roll
from scion.rules.events import Fact
from scion.rules.modifiers import DEFENSE_STATS, Stat, Tag
from scion.rules.play import Play
from scion.rules.rolls.rolling import declare, roll_other_action

MOST_CLOSE_ATTACKERS = 5


class AttackFact(Fact):
    REVEALED = auto()
    SURROUNDED = auto()
    OUT_OF_ROUNDS = auto()


class Attack(Turn, tag="Attack"):
    intent: Intent
    alongside: Diceless | None = None

    def act(self, play: Play) -> Pace:
        intent = retargeted(play, self.intent)
        reveal(play, self.who, *intent.targets)
        intent, alongside = self.do_alongside(play, intent)
        reckless = len(intent.targets) > 1 or "fierce" in intent.specials
        paces = [Pace(0, -2 if reckless else -1), alongside]
        for nth, one in enumerate(mechanics(play.table, self.who).attack_rolls(intent)):
            if nth and play.table.felt(one.targets[0]).health.dead:
                break
            paces += [Pace(blow.weapon.speed, 0) for blow in self._attack(play, one)]
        if roll_other_action(play, self.who, intent.options):
            paces.append(Pace())
        return reduce(Pace.along_with, paces)

    def do_alongside(self, play: Play, intent: Intent) -> tuple[Intent, Pace]:
        """Take any diceless action. Give the attack with its penalty, and what the action costs."""
        if self.alongside is None:
            return intent, Pace(0, 0)
        divided = intent.but(options=intent.options.but(diceless_action=True))
        return divided, self.alongside.do(play, self.who)

    def _attack(self, play: Play, intent: Intent) -> tuple[Blow, ...]:
        declared = mechanics(play.table, self.who).declare_attack(play.table, self.who, intent)
        with play.lead_with() as lead:
            strikes, automatic = self._roll(play, declared)
            for nth, strike in enumerate(strikes):
                lead(struck(play, strike).but(second=nth > 0, automatic_miss=automatic))
            use_up(play, self.who, declared)
        for strike in strikes:
            suffer_attack(play, strike.blow)
            if not automatic:
                resolve(play, strike)
        return declared.blows

    def _roll(self, play: Play, declared: Declaration) -> tuple[list[Strike], bool]:
        """The strikes, and whether they miss without a roll."""
        pool = declare(play, self.who, declared.request, declared.pool, declared.situation)
        blows = [blow.but(dv=play.fixed("dv", blow.dv)) for blow in declared.blows]
        automatic = all(cannot_hit(pool, blow, play.house) for blow in blows)
        roll = Roll(pool, () if automatic else play.draw(self.who, "attack", pool.dice.total))
        return [Strike(play.number, play.battle.tick, blow, roll) for blow in blows], automatic


def retargeted(play: Play, intent: Intent) -> Intent:
    """The attack with its first target as a fix has it."""
    if (target := play.amended("target")) is None:
        return intent
    wrong = intent.targets[0]
    return intent.but(targets=tuple(target if key == wrong else key for key in intent.targets))


def use_up(play: Play, key: str, declared: Declaration) -> None:
    """Spend the attack's rounds and damage modifiers. The weapon is remembered."""
    for blow in reversed(declared.blows):
        refuse_if_dropped(play, key, blow.weapon)
        gear = play[key].gear
        if blow.weapon.name in gear.weapons:
            play.update(key, gear=gear.but(wielded=blow.weapon.name))
        play.put(key, play[key].after_use((Stat.DAMAGE,), (*declared.situation, blow.harm)))
    for name, rounds in declared.rounds.items():
        gear = play[key].gear
        weapon = gear.weapons[name].but(fired=gear.weapons[name].fired + rounds)
        play.update(key, gear=gear.adding(weapon))
        if not weapon.rounds:
            play.note(AttackFact.OUT_OF_ROUNDS, key, detail=name)


def reveal(play: Play, *keys: str) -> None:
    for key in keys:
        if play[key].hidden:
            play.update(key, hidden=False)
            play.note(AttackFact.REVEALED, key)


def suffer_attack(play: Play, blow: Blow) -> None:
    """What any attack does to its target, whatever the dice say."""
    target, seat = blow.target, play.table.seat(blow.target)
    tags = (Tag.RANGED if blow.weapon.ranged else Tag.CLOSE, blow.harm)
    play.put(target, play[target].after_use(DEFENSE_STATS, tags))
    newly_close = not blow.weapon.ranged and blow.attacker not in seat.close_attackers
    close = seat.close_attackers + (blow.attacker,) * newly_close
    play.update_seat(
        target,
        attacks_suffered=seat.attacks_suffered + 1,
        close_attackers=close,
        shown=seat.showing(dv_kind(blow.dv)),
    )
    if newly_close and len(close) == MOST_CLOSE_ATTACKERS:
        play.note(AttackFact.SURROUNDED, target)
    for key, watcher in play.table.combatants.items():
        if blow.attacker in watcher.lost_track_of:
            still = tuple(unseen for unseen in watcher.lost_track_of if unseen != blow.attacker)
            play.update_seat(key, lost_track_of=still)
