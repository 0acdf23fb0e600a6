"""Scene logs: reading one, and publishing it."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from scion.web.admin.base import PlayAdmin, admin_store, paragraphs
from scion.web.admin.forms import MergingForm
from scion.world.models import SceneLog
from scion.world.storytelling import logs
from scion.world.text.render.markups import MARKUPS


@admin.register(SceneLog)
class SceneAdmin(PlayAdmin):
    form = MergingForm
    readonly_fields = ("started", "ended", "log", "changed_poses")
    list_display = ("__str__", "room_name", "started", "ended", "published")
    list_filter = ("published",)
    search_fields = ("title", "room_name")

    def get_fields(self, request: HttpRequest, obj: Any = None) -> tuple[str, ...]:
        fields = ("published", *self.readonly_fields)
        return (*fields, "version") if self.has_change_permission(request) else fields

    def log(self, log: SceneLog) -> str:
        return paragraphs(
            MARKUPS["text"].document(str(log), logs.about(log), logs.lines(log)).splitlines()
        )

    def changed_poses(self, log: SceneLog) -> str:
        """Show what each edited or withdrawn pose said, so that no abuse can be covered up."""
        return paragraphs(
            line
            for pose in log.poses.exclude(earlier=[])
            for line in (
                f"{pose.by_name}, {pose.at:%Y-%m-%d %H:%M}:",
                *(f"Was: {text}" for text in pose.earlier),
                f"Now: {pose.text}" if pose.text else "Now withdrawn.",
            )
        )

    def save_model(self, request: HttpRequest, obj: SceneLog, form: Any, change: bool) -> None:
        if form.is_changed:
            with admin_store(request) as store:
                logs.publish(store, obj, obj.published)
