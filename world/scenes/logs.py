"""Reading, exporting and publishing the logs of scenes.

`users` are all the characters of one person; a stranger on the web has none.
"""

from django.db.models import Exists, OuterRef, Q, QuerySet

from scion.rules import Refusal, Result
from scion.rules.engine import User
from scion.rules.mechanics.storytelling.publishing import PublishLog
from scion.rules.values import listed
from scion.world.models import Entry, SceneLog, SceneMember
from scion.world.store import TableStore
from scion.world.text import Viewer, render_result
from scion.world.text.scenes.logs import Line
from scion.world.text.scenes.markup import MARKUPS

NOBODY = Viewer("")
"""A log is the same for all its readers, and so holds only what any bystander saw."""


def played_by(*users: User) -> QuerySet:
    """The scenes that they joined or ran, newest first."""
    return SceneLog.objects.filter(_membership(users))


def readable_by(*users: User) -> QuerySet:
    """The scenes that they may read, newest first."""
    if any(user.staff for user in users):
        return SceneLog.objects.all()
    return SceneLog.objects.filter(Q(published=True) | _membership(users))


def find(number: int, *users: User) -> SceneLog:
    """A scene that they may read. One that is private reads as one that is not there."""
    log = readable_by(*users).filter(number=number).first()
    if log is None:
        raise Refusal(f"There is no log of a scene {number} that you may read.")
    return log


def publish(store: TableStore, log: SceneLog, published: bool = True) -> Result:
    """Open a log to everyone, or close it. Call it within `writing`, then announce the result."""
    members = dict(log.members.order_by("storyteller").values_list("key", "storyteller"))
    told = tuple(dict.fromkeys([*members, *filter(None, [store.by])]))
    result = store.play(PublishLog(log.number, published, told, tuple(filter(members.get, told))))
    if published and log.ended is None:
        raise Refusal(f"Scene {log.number} is still running. It can be published once it ends.")
    changed = SceneLog.objects.filter(number=log.number, published=not published)
    if not changed.update(published=published):
        raise Refusal(f"Scene {log.number} is {'published' if published else 'private'} already.")
    log.published = published
    return result


def about(log: SceneLog) -> list[str]:
    """The sentences under a log's title: where, when and who."""
    members = list(log.members.all())
    storytellers = listed(member.name for member in members if member.storyteller)
    players = listed(member.name for member in members if not member.storyteller)
    return [
        f"{log.room_name}, {log.started:%Y-%m-%d}.",
        f"Storyteller: {storytellers}. Players: {players or 'none'}.",
    ]


def lines(log: SceneLog) -> list[Line]:
    """A scene's poses and public results, in the order in which they happened."""
    undoers = Entry.objects.filter(undoes=OuterRef("number")).values("number")
    amenders = Entry.objects.filter(~Exists(undoers), amends=OuterRef("number")).values("number")
    entries = Entry.objects.filter(scene=log.number).annotate(
        undone_by=undoers[:1], replaced_by=amenders[:1]
    )
    placed = [
        (entry.number, Line(entry.at, text, entry.number, entry.undone_by, entry.replaced_by))
        for entry in entries
        if (text := "\n".join(render_result(entry.result, NOBODY)))
    ]
    placed += [(pose.after, Line(pose.at, pose.text)) for pose in log.poses.all()]
    # The sort is stable, so each result stays ahead of the poses that followed it.
    return [line for _, line in sorted(placed, key=lambda pair: pair[0])]


def export(log: SceneLog, markup: str = "text") -> str:
    """The whole log in one of `MARKUPS`, each of which has a `title` and a file `extension`."""
    return MARKUPS[markup].document(str(log), about(log), lines(log))


def _membership(users: tuple[User, ...]) -> Q:
    members = SceneMember.objects.filter(key__in=[user.key for user in users])
    return Q(number__in=members.values("scene"))
