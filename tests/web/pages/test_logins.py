import re

import pytest
from django.contrib.auth import authenticate
from django.core.cache import caches
from django.test import Client
from evennia.utils import create


@pytest.mark.parametrize("path", ["/scion/login/", "/auth/login/", "/admin/login/"])
def test_failed_logins_are_limited(club, settings, path):
    caches["throttle"].clear()
    for name in ("Ana", "Ben"):
        create.create_account(name, "", "ichor-and-ambrosia")

    def log_in(name, password, path=path):
        return Client().post(path, {"username": name, "password": password}).status_code

    assert {log_in("ana", "guess") for _ in range(settings.LOGIN_THROTTLE_LIMIT)} == {200}
    assert log_in("Ana", "ichor-and-ambrosia") == 429
    assert log_in("Ben", "ichor-and-ambrosia", "/scion/login/") == 302
    caches["throttle"].clear()


def test_the_front_page_names_only_ports_that_its_visitor_can_reach(club, settings):
    def page(host):
        return Client().get("/", headers={"host": host}).content.decode()

    settings.SSL_ENABLED, settings.SSL_INTERFACES = True, ["0.0.0.0"]
    assert "<strong>4000 or 4003 with TLS<" in page("127.0.0.1")
    assert "<strong>4003 with TLS<" in page("scion.example.org")


def test_a_password_that_changes_while_it_is_checked_lets_nobody_in(club, monkeypatch):
    account = create.create_account("Ana", "", "ichor-and-ambrosia")
    assert authenticate(username="ANA", password="ichor-and-ambrosia") == account
    changed_meanwhile = lambda *_: account.set_password("mead-of-poetry") or True  # noqa: E731
    monkeypatch.setattr("scion.server.game.backend.check_password", changed_meanwhile)
    assert authenticate(username="Ana", password="ichor-and-ambrosia") is None


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("/help/", "/help/"),
        ("/scion/scenes/?page=1&x=y", "/scion/scenes/?page=1&x=y"),
        ("/scion/login/?next=/scion/odds/", "/scion/odds/"),
        ("/auth/password_reset/", "/scion/"),
        ("/auth/register", "/scion/"),
    ],
)
def test_log_in_returns_to_the_page_that_one_was_on(club, start, end):
    create.create_account("Ana", "", "ichor-and-ambrosia")
    link = re.search(r'class="account" href="(.*?)"', Client().get(start).text)[1]
    assert Client().post(link, {"username": "Ana", "password": "ichor-and-ambrosia"}).url == end
