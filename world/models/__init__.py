from scion.world.models.dice import DiceTotals
from scion.world.models.journal import Entry, Mention
from scion.world.models.scenes import Attendance, Pose, SceneLog, SceneMember
from scion.world.models.state import Game, Room, Sheet
from scion.world.models.tables import TableRow

__all__ = [
    "Attendance",
    "DiceTotals",
    "Entry",
    "Game",
    "Mention",
    "Pose",
    "Room",
    "SceneLog",
    "SceneMember",
    "Sheet",
    "TableRow",
]
