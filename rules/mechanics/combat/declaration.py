"""Steps one and two of an attack. Nothing is rolled or paid."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from scion.rules.mechanics.characters.power_costs import Casting
from scion.rules.mechanics.combat.attack_reach import (
    check_reach,
    distance_difficulty,
    usual_weapon,
    yards_to,
)
from scion.rules.mechanics.combat.blow_effects import as_dealt, wards, with_damage_effects
from scion.rules.mechanics.combat.defense import Threat, can_react, defense_value
from scion.rules.mechanics.combat.power_attacks import is_spared, power_weapon
from scion.rules.mechanics.rolls.pool import better, pool_for
from scion.rules.mechanics.system_interfaces import Special, combat_system
from scion.rules.state import (
    Blow,
    Cause,
    Character,
    Declaration,
    Intent,
    Kind,
    Sheet,
    Stat,
    Table,
    Tag,
    Weapon,
)
from scion.rules.state.effects import at
from scion.rules.state.requests import Request, Terms, printed_terms, terms_of
from scion.rules.values import CannotPay, HouseRules, Part, Pool, Refusal, Source, Tally

MOST_AIM_DICE = 3


def declare_attack(table: Table, key: str, intent: Intent) -> Declaration:
    """Step one: the weapons, the pool, and what each blow would deal."""
    specials = check_attack(table, key, intent)
    weapons = weapons_for(table, key, intent, specials)
    check_reach(table, key, intent, weapons, specials)
    blows, requests, own = list[Blow](), [], []
    ready = table
    for target, weapon in zip(intent.targets, weapons, strict=True):
        # A power that serves one attack has gone into the first of two.
        ready = _after(ready, blows[0]) if blows and not intent.power else ready
        blow = _blow(in_hand(ready, key, weapon), key, intent, target, weapon, specials)
        armed = in_hand(table, key, weapon)
        request = better(armed, key, _requests(armed, intent, blow, specials), roll_tags(blow))
        blows.append(blow)
        requests.append(request)
        own.append(attack_pool(armed, request, blow, _added_difficulty(table, blow, specials)))
    nth = min(range(len(own)), key=lambda nth: own[nth].dice.total)
    leeway = Part("matching the DV is enough", -table.house.hit_on_dv)
    pools = tuple(own[nth].but(difficulty=pool.difficulty.plus_all([leeway])) for pool in own)
    rounds = rounds_fired(weapons, specials)
    return Declaration(intent, requests[nth], tuple(blows), pools, roll_tags(blows[nth]), rounds)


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
    system, names = combat_system(table, key), intent.specials
    for name in [*names, "feint"] if intent.feint else names:
        system.must_have(name)
    specials = [special for name, special in system.specials.items() if name in names]
    for one, other in combinations(specials, 2):
        if one.conflicts_with(other) or other.conflicts_with(one):
            raise Refusal(f"One attack cannot be both {one.name} and {other.name}. Choose one.")
    for special in specials:
        if special.single and len(intent.targets) > 1:
            raise Refusal(f"A {special.title or special.name} cannot be part of two attacks.")
    if intent.power and (len(set(intent.targets)) < len(intent.targets) or intent.weapons):
        raise Refusal("A power makes one attack on each target, and takes no weapon.")
    if intent.options.automatic or intent.options.damage:
        raise Refusal("An attack is rolled in full: the options auto and damage do not apply.")
    for target in intent.targets:
        if target == key:
            raise Refusal("{} cannot be their own target. +hurt does that.", table[key])
        if table.at_tick_start(target).health.dead:
            raise Refusal("{} is past attacking.", table[target])
    return specials


def in_hand(table: Table, key: str, weapon: Weapon) -> Table:
    """Return the table with a weapon already taken up, so that its powers count on this attack."""
    gear = table[key].gear
    if not gear.has_powers or weapon.name not in gear.weapons:
        return table
    return table.with_character(key, table[key].but(gear=gear.but(wielded=weapon.name)))


def roll_tags(blow: Blow) -> tuple[str, ...]:
    """Return the tags of an attack roll, except the Ability, which the pool adds."""
    tags = (tag for tag in blow.tags if tag != blow.weapon.ability)
    return (Tag.ATTACK, at(blow.target), *tags)


def attack_pool(table: Table, request: Request, blow: Blow, harder: Sequence[Part] = ()) -> Pool:
    """Build the pool, with special attacks, distance and the target's effects on attackers."""
    pool = pool_for(table, blow.attacker, request, roll_tags(blow))
    if blow.distance is not None:
        harder = [*harder, *distance_difficulty(table, blow)]

    def against(number: Tally, stat: Stat) -> Tally:
        return number.without(Source.FLOOR).plus_all(wards(table, blow, stat))

    return pool.but(
        dice=against(pool.dice, Stat.DICE).at_least(0),
        bonus=against(pool.bonus, Stat.SUCCESSES),
        difficulty=against(pool.difficulty.plus_all(harder), Stat.DIFFICULTY).at_least(1),
    )


def shaped(table: Table, intent: Intent, blow: Blow, specials: Sequence[Special]) -> Blow:
    """Return a blow as the attacker's powers and special attacks change it."""
    names = tuple(special.name for special in specials)
    circumstances = {
        Tag.AIMED: _aim(table, blow.attacker, intent) > 0,
        Tag.CALLED: any(special.called for special in specials),
        Tag.SURPRISE: intent.unexpected or blow.attacker in table.seat(blow.target).lost_track_of,
        Tag.OBJECT: table[blow.target].kind is Kind.OBJECT,
        Tag.POWER: intent.power is not None,
    }
    situation = (*names, *(tag for special in specials for tag in special.tags))
    situation += tuple(tag for tag, holds in circumstances.items() if holds)
    if intent.power:
        casting = Casting.of(table, blow.attacker, intent.power, intent.targets)
        harmless = blow.weapon.damage < 0 or is_spared(table, casting, blow.target)
        blow = blow.but(riders=(intent.power,), harmless=harmless)
    yards = yards_to(table, blow.attacker, intent, blow.target)
    if yards is not None and not any(special.any_distance for special in specials):
        blow = blow.but(distance=yards)
    blow = as_dealt(table[blow.attacker], blow.but(specials=names, situation=situation))
    for special in specials:
        blow = special.shape(table, intent, blow)
    return with_damage_effects(table, blow)


def attack_terms(sheet: Sheet, weapon: Weapon, attribute: str = "Dexterity") -> Terms:
    if weapon.printed:
        return printed_terms(sheet, weapon.accuracy, attribute, weapon.ability)
    return terms_of(attribute, weapon.ability)


def printed_damage(sheet: Sheet, weapon: Weapon) -> Tally:
    """Return a stat block's damage, which has Strength in it and so moves with that."""
    shift = sheet.shift(lambda one: one["Strength"] if weapon.uses_strength else 0)
    return Tally.of(weapon.name, weapon.damage).plus_all([shift])


def bare_handed(character: Character, blow: Weapon) -> Weapon:
    """A stat block with no Brawl wrestles with the numbers of its printed attack."""
    printed = [weapon for weapon in character.gear.weapons.values() if weapon.printed]
    if not printed or character.effective_sheet["Brawl"]:
        return blow
    return blow.but(accuracy=printed[0].accuracy, damage=printed[0].damage, printed=True)


def damage_bonus(attacker: Character, weapon: Weapon, house: HouseRules) -> Tally:
    if weapon.uses_strength:
        return Tally().plus_all([attacker.effective_sheet.epic("Strength")])
    if house.epic_perception_damage:
        return Tally().plus_all([attacker.effective_sheet.epic("Perception")])
    return Tally()


def rounds_fired(weapons: list[Weapon], specials: list[Special]) -> dict[str, int]:
    """A burst is one pull of the trigger, however many attacks it makes."""
    burst = sum(special.rounds for special in specials)
    shots = {one.name: burst or weapons.count(one) for one in weapons if one.clip}
    for weapon in weapons:
        if weapon.rounds < shots.get(weapon.name, 0):
            raise CannotPay(
                "That takes {} from {}, which has {} rounds left. +act reload fills it.",
                shots[weapon.name],
                weapon.name,
                weapon.rounds,
            )
    return shots


def weapons_for(table: Table, key: str, intent: Intent, specials: list[Special]) -> list[Weapon]:
    if intent.power:
        if own := next((one for one in specials if one.weapon(table, key, intent)), None):
            raise Refusal(f"The option {own.name} cannot be used with a power.")
        casting = Casting.of(table, key, intent.power, intent.targets)
        return [power_weapon(table, casting, target) for target in intent.targets]
    gear = table.at_tick_start(key).gear
    named = [weapon for one in specials if (weapon := one.weapon(table, key, intent))][:1]
    named = named or [gear.find_weapon(name) for name in intent.weapons]
    named = named or [usual_weapon(table, key, intent)]
    if len(named) > len(intent.targets):
        raise Refusal("Two weapons make two attacks: name a second target, or add twice.")
    return [named[0], named[-1]][: len(intent.targets)]


def _requests(
    table: Table, intent: Intent, blow: Blow, specials: list[Special]
) -> Iterator[Request]:
    """The pool with each Attribute that the attack may use."""
    weapon, aim = blow.weapon, Tally().plus("aim", _aim(table, blow.attacker, intent))
    if aim.total:
        aim = table[blow.attacker].modified(aim, Stat.AIM, (Tag.ATTACK, *blow.tags))
    twice = len(intent.targets) > 1 and not intent.power
    options = intent.options.but(two_actions=intent.options.two_actions or twice)
    sheet = table[blow.attacker].effective_sheet
    for attribute in [name for one in specials for name in one.attributes] or ["Dexterity"]:
        request = Request(intent.pool or attack_terms(sheet, weapon, attribute), options=options)
        if request.has_traits and not weapon.printed:
            request = request.plus("Accuracy", weapon.accuracy)
        request = request.but(terms=request.terms + intent.extra)
        for part in aim.parts:
            request = request.plus(part.label, part.amount)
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
    attacker = table[key]
    if weapon.printed:
        raw = printed_damage(attacker.effective_sheet, weapon)
    else:
        strength = [attacker.effective_sheet.part("Strength")] if weapon.uses_strength else []
        raw = Tally.of(weapon.name, weapon.damage).plus_all(strength).plus("base", 1)
    bonus = damage_bonus(attacker, weapon, table.house)
    blow = Blow(key, target, weapon, Tally(), weapon.harm, raw, bonus, (), intent.most_levels)
    return shaped(table, intent, blow, specials)


def _after(table: Table, blow: Blow) -> Table:
    tags = (Tag.ATTACK, *blow.tags, blow.weapon.harm)
    return table.with_character(blow.attacker, table[blow.attacker].after_attack(tags))


def _added_difficulty(table: Table, blow: Blow, specials: list[Special]) -> list[Part]:
    attacker, tags, parts = table[blow.attacker], (Tag.ATTACK, *blow.tags), []
    for special in specials:
        part = Part(special.title, special.added_difficulty(blow.weapon))
        parts += attacker.waived(Cause.CALLED, part, tags) if special.called else [part]
    return parts


def _instant_penalties(table: Table, intent: Intent, blow: Blow, nth: int) -> tuple[Part, ...]:
    twice = intent.targets.count(blow.target) == 2
    if intent.feint and not twice:
        raise Refusal("A feint is the first of two attacks on one target.")
    assaults = table.battle.assaults if table.battle else ()
    joined = [a for a in assaults if a.target == blow.target and blow.attacker in a.attackers]
    assault = Part("coordinated assault", -max((one.penalty for one in joined), default=0))
    return (
        Part("two attacks", -2 * nth if intent.feint else -twice),
        *table[blow.target].waived(Cause.COORDINATION, assault, blow.tags),
    )
