"""Models for scenes: their logs, members, poses and attendance."""

from django.db import models
from django.utils import timezone


class SceneLog(models.Model):
    """A recorded scene. Its results are the journal entries whose `scene` is its number."""

    number = models.BigIntegerField(primary_key=True, help_text="The result that started it.")
    title = models.CharField(max_length=255, blank=True)
    room_id = models.IntegerField(editable=False, db_index=True)
    room_name = models.CharField("room", max_length=255)
    started = models.DateTimeField(default=timezone.now)
    ended = models.DateTimeField(null=True, blank=True)
    published = models.BooleanField(default=False, help_text="Anyone may read it.")

    class Meta:
        verbose_name = "scene"
        ordering = ["-number"]

    def __str__(self) -> str:
        return f"Scene {self.number}: {self.title}" if self.title else f"Scene {self.number}"

    @property
    def state(self) -> str:
        if self.ended is None:
            return "running"
        return "published" if self.published else "private"


class SceneMember(models.Model):
    """Someone who has at any time joined a scene, or run it."""

    scene = models.ForeignKey(SceneLog, on_delete=models.CASCADE, related_name="members")
    key = models.CharField(max_length=120)
    name = models.CharField(max_length=255)
    storyteller = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["key", "scene", "storyteller"], name="scion_member")
        ]

    def __str__(self) -> str:
        return self.name


class Presence(models.Model):
    """A period for which someone was in a scene's room, or kept their place in the scene."""

    scene = models.BigIntegerField(db_index=True, help_text="The result that started it.")
    key = models.CharField(max_length=120, db_index=True)
    since = models.DateTimeField(null=True, help_text="Empty for the scene's start.")
    until = models.DateTimeField(null=True, help_text="Empty for its end.")
    admitted = models.BooleanField(default=False, help_text="Its storyteller opened it to them.")

    def __str__(self) -> str:
        return f"{self.key} in scene {self.scene}"


class Pose(models.Model):
    """A pose, say or emit, as plain text."""

    scene = models.ForeignKey(SceneLog, on_delete=models.CASCADE, related_name="poses")
    after = models.BigIntegerField(help_text="The last result before it.")
    at = models.DateTimeField(default=timezone.now)
    by_name = models.CharField("by", max_length=255)
    by_key = models.CharField(max_length=120, blank=True)
    text = models.TextField(blank=True, help_text="Empty once it is withdrawn.")
    earlier = models.JSONField(default=list, help_text="What it said before each change.")

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["scene", "after", "id"], name="scion_pose_place")]

    def __str__(self) -> str:
        return f"{self.by_name} in scene {self.scene_id}"


class Attendance(models.Model):
    """When someone last posed in a scene, and since when they have missed it."""

    scene = models.BigIntegerField(db_index=True, help_text="The result that started it.")
    key = models.CharField(max_length=120)
    posed = models.DateTimeField(null=True)
    missed_since = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["key", "scene"], name="scion_attendee")]

    def __str__(self) -> str:
        return f"{self.key} in scene {self.scene}"
