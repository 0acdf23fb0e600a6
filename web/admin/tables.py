"""The rows that a game adds to its tables."""

from collections import defaultdict
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse

from scion.rules import Refusal
from scion.rules.mechanics.storytelling.admin import RecordRow
from scion.rules.notation.loading import check_new_row, faults
from scion.rules.notation.powers import table_entries
from scion.rules.notation.words import items, new_name
from scion.rules.state import Catalog
from scion.rules.values import exactly
from scion.rules.values.limits import MAX_ROW
from scion.web.admin.base import PlayAdmin, admin_store, paragraphs, play
from scion.web.admin.forms import MergingForm
from scion.world.catalog import full_catalog, load_catalog
from scion.world.models import Sheet, TableRow
from scion.world.staff import unlisted_powers
from scion.world.text.storytelling.admin import powers_now_working

EXAMPLES = {
    "gear": "melee, acc 1, dmg 3L, def 1, speed 4",
    "npcs": "thug, str 5, melee 4, axe, Self-Healing",
    "objects": "soak 6B 4L, health 20",
    "conditions": "dazed: dice-2, 5 ticks",
    "hazards": "poison, 4L/hour, toxicity 3, penalty 2",
    "prices": "bonus 4, xp 4",
    "powers": "Epic Stamina, heal 1 lethal, cost 1 legend",
    "gods": "Aesir, Epic Strength, Sky, Athletics, Melee, also Modi",
    "pantheons": "Courage, Duty, Order, Piety, purview Mana, also Polynesian",
    "budgets": "legend 2, attributes 8/6/4, abilities 30, powers 10, birthrights 5, virtues 5, "
    "highest 5, bonus 15",
    "extremities": "Blind Devotion, 1 day a dot",
}


class RowForm(MergingForm):
    text = forms.CharField(
        label="Stats",
        max_length=MAX_ROW,
        widget=forms.Textarea({"rows": 4, "class": "vLargeTextField"}),
        help_text=paragraphs(f"For {table}: {row}" for table, row in EXAMPLES.items()),
    )

    def clean_text(self) -> str:
        lines = (line.strip(" ,;") for line in self.cleaned_data["text"].splitlines())
        text = ", ".join(
            sorted(filter(None, lines), key=lambda line: line.lower().startswith("note"))
        )
        if items(text):
            return text
        raise forms.ValidationError("Give the row its stats.")

    def check(self) -> None:
        row, typed = self.instance, self.cleaned_data
        catalog, table = full_catalog(row.owner), typed.get("table", row.table)
        if not row.pk:
            with self.errors_on("name"):
                typed["name"] = _name_for(typed["name"], table, catalog)
        if name := typed.get("name", row.name):
            with self.errors_on("text"):
                changed = catalog.extended(Catalog().but(**{table: {name: typed["text"]}}))
                check_new_row(table, name, typed["text"], changed)
                _refuse_new_faults(catalog, changed)


@admin.register(TableRow)
class RowAdmin(PlayAdmin):
    form = RowForm
    list_display = ("name", "table", "text", "serves")
    list_filter = ("table",)
    search_fields = ("name", "text")
    ordering = ("table", "name")
    has_add_permission = admin.ModelAdmin.has_add_permission
    has_delete_permission = admin.ModelAdmin.has_delete_permission

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return super().changelist_view(
            request, {"from_files": _from_files(request.GET.get("q", ""))}
        )

    def get_fields(self, request: HttpRequest, obj: Any = None) -> tuple[str, ...]:
        fields = ("table", "name", "text", "serves")
        return (*fields, "version") if obj and self.has_change_permission(request) else fields

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> tuple[str, ...]:
        return ("table", "name", "serves") if obj else ("serves",)

    def serves(self, row: TableRow) -> str:
        if not row.owner:
            return "Everyone"
        return f"{Sheet.objects.filter(key=row.owner).first() or row.owner} alone"

    def save_model(self, request: HttpRequest, obj: TableRow, form: Any, change: bool) -> None:
        before = form.initial["text"] if change else ""
        if obj.text != before:
            with admin_store(request) as store:
                obj.save()
                news = unlisted_powers.take_news() if obj.table == "powers" else []
                play(request, store, [RecordRow(obj.table, obj.name, before, obj.text), *news])
            for one in news:
                messages.info(request, paragraphs(powers_now_working(one.powers)))

    def delete_model(self, request: HttpRequest, obj: TableRow) -> None:
        with admin_store(request) as store:
            catalog = full_catalog(obj.owner)
            obj.delete()
            _refuse_new_faults(catalog, full_catalog(obj.owner))
            play(request, store, [RecordRow(obj.table, obj.name, before=obj.text)])


def _from_files(search: str) -> list[tuple[str, str, list[tuple[str, str]]]]:
    """Return a title, a table and its rows that fit a search. Powers are divided by source."""
    catalog, words = load_catalog(), search.casefold().split()
    entries = table_entries(catalog)
    groups = defaultdict(list)
    for table in TableRow.TABLES:
        for name, text in getattr(catalog, table).items():
            if all(word in f"{name} {text}".casefold() for word in words):
                source = entries[name].source if table == "powers" else ""
                groups[table, source].append((name, text))
    ordered = sorted(groups, key=lambda group: (group[0] == "powers", group))
    return [(": ".join(filter(None, group)), group[0], groups[group]) for group in ordered]


def _name_for(typed: str, table: str, catalog: Catalog) -> str:
    name = exactly(typed, getattr(catalog, table)) or "/".join(
        new_name(part, "row") for part in typed.split("/", int(table == "powers"))
    )
    if TableRow.objects.filter(table=table, name=name, owner="").exists():
        raise Refusal(f"The table of {table} has a row {name} already. Change that one.")
    return name


def _refuse_new_faults(before: Catalog, after: Catalog) -> None:
    """Refuse a change that breaks another row, such as a template that names this gear."""
    # The powers are many, and of the other rows they build only on these.
    same = (before.conditions, before.pantheons) == (after.conditions, after.pantheons)
    unaffected: dict[str, Any] = {"powers": {}} if same else {}
    known = {(table, name) for table, name, _ in faults(before.but(**unaffected), before)}
    for table, name, fault in faults(after.but(**unaffected), after):
        if (table, name) not in known:
            raise Refusal(f"That would break {name}, in the table of {table}: {fault}")
