"""Steps one and two of an attack. Nothing is rolled or paid."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from scion.rules.mechanics.combat.defense import Threat, can_react, defense_value
from scion.rules.mechanics.descriptions import Special, combat_system
from scion.rules.mechanics.rolls.pool import better, pool_for
from scion.rules.state import Blow, Character, Declaration, Intent, Stat, Table, Tag, Weapon
from scion.rules.state.requests import Counts, Request, Term, Terms, terms_of
from scion.rules.values import CannotPay, HouseRules, Part, Refusal, Tally

MOST_AIM_DICE = 3


def declare_attack(table: Table, key: str, intent: Intent) -> Declaration:
    """Step one: the weapons, the pool, and what each blow would deal."""
    specials = check_attack(table, key, intent)
    weapons = weapons_for(table, key, intent, specials)
    situations = [(Tag.ATTACK, Tag.RANGED if one.ranged else Tag.CLOSE) for one in weapons]
    requests = [
        better(table, key, _requests(table, key, intent, weapon, specials), situation)
        for weapon, situation in zip(weapons, situations, strict=True)
    ]
    own = list(map(partial(pool_for, table, key), requests, situations))
    smallest = min(range(len(own)), key=lambda nth: own[nth].dice.total)
    pools, blows = [], []
    for target, weapon, pool in zip(intent.targets, weapons, own, strict=True):
        difficulty = pool.difficulty.plus("matching the DV is enough", -table.house.hit_on_dv)
        added = (Part(special.title, special.added_difficulty(weapon)) for special in specials)
        pools.append(own[smallest].but(difficulty=difficulty.plus_all(added)))
        blows.append(_blow(table, key, intent, target, weapon, specials))
    rounds = rounds_fired(weapons, specials)
    request, situation = requests[smallest], situations[smallest]
    return Declaration(intent, request, tuple(blows), tuple(pools), situation, rounds)


def declare_defense(table: Table, declaration: Declaration) -> Declaration:
    """Step two: the DV that each blow meets."""
    intent, blows = declaration.intent, []
    for nth, blow in enumerate(declaration.blows):
        threat = Threat.of(blow, intent).but(penalties=_instant_penalties(table, intent, blow, nth))
        dv = defense_value(table, blow.target, threat)
        blows.append(blow.but(dv=dv, defensible=can_react(table, blow.target, threat)))
    return declaration.but(blows=tuple(blows))


def check_attack(table: Table, key: str, intent: Intent) -> list[Special]:
    """Refuse what no weapon or pool could mend, and give the attack's specials."""
    system, names = combat_system(table, key), list(intent.specials)
    if intent.ramming is not None:  # Format 1 asks for it by the speed alone.
        names.append("ram")
    for name in [*names, "feint"] if intent.feint else names:
        system.must_have(name)
    specials = [special for name, special in system.specials.items() if name in names]
    for one, other in combinations(specials, 2):
        if one.conflicts_with(other) or other.conflicts_with(one):
            raise Refusal(f"One attack cannot be both {one.name} and {other.name}. Choose one.")
    for special in specials:
        if special.single and len(intent.targets) > 1:
            raise Refusal(f"A {special.title or special.name} cannot be part of two attacks.")
    if intent.options.automatic or intent.options.damage:
        raise Refusal("An attack is rolled in full: the options auto and damage do not apply.")
    for target in intent.targets:
        if target == key:
            raise Refusal(f"{table[key].name} cannot be their own target. +hurt does that.")
        if table.felt(target).health.dead:
            raise Refusal(f"{table[target].name} is past attacking.")
    return specials


def shaped(table: Table, intent: Intent, blow: Blow, specials: Sequence[Special]) -> Blow:
    blow = blow.but(specials=tuple(special.name for special in specials))
    for special in specials:
        blow = special.shape(table, intent, blow)
    return blow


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


def damage_bonus(attacker: Character, weapon: Weapon, house: HouseRules) -> Tally:
    if weapon.uses_strength:
        return Tally().plus_all([attacker.sheet.epic("Strength")])
    return Tally().plus_all(
        [attacker.sheet.epic("Perception")] if house.epic_perception_damage else []
    )


def rounds_fired(weapons: list[Weapon], specials: list[Special]) -> dict[str, int]:
    """A burst is one pull of the trigger, however many attacks it makes."""
    burst = sum(special.rounds for special in specials)
    shots = Counter(weapon for weapon in weapons if weapon.clip)
    for weapon, count in shots.items():
        if weapon.rounds < (burst or count):
            raise CannotPay(
                f"That takes {burst or count} from {weapon.name}, which has {weapon.rounds} "
                "rounds left. +act reload fills it."
            )
    return {weapon.name: burst or count for weapon, count in shots.items()}


def weapons_for(table: Table, key: str, intent: Intent, specials: list[Special]) -> list[Weapon]:
    """One for each attack."""
    gear = table.felt(key).gear
    named = [weapon for one in specials if (weapon := one.weapon(table, key, intent))][:1]
    named = named or [gear.find_weapon(name) for name in intent.weapons] or [gear.weapon]
    if len(named) > len(intent.targets):
        raise Refusal("Two weapons make two attacks: name a second target, or add twice.")
    return [named[0], named[-1]][: len(intent.targets)]


def _requests(
    table: Table, key: str, intent: Intent, weapon: Weapon, specials: list[Special]
) -> Iterator[Request]:
    """The pool with each Attribute that the attack may use."""
    options = intent.options.but(two_actions=intent.options.two_actions or len(intent.targets) > 1)
    for attribute in [name for one in specials for name in one.attributes] or ["Dexterity"]:
        request = Request(intent.pool or attack_terms(weapon, attribute), options=options)
        if request.has_traits and not weapon.printed:
            request = request.plus("Accuracy", weapon.accuracy)
        request = request.but(terms=request.terms + intent.extra)
        request = request.plus("aim", _aim(table, key, intent))
        for special in specials:
            request = request.plus(special.title, special.dice)
        yield request


def _aim(table: Table, key: str, intent: Intent) -> int:
    stance = table.seat(key).stance
    if table.battle and stance and set(intent.targets) == {stance.aim}:
        return min(MOST_AIM_DICE, table.battle.tick - stance.aiming_since)
    return 0


def _blow(
    table: Table, key: str, intent: Intent, target: str, weapon: Weapon, specials: list[Special]
) -> Blow:
    attacker, raw = table[key], Tally.of(weapon.name, weapon.damage)
    if not weapon.printed:
        raw = raw.plus_all([attacker.sheet.part("Strength")] if weapon.uses_strength else [])
        raw = raw.plus("base", 1)
    bonus = damage_bonus(attacker, weapon, table.house)
    blow = Blow(key, target, weapon, Tally(), weapon.harm, raw, bonus, (), intent.most_levels)
    blow = shaped(table, intent, blow, specials)
    modifiers = attacker.parts(Stat.DAMAGE, (*blow.tags, Tag.ATTACK))
    return blow.but(damage=blow.damage.plus_all(modifiers))


def _instant_penalties(table: Table, intent: Intent, blow: Blow, nth: int) -> tuple[Part, ...]:
    twice = intent.targets.count(blow.target) == 2
    if intent.feint and not twice:
        raise Refusal("A feint is the first of two attacks on one target.")
    assaults = table.battle.assaults if table.battle else ()
    joined = [a for a in assaults if a.target == blow.target and blow.attacker in a.attackers]
    return (
        Part("two attacks", -2 * nth if intent.feint else -twice),
        Part("coordinated assault", -max((assault.penalty for assault in joined), default=0)),
    )
