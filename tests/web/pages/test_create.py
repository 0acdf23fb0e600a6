"""The sheet that is filled in by clicking, without its script."""

import pytest

from scion.rules.chargen.steps import Stage

URL = "/scion/create/"


@pytest.fixture
def click(site):
    def click(name, fields, who=None, stage="god"):
        character = getattr(site, (who or name).lower()).character
        return site.client(name).post(f"{URL}?stage={stage}", {"who": character.id} | fields)

    return click


def test_a_click_is_the_commands_result(site, click):
    assert click("Dee", {"+sheet/set": "Parent: Thor%rLegend 2"}).status_code == 302
    assert "Favored: Athletics" in site.dee("+sheet")
    assert "Legend points 4/4" in site.dee("+sheet")


def test_a_refusal_is_shown_and_keeps_what_was_typed(site, click):
    response = click("Dee", {"+sheet/paste": "Hello <b>there</b>"})
    assert "No traits were found" in response.text
    assert "Hello &lt;b&gt;there" in response.text


def test_nobody_clicks_on_anothers_sheet(site, click):
    assert click("Odin", {"+sheet/set": "str 5"}, who="Dee").status_code == 404
    assert site.client(None).post(URL, {"+sheet/set": "str 5"}).status_code == 302
    assert site.dee.character.scion.sheet["Strength"] == 1


@pytest.mark.parametrize(
    "fields",
    [
        {"+sheet/set": "str 5"},
        {"+sheet/set": "Birthrights: Relic (Torc) 5"},
        {"+sheet/paste": "Strength 5"},
        {"+sheet/pregen": "healer"},
        {"+power/add": "Aegis"},
        {"+power/remove": "Charmer"},
        {"+gear/add": "Doom=katana, dmg+9"},
        {"+ally/add": "griffin"},
        {"+xp/buy": "Levin Fury"},
        {"+xp/buy": "str 5"},
        {"form": "relic", "name": "Torc", "purview": "Sky"},
        {"form": "story", "background": "Rewritten"},
        {"form": "__init__"},
    ],
)
def test_approval_locks_the_page_as_it_does_the_commands(site, click, fields):
    staff = site.club.player("Vili", staff=True)
    site.dee("+sheet/pregen duelist")
    staff("+sheet/approve Dee")
    staff("+xp/award Dee=25")
    before = site.dee.character.scion.character
    assert 'class="notice bad">' in click("Dee", fields).text
    assert site.dee.character.scion.character == before


def test_a_relic_gets_the_dots_that_its_gifts_take(site, click):
    relic = {"form": "relic", "name": "Gram", "base": "long sword", "dmg+": "2", "speed-": "1"}
    click("Dee", relic | {"purview": ["War"]})
    assert "Gram (in hand): Melee, acc 1, dmg 6L, def 1, speed 3, relic 4, War" in site.dee("+gear")
    assert (
        "The limit is 5 dots in a relic"
        in click("Dee", relic | {"acc+": "3", "name": "Tyrfing"}).text
    )
    again = click("Dee", relic, stage="birthrights").text
    assert "You have Gram already" in again
    assert 'value="Gram"' in again


def test_an_ally_cannot_take_a_players_name(click):
    fields = {"form": "ally", "template": "wolf", "name": "Ana"}
    assert "character is called Ana" in click("Dee", fields).text


def test_a_concept_stays_words(site, click):
    click("Dee", {"form": "story", "concept": "Strength 5, Nature: Rebel", "nature": "Judge"})
    sheet = site.dee.character.scion.sheet
    assert (sheet.concept, sheet.nature, sheet.traits) == ("Strength 5, Nature: Rebel", "Judge", {})


@pytest.mark.parametrize("approved", [False, True])
@pytest.mark.parametrize(
    "begun", ["+sheet/set str 9, science 2, Pantheon: Zoo", "+sheet/pregen marksman"]
)
def test_every_stage_shows_for_any_sheet(site, begun, approved):
    site.dee(begun)
    if approved:
        site.club.player("Vili", staff=True)("+sheet/approve Dee")
    for stage in Stage:
        assert 'id="summary"' in site.text("Dee", f"{URL}?stage={stage}&buy=str")


def test_xp_is_offered_only_legal_powers_at_their_prices(site, click):
    staff = site.club.player("Vili", staff=True)
    site.dee("+sheet/pregen marksman")
    staff("+sheet/approve Dee")
    staff("+xp/award Dee=40")
    page = site.text("Dee", f"{URL}?stage=powers")
    assert "Arete (Awareness) 1, for 4 XP" in page
    assert "Lightning Sprinter (Epic Dexterity), for 5 XP" in page
    assert not any(name in page for name in ("Arete (Melee)", "Fire Immunity", "Aegis"))
    click("Dee", {"+xp/buy": "Arete (Awareness) 1"})
    click("Dee", {"+xp/buy": "Legend 3"})
    assert "20 XP: 40 earned, 4 spent, 16 held" in site.dee("+xp")


def test_a_stale_tab_saves_only_what_it_changed(site, click):
    click("Dee", {"form": "story", "background": "Born at sea."})
    click("Dee", {"form": "story", "background": "", "nature": "Judge"})
    sheet = site.dee.character.scion.sheet
    assert (sheet.nature, sheet.notes) == ("Judge", {"Background": "Born at sea."})
