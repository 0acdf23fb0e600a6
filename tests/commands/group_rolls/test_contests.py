import re

import pytest

from tests.harness.dice import worth


def number(reply):
    return re.search(r"\[#(\d+)\]", reply)[1]


@pytest.mark.parametrize("between", ["against", "AGAINST", "vs", "vs.", "/"])
def test_each_player_rolls_their_own_side(ana, ben, between):
    assert "Waiting for Ben" in ana(f"+contest str+athletics {between} ben", "7 7 2")
    assert "Ana 2, Ben 3. Ben wins." in ben("+answer", "10 7 2")


def test_each_side_has_its_own_difficulty(ana, ben):
    ana("+contest 5 vs 3 against ben: 3", worth(4, 5))
    assert "Ana 4 less difficulty 3, Ben 3 less difficulty 1. Ben wins" in ben("+answer", "7 7 7")


def test_a_tie_stands_until_a_roll_off(ana, ben):
    ana("+contest 1 against ben", 7)
    assert "A tie between Ana and Ben" in ben("+answer", 8)
    assert "Only the storyteller" in ben("+contest/rolloff")
    assert "Ben wins the roll-off" in ana("+contest/rolloff", "1 2", "10 7", "6 7")
    assert "No roll here has ended in a tie" in ana("+contest/rolloff")


def test_a_watcher_wins_a_tie(sam, ana, ben):
    sam("+contest thug: sneak against ana and ben: notice", "7 7 2")
    ana("+answer", "7 2 2")
    assert "thug 2, Ana 1, Ben 2. Ben wins." in ben("+answer", "7 7 2")


def test_a_declared_defender_wins_a_tie(ana, ben):
    ana("+contest 1, defends against ben", 7)
    assert "Ana wins." in ben("+answer", 7)


def test_a_botch_wins_nothing(ana, ben):
    ana("+contest 1 vs 4 against ben", 7)
    assert "Nobody wins." in ben("+answer", 1)


def test_the_first_to_roll_can_reroll_after_losing(ana, ben):
    ana("+contest/wp 3 vs 2 against ben: 3", "7 2 2")
    assert "Ben wins" in ben("+answer", "7 7 2")
    reply = ana("+reroll", "10 7 2")
    assert "Ana wins" in reply and "Legend points 3/4" in reply and "Willpower 4/5" in reply


def test_undo_reopens_it_and_fix_rejudges_it(sam, ana, ben):
    ana("+contest 2 against ben", "7 7")
    ben("+answer wp", "2 2")
    sam("+undo")
    assert "Willpower 5/5" in ben("+sheet")
    answer = number(ben("+answer", "7 2"))
    assert "Ana 2, Ben 3. Ben wins" in sam(f"+fix {answer}=dice +1", 10)


def test_the_asking_cannot_be_fixed(club, ana, ben):
    staff = club.player("Sue", staff=True)
    opened = number(staff("+contest ana: 2 against ben: resist"))
    assert "Change one of its answers" in staff(f"+fix {opened}=dice 3")


def test_nobody_spends_or_rolls_for_another_player(ana, ben):
    assert "chooses their own dice options" in ana("+contest 2 against ben, wp")
    ana("+contest 2 against ben", "7 7")
    assert "You may not do that for Ben" in ana("+as ben=+answer")
    assert "No roll here is waiting for you" in ana("+answer")


def test_a_storyteller_answers_for_an_npc_and_an_absent_player(sam, ana, ben):
    ana("+contest 2 against thug against ben", "7 2")
    assert "Ana 1, thug 2, Ben 0. thug wins" in sam("+as thug,ben=+answer", "7 7", "2 2")


def test_success_is_never_automatic(ana, ben):
    assert "never automatic" in ana("+contest 9, auto against ben")
    assert "no contest here" in ana("+contest")


def test_closing_early_wins_nothing(ana, ben):
    ana("+contest 1 against ben", 7)
    assert "Nobody wins" in ana("+answer/close")


def test_it_can_be_ended_when_its_opener_is_away(ana, ben):
    ana("+contest 1 against ben", 7)
    assert "Only the storyteller" in ben("+answer/cancel")
    ana.disconnect()
    assert "Ben cancels" in ben("+answer/cancel")
    assert ben("+answer/list") == "No roll is open here."


def test_it_outlasts_a_deleted_player_and_a_dismissed_npc(sam, ana, ben):
    ana("+contest 1 against thug against ben", 7)
    ben("+answer/pass")
    ben.disconnect()
    ben.character.delete()
    sam("+battle/remove thug")
    assert "Ana 1. Nobody wins." in ana("+contest")


def test_the_end_of_the_scene_ends_its_open_rolls(sam, ana, ben):
    ana("+contest 1 against ben", 7)
    sam("+scene/end")
    assert ben("+answer/list") == "No roll is open here."


def test_a_hidden_npc_is_never_named(sam, ana):
    sam("+npc lurker=dex 2, stealth 1, hidden")
    ana.read()
    opened = number(sam("+contest lurker: sneak against ana: notice", "7 7 7"))
    seen = ana.read() + ana("+answer", "7 2 2") + ana("+why") + ana(f"+why {opened}")
    assert "Ana 1. Someone unseen wins" in seen
    assert "lurker" not in seen + ana("+contest")


def test_willpower_buys_immunity_for_the_scene(sam, ana, ben):
    plea = "+contest 3 against ben: resist=Open the gate"
    ana(plea, "7 7 7")
    assert "Persuaded: Ben" in ben("+answer", worth(2, 7))
    assert "Willpower 4/5" in ben("+answer/resist")
    assert "immune to that argument already" in ben("+answer/resist")
    assert "cannot move Ben" in ana(plea.lower())
    assert "Waiting for Ben" in ana("+contest 1 against ben: resist=Lend me a coin", 7)
    sam("+scene/end")
    assert "Waiting for Ben" in ana(plea, "7 7 7")


def test_whoever_resists_wins_a_tie(ana, ben):
    ana("+contest 3 against ben: resist", "7 7 7")
    assert "Ben wins." in ben("+answer", worth(3, 7))
    assert "has persuaded you" in ben("+answer/resist")


def test_the_firmest_of_a_crowd_rolls_and_extras_cannot_buy_out(sam, ana):
    sam("+npc fan x2=willpower 2, extra")
    assert "Waiting for thug to" in ana("+contest 2 against fan* and thug: resist", "7 7")
    assert "Persuaded: fan1, fan2 and thug" in sam("+as thug=+answer", "7 2 2")
    assert "extras spend no points" in sam("+as fan1=+answer/resist")
    assert "thug shakes off" in sam("+as thug=+answer/resist")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("+contest 5", "two sides"),
        ("+contest 5 against", "Which character"),
        ("+contest 5 against me", "two sides"),
        ("+contest 5 against zed", 'called "zed"'),
        ("+contest 5 against ben, lead 3", 'no option called "lead 3"'),
        ("+contest 501 against ben", "limit is 500"),
        ("+extended/chase 5 against ben", "what lead wins"),
        ("+extended 5", "how many successes"),
        ("+extended 5, total 3, every fortnight", "unit of time"),
        ("+extended/roll", "no extended roll"),
        ("+call 5, wp", "go with +answer"),
        ("+team 5, assistants 2", "no option"),
        ("+answer 77", "no open roll #77"),
        ("+answer/close", "No roll here is open"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(ana, ben, line, cause):
    reply = ana(line)
    assert cause in reply and "[#" not in reply
    assert ana("+answer/list") == "No roll is open here."
