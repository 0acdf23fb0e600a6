from enum import auto
from itertools import chain, count

from scion.rules.engine import Fact, Play
from scion.rules.mechanics.combat.declaration import bare_handed
from scion.rules.mechanics.combat.holds import let_go, take_hold
from scion.rules.mechanics.combat.motion import shove
from scion.rules.mechanics.combat.specials import SpecialFact
from scion.rules.mechanics.system_interfaces import Special
from scion.rules.state import Blow, Harm, Intent, Kind, Strike, Table, Tag, Weapon
from scion.rules.state.gear import LIGHT
from scion.rules.state.modifiers import GRAPPLED
from scion.rules.systems.overhaul.derived import mental_dv
from scion.rules.values import Refusal, Text, exactly, quoted

MANEUVER_SPEED = 5
YARDS_A_SUCCESS = 3


class OverhaulFact(Fact):
    PUSHED = auto()
    WRESTED = auto()
    MIND_REACHED = auto()


class Bashing(Special):
    name, title, sets_purpose = "bashing", "bashing", True

    def shape(self, table: Table, intent: Intent, blow: Blow) -> Blow:
        if blow.weapon.gun:
            raise Refusal(f"There is no way to deal bashing damage with {blow.weapon.name}.")
        return blow.but(harm=Harm.BASHING)


class Push(Special):
    name, title, harmless = "push", "push", True

    def on_hit(self, play: Play, strike: Strike) -> None:
        yards = YARDS_A_SUCCESS * (strike.threshold + 1)
        play.note(OverhaulFact.PUSHED, strike.blow.attacker, strike.blow.target, amount=yards)
        shove(play, strike.blow.target, strike.blow.attacker, yards)


class Exploit(Special):
    """A special attack that adds no Weapon Damage, and has a Speed of its own."""

    harmless, attributes = True, ("Dexterity", "Strength")

    def shape(self, table: Table, intent: Intent, blow: Blow) -> Blow:
        return blow.but(weapon=blow.weapon.but(speed=MANEUVER_SPEED))


class Wrest(Exploit):
    name, title, takes = "disarm", "disarm", "item"

    def shape(self, table: Table, intent: Intent, blow: Blow) -> Blow:
        victim = table.at_tick_start(blow.target)
        item = exactly(intent.item, victim.gear.names) if intent.item else ""
        if item is None:  # Near matches would tell what they carry.
            raise Refusal("{} carries nothing called {}.", victim, quoted(intent.item))
        return super().shape(table, intent, blow).but(item=item)

    def on_hit(self, play: Play, strike: Strike) -> None:
        taker, victim = strike.blow.attacker, strike.blow.target
        name = strike.blow.item or play.table.at_tick_start(victim).gear.wielded
        item = next((one for one in play[victim].gear.carried if one.name == name), None)
        if item is None or (isinstance(item, Weapon) and item.printed):
            play.note(SpecialFact.NOTHING_TO_DISARM, victim)
            return
        gear = play[taker].gear
        names = chain([item.name], (f"{item.name} {nth}" for nth in count(2)))
        free = next(name for name in names if not exactly(name, gear.names))
        play.update(victim, gear=play[victim].gear.losing(item.name))
        play.update(taker, gear=gear.adding(item.but(name=free)))
        play.note(OverhaulFact.WRESTED, taker, victim, detail=item.name)


class Grapple(Exploit):
    """Winning one against one's own holder ends their hold."""

    name, title = "grapple", "grapple"

    def weapon(self, table: Table, key: str, intent: Intent) -> Weapon | None:
        return None if intent.weapons else bare_handed(table[key], LIGHT)

    def shape(self, table: Table, intent: Intent, blow: Blow) -> Blow:
        if table[blow.target].kind is Kind.OBJECT:
            raise Refusal("An object cannot be grappled.")
        return super().shape(table, intent, blow)

    def on_hit(self, play: Play, strike: Strike) -> None:
        holder, victim = strike.blow.attacker, strike.blow.target
        was, now = play.table.seat_at_tick_start(victim), play.table.seat(victim)
        if was.holding == now.holding == holder:
            let_go(play, victim)
        take_hold(play, holder, victim, GRAPPLED)


class Break(Grapple):
    name, title, tags = "break", "break a grapple", (Tag.ESCAPE,)

    def shape(self, table: Table, intent: Intent, blow: Blow) -> Blow:
        if table.seat_at_tick_start(blow.target).holding is None:
            raise Refusal("{} has no grapple to break.", table[blow.target])
        return super().shape(table, intent, blow)

    def on_hit(self, play: Play, strike: Strike) -> None:
        holder = strike.blow.target
        if play.table.seat_at_tick_start(holder).holding == play.table.seat(holder).holding:
            let_go(play, holder)


class Mental(Exploit):
    """A pool against the Mental DV. What comes of it is the storyteller's to say."""

    name, title = "mental", "against Mental DV"
    any_distance = True

    def weapon(self, table: Table, key: str, intent: Intent) -> Weapon:
        if not intent.pool:
            raise Refusal(Text("Give the pool too, as in: +attack ben=mental, pool cha+presence"))
        return Weapon("force of will")

    def shape(self, table: Table, intent: Intent, blow: Blow) -> Blow:
        dv = mental_dv(table.at_tick_start(blow.target))
        return super().shape(table, intent, blow).but(dv=dv, defensible=False)

    def on_hit(self, play: Play, strike: Strike) -> None:
        blow, over = strike.blow, strike.threshold + 1
        play.note(OverhaulFact.MIND_REACHED, blow.attacker, blow.target, amount=over)


MANEUVERS = (Bashing(), Wrest(), Grapple(), Break(), Push(), Mental())
