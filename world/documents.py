"""The JSON in the database. Every document carries the version of its format."""

from functools import reduce
from operator import or_
from typing import Any, Generic, TypeVar

import msgspec

from scion.rules import Character, HouseRules, Result, Table
from scion.rules.events import Event
from scion.rules.play import Action
from scion.rules.record import Record
from scion.world.discovery import descendants, import_all

FORMAT = 1

Content = TypeVar("Content")


class RoomState(Record):
    table: Table = Table()
    """Without its characters and house rules, which have homes of their own."""
    cast: tuple[str, ...] = ()


class _Document(msgspec.Struct, Generic[Content]):
    format: int
    content: Content


class Codec(Generic[Content]):
    def __init__(self, content: Any) -> None:
        self._decoder = msgspec.json.Decoder(_Document[content])

    def dump(self, content: Content) -> str:
        return msgspec.json.encode(_Document(FORMAT, content)).decode()

    def load(self, text: str) -> Content:
        document = self._decoder.decode(text)
        if document.format > FORMAT:
            raise ValueError(f"Format {document.format} is from a later release of evennia-scion.")
        return document.content


def _any_of(base: type) -> Any:
    return tuple[reduce(or_, descendants(base)), ...]  # type: ignore[misc]


import_all("scion.rules")
# The same fields, but with every kind of event and action spelled out for the decoder.
_StoredResult = msgspec.defstruct(
    "Result", [("events", _any_of(Event), ()), ("actions", _any_of(Action), ())], bases=(Result,)
)

CHARACTERS: Codec[Character] = Codec(Character)
HOUSE_RULES: Codec[HouseRules] = Codec(HouseRules)
ROOMS: Codec[RoomState] = Codec(RoomState)
RESULTS: Codec[Result] = Codec(_StoredResult)
