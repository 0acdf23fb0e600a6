"""What the answers to an open roll come to."""

from scion.rules.mechanics.group_rolls.chases import standings
from scion.rules.state.open_rolls import Entrant, Form, OpenRoll, Role


def awaited(roll: OpenRoll) -> list[Entrant]:
    """Those who were asked by name and have yet to answer."""
    if roll.closed or (roll.form is Form.LIMITED_TEAM and roll.scored):
        return []
    if roll.form is Form.CHASE:
        course = standings(roll)
        due = [one for one in course.running if len(one.scores) == course.rounds]
        return [] if course.over else due
    asked = (one for one in roll.entrants.values() if one.role is not Role.FOLLOWER)
    return [one for one in asked if not (one.answered or one.withdrawn)]


def settled(roll: OpenRoll) -> bool:
    if roll.form is Form.FULL_TEAM and roll.open_to_all:
        return roll.closed
    if roll.form is Form.LIMITED_TEAM:
        return all(one.role is Role.ASSISTANT for one in awaited(roll))
    return roll.closed or bool(roll.entrants and not awaited(roll))


def tied(contest: OpenRoll) -> list[Entrant]:
    """Those who share the best result, if they are not all on one side."""
    best = max(map(_rank, contest.scored), default=None)
    top = [one for one in contest.scored if _rank(one) == best]
    return top if len({one.side for one in top}) > 1 else []


def winners(contest: OpenRoll) -> list[Entrant]:
    """Those who beat everyone against them, but for a botch; nobody, unless two sides rolled."""
    if level := tied(contest):
        return [one for one in level if one.who.key in contest.won_roll_off]
    found = []
    for one in contest.scored:
        rivals = [_rank(other) for other in contest.scored if other.side != one.side]
        if rivals and _rank(one) > max(rivals) and not one.scores[0].botched:
            found.append(one)
    return found


def team_total(team: OpenRoll) -> int:
    return sum(one.scores[0].successes for one in team.scored)


def assistant_dice(team: OpenRoll) -> int:
    return sum(one.helping for one in team.entrants.values())


def _rank(entrant: Entrant) -> tuple[int, bool]:
    return entrant.scores[0].threshold, entrant.role is Role.DEFENDER
