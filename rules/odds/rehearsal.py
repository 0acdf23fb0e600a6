"""An attack played through on a copy of the table, as far as it goes without dice."""

from scion.rules.by_system import mechanics
from scion.rules.characters.health import Damage
from scion.rules.characters.wounds import wound
from scion.rules.combat.attack import Attack, suffer_attack, use_up
from scion.rules.combat.battle import Blow
from scion.rules.combat.declaration import Intent
from scion.rules.combat.holds import leave_clinch
from scion.rules.dice import Pool, no_dice
from scion.rules.play import Play
from scion.rules.record import Record
from scion.rules.rolls.rolling import declare
from scion.rules.table import Table


class Swing(Record):
    """A blow with the pool that is rolled for it, and the table at which both were declared."""

    table: Table
    intent: Intent
    pool: Pool
    blow: Blow


def rehearse(table: Table, attack: Attack) -> list[Swing]:
    """The blows of an attack, whoever's turn it is. It is refused as the real one would be."""
    play, key, swings = Play(table, no_dice, 0), attack.who, []
    leave_clinch(play, key)
    whole, _ = attack.do_alongside(play, attack.intent)
    system = mechanics(table, key)
    for intent in system.attack_rolls(whole):
        declared = system.declare_attack(play.table, key, intent)
        swings += [Swing(play.table, intent, declared.pool, blow) for blow in declared.blows]
        declare(play, key, declared.request, declared.pool, declared.situation)
        use_up(play, key, declared)
        for blow in declared.blows:
            suffer_attack(play, blow)
    return swings


def after_wound(table: Table, blow: Blow, levels: int) -> Table:
    play = Play(table, no_dice, 0)
    wound(play, blow.target, Damage(levels, blow.harm), lagging=True)
    return play.table
