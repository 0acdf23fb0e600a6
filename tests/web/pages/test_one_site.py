"""The complete game's whole website: one frame, no other host, and nothing dead."""

import re

import pytest
from django.test import Client
from evennia.utils import create

from tests.harness.crawler import Crawl

UNLINKED = [
    *("/auth/login/", "/auth/register/", "/auth/password_reset/done/", "/auth/reset/done/"),
    *("/auth/reset/MQ/stale/", "/auth/password_change/done/", "/characters/manage/"),
    *("/characters/create/", "/tbi/"),
]


def menu(html):
    found = re.search(r'<nav class="navbar".*?<ul>(.*?)</ul>', html, re.DOTALL)
    return found and tuple(re.findall(r">(\w[^<]*)</a>", found[1]))


MENU = (
    "Play",
    "Your Scion",
    "At the table",
    "Scenes",
    "Powers",
    "Odds",
    "Fairness",
    "Characters",
    "Channels",
    "Help",
)


@pytest.mark.parametrize("name", [None, "Ana", "Odin"])
def test_every_link_and_form_works(site, settings, name):
    settings.EMAIL_HOST = "127.0.0.1" if name else ""
    create.create_channel("Public", locks="listen:all()")
    create.create_help_entry("House style", "Be kind.", "Policy")
    site.accounts["Odin"].is_staff = site.accounts["Odin"].is_superuser = True
    site.accounts["Odin"].save()
    site.ana.character.locks.add(f"edit:pid({site.accounts['Ana'].id});delete:true()")
    site.ana.disconnect()
    if not name:
        site.sam("+scene/end")
        site.sam("+scene/publish")
    client = Client(enforce_csrf_checks=True)
    if name:
        client.force_login(site.accounts[name])

    crawl = Crawl(client, "/", *UNLINKED)

    assert crawl.faults == []
    assert {"/webclient/", "/help/scion/roll/"} <= crawl.pages.keys()
    assert ("/channels/public/" in crawl.pages) == bool(name)
    assert f"/scion/results/{site.public_roll}/" in crawl.pages
    menus = {menu(html) for url, html in crawl.pages.items() if not url.startswith("/admin/")}
    assert menus == {(*MENU, "Admin") if name == "Odin" else MENU}
    assert ("/scion/logout/" if name else "/auth/register") in crawl.posted


def test_the_crawl_finds_the_faults_of_evennias_own_pages(site, settings):
    settings.ROOT_URLCONF = "evennia.web.urls"
    settings.TEMPLATES = [
        settings.TEMPLATES[0]
        | {"DIRS": [one for one in settings.TEMPLATES[0]["DIRS"] if "server/website" not in one]}
    ]
    client = site.client("Ana")
    client.raise_request_exception = False
    faults = "\n".join(Crawl(client, "/characters/").faults)
    assert "/characters/ has a dead link, #" in faults
    assert "/webclient/ loads https://code.jquery.com" in faults


def test_errors_have_the_same_frame(site, settings, monkeypatch):
    client = Client(enforce_csrf_checks=True, raise_request_exception=False)
    client.force_login(site.accounts["Ana"])
    monkeypatch.setattr("scion.server.website.home.listeners", lambda: 1 / 0)
    settings.ALLOWED_HOSTS = ["testserver"]
    answers = {
        "Bad request": client.get("/", headers={"host": "elsewhere"}),
        "Not allowed": client.get(f"/characters/update/ben/{site.ben.character.id}/"),
        "That form has expired": client.post("/auth/account/"),
        "Nothing to see": client.get("/nothing/"),
        "Something went wrong": client.get("/"),
    }
    assert [answer.status_code for answer in answers.values()] == [400, 403, 403, 404, 500]
    for title, answer in answers.items():
        assert f"<title>{title} - Scion</title>" in answer.text
        assert menu(answer.text) == MENU


def test_a_mistyped_address_is_not_there(site):
    for url in "/help/scion/nothing/", "/channels/nothing/", f"/characters/detail/x/{10**30}/":
        assert site.get("Ana", url).status_code == 404
    assert site.get(None, "/favicon.ico").url == "/static/website/images/favicon.ico"
