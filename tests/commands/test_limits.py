"""All that a player can grow has a bound, and long work leaves the game's thread."""

import re

from twisted.internet.defer import Deferred

from scion.world.models import Entry, Pose, SceneLog
from tests.harness.failing import all_eights

BIG = ", ".join(["dice+1 on dexterity and melee"] * 30)


def test_a_character_swells_only_so_far_and_a_small_change_is_journaled_small(club):
    ana = club.player("Ana")
    replies = [ana(f"+mod me=Ward{n}: {BIG}") for n in range(70)]
    assert replies[0].startswith("[#")
    assert "The limit is 100 KB of Ana's powers, gear and modifiers" in replies[-1]
    ana("+mod/remove Ward7")
    ana("+mod me=Small: dv+1")
    assert len(Entry.objects.last().document) < 1000
    assert "takes 1 lethal" in ana("+hurt 1L")


def test_a_long_log_comes_in_parts_that_leave_nothing_out(club):
    ana = club.player("Ana")
    ana("+scene/start")
    log = SceneLog.objects.get()
    poses = [f"Pose{n} {'word ' * (n % 7 * 30)}" for n in range(300)]
    Pose.objects.bulk_create(Pose(scene=log, after=1, text=text) for text in poses)
    parts = [ana("+scene/log")]
    while more := re.search(r"type (\+scene/log .*?)\.", parts[-1]):
        parts.append(ana(more[1]))
    assert re.findall(r"Pose(\d+)", " ".join(parts)) == [str(n) for n in range(300)]
    assert max(map(len, parts)) < 20_000


def passing(club, settings):
    settings.SCION_DICE = f"{all_eights.__module__}.all_eights"
    sam = club.player("Sam")
    for line in ("+scene/start", "+npc s x30=giant", "+expose s*=hunger", "+expose s*=plague"):
        sam(line)
    return sam


def test_a_long_stretch_of_time_gives_the_same_aside_as_at_once(club, settings, monkeypatch):
    sam = passing(club, settings)
    aside = sam("+pass s*=1 year")
    sam("+undo")
    monkeypatch.setattr("scion.commands.base.STEPS_AT_ONCE", 10**9)
    assert sam("+pass s*=1 year").replace("[#7]", "[#5]") == aside


def test_it_is_refused_if_play_has_moved_on_meanwhile(club, settings, monkeypatch):
    sam, waiting = passing(club, settings), Deferred()
    monkeypatch.setattr(
        "scion.commands.base.aside", lambda work: waiting.addCallback(lambda _: work())
    )
    assert sam("+pass s*=1 year") == ""
    sam("+hurt s1=1B")
    waiting.callback(None)
    assert sam.read() == "Something changed here while that was worked out. Type it again."
