"""Evennia's own pages, with the slips taken out that would harm a running game."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from evennia.accounts.models import AccountDB
from evennia.comms.models import ChannelDB, Msg
from evennia.help.models import HelpEntry
from evennia.objects.models import ObjectDB
from evennia.scripts.models import ScriptDB

from scion.typeclasses.following import follow_name, walk_in, walk_out
from scion.typeclasses.messaging import is_character


class Careful(admin.ModelAdmin):
    def get_view_on_site_url(self, obj: Any = None) -> str | None:
        """Django's own leads to example.com. Evennia gives `#` for what has no page."""
        url = obj.get_absolute_url() if super().get_view_on_site_url(obj) else "#"
        return None if url == "#" else url

    def delete_queryset(self, request: HttpRequest, chosen: QuerySet) -> None:
        """Django's own would skip Evennia's `delete`, and leave ghosts in the game."""
        for one in chosen:
            self.delete_model(request, one)

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """Merely making the form saves a blank row."""
        with transaction.atomic():
            last = self.model.objects.order_by("id").values_list("id", flat=True).last() or 0
            response = super().add_view(request, *args, **kwargs)
            if isinstance(response, TemplateResponse):
                response.render()
                for blank in self.model.objects.filter(id__gt=last):
                    blank.flush_from_cache(force=True)
                transaction.set_rollback(True)
        return response


class CarefulWithObjects(Careful):
    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        """The form sets the name and the place without calling any hook."""
        super().save_model(request, obj, form, change)
        if change and is_character(obj):
            follow_name(obj)
            if "db_location" in form.changed_data:
                if source := form.initial["db_location"]:
                    walk_out(obj, ObjectDB.objects.get_id(source))
                walk_in(obj, obj.location)

    def link_object_to_account(self, request: HttpRequest, **which: Any) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        (number,) = which.values()  # Evennia 5 and 6 give it different names.
        return super().link_object_to_account(request, str(number))


for model in filter(
    admin.site.is_registered, (AccountDB, ChannelDB, HelpEntry, Msg, ObjectDB, ScriptDB)
):
    theirs = type(admin.site.get_model_admin(model))
    ours = CarefulWithObjects if model is ObjectDB else Careful
    admin.site.unregister(model)
    admin.site.register(model, type(theirs.__name__, (ours, theirs), {}))
