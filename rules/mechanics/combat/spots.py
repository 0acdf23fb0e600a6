"""A spot's conditions, which are ordinary modifiers on whoever is there."""

from scion.rules.engine import Play
from scion.rules.state import Character, Condition, Modifier, Table, Until
from scion.rules.state.line import Course, Spot


def follow_spots(play: Play) -> None:
    """Give everyone the conditions of the spots at which they stand, and of no others."""
    if play.table.spots:
        set_spots(play, play.table.spots)


def set_spots(play: Play, spots: dict[str, Spot]) -> None:
    old = {one for name, spot in play.table.spots.items() for one in _lent(name, spot).values()}
    if spots is not play.table.spots:
        play.update_table(spots=spots)
    table = play.table
    by_position: dict[int, list[Modifier]] = {}
    for key, character in table.characters.items():
        due: list[Modifier] = []
        if table.positions is not None and table.has_joined(key):
            if (position := table.position(key)) not in by_position:
                by_position[position] = _conditions_at(table, position)
            due = by_position[position]
        if [one for one in character.modifiers if one in old] != due:
            own = (one for one in character.modifiers if one not in old)
            play.put(key, character.with_modifiers((*own, *due)))


def spots_at(table: Table, position: int) -> list[str]:
    """Return the names of the spots that take in a position, the nearest first."""
    near = (name for name, spot in table.spots.items() if spot.covers(position))
    return sorted(near, key=lambda name: abs(table.spots[name].position - position))


def nearest_spot(table: Table, position: int) -> str:
    return next(iter(spots_at(table, position)), "")


def spot_of(table: Table, course: Course) -> str:
    """Return the name of the spot that a course goes by, if it does."""
    there = (name for name, spot in table.spots.items() if spot.position == course.position)
    return "" if course.target else next(there, "")


def exposed_to(table: Table, key: str, attacker: str, *, close: bool) -> Character:
    """Return someone without the conditions of any spot that their attacker is at, or steps to."""
    shared = [
        one
        for name in spots_at(table, table.position(key if close else attacker))
        for one in _lent(name, table.spots[name]).values()
    ]
    return table[key].with_modifiers(one for one in table[key].modifiers if one not in shared)


def _conditions_at(table: Table, position: int) -> list[Modifier]:
    """Where spots overlap, the nearest gives each kind of condition."""
    found: dict[str, Modifier] = {}
    for name in spots_at(table, position):
        found = _lent(name, table.spots[name]) | found
    return list(found.values())


def _lent(name: str, spot: Spot) -> dict[str, Modifier]:
    """Return a spot's conditions by their labels, each renamed so that it replaces no other."""
    return {
        one.label: one.but(label=f"{one.label} ({name})", until=Until.SCENE, kind=Condition.NONE)
        for one in spot.conditions
    }
