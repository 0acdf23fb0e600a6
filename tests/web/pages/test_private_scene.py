"""Every route and every command, tried against a scene by those who were not there for it."""

import pytest
from django.urls import reverse

from scion.commands.base import scion_commands
from scion.web import urls
from scion.world.models import Entry

SECRETS = ("Regicide", "Hemlock", "Assassin", "7 bashing")


@pytest.fixture
def scene(site):
    """Ana and Ben have played and gone to bed, and so has the storyteller. Then Eve comes by."""
    site.sam("+battle/end")
    for line in (
        ":plots Regicide.",
        "+power/add Hemlock=dice+1, scene",
        "+power hemlock",
        "+hurt 7B",
    ):
        site.ana(line)
    site.sam("+npc Assassin=thug")
    site.sam("+battle/remove Assassin")
    for line in ("+heal all", "+mod/remove Hemlock"):
        site.ana(line)
    site.ana("+roll 1=Regicide", 8)
    site.eve = site.member("Eve")
    for player in (site.sam, site.ana, site.ben):
        player.log_out()
    site.eve("+scene/join")
    site.eve(":finds it empty.")
    return site


def every_page(site):
    numbers = range(1, Entry.objects.count() + 1)
    for route in urls.urlpatterns:
        if (parts := getattr(route.pattern, "converters", {})) and route.name:
            for number in numbers:
                given = {part: "text" if part == "markup" else number for part in parts}
                yield reverse(f"scion:{route.name}", kwargs=given)
        elif route.name:
            yield reverse(f"scion:{route.name}")
    yield from site.pages.values()


def every_line(site):
    subjects = ["", "ana", "all", str(site.scene)]
    for key, command in scion_commands().items():
        for switch in ("", *command.switches()):
            if hasattr(command, f"show_{switch}".rstrip("_")) or switch == "recap":
                yield from (f"{key}/{switch} {subject}" for subject in subjects)
    yield from (f"+why {number}" for number in range(1, Entry.objects.count() + 1))


def learnt_by(site, name):
    client, player = site.client(name), getattr(site, (name or "").lower(), None)
    read = [client.get(url).text for url in every_page(site)]
    read += [player(line) for line in every_line(site)] if player else []
    return [secret for secret in SECRETS if secret in " ".join(read)]


@pytest.mark.parametrize("name", [None, "Dee", "Eve"], ids=["visitor", "outsider", "latecomer"])
def test_nothing_of_it_is_shown(scene, name):
    assert learnt_by(scene, name) == []


def test_until_its_storyteller_admits_them(scene):
    assert "finds it empty" in (log := scene.eve("+scene/log")) and "+scene/admit" in log
    assert "Only staff, or a storyteller" in scene.eve("+scene/admit me")
    scene.sam.log_in()
    assert "may now read all" in scene.sam("+scene/admit eve")
    assert learnt_by(scene, "Eve") == list(SECRETS)


def test_one_who_was_handed_it_late_cannot_publish_it(scene):
    scene.sam.log_in()
    scene.sam("+battle/transfer eve")
    scene.eve("+scene/end")
    assert "Only staff, or a storyteller" in scene.eve("+scene/publish")
    assert "Regicide" not in scene.eve("+scene/log")


def test_one_who_has_left_reads_no_further(scene):
    scene.eve("+scene/leave")
    scene.eve.character.move_to(scene.dee.character.location)
    scene.ana.log_in()
    scene.ana(":speaks of Regicide again.")
    assert "finds it empty" in (log := scene.eve("+scene/log")) and "Regicide" not in log


def test_nor_does_one_who_joined_unseen_and_walked_on(scene):
    scene.eve.character.move_to(scene.dee.character.location)
    scene.ana.log_in()
    scene.ana(":speaks of Regicide again.")
    assert "finds it empty" in (log := scene.eve("+scene/log")) and "Regicide" not in log


def test_a_late_storyteller_cannot_read_a_result_by_fixing_it(scene):
    rolled = Entry.objects.get(typed="+roll 1=Regicide").number
    scene.sam.log_in()
    scene.sam("+battle/transfer eve")
    for line in (f"+fix {rolled}=dice+1", f"+stunt {rolled}=1"):
        assert scene.eve(line) == f"There is no result #{rolled} that you may see."
