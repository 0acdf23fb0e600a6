"""Judging everyone's weapons, targets and powers, once for all the runs."""

from collections.abc import Callable

from scion.rules.forecast.lineup import Lineup
from scion.rules.forecast.matchups import Matchups
from scion.rules.forecast.plan import Plan
from scion.rules.forecast.power_uses import joining_first
from scion.rules.forecast.powers import BRIEF, PowersByRole, Role, at_its_best, useful_powers
from scion.rules.forecast.tactics import Tactics
from scion.rules.forecast.trial import Trial
from scion.rules.mechanics.combat.clock import refresh
from scion.rules.mechanics.combat.holds import release
from scion.rules.mechanics.combat.motion import clear_line
from scion.rules.state import Character, Condition, Kind, Table, Until

PASSING = (*BRIEF, Until.ACTIONS, Until.ATTACKS)


def make_plan(lineup: Lineup, in_time: Callable[[], bool]) -> Plan:
    """Choose everyone's powers, and then their weapons and targets with those powers active."""
    table, sides = _all_answering(lineup.table), lineup.sides
    plan = Plan(
        lineup,
        table,
        in_time,
        Matchups(table),
        joining_first={key: joining_first(table[key]) for key in sides},
        powers={},
    )
    opening = Tactics(plan)
    opening.join_battle()
    matchups = Matchups(_without_temporary_modifiers(opening.trial.table))
    by_likeness: dict[bytes, PowersByRole] = {}
    for key in opening.seated:
        plan.check_time()
        if (fighter_id := matchups.fighter_id(key)) not in by_likeness:
            enemies, friends = list(opening.enemies_of(key)), opening.friends_of(key)
            by_likeness[fighter_id] = useful_powers(matchups, key, enemies, friends)
        plan.powers[key] = by_likeness[fighter_id]
    opening.use_opening_powers()
    table = _without_temporary_modifiers(opening.trial.table)
    for key, powers in plan.powers.items():
        plan.check_time()
        for power in powers.get(Role.OPENING, ()):
            if power.is_action:
                table = at_its_best(power, table, key, [])
    plan.matchups = Matchups(table)
    return plan


def _all_answering(table: Table) -> Table:
    """Make everyone who could answer a hit be asked to, whatever their own setting."""
    characters = {
        key: one.but(habits=one.habits.but(auto_take=_has_no_answer(one)), kept={})
        for key, one in table.characters.items()
    }
    return table.but(characters=characters)


def _has_no_answer(one: Character) -> bool:
    return not one.powers and (one.kind is Kind.EXTRA or not one.legend_points)


def _without_temporary_modifiers(table: Table) -> Table:
    """Return the table without its momentary penalties and advantages, or its line."""
    trial = Trial(table)
    trial.update_battle(hits=())
    clear_line(trial)
    for key in table.combatants:
        release(trial, key)
        trial.update_seat(key, precedence=0)
        refresh(trial, key)
        trial.put(key, trial[key].with_pending_begun().after(*PASSING).without(Condition.PRONE))
    return trial.table
