"""The search for the smallest change that makes a fight what was asked.

Rough guesses say which setting to play out next. Each one that is played corrects the guesses for
those like it, and is dropped as soon as it clearly misses. All are played with the same dice.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from math import inf, log
from typing import NamedTuple

from scion.rules.forecast.knobs import Setting, Subject
from scion.rules.forecast.outlook import Outlook, Outlooks
from scion.rules.forecast.plan import Plan
from scion.rules.forecast.planning import make_plan
from scion.rules.forecast.runs import MOST_TICKS, Ending, Run
from scion.rules.forecast.sampling import SURE, Effort, interval

SHORTEST, LONGEST = 15, 75
"""The `Sample.ticks` of a playable fight, which are some 3 to 15 turns for each fighter."""
CLOSE = 0.05
"""A chance this near to the one that was asked for will do."""
FIRST_RUNS, RUNS_TO_QUOTE, ENOUGH_RUNS = 6, 40, 120
LIKELY, CERTAIN = 1.5, 2.6
"""The standard deviations at which a setting is dropped: at first, and if that drops them all."""
LENIENCE = 1.6
"""How much more doubt and error the fight as it stands is allowed, for it takes no change."""
MOST_TRIED, MOST_SCANS, BEAM = 30, 10, 3
COST_OF_A_MISS = 3
"""What it counts for, among the costs of changes, to be `CLOSE` away from the chance."""
WORTH_TRYING = 2
PATIENCE, LONGER = 8, 1.5
"""After so many tries that end in fights too long, the limit grows by this factor."""
_STRIDES = (1, 2, 3, 4, 6, 8, 11, 14, 18, 24)


@dataclass
class Sample:
    """The runs of one setting."""

    plan: Plan
    runs: list[Run] = field(default_factory=list)

    @property
    def wins(self) -> int:
        won = Ending.WIN, self.plan.lineup.players_side
        return sum((run.ending, run.side) == won for run in self.runs)

    @property
    def chance(self) -> float:
        return self.wins / len(self.runs)

    @property
    def ticks(self) -> int:
        """The ticks within which three runs in four are over."""
        return sorted(run.ticks for run in self.runs)[3 * len(self.runs) // 4]

    @property
    def defeats(self) -> int:
        """The runs that were lost, and not just left undecided."""
        return (
            sum(run.ending not in (Ending.SLOW, Ending.STALEMATE) for run in self.runs) - self.wins
        )

    @property
    def outlook(self) -> Outlook:
        return Outlook(log((self.wins + 0.5) / (self.defeats + 0.5)), log(self.ticks))

    def bounds(self, sure: float) -> tuple[float, float]:
        return interval(self.wins, len(self.runs), sure)


class _Error(NamedTuple):
    """By how much a setting's runs differed from the guess at it."""

    odds: float
    length: float
    runs: int
    bound: int
    """1 if no run was lost, -1 if none was won, and otherwise 0."""


class Search:
    def __init__(self, subject: Subject, chance: float, effort: Effort) -> None:
        self.subject, self.chance, self.effort = subject, chance, effort
        self.samples: dict[Setting, Sample] = {}
        self.tried: list[Setting] = []
        self.fitting: list[Setting] = []
        # The chance settles a group's number, which leaves nothing to change the length with.
        self.shortest, self.longest = (
            (1, 2 * MOST_TICKS) if subject.is_group else (SHORTEST, LONGEST)
        )
        self._sure = LIKELY
        self._cost = cache(subject.cost)
        self._guesses = Outlooks(subject, self._sample(subject.unchanged).plan)
        self._errors: dict[Setting, _Error] = {}
        self._judged: set[Setting] = set()
        self._scanned: set[Setting] = set()
        self._corrected: dict[Setting, float] = {}

    def out_of_reach(self) -> Sample | None:
        """Return the runs at the weakest or the strongest, if even that is clearly not enough."""
        as_it_is = next(self._growing(self.subject.unchanged))
        harder = [(self.subject.strongest, -1)] if as_it_is.chance > self.chance else []
        for setting, sign in ((self.subject.weakest, 1), *harder):
            for sample in self._growing(setting):
                if sign * (sample.chance - self.chance) >= -CLOSE:
                    break
                short = all(sign * (end - self.chance) < -CLOSE for end in sample.bounds(SURE))
                if short and len(sample.runs) >= min(RUNS_TO_QUOTE, self.effort.runs):
                    return sample
        # The rest of the fight may take too long by itself.
        self.longest = max(self.longest, round(LONGER * self.samples[self.subject.weakest].ticks))
        return None

    def run(self) -> None:
        """Try settings until none is left that could fit and be a smaller change than the best."""
        setting = self._next() if self.tried else self.subject.unchanged
        while setting is not None and len(self.tried) < min(MOST_TRIED, self.effort.runs):
            if self._fits(setting):
                self.fitting.append(setting)
            self._learn_from(setting)
            setting = self._next() or self._start_again()

    def _start_again(self) -> Setting | None:
        """If all were dropped, one may have been only unlucky, so give each a longer hearing."""
        if self.fitting or self._sure == CERTAIN:
            return None
        self._sure = CERTAIN
        self._judged.clear()
        return self._next()

    def _learn_from(self, setting: Setting) -> None:
        sample, guess = self.samples[setting], self._guesses[setting]
        odds, length = (seen - guessed for seen, guessed in zip(sample.outlook, guess, strict=True))
        bound = bool(sample.wins) - bool(sample.defeats)
        self._errors[setting] = _Error(odds, length, len(sample.runs), bound)
        self.tried.append(setting)
        self._judged.add(setting)
        if self.fitting or len(self.tried) % PATIENCE:
            return
        # The chance matters more than the length, if both cannot be had.
        lately = [self.samples[one].ticks > self.longest for one in self.tried[-PATIENCE // 2 :]]
        if all(lately):
            self.longest = round(LONGER * self.longest)
            self._judged = {k for k in self._judged if self.samples[k].ticks > self.longest}

    def best(self) -> Setting:
        """The smallest change that fits, or else the one that comes nearest."""

        def miss(setting: Setting) -> float:
            sample = self.samples[setting]
            off = max(abs(end - self.chance) for end in sample.bounds(1))
            return off + 0.2 * max(0, log(sample.ticks / self.longest))

        if self.fitting:
            return min(self.fitting, key=self._cost)
        played = [setting for setting, sample in self.samples.items() if sample.runs]
        extremes = {self.subject.weakest, self.subject.strongest}.difference(self.tried)
        played = [setting for setting in played if setting not in extremes]
        return min(played, key=miss, default=self.subject.unchanged)

    def _sample(self, setting: Setting) -> Sample:
        if setting not in self.samples:
            plan = make_plan(self.subject.lineup_at(setting), self.effort.in_time)
            self.samples[setting] = Sample(plan)
        return self.samples[setting]

    def _growing(self, setting: Setting) -> Iterator[Sample]:
        """Yield a setting's sample each time that it has grown, until it is large enough."""
        sample = self._sample(setting)
        yield from [sample] if sample.runs else []
        while (done := len(sample.runs)) < min(ENOUGH_RUNS, self.effort.runs):
            more = min(max(FIRST_RUNS, done // 2), ENOUGH_RUNS - done)
            sample.runs += list(self.effort.play(sample.plan, done, more))
            yield sample

    def _fits(self, setting: Setting) -> bool:
        """Play a setting until it has had enough runs, or clearly misses."""
        lenience = LENIENCE if setting == self.subject.unchanged else 1
        sure, close = self._sure * lenience, CLOSE * lenience
        for sample in self._growing(setting):
            low, high = sample.bounds(sure)
            too_long = sum(run.ticks > self.longest for run in sample.runs)
            too_short = sum(run.ticks < self.shortest for run in sample.runs)
            unplayable = any(
                interval(count, len(sample.runs), sure)[0] > share
                for count, share in ((too_long, 0.25), (too_short, 0.75))
            )
            if unplayable or not low - close / 2 <= self.chance <= high + close / 2:
                return False
        return (
            abs(sample.chance - self.chance) <= close
            and self.shortest <= sample.ticks <= self.longest
        )

    def _next(self) -> Setting | None:
        """Return the most promising setting that is untried, looking around the best guesses."""
        self._corrected.clear()
        limit = min(map(self._cost, self.fitting), default=inf)

        def promise(setting: Setting) -> float:
            return self._cost(setting) + COST_OF_A_MISS * self._misfit(setting)

        def open_to_try() -> list[Setting]:
            untried = (one for one in self._guesses if one not in self._judged)
            return sorted((one for one in untried if self._cost(one) < limit), key=promise)

        self._scan(self.subject.unchanged)
        self._scan(self.tried[-1])
        for _ in range(MOST_SCANS):
            if not (fresh := [one for one in open_to_try()[:BEAM] if one not in self._scanned]):
                break
            self._scan(fresh[0])
        worth = (s for s in open_to_try() if not self.fitting or self._misfit(s) <= WORTH_TRYING)
        return next(worth, None)

    def _scan(self, start: Setting) -> None:
        """Guess at each knob turned both ways from a setting, for as long as that is no worse."""
        if start in self._scanned:
            return
        self._scanned.add(start)
        for place, knob in enumerate(self.subject.knobs):
            self._misfit((*start[:place], 0, *start[place + 1 :]))
            for sign in (1, -1):
                last = self._misfit(start)
                for steps in (start[place] + sign * stride for stride in _STRIDES):
                    if steps not in knob.steps:
                        break
                    misfit = self._misfit((*start[:place], steps, *start[place + 1 :]))
                    if misfit > last:
                        break
                    last = misfit

    def _misfit(self, setting: Setting) -> float:
        """How far a setting is expected to be from what was asked. About 1 is close enough."""
        if setting not in self._corrected:
            odds, length = self._expected(setting)
            chance = self.chance
            off = (odds - log(chance / (1 - chance))) * chance * (1 - chance) / CLOSE
            over = (
                max(0, length - log(0.85 * self.longest), log(1.5 * self.shortest) - length) / 0.15
            )
            self._corrected[setting] = off**2 + over**2
        return self._corrected[setting]

    def _expected(self, setting: Setting) -> Outlook:
        """Correct a guess by how wrong the guesses were for the settings like it."""
        guess = self._guesses[setting]
        weighed = []
        for other, error in self._errors.items():
            apart: float = sum(abs(a - b) for a, b in zip(setting, other, strict=True))
            apart += abs(guess.odds - self._guesses[other].odds)
            weighed.append((error.runs**0.5 / (2 + apart) ** 2, error))
        # Winning every run shows only that the odds are at least so good, and losing the reverse.
        odds = _mean((weight, one.odds) for weight, one in weighed if not one.bound)
        telling = ((w, one.odds) for w, one in weighed if one.bound * (one.odds - odds) >= 0)
        length = _mean((weight, one.length) for weight, one in weighed)
        return Outlook(guess.odds + _mean(telling), guess.length + length)


def _mean(weighed: Iterable[tuple[float, float]]) -> float:
    """A weighted mean, which stays near 0 if there is little to go by."""
    total, weights = 0.0, 0.002
    for weight, value in weighed:
        total, weights = total + weight * value, weights + weight
    return total / weights
