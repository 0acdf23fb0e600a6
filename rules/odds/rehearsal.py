"""An attack played through on a copy of the table, as far as it goes without dice."""

from collections.abc import Sequence

from scion.rules.by_system import mechanics
from scion.rules.characters.health import Damage
from scion.rules.characters.wounds import wound
from scion.rules.combat.attack import Attack, suffer_attack, take_in_hand
from scion.rules.combat.battle import Blow
from scion.rules.combat.declaration import Intent
from scion.rules.combat.holds import release
from scion.rules.dice import Pool
from scion.rules.modifiers import CLINCHED, Stat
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
    play, key, intent = _scratch(table), attack.who, attack.intent
    victim = table.seat(key).holding
    if victim and table[victim].modifier(CLINCHED.label):
        release(play, key)
    if attack.alongside:
        intent = intent.but(options=intent.options.but(diceless_action=True))
        attack.alongside.do(play, key)
    system, swings = mechanics(table, key), []
    for one in system.attack_rolls(intent):
        declared = system.declare_attack(play.table, key, one)
        swings += [Swing(play.table, one, declared.pool, blow) for blow in declared.blows]
        declare(play, key, declared.request, declared.pool, declared.situation)
        for blow in declared.blows:
            take_in_hand(play, key, blow.weapon)
            play.put(key, play[key].after_use((Stat.DAMAGE,), (*declared.situation, blow.harm)))
            suffer_attack(play, blow)
    return swings


def after_wound(table: Table, blow: Blow, levels: int) -> Table:
    play = _scratch(table)
    wound(play, blow.target, Damage(levels, blow.harm), lagging=True)
    return play.table


def _scratch(table: Table) -> Play:
    return Play(table, _no_dice, 0)


def _no_dice(count: int, sides: int) -> Sequence[int]:
    raise AssertionError("A rehearsal rolls nothing.")
