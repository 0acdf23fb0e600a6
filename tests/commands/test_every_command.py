"""What must hold of every command, and of every event that one can cause."""

import inspect
import random
import re

import pytest
from django.db import transaction

from scion.commands.base import ScionCommand, scion_commands
from scion.commands.storytelling.voices import SPEECH
from scion.rules.engine import Event, Fact
from scion.rules.engine.tags import UnknownEvent
from scion.world.discovery import descendants
from scion.world.models import Entry, Room, Sheet
from scion.world.runtime import forecasts
from scion.world.text.registry import MESSAGES, describe
from scion.world.text.render.layout import WIDTH
from tests.formats.schema import ours
from tests.harness.fuzzing import Stopwatch, lines_wanted, mangled

COMMANDS = scion_commands()


def examples(command):
    section = re.search(r"Examples?:\n(.*?)(?:\n\n|\Z)", inspect.getdoc(command), re.DOTALL)
    return [line.strip() for line in section[1].splitlines()]


@pytest.fixture
def sam(club, settings):
    """Staff and storyteller, up now in a battle with Ana, Ben and a thug. All the dice are 8s."""
    settings.SCION_DICE = f"{__name__}.eights"
    sam = club.player("Sam", staff=True)
    for line in ("+sheet/pregen duelist", "+scene/start", "+battle/start", "+joinbattle"):
        sam(line)
    for name in ("Ana", "Ben"):
        player = club.player(name)
        for line in ("+sheet/pregen healer", "+scene/join", "+joinbattle 0"):
            player(line)
    club.player("Cy")
    sam("+npc thug")
    sam("+spend 1 willpower")
    sam("+roll 2")
    return sam


def eights(count, sides):
    return [min(8, sides)] * count


def stored():
    return [list(model.objects.values()) for model in (Sheet, Room)], Entry.objects.count()


@pytest.mark.parametrize("key", COMMANDS)
def test_the_examples_in_its_help_work(sam, key, monkeypatch):
    refusals = []
    monkeypatch.setattr(ScionCommand, "refuse", lambda _, refusal: refusals.append(refusal))
    for line in examples(COMMANDS[key]):
        sam("+battle/leave" if key == "+joinbattle" else "+fix sam=tick 0")
        if line == "+battle/nudge":  # Somebody else must be keeping the battle waiting.
            sam("+fix ana=tick 0")
        refusals.clear()
        assert sam(line), (line, refusals)


@pytest.mark.parametrize("key", COMMANDS)
def test_any_input_gives_a_result_or_a_refusal_that_changes_nothing(sam, key, monkeypatch):
    chance, command, stopwatch = random.Random(key), COMMANDS[key], Stopwatch()
    elsewhere = stopwatch.leaving_out(forecasts.in_another_process)
    monkeypatch.setattr(forecasts, "in_another_process", elsewhere)
    starts = [key, *(f"{key}/{switch}" for switch in command.switches())]
    before = stored()
    for _ in range(-(-lines_wanted("SCION_COMMAND_LINES", 1900) // len(COMMANDS))):
        line = mangled(chance.choice([*starts, *examples(command)]), chance, keep=2)
        with transaction.atomic():
            with stopwatch.timing(line):
                screen = sam.screen(line)
            assert screen, line
            unwrapped = "/log" in line or SPEECH.match(line.partition("=")[2])
            assert max(map(len, screen.splitlines())) <= WIDTH or unwrapped
            noted = screen.startswith("Staff's notes")  # The first gives its character a row.
            assert "[#" in screen or noted or stored() == before, line
            transaction.set_rollback(True)
    stopwatch.check()


def test_any_command_can_name_a_bystander(sam):
    for key, command in COMMANDS.items():
        for start in (key, *(f"{key}/{switch}" for switch in command.switches())):
            with transaction.atomic():
                assert sam(f"{start} cy"), start
                transaction.set_rollback(True)


def test_every_fact_and_event_has_its_wording():
    facts = [fact.value for subject in descendants(Fact) for fact in subject]
    assert sorted(facts) == sorted(MESSAGES)
    told = [event for event in ours(Event) if not event.__subclasses__()]
    assert [e for e in told if describe.dispatch(e) is describe.dispatch(object)] == [UnknownEvent]
