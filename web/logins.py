"""A limit on failed logins to the website. Evennia has one only for the game."""

from hashlib import sha256
from typing import Any

from django.conf import settings
from django.contrib.auth.signals import user_login_failed
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from evennia.server.throttle import Throttle

from scion.rules.values.names import fold
from scion.web.pages.home import LOOPBACK

_FAILURES = Throttle(
    name="scion-web", limit=settings.LOGIN_THROTTLE_LIMIT, timeout=settings.LOGIN_THROTTLE_TIMEOUT
)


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
    address = request.META.get("REMOTE_ADDR", "")
    return [sha256(fold(name).encode()).hexdigest(), *({address} - LOOPBACK)]
