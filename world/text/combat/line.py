"""The wording of positions and movement, and the line as one viewer may see it."""

from collections import defaultdict
from collections.abc import Iterator
from string import digits

from scion.rules.mechanics.combat.ambush import AmbushFact
from scion.rules.mechanics.combat.diceless import DicelessFact
from scion.rules.mechanics.combat.motion import Moved, SetOff
from scion.rules.mechanics.combat.power_reach import PowerReachFact
from scion.rules.mechanics.combat.spots import spot_of
from scion.rules.mechanics.storytelling.placing import Placed, PlacingFact, SpotNamed
from scion.rules.state import Kind, Table
from scion.rules.state.derived import incapacitated
from scion.rules.state.line import Course, Spot
from scion.rules.state.who import Who
from scion.rules.values import Text, listed
from scion.rules.values.text import Name
from scion.world.text.document import Document, Grid, Mark, Paragraph, Ruler, detail
from scion.world.text.phrases import Reason, breakdown, counted, figure, people
from scion.world.text.registry import describe, explain, register_messages
from scion.world.text.viewer import Viewer

register_messages(
    {
        AmbushFact.AMBUSH_NOTICED: "{who} notices.",
        AmbushFact.AMBUSH_FOILED: "The alarm is raised, and there is no surprise attack.",
        AmbushFact.AMBUSH_SPRUNG: "Nobody notices the ambush.",
        DicelessFact.HALTED: "{who} stops.",
        PlacingFact.SPOT_REMOVED: "There is no longer a spot called {detail}.",
        PlacingFact.LINE_CLEARED: "Nobody has a place now, and all are in reach.",
        PowerReachFact.POWER_OUT_OF_REACH: "{who} is out of the reach of {detail}.",
    }
)
_VERBS = {"dash": "dashes", "cross": "picks a way"}


def at(position: int, spot: str = "") -> Text:
    return Text("{}{}", figure("at", position), f" ({spot})" if spot else "")


def yards(count: int) -> str:
    return counted(count, "yard")


def way(course: Course, target: Who | None, spot: str) -> Text:
    """Describe a course, as in `toward Ana`, `away from the wall` or `to 60`."""
    preposition = "away from" if course.away else "toward" if target else "to"
    return Text("{} {}", preposition, target or spot or course.position)


def ruler(table: Table, viewer: Viewer) -> Ruler:
    """Return the line with its spots, and all on it whom the viewer perceives, except the dead."""
    together: dict[tuple[int, str], list[Who]] = defaultdict(list)
    for who in on_the_line(table, viewer):
        stem = who.name.rstrip(digits) if who.npc else who.key
        together[table.position(who.key), f"{stem}{who.hidden}"].append(who)
    marks = [Mark(spot.position, Text("{}", name), "spot") for name, spot in table.spots.items()]
    for (position, _), (first, *others) in together.items():
        group = Name(f"{first.name.rstrip(digits).strip()} x{len(others) + 1}", npc=True)
        kind = "concealed" if first.hidden else "npc" if first.npc else "player"
        marks.append(Mark(position, Text("{}", group if others else first), kind))
    return Ruler(tuple(sorted(marks, key=lambda mark: (mark.position, mark.kind == "spot"))))


def on_the_line(table: Table, viewer: Viewer) -> list[Who]:
    keys = table.players + table.npcs if table.positions is not None else []
    living = (table.who(key) for key in keys if not table[key].health.dead)
    return list(filter(viewer.perceives, living))


def place_notes(table: Table, who: Who, viewer: Viewer, standing: list[Who]) -> Iterator[Text]:
    """Yield someone's place, how far that is, and where they are going."""
    position, seat = table.position(who.key), table.seat(who.key)
    yield at(position)
    if viewer.key in table.combatants:
        if who.key != viewer.key:
            yield _off(abs(position - table.position(viewer.key)), "you")
    elif viewer.plays(who) and (foe := _nearest_enemy(table, who, standing)):
        yield _off(abs(position - table.position(foe.key)), foe)
    if course := seat.step or seat.course:
        here = course.target in table.characters
        target = table.who(course.target) if course.target and here else None
        if not course.target or (target and viewer.perceives(target)):
            yield Text("going {}", way(course, target, spot_of(table, course)))


def standing_players(table: Table) -> list[Who]:
    """Return the players' characters and allies who are still in the fight."""
    keys = filter(table.player_of, table.combatants if table.positions is not None else ())
    return [table.who(key) for key in keys if not incapacitated(table[key], table.house)]


def spots_line(table: Table) -> Text:
    spots = (Text("{} {}", name, _spot(spot)) for name, spot in table.spots.items())
    return Text("Spots: {}.", Text.join(spots, "; ")) if table.spots else Text()


def places(table: Table, viewer: Viewer) -> Document:
    """Return who is where, for a scene that has no board."""
    there: dict[int, list[Who]] = defaultdict(list)
    for who in on_the_line(table, viewer):
        there[table.position(who.key)].append(who)
    if not (there or table.spots):
        table.must_have_positions()
    rows = [(people(there[position]), at(position)) for position in sorted(there)]
    return [Grid(rows, depth=0), ruler(table, viewer), *filter(None, [spots_line(table)])]


def _off(gap: int, other: Who | str) -> Text:
    return Text("{} from {}", yards(gap), other) if gap else Text("beside {}", other)


def _nearest_enemy(table: Table, who: Who, standing: list[Who]) -> Who | None:
    if table[who.key].kind is Kind.OBJECT:
        return None
    side, position = table.side_of(who.key), table.position(who.key)
    by_distance = sorted(standing, key=lambda one: abs(table.position(one.key) - position))
    return next((one for one in by_distance if table.side_of(one.key) != side), None)


def _spot(spot: Spot) -> Text:
    return at(
        spot.position, listed(one.title for one in spot.conditions) if spot.conditions else ""
    )


@describe.register
def _placed(event: Placed, viewer: Viewer) -> Text:
    return Text("{} is {}.", event.who, at(event.position, event.spot))


@describe.register
def _spot_named(event: SpotNamed, viewer: Viewer) -> Text:
    return Text("There is a spot called {} {}.", event.name, _spot(event.spot))


@describe.register
def _set_off(event: SetOff, viewer: Viewer) -> Text:
    verb, course = _VERBS.get(event.gait, f"{event.gait}s"), event.course
    speed = f"up to {yards(event.yards.total)}"
    if event.gait != "jump":
        speed = f"{yards(event.yards.total)} a tick"
    where = way(course, event.target, event.spot)
    return Text("{} {} {}, {} off: {}.", event.who, verb, where, yards(event.gap), speed)


@explain.register
def _set_off_parts(event: SetOff, viewer: Viewer) -> list[Reason]:
    return [breakdown("Yards", event.yards, known=viewer.knows(event.who))]


@describe.register
def _moved(event: Moved, viewer: Viewer) -> Paragraph:
    gap = Text(", {}", _off(event.gap, event.target)) if event.target else ""
    verb = "arrives" if event.arrived else "is now"
    return detail(Text("{} {} {}{}.", event.who, verb, at(event.position, event.spot), gap))
