"""The wording of a sheet, section by section."""

from collections import defaultdict
from collections.abc import Callable

from scion.rules import Table
from scion.rules.mechanics.characters.wounds import health_report
from scion.rules.mechanics.combat import defense
from scion.rules.mechanics.combat.joining import join_battle_terms
from scion.rules.mechanics.rolls.pool import pool_for
from scion.rules.state import LEGEND, WILLPOWER, Character, Harm, Kind, Request, Tag, Until, derived
from scion.rules.state.sheet import ATTRIBUTES, EPICS, GROUPS
from scion.rules.systems.overhaul import derived as overhaul
from scion.rules.values.names import join_as_ranges
from scion.rules.values.text import Text
from scion.world.text.characters.background import background_values
from scion.world.text.characters.changes import item_stats, modifier_line
from scion.world.text.characters.health import brief_health, health_line, track_of
from scion.world.text.characters.virtues import compulsion_lines
from scion.world.text.document import (
    Document,
    Dots,
    Flow,
    Grid,
    Heading,
    HealthTrack,
    Paragraph,
    Rating,
    Ratings,
    Role,
    Sign,
    detail,
    indented,
)
from scion.world.text.hazards import hazard_lines
from scion.world.text.phrases import sentence
from scion.world.text.powers.uses import power_line
from scion.world.text.render.lines import labelled
from scion.world.text.viewer import Viewer

Section = Callable[[Table, str, Viewer], Document]

LONGEST_TRACK = 60


def combat_values(table: Table, key: str) -> dict[str, str]:
    """Return the derived combat values, by the names that the sheet prints."""
    character, house = table.at_tick_start(key), table.house
    soaks = (f"{derived.soak(character, harm).total}{harm.letter}" for harm in Harm)
    values = {
        "Dodge DV": defense.dodge_dv(table, key).total,
        "Parry DV": defense.parry_dv(table, key).total,
        "Soak": " ".join(soaks),
        "Hardness": derived.hardness(character, Harm.LETHAL).total or None,
        "Join Battle": _join_battle(table, key),
        "Move": derived.move(character, house).total,
        "Dash": derived.dash(character, house).total,
    }
    return {name: str(value) for name, value in values.items() if value is not None}


def overhaul_values(table: Table, key: str) -> dict[str, str]:
    character, house = table.at_tick_start(key), table.house
    jump = overhaul.jump_height(character).total
    values = {
        "Dodge DV": overhaul.dodge_dv(table, key).total,
        "Soak DV": overhaul.soak_dv(table, key).total,
        "Mental DV": overhaul.mental_dv(character).total,
        "Defense Bonus": overhaul.defense_bonus(character).amount,
        "Join Battle": _join_battle(table, key),
        "Move": overhaul.move(character, house).total,
        "Dash": overhaul.dash(character, house).total,
        "Climb": overhaul.climb_or_swim(character, house),
        "Swim": overhaul.climb_or_swim(character, house),
        "Jump": f"{jump} up and {2 * jump} across",
    }
    return {name: str(value) for name, value in values.items()}


def background(table: Table, key: str, viewer: Viewer) -> Document:
    character, sheet = table[key], table[key].sheet
    values = background_values(character) | {
        "Allies": join_as_ranges(one.name for one in character.kept.values() if one.ally),
        "Fatebonds": ", ".join(f"{n} {one.strength}" for n, one in character.fate.bonds.items()),
    }
    short = [one for one in ("Pantheon", "Divine parent", "Nature") if one in values]
    return [
        Heading(Text("{}'s sheet", table[key]), "approved" if sheet.approved else ""),
        Flow([f"{title}: {values.pop(title)}" for title in short]),
        Grid([(detail(title), text) for title, text in values.items() if text]),
    ]


def traits(table: Table, key: str, viewer: Viewer, *, epics: bool = True) -> Document:
    character, sheet = table[key], table[key].sheet
    most = max(5, *(sheet[one] for one in ATTRIBUTES))

    def attribute(name: str) -> Rating:
        epic = sheet.epic_dots(name) if epics else 0
        marks = Dots(f", Epic {name} {epic}", epic, 0, epic=True) if epic else ""
        # A god's dots would leave no room for three columns.
        return name, Text("{}{}", _rated(sheet[name], most) if most <= 6 else sheet[name], marks)

    def virtue(name: str) -> Rating:
        left = character.channels_left(name)
        return name, Text.join(
            [_rated(sheet[name]), f"({left} left)" if left < sheet[name] else ""]
        )

    groups = [(title, list(map(attribute, names))) for title, names in GROUPS.items()]
    legend = Sign(drawn="◆ Epic") if epics and any(sheet[one] for one in EPICS) else ""
    others: dict[str, list[Rating]] = {
        "Abilities": [(name, _rated(sheet[name])) for name in sheet.abilities],
        "Virtues": list(map(virtue, sorted(sheet.virtues))),
    }
    return [
        Ratings("Attributes", groups, Text("{}", legend)),
        *(Ratings(title, [("", rated)]) for title, rated in others.items() if rated),
    ]


def _rated(rating: int, out_of: int = 5) -> Text:
    return Text("{}{}", rating, Dots(full=rating, size=out_of))


def powers(table: Table, key: str, viewer: Viewer) -> Document:
    own = sorted(table[key].sheet.powers.items(), key=lambda one: (one[1].source, one[1].level))
    document: Document = []
    for kind in ("Knack", "Boon"):
        if lines := [power_line(name, one) for name, one in own if one.kind == kind]:
            document += [Heading(f"{kind}s"), *(Paragraph(one, Role.ITEM, 1) for one in lines)]
    return document


def scion_combat(table: Table, key: str, viewer: Viewer) -> Document:
    return [Ratings("Combat", [("", list(combat_values(table, key).items()))], aligned=False)]


def overhaul_combat(table: Table, key: str, viewer: Viewer) -> Document:
    return [Ratings("Overhaul", [("", list(overhaul_values(table, key).items()))], aligned=False)]


def points(table: Table, key: str, viewer: Viewer) -> Document:
    character, sheet = table[key], table[key].sheet
    left, most = character.willpower_points, sheet[WILLPOWER]
    pools: list[Rating] = [
        (LEGEND, _rated(sheet[LEGEND], 0)),
        ("Legend points", f"{character.legend_points}/{character.legend_pool}"),
        (WILLPOWER, Text("{}/{}{}", left, most, Dots(full=left, size=most))),
        ("Deeds", f"{character.deeds_left}/{sheet[LEGEND]}"),
    ]
    return [Ratings("Points", [("", pools)], aligned=False)]


def channels(table: Table, key: str, viewer: Viewer) -> Document:
    character, virtues = table[key], sorted(table[key].sheet.virtues.items())
    return sentence("Channels left", (f"{v} {character.channels_left(v)}/{n}" for v, n in virtues))


def gear(table: Table, key: str, viewer: Viewer) -> Document:
    kept = table[key].gear
    in_use = {kept.wielded: " (in hand)", kept.worn: " (worn)"}
    rows = [(one.name + in_use.get(one.name, ""), detail(item_stats(one))) for one in kept.carried]
    if kept.lost_relics:
        rows.append(("Lost relics", detail(", ".join(kept.lost_relics))))
    return [Heading("Gear"), Grid(rows)] if rows else []


def health(table: Table, key: str, viewer: Viewer) -> Document:
    character, who = table[key], table.who(key)
    wounds = Text("{}.", health_line(who, health_report(character, table.house), viewer))
    if not viewer.observes(who):
        return [wounds]
    troubles = hazard_lines(table, key, viewer) if viewer.knows(who) else []
    words = map(indented, (wounds, *troubles, *compulsion_lines(table, key, viewer)))
    track = track_of(character, table.house)
    if len(track) > LONGEST_TRACK or character.kind is Kind.OBJECT:
        return [Heading("Health"), *words]
    marks = Sign(drawn="/ bashing  X lethal  * aggravated" if character.health.total else "")
    return [Heading("Health", Text("{}", marks)), HealthTrack(track), *words]


def modifiers(table: Table, key: str, viewer: Viewer) -> Document:
    return [Text("Under {}.", modifier_line(one)) for one in table[key].all_modifiers]


def passing_modifiers(table: Table, key: str, viewer: Viewer) -> Document:
    """List a character's temporary modifiers. Permanent ones are shown with the powers."""
    passing = (one for one in table[key].all_modifiers if one.until is not Until.ALWAYS)
    return [indented(Text("Under {}.", modifier_line(one))) for one in passing]


def kept_lines(table: Table, key: str, *, allies: bool) -> Document:
    """List a character's kept NPCs or allies, with one line for all who are in the same state."""
    here = {name: table[npc] for name, npc in table.kept_here(key).items()}
    states: dict[str | Text, list[str]] = defaultdict(list)
    for name, kept in table[key].kept.items():
        if kept.ally == allies:
            health = brief_health(health_report(here.get(name, kept), table.house), exact=True)
            state = Text("{}, here", health) if name in here else health
            if name in here and here[name].kept_name:
                state = Text("{} as {}", state, here[name])
            states[
                "in play in another room" if kept.in_play and name not in here else state
            ].append(name)
    return [Text("{}: {}.", join_as_ranges(names), state) for state, names in states.items()]


def ally_summary(ally: Character) -> str:
    """Describe an ally's whole sheet in one paragraph, for a request to staff."""
    sections = (traits, scion_combat, powers, gear)
    blocks = (block for section in sections for block in section(Table({"": ally}), "", Viewer("")))
    lines = labelled(block for block in blocks if not isinstance(block, Heading))
    rating = f"{ally.rating.kind} {ally.rating.dots}, " if ally.rating else ""
    return " ".join([f"{rating}{ally.kind}, Legend {ally.sheet[LEGEND]}.", *map(str.strip, lines)])


def _join_battle(table: Table, key: str) -> int:
    return pool_for(
        table, key, Request(join_battle_terms(table[key].effective_sheet)), (Tag.JOIN_BATTLE,)
    ).dice.total
