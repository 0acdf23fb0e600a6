from collections.abc import Callable

from scion.rules.mechanics.combat.reach import unwatched
from scion.rules.mechanics.combat.spots import exposed_to
from scion.rules.state import Blow, Cause, Condition, Effect, Harm, Intent, Stat, Table, Tag, Tags
from scion.rules.state.character import Character, Defense, Kind, cached_by_profile
from scion.rules.state.derived import wound_penalty
from scion.rules.state.effects import Barrier, bypassed
from scion.rules.state.gear import LIGHT, Weapon
from scion.rules.state.sheet import LEGEND, Printed, Sheet
from scion.rules.values import HouseRules, Part, Record, Source, Tally, cached

MOST_HEIGHT = 3


class Threat(Record, dict=True):
    """What a defense is against. The default is a plain punch."""

    attacker: str | None = None
    harm: Harm = Harm.BASHING
    ranged: bool = False
    bullets: bool = False
    unblockable: bool = False
    undodgeable: bool = False
    unexpected: bool = False
    penalties: tuple[Part, ...] = ()
    situation: tuple[str, ...] = ()
    bypasses: tuple[tuple[str, Effect], ...] = ()

    @classmethod
    def of(cls, blow: Blow, intent: Intent) -> "Threat":
        return cls(
            blow.attacker,
            blow.harm,
            blow.weapon.ranged,
            blow.weapon.gun,
            intent.unblockable or bool(blow.recoil.parts or intent.power),
            intent.undodgeable,
            intent.unexpected,
            situation=blow.tags,
            bypasses=blow.bypasses,
        )

    @cached
    def tags(self) -> tuple[str, ...]:
        return (Tag.RANGED if self.ranged else Tag.CLOSE, self.harm, *self.situation)


def defense_value(table: Table, key: str, threat: Threat = Threat()) -> Tally:
    """The DV that someone uses: their standing choice if it applies, else their best."""
    if table[key].kind is Kind.OBJECT:
        return _of_object(table, key, threat)
    if helpless(table, key, threat):
        return _starting_at_0(Source.HELPLESS).plus_all(shelter(table, key, threat)).at_least(0)
    options = _applicable(table, key, threat)
    chosen = options.get(table[key].habits.defense) or [
        base for bases in options.values() for base in bases
    ]
    best = max(chosen, key=lambda base: base.total, default=_starting_at_0(Source.INAPPLICABLE))
    return _modified(table, key, best, threat)


def dodge_dv(table: Table, key: str) -> Tally:
    return _modified(table, key, _dodge(table, key))


def parry_dv(table: Table, key: str) -> Tally:
    """Return the Parry DV with the weapon in hand, or with bare hands if that cannot parry."""
    defender = table.at_tick_start(key)
    return _modified(table, key, _parry(defender, _parrying_with(defender)[0]))


def can_react(table: Table, key: str, threat: Threat) -> bool:
    """Return whether either DV applies at all."""
    if table[key].kind is Kind.OBJECT or helpless(table, key, threat):
        return False
    return any(_applicable(table, key, threat).values())


def helpless(table: Table, key: str, threat: Threat) -> bool:
    defenseless = table.at_tick_start(key).total(Stat.DEFENSELESS, threat.tags) > 0
    return defenseless or unaware(table, key, threat) or not table.can_act(key)


def unaware(table: Table, key: str, threat: Threat) -> bool:
    surprised = threat.unexpected or unseen(table, key, threat)
    return surprised and not table[key].ignores(Cause.SURPRISE, threat.tags)


def unseen(table: Table, key: str, threat: Threat) -> bool:
    if (attacker := threat.attacker) is None:
        return False
    behind = unwatched(table, key, None if threat.ranged else attacker)
    return attacker == behind or attacker in table.seat(key).lost_track_of


def modifiers_of_dv(defender: Character, threat: Threat, house: HouseRules) -> list[Part]:
    stunts = (part.but(kind=Source.STUNT) for part in defender.parts(Stat.STUNT, threat.tags))
    wounds = wound_penalty(defender, house, (*threat.tags, Stat.DV))
    return [*stunts, *defender.parts(Stat.DV, threat.tags), *wounds]


def _modified(
    table: Table, key: str, base: Tally, threat: Threat = Threat(), sheltered: str | None = None
) -> Tally:
    """Apply modifiers to a DV. Only a fix takes it below what cover and height give."""
    defender, cover = table.at_tick_start(key), shelter(table, sheltered or key, threat)
    onslaught = table.seat(key).attacks_suffered // (defender.effective_sheet[LEGEND] + 1)
    dv = base.plus_all([*cover, *modifiers_of_dv(defender, threat, table.house)])
    dv = dv.plus_all(defender.waived(Cause.ONSLAUGHT, Part("onslaught", -onslaught), threat.tags))
    dv = defender.multiplied(dv.plus_all(threat.penalties), Stat.DV, threat.tags)
    floor = 0 if defender.has(Condition.FIXED_DV) else sum(part.amount for part in cover)
    return dv.at_least(max(0, floor))


def _starting_at_0(why: Source) -> Tally:
    return Tally.of(why.value, 0, why)


def _applicable(table: Table, key: str, threat: Threat) -> dict[Defense, list[Tally]]:
    blockable = not (threat.unblockable or threat.bullets)
    dodges = [] if threat.undodgeable else [_dodge(table, key, threat.tags)]
    parries = _parries(table.at_tick_start(key), threat.harm, threat.tags) if blockable else []
    return {Defense.DODGE: dodges, Defense.PARRY: parries}


@cached_by_profile
def _parries(defender: Character, harm: Harm, tags: Tags) -> list[Tally]:
    stunting = any(e.amount >= 0 for _, e in defender.in_force(Stat.STUNT, tags))
    bare_hands_serve = harm is Harm.BASHING or stunting
    weapons = [w for w in _parrying_with(defender) if w != LIGHT or bare_hands_serve]
    if Printed.PARRY_DV in defender.effective_sheet.printed:
        weapons = [defender.gear.weapon]
    return [_parry(defender, weapon, tags) for weapon in weapons]


def _parrying_with(defender: Character) -> list[Weapon]:
    weapon = defender.gear.weapon
    return [LIGHT] if weapon.ranged or weapon is LIGHT else [weapon, LIGHT]


def _dodge(table: Table, key: str, tags: Tags = Threat().tags) -> Tally:
    defender, seat = table.at_tick_start(key), table.seat_at_tick_start(key)
    sheet = defender.effective_sheet
    if seat.vehicle and seat.driving:
        maneuver = table[seat.vehicle].effective_sheet.printed.get(Printed.MANEUVER, 0)
        control = sheet.part(sheet.best_of("Control"))
        return _halved(sheet, Source.DODGE, control, Part("Maneuverability", maneuver))
    return _dodge_on_foot(defender, tags)


@cached_by_profile
def _dodge_on_foot(defender: Character, tags: Tags) -> Tally:
    sheet, mobility = defender.effective_sheet, Tally()
    base = or_printed(sheet, Printed.DODGE_DV, _dodge_by_traits)
    if Printed.DODGE_DV not in sheet.printed:
        mobility = mobility.plus("armor mobility", -defender.gear.armor.mobility)
    mobility = defender.modified(mobility, Stat.MOBILITY, tags).at_most(0, "mobility is no bonus")
    return defender.modified(base.plus_all(mobility.parts), Stat.DODGE, tags)


def _dodge_by_traits(sheet: Sheet) -> Tally:
    return _halved(sheet, Source.DODGE, sheet.part("Athletics"), sheet.part(LEGEND))


def _parry(defender: Character, weapon: Weapon, tags: Tags = Threat().tags) -> Tally:
    def by_traits(sheet: Sheet) -> Tally:
        defense = Part(weapon.name, weapon.defense)
        return _halved(sheet, Source.PARRY, sheet.part(weapon.ability), defense)

    base = or_printed(defender.effective_sheet, Printed.PARRY_DV, by_traits)
    return defender.modified(base, Stat.PARRY, tags)


def or_printed(sheet: Sheet, printed: Printed, by_traits: Callable[[Sheet], Tally]) -> Tally:
    """Return a DV from traits; or a stat block's, moved by as much as effects move the former."""
    dv = by_traits(sheet)
    if printed not in sheet.printed:
        return dv
    base = Tally.of(f"{dv.kind}, stat block", sheet.printed[printed], dv.kind)
    return base.plus_all([sheet.shift(lambda one: by_traits(one).total)])


def _halved(sheet: Sheet, defense: Source, *added: Part) -> Tally:
    half = Tally.half_of(defense, (sheet.part("Dexterity"), *added), round_up=not sheet.mortal)
    return half.plus_all([sheet.epic("Dexterity")])


def shelter(table: Table, key: str, threat: Threat) -> list[Part]:
    """Cover and height, which protect even the helpless."""
    defender = table[key]
    if table.spots and threat.attacker:
        defender = exposed_to(table, key, threat.attacker, close=not threat.ranged)
    covers = defender.parts(Stat.COVER, threat.tags)
    if vehicle := table.seat_at_tick_start(key).vehicle:
        covers.append(Part("vehicle", table[vehicle].effective_sheet.printed.get(Printed.COVER, 0)))
    above = table[key].total(Stat.HEIGHT, threat.tags)
    if threat.attacker:
        above -= table[threat.attacker].total(Stat.HEIGHT, threat.tags)
    height = Part("height", max(-MOST_HEIGHT, min(MOST_HEIGHT, above)))
    best = Tally(tuple(sorted(covers, key=lambda cover: -cover.amount)[:1]))
    return [*best.parts, *bypassed(Barrier.COVER, best, threat.bypasses), height]


def driver_of(table: Table, vehicle: str) -> str | None:
    seats = ((key, table.seat_at_tick_start(key)) for key in table.combatants)
    return next((key for key, seat in seats if seat.vehicle == vehicle and seat.driving), None)


def _of_object(table: Table, key: str, threat: Threat) -> Tally:
    """A vehicle is as hard to strike as its driver makes it; anything else stands still."""
    driver = driver_of(table, key)
    if driver and not helpless(table, driver, threat):
        return _modified(table, driver, _dodge(table, driver), threat, sheltered=key)
    return Tally.of("an object", 0).plus_all(table[key].parts(Stat.DV, threat.tags)).at_least(0)
