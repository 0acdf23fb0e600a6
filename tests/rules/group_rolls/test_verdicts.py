from hypothesis import given, settings
from hypothesis import strategies as st

from scion.rules.engine import Who
from scion.rules.mechanics.group_rolls.chases import standings
from scion.rules.mechanics.group_rolls.verdicts import awaited, settled, tied, winners
from scion.rules.state.open_rolls import Entrant, Form, Interval, OpenRoll, Score, Task
from scion.rules.values import Tally

BOTCH = -1


def entrant(name, side, *successes, difficulty=1, **terms):
    scores = (Score(max(0, n), Tally.of("stated", difficulty), n == BOTCH) for n in successes)
    return Entrant(Who(name, name), Task("5"), side, scores=tuple(scores), **terms)


def between(form, *entrants, **terms):
    return OpenRoll(form, Who("sam", "Sam"), {one.who.key: one for one in entrants}, **terms)


def outcome(*entrants, **terms):
    """The winners of a chase; None while it goes on."""
    course = standings(between(Form.CHASE, *entrants, **terms))
    return [one.who.key for one in course.winners] if course.over else None


def test_whoever_first_leads_by_five_wins():
    assert outcome(entrant("a", 0, 20, lead=5), entrant("b", 1, 16, lead=5)) is None
    assert outcome(entrant("a", 0, 20, 2, lead=5), entrant("b", 1, 16, 1, lead=5)) == ["a"]


def test_the_cultist_is_safe_at_twenty_unless_led_by_four():
    cultist = entrant("cultist", 1, 10, 10, lead=4, finish=20)
    assert outcome(entrant("scion", 0, 10, 13, lead=4), cultist) == ["cultist"]
    assert outcome(entrant("scion", 0, 10, 14, lead=4), cultist) == ["scion"]


def test_each_side_needs_its_own_lead():
    assert outcome(entrant("cop", 0, 3, lead=2), entrant("prey", 1, 1, lead=6)) == ["cop"]
    assert outcome(entrant("cop", 0, 1, lead=2), entrant("prey", 1, 6, lead=6)) is None


def test_unfamiliar_streets_slow_the_cop():
    cop = entrant("cop", 0, 4, difficulty=3, lead=2)
    assert outcome(cop, entrant("thug", 1, 4, lead=2)) == ["thug"]


def test_the_prey_must_shake_off_each_pursuer():
    slow, prey = entrant("slow", 0, 0, lead=3), entrant("prey", 1, 3, 3, lead=3)
    assert outcome(slow, entrant("fast", 0, 3, 1, lead=3), prey) is None
    assert outcome(slow, entrant("fast", 0, 3, 0, lead=3), prey) == ["prey"]


def test_in_a_line_only_neighbours_compete():
    line = (entrant(name, side, 2 * side, lead=3) for side, name in enumerate("abc"))
    chase = between(Form.CHASE, *line)
    assert len(awaited(chase)) == 3


def test_a_botch_or_the_limit_ends_a_chase():
    assert outcome(entrant("a", 0, BOTCH, lead=9), entrant("b", 1, 0, lead=9)) == ["b"]
    assert outcome(entrant("a", 0, 1, lead=9), entrant("b", 1, 1), pace=Interval(limit=1)) == []


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 6), st.integers(1, 3)), min_size=2, max_size=6))
def test_a_contest_has_one_winner_or_a_tie_at_the_best_margin(rolls):
    sides = [entrant(str(n), n, rolled, difficulty=hard) for n, (rolled, hard) in enumerate(rolls)]
    contest, margins = between(Form.CONTEST, *sides), [rolled - hard for rolled, hard in rolls]
    best = [one for one, margin in zip(sides, margins, strict=True) if margin == max(margins)]
    assert (winners(contest), tied(contest)) == ((best, []) if len(best) == 1 else ([], best))


RUNNERS = st.tuples(st.integers(0, 2), st.lists(st.integers(BOTCH, 5), max_size=4), st.booleans())


@settings(derandomize=True, deadline=None)
@given(st.lists(RUNNERS, min_size=2, max_size=5))
def test_a_chase_is_over_or_waits_for_someone_who_is_still_in_it(runners):
    field = (
        entrant(str(n), side, *rolled, lead=3, withdrawn=gone)
        for n, (side, rolled, gone) in enumerate(runners)
    )
    chase = between(Form.CHASE, *field)
    assert settled(chase) == standings(chase).over
    assert not any(one.withdrawn for one in awaited(chase))
