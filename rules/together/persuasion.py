"""Resisting persuasion: who rolls against it, and buying one's way out."""

from enum import auto

from scion.rules.characters.points import Cost, spend
from scion.rules.characters.sheet import LEGEND, WILLPOWER
from scion.rules.events import Fact
from scion.rules.modifiers import Modifier
from scion.rules.names import listed
from scion.rules.play import Action, Play
from scion.rules.refusals import Refusal
from scion.rules.together.board import current
from scion.rules.together.state import Entrant, Form, OpenRoll, Role
from scion.rules.together.verdicts import settled, winners

RESISTANCE = (WILLPOWER, "Integrity", LEGEND)


class PersuasionFact(Fact):
    ARGUMENT_IGNORED = auto()
    IMMUNE_TO_ARGUMENT = auto()


def targets(contest: OpenRoll) -> list[Entrant]:
    """Those who resist, if others are there to persuade them."""
    entrants = contest.entrants.values()
    found = [one for one in entrants if all(trait in one.task.pool for trait in RESISTANCE)]
    return found if contest.form is Form.CONTEST and len(found) < len(entrants) else []


def persuaded(contest: OpenRoll) -> list[Entrant]:
    resisting, won = targets(contest), winners(contest)
    lost = settled(contest) and won and not any(one in resisting for one in won)
    return resisting if lost else []


def with_defenders(play: Play, contest: OpenRoll) -> OpenRoll:
    """Leave out the immune. Of the other targets on each side, the firmest rolls for all."""
    resisting, immunity = targets(contest), _immunity(contest)
    immune = [one for one in resisting if play[one.who.key].is_under(immunity)]
    if immune and immune == resisting:
        names = listed(one.who.name for one in immune)
        raise Refusal(f"That argument cannot move {names} again in this scene.")
    for one in immune:
        play.note(PersuasionFact.IMMUNE_TO_ARGUMENT, one.who.key)
    contest = contest.but(
        entrants={key: one for key, one in contest.entrants.items() if one not in immune}
    )
    firmest: dict[int, Entrant] = {}
    for one in sorted(targets(contest), key=lambda one: -_resistance(play, one)):
        rolls = firmest.setdefault(one.side, one) is one
        contest = contest.with_entrant(one.but(role=Role.DEFENDER if rolls else Role.FOLLOWER))
    return contest


class BuyOut(Action, tag="BuyOut"):
    who: str
    number: int

    def perform(self, play: Play) -> None:
        contest, name = current(play.table, self.number), play[self.who].name
        if contest.entrants.get(self.who) not in persuaded(contest):
            raise Refusal(f"#{self.number} has not persuaded {name} of anything.")
        immunity = _immunity(contest)
        if play[self.who].is_under(immunity):
            raise Refusal(f"{name} is immune to that argument already.")
        play.note(PersuasionFact.ARGUMENT_IGNORED, self.who, amount=self.number)
        spend(play, self.who, Cost(1, WILLPOWER))
        play.put(self.who, play[self.who].adding(immunity))


def _resistance(play: Play, entrant: Entrant) -> int:
    return sum(play[entrant.who.key].sheet[trait] for trait in RESISTANCE)


def _immunity(contest: OpenRoll) -> Modifier:
    """The label is the argument. Without one, it is whatever this person is urging."""
    resisting = targets(contest)
    speaker = next(one.who for one in contest.entrants.values() if one not in resisting)
    urging = "an unseen voice" if speaker.hidden else f"{speaker.name}'s argument"
    return Modifier(f'immunity to "{contest.label}"' if contest.label else f"immunity to {urging}")
