"""The NPCs that `look` and `+scene` list."""

import pytest


@pytest.mark.parametrize("typed", ["look", "+scene"])
def test_hidden_npcs_are_listed_only_for_their_storyteller_and_staff(club, case, typed):
    for line in ("+npc t x4=thug", "+npc Lurker=thug, hidden", "+object door=iron door"):
        case.sam(line)
    case.sam("+hurt t4=30A")
    seen = "NPCs: Ruiz, t1 to t3, t4 (dead){}.\nObjects: door."
    for player in (case.ana, case.cy):
        assert player(typed).endswith(seen.format(""))
    for player in (case.sam, club.player("Odin", staff=True)):
        assert player(typed).endswith(seen.format(", Lurker (hidden)"))


def test_they_are_seen_on_walking_in_and_go_with_the_scene(case):
    assert "NPCs" not in case.dee("look")
    case.dee.character.move_to(case.pier)
    assert "NPCs: Ruiz." in case.dee.read()
    assert "NPCs" not in case.dee.character.at_look(case.ana.character)
    assert "NPCs: Ruiz." in case.sam("+scene/move east")
    assert "NPCs" not in case.dee("look")


def test_an_ally_is_seen_only_with_their_player(case):
    case.ana("+ally/add Rex=thug")
    case.ana("+ally Rex")
    assert case.cy("look").endswith("NPCs: Ruiz, Rex (with Ana).")
    case.ana.character.move_to(case.bar)
    assert case.cy("look").endswith("NPCs: Ruiz.")
