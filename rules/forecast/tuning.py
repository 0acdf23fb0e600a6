"""Tuning a fight: the changes to one NPC or group that give the players a certain chance."""

import re
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum, auto

from scion.rules.forecast.knobs import Setting, Subject
from scion.rules.forecast.lineup import Lineup
from scion.rules.forecast.lopsided import frail, sidelined
from scion.rules.forecast.plan import OutOfTime
from scion.rules.forecast.sampling import Effort
from scion.rules.forecast.search import LONGEST, Search
from scion.rules.forecast.summary import Forecast, forecast
from scion.rules.notation.words import number
from scion.rules.state.derived import incapacitated
from scion.rules.values import Record, Refusal, Text

NO_TIME_TO_TUNE = "There was no time to tune that fight. Try it with fewer in it."
USUAL_PERCENT = 70
SEARCHING = 0.75
"""The share of the time that is for the search. The rest is for the check."""
NEAR = 0.10
"""A check that comes this near to the chance confirms the search."""
_GOAL = re.compile(r"(.*?)(?:=(.*)|(?:\s(?:to|for|at))?\s(\d+ ?%) ?)?", re.DOTALL | re.IGNORECASE)


class Goal(Record):
    name: str
    keys: tuple[str, ...]
    is_group: bool
    chance: float
    side: str
    place: int | None = None
    stats: str | None = None
    """What `+npc` takes to make more of the group, if a line can say it."""

    @classmethod
    def read(cls, lineup: Lineup, typed: str) -> "Goal":
        """Read `Wyrm=70%` or `thralls`."""
        who, percent, bare = _GOAL.fullmatch(typed).groups("")  # type: ignore[union-attr]
        percent = (percent or bare).strip().removesuffix("%").strip() or str(USUAL_PERCENT)
        chance = number(percent, "The players' chance, in percent,", 5, 95) / 100
        table, (name, keys) = lineup.table, lineup.named(who)
        if any(table[key].is_player or lineup.sides[key] == lineup.players_side for key in keys):
            raise Refusal(Text("{} is no foe of the players. Name an NPC whom they fight.", name))
        standing = tuple(key for key in keys if not incapacitated(table[key], table.house))
        if not standing:
            raise Refusal(Text("{} has fallen already. Name an NPC who stands.", name))
        if lineup.players_side not in map(lineup.sides.get, lineup.standing):
            raise Refusal("None of the players' side is standing, so there is nothing to tune.")
        is_group, first = name != table[keys[0]].name, standing[0]
        return cls(name, standing, is_group, chance, lineup.sides[first], lineup.place_of(first))


class Verdict(StrEnum):
    FITS = auto()
    TOO_HARD = auto()
    """The chance is too low even with the subject at its weakest."""
    TOO_EASY = auto()
    NONE_FOUND = auto()
    OUT_OF_TIME = auto()


class Tuning(Record, tag="Tuning"):
    goal: Goal
    side: str
    """The players' side."""
    verdict: Verdict
    forecast: Forecast
    """Of the fight with the changes, on dice that the search did not see."""
    sidelined: tuple[str, ...]
    """The players who can do nothing to the subject."""
    frail: tuple[str, ...]
    """The players whom most of the subject's hits would fell."""
    changes: str = ""
    """The changes to an NPC, as `+sheet/set` takes them."""
    more: tuple[str, ...] = ()
    fewer: tuple[str, ...] = ()
    is_long: bool = False
    builds_on_the_question: bool = False
    """Whether the question supposed other changes, which the line does not make."""
    extreme: float = 0
    """The chance with the subject at its weakest or strongest, if that is not enough."""


def tune(lineup: Lineup, goal: Goal, effort: Effort = Effort()) -> Tuning:
    lineup.must_be_a_fight()
    subject, side = Subject(lineup, goal.keys, is_group=goal.is_group), lineup.players_side
    searching = replace(
        effort, seed=f"{effort.seed}/search", time_used=lambda: effort.time_used() / SEARCHING
    )
    checking = replace(effort, seed=f"{effort.seed}/check")
    try:
        search = Search(subject, goal.chance, searching)
        extreme = search.out_of_reach()
    except OutOfTime:
        raise Refusal(NO_TIME_TO_TUNE) from None

    def flaws(setting: Setting) -> tuple[tuple[str, ...], tuple[str, ...]]:
        plan = search.samples[setting].plan
        return sidelined(plan, goal.keys[0]), frail(plan, goal.keys[0])

    if extreme:
        verdict = Verdict.TOO_HARD if extreme.chance < goal.chance else Verdict.TOO_EASY
        made = forecast(lineup, checking)
        return Tuning(goal, side, verdict, made, *flaws(subject.unchanged), extreme=extreme.chance)
    while True:
        with suppress(OutOfTime):
            search.run()
        setting = search.best()
        exhausted = searching.in_time() and not search.fitting
        made = forecast(tuned := subject.lineup_at(setting), checking)
        fits = abs(made.wins(side) - goal.chance) <= NEAR
        if fits or exhausted or not searching.in_time():
            break
        search.fitting.remove(setting)  # The search was lucky with it.
    return Tuning(
        goal,
        side,
        Verdict.FITS if fits else Verdict.NONE_FOUND if exhausted else Verdict.OUT_OF_TIME,
        made,
        *flaws(setting),
        "".join(words for _, words in tuned.changed[len(lineup.changed) :]),
        tuned.added[len(lineup.added) :],
        tuned.removed[len(lineup.removed) :],
        search.samples[setting].ticks > LONGEST,
        bool(lineup.added or lineup.removed or lineup.changed),
    )
