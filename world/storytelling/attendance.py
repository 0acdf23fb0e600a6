"""Tracks who posed when in a scene, and what each member has missed."""

from collections.abc import Iterable
from datetime import datetime

from django.db.models import Exists, F, OuterRef, Q
from django.utils import timezone

from scion.world.models import Attendance, Entry, Pose

_CAUGHT_UP = Q(missed_since=None) | Q(posed__gt=F("missed_since"))


def note_pose(scene: int, key: str) -> None:
    Attendance.objects.update_or_create({"posed": timezone.now()}, scene=scene, key=key)


def last_poses(scene: int) -> dict[str, datetime]:
    return dict(
        Attendance.objects.filter(scene=scene).exclude(posed=None).values_list("key", "posed")
    )


def note_absence(scene: int, keys: Iterable[str]) -> None:
    """Record that these people start missing the scene now, unless they are already behind."""
    if rows := [Attendance(scene=scene, key=key) for key in keys]:
        Attendance.objects.bulk_create(rows, ignore_conflicts=True)
        absent = Attendance.objects.filter(_CAUGHT_UP, scene=scene, key__in=[r.key for r in rows])
        absent.update(missed_since=timezone.now())


def note_return(scene: int, key: str) -> None:
    """Record a return, and forget the absence if nothing happened during it."""
    since = missed(key).get(scene)
    if since and not any(
        kind.objects.filter(scene=scene, at__gte=since).exists() for kind in (Pose, Entry)
    ):
        note_caught_up(scene, key)


def note_caught_up(scene: int, key: str) -> None:
    Attendance.objects.filter(scene=scene, key=key).update(missed_since=None)


def missed(key: str) -> dict[int, datetime]:
    """Map each scene that a character is behind on, newest first, to when they fell behind."""
    rows = Attendance.objects.filter(key=key).exclude(missed_since=None).order_by("-scene")
    return dict(rows.values_list("scene", "missed_since"))


def unread_poses(scene: int, since: datetime) -> int:
    return Pose.objects.filter(scene=scene, at__gte=since).exclude(text="").count()


def forget(scene: int, keys: Iterable[str]) -> None:
    Attendance.objects.filter(scene=scene, key__in=keys).delete()


def close(scene: int) -> None:
    """Drop an ended scene's attendance, except for those who have poses still to read."""
    unread = Pose.objects.filter(scene=scene, at__gte=OuterRef("missed_since"))
    Attendance.objects.filter(_CAUGHT_UP | ~Exists(unread), scene=scene).delete()
