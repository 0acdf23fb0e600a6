"""The overhaul's attack: one roll, whose successes above the DV are the damage."""

from collections.abc import Iterator
from functools import partial

from scion.rules.engine import Event, Play
from scion.rules.mechanics.characters.wounds import wound
from scion.rules.mechanics.combat.attack_reach import check_reach
from scion.rules.mechanics.combat.blow_effects import as_taken
from scion.rules.mechanics.combat.damage import is_harmless, restraint
from scion.rules.mechanics.combat.declaration import (
    attack_pool,
    attack_terms,
    check_attack,
    in_hand,
    printed_damage,
    roll_tags,
    rounds_fired,
    shaped,
    weapons_for,
)
from scion.rules.mechanics.combat.defense import Threat, helpless
from scion.rules.mechanics.combat.order_of_attack import apply_results
from scion.rules.mechanics.combat.reach import is_beside
from scion.rules.mechanics.rolls.pool import better
from scion.rules.mechanics.system_interfaces import Special
from scion.rules.state import Kind, Request, Sheet, Table, Weapon
from scion.rules.state.attacks import Blow, Declaration, Intent, Strike
from scion.rules.state.health import Damage, Harm, Health
from scion.rules.state.who import Who
from scion.rules.systems.overhaul.derived import defense_value, soak_dv
from scion.rules.systems.overhaul.specials import Exploit
from scion.rules.values import Tally


class Dealt(Event, tag="Dealt"):
    who: Who
    target: Who
    harm: Harm
    levels: Tally
    changed_by: tuple[str, ...] = ()


def declare_attack(table: Table, key: str, intent: Intent) -> Declaration:
    specials = check_attack(table, key, intent)
    (weapon,) = weapons_for(table, key, intent, specials)
    check_reach(table, key, intent, [weapon], specials)
    harm = Harm.AGGRAVATED if weapon.harm is Harm.AGGRAVATED else Harm.LETHAL
    armed = weapon.name in table.at_tick_start(key).gear.weapons
    harm = harm if armed else weapon.harm if intent.power else Harm.BASHING
    table = in_hand(table, key, weapon)
    damage = Tally().plus("Weapon Damage", _weapon_damage(table[key].effective_sheet, weapon))
    blow = Blow(key, intent.targets[0], weapon, Tally(), harm, damage, one_roll=True)
    blow = shaped(table, intent, blow, specials)
    request = better(table, key, _requests(table, intent, blow, specials), roll_tags(blow))
    pools, rounds = (attack_pool(table, request, blow),), rounds_fired([weapon], specials)
    return Declaration(intent, request, (blow,), pools, roll_tags(blow), rounds)


def declare_defense(table: Table, declaration: Declaration) -> Declaration:
    """Whoever Defends the target meets the blow in their place, with Soak DV."""
    (blow,) = declaration.blows
    if blow.dv.parts:  # Its special has chosen the DV.
        return declaration
    threat = Threat.of(blow, declaration.intent)
    guardian = None if threat.unblockable or blow.item else _guardian(table, blow)
    key = guardian or blow.target
    dv_against = partial(soak_dv if guardian else defense_value, table, key)
    harm = as_taken(table[key], blow).harm
    dv = dv_against(threat.but(harm=harm))
    if harm is Harm.AGGRAVATED:
        blow = blow.but(dv_if_lighter=dv_against(threat.but(harm=Harm.LETHAL)).total - dv.total)
    defensible = table[key].kind is not Kind.OBJECT and not helpless(table, key, threat)
    return declaration.but(blows=(blow.but(target=key, dv=dv, defensible=defensible),))


def land(play: Play, strike: Strike) -> None:
    blow, levels = as_taken(play[strike.blow.target], strike.blow), Tally()
    if not is_harmless(play.table, blow):
        over = Tally.of("successes over the DV", strike.threshold + 1)
        over = over.plus_all(blow.damage_bonus.parts).at_least(0)
        held_back = restraint(play.table, play[blow.target], blow)
        levels = play.fixed("damage", over.set_to(held_back.reason, held_back.dealt(over.total)))
        harm = play.amended("harm") or blow.harm
        play.tell(
            Dealt(play.who(blow.attacker), play.who(blow.target), harm, levels, blow.changed_by)
        )
        with play.lagging(blow.target, tick=strike.tick):
            wound(play, blow.target, Damage(levels.total, harm))
    apply_results(play, strike, levels.total)


def mark_damage(health: Health, damage: Damage, size: int) -> Health:
    """Each level past the track worsens the lightest box a step, or to its own kind if worse."""
    fitting = max(0, min(damage.levels, size - health.total))
    health, spare = health.plus(damage.harm, fitting), damage.levels - fitting
    for lighter, worse in ((Harm.BASHING, Harm.LETHAL), (Harm.LETHAL, Harm.AGGRAVATED)):
        worsened = min(spare, health[lighter])
        worse = damage.harm if damage.harm is Harm.AGGRAVATED else worse
        health, spare = health.plus(lighter, -worsened).plus(worse, worsened), spare - worsened
    return health.but(dying=health.dying or health.aggravated >= size)


def _requests(
    table: Table, intent: Intent, blow: Blow, specials: list[Special]
) -> Iterator[Request]:
    """The pool with each Attribute that the attack may use."""
    weapon, sheet = blow.weapon, table[blow.attacker].effective_sheet
    own = [name for special in specials for name in special.attributes]
    for attribute in own or ("Dexterity", "Perception" if weapon.ranged else "Strength"):
        request = Request(
            intent.pool or attack_terms(sheet, weapon, attribute), options=intent.options
        )
        if request.has_traits and not any(isinstance(one, Exploit) for one in specials):
            for part in blow.damage.parts:
                request = request.plus(part.label, part.amount)
        yield request.but(terms=request.terms + intent.extra)


def _weapon_damage(sheet: Sheet, weapon: Weapon) -> int:
    """A stat block's printed damage includes the 1, and Strength unless it is shot."""
    if not weapon.printed:
        return max(0, weapon.damage)
    strength = sheet["Strength"] if weapon.uses_strength else 0
    return max(0, printed_damage(sheet, weapon).total - 1 - strength)


def _guardian(table: Table, blow: Blow) -> str | None:
    guarding = (
        key for key in table.combatants if table.seat_at_tick_start(key).protecting == blow.target
    )
    able = (key for key in guarding if key != blow.attacker and table.can_act(key))
    near = (key for key in able if is_beside(table, key, blow.target))
    return max(near, key=lambda key: soak_dv(table, key).total, default=None)
