"""A health track as boxes."""

from itertools import zip_longest

from scion.rules import Character, HouseRules
from scion.rules.state import Harm
from scion.rules.state.derived import health_track
from scion.rules.state.health import Level


def boxes(character: Character, house: HouseRules) -> list[tuple[str, Harm | None]]:
    """Each box's label, and the damage that is marked in it."""
    track = health_track(character, house)
    labels = ["Inc" if level is Level.INCAPACITATED else level.value for level in track]
    return list(zip_longest(labels, character.health.boxes[: len(track)]))
