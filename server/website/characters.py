"""The pages for viewing characters, and for creating, editing and deleting one's own."""

import re
from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.contrib.auth.mixins import LoginRequiredMixin
from django.contrib.auth.views import RedirectURLMixin
from django.core.exceptions import PermissionDenied
from django.db.models.functions import Lower
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.generic import FormView
from evennia.utils import logger
from evennia.utils.ansi import strip_ansi
from evennia.utils.utils import class_from_module

from scion.commands.mush.oneself import as_description
from scion.rules import Refusal
from scion.rules.notation.words import new_name
from scion.server.game.starting_room import unplace
from scion.server.website.slugs import slug_for
from scion.web.pages.visitors import visitors
from scion.world.models import Sheet
from scion.world.text.storytelling.speech import substitute


@login_required
def index(request: HttpRequest) -> HttpResponse:
    account, own = request.user, _own(request)
    others = (one for one in _everyone() if one not in own and one.access(account, "view"))
    context = {
        "own": [_offered(request, one) for one in own],
        "others": [(one.name, _url("detail", one)) for one in others],
        "may_create": not _why_no_more(account),
    }
    return render(request, "scion/characters.html", context)


@login_required
def detail(request: HttpRequest, slug: str, pk: int) -> HttpResponse:
    character = _find(request, pk, "view")
    context = {"character": _offered(request, character), "description": _description(character)}
    return render(request, "scion/character.html", context)


@login_required
def become(request: HttpRequest, slug: str, pk: int) -> HttpResponse:
    return redirect(reverse("scion:index", query={"as": pk}))


@login_required
def delete(request: HttpRequest, slug: str, pk: int) -> HttpResponse:
    character = _find(request, pk, "delete")
    playing = character.sessions.count()
    if request.method == "POST" and not playing:
        logger.log_sec(f"Character Deleted: {character} (Caller: {request.user}, on the website).")
        character.delete()
        return redirect("characters")
    context = {"character": _offered(request, character), "playing": playing}
    return render(request, "scion/character_delete.html", context)


class DescriptionForm(forms.Form):
    desc = forms.CharField(
        label="Description",
        required=False,
        max_length=settings.MAX_CHAR_LIMIT,
        widget=forms.Textarea({"rows": 8}),
        help_text="What others see when they look at them. %r is a new line and %t a tab.",
    )

    def clean_desc(self) -> str:
        return as_description(substitute("\n".join(self.cleaned_data["desc"].splitlines())))


class CharacterForm(DescriptionForm):
    db_key = forms.CharField(label="Name")
    field_order = ["db_key"]

    def clean_db_key(self) -> str:
        try:
            return new_name(self.cleaned_data["db_key"], "character")
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from refusal


class Edit(LoginRequiredMixin, FormView):
    form_class = DescriptionForm
    template_name = "scion/character_edit.html"

    @property
    def character(self) -> Any:
        return _find(self.request, self.kwargs["pk"], "edit")

    def get_initial(self) -> dict[str, str]:
        # Or a second save would read a percent sign as the start of a code.
        return {"desc": re.sub("(?i)%(?=[rtb%])", "%%", _description(self.character))}

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(**context, character=_offered(self.request, self.character))

    def form_valid(self, form: DescriptionForm) -> HttpResponse:
        self.character.db.desc = form.cleaned_data["desc"]
        return redirect(_url("detail", self.character))


class Create(LoginRequiredMixin, RedirectURLMixin, FormView):
    form_class = CharacterForm
    template_name = "scion/character_create.html"

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(**context, no_more=_why_no_more(self.request.user))

    def form_valid(self, form: CharacterForm) -> HttpResponse:
        account = self.request.user
        if _why_no_more(account):
            return self.form_invalid(form)
        character, errors = account.create_character(
            key=form.cleaned_data["db_key"], description=form.cleaned_data["desc"]
        )
        if not character:
            form.add_error("db_key", list(map(strip_ansi, errors)))
            return self.form_invalid(form)
        unplace(character)
        return redirect(self.get_redirect_url() or _url("detail", character))


edit, create = Edit.as_view(), Create.as_view()


def _why_no_more(account: Any) -> str | None:
    if not account.check_permstring("Player"):  # As for `charcreate`.
        return "This account may not make characters."
    return account.check_available_slots()


def _everyone() -> Any:
    characters = class_from_module(settings.BASE_CHARACTER_TYPECLASS).objects
    return characters.all_family().order_by(Lower("db_key"))


def _own(request: HttpRequest) -> list[Any]:
    return [one.character for one in visitors(request) if one.character]


def _find(request: HttpRequest, pk: int, action: str) -> Any:
    character = _everyone().filter(pk=pk).first()
    if not character or not character.access(request.user, "view"):
        raise Http404
    if action != "view" and not _may(request, character, action):
        raise PermissionDenied
    return character


def _may(request: HttpRequest, character: Any, action: str) -> bool:
    return character in _own(request) and character.access(request.user, action)


def _offered(request: HttpRequest, character: Any) -> dict[str, Any]:
    """Return a character's name and URL, and the links that this account may follow."""
    links = {}
    if character in _own(request) and (sheet := Sheet.objects.filter(object=character).first()):
        links["Sheet"] = reverse("scion:sheet", args=[sheet.id])
    if _may(request, character, "edit"):
        links["Edit"] = _url("update", character)
    if _may(request, character, "delete"):
        links["Delete"] = _url("delete", character)
    return {"name": character.name, "url": _url("detail", character), "links": links}


def _url(page: str, character: Any) -> str:
    return reverse(f"character-{page}", args=[slug_for(character.name), character.pk])


def _description(character: Any) -> str:
    return "\n".join(strip_ansi(character.db.desc or "").splitlines())
