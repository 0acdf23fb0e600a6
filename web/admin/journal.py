"""The journal, to search and to read."""

from typing import Any

import msgspec
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse

from scion.web.admin.base import STAFF, PlayAdmin, paragraphs
from scion.web.admin.journal_search import JournalSearch
from scion.world import journal
from scion.world.models import Entry
from scion.world.text import explain_result, render_result


@admin.register(Entry)
class JournalAdmin(PlayAdmin):
    fields = readonly_fields = (
        "at",
        "by_name",
        "room_name",
        "typed",
        "in_full",
        "undone_by",
        "changes",
    )

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """Django's own list counts every match, which takes seconds in a long journal."""
        if not self.has_view_permission(request):
            raise PermissionDenied
        search = JournalSearch(request.GET)
        found = search.find()
        rows = [(entry, render_result(entry.result, STAFF)) for entry in found.entries]
        return self.page(
            request, "entry/search", title="Journal", search=search, found=found, rows=rows
        )

    @admin.display(description="Result")
    def in_full(self, entry: Entry) -> str:
        return paragraphs(explain_result(entry.result, STAFF))

    def undone_by(self, entry: Entry) -> str:
        number = journal.undone_by(entry.number)
        return f"#{number}" if number else "-"

    def changes(self, entry: Entry) -> str:
        return paragraphs(
            f"{' / '.join(change.path)}: from {_shown(change.before)} to {_shown(change.after)}"
            for change in entry.result.changes
        )


def _shown(value: Any) -> str:
    if value is msgspec.UNSET or value is None:
        return "nothing"
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()
