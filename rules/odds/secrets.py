"""Which of a target's numbers an asker may have the odds of. Odds give away what they rest on."""

from scion.rules.characters.character import Kind
from scion.rules.combat.battle import Blow, dv_kind
from scion.rules.play import identify
from scion.rules.rights import User
from scion.rules.table import Table
from scion.rules.tally import Tally


def knows_dv(table: Table, key: str, dv: Tally, user: User) -> bool:
    """A player's DV is on the board. An object stands still, unless it has a driver's DV."""
    if table[key].kind is Kind.OBJECT:
        seats = table.combatants.items()
        drivers = [one for one, seat in seats if seat.vehicle == key and seat.driving]
        return all(knows_dv(table, driver, dv, user) for driver in drivers)
    return knows_health(table, key, user) or dv_kind(dv) in table.seat(key).shown


def knows_soak(table: Table, blow: Blow, user: User) -> bool:
    key = blow.target
    return user.knows(identify(table, key)) or blow.soak_kind in table.seat(key).shown


def knows_health(table: Table, key: str, user: User) -> bool:
    return user.observes(identify(table, key))


def without_the_hidden(table: Table, user: User) -> Table:
    """The table as the asker sees it, at which no hidden NPC guards or drives anything."""
    if table.battle is None:
        return table
    seats = table.battle.combatants.items()
    seen = {key: seat for key, seat in seats if user.perceives(identify(table, key))}
    return table.but(battle=table.battle.but(combatants=seen))
