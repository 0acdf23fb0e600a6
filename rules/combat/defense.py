"""Defense Values."""

from scion.rules.characters.character import Character, Defense, Kind
from scion.rules.characters.derived import inactive, wound_penalty
from scion.rules.characters.gear import LIGHT, Weapon
from scion.rules.characters.health import Harm
from scion.rules.characters.sheet import LEGEND, Printed, Sheet
from scion.rules.modifiers import Stat, Tag
from scion.rules.record import Record
from scion.rules.table import Table
from scion.rules.tally import Part, Tally

MOST_HEIGHT = 3


class Threat(Record):
    """What a defense is against. The default is a plain punch."""

    attacker: str | None = None
    harm: Harm = Harm.BASHING
    ranged: bool = False
    bullets: bool = False
    unblockable: bool = False
    undodgeable: bool = False
    unexpected: bool = False
    penalties: tuple[Part, ...] = ()

    @property
    def tags(self) -> tuple[str, ...]:
        return (Tag.RANGED if self.ranged else Tag.CLOSE, self.harm)


def defense_value(table: Table, key: str, threat: Threat = Threat()) -> Tally:
    """The DV that someone uses: their standing choice if it applies, else their best."""
    if table[key].kind is Kind.OBJECT:
        return _of_object(table, key, threat)
    if helpless(table, key, threat):
        return Tally.of("unable to defend", 0).plus_all(shelter(table, key, threat)).at_least(0)
    options = _applicable(table, key, threat)
    chosen = options.get(table[key].habits.defense) or [
        base for bases in options.values() for base in bases
    ]
    best = max(chosen, key=lambda base: base.total, default=Tally.of("no DV applies", 0))
    return modified(table, key, best, threat)


def dodge_dv(table: Table, key: str) -> Tally:
    return modified(table, key, _dodge(table, key))


def parry_dv(table: Table, key: str) -> Tally:
    """With the weapon in hand, or bare hands if that cannot parry."""
    return modified(table, key, _parry(table[key].sheet, _parrying_with(table[key])[0]))


def can_react(table: Table, key: str, threat: Threat) -> bool:
    """Whether either DV applies at all."""
    if table[key].kind is Kind.OBJECT or helpless(table, key, threat):
        return False
    return any(_applicable(table, key, threat).values())


def helpless(table: Table, key: str, threat: Threat) -> bool:
    defender = table.felt(key)
    defenseless = defender.total(Stat.DEFENSELESS, threat.tags) > 0
    return defenseless or unaware(table, key, threat) or inactive(defender, table.house)


def unaware(table: Table, key: str, threat: Threat) -> bool:
    seat = table.seat(key)
    unseen = threat.attacker is not None and threat.attacker in (seat.back_to, *seat.lost_track_of)
    return threat.unexpected or unseen


def modified(table: Table, key: str, base: Tally, threat: Threat = Threat()) -> Tally:
    defender = table.felt(key)
    onslaught = table.seat(key).attacks_suffered // (defender.sheet[LEGEND] + 1)
    return base.plus_all(
        [
            *shelter(table, key, threat),
            *defender.parts(Stat.STUNT, threat.tags),
            *defender.parts(Stat.DV, threat.tags),
            wound_penalty(defender, table.house),
            Part("onslaught", -onslaught),
            *threat.penalties,
        ]
    ).at_least(0)


def _applicable(table: Table, key: str, threat: Threat) -> dict[Defense, list[Tally]]:
    defender = table[key]
    stunting = defender.total(Stat.STUNT, threat.tags) > 0
    bare_hands_serve = threat.harm is Harm.BASHING or stunting
    weapons = [w for w in _parrying_with(defender) if w is not LIGHT or bare_hands_serve]
    if Printed.PARRY_DV in defender.sheet.printed:
        weapons = [defender.gear.weapon]
    parries = [] if threat.unblockable or threat.bullets else weapons
    return {
        Defense.DODGE: [] if threat.undodgeable else [_dodge(table, key)],
        Defense.PARRY: [_parry(defender.sheet, weapon) for weapon in parries],
    }


def _parrying_with(defender: Character) -> list[Weapon]:
    weapon = defender.gear.weapon
    return [LIGHT] if weapon.ranged or weapon is LIGHT else [weapon, LIGHT]


def _dodge(table: Table, key: str) -> Tally:
    sheet, seat = table[key].sheet, table.seat(key)
    if seat.vehicle and seat.driving:
        maneuver = table[seat.vehicle].sheet.printed.get(Printed.MANEUVER, 0)
        control = sheet.part(sheet.best_of("Control"))
        return _halved(sheet, "Dodge", control, Part("Maneuverability", maneuver))
    if Printed.DODGE_DV in sheet.printed:
        return Tally.of("Dodge, stat block", sheet.printed[Printed.DODGE_DV])
    base = _halved(sheet, "Dodge", sheet.part("Athletics"), sheet.part(LEGEND))
    return base.plus("armor mobility", -table[key].gear.armor.mobility)


def _parry(sheet: Sheet, weapon: Weapon) -> Tally:
    if Printed.PARRY_DV in sheet.printed:
        return Tally.of("Parry, stat block", sheet.printed[Printed.PARRY_DV])
    return _halved(sheet, "Parry", sheet.part(weapon.ability), Part(weapon.name, weapon.defense))


def _halved(sheet: Sheet, defense: str, *added: Part) -> Tally:
    half = Tally.half_of(defense, (sheet.part("Dexterity"), *added), round_up=not sheet.mortal)
    return half.plus_all([sheet.epic("Dexterity")])


def shelter(table: Table, key: str, threat: Threat) -> list[Part]:
    """Cover and height, which protect even the helpless."""
    covers = table[key].parts(Stat.COVER, threat.tags)
    if vehicle := table.seat(key).vehicle:
        covers.append(Part("vehicle", table[vehicle].sheet.printed.get(Printed.COVER, 0)))
    above = table[key].total(Stat.HEIGHT, threat.tags)
    if threat.attacker:
        above -= table[threat.attacker].total(Stat.HEIGHT, threat.tags)
    height = Part("height", max(-MOST_HEIGHT, min(MOST_HEIGHT, above)))
    return [*sorted(covers, key=lambda cover: -cover.amount)[:1], height]


def _of_object(table: Table, key: str, threat: Threat) -> Tally:
    """A vehicle is as hard to strike as its driver makes it; anything else stands still."""
    for driver, seat in table.combatants.items():
        if seat.vehicle == key and seat.driving and not helpless(table, driver, threat):
            return _dodge(table, driver).at_least(0)
    return Tally.of("an object", 0).plus_all(table[key].parts(Stat.DV, threat.tags)).at_least(0)
