"""Reading and publishing the logs of scenes.

`users` are all the characters of one person; a stranger on the web has none.
"""

from collections.abc import Iterable, Iterator
from datetime import datetime

from django.db.models import F, Q, QuerySet, Value

from scion.rules import Refusal, Result
from scion.rules.engine import User
from scion.rules.mechanics.storytelling.publishing import AdmitToLog, PublishLog
from scion.rules.mechanics.storytelling.titles import RetitleLog
from scion.rules.values.text import Name, Text
from scion.world import journal
from scion.world.models import Entry, Pose, Presence, SceneLog, SceneMember
from scion.world.store import TableStore
from scion.world.storytelling import presence
from scion.world.storytelling.presence import WHOLE, Span, during
from scion.world.text import Viewer
from scion.world.text.document import Document
from scion.world.text.results import describe_result
from scion.world.text.storytelling.logs import LogEntry

Spans = tuple[Span, ...]

PAGE_LINES, PAGE_CHARACTERS = 50, 12_000
NOBODY = Viewer("")
"""The default viewer of a log: a bystander, so that the log is the same for all its readers."""


def played_by(*users: User) -> QuerySet:
    """Return the scenes that the users joined or ran, newest first."""
    return SceneLog.objects.filter(_membership(users))


def readable_by(*users: User) -> QuerySet:
    """Return the scenes whose logs the users may read, newest first."""
    if any(user.staff for user in users):
        return SceneLog.objects.all()
    admitted = Presence.objects.filter(key__in=[user.key for user in users], admitted=True)
    guest = Q(number__in=admitted.values("scene"))
    return SceneLog.objects.filter(Q(published=True) | guest | _membership(users))


def find(number: int, *users: User) -> SceneLog:
    """Return a log that the users may read. A private one is refused as if it were missing."""
    log = readable_by(*users).filter(number=number).first()
    if log is None:
        raise Refusal(f"There is no log of a scene {number} that you may read.")
    return log


def publish(store: TableStore, log: SceneLog, published: bool = True) -> Result:
    """Open a log to everyone, or close it. Call it within `writing`, then announce the result."""
    result = store.play(PublishLog(log.number, published, _told(store, log), _keepers(log)))
    if published and log.ended is None:
        raise Refusal(f"Scene {log.number} is still running. It can be published once it ends.")
    changed = SceneLog.objects.filter(number=log.number, published=not published)
    if not changed.update(published=published):
        raise Refusal(f"Scene {log.number} is {'published' if published else 'private'} already.")
    log.published = published
    return result


def admit(store: TableStore, log: SceneLog, keys: list[str]) -> None:
    """Let these characters read all of the log so far. Call it within `writing`."""
    store.play(*(AdmitToLog(log.number, key, _keepers(log)) for key in keys))
    for key in keys:
        presence.admit(log.number, key)


def retitle(store: TableStore, log: SceneLog, title: str, untold: list[str]) -> None:
    """Rename a scene that has ended. Call it within `writing`."""
    if log.ended is None:
        raise Refusal(f"Scene {log.number} is still running, so its title is changed from there.")
    told = tuple(key for key in _told(store, log) if key not in untold)
    store.play(RetitleLog(log.number, title, told, _keepers(log)))
    SceneLog.objects.filter(number=log.number).update(title=title)


def _told(store: TableStore, log: SceneLog) -> tuple[str, ...]:
    """Return who hears of a change to a log: its members, and whoever makes the change."""
    members = log.members.values_list("key", flat=True)
    return tuple(dict.fromkeys([*members, *filter(None, [store.by])]))


def _keepers(log: SceneLog) -> tuple[str, ...]:
    """Return the keys of the scene's storytellers who may read the whole log."""
    whole = Presence.objects.filter(scene=log.number, since=None, until=None).values("key")
    return tuple(log.members.filter(storyteller=True, key__in=whole).values_list("key", flat=True))


def about(log: SceneLog) -> Document:
    """Return the lines under a log's title: its room, date, storytellers and players."""
    members = list(log.members.all())
    storytellers = Text.listed(Name(member.name) for member in members if member.storyteller)
    players = Text.listed(Name(member.name) for member in members if not member.storyteller)
    return [
        f"{log.room_name}, {log.started:%Y-%m-%d}.",
        Text("Storyteller: {}. Players: {}.", storytellers, players or "none"),
    ]


def lines(log: SceneLog, spans: Spans = WHOLE) -> list[LogEntry]:
    """Return a scene's poses and public results, in the order in which they happened."""
    return [line for line in _lines(_places(log, spans)) if line.is_shown]


def latest_poses(log: SceneLog, spans: Spans, count: int) -> list[LogEntry]:
    """Return the last poses that have not been withdrawn, oldest first."""
    poses = log.poses.filter(during(spans)).exclude(text="").order_by("-after", "-id")
    return [_entry(pose) for pose in poses[:count]][::-1]


def published_line(number: int) -> tuple[SceneLog, LogEntry]:
    """Return the published log that holds a result, and its entry there, or else refuse."""
    scene = Entry.objects.filter(number=number).values("scene")
    log = readable_by().filter(number__in=scene).first()
    if log is None or not (line := next(_lines([(number, 0)]))).content:
        raise Refusal(f"No published log has a result #{number}.")
    return log, line


def page(
    log: SceneLog, spans: Spans, start: int, viewer: Viewer = NOBODY
) -> tuple[list[LogEntry], int | None]:
    """Return a page of entries from position `start` (from 1), and the next `start` or None."""
    places = _places(log, spans)[start - 1 : start + PAGE_LINES]
    found: list[LogEntry] = []
    room = PAGE_CHARACTERS
    for count, line in enumerate(_lines(places, viewer)):
        room -= len(line.text)
        if count == PAGE_LINES or (room < 0 and found):
            return found, start + count
        found += [line] if line.is_shown else []
    return found, None


def place_at(log: SceneLog, spans: Spans, time: datetime) -> int:
    """Return the position of the first entry at or after a time, as a `start` for `page`."""
    results = Entry.objects.filter(during(spans), scene=log.number, at__lt=time)
    return 1 + results.count() + log.poses.filter(during(spans), at__lt=time).count()


def _places(log: SceneLog, spans: Spans) -> QuerySet:
    """Return sorted places: (number, 0) for a result, (last result's number, id) for a pose."""
    results = Entry.objects.filter(during(spans), scene=log.number)
    poses = log.poses.filter(during(spans)).order_by()
    return (
        results.annotate(place=F("number"), pose=Value(0))
        .values_list("place", "pose")
        .union(
            poses.annotate(place=F("after"), pose=F("id")).values_list("place", "pose"), all=True
        )
        .order_by("place", "pose")
    )


def _lines(places: Iterable[tuple[int, int]], viewer: Viewer = NOBODY) -> Iterator[LogEntry]:
    """Yield the entry at each place. A result that the viewer may not see has empty content."""
    places = list(places)
    entries = journal.with_overrulers().in_bulk([number for number, pose in places if not pose])
    poses = Pose.objects.in_bulk([pose for _, pose in places if pose])
    for number, pose in places:
        if pose:
            yield _entry(poses[pose])
        else:
            entry = entries[number]
            told = describe_result(entry.result, viewer)
            yield LogEntry(entry.at, told, number, entry.undone_by, entry.replaced_by)


def _entry(pose: Pose) -> LogEntry:
    return LogEntry(pose.at, pose.text, changed=bool(pose.earlier))


def _membership(users: tuple[User, ...]) -> Q:
    members = SceneMember.objects.filter(key__in=[user.key for user in users])
    return Q(number__in=members.values("scene"))
