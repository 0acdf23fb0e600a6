"""Logging in to the website, under the same limit and bans as the game."""

import re
from importlib import import_module
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.signals import user_login_failed
from django.contrib.auth.views import LoginView
from django.core.exceptions import ValidationError
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from scion.world.runtime.logins import count_failure, has_failed_too_often, why_not_admitted

_WAYS_IN = re.compile(r"[^?]*/(login|logout|register|password_reset|reset)\b")


class LoginForm(AuthenticationForm):
    error_messages = AuthenticationForm.error_messages | {
        "invalid_login": "That name and password are not correct. Capitals count in a password."
    }

    def confirm_login_allowed(self, user: Any) -> None:
        if reason := why_not_admitted(user, address_of(self.request)):
            raise ValidationError(reason)


class Login(LoginView):
    form_class = LoginForm
    template_name = "scion/login.html"
    next_page = "scion:index"

    def get_redirect_url(self) -> str:
        """Return the page that they were on, unless its only use was to get them logged in."""
        url = super().get_redirect_url()
        return "" if _WAYS_IN.match(url) else url


class LoginLimit(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        logging_in = request.method == "POST" and {"username", "password"} <= request.POST.keys()
        if logging_in and has_failed_too_often(request.POST["username"], address_of(request)):
            minutes = -(-settings.LOGIN_THROTTLE_TIMEOUT // 60)
            return render(request, "scion/too_many.html", {"minutes": minutes}, status=429)
        return None


@receiver(user_login_failed)
def _count(credentials: dict[str, Any], request: HttpRequest | None = None, **_: Any) -> None:
    if request:
        count_failure(credentials.get("username") or "", address_of(request))


def request_by_login(key: str, address: str) -> HttpRequest | None:
    """Return a request for the website login with this key, or None if it is no longer valid."""
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(key)
    request.user = get_user(request)
    holds = request.user.is_authenticated and not why_not_admitted(request.user, address)
    return request if holds else None


def address_of(request: HttpRequest) -> str:
    return request.META.get("REMOTE_ADDR", "")
