"""Which of a target's numbers an asker may have the odds of. Odds give away what they rest on."""

from scion.rules.engine import User
from scion.rules.mechanics.combat.defense import driver_of
from scion.rules.state import Blow, Kind, Table
from scion.rules.values import Tally


def knows_dv(table: Table, key: str, dv: Tally, user: User) -> bool:
    """A player's DV is on the board. An object stands still, unless it has a driver's DV."""
    if table[key].kind is Kind.OBJECT:
        driver = driver_of(table, key)
        return driver is None or knows_dv(table, driver, dv, user)
    return knows_health(table, key, user) or dv.kind in table.seat(key).shown


def knows_soak(table: Table, blow: Blow, user: User) -> bool:
    key = blow.target
    return user.knows(table.who(key)) or blow.soak_kind in table.seat(key).shown


def knows_health(table: Table, key: str, user: User) -> bool:
    return user.observes(table.who(key))


def without_the_hidden(table: Table, user: User) -> Table:
    """The table as the asker sees it, at which no hidden NPC guards or drives anything."""
    if table.battle is None:
        return table
    seats = table.battle.combatants.items()
    seen = {key: seat for key, seat in seats if user.perceives(table.who(key))}
    return table.but(battle=table.battle.but(combatants=seen))
