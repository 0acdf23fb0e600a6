"""Registering, and passwords."""

import re
from email import message_from_bytes

import pytest
from aiosmtpd.controller import Controller
from django.core.cache import caches
from django.test import Client
from evennia.accounts.accounts import CREATION_THROTTLE
from evennia.accounts.models import AccountDB
from evennia.server.models import ServerConfig
from evennia.utils import create

from tests.harness.ports import reserved_ports

PASSWORD = "ichor-and-ambrosia"
RESET = "/auth/password_reset/"


@pytest.fixture(autouse=True)
def game(club, settings):
    settings.START_LOCATION = settings.DEFAULT_HOME = club.pier.dbref
    settings.DEFAULT_CHANNELS = []
    caches["throttle"].clear()
    yield
    caches["throttle"].clear()


def register(name, password=PASSWORD, again=None, client=None):
    fields = {"username": name, "password1": password, "password2": again or password}
    return (client or Client()).post("/auth/register", fields)


def alerts(response):
    return " ".join(re.findall(r'role="alert">([^<]*)', response.text))


def test_a_newcomer_is_logged_in_and_led_to_play(club):
    client = Client()
    assert 'href="/auth/register"' in client.get("/scion/login/").text
    assert register(" Ana ", client=client).url == "/scion/play/"
    assert "Log out Ana<" in client.get("/scion/").text
    assert [one.name for one in AccountDB.objects.get().characters] == ["Ana"]
    assert register("Ben", client=client).url == "/scion/play/"
    assert AccountDB.objects.count() == 1


def test_a_refusal_names_its_cause_and_makes_nothing(club):
    register("Ana")
    club.player("Loki")
    ServerConfig.objects.conf("server_bans", [("mallory", "", "", "", "")])
    refusals = {
        ("Ana Lee",): "no spaces",
        ("Al",): "3 to 30",
        ("Zo\xeb",): "unaccented",
        ("ANA",): "already taken",
        ("loki",): "a character called Loki",
        ("L0ki",): "a character called Loki",
        ("all",): "means something else",
        ("Here",): "means something else",
        ("Mallory",): "banned",
        ("Ben", "short"): "too short",
        ("Ben", PASSWORD, "another"): "differ",
        ("Ben", 'a "quoted" one'): "double quote",
        ("",): "required",
    }
    for typed, cause in refusals.items():
        assert alerts(register(*typed)).count(cause) == 1, typed
    assert AccountDB.objects.count() == 1


def test_the_limit_on_new_accounts_is_the_games(settings):
    for _ in range(settings.CREATION_THROTTLE_LIMIT - 1):
        CREATION_THROTTLE.update("127.0.0.1")
    assert register("Ana").status_code == 302
    assert "too many accounts" in alerts(register("Ben"))


def test_registration_can_be_closed(settings):
    settings.NEW_ACCOUNT_REGISTRATION_ENABLED = False
    assert register("Ana").status_code == 403
    assert not AccountDB.objects.exists()


@pytest.mark.parametrize("path", ["/scion/login/", "/auth/login/"])
def test_a_ban_holds_on_the_website(path):
    register("Ana")
    ServerConfig.objects.conf("server_bans", [("ana", "", "", "", "")])
    assert "banned" in alerts(Client().post(path, {"username": "Ana", "password": PASSWORD}))


def test_with_no_mail_a_forgotten_password_says_whom_to_ask(settings, mailoutbox):
    create.create_account("Ana", "ana@example.org", PASSWORD)
    create.create_account("Odin", None, PASSWORD, is_superuser=True)
    create.create_account("Frigg", None, PASSWORD, permissions=["Admin"])
    for answer in Client().get(RESET), Client().post(RESET, {"email": "ana@example.org"}):
        assert "ask the game's staff (Frigg or Odin)" in answer.text
    assert mailoutbox == []
    settings.STAFF_CONTACT_EMAIL = "staff@example.org"
    assert 'href="mailto:staff@example.org"' in Client().get(RESET).text


@pytest.fixture
def smtp_port(settings):
    with reserved_ports() as port:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", port
        yield port


@pytest.fixture
def inbox(smtp_port):
    class Inbox(list):
        async def handle_DATA(self, server, session, envelope):
            self.append(message_from_bytes(envelope.content))
            return "250 OK"

    server = Controller(inbox := Inbox(), hostname="127.0.0.1", port=smtp_port)
    server.start()
    yield inbox
    server.stop()


def test_a_mailed_link_sets_a_new_password_once(inbox, settings):
    settings.SERVER_HOSTNAME, settings.SESSION_COOKIE_SECURE = "scion.example.org", True
    ana, address = Client(), {"email": "ana@example.org"}
    register("Ana", client=ana)
    assert "not your" in alerts(ana.post("/auth/account/", address | {"password": "guess"}))
    ana.post("/auth/account/", address | {"password": PASSWORD})

    client = Client()
    for email in "nobody@example.org", "ANA@example.org":
        assert client.post(RESET, {"email": email}).url == f"{RESET}done/"
    (mail,) = inbox
    assert (mail["To"], mail["Subject"]) == ("ana@example.org", "Password reset on Scion")
    link = re.search(r"https://scion\.example\.org(/\S+)", mail.get_payload(decode=True).decode())[
        1
    ]
    new = {"new_password1": "mead-of-poetry", "new_password2": "mead-of-poetry"}
    assert client.post(client.get(link).url, new).url == "/auth/reset/done/"
    assert Client().login(username="Ana", password="mead-of-poetry")
    assert "has been used" in alerts(Client().get(link))


def test_an_address_is_not_flooded(inbox):
    create.create_account("Ana", "ana@example.org", PASSWORD)
    answers = [Client().post(RESET, {"email": "ana@example.org"}) for _ in range(4)]
    assert len(inbox) == 3
    assert "10 minutes" in alerts(answers[3])


def test_a_mail_server_that_is_down_is_admitted(smtp_port):
    assert "nothing was sent" in alerts(Client().post(RESET, {"email": "ana@example.org"}))


def test_so_is_one_that_refuses_the_mail(inbox, monkeypatch):
    async def refuse(*_):
        return "554 Relay access denied"

    logged = []
    monkeypatch.setattr(type(inbox), "handle_DATA", refuse)
    monkeypatch.setattr("evennia.utils.logger.log_err", logged.append)
    create.create_account("Ana", "ana@example.org", PASSWORD)
    assert "nothing was sent" in alerts(Client().post(RESET, {"email": "ana@example.org"}))
    assert "Relay access denied" in logged[0]
