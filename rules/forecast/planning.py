"""Judging everyone's weapons, targets and powers, once for all the runs."""

from collections.abc import Callable
from random import Random

from scion.rules.forecast.lineup import Lineup
from scion.rules.forecast.matchups import Matchups
from scion.rules.forecast.plan import Plan
from scion.rules.forecast.powers import BRIEF, Repertoire, joining_first, repertoire
from scion.rules.forecast.tactics import Tactics
from scion.rules.forecast.trial import Trial
from scion.rules.mechanics.combat.clock import refresh
from scion.rules.mechanics.combat.holds import release
from scion.rules.state import Character, Condition, Kind, Table, Until

PASSING = (*BRIEF, Until.ACTIONS, Until.ATTACKS)


def make_plan(lineup: Lineup, in_time: Callable[[], bool]) -> Plan:
    """Powers are judged as things stand, and weapons and targets once those powers are up."""
    table, sides = _all_answering(lineup.table), lineup.sides
    plan = Plan(
        table,
        lineup.joining,
        sides,
        in_time,
        Matchups(table),
        joining_first={key: joining_first(table[key]) for key in sides},
        powers={},
    )
    opening = Tactics(plan, Random(0))
    opening.join_battle()
    matchups = Matchups(_settled(opening.trial.table))
    by_likeness: dict[bytes, Repertoire] = {}
    for key in opening.standing:
        plan.check_time()
        if (likeness := matchups.likeness(key)) not in by_likeness:
            by_likeness[likeness] = repertoire(matchups, key, list(opening.enemies_of(key)))
        plan.powers[key] = by_likeness[likeness]
    opening.put_up_powers()
    plan.matchups = Matchups(_settled(opening.trial.table))
    return plan


def _all_answering(table: Table) -> Table:
    """Whoever has anything to answer a hit with is asked, whatever their habit."""
    characters = {
        key: one.but(habits=one.habits.but(auto_take=_has_no_answer(one)), kept={})
        for key, one in table.characters.items()
    }
    return table.but(characters=characters)


def _has_no_answer(one: Character) -> bool:
    return not one.powers and (one.kind is Kind.EXTRA or not one.legend_points)


def _settled(table: Table) -> Table:
    """Without the penalties and advantages of the moment."""
    trial = Trial(table, Random(0))
    trial.update_battle(hits=())
    for key in table.combatants:
        release(trial, key)
        refresh(trial, key)
        trial.put(key, trial[key].after(*PASSING).without(Condition.PRONE))
    return trial.table
