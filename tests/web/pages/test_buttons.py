"""What the play page offers, and that each button types a line that works."""

import random

import pytest

from scion.rules import builtin_catalog
from scion.web.live.orders import orders_for
from scion.web.live.pad import pad_for
from scion.world.runtime.messaging import viewer_of
from scion.world.runtime.snapshots import RoomSnapshot
from tests.commands.display import fight


def orders(player):
    character = player.character
    return orders_for(RoomSnapshot(character.location), character, viewer_of(character))


def offered(player):
    return {row.title: [(str(one.line), one.note) for one in row.buttons] for row in orders(player)}


def test_a_chance_to_hit_is_shown_only_where_the_dv_is_known(site):
    assert offered(site.ana) == {"Your turn": [("+attack ogre", ""), ("+act guard", "")]}
    assert offered(site.ben) == {}
    site.ana("+act guard")
    site.ben("+act guard")
    # Ben's DV is 0, so one success on two dice will do: 1 - 0.6 x 0.6.
    assert ("+as ogre=+attack Ben", "64.0% to hit") in offered(site.sam)["Your turn, as ogre"]


def test_a_hit_offers_its_answers_to_its_target_alone(site):
    site.ana("+sheet/set athletics 4")
    site.sam("+fix ogre=tick 0")
    number = site.number(site.sam("+as ogre=+attack ana, +5", *[7] * 7))
    assert offered(site.ana) == {
        "ogre hits you": [(f"+defend {number}", "1 Legend"), (f"+take {number}", "")]
    }
    assert not any(row.awaited for row in orders(site.sam))


def test_a_called_roll_and_a_scene_are_offered(site):
    number = site.number(site.sam("+call dex, for ben"))
    assert offered(site.ben) == {
        f"You are asked for a roll (#{number})": [(f"+answer {number}", "")]
    }
    lines = [line for line, _ in offered(site.cal)[""]]
    pregens = [f"+sheet/pregen {name}" for name in builtin_catalog().pregens]
    assert lines == ["+roll 7", *pregens, "+scene/join", "+joinbattle"]
    assert {("+battle/nudge", ""), ("+odds/battle", "")} < set(offered(site.sam)[""])


def test_a_storyteller_is_offered_the_roll_that_an_npc_owes(site):
    number = site.number(site.ana("+contest 1 against ogre: 1", 7))
    ((line, _),) = offered(site.sam)[f"You are asked for a roll (#{number})"]
    assert line == f"+as ogre=+answer {number}"
    assert "Ana wins" in site.sam(line, 2)


def test_a_power_that_needs_more_said_is_left_in_the_input(club):
    ana = club.player("Ana", "legend 3")
    ana("+power/add Hide=soak+1, scene, cost 1 legend, self")
    ana("+power/add Ward=soak+1, scene")
    ana("+power/add Zap=hurt 1 lethal")
    ana("+power/add Mend=heal x bashing, cost x legend")
    ana("+power/add Tough=soak+1, always")
    buttons = pad_for(ana.character.scion.character).powers
    assert [(str(one.line), one.draft) for one in buttons] == [
        ("+power Hide", False),
        ("+power Ward=", True),
        ("+power Zap=", True),
        ("+power Mend, x ", True),
    ]


@pytest.mark.parametrize("system", ["", "overhaul"])
def test_a_whole_fight_can_be_played_by_the_buttons_that_are_awaited(club, settings, system):
    settings.SCION_DICE = f"{fight.__name__}.seeded"
    fight.chance.seed(3)
    choice = random.Random(3).choice
    hal, *heroes = players = [club.player(name) for name in ("Hal", "Ana", "Ben")]
    hal(f"+battle/start {system}")
    hal("+npc Jarl=giant")
    hal("+npc thrall x5=thrall, extra")
    hal("+npc thrallmaster=thrall, hidden")
    for hero in heroes:
        hero("+sheet/pregen duelist")
        hero("+joinbattle")
    pressed = []
    for _ in range(40):
        awaited = [(one, row) for one in players for row in orders(one) if row.awaited]
        player, row = choice(awaited)
        pressed.append(str(choice(row.buttons).line))
        assert player(pressed[-1]).startswith("[#"), pressed
    assert any("*=+attack" in line for line in pressed)


def test_every_foe_has_a_button_and_no_ally_has(club):
    hal, ana = club.player("Hal"), club.player("Ana")
    hal("+battle/start")
    foes = [f"wolf{letter}" for letter in "abcdefghijklmnop"]
    for name in foes:
        hal(f"+npc {name}=attack 2, damage 2L, join battle 1", 2)
    hal("+battle/go")
    assert offered(hal)["Your turn, as wolfa"] == [("+as wolfa=+act guard", "")]
    ana("+joinbattle", 10)
    hal("+fix ana=tick 0")
    assert [line for line, _ in offered(ana)["Your turn"]] == [
        *(f"+attack {name}" for name in foes),
        "+act guard",
    ]
