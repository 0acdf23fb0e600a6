"""The overhaul's attack: one roll, whose successes above the DV are the damage."""

from enum import auto

from scion.rules.characters.character import Kind
from scion.rules.characters.derived import inactive
from scion.rules.characters.gear import LIGHT, Weapon
from scion.rules.characters.health import Damage, Harm
from scion.rules.characters.wounds import wound
from scion.rules.combat.battle import Blow, Strike
from scion.rules.combat.damage import disarm
from scion.rules.combat.declaration import (
    Declaration,
    Intent,
    attack_terms,
    bare_handed,
    check_attack,
    rounds_fired,
)
from scion.rules.combat.defense import Threat, helpless
from scion.rules.combat.holds import release, take_hold
from scion.rules.combat.specials import harmless
from scion.rules.events import Fact
from scion.rules.modifiers import GRAPPLED, Stat, Tag
from scion.rules.overhaul.derived import defense_value, soak_dv
from scion.rules.play import Play
from scion.rules.refusals import Refusal
from scion.rules.rolls.pool import Counts, Request, Term, pool_for
from scion.rules.table import Table
from scion.rules.tally import Tally

MANEUVER_SPEED = 5
YARDS_A_SUCCESS = 3
WITHOUT_WEAPON_DAMAGE = ("disarm", "grapple", "break")


class OverhaulFact(Fact):
    DEALT = auto()
    PUSHED = auto()
    WRESTED = auto()


def attack_rolls(intent: Intent) -> list[Intent]:
    """Two attacks are two rolls, and what was bought goes to the first."""
    if len(intent.targets) == 1:
        return [intent]
    options = intent.options.but(two_actions=True)
    first, second = intent.targets
    return [
        intent.but(targets=(first,), weapons=intent.weapons[:1], options=options),
        intent.but(targets=(second,), weapons=intent.weapons[-1:], options=options.unbought()),
    ]


def declare_attack(table: Table, key: str, intent: Intent) -> Declaration:
    gear = table[key].gear
    grappling = "grapple" in intent.specials or "break" in intent.specials
    usual = bare_handed(table[key], LIGHT) if grappling else gear.weapon
    weapon = gear.find_weapon(intent.weapons[0]) if intent.weapons else usual
    check_attack(table, key, intent, [weapon])
    if "break" in intent.specials and table.seat(intent.targets[0]).holding is None:
        raise Refusal(f"{table[intent.targets[0]].name} has no grapple to break.")
    if "grapple" in intent.specials and table[intent.targets[0]].kind is Kind.OBJECT:
        raise Refusal("An object cannot be grappled.")
    situation = (Tag.ATTACK, Tag.RANGED if weapon.ranged else Tag.CLOSE)
    request = max(
        _requests(table, key, intent, weapon),
        key=lambda one: pool_for(table, key, one, situation).promise,
    )
    pool = pool_for(table, key, request, situation)
    blow = _blow(table, key, intent, weapon)
    return Declaration(request, pool, situation, (blow,), rounds_fired(intent, [weapon]))


def land(play: Play, strike: Strike) -> None:
    blow, over, lagging = strike.blow, strike.threshold + 1, strike.tick == play.battle.tick
    if "grapple" in blow.specials:
        take_hold(play, blow.attacker, blow.target, GRAPPLED, lagging=False)
    elif "break" in blow.specials:
        release(play, blow.target)
    elif "disarm" in blow.specials:
        disarm(play, blow, OverhaulFact.WRESTED)
    elif "push" in blow.specials:
        play.note(OverhaulFact.PUSHED, blow.attacker, blow.target, amount=YARDS_A_SUCCESS * over)
    else:
        fixed = play.amended("damage")
        levels, harm = over if fixed is None else fixed, play.amended("harm") or blow.harm
        play.note(OverhaulFact.DEALT, blow.attacker, blow.target, amount=levels, detail=harm)
        wound(play, blow.target, Damage(levels, harm), lagging=lagging)


def _requests(table: Table, key: str, intent: Intent, weapon: Weapon) -> list[Request]:
    """The pool with each Attribute that the attack may use."""
    maneuver = any(name in intent.specials for name in WITHOUT_WEAPON_DAMAGE)
    other = "Perception" if weapon.ranged and not maneuver else "Strength"
    pools = (
        [intent.pool] if intent.pool else [attack_terms(weapon, a) for a in ("Dexterity", other)]
    )
    added = [Term(Counts.DICE, part.amount, part.label) for part in table[key].parts(Stat.DAMAGE)]
    if not weapon.printed:
        added.insert(0, Term(Counts.DICE, weapon.damage, "Weapon Damage"))
    adds = not maneuver and Request(pools[0]).has_traits
    extra = (*(term for term in added if adds and term.amount), *intent.extra)
    return [Request(pool + extra, options=intent.options) for pool in pools]


def _blow(table: Table, key: str, intent: Intent, weapon: Weapon) -> Blow:
    harm = _harm(table, key, intent, weapon)
    threat = Threat(
        key,
        harm,
        ranged=weapon.ranged,
        undodgeable=intent.undodgeable,
        unexpected=intent.unexpected,
    )
    target = intent.targets[0]
    guardian = None if intent.unblockable else _guardian(table, key, target)
    dv = soak_dv(table, guardian, threat) if guardian else defense_value(table, target, threat)
    target = guardian or target
    return Blow(
        key,
        target,
        weapon.but(speed=MANEUVER_SPEED) if harmless(intent.specials) else weapon,
        dv,
        harm,
        Tally(),
        specials=intent.specials,
        defensible=table[target].kind is not Kind.OBJECT and not helpless(table, target, threat),
        one_roll=True,
    )


def _guardian(table: Table, attacker: str, target: str) -> str | None:
    able = (
        key
        for key, seat in table.combatants.items()
        if seat.protecting == target
        and key != attacker
        and not inactive(table.felt(key), table.house)
    )
    return max(able, key=lambda key: soak_dv(table, key).total, default=None)


def _harm(table: Table, key: str, intent: Intent, weapon: Weapon) -> Harm:
    if "bashing" in intent.specials and weapon.gun:
        raise Refusal(f"There is no way to deal bashing damage with {weapon.name}.")
    if "bashing" in intent.specials or weapon.name not in table[key].gear.weapons:
        return Harm.BASHING
    return Harm.AGGRAVATED if weapon.harm is Harm.AGGRAVATED else Harm.LETHAL
