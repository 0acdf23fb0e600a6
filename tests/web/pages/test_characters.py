"""The pages of characters, channels and help."""

import html
import re

from evennia.utils import create, logger
from evennia.utils.ansi import strip_ansi
from twisted.internet.defer import maybeDeferred

from scion.commands.base import scion_commands


def words(page):
    main = page.partition("<main")[2]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", main)).split())


def own(site, name="Eve"):
    """An account whose character is made as the game makes one."""
    account = site.accounts[name] = create.create_account(
        name, None, "ichor-and-ambrosia", permissions=["Player"]
    )
    character, _ = account.create_character(location=site.club.pier, home=site.club.pier)
    return character, f"{name.lower()}/{character.id}/"


def test_a_description_is_edited_as_text(site):
    character, eve = own(site)
    text = "Tall & <b>wary</b>, a|wry 100%r.\n\nShe waits |"
    client = site.client("Eve")
    typed = "Tall & <b>wary</b>, a|wry 100%%r.%r\r\nShe waits |"
    for _ in range(2):  # Saving what the box shows changes nothing.
        client.post(f"/characters/update/{eve}", {"desc": typed})
        typed = client.get(f"/characters/update/{eve}").context["form"].initial["desc"]
    assert html.escape(text) in site.text("Ana", f"/characters/detail/{eve}")
    assert text in strip_ansi(site.ana.character.at_look(character)).replace("\r", "")


def test_only_its_player_edits_or_deletes_a_character(site):
    character, eve = own(site)
    assert f"/characters/detail/{eve}" in site.text("Ana", "/characters/")
    for page in "update", "delete":
        url = f"/characters/{page}/{eve}"
        assert url in site.text("Eve", "/characters/")
        assert url not in site.text("Ana", f"/characters/detail/{eve}")
        assert site.client("Ana").post(url, {"desc": "Mine."}).status_code == 403
        assert site.client(None).post(url, {"desc": "Mine."}).status_code == 302
    assert character.pk and character.db.desc is None


def test_a_character_in_play_is_not_deleted(site):
    site.ana.character.locks.add("delete:true()")
    answer = site.client("Ana").post(f"/characters/delete/ana/{site.ana.character.id}/")
    assert "Ana is in the game now" in answer.text


def test_a_deleted_character_makes_room_for_a_new_one(site, settings):
    settings.START_LOCATION = settings.DEFAULT_HOME = site.club.pier.dbref
    _, eve = own(site)
    client = site.client("Eve")

    def make(name):
        return client.post("/characters/create/", {"db_key": name}, follow=True).text

    assert "maximum of 1 character" in make("Lilith")
    client.post(f"/characters/delete/{eve}")
    assert "New character" in client.get("/characters/").text
    assert "There is a character called" in make("ana")
    assert "letters, digits, spaces and hyphens" in make("|rRed")
    assert "<h1>Lilith</h1>" in make("Lilith")
    (lilith,) = site.accounts["Eve"].characters
    assert (lilith.location, lilith.db.prelogout_location) == (None, site.club.pier)
    assert site.accounts["Eve"].db._last_puppet == lilith


def test_a_channel_shows_its_words_to_those_who_may_listen(site, monkeypatch):
    monkeypatch.setattr(logger, "deferToThread", maybeDeferred)
    staff = create.create_channel("Staff room", locks="listen:perm(Builder)")
    staff.at_post_msg("<b>a||wary</b> one", senders=[site.accounts["Odin"]])
    assert "Odin: <b>a|wary</b> one" in words(site.text("Odin", "/channels/staff-room/"))
    assert "Staff room" not in site.text("Ana", "/channels/")
    assert site.get("Ana", "/channels/staff-room/").status_code == 404
    create.create_channel("Public", locks="listen:all()")
    assert [site.get(name, "/channels/public/").status_code for name in (None, "Ana")] == [302, 200]


def test_a_visitor_is_told_how_to_play_and_has_every_topic(site):
    page = site.text(None, "/help/")
    assert "Try +roll 7" in words(page)
    for key in scion_commands():
        assert f'href="/help/scion/{key[1:]}/"' in page


def test_help_keeps_its_bars_and_the_letters_after_them(site):
    client, with_bars = site.client(None), 0
    for key, command in scion_commands().items():
        shown = words(client.get(f"/help/scion/{key[1:]}/").text)
        for choice in re.findall(r"\S*\|\|\S*", command.__doc__):
            assert choice.replace("||", "|") in shown
            with_bars += 1
    assert with_bars


def test_help_is_under_the_games_locks(site):
    create.create_help_entry("Plots", "|rLoki|n did it.", "Staff", locks="read:perm(Builder)")
    for url in "/help/staff/plots/", "/help/building/dig/":
        found = [site.get(name, url).status_code for name in (None, "Ana", "Odin")]
        assert found == [404, 404, 200]
    assert "Loki did it." in site.text("Odin", "/help/staff/plots/")


def test_subtopics_are_headings(site):
    create.create_help_entry("gods", "Many.\n# subtopics\n## Aesir\nNorse.\n### Odin\nOne eye.")
    assert "Many. Aesir Norse. Odin One eye." in words(site.text(None, "/help/general/gods/"))
    page = site.text(None, "/help/comms/channel/")
    assert "<h2>Alias and unalias</h2>" in page
    assert "#" not in words(page)


def test_an_account_with_no_character_is_offered_one(site):
    site.accounts["Eve"] = create.create_account("Eve", None, "ichor-and-ambrosia")
    for page in ("/", "/scion/", "/scion/play/"):
        offer = f'href="/characters/create/?next={page}"'
        assert (offer in site.text("Eve", page), offer in site.text("Ana", page)) == (True, False)
