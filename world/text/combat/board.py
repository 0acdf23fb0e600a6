"""A battle as one viewer may see it: for the board, the pages and GMCP."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from string import digits

from scion.rules.engine.events import Note, TurnCame
from scion.rules.mechanics.characters.wounds import health_report
from scion.rules.mechanics.combat.defense import Threat
from scion.rules.mechanics.combat.holds import GRIPS, holders
from scion.rules.mechanics.combat.strikes import StrikeFact, question_for
from scion.rules.mechanics.system_interfaces import COMBAT_SYSTEMS, combat_system
from scion.rules.state.battle import Battle
from scion.rules.state.health import Harm
from scion.rules.state.modifiers import Condition
from scion.rules.state.table import Table
from scion.rules.state.who import Who
from scion.rules.systems import SCION
from scion.rules.values import Record
from scion.rules.values.names import as_ranges, awaited_names
from scion.rules.values.text import Name, Text
from scion.world.text.characters.health import FALLS, brief_health, track_of
from scion.world.text.combat import line
from scion.world.text.document import (
    Boxes,
    Document,
    Grid,
    Heading,
    Line,
    Paragraph,
    Role,
    Ruler,
    Sign,
    Tone,
    Track,
    detail,
)
from scion.world.text.phrases import figure, names, people
from scion.world.text.registry import describe, paragraphs_of
from scion.world.text.results import prompt
from scion.world.text.viewer import Viewer

LONGEST_NAMES = 20
THREATS = {
    "": Threat(),
    "lethal": Threat(harm=Harm.LETHAL),
    "guns": Threat(harm=Harm.LETHAL, ranged=True, bullets=True),
}
"""The attacks for which the board shows DVs. Each is shown only if it differs from the last."""


class Group(Record):
    """A row of the board: one combatant or object, or NPCs of one name in the same state."""

    members: tuple[Who, ...]
    tick: int | None
    """None for an object."""
    up: bool
    side: str
    dv: int | None
    other_dvs: tuple[Text, ...]
    health: Text
    track: Track
    """Empty if this viewer may not see exact health."""
    notes: tuple[Text, ...]
    under: tuple[str, ...]
    """The labels of the modifiers that people have written, or that powers have left."""
    position: int | None = None
    place: tuple[Text, ...] = ()
    """Their position in words, how far off that is, and where they are going."""

    @property
    def first(self) -> Who:
        return self.members[0]

    @property
    def names(self) -> Text:
        return _in_short(self.members)

    @property
    def stem(self) -> str:
        return self.first.name.rstrip(digits) if self.first.npc else self.first.name


class BattleView(Record):
    system: str
    tick: int
    groups: tuple[Group, ...]
    """Sorted by tick, with players before NPCs on the same tick."""
    fallen: tuple[tuple[Text, str, int | None], ...]
    """The names of the fallen, grouped by their status and, unless dead, by any position."""
    up_now: Text
    assaults: tuple[Text, ...]
    unanswered: tuple[Text, ...]
    storyteller: Text
    is_up: bool
    is_hit: bool
    """Whether a hit waits for an answer from someone whom the viewer plays."""
    ruler: Ruler = Ruler()
    spots: Text = Text()
    own_position: int | None = None

    @property
    def your_turn(self) -> bool:
        return self.is_up or self.is_hit


def battle_view(table: Table, battle: Battle, viewer: Viewer) -> BattleView:
    alike: dict[tuple[str, Group], list[Who]] = defaultdict(list)
    fallen: dict[tuple[str, int | None], list[Who]] = defaultdict(list)
    placed, standing = table.positions is not None, line.standing_players(table)
    by_tick = sorted(battle.combatants, key=lambda key: battle.combatants[key].due)
    up = battle.up
    for who in filter(viewer.perceives, map(table.who, dict.fromkeys(by_tick + table.npcs))):
        report = health_report(table[who.key], table.house)
        position = table.position(who.key) if placed else None
        if report.status in FALLS and who.key not in up:
            fallen[str(report.status), None if report.health.dead else position].append(who)
            continue
        seat, known = battle.combatants.get(who.key), viewer.observes(who)
        dv, other_dvs = _dvs(table, who.key, known=known) if seat else (None, ())
        row = Group(
            (),
            seat.due if seat else None,
            who.key in up,
            table.side_of(who.key) if seat else "",
            dv,
            other_dvs,
            brief_health(report, exact=known),
            track_of(table[who.key], table.house) if known else (),
            tuple(_notes(table, who, viewer)),
            tuple(one.label for one in table[who.key].modifiers if not (one.kind or one.title)),
            position,
            tuple(line.place_notes(table, who, viewer, standing)) if placed else (),
        )
        alike[who.name.rstrip(digits) if who.npc else who.key, row].append(who)
    groups = [row.but(members=tuple(members)) for (_, row), members in alike.items()]
    groups.sort(key=lambda one: (one.tick is None, max(one.tick or 0, battle.tick), one.first.npc))
    return BattleView(
        COMBAT_SYSTEMS[battle.system].title,
        battle.tick,
        tuple(groups),
        tuple((_in_short(everyone), *state) for state, everyone in fallen.items()),
        _up_now(table, battle, viewer),
        tuple(_assaults(table, battle, viewer)),
        tuple(dict.fromkeys(_unanswered(table, battle, viewer))),
        Text.join(Text("The storyteller is {}", table[key]) for key in table.storyteller_and()),
        any(viewer.plays(table.who(key)) for key in up),
        any(viewer.plays(table.who(key)) for key in battle.deciding),
        line.ruler(table, viewer) if placed else Ruler(),
        line.spots_line(table),
        table.position(viewer.key) if placed and viewer.key in battle.combatants else None,
    )


def board(table: Table, battle: Battle, room: str, viewer: Viewer) -> Document:
    """Return the battle's board, ending with a prompt if the viewer must act."""
    view = battle_view(table, battle, viewer)
    system = "" if battle.system == SCION.name else f" ({view.system})"
    title = Text("Battle in {}{}, {}", room, system, figure("tick", view.tick))
    document: Document = [Heading(title, view.storyteller), *roster(view)]
    asked = [Text("Your turn. {}", view.up_now)] if view.is_up else []
    if not view.is_up and (battle.up or not view.unanswered):
        document.append(view.up_now)
    if view.is_hit:
        asked += view.unanswered
    elif view.unanswered:
        document.append(Text.join(view.unanswered))
    return [*document, prompt(asked)] if asked else document


def roster(view: BattleView) -> Document:
    """Return the board's rows. A modifier that several rows share is listed once, below them."""
    under: dict[str, list[Group]] = defaultdict(list)
    for group in view.groups:
        for label in group.under:
            under[label].append(group)
    shared = {label: groups for label, groups in under.items() if len(groups) > 1}
    rows = [_row(group, [one for one in group.under if one not in shared]) for group in view.groups]
    foot = [
        Text("Under {}: {}.", label, people(who for group in groups for who in group.members))
        for label, groups in shared.items()
    ]
    if fallen := Text.join((_fallen(*one) for one in view.fallen), "; "):
        foot.append(Text("Fallen: {}.", fallen))
    foot = list(filter(None, (view.spots, *foot, *view.assaults)))
    drawn = [view.ruler] if view.ruler.marks else []
    return [Grid(rows, depth=0, colon=False), *drawn, *map(detail, foot)]


def _fallen(names: Text, status: str, position: int | None) -> Text:
    where = "" if position is None else line.at(position)
    return Text("{} ({})", names, Text.join([status, where], ", "))


def _row(group: Group, labels: list[str]) -> list[Line]:
    hurt = any(harm for _, harm in group.track)
    boxes = Text("{}", Boxes("" if hurt else str(group.health), group.track))
    tick = "" if group.tick is None else figure("tick", group.tick)
    notes = [*group.place, group.health if hurt else "", *group.other_dvs, *group.notes, *labels]
    return [
        group.names,
        Text("{}{}", tick, Sign(drawn="UP", tone=Tone.GOOD) if group.up else ""),
        f"DV {group.dv}" if group.dv is not None else "DV ?" if group.other_dvs else "",
        boxes if group.track else group.health,
        detail(Text.join([*notes, group.side], ", ")),
    ]


def _dvs(table: Table, key: str, *, known: bool) -> tuple[int | None, tuple[Text, ...]]:
    """Return the DV against a punch (None if secret), and a note for each other DV that differs."""
    shown, standing_dv = table.seat(key).shown, combat_system(table, key).standing_dv
    dvs = (standing_dv(table, key, threat) for threat in THREATS.values() if known or shown)
    totals = [dv.total if known or dv.kind in shown else None for dv in dvs] or [None]
    others = zip(list(THREATS)[1:], totals, totals[1:], strict=False)
    return totals[0], tuple(
        Text("DV {} vs {}", "?" if total is None else total, name)
        for name, before, total in others
        if total != before
    )


def _notes(table: Table, who: Who, viewer: Viewer) -> Iterator[Text]:
    def seen(keys: Iterable[str | None]) -> Text:
        return people(filter(viewer.perceives, map(table.who, filter(None, keys))))

    character, seat = table[who.key], table.seat(who.key)
    for one in character.without(Condition.ACTION_PENALTY, Condition.LIMIT).modifiers:
        if one.kind in GRIPS and (holding := seen(holders(table, who.key))):
            yield Text("{} by {}", one.label, holding)
        elif one.kind or one.title:
            yield one.name
    if held := seen([seat.holding]):
        yield Text("holding {}", held)
    if character.ally and character.keeper and not seat.side:
        yield Text("with {}", table[character.keeper])
    if seat.stance and seat.due > table.must_have_battle().tick:
        yield Text("aiming" if seat.stance.aim else "guarding")
    if vehicle := seen([seat.vehicle]):
        yield Text("driving {}" if seat.driving else "in {}", vehicle)
    if who.hidden:
        yield Text("hidden")


def _up_now(table: Table, battle: Battle, viewer: Viewer) -> Text:
    if not battle.combatants:
        return Text("Nobody has joined yet.")
    if battle.up:
        return Text("Up now: {}.", _awaited(map(table.who, battle.up), viewer))
    return Text(
        "An attack awaits its answer." if battle.hits else "Nobody can act: +battle/go runs on."
    )


def _unanswered(table: Table, battle: Battle, viewer: Viewer) -> Iterator[Text]:
    for hit in battle.hits:
        who = table.who(hit.blow.target)
        who = who if viewer.perceives(who) else who.but(name="the storyteller")
        asked = question_for(table, hit) or [
            Note(StrikeFact.AWAITS_ANSWER.value, amount=hit.number)
        ]
        told = (one for event in asked for one in paragraphs_of(event.but(who=who), viewer))
        yield Text.join(one.text for one in told)


def _assaults(table: Table, battle: Battle, viewer: Viewer) -> Iterator[Text]:
    for one in battle.assaults:
        target = table.who(one.target)
        if viewer.perceives(target) and viewer.perceives(table.who(one.coordinator or one.target)):
            yield Text("An assault on {} lands on {}.", target, figure("tick", one.tick))


def _awaited(everyone: Iterable[Who], viewer: Viewer) -> Text:
    in_order = sorted(everyone, key=lambda who: who.npc)
    seen = list(filter(viewer.perceives, in_order))
    return awaited_names(names(seen), and_unseen=len(seen) < len(in_order))


def _in_short(everyone: Sequence[Who]) -> Text:
    """Join names as `thrall1 to thrall8` or, if that form is too long, as `thrall1, 3, 5 to 8`."""
    whole, stem = people(everyone), everyone[0].name.rstrip(digits)
    alike = all(who.npc and who.name.rstrip(digits) == stem for who in everyone)
    if len(str(whole)) <= LONGEST_NAMES or not alike:
        return whole
    numbers = ", ".join(as_ranges(who.name.removeprefix(stem) for who in everyone))
    return Text("{}", Name(stem + numbers, npc=True))


@describe.register
def _turn_came(event: TurnCame, viewer: Viewer) -> Paragraph:
    tick = figure("tick", event.tick)
    if not event.up:
        return Paragraph(
            Text("Nobody can act on {}. +battle/go lets time run on.", tick), Role.WAITING
        )
    up_now = Text("Up now on {}: {}.", tick, _awaited(event.up, viewer))
    if any(map(viewer.is_asked, event.up)):
        return Paragraph(Text("Your turn. {}", up_now), Role.PROMPT)
    return Paragraph(up_now, Role.WAITING)
