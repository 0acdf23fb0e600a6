"""Rolls that reach the game at the same moment."""

import pytest
from django.db import connection

from scion.commands.base import NOT_SAVED
from scion.commands.dice.roll import Roll
from scion.typeclasses.group_commit import GROUP_COMMIT
from scion.world.models import Entry
from tests.harness.failing import disk_full_at
from tests.harness.in_process import dice

pytestmark = pytest.mark.storage


@pytest.fixture
def players(club):
    players = [club.player(name) for name in ("Ana", "Ben", "Cat")]
    for player in players:
        player("+roll 1", 7)
    for player in players:
        player.read()
    return players


def arrive(player, line):
    command = Roll()
    command.caller, command.session = player.character, player.sessions.open[0]
    command.raw_string, command.args = line, line.removeprefix("+roll")
    command.func()


def test_each_is_played_in_order_and_shown_after_all_are_saved(players):
    ana, ben, cat = players
    saved_when_shown = []
    cat.character.at_msg_receive = lambda **_: saved_when_shown.append(Entry.objects.count())
    dice.queue(10, 7, 1)
    with GROUP_COMMIT.gathering():
        arrive(ana, "+roll 1")
        arrive(ben, "+roll 501")
        arrive(cat, "+roll 2")
        assert ana.read() == ""
    assert saved_when_shown == [5, 5]
    assert ana.read().splitlines() == [
        "[#4] Ana rolls 1 die: 2 successes. (10)",
        "[#5] Cat rolls 2 dice: 1 success. (7 1)",
    ]
    assert "500" in ben.read().splitlines()[1]


def test_a_failure_in_one_shows_nothing_that_was_not_saved(players):
    ana, ben, _ = players
    dice.queue(10, 10, 7, 3)
    with connection.execute_wrapper(disk_full_at(2)), GROUP_COMMIT.gathering():
        arrive(ana, "+roll 1")
        arrive(ben, "+roll 1")
    assert ana.read().splitlines() == [
        "[#4] Ana rolls 1 die: 1 success. (7)",
        "[#5] Ben rolls 1 die: 0 successes. (3)",
    ]
    assert [one.result.draws[0].faces for one in Entry.objects.filter(number__gt=3)] == [(7,), (3,)]


def test_each_is_told_when_nothing_can_be_saved(players):
    def full(execute, sql, *rest):
        return disk_full_at(0)(execute, sql, *rest)

    dice.queue(7, 7, 7)
    with connection.execute_wrapper(full), GROUP_COMMIT.gathering():
        for player in players[:2]:
            arrive(player, "+roll 1")
    assert [player.read() for player in players] == [NOT_SAVED, NOT_SAVED, ""]
    assert Entry.objects.count() == 3
