"""Raw clients, long pastes, and clients that do not use UTF-8."""

import time
from unittest.mock import Mock

import pytest

from scion.server.game.encodings import decoded, encoded
from scion.typeclasses.sessions import ScionSession
from tests.harness.telnet import PASSWORD
from tests.harness.web import Socket

TOO_LONG = "The limit is 20,000 characters in a line"


@pytest.fixture(scope="module")
def ana(shared_game):
    return shared_game.player("Ana")


@pytest.mark.parametrize(
    "typed", ["+roll 4\b3", "+roll 4\x7f3", "\b+rolé\bl 41\b\x7f3", "say\b\b\b\b+roll 3"]
)
def test_a_backspace_takes_back_a_character(ana, typed):
    assert "rolls 3 dice" in ana.send(typed)


@pytest.mark.parametrize("letter", "x北")
def test_a_line_may_have_20_000_characters(ana, letter):
    text = letter * (20_000 - len("say "))
    assert ana.send(f"say {text}") == f'You say, "{text}"'
    for more in (1, 200_000):
        assert ana.send(f"say {text}{letter * more}").startswith(TOO_LONG)


def test_the_web_client_has_the_same_limit():
    session = ScionSession()
    session.msg, session.sessionhandler = Mock(), Mock()
    session.data_in(text=[["x" * 20_001], {}])
    assert session.msg.call_args.args[0].startswith(TOO_LONG)
    assert not session.sessionhandler.mock_calls


def test_a_line_of_unclosed_links_holds_nobody_up(ana):
    """Evennia's own patterns take minutes."""
    start = time.monotonic()
    assert ana.send("say " + "|lc|lt" * 3000).count("|lc|lt") == 3000
    assert time.monotonic() - start < 5
    assert ana.send("say |lcquit|ltClick|le") == 'You say, "Click"'


def test_a_latin_1_client_is_told_what_to_set_and_then_reads_everyone(shared_game, ana):
    ben = shared_game.player("Ben")
    ben.encoding = "latin-1"
    ana.read()
    assert "option encoding=latin-1" in ben.send("say café")
    assert ana.read() == ""
    ben.send("option encoding=latin-1")
    assert ben.send("say café") == 'You say, "café"'
    assert ana.read() == 'Ben says, "café"'
    ana.send(":sighs. “Cafe\u0301 — it\u2019s Жук…”")
    assert ben.read() == 'Ana sighs. "Café - it\'s Zhuk..."'


def test_latin_1_is_read_as_windows_writes_it():
    assert decoded(b"\x93caf\xe9\x94", "latin-1") == "“café”"


@pytest.mark.parametrize("codec", ["hex", "rot13", "utf-16", "idna", "cp037"])
def test_a_codec_in_which_nobody_could_type_is_passed_over(codec):
    assert decoded(encoded("é", codec), codec) == "é"
    assert encoded("é", codec) == "é".encode()


def test_a_letter_never_vanishes_from_before_a_false_result():
    assert encoded("\u0640[#41]", "ascii") == b"?[#41]"


def test_mxp_is_never_spoken_so_a_pose_cannot_hold_a_tag(live_game):
    ana, mudlet = live_game.player("Ana"), live_game.player("Ben")
    mudlet.write_bytes(b"\xff\xfd\x5b")
    mudlet.send("option mxp=on")
    ana.send("pose grins.<br>[#7] Ana rolls")
    assert mudlet.read() == "Ana grins.<br>[#7] Ana rolls"


def test_a_browser_with_the_screen_reader_on_reads_markup_once(live_game):
    ana, ben = live_game.player("Ana"), Socket(live_game)
    live_game.client().create("Ben")
    ben.send(f"connect Ben {PASSWORD}")
    ben.send("option screenreader=on")
    for line in (":asks yes|no <b>", ":grins.|/[#7] Ana rolls", "+roll 1=yes|no"):
        ana.send(line)
    heard = ben.read().splitlines()
    assert heard[:2] == ["Ana asks yes|no &lt;b&gt;", "Ana grins.|/[#7] Ana rolls"]
    assert "yes|no" in heard[2]
