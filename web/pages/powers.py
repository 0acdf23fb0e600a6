"""The table of powers: what `+power/list` shows, with a form for its search."""

from typing import Any

from django import forms
from django.core.paginator import Paginator

from scion.rules.chargen.power_search import PowerTable, Search
from scion.rules.notation.powers import HIGHEST_LEVEL
from scion.rules.state import Character
from scion.rules.values.limits import MAX_LABEL
from scion.web.pages.base import Page
from scion.web.pages.visitors import Visitor
from scion.world.catalog import full_catalog
from scion.world.store import reading
from scion.world.text.powers.table import described, nothing_found, source_counts

PER_PAGE = 40


class Filters(forms.Form):
    word = forms.CharField(required=False, max_length=MAX_LABEL)
    source = forms.ChoiceField(required=False)
    level = forms.TypedChoiceField(
        required=False,
        coerce=int,
        empty_value=0,
        choices=[("", "Any"), *((level, level) for level in range(1, HIGHEST_LEVEL + 1))],
    )
    available = forms.BooleanField(required=False)

    def __init__(self, asked: Any, sources: list[str]) -> None:
        super().__init__(asked)
        self.fields["source"].choices = [("", "Any"), *((one, one) for one in sources if one)]


class PowersPage(Page):
    template = "scion/powers.html"

    def context(self, visitor: Visitor) -> dict[str, Any]:
        character = Character("")
        if visitor.character:
            character = reading(None, visitor.character).table[visitor.viewer.key]
        table = PowerTable(full_catalog(), character)
        form = Filters(self.request.GET, table.sources)
        asked = {"form": form, "character": visitor.character}
        if not form.is_valid():
            return asked
        search = Search(**form.cleaned_data)
        found = table.find(search)
        if not found:
            return asked | {"nothing": nothing_found(table, search)}
        if search == Search():
            return asked | {"counts": source_counts(table, found)}
        page = Paginator(found, PER_PAGE).get_page(self.request.GET.get("page"))
        return asked | {"page": page, "powers": described(table, page, staff=visitor.viewer.staff)}
