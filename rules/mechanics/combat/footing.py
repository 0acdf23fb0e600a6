"""Staying on one's feet, or not."""

from enum import auto

from scion.rules.engine import Fact, Play
from scion.rules.mechanics.combat.motion import shove
from scion.rules.mechanics.rolls.pool import better, pool_for
from scion.rules.mechanics.rolls.rolling import roll_reflexively
from scion.rules.state import Blow, Cause, Character, Condition, Kind, Request, Stat, Tag, Tags
from scion.rules.state.derived import incapacitated
from scion.rules.state.modifiers import PRONE
from scion.rules.state.requests import AGILITY, ENDURE
from scion.rules.values import HouseRules

STAY_UP = [Request(ENDURE, difficulty=2), Request(AGILITY, difficulty=2)]
RAW_DICE_A_YARD = 3


class FootingFact(Fact):
    FELL = auto()
    KNOCKED_BACK = auto()
    KEPT_STANDING = auto()


def knock_down(play: Play, key: str) -> None:
    if not play[key].has(Condition.PRONE):
        play.put(key, play[key].adding(PRONE))
    play.note(FootingFact.FELL, key)


def knock_back(play: Play, key: str, source: str, yards: int) -> None:
    play.note(FootingFact.KNOCKED_BACK, key, amount=yards)
    shove(play, key, source, yards)


def is_sure_footed(play: Play, key: str, tags: Tags = ()) -> bool:
    """Whether something spares them a knockdown, which is then told."""
    if power := play[key].ignores(Cause.KNOCKDOWN, tags):
        play.note(FootingFact.KEPT_STANDING, key, detail=power)
    return power is not None


def stays_up(play: Play, key: str) -> bool:
    if incapacitated(play.table.at_tick_start(key), play.house):
        return False
    request = better(play.table, key, STAY_UP, (Tag.REFLEXIVE,))
    return roll_reflexively(play, key, request, "stay standing").succeeded


def check_knockdown(play: Play, blow: Blow, raw_dice: int) -> None:
    key, tags = blow.target, blow.tags
    if not (play.house.knockdown and Tag.HEAVY in tags and Tag.CLINCH not in tags):
        return
    target = play[key]
    on_foot = target.kind is not Kind.OBJECT and play.table.seat_at_tick_start(key).vehicle is None
    if not (on_foot and _standing(target, play.house)):
        return
    if not (is_sure_footed(play, key, tags) or stays_up(play, key)):
        if play.house.knockback:
            knock_back(play, key, blow.attacker, raw_dice // RAW_DICE_A_YARD)
        knock_down(play, key)


def keep_footing(play: Play, key: str) -> None:
    """On unstable footing, any action risks a fall, unless staying up is automatic."""
    character = play.table.at_tick_start(key)
    difficulty = character.total(Stat.FOOTING)
    if (
        difficulty <= 0
        or character.ignores(Cause.KNOCKDOWN)
        or not _standing(character, play.house)
    ):
        return
    request = Request(AGILITY, difficulty)
    pool = pool_for(play.table, key, request, (Tag.REFLEXIVE,))
    if pool.dice.total >= pool.dice_for_automatic_success:
        return
    if not roll_reflexively(play, key, request, "keep footing").succeeded:
        knock_down(play, key)


def _standing(character: Character, house: HouseRules) -> bool:
    return not (character.has(Condition.PRONE) or incapacitated(character, house))
