"""What a host game's programmer adds, as the manual has it."""

from pathlib import Path

import pytest

from scion.rules import Hurt
from scion.rules.state import Damage, Harm
from scion.rules.values import Refusal
from scion.world.models import Entry
from scion.world.signals import result_committed
from tests.commands.casts import number
from tests.harness.in_process import dice

MANUAL = Path(__file__).parents[2] / "docs" / "api.md"
HOST = {"__name__": "mygame.prayers"}
exec(MANUAL.read_text().split("```python\n")[2].partition("```")[0], HOST)


@pytest.fixture
def praying(club):
    sam, ana = club.player("Sam"), club.player("Ana")
    sam("+scene/start")
    ana("+scene/join")
    ana("+hurt 5B")
    dice.queue(3)
    result = ana.character.scion.submit(HOST["Pray"](ana.character.scion.key))
    return sam, ana, result.number


def test_it_is_shown_explained_and_undone(praying):
    sam, ana, result = praying
    assert f"[#{result}] Ana prays, and the omen is 3." in sam.read()
    assert "0L 2B" in ana("+health")
    assert "the omen is 3" in sam(f"+why {result}")
    assert f"undoes #{result}" in sam("+undo")
    assert "0L 5B" in ana("+health")


def test_its_results_outlive_its_classes(praying):
    sam, ana, result = praying
    entry = Entry.objects.get(number=result)
    entry.document = entry.document.replace("mygame.", "gone.")
    entry.save()
    assert "no words for (gone.Prayed)" in sam(f"+why {result}")
    assert "no longer has the action gone.Pray" in sam(f"+fix {result}=dice 2")
    assert f"undoes #{result}" in sam("+undo")
    assert "0L 5B" in ana("+health")


def test_submit_checks_rights_and_play_does_not(club):
    ana, ben = club.player("Ana").character, club.player("Ben").character
    hurt = Hurt(ben.scion.key, (Damage(2, Harm.BASHING),))
    with pytest.raises(Refusal, match="may not do that for Ben"):
        ana.scion.submit(hurt)
    ana.scion.play(hurt)
    assert ben.scion.health.bashing == 2


def test_the_signal_follows_each_result_and_no_refusal(club):
    ana, heard = club.player("Ana"), []

    def listen(result, room, **_):
        heard.append((result.number, room, Entry.objects.filter(number=result.number).exists()))
        raise RuntimeError("A receiver's own fault.")

    result_committed.connect(listen)
    try:
        rolled = number(ana("+roll 1", 7))
        ana("+roll nonsense")
    finally:
        result_committed.disconnect(listen)
    assert heard == [(rolled, club.pier, True)]
