"""What someone who was not part of a scene can do to it, and learn of it."""

import pytest

from scion.world.models import Sheet
from tests.commands.casts import number


@pytest.fixture
def cast(club):
    """Sam's scene, which Ana has joined and Cy has not."""
    sam, ana, cy = (club.player(name) for name in ("Sam", "Ana", "Cy"))
    sam("+scene/start")
    ana("+scene/join")
    ana(":confesses.")
    return sam, ana, cy


@pytest.mark.parametrize("first", ["+scene", "+scene/join", "+joinbattle 0"])
def test_nobody_takes_over_a_scene_whose_people_are_all_away(cast, first):
    sam, ana, cy = cast
    sam.disconnect()
    ana.disconnect()
    cy(first)
    assert cy("+battle/claim") == "That takes the word of Ana, or of staff."
    assert "You may not" in cy("+hurt ana=1L")
    assert "Only the storyteller" in cy("+scene/end")


def test_an_outsider_who_is_let_take_over_gets_no_earlier_log(club, cast):
    (sam, ana, _), cy = cast, club.player("Cyd")
    sam.disconnect()
    cy("+battle/claim")
    assert "Cy" in ana("+battle/claim")
    cy(":goes on.")
    cy("+scene/join")
    cy("+scene/end")
    assert ["confesses" in one("+scene/log") for one in (ana, cy)] == [True, False]
    assert "Cyd goes on." in cy("+scene/log")
    assert "Only staff, or a storyteller" in cy("+scene/publish")


def test_a_scene_that_was_left_empty_keeps_nobody_from_a_duel(club):
    sam, ana, ben = (club.player(name) for name in ("Sam", "Ana", "Ben"))
    sam("+scene/start")
    sam.disconnect()
    ana("+joinbattle 0")
    ben("+joinbattle 0")
    assert "begins the battle" in ana("+battle/go")
    assert "battle ends" in ben("+battle/end")


def test_an_outsider_sees_nothing_of_a_scene_until_it_is_published(club, cast):
    sam, ana, _ = cast
    dee = club.player("Dee", room=club.room("The Hill"))
    rolled, spent = number(ana("+roll 1=Poison the king", 7)), number(ana("+mod me=Guilt: dice-1"))
    assert "no result" in dee(f"+why {rolled}")
    assert "no result" in dee(f"+why {spent}")
    sam("+scene/end")
    ana.character.move_to(dee.character.location, quiet=True)
    assert "Poison" not in dee("+rolls ana")
    assert "Poison" in sam(f"+why {rolled}")
    sam("+scene/publish")
    assert "Poison the king" in dee(f"+why {rolled}")


@pytest.mark.parametrize("name", ["Eli", "ELI", "EIi", "E1i", "Éli", "\u0415li"])
def test_an_npc_cannot_pass_for_a_player_who_is_elsewhere(club, cast, name):
    club.player("Eli", room=club.room("The Hill"))
    assert "A player's character is called Eli" in cast[0](f"+npc {name}=thug")


def test_a_name_that_two_have_come_to_share_picks_neither(club, cast):
    sam = cast[0]
    sam("+npc Eli=thug")
    club.player("Eli")("+scene/join")
    assert "could be Eli (player) or Eli (NPC)" in sam("+hurt eli=1B")
    assert "Eli takes 1 bashing" in sam("+hurt eli (npc)=1B")


def test_a_scene_and_its_battle_end_with_their_room(club, settings):
    settings.DEFAULT_HOME = club.pier.dbref
    hill = club.room("The Hill")
    sam, ana = (club.player(name, room=hill) for name in ("Sam", "Ana"))
    sam("+scene/start")
    sam("+npc thug=join battle 0")
    ana("+joinbattle 0")
    ana("+mod me=Ward: dv+1")
    ana.character.location, sam.character.home = None, club.pier
    hill.delete()
    assert ana.character.scion.character.modifiers == ()
    assert "private" in sam("+scene/list")
    assert not Sheet.objects.filter(name="thug")
