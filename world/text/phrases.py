"""The small phrases that every renderer shares. Players' client triggers depend on them."""

from collections.abc import Iterable

from scion.rules.values import Tally
from scion.world.text.viewer import Viewer


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def dice(count: int) -> str:
    return counted(count, "die", "dice")


def successes(count: int) -> str:
    return counted(count, "success", "successes")


def faces(rolled: Iterable[int]) -> str:
    return " ".join(map(str, sorted(rolled, reverse=True)))


def faces_aside(rolled: Iterable[int], viewer: Viewer) -> str:
    """The faces at the end of a result, which a screen reader gets only from `+why`."""
    shown = faces(rolled)
    return f" ({shown})" if shown and not viewer.screenreader else ""


def reckoning(name: str, tally: Tally, *, known: bool = True) -> str:
    """A number, and its parts for whoever may know them."""
    parts = ", ".join(f"{part.label} {part.amount}" for part in tally.parts)
    return f"{name} {tally.total}: {parts}." if known and parts else f"{name} {tally.total}."
