from tests.harness.dice import worth


def test_five_successes_at_difficulty_three_add_three(ana):
    assert "That adds 3. Total 3 of 10" in ana("+extended 6 vs 3, total 10", worth(5, 6))


def test_it_goes_with_the_character(club, ana):
    ana("+extended 2, total 4, every night=Old tomes", "7 7")
    ana.character.location = club.room("The Library")
    assert "Total 2 of 4 after 2 rolls (2 nights)" in ana("+extended/roll old", "2 2")
    assert "Total 4 of 4 after 3 rolls (3 nights). It is done" in ana("+extended/roll wp", "7 2")
    assert "no extended roll" in ana("+extended")


def test_the_hacker_has_six_five_minute_intervals(ana):
    ana("+extended 1, total 9, every 5 minutes, limit 6", 7)
    replies = [ana("+extended/roll", 7) for _ in range(5)]
    assert "Total 6 of 9 after 6 rolls of 6 (30 minutes). Time has run out" in replies[-1]


def test_a_botch_ruins_it_unless_rerolled(ana):
    ana("+extended 2, total 9", "7 7")
    assert "ruined" in ana("+extended/roll", "1 2")
    assert "no extended roll" in ana("+extended/roll")
    assert "Total 3 of 9 after 2 rolls" in ana("+reroll", "7 2")


def test_automatic_success_adds_one_and_any_bonus(ana):
    assert "That adds 1." in ana("+extended 7, total 9, auto")
    assert "That adds 3." in ana("+extended/roll pool 7+2s, auto")


def test_undo_and_drop(sam, ana):
    ana("+extended 1, total 9=Bus", 7)
    assert "under way already" in ana("+extended 1, total 3=bus")
    sam("+undo")
    assert "Total 0 of 9" in ana("+extended")
    assert 'gives up "Bus"' in ana("+extended/drop")


def test_a_chase_is_judged_when_all_have_rolled(ana, ben):
    assert "Waiting for Ben" in ana("+extended/chase 4, lead 2 against ben, lead 5", worth(4, 4))
    assert "No roll here is waiting" in ana("+answer")
    assert "Round 2. Waiting for Ana and Ben" in ben("+answer", worth(3, 4))
    ben("+answer", worth(1, 4))
    assert "Ana 6, Ben 4 (out). Ana wins after 2 rolls" in ana("+answer", worth(2, 4))
    assert "Ana 6, Ben 6. Round 3" in ben("+reroll", worth(3, 4))
    assert "never automatic" in ben("+answer pool 9, auto")
    assert "Ana wins" in ben("+answer/pass")
