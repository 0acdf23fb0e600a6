"""Spending and regaining Legend, Willpower and Virtue channels; stunts and their rewards."""

from enum import auto

from scion.rules.engine import CharacterAction, Event, Fact, OwnChoice, Play, User, Who
from scion.rules.state import LEGEND, WILLPOWER, Character, Kind, Stat, Table
from scion.rules.state.experience import Experience
from scion.rules.values import CannotPay, Record, Refusal

EXPERIENCE = "XP"
SMALLEST_STUNT_FOR = {LEGEND: 1, WILLPOWER: 2, EXPERIENCE: 3}
SMALLEST_STUNT_FOR_A_CHANNEL = 2


class PointsFact(Fact):
    STUNT_AWARDED = auto()
    STUNT_DICE_GRANTED = auto()
    STUNT_EXPERIENCE = auto()
    STUNT_REWARD_CHOSEN = auto()
    DRAINED = auto()


class Cost(Record):
    amount: int
    pool: str
    """Legend, Willpower, or a Virtue for its channels."""


class PointsChanged(Event, tag="PointsChanged"):
    who: Who
    pool: str
    amount: int
    left: int
    most: int
    reason: str = ""
    lost: bool = False


def capacity(character: Character, pool: str) -> int:
    if pool == LEGEND:
        return character.legend_pool
    return character.willpower_pool if pool == WILLPOWER else character.effective_sheet[pool]


def points_left(character: Character, pool: str) -> int:
    if pool == LEGEND:
        return character.legend_points
    return character.willpower_points if pool == WILLPOWER else character.channels_left(pool)


def with_points(character: Character, pool: str, left: int) -> Character:
    """Return the character with `left` points in a pool, as far as it holds them."""
    left, points = min(left, capacity(character, pool)), character.points
    if pool == LEGEND:
        points = points.but(legend_spent=character.sheet[LEGEND] ** 2 - left)
    elif pool == WILLPOWER:
        points = points.but(willpower_spent=character.sheet[WILLPOWER] - left)
    else:
        used = capacity(character, pool) - left
        points = points.but(channels_used=points.channels_used | {pool: used})
    return character.but(points=points)


def can_pay(character: Character, cost: Cost) -> bool:
    return character.kind is not Kind.EXTRA and points_left(character, cost.pool) >= cost.amount


def must_afford(character: Character, cost: Cost) -> None:
    if character.kind is Kind.EXTRA:
        raise CannotPay("{} is an extra, and extras spend no points.", character)
    left = points_left(character, cost.pool)
    if left < cost.amount:
        unit = "points" if cost.pool in (LEGEND, WILLPOWER) else "channels"
        raise CannotPay(
            "{} has {} {} {} left, and that takes {}.",
            character,
            left,
            cost.pool,
            unit,
            cost.amount,
        )


def spend(play: Play, key: str, cost: Cost, reason: str = "") -> None:
    must_afford(play[key], cost)
    _change(play, key, cost.pool, -cost.amount, reason)
    scene, fate = play.table.opened, play[key].fate
    if cost.pool == LEGEND and scene and play[key].is_player and play.table.has_joined(key):
        spent = fate.spent_in(scene) + cost.amount
        play.update(key, fate=fate.but(scene=scene, legend_spent=spent))


def regain(play: Play, key: str, gain: Cost, reason: str = "") -> None:
    if gain.pool == WILLPOWER and (drains := play[key].in_force(Stat.DRAINED)):
        play.note(PointsFact.DRAINED, key, detail=drains[0][0].label)
    else:
        _change(play, key, gain.pool, min(gain.amount, room_for(play[key], gain.pool)), reason)


def room_for(character: Character, pool: str) -> int:
    return capacity(character, pool) - points_left(character, pool)


def lose(play: Play, key: str, loss: Cost) -> None:
    if amount := min(loss.amount, points_left(play[key], loss.pool)):
        _change(play, key, loss.pool, -amount, "", lost=True)


def _change(
    play: Play, key: str, pool: str, amount: int, reason: str, *, lost: bool = False
) -> None:
    left = points_left(play[key], pool) + amount
    play.put(key, with_points(play[key], pool, left))
    play.tell(
        PointsChanged(play.who(key), pool, amount, left, capacity(play[key], pool), reason, lost)
    )


def take_granted_stunt(play: Play, key: str) -> int:
    """Use up the dice that a storyteller has awarded, on something other than a chosen roll."""
    points = play[key].points
    play.update(key, points=points.but(stunt_granted=0))
    return points.stunt_granted


class Spend(CharacterAction, tag="Spend"):
    cost: Cost
    reason: str = ""

    def perform(self, play: Play) -> None:
        spend(play, self.who, self.cost, self.reason)


class Gain(CharacterAction, tag="Gain"):
    gain: Cost
    reason: str = ""

    def perform(self, play: Play) -> None:
        regain(play, self.who, self.gain, self.reason)


class AwardStunt(CharacterAction, tag="AwardStunt"):
    """A storyteller's award: the reward, and dice for the next roll unless the last had them."""

    dice: int
    reward: str | None = None
    """Legend, Willpower, XP or a Virtue; by default the player's standing choice."""

    def permit(self, table: Table, user: User) -> None:
        user.must_rule_over(table, self.who)

    def perform(self, play: Play) -> None:
        points = play[self.who].points
        granted = 0 if points.stunt_declared else self.dice
        play.update(self.who, points=points.but(stunt_declared=False, stunt_granted=granted))
        fact = PointsFact.STUNT_DICE_GRANTED if granted else PointsFact.STUNT_AWARDED
        play.note(fact, self.who, amount=self.dice)
        reward = self._reward(play[self.who])
        if reward == EXPERIENCE:
            play.put(self.who, play[self.who].earning(Experience(1, "three-die stunt")))
            play.note(PointsFact.STUNT_EXPERIENCE, self.who)
        else:
            regain(play, self.who, Cost(self.dice if reward == LEGEND else 1, reward))

    def _reward(self, character: Character) -> str:
        reward = self.reward or character.habits.stunt_reward
        smallest = SMALLEST_STUNT_FOR.get(reward, SMALLEST_STUNT_FOR_A_CHANNEL)
        if self.dice >= smallest:
            return reward
        if self.reward:
            raise Refusal(f"{reward} is the reward only for a stunt of {smallest} dice or more.")
        return LEGEND


class ChooseStuntReward(OwnChoice, tag="ChooseStuntReward"):
    reward: str

    def perform(self, play: Play) -> None:
        play.update(self.who, habits=play[self.who].habits.but(stunt_reward=self.reward))
        play.keep_private(self.who)
        play.note(PointsFact.STUNT_REWARD_CHOSEN, self.who, detail=self.reward)
