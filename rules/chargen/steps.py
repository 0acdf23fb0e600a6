"""Advice on a sheet, with a change that a command can type or a page submit."""

from collections.abc import Mapping
from enum import StrEnum, auto

from scion.rules.values import Record, Text


class Stage(StrEnum):
    """The parts of making a character, in their usual order."""

    GOD = auto()
    ATTRIBUTES = auto()
    ABILITIES = auto()
    VIRTUES = auto()
    BIRTHRIGHTS = auto()
    POWERS = auto()
    STORY = auto()
    REVIEW = auto()


class Verb(StrEnum):
    SET = "+sheet/set"
    NOTE = "+sheet/note"
    PASTE = "+sheet/paste"
    PREGEN = "+sheet/pregen"
    SUBMIT = "+sheet/submit"
    ADD_POWER = "+power/add"
    REMOVE_POWER = "+power/remove"
    ADD_GEAR = "+gear/add"
    REMOVE_GEAR = "+gear/remove"
    ADD_ALLY = "+ally/add"
    REMOVE_ALLY = "+ally/remove"
    BUY = "+xp/buy"


class Step(Record):
    """Something that is wrong or still to do, and one way of seeing to it."""

    stage: Stage
    advice: str
    verb: Verb
    text: str = ""

    @property
    def line(self) -> Text:
        return Text.join([Text(self.verb), self.text])


def rating(stage: Stage, advice: str, ratings: Mapping[str, int]) -> Step:
    return Step(stage, advice, Verb.SET, ", ".join(f"{one} {n}" for one, n in ratings.items()))
