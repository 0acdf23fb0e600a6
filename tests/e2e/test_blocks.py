"""Blocking someone, and answering a group."""

import pytest

from tests.harness.game import NO_LIMITS, running_game

REFUSED = "{} takes no messages from you, so nothing was sent."
LEFT_OUT = "Ben takes no messages from you, and was left out."


def quiet(*players):
    for player in players:
        player.read()
    return players


@pytest.fixture
def players(live_game):
    yield quiet(*map(live_game.player, ("Ana", "Ben", "Cyd")), live_game.log_in())
    assert "Traceback" not in live_game.server_log


def test_a_group_is_answered_by_page_and_by_mail(players):
    ana, ben, cyd, odin = players
    assert "Nobody has paged you" in ben.send("page/reply Yes.")
    ana.send("p ben cyd=Ready?")
    ben.send("p odin=Wait.")
    quiet(*players)
    assert "takes no names, and would go to Ana and Cyd" in ben.send("page/reply ana, odin=Psst.")
    assert ben.send("page/reply") == "Page Ana and Cyd with what?"
    assert ben.send("p/r 2+2=4") == "You paged Ana and Cyd with '2+2=4'"
    assert ana.read() == cyd.read() == "Ben pages Ana and Cyd: 2+2=4"
    assert ben.send("p/reply =:nods.") == "Long distance to Ana and Cyd: Ben nods."
    ana.send(r"@mail ben cyd=Tea\/cake/See https://example.org/%C3%BC?a=b")
    quiet(*players)
    assert cyd.send("@mail/delete 1").startswith('Deleted mail 1, "Tea/cake" from Ana')
    read = quiet(ben)[0].send("@mail 1")
    assert read.startswith('Mail 1, "Tea/cake" from Ana to Ben and Cyd, ')
    assert read.endswith("\nSee https://example.org/%C3%BC?a=b")
    assert ben.send("@mail/replyall 1=Yes/no.") == "You mailed Ana and Cyd."
    assert ben.send("@mail/rep 1=Just you.") == "You mailed Ana."
    heading, *text = quiet(cyd)[0].send("@mail 1").splitlines()
    assert heading.startswith('Mail 1, "RE: Tea/cake" from Ben to Ana and Cyd, ')
    assert text[:2] == ["Yes/no.", "---- Original Message ----"]
    assert odin.read() == ""


def test_no_way_of_writing_gets_round_a_block(players):
    ana, ben, cyd, _ = players
    for line in ("p ana cyd=Hi.", "@mail ana cyd=Hi/There."):
        ben.send(line)
    for line in ("+scene/start", "p ben=Hello."):
        ana.send(line)
    assert "You take no pages, mail, whispers or invitations from Ana now." in ben.send("+block an")
    quiet(*players)
    for line in (
        *("p ben=Hi.", "p Again.", "p cyd ben=Hi.", "whisper ben=Hi.", "whisper cyd, BEN=Hi."),
        *("@mail cyd ben=Hi/There.", "@mail/reply 1=Hi.", "@mail/forward ben=1/Hi."),
        *("+scene/invite ben", "+scene/admit ben", "+roll 1, to ben=Hi.", "+prove str=ben"),
    ):
        assert ana.send(line) == REFUSED.format("Ben"), line
    assert cyd.read() == ""
    assert ana.send("page/reply Hi.") == f"You paged Cyd with 'Hi.'\n{LEFT_OUT}"
    assert ana.send("@mail/replyall 1=Hi.") == f"You mailed Cyd.\n{LEFT_OUT}"
    assert ben.read() == ""
    assert "no mail" in ben.send("@mail")
    assert ben.send("page/list 1").endswith("Hello.")
    invited = ana.send("+scene/invite all")
    assert "invites Cyd" in invited and "invites Ben" not in invited and LEFT_OUT in invited
    assert quiet(ben)[0].send("+unblock ANA") == "You have unblocked Ana."
    assert "You paged Ben" in ana.send("p ben=Sorry.")


def test_an_old_scenes_title_carries_no_words_past_a_block(players):
    ana, ben, cyd, _ = players
    ana.send("+scene/start")
    for player in (ben, cyd):
        quiet(player)[0].send("+scene/join")
    quiet(ana)[0].send("+scene/end")
    quiet(ben)[0].send("+block ana")
    quiet(*players)
    ana.send("+scene/title Hello again")
    assert "is now called Hello again" in cyd.read()
    assert ben.read() == ""


def test_a_block_outlasts_a_rename_a_reload_and_a_logout(live_game, players):
    ana, ben, _, odin = players
    ben.send("+block ana and cyd")
    ben.send("+block ana")
    odin.send("name *Ana=Zoe")
    odin.send("name Ana=Zed")
    live_game.reload()
    assert quiet(ben)[0].send("+block").startswith("You have blocked Cyd and Zoe.")
    ben.send("unpuppet")
    quiet(ana)[0].send("+scene/start")
    for line in ("p ben=Hi.", "+scene/invite ben"):
        assert ana.send(line) == REFUSED.format("Ben")
    odin.send("py evennia.search_account('Cyd')[0].delete()")
    assert ben.send("+block").startswith("You have blocked Zoe.")


def test_staff_cannot_be_shut_out_and_a_mistake_blocks_nobody(players):
    ana, ben, _, odin = players
    for typed, refusal in {
        "+block ana, odin": "Odin is staff, and staff cannot be blocked.",
        "+block me": "You cannot block yourself.",
        "+block ana zed": 'no player called "zed"',
        "+block ,": "Which player?",
        "+block/all": "no +block switch",
        "+unblock ana": "You have blocked nobody.",
    }.items():
        assert refusal in ben.send(typed)
    ben.send("+block ana")
    odin.send("perm Ana=Storyteller")
    quiet(ana, ben)
    for line in ("p ben=Hi.", "whisper ben=Hi."):
        ana.send(line)
        assert "Hi." in ben.read()


def test_a_block_covers_the_senders_characters_and_gives_away_nobodys():
    with running_game(NO_LIMITS + "\nMAX_NR_CHARACTERS = 3\n") as game:
        ana, ben = game.player("Ana"), game.player("Ben")
        for player, names in ((ana, ("Ivy", "Joy")), (ben, ("Rex",))):
            for name in names:
                player.send(f"charcreate {name}")
        ana.send("ic Ivy")
        assert "from Ivy now" in quiet(ben)[0].send("+block ivy")
        assert ben.send("+block").startswith("You have blocked Ivy.")
        assert 'no blocked player called "ana"' in ben.send("+unblock ana")
        ana.send("ic Joy")
        for line in ("whisper ben=Hi.", "p ben=Hi."):
            assert ana.send(line) == REFUSED.format("Ben")
        # A refusal from Rex would show her that he is Ben's.
        ben.send("ic Rex")
        assert "You whisper to Rex" in quiet(ana)[0].send("whisper rex=Hi.")
        assert "Rex takes no whispers or invitations from Joy" in ben.send("+block joy")
        ben.send("+unblock ivy")
        assert ana.send("whisper rex=Hi.") == REFUSED.format("Rex")
        assert "You paged Ben" in ana.send("p ben=Hi.")
        assert "Traceback" not in game.server_log
