"""Steps one and two of an attack: its pool, and each target's DV. Nothing is rolled or paid."""

from collections import Counter

from scion.rules.characters.character import Character, Kind
from scion.rules.characters.gear import CLINCH, Weapon
from scion.rules.characters.health import Harm
from scion.rules.characters.sheet import Printed
from scion.rules.combat.battle import Blow
from scion.rules.combat.defense import Threat, can_react, defense_value
from scion.rules.combat.specials import FIERCE_DAMAGE, FLAT_DAMAGE, SPECIALS, check_specials
from scion.rules.dice import Pool
from scion.rules.house_rules import HouseRules
from scion.rules.modifiers import Stat, Tag
from scion.rules.record import Record
from scion.rules.refusals import CannotPay, Refusal
from scion.rules.rolls.pool import Counts, Options, Request, Term, Terms, pool_for, terms_of
from scion.rules.table import Table
from scion.rules.tally import Part, Tally

MOST_AIM_DICE = 3
MPH_A_STEP = 10


class Intent(Record):
    """An attack as its player describes it."""

    targets: tuple[str, ...]
    """One, or two for two attacks, which may be the same."""
    weapons: tuple[str, ...] = ()
    """By name; the one in hand by default."""
    specials: tuple[str, ...] = ()
    options: Options = Options()
    pool: Terms = ()
    """In place of Dexterity and the weapon's Ability."""
    extra: Terms = ()
    feint: bool = False
    """Of two attacks on one target, the first opens the guard for the second."""
    most_levels: int | None = None
    unexpected: bool = False
    unblockable: bool = False
    undodgeable: bool = False
    ramming: int | None = None
    """The difference in miles an hour."""


class Declaration(Record):
    request: Request
    pool: Pool
    situation: tuple[str, ...]
    blows: tuple[Blow, ...]
    rounds: dict[str, int] = {}
    """What each weapon fires."""


def declare_attack(table: Table, key: str, intent: Intent) -> Declaration:
    weapons = _weapons(table, key, intent)
    check_attack(table, key, intent, weapons)
    declared = [_pool(table, key, intent, weapon) for weapon in weapons]
    blows = tuple(_blow(table, key, intent, weapon, nth) for nth, weapon in enumerate(weapons))
    smallest = min(declared, key=lambda one: one.pool.dice.total)
    return smallest.but(blows=blows, rounds=rounds_fired(intent, weapons))


def check_attack(table: Table, key: str, intent: Intent, weapons: list[Weapon]) -> None:
    others = ["feint"] * intent.feint + ["ram"] * (intent.ramming is not None)
    table.system_for(key).must_have(*intent.specials, *others)
    for weapon in weapons:
        check_specials(intent.specials, weapon, two_attacks=len(intent.targets) > 1)
    if intent.options.automatic or intent.options.damage:
        raise Refusal("An attack is rolled in full: the options auto and damage do not apply.")
    for target in intent.targets:
        if target == key:
            raise Refusal(f"{table[key].name} cannot be their own target. +hurt does that.")
        if table.felt(target).health.dead:
            raise Refusal(f"{table[target].name} is past attacking.")


def attack_terms(weapon: Weapon, attribute: str = "Dexterity") -> Terms:
    if weapon.printed:
        return (
            Term(Counts.ATTRIBUTE, 0, attribute),
            Term(Counts.DICE, weapon.accuracy, "stat block"),
        )
    return terms_of(attribute, weapon.ability)


def bare_handed(character: Character, blow: Weapon) -> Weapon:
    """A stat block with no Brawl wrestles with the numbers of its printed attack."""
    printed = [weapon for weapon in character.gear.weapons.values() if weapon.printed]
    if not printed or character.sheet["Brawl"]:
        return blow
    return blow.but(accuracy=printed[0].accuracy, damage=printed[0].damage, printed=True)


def cannot_hit(pool: Pool, blow: Blow, house: HouseRules) -> bool:
    """The automatic miss: even with every die a ten."""
    needed = max(1, blow.dv.total + (not house.hit_on_dv))
    return not blow.one_roll and 2 * pool.dice.total + pool.bonus.total < needed


def damage_bonus(table: Table, attacker: Character, weapon: Weapon) -> Tally:
    if weapon.uses_strength:
        return Tally().plus_all([attacker.sheet.epic("Strength")])
    return Tally().plus_all(
        [attacker.sheet.epic("Perception")] * table.house.epic_perception_damage
    )


def _weapons(table: Table, key: str, intent: Intent) -> list[Weapon]:
    """One for each attack."""
    gear = table[key].gear
    if intent.ramming is not None:
        named = [_vehicle(table, key, intent.ramming)]
    elif "clinch" in intent.specials:
        named = [bare_handed(table[key], CLINCH)]
    else:
        named = [gear.find_weapon(name) for name in intent.weapons] or [gear.weapon]
    if len(named) > len(intent.targets):
        raise Refusal("Two weapons make two attacks: name a second target, or add twice.")
    return (named * 2)[: len(intent.targets)]


def _vehicle(table: Table, key: str, mph: int) -> Weapon:
    seat = table.seat(key)
    if not (seat.vehicle and seat.driving):
        raise Refusal(f"{table[key].name} is not driving anything. +act drive <vehicle> first.")
    printed = table[seat.vehicle].sheet.printed
    return Weapon(
        table[seat.vehicle].name,
        table[key].sheet.best_of("Control"),
        accuracy=printed.get(Printed.MANEUVER, 0),
        damage=printed[Printed.MASS] * (mph // MPH_A_STEP),
        harm=Harm.BASHING,
    )


def _pool(table: Table, key: str, intent: Intent, weapon: Weapon) -> Declaration:
    options = intent.options
    options = options.but(two_actions=options.two_actions or len(intent.targets) > 1)
    request = Request(intent.pool or attack_terms(weapon), options=options)
    if request.has_traits and not weapon.printed:
        request = request.plus("Accuracy", weapon.accuracy)
    request = request.but(terms=request.terms + intent.extra).plus("aim", _aim(table, key, intent))
    specials = [SPECIALS[name] for name in intent.specials]
    for special in specials:
        request = request.plus(special.title, special.dice)
    situation = (Tag.ATTACK, Tag.RANGED if weapon.ranged else Tag.CLOSE)
    pool = pool_for(table, key, request, situation)
    difficulty = pool.difficulty.plus("matching the DV is enough", -table.house.hit_on_dv)
    difficulty = difficulty.plus_all(
        Part(special.title, special.difficulty + special.more_at_range * weapon.ranged)
        for special in specials
    )
    return Declaration(request, pool.but(difficulty=difficulty), situation, ())


def _aim(table: Table, key: str, intent: Intent) -> int:
    seat = table.seat(key)
    stance, in_sight = seat.stance, set(intent.targets) - set(seat.lost_track_of)
    if table.battle and stance and in_sight == set(intent.targets) == {stance.aim}:
        return min(MOST_AIM_DICE, table.battle.tick - stance.aiming_since)
    return 0


def _blow(table: Table, key: str, intent: Intent, weapon: Weapon, nth: int) -> Blow:
    target, ramming = intent.targets[nth], intent.ramming is not None
    harm = Harm.BASHING if "flat" in intent.specials else weapon.harm
    threat = Threat(
        key,
        harm,
        ranged=weapon.ranged,
        bullets=weapon.gun,
        unblockable=intent.unblockable or ramming,
        undodgeable=intent.undodgeable,
        unexpected=intent.unexpected,
        penalties=_instant_penalties(table, key, intent, nth),
    )
    blow = Blow(
        key,
        target,
        weapon,
        defense_value(table, target, threat),
        harm,
        _raw_damage(table[key], intent, weapon, threat),
        damage_bonus(table, table[key], weapon),
        intent.specials,
        intent.most_levels,
        defensible=can_react(table, target, threat),
    )
    if "clinch" in intent.specials and table[target].kind is Kind.OBJECT:
        raise Refusal(f"{table[target].name} is an object, and cannot be clinched.")
    if intent.ramming is None:
        return blow
    mass = table[target].sheet.printed.get(Printed.MASS, 0)
    recoil = Tally.of("target's Mass", mass).plus("speed", intent.ramming // MPH_A_STEP)
    return blow.but(damage_bonus=Tally(), recoil=recoil)


def _instant_penalties(table: Table, key: str, intent: Intent, nth: int) -> tuple[Part, ...]:
    target, battle = intent.targets[nth], table.battle
    twice = intent.targets.count(target) == 2
    if intent.feint and not twice:
        raise Refusal("A feint is the first of two attacks on one target.")
    assaults = battle.assaults if battle else ()
    coordinated = [a.penalty for a in assaults if a.target == target and key in a.attackers]
    return (
        Part("two attacks", -2 * nth if intent.feint else -twice),
        Part("coordinated assault", -max(coordinated, default=0)),
    )


def _raw_damage(attacker: Character, intent: Intent, weapon: Weapon, threat: Threat) -> Tally:
    raw = Tally.of(weapon.name, weapon.damage)
    if not weapon.printed and intent.ramming is None:
        raw = raw.plus_all([attacker.sheet.part("Strength")] * weapon.uses_strength).plus("base", 1)
    if "fierce" in intent.specials:
        raw = raw.plus(SPECIALS["fierce"].title, FIERCE_DAMAGE[weapon.harm])
    if "flat" in intent.specials:
        raw = raw.plus(SPECIALS["flat"].title, FLAT_DAMAGE)
    return raw.plus_all(attacker.parts(Stat.DAMAGE, (*threat.tags, Tag.ATTACK)))


def rounds_fired(intent: Intent, weapons: list[Weapon]) -> dict[str, int]:
    """A burst is one pull of the trigger, however many attacks it makes."""
    burst = sum(SPECIALS[name].rounds for name in intent.specials)
    shots = Counter(weapon for weapon in weapons if weapon.clip)
    for weapon, count in shots.items():
        if weapon.rounds < (burst or count):
            raise CannotPay(
                f"That takes {burst or count} from {weapon.name}, which has {weapon.rounds} "
                "rounds left. +act reload fills it."
            )
    return {weapon.name: burst or count for weapon, count in shots.items()}
