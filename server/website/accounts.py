"""The pages for registering an account and setting its email address."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.mixins import LoginRequiredMixin
from django.contrib.auth.views import RedirectURLMixin
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.generic import FormView
from evennia.utils.ansi import strip_ansi
from evennia.utils.utils import class_from_module

from scion.server.website.passwords import check_password, has_mail, staff_contacts
from scion.web.logins import address_of


def _password(label: str, purpose: str, help_text: str = "") -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": purpose})
    return forms.CharField(label=label, widget=widget, strip=False, help_text=help_text)


def _email() -> forms.EmailField:
    why = "Optional. It is used only if you forget your password."
    return forms.EmailField(required=False, max_length=254, help_text=why)


class RegisterForm(forms.Form):
    username = forms.CharField(
        label="Name",
        help_text="It is your character's name too. One word, of 3 to 30 letters or digits.",
        widget=forms.TextInput({"autofocus": True, "autocomplete": "username"}),
    )
    password1 = _password("Password", "new-password", "At least 8 characters.")
    password2 = _password("Password again", "new-password")
    email = _email()

    def clean_password2(self) -> None:
        again = self.cleaned_data["password2"]
        if self.cleaned_data.get("password1", again) != again:
            raise ValidationError("The two passwords differ. Type them both again.")


class Register(RedirectURLMixin, FormView):
    form_class = RegisterForm
    template_name = "scion/register.html"

    def dispatch(self, request: HttpRequest) -> HttpResponse:
        if request.user.is_authenticated:
            return redirect(_first_page())
        if not settings.NEW_ACCOUNT_REGISTRATION_ENABLED:
            return render(request, "scion/register_closed.html", staff_contacts(), status=403)
        return super().dispatch(request)

    def form_valid(self, form: RegisterForm) -> HttpResponse:
        """Create the account under the same rules, bans and limit as the `create` command."""
        account, errors = class_from_module(settings.BASE_ACCOUNT_TYPECLASS).create(
            username=form.cleaned_data["username"],
            password=form.cleaned_data["password1"],
            email=form.cleaned_data["email"],
            ip=address_of(self.request),
        )
        if not account:
            form.add_error(None, [strip_ansi(error) for error in dict.fromkeys(errors)])
            return self.form_invalid(form)
        login(self.request, account, settings.AUTHENTICATION_BACKENDS[0])
        came_from = self.get_redirect_url()
        return redirect(_first_page() if came_from in ("", "/") else came_from)


def _first_page() -> str:
    return "scion:play" if settings.WEBCLIENT_ENABLED else "scion:index"


class AddressForm(forms.Form):
    email = _email()
    password = _password("Your password", "current-password")


class Account(LoginRequiredMixin, FormView):
    form_class = AddressForm
    template_name = "scion/account.html"

    def get_initial(self) -> dict[str, str]:
        return {"email": self.request.user.email}

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(**context, has_mail=has_mail())

    def form_valid(self, form: AddressForm) -> HttpResponse:
        account = self.request.user
        try:
            check_password(self.request, form.cleaned_data["password"])
        except ValidationError as error:
            form.add_error("password", error)
            return self.form_invalid(form)
        account.email = form.cleaned_data["email"]
        account.save(update_fields=["email"])
        return redirect("account")
