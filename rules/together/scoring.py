"""A roll that counts toward something larger."""

from scion.rules.dice import Pool
from scion.rules.events import Rolled
from scion.rules.play import Play
from scion.rules.refusals import Refusal
from scion.rules.rolls.plain import MakeRoll
from scion.rules.rolls.pool import Request
from scion.rules.together.state import Score


def score_roll(play: Play, key: str, request: Request, *, judged: bool = True) -> Score:
    """Make a roll. Unless `judged`, it is told with no difficulty, and so can be rerolled."""
    if request.options.damage:
        raise Refusal("That is not a damage roll.")
    if request.options.automatic and not judged:
        raise Refusal("Success is never automatic in a contest, a full team or a secret call.")
    start = len(play.events)
    MakeRoll(key, request).perform(play)
    place, told = next(
        (place, event)
        for place, event in enumerate(play.events[start:], start)
        if isinstance(event, Rolled)
    )
    if not judged:
        pool = told.roll.pool
        bare = pool.but(difficulty=Pool(pool.dice).difficulty, difficulty_stated=False)
        play.events[place] = told.but(roll=told.roll.but(pool=bare))
    return Score.of(told.roll)
