"""The admin page that parses a pasted sheet, and shows a preview before it saves."""

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from scion.rules.engine.applying import apply
from scion.rules.notation.sheet_changes import pasting_onto
from scion.rules.notation.sheet_paste.pasted import read_pasted
from scion.rules.values.refusals import Refusal
from scion.web.admin.base import STAFF, PlayAdmin, play_on
from scion.web.sheet_rooms import table_with
from scion.world.catalog import full_catalog
from scion.world.game_dice import game_dice
from scion.world.models import Sheet
from scion.world.text.characters.pastes import paste_report
from scion.world.text.registry import paragraphs_of
from scion.world.text.render.lines import labelled


class PasteForm(forms.Form):
    text = forms.CharField(
        label="Sheet", widget=forms.Textarea({"rows": 18, "class": "vLargeTextField"})
    )
    shown = forms.CharField(widget=forms.HiddenInput, required=False)
    """The text that the page's preview was made from."""


def paste_page(site: PlayAdmin, request: HttpRequest, sheet_id: int) -> HttpResponse:
    sheet = get_object_or_404(Sheet, id=sheet_id)
    if not site.has_change_permission(request, sheet):
        raise PermissionDenied
    form, read, report = PasteForm(request.POST or None), [], []
    if form.is_valid():
        text, table = form.cleaned_data["text"], table_with(sheet)
        character, catalog = table[sheet.key], full_catalog()
        try:
            reading = read_pasted(text, catalog, character.sheet, npc=not character.is_player)
            actions = pasting_onto(sheet.key, character, reading, catalog)
            _, rehearsed = apply(table, *actions, dice=game_dice())
        except Refusal as refusal:
            form.add_error("text", str(refusal))
        else:
            if "_save" in request.POST and text == form.cleaned_data["shown"]:
                play_on(request, sheet, actions)
                messages.success(request, f"Pasted onto {sheet.name}'s sheet.")
                return redirect("admin:scion_sheet_change", sheet.id)
            read = labelled(
                one for event in rehearsed.events for one in paragraphs_of(event, STAFF)
            )
            report = labelled(paste_report(reading, character, table.house))
            form = PasteForm(initial={"text": text, "shown": text})
    title = f"Paste onto {sheet.name}'s sheet"
    return site.page(request, "sheet/paste", title=title, form=form, read=read, report=report)
