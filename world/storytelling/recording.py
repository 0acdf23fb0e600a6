"""Keeping the record of a scene as it is played."""

from collections.abc import Collection
from typing import Any

from django.utils import timezone

from scion.rules import Refusal, Table
from scion.rules.state.table import Scene
from scion.rules.values import check_limit
from scion.world import journal
from scion.world.models import Pose, SceneLog, SceneMember
from scion.world.storytelling import attendance, presence

MOST_EDITS, LONGEST_EDITED = 20, 25_000


def follow(scene: Scene, room: Any, before: Table, after: Table, present: Collection[str]) -> None:
    """Note a scene's start, end and newcomers, in the transaction of the result that made them."""
    there = _there(before, present) | _there(after, present)
    presence.note(scene.number, there, starting=before.scene is None)
    if after.scene is None:
        attendance.close(scene.number)
    elif gone := {*before.company} - {*after.company}:
        attendance.forget(scene.number, gone)
    if not scene.logged:
        return
    if after.scene is None:
        SceneLog.objects.filter(number=scene.number).update(ended=timezone.now())
        return
    if before.scene is None:
        SceneLog.objects.create(
            number=scene.number, title=scene.title, room_id=room.id, room_name=room.name
        )
    elif scene.title != before.scene.title:
        SceneLog.objects.filter(number=scene.number).update(title=scene.title)
    known = _roles(before)
    for key, runs in (role for role in _roles(after) if role not in known):
        role = {"scene_id": scene.number, "key": key, "storyteller": runs}
        SceneMember.objects.get_or_create({"name": after[key].name}, **role)


def running_log(room: Any) -> SceneLog | None:
    return SceneLog.objects.filter(room_id=room.id, ended=None).first() if room else None


def add_pose(table: Table, key: str, text: str, present: Collection[str]) -> None:
    """Record a pose. `table` must have a scene, and hold the character who posed."""
    scene = table.must_have_scene()
    attendance.note_pose(scene.number, key)
    if scene.logged:
        presence.note(scene.number, _there(table, present))
        # Someone who was cut off by a crash was not seen to go.
        attendance.note_absence(scene.number, {*table.company} - {key, *present})
        after = journal.next_number() - 1
        by = {"by_key": key, "by_name": table[key].name}
        Pose.objects.create(scene_id=scene.number, after=after, text=text, **by)


def last_pose(table: Table, key: str) -> Pose:
    """Return the only pose that someone may change: their last, while its scene runs."""
    if table.scene is None:
        raise Refusal("There is no scene here. A pose can be changed only while its scene runs.")
    if not table.scene.logged:
        raise Refusal("This scene is unlogged, so it keeps no pose to change.")
    pose = Pose.objects.filter(scene=table.scene.number, by_key=key).last()
    if pose is None:
        raise Refusal("You have no pose in this scene's log.")
    if not pose.text:
        raise Refusal("Your last pose is withdrawn already, and earlier ones cannot be changed.")
    return pose


def change_pose(pose: Pose, text: str) -> None:
    """Give a pose new text, or none to withdraw it. What it said is kept for staff."""
    if text:
        check_limit(len(pose.earlier) + 1, MOST_EDITS, "edits of a pose")
        check_limit(len(text), LONGEST_EDITED, "characters in an edited pose")
    pose.earlier, pose.text = [*pose.earlier, pose.text], text
    pose.save(update_fields=["earlier", "text"])


def _there(table: Table, present: Collection[str]) -> set[str]:
    """Return who counts as present. Those who joined unseen count only while in the room."""
    return {*table.company} - {*table.strangers} | {*present}


def _roles(table: Table) -> list[tuple[str, bool]]:
    """Return each member's key, and whether they are the storyteller."""
    if table.scene is None:
        return []
    storytellers = [(table.storyteller, True)] if table.storyteller else []
    return storytellers + [(key, False) for key in table.members]
