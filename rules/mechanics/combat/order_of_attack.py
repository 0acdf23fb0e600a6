"""The order of attack, by the rulebook's seven steps."""

from scion.rules.engine import Play
from scion.rules.mechanics.combat.attack_roll import roll_attack
from scion.rules.mechanics.combat.blow_effects import as_taken, suffer_backlash
from scion.rules.mechanics.combat.damage import (
    Damaged,
    apply_hardness,
    apply_soak,
    calculate_raw_damage,
    is_harmless,
    protection,
    roll_damage,
    specials_of,
    suffer_damage,
)
from scion.rules.mechanics.combat.footing import check_knockdown
from scion.rules.mechanics.combat.strikes import resolve
from scion.rules.mechanics.system_interfaces import combat_system
from scion.rules.state import Declaration, Intent, Strike
from scion.rules.values import Pool


def make_attack(play: Play, key: str, intent: Intent) -> Declaration:
    """Steps one to three. A hit lands at once, unless its defender has an answer to give."""
    system = combat_system(play.table, key)
    declaration = system.declare_attack(play.table, key, intent)  # 1. Declare attack
    declaration = system.declare_defense(play.table, declaration)  # 2. Declare defense
    for strike in roll_attack(play, declaration):  # 3. Attack roll vs. defense
        resolve(play, strike)
    return declaration


def land(play: Play, strike: Strike) -> None:
    """Steps four to seven, for a hit that stands."""
    harmless = is_harmless(play.table, strike.blow)
    raw, levels = (None, 0) if harmless else deal_damage(play, strike)
    apply_results(play, strike, levels, raw)


def deal_damage(play: Play, strike: Strike) -> tuple[Pool | None, int]:
    """Steps four to six. Return the raw damage, unless Hardness absorbed it, and the levels."""
    blow = as_taken(play[strike.blow.target], strike.blow)
    blow = blow.but(harm=harm) if (harm := play.amended("harm")) else blow
    strike = strike if blow is strike.blow else strike.but(blow=blow)
    hardness, soak = protection(play[blow.target], blow)
    raw = calculate_raw_damage(blow, strike.threshold, play.house)  # 4. Calculate raw damage
    event = Damaged(play.who(blow.attacker), play.who(blow.target), blow.harm, raw, soak)
    if apply_hardness(raw, hardness):  # 5. Apply Hardness
        return None, suffer_damage(play, strike, event.but(stopped_by=hardness))
    event = roll_damage(play, event)  # 6. Roll damage, apply soak
    return raw, suffer_damage(play, strike, event.but(levels=apply_soak(event.levels, soak)))


def apply_results(play: Play, strike: Strike, levels: int, raw: Pool | None = None) -> None:
    blow = strike.blow
    with play.lagging(blow.attacker, blow.target, tick=strike.tick):  # 7. Apply results
        if raw:
            check_knockdown(play, blow, raw.dice.total)
        for special in specials_of(play.table, blow):
            special.on_hit(play, strike)
        if blow.riders and (levels or _lands_harmlessly(play, strike)):
            combat_system(play.table, blow.attacker).set_off_riders(play, strike)
        suffer_backlash(play, blow)


def _lands_harmlessly(play: Play, strike: Strike) -> bool:
    """Hardness still stops a weapon's blow that a power has made harmless."""
    blow = strike.blow
    if blow.one_roll or not blow.harmless or blow.weapon.damage < 0:
        return is_harmless(play.table, blow)
    raw = calculate_raw_damage(blow, strike.threshold, play.house)
    return not apply_hardness(raw, protection(play[blow.target], blow).hardness)
