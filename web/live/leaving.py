"""Logging out of the website, which the play page's own link to the game would outlast."""

from typing import Any

import evennia
from django.contrib.auth.signals import user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest
from twisted.internet import reactor

from scion.web.live.feeds import PLAYING

PAUSE_SECONDS = 0.5
"""Evennia writes to the login as a socket closes, so the website finishes with it first."""


@receiver(user_logged_out)
def _logged_out(request: HttpRequest, **_: Any) -> None:
    reactor.callFromThread(reactor.callLater, PAUSE_SECONDS, _close, request.session.session_key)


def _close(login: str | None) -> None:
    sessions = evennia.SESSION_HANDLER
    for session in sessions.sessions_from_csessid(login):
        if PLAYING in session.server_data:
            sessions.disconnect(session, "You have logged out.")
