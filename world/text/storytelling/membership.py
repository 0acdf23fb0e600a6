"""The wording of where a scene is, who is in it, and the reminders for a returning player."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime

from scion.rules.mechanics.group_rolls.answering import awaiting
from scion.rules.mechanics.storytelling.membership import AttendingFact
from scion.rules.mechanics.storytelling.scene_moves import SceneMoveFact
from scion.rules.state import Table
from scion.rules.state.character import Character, Kind
from scion.rules.state.table import Scene
from scion.rules.state.who import Who
from scion.rules.values.text import Name, Text
from scion.world.text.combat.board import board
from scion.world.text.document import Document
from scion.world.text.group_rolls.open_rolls import roll_lines
from scion.world.text.phrases import counted, names, sentence
from scion.world.text.registry import register_messages
from scion.world.text.viewer import Viewer

register_messages(
    {
        AttendingFact.SCENE_JOINED: "{who} joins the scene.",
        AttendingFact.STEPPED_OUT: "{who} steps out of the scene.",
        AttendingFact.STEPPED_IN: "{who} is back in the scene.",
        AttendingFact.UNINVITED: "{who} takes back the invitation to {other}.",
        AttendingFact.INVITATION_DECLINED: "{who} declines the invitation.",
        SceneMoveFact.SCENE_MOVED: "{who} moves the scene to {detail}.",
    }
)
_INVITATION = "{who} invites {other} to {detail}. +scene/join {amount} accepts."
register_messages({AttendingFact.INVITED: _INVITATION}, asks="other")


def scene_lines(table: Table, posed: Mapping[str, datetime], viewer: Viewer) -> Document:
    scene = table.must_have_scene()
    storyteller = Text.listed(table[key] for key in table.storyteller_and())
    players = Text.listed(
        Text.join([table[key], "(stepped out)" if key in table.away else ""])
        for key in table.members
    )
    record = "being recorded" if scene.logged else "unlogged"
    guests = Text.listed(
        Name(name) for key, name in scene.invited.items() if key not in table.members
    )
    here = dict.fromkeys(table.storyteller_and(*table.players))
    spoken = sorted(here.keys() & posed.keys(), key=posed.__getitem__)
    order = [Text("{} (none yet)", table[key]) for key in here if key not in posed]
    order += [Text("{} ({})", table[key], _ago(posed[key])) for key in spoken]
    return [
        Text("{}. The storyteller is {}.", scene, storyteller),
        Text("Players: {}. It is {}.", players or "nobody yet", record),
        *sentence("Invited", [guests]),
        *npc_lines(table, viewer),
        *_vehicle_lines(table, viewer),
        *sentence("Last poses, oldest first", order if spoken else []),
    ]


def npcs_in_sight(table: Table, viewer: Viewer) -> list[Who]:
    """Return the NPCs and objects that the viewer may know of. Allies go with their players."""
    everyone, away = map(table.who, table.npcs), table.away
    return [who for who in everyone if viewer.perceives(who) and who.owner not in away]


def npc_lines(table: Table, viewer: Viewer) -> Document:
    groups: dict[tuple[bool, Text], list[Who]] = defaultdict(list)
    for who in npcs_in_sight(table, viewer):
        is_object = table[who.key].kind is Kind.OBJECT
        notes = [
            Text("with {}", table[who.owner]) if who.owner else "",
            ("destroyed" if is_object else "dead") if table[who.key].health.dead else "",
            "hidden" if who.hidden else "",
        ]
        groups[is_object, Text.join(notes, ", ")].append(who)
    listing: dict[bool, list[Text]] = {False: [], True: []}
    for (is_object, note), group in groups.items():
        listing[is_object] += [
            Text("{} ({})" if note else "{}{}", one, note) for one in names(group)
        ]
    return [*sentence("NPCs", listing[False]), *sentence("Objects", listing[True])]


def _vehicle_lines(table: Table, viewer: Viewer) -> list[Text]:
    crews: dict[str, list[Text]] = defaultdict(list)
    for key, place in table.aboard.items():
        if viewer.perceives(table.who(key)) and viewer.perceives(table.who(place.vehicle)):
            crews[place.vehicle].append(Text("{} (driving)" if place.driving else "{}", table[key]))
    return [Text("In {}: {}.", table[key], Text.listed(crew)) for key, crew in crews.items()]


def _ago(time: datetime) -> str:
    from django.utils.timesince import timesince  # `scion roll` loads all wording, but not Django.

    since = timesince(time, depth=1).replace("\xa0", " ")
    return "just now" if since.startswith("0") else f"{since} ago"


def awaiting_here(table: Table, room: str, viewer: Viewer) -> Document:
    """Show a returning player their battle here, and the open rolls that wait for them."""
    battle = table.battle
    lines = board(table, battle, room, viewer) if battle and viewer.key in table.cast else []
    for roll in awaiting(table, viewer.key):
        if viewer.key in (*roll.entrants, *table.players) and viewer.perceives(roll.opener):
            lines += roll_lines(roll, viewer)
    return lines


def awaiting_elsewhere(table: Table, room: str, key: str) -> list[Text]:
    """Remind someone of a scene in another room that they run, are in, or are invited to."""
    if (scene := table.scene) is None:
        return []
    there = Text("{}, in {}. +scene/join {} takes you there", scene, room, scene.number)
    if key == table.storyteller:
        return [Text("You run {}.", there)]
    if key in table.members:
        return [Text("You are still in {}; +scene/leave {} leaves it.", there, scene.number)]
    if key in scene.invited:
        return [Text("You are invited to {}; +scene/leave {} declines.", there, scene.number)]
    return []


def arrival(scene: Scene, storyteller: Character | str) -> Text:
    return Text("{}'s scene moves here ({}). +scene/join to take part.", storyteller, scene)


def unread(scene: int, poses: int) -> Text:
    return Text(
        "You have {} in scene {}: +scene/recap {}", counted(poses, "unread pose"), scene, scene
    )
