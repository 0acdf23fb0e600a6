"""Natural healing, a level at a time: bashing first, and then the worst box."""

from scion.rules.characters.character import Character
from scion.rules.characters.derived import health_track, incapacitated
from scion.rules.characters.health import Damage, Harm, Level
from scion.rules.characters.wounds import WoundFact, healed, set_health
from scion.rules.hazards.durations import DAY, HOUR, MONTH, WEEK
from scion.rules.hazards.kinds import Hardship
from scion.rules.hazards.state import Mending
from scion.rules.house_rules import HouseRules
from scion.rules.play import Play
from scion.rules.record import Record

# A Scion's time, and a mortal's.
BASHING_TIME = (3 * HOUR, 12 * HOUR)
WOUND_TIME = {
    Level.SCRATCH: (HOUR, 4 * HOUR),
    Level.BRUISE: (6 * HOUR, DAY),
    Level.HURT: (2 * DAY, WEEK),
    Level.WOUNDED: (4 * DAY, 2 * WEEK),
    Level.MAULED: (WEEK, MONTH),
    Level.INCAPACITATED: (WEEK, MONTH),
}
FULL_PACE = 2
"""Progress in a tick of rest. A wound on someone up and about makes half as much."""


class Recovery(Record):
    """The level that is healing now."""

    harm: Harm
    mending: Mending
    needed: int
    pace: int

    @property
    def wait(self) -> int:
        return max(1, -(-(self.needed - self.mending.progress) // self.pace))


def recovery(character: Character, house: HouseRules, *, resting: bool) -> Recovery | None:
    health, hazards, mortal = character.health, character.hazards, character.sheet.mortal
    if health.dead or health.dying:
        return None
    breathless = (one for one in hazards.running if isinstance(one, Hardship) and one.bruising)
    if health.bashing > sum(hardship.severity for hardship in breathless):
        mending = _resumed(hazards.bruises, health.bashing)
        return Recovery(Harm.BASHING, mending, FULL_PACE * BASHING_TIME[mortal], FULL_PACE)
    if not health.serious:
        return None
    level = health_track(character, house)[: health.serious][-1]
    return Recovery(
        Harm.LETHAL if health.lethal else Harm.AGGRAVATED,
        _resumed(hazards.wounds, health.serious),
        FULL_PACE * WOUND_TIME[level][mortal],
        FULL_PACE if resting or incapacitated(character, house) else 1,
    )


def mend(play: Play, key: str, healing: Recovery, ticks: int) -> None:
    """Heal for `ticks`, which are no more than the level still needs."""
    done = ticks >= healing.wait
    progress = healing.mending.progress + ticks * healing.pace
    field = "bruises" if healing.harm is Harm.BASHING else "wounds"
    mending = Mending() if done else healing.mending.but(progress=progress)
    play.update(key, hazards=play[key].hazards.but(**{field: mending}))
    if done:
        play.note(WoundFact.HEALED, key, amount=1, detail=healing.harm)
        set_health(play, key, healed(play[key], Damage(1, healing.harm)))


def _resumed(mending: Mending, levels: int) -> Mending:
    return mending if mending.levels == levels else Mending(levels)
