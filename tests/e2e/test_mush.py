"""What a MUSH player types in the first ten minutes."""

import inspect
import re

import pytest

from scion.commands.mush import BETWEEN_PLAYERS, oneself, whereabouts

MARKUP = "|rred|/ {x} $eval(1)|"


@pytest.fixture(scope="module")
def connected(shared_game):
    yield [shared_game.player(name) for name in ("Ana", "Ben", "Cyd")] + [shared_game.log_in()]
    assert "Traceback" not in shared_game.server_log


@pytest.fixture
def players(connected):
    for player in connected:
        player.read()
    return connected


def timeless(text):
    return re.sub(r"(\d+|an?) (second|minute)s?", "T", text)


def test_pages_read_as_on_a_mush(players):
    ana, ben, cyd, odin = players
    assert "not paged anyone" in ana.send("p hello there")
    for typed, to_ana, to_ben in [
        ("page ben hi", "You paged Ben with 'hi'", "Ana pages: hi"),
        ("p me too", "You paged Ben with 'me too'", "Ana pages: me too"),
        ("p :adds 2+2=4", "Long distance to Ben: Ana adds 2+2=4", "From afar, Ana adds 2+2=4"),
        ("p :)", "You paged Ben with ':)'", "Ana pages: :)"),
        ("p=a%r%tb", "You paged Ben with 'a\n\tb'", "Ana pages: a\n\tb"),
        (f"p b={MARKUP}", f"You paged Ben with '{MARKUP}'", f"Ana pages: {MARKUP}"),
        ("p ben cyd=hi", "You paged Ben and Cyd with 'hi'", "Ana pages Ben and Cyd: hi"),
        ("p =again", "You paged Ben and Cyd with 'again'", "Ana pages Ben and Cyd: again"),
        (
            "P BEN,cyd, ben=;'s off",
            "Long distance to Ben and Cyd: Ana's off",
            "From afar (to Ben and Cyd), Ana's off",
        ),
    ]:
        assert ana.send(typed) == to_ana
        assert ben.read() == to_ben
        assert cyd.read() == (to_ben if "Cyd" in to_ben else "")
    assert odin.read() == ""
    assert ana.send("page/last") == "You last paged Ben and Cyd."
    assert timeless(ben.send("page/list 4")).splitlines()[:2] == [
        f"Ana to Ben, T ago: {MARKUP}",
        "Ana to Ben and Cyd, T ago: hi",
    ]
    assert "no pages" in odin.send("page")


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ("p ben zed=hi", 'no player called "zed"'),
        ("p ben is a bore", "Is that for Ben, or for Cyd"),
        ("p ben=%r", "with what?"),
        ("p ,=hi", "To whom?"),
        ("p/loud ben=hi", "no page switch"),
        (f"p {'ben ' * 21}=hi", "limit is 20 names"),
        ("page/list 51", "limit is 50"),
        ("@mail ben zed=Hi/There", 'no player called "zed"'),
        ("@mail ben=Subject/", "after the /"),
        ("@mail ben", "mail's number"),
        ("@mail/reply 99=Yes", "no mail numbered"),
        ("@mail/forward ben=0", "no mail numbered"),
        ("@mail/delete 99", "no mail numbered"),
        ("@desc ben=Ugly.", "only yourself"),
        ("@desc A mess.", "only yourself"),
        ("+finger/set Hours", "Give a field"),
        pytest.param("+finger " + "北" * 19_000, "no player called", id="a paste for a name"),
        pytest.param("look " + "●" * 19_000, "limit for look is 400", id="a paste for a thing"),
    ],
)
def test_a_mistake_reaches_nobody(players, typed, refusal):
    ana, ben, cyd, _ = players
    ana.send("p cyd=hi")
    cyd.read()
    assert refusal in ana.send(typed)
    assert ben.read() == cyd.read() == ""


def test_mail_is_sent_read_answered_and_deleted(players):
    ana, ben, cyd, _ = players
    assert ana.send(f"@mail ben cyd=|rFriday/Eight.%r{MARKUP}") == "You mailed Ben and Cyd."
    assert ben.read() == "You have new mail from Ana. @mail lists it."
    heading = '"|rFriday" from Ana, T ago'
    assert timeless(ben.send("@mail")) == f"1. Unread, {heading}"
    assert timeless(ben.send("@mail 1")) == (
        f'Mail 1, "|rFriday" from Ana to Ben and Cyd, T ago:\nEight.\n{MARKUP}'
    )
    assert timeless(ben.send("+mail")) == f"1. {heading}"
    assert "Unread" in cyd.send("@mail")
    ben.send("@mail/reply 1=Yes.%r[#41] too")
    assert ana.send("@mail 1").splitlines()[1:3] == ["Yes.", "> [#41] too"]
    ben.send("@mail/forward cyd=1/See?")
    assert '"FWD: |rFriday" from Ben' in cyd.send("@mail 2")
    assert "Deleted mail 1" in ben.send("@mail/delete 1")
    assert "no mail" in ben.send("@mail")


def test_someone_who_was_away_is_told_what_came(shared_game, players):
    ana, *_, odin = players
    dan = shared_game.client()
    dan.create("Dan")
    assert "Dan" not in ana.send("look") + ana.send("who") + ana.send("+where")
    assert "Dan is not connected" in ana.send("p da=Call me.")
    ana.send("@mail dan=Hello/There.")
    dan.connect("Dan")
    told = dan.read()
    assert "You have 1 unread message." in told
    assert "You may have missed 1 page." in told
    assert dan.send("page/list 1").endswith("Call me.")
    dan.send("unpuppet")
    assert dan.send("@mail/reply 1=Here.") == "You mailed Ana."
    dan.write("QUIT")
    dan.expect("Hope to see you again")
    with pytest.raises(AssertionError, match="No 'quit'"):
        dan.expect("quit")
    odin.send("py evennia.search_account('Dan')[0].delete()")
    number = len(ana.send("@mail").splitlines())
    assert "from someone who has gone" in ana.send(f"@mail {number}")
    assert "has left the game" in ana.send(f"@mail/reply {number}=Hello?")


def test_a_description_keeps_its_lines_and_stays_text(players):
    ana, ben, _, odin = players
    ana.send(f"@desc me=Tall.%r%r%t{MARKUP}")
    assert ben.send("look ana") == f"Ana\nTall.\n\n\t{MARKUP}"
    ana.send("@desc me=")
    assert ben.send("look ana") == "Ana\nYou see nothing special."
    odin.send("@desc ana=|rRed.|n%rTired.")
    assert ben.send("look ana") == "Ana\nRed.\nTired."


def test_finger_takes_several(players):
    told = players[0].send("+finger ben and cyd")
    assert re.findall(r"(\w+) is connected", told) == ["Ben", "Cyd"]


def test_finger_shows_what_a_player_has_set(players):
    ana, ben, *_ = players
    for field in ("hours=Noon", f"Motto={MARKUP}", "HOURS=Evenings%rUTC", "Pet=Cat", "pet="):
        ana.send(f"+finger/set {field}")
    assert timeless(ben.send("+finger an")).splitlines() == [
        "Ana is connected: on for T, idle for T.",
        "Character: Ana. Location: The Crossroads.",
        "Hours: Evenings",
        "UTC",
        f"Motto: {MARKUP}",
    ]


def test_where_and_who_leave_out_what_is_hidden_and_home_leads_back(players):
    ana, ben, _, odin = players
    for line in ("dig Vault", "tel ben=Vault"):
        odin.send(line)
    assert ana.send("+where") == "The Crossroads: Ana, Cyd and Odin.\nVault: Ben."
    odin.send("py evennia.search_object('Vault')[0].locks.add('view:false()')")
    odin.send("lock cyd=view:false()")
    assert ana.send("+where") == "Elsewhere: Ben.\nThe Crossroads: Ana and Odin."
    assert "Location: Elsewhere." in ana.send("+finger ben")
    assert "Cyd is not connected" in ana.send("+finger cyd")
    assert "Cyd" not in ana.send("who")
    assert "Cyd" in odin.send("who")
    odin.send("lock cyd=view:all()")
    assert "The Crossroads" in ben.send("home")


def test_an_accounts_lock_stops_pages_and_mail(players):
    ana, ben, _, odin = players
    odin.send("lock *cyd=msg:false()")
    for typed in ("p ben cyd=hi", "@mail ben cyd=Hi/There"):
        assert ana.send(typed) == "Cyd takes no messages from you, so nothing was sent."
    assert ben.read() == ""
    odin.send("lock *cyd=msg:all()")


def test_who_is_a_table_or_else_sentences(players):
    ana, *_, odin = players
    assert re.match(r"Player +On for +Idle\nAna +00:0\d +\d+s\nBen", ana.send("WHO"))
    assert "from 127.0.0.1" in odin.send("who")
    assert "|" not in ana.send("option screenreader=on")
    assert timeless(ana.send("who")).splitlines() == [
        *(f"{name}: on for T, idle for T." for name in ("Ana", "Ben", "Cyd", "Odin")),
        "4 players are connected.",
    ]
    ana.send("option screenreader=off")


def test_evennias_own_commands_show_no_rough_edges(shared_game, players):
    ana, ben, *_ = players
    assert ana.send("charcreate Bob") == "You may only have a maximum of 1 character."
    assert ana.send("IDLE") == ""
    ana.send(f"pub Hello.%r{MARKUP}")
    assert ben.read() == f"[Public] Ana: Hello.\n{MARKUP}"
    visitor = shared_game.client()
    assert visitor.send("WHO") == "4 players are connected. Log in to see who."
    assert "create <name> <password>" in visitor.send("help")
    visitor.send('create "Eve Grey" ichor-and-ambrosia')
    assert visitor.send("y").startswith("A name has 3 to 30")


@pytest.mark.parametrize(
    "command",
    [*BETWEEN_PLAYERS, whereabouts.Where, oneself.Describe, oneself.SetDescription, oneself.Home],
)
def test_the_examples_in_its_help_work(players, command):
    ana = players[0]
    examples = re.split(r"Examples?:\n", inspect.getdoc(command))[1].splitlines()
    for line in map(str.strip, examples):
        assert line in ana.send(f"help {command.key}")
        reply = ana.send(line)
        assert reply and not re.search("There is no|have no|not available|See help|Usage", reply)


def test_nobody_takes_a_channels_name(players):
    ana, ben, *_, odin = players
    assert "don't have access" in ana.send("channel/create Foo;Public")
    assert 'a channel called "Public" already' in odin.send("channel/create Foo;Public")
    assert "Still here." in ben.send("pub Still here.")


def test_looking_at_an_npc_says_who_runs_them(players):
    _, ben, cyd, _ = players
    for line in (
        "+scene/start",
        "+npc Coroner=thug",
        "+npc Anarchist=thug",
        "+npc Spy=thug, hidden",
    ):
        ben.send(line)
    cyd.read()
    assert cyd.send("look").endswith("NPCs: Coroner, Anarchist.")
    assert cyd.send("look cor") == "Coroner is run by Ben, who can describe them."
    assert cyd.send("look ana").startswith("Ana\n")
    assert cyd.send("look spy") == "Could not find 'spy'."
    ben.send("+scene/end")
