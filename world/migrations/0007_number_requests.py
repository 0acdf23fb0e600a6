"""Gives each waiting request its number, and each member of a scene their stretch of it."""

import json
from typing import Any

from django.db import migrations
from django.db.models import Min


def number_requests(apps: Any, _: Any) -> None:
    sheets, entries = (apps.get_model("scion", name).objects for name in ("Sheet", "Entry"))
    for sheet in sheets.filter(document__contains='"wishes":'):
        document = json.loads(sheet.document)
        for name, request in document["content"].get("wishes", {}).items():
            mentions = entries.filter(mention__key=sheet.key, document__contains='"wishes"')
            entry = _that_set(["characters", sheet.key, "wishes", name], mentions)
            request["number"] = entry.number
            _index(apps, entry, sheet.key, request["summary"])
        sheet.document = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
        sheet.save(update_fields=["document"])


def _that_set(path: list[str], entries: Any) -> Any:
    for entry in entries.order_by("-number"):
        changes = json.loads(entry.document)["content"].get("changes", ())
        if any(change["path"][: len(path)] == path for change in changes):
            return entry
    raise LookupError(f"No result made the request {path}.")


def _index(apps: Any, entry: Any, key: str, summary: str) -> None:
    about = {"by_name": entry.by_name, "summary": summary, "opened": entry.at}
    request, _ = apps.get_model("scion", "Request").objects.get_or_create(
        about, number=entry.number
    )
    if summary not in request.summary:
        request.summary += f" {summary}"
        request.save()
    request.entries.add(entry)
    if by := json.loads(entry.document)["content"].get("by"):
        request.readers.get_or_create(defaults={"waiting": False}, key=by["key"])
    request.readers.update_or_create(defaults={"waiting": True}, key=key)


def note_presence(apps: Any, _: Any) -> None:
    members, entries, presences = (
        apps.get_model("scion", name).objects for name in ("SceneMember", "Entry", "Presence")
    )
    firsts = members.order_by().values_list("scene", "key").annotate(Min("since"))
    for scene, key, number in list(firsts):
        since = entries.get(number=number).at if number else None
        presences.create(scene=scene, key=key, since=since)


class Migration(migrations.Migration):
    dependencies = [("scion", "0006_staff_and_presence")]

    operations = [migrations.RunPython(number_requests), migrations.RunPython(note_presence)]
