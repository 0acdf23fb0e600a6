"""Rerolls bought with Legend: which of a result's rolls is meant, and how it is made again."""

from collections.abc import Sequence

from scion.rules.engine import (
    Action,
    Amendment,
    CharacterAction,
    DiceEvent,
    Note,
    Play,
    Result,
    User,
)
from scion.rules.mechanics.characters.points import must_afford, spend
from scion.rules.mechanics.combat.ambush import LIE_IN_AMBUSH, AmbushFact
from scion.rules.mechanics.combat.attack_roll import Attacked
from scion.rules.mechanics.combat.joining import JOIN_BATTLE, JoinFact, RerollJoinBattle
from scion.rules.mechanics.combat.strikes import RerollMiss
from scion.rules.mechanics.rolls.rolling import REROLL_COST
from scion.rules.state import Table
from scion.rules.values import Refusal, Roll


class Reroll(CharacterAction, tag="Reroll"):
    """Pays for a reroll, at the end of the result that is played again for it."""

    purpose: str = ""
    nth: int = 0
    """Which of their rolls for that purpose."""
    free: bool = False

    def permit(self, table: Table, user: User) -> None:
        super().permit(table, user)
        if not self.free:
            must_afford(table[self.who], REROLL_COST)  # Before any die is drawn.

    def perform(self, play: Play) -> None:
        if not self.free:
            spend(play, self.who, REROLL_COST)


def is_reroll_candidate(result: Result, key: str) -> bool:
    """Whether a bare `+reroll` stops here: at a chosen roll, or a reflex that it serves."""
    return any(
        event.chosen or any(_serves(roll) for _, roll in event.own_rolls)
        for event in dice_events(result, key)
    )


def dice_events(result: Result, key: str) -> list[DiceEvent]:
    return [one for one in result.events if isinstance(one, DiceEvent) and one.who.key == key]


def plan_reroll(versions: Sequence[Result], key: str) -> tuple[Action, Amendment | None]:
    """An action to submit; or, with an amendment, one that follows the result as it is replayed."""
    number, latest = versions[0].number, versions[-1]
    events = sorted(dice_events(latest, key), key=lambda event: not event.chosen)
    rolls = [(purpose, roll) for event in events for purpose, roll in event.own_rolls]
    facts = {one.fact for one in latest.events if isinstance(one, Note)}
    if AmbushFact.AMBUSH_SPRUNG in facts:  # That roll has won its contest.
        rolls = [(purpose, roll) for purpose, roll in rolls if purpose != LIE_IN_AMBUSH]
    attacks = [event for event in events if isinstance(event, Attacked)]
    open_rolls = [(purpose, roll) for purpose, roll in rolls if _serves(roll)]
    if attacks and not (open_rolls and all(attack.hit for attack in attacks)):
        return RerollMiss(key, number), None
    if rolls and rolls[0][0] == JOIN_BATTLE and JoinFact.JOINED_LATE not in facts:
        return RerollJoinBattle(key, number, rolls[0][1].pool), None
    for purpose, roll in open_rolls:
        draws = enumerate(latest.draws)
        own = [(place, draw) for place, draw in draws if (draw.who, draw.purpose) == (key, purpose)]
        for nth, (place, draw) in enumerate(own):
            payment = Reroll(key, purpose, nth, roll.pool.free_reroll)
            if draw.faces[: len(roll.faces)] == roll.faces and payment not in latest.actions:
                return payment, Amendment(reroll=True, redrawn=place)
    if open_rolls:
        raise Refusal(f"#{number} has had its reroll already.")
    if any(roll.faces for _, roll in rolls):
        raise Refusal(
            "That roll succeeded. Legend rerolls a failure, or a roll with no difficulty."
        )
    raise Refusal("Only a roll of your own, with Scion's dice in it, can be rerolled.")


def _serves(roll: Roll) -> bool:
    return bool(roll.faces) and not (roll.pool.difficulty_stated and roll.succeeded)
