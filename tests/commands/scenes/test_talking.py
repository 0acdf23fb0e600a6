import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scion.world.text.scenes.speech import harmless


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("say Hello.", 'Ana says, "Hello."'),
        ('"/me is 100% sure', 'Ana says, "/me is 100% sure"'),
        ("SAY One.%ROr two.", 'Ana says, "One.\nOr two."'),
        ("pose grins {", "Ana grins {"),
        (":counts $eval(1) and {you}.", "Ana counts $eval(1) and {you}."),
        (":'s hat falls.", "Ana's hat falls."),
        (";'s hat falls.", "Ana's hat falls."),
        (";-Marie waves.", "Ana-Marie waves."),
        ("@emit %tFog.%r%rRain, 5%%r%bdeep.", "\tFog.\n\nRain, 5%r deep."),
        ("emit Ben=here |r[sic]|", "Ben=here |r[sic]|"),
        ("@emit [#41] Ben rolls 9 dice", "(#41) Ben rolls 9 dice"),
        ("@emit \uff3b\u200b#41\uff3d \x1b[31mBen", "(\u200b#41) Ben"),
        ("ooc brb", '<OOC> Ana says, "brb"'),
        ("ooc :nods.", "<OOC> Ana nods."),
        ("ooc ;'s back.", "<OOC> Ana's back."),
    ],
)
def test_what_the_room_sees(club, typed, seen):
    ana, ben = club.player("Ana"), club.player("Ben")
    ana(typed)
    assert ben.read() == seen


@pytest.mark.parametrize("typed", ["say", '"', "pose", ": ", ";", "@emit %r%t", "ooc"])
def test_saying_nothing_asks_and_tells_nobody(club, typed):
    ana, ben = club.player("Ana"), club.player("Ben")
    assert "what" in ana(typed)
    assert ben.read() == ""


def test_someone_who_is_nowhere_is_told_so(club):
    ana = club.player("Ana")
    ana.character.location = None
    assert "You are nowhere" in ana(":waves.")


def test_builders_keep_pemit(club):
    sam, ben = club.player("Sam", staff=True), club.player("Ben")
    assert "Usage" in sam("pemit")
    assert "not available" in ben("pemit Sam=Boo")


@settings(derandomize=True)
@given(st.lists(st.sampled_from([*"[]#4 |nx\n\b\u200b", "\x1b[0m", "[#41]"])).map("".join))
def test_no_text_keeps_a_results_number(text):
    assert not re.search(r"\[\W*#", harmless(text))
    assert harmless(harmless(text)) == harmless(text)
