"""What happens on a tick is recorded at once, and felt from the next.

`Play.lagging` is the one way in, and `Table.felt` and `Table.felt_seat` are the ways out.
"""

from scion.rules.state.battle import Combatant, Posture
from scion.rules.state.character import Character
from scion.rules.state.modifiers import Condition, Modifier

Fighter = tuple[Character, Combatant]
_OF_THE_SEAT = ("dropped", "holding", "vehicle", "driving", "protecting")
_AT_ONCE = (Condition.NONE, Condition.STUNT)


def felt_character(character: Character, seat: Combatant) -> Character:
    if seat.felt is not None:
        character = character.but(health=seat.felt)
    if (posture := seat.felt_posture) is None:
        return character
    gear, weapon = character.gear.but(wielded=None), posture.weapon
    gear = gear.using(gear.weapons.get(weapon.name, weapon)) if weapon else gear
    return character.but(gear=gear, modifiers=character.modifiers + posture.conditions)


def felt_seat(seat: Combatant) -> Combatant:
    posture = seat.felt_posture
    return seat.but(**{name: getattr(posture, name) for name in _OF_THE_SEAT}) if posture else seat


def delayed(before: Fighter, after: Fighter) -> Fighter:
    """`after`, but feeling no different from `before` until the tick is over."""
    (was, old_seat), (character, seat) = before, after
    if character.health != was.health:
        seat = seat.but(felt=old_seat.felt or was.health)
    posture = _posture(*before)
    ended = tuple(one for one in _only_in(was, character) if not one.pending)
    if ended or posture != _posture(*after):
        posture = old_seat.felt_posture or posture
        seat = seat.but(felt_posture=posture.but(conditions=posture.conditions + ended))
    begun = _only_in(character, was)
    modifiers = (one.but(pending=True) if one in begun else one for one in character.modifiers)
    return character.with_modifiers(modifiers), seat


def caught_up(character: Character, seat: Combatant) -> Fighter:
    modifiers = (one.but(pending=False) if one.pending else one for one in character.modifiers)
    lags = seat.felt is not None or seat.felt_posture is not None
    seat = seat.but(felt=None, felt_posture=None) if lags else seat
    return character.with_modifiers(modifiers), seat


def _posture(character: Character, seat: Combatant) -> Posture:
    weapon = character.gear.weapon if character.gear.wielded else None
    return Posture(weapon, *(getattr(seat, name) for name in _OF_THE_SEAT))


def _only_in(character: Character, other: Character) -> list[Modifier]:
    """By identity, since a condition that is renewed has both ended and begun."""
    others = set(map(id, other.modifiers))
    return [
        one for one in character.modifiers if one.kind not in _AT_ONCE and id(one) not in others
    ]
