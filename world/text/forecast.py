"""The wording of a forecast."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter

from scion.rules.forecast.lopsided import Imbalance
from scion.rules.forecast.runs import MOST_TICKS, QUIET_TICKS
from scion.rules.forecast.summary import Fate, Forecast, Side, Spread
from scion.rules.state.table import BAND, FOES
from scion.rules.values.names import join_as_ranges, listed
from scion.rules.values.text import Name, Text, UnmarkedText
from scion.world.text.document import (
    Bar,
    Document,
    Grid,
    Heading,
    Paragraph,
    Role,
    detail,
    indented,
)
from scion.world.text.phrases import counted
from scion.world.text.systems.choice import system_prefix

MOST_LOPSIDED = 8
TACTICS = (
    "Each attacks whoever they can fell soonest, with their best weapon for the range, closing in "
    "or keeping their distance. Legend buys a do-over that turns a hit, a reroll that is likely to "
    "land, and powers that help or that heal a fallen friend. Nobody flees, stunts, spends "
    "Willpower on a roll or makes a special attack."
)
_SIDES = {BAND: "The band", FOES: "The foes' side"}
_IMBALANCES = {
    Imbalance.FELLS: "can fell {} with one blow, and most hits will",
    Imbalance.CANNOT_HIT: "cannot hit {}",
    Imbalance.HARDLY_HITS: "can hardly hit {}",
    Imbalance.CANNOT_HURT: "cannot hurt {}",
    Imbalance.HARDLY_HURTS: "can hardly hurt {}",
}


def forecast_document(forecast: Forecast) -> Document:
    tried = Text.join(_tried(forecast), ", ")
    title = Text.join([f"{system_prefix(forecast.system)}Forecast", tried])
    precision = (
        f"{counted(forecast.runs, 'run')}, margin of error {100 * forecast.margin:.1f} points"
    )
    rows = [
        (Text("{} {}", what, whole_percent(chance)), Text("{}", Bar(share=chance)), detail(more))
        for what, chance, more in _chances(forecast)
    ]
    document: Document = [Heading(title, precision), *map(indented, _cost(forecast))]
    document += [Grid(rows, colon=False), *map(indented, _course(forecast))]
    if forecast.lopsided:
        document += [Heading("Lopsided"), *map(indented, _imbalances(forecast))]
    return [
        *document,
        Heading("Tactics"),
        *(Paragraph(one, Role.PROSE, 1) for one in _tactics(forecast)),
    ]


def names(each: Iterable[str]) -> Text:
    """Join names as text that can be masked, since a forecast does not say which are NPCs."""
    return Text("{}", UnmarkedText(join_as_ranges(each)))


def _tried(forecast: Forecast) -> Iterator[Text]:
    if forecast.added:
        yield Text("with {}", names(forecast.added))
    for words, alike in groupby(forecast.changed, key=itemgetter(1)):
        yield Text("with {}={}", names(name for name, _ in alike), words or "a change")
    if forecast.removed:
        yield Text("without {}", names(forecast.removed))


def _cost(forecast: Forecast) -> Iterator[str]:
    if players := len(forecast.fates):
        fallen = forecast.players_fallen
        spread = "" if fallen.low == fallen.high else f" ({fallen.low} to {fallen.high})"
        yield f"Cost to the players: usually {fallen.usual} of {players} fallen{spread}."
        if 0 < forecast.none_fall < 1:
            yield f"All stay on their feet in {whole_percent(forecast.none_fall)} of fights."


def _chances(forecast: Forecast) -> Iterator[tuple[str | Text, float, str | Text]]:
    """Yield a label, a probability and a note for each player, and each outcome of the fight."""
    for fate in forecast.fates:
        yield Text("{} falls", Name(fate.name)), fate.falls, _toll(fate)
    for side in forecast.sides:
        yield f"{_title(side)} wins", side.wins, names(side.members)
    for side in forecast.sides:
        if side.routed:
            left = Text("only {} left, untouchable", names(side.survivors))
            yield f"{_title(side)} is routed", side.routed, left
    for ending, chance, meaning in (
        ("Slow fight", forecast.slow, f"still being decided after {MOST_TICKS} ticks"),
        ("Stalemate", forecast.stalemate, f"nobody is worn down in {QUIET_TICKS} ticks"),
        ("Draw", forecast.draw, "the last on each side fall together"),
    ):
        if chance:
            yield ending, chance, meaning


def _toll(fate: Fate) -> str:
    dying = f"dying or dead {whole_percent(fate.dying)}" if fate.dying else ""
    spent = f"spends {fate.legend_spent:.1f} Legend" if fate.legend_spent else ""
    return ", ".join(filter(None, (dying, spent)))


def _title(side: Side) -> str:
    return _SIDES.get(side.name, f"The side {side.name}")


def whole_percent(chance: float) -> str:
    """Format a chance as a whole percentage, never rounding it to 0% or 100%."""
    return f"{min(99, max(1, round(100 * chance))) if 0 < chance < 1 else round(100 * chance)}%"


def _course(forecast: Forecast) -> Iterator[str | Text]:
    if forecast.ticks and forecast.actions:
        ticks, actions = _spread(forecast.ticks, "tick"), _spread(forecast.actions, "action")
        yield f"Usual length{' when it ends' if forecast.undecided else ''}: {ticks}, {actions}."
    spent = (
        Text("{} {}", UnmarkedText(one.name), f"{one.legend_spent:.1f}") for one in forecast.sides
    )
    yield Text("Legend spent: {}.", Text.join(spent, ", "))


def _spread(spread: Spread, unit: str) -> str:
    usual = counted(spread.usual, unit)
    return usual if spread.low == spread.high else f"{usual} ({spread.low} to {spread.high})"


def _imbalances(forecast: Forecast) -> Iterator[Text]:
    for one in forecast.lopsided[:MOST_LOPSIDED]:
        imbalance = Text(_IMBALANCES[one.imbalance], names(one.targets))
        yield Text("{} {}.", names(one.attackers), imbalance)
    if more := {name: 0 for one in forecast.lopsided[MOST_LOPSIDED:] for name in one.attackers}:
        yield Text("There is more of the kind for {}.", names(more))


def _tactics(forecast: Forecast) -> Iterator[str]:
    yield TACTICS
    if forecast.powers_used:
        yield f"Powers used: {listed(forecast.powers_used)}."
    if forecast.powers_left_out:
        yield f"Left out, for want of a ruling: {listed(forecast.powers_left_out)}."
