"""Logging in to the website, under the limit and the bans that Evennia has only for the game."""

from hashlib import sha256
from typing import Any

from django.conf import settings
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.signals import user_login_failed
from django.contrib.auth.views import LoginView
from django.core.exceptions import ValidationError
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from evennia.server.throttle import Throttle

from scion.rules.values.names import fold

LOOPBACK = {"127.0.0.1", "localhost", "::1", "[::1]"}
_FAILURES = Throttle(
    name="scion-web", limit=settings.LOGIN_THROTTLE_LIMIT, timeout=settings.LOGIN_THROTTLE_TIMEOUT
)


class LoginForm(AuthenticationForm):
    error_messages = AuthenticationForm.error_messages | {
        "invalid_login": "That name and password are not correct. Capitals count in a password."
    }

    def confirm_login_allowed(self, user: Any) -> None:
        """A login here is also one to the game, in this browser."""
        super().confirm_login_allowed(user)
        if user.is_banned(username=user.username, ip=address_of(self.request)):
            raise ValidationError("You are banned from this game. Its staff can lift a ban.")


class Login(LoginView):
    form_class = LoginForm
    template_name = "scion/login.html"
    next_page = "scion:index"


class LoginLimit(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        logging_in = request.method == "POST" and {"username", "password"} <= request.POST.keys()
        if logging_in and any(map(_FAILURES.check, _suspects(request, request.POST["username"]))):
            minutes = -(-settings.LOGIN_THROTTLE_TIMEOUT // 60)
            return render(request, "scion/too_many.html", {"minutes": minutes}, status=429)
        return None


@receiver(user_login_failed)
def _count(credentials: dict[str, Any], request: HttpRequest | None = None, **_: Any) -> None:
    for suspect in _suspects(request, credentials.get("username") or "") if request else ():
        _FAILURES.update(suspect, "Too many failed logins to the website.")


def _suspects(request: HttpRequest, name: str) -> list[str]:
    """The account; and the address, unless it is the proxy's, which everyone shares."""
    return [sha256(fold(name).encode()).hexdigest(), *({address_of(request)} - LOOPBACK)]


def address_of(request: HttpRequest) -> str:
    return request.META.get("REMOTE_ADDR", "")
