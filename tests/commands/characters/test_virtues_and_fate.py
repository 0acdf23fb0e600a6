import pytest


@pytest.fixture
def ana(club):
    return club.player("Ana", "legend 4, courage 3, loyalty 2, duty 1, willpower 5; Nature: Bravo")


@pytest.fixture
def hal(club, ana):
    hal = club.player("Hal")
    hal("+scene/start")
    ana("+scene/join")
    return hal


def test_no_successes_free_one_and_a_one_is_no_botch(ana):
    told = ana("+will/test courage", 1, 3, 6)
    assert "3 dice: 0 successes." in told
    assert "Ana may act against Courage." in told


def test_wounds_and_modifiers_do_not_touch_the_roll(ana):
    ana("+hurt 6L")
    ana("+mod me=Blessing: dice+2, successes+1, scene")
    assert "3 dice: 0 successes" in ana("+will/test courage", 2, 2, 2)


def test_as_many_successes_as_points_bind_and_one_more_is_the_extremity(ana):
    ana("+spend 3 wp")
    assert "must follow Courage" in ana("+will/test courage", 10, 2, 2)
    assert "Berserker Fury" in ana("+will/test courage", 10, 7, 2)
    assert "Under Berserker Fury: for the scene." in ana("+sheet")
    assert "until Berserker Fury ends" in ana("+will/against courage")
    assert "until Berserker Fury ends" in ana("+will/test courage")


def test_with_no_points_a_high_virtue_binds_whatever_the_dice(ana):
    ana("+spend 5 wp")
    assert "must follow Courage anyway" in ana("+will/test courage", 2, 2, 2)
    assert "may act against Loyalty" in ana("+will/test loyalty", 2, 2)


def test_an_extremity_of_days_outlasts_the_scene(ana, hal):
    ana("+spend 5 wp")
    assert "Blind Devotion: for 2 days" in hal("+will/test ana=loyalty", 7, 2)
    hal("+will/test ana=courage", 7, 2, 2)
    ana("+joinbattle 1", 2)
    assert all(name in hal("+battle") for name in ("Blind Devotion", "Berserker Fury"))
    hal("+scene/end")
    assert "Berserker Fury" not in ana("+sheet")
    ana("+pass 1 day")
    assert "Blind Devotion" in ana("+sheet")
    assert "no longer under Blind Devotion" in ana("+pass 1 day")


def test_only_the_storyteller_ends_an_extremity(club, ana, hal):
    ana("+spend 5 wp")
    ana("+will/test courage", 7, 2, 2)
    assert "Only the storyteller" in ana("+will/end")
    assert "Only the storyteller" in ana("+mod/remove berserker")
    assert "You may not" in club.player("Ben")("+will/test ana=duty")
    assert "no longer under Berserker Fury" in hal("+will/end ana")
    assert "in no Extremity" in hal("+will/end ana")


def test_rewards_for_nature_and_virtue(ana, hal):
    ana("+spend 2 wp")
    ana("+spend 2 legend")
    assert "Only staff or Ana's storyteller" in ana("+reward me=nature")
    told = hal("+reward ana=bravo and courage")
    assert "Willpower 4/5" in told
    assert "Legend points 15/16" in told
    assert "not one of Ana's Virtues" in hal("+reward ana=nature, piety")
    assert "Willpower 4/5" in ana("+sheet")


def test_a_new_story_refills_only_when_asked(ana, hal):
    ana("+spend 2 wp")
    ana("+spend 9 legend")
    hal("+story/new")
    assert "Legend points 7/16" in ana("+story")
    hal("+story/new, refill")
    assert all(full in ana("+story") for full in ("Legend points 16/16", "Willpower 5/5"))


def test_the_storyteller_sees_who_spent_legend_in_this_scene(club, ana, hal):
    (ben := club.player("Ben", "legend 2"))("+scene/join")
    hal("+npc Spy=detective, hidden")
    hal("+npc Coroner=doctor")
    hal("+npc Hrym=giant")
    ana("+spend 2 legend")
    ana("+roll 1, deed", 2)
    ben("+spend 1 legend")
    hal("+undo")
    told = hal("+fate")
    assert "Ana, Legend 4, has spent 3." in told
    assert "Ben, Legend 2, has spent none." in told
    assert "Mortals in sight: Coroner." in told
    assert told.endswith("+fate/roll Ana=Coroner")
    hal("+scene/end")
    hal("+scene/start")
    ana("+scene/join")
    assert "Nobody has spent Legend" in hal("+fate")


def test_a_bond_is_one_plus_the_threshold_and_the_stronger_stands(club, ana, hal):
    ben = club.player("Ben")
    assert "does not bind Coroner" in hal("+fate/roll ana=Coroner", 10, 10, 2, 2)
    assert "strength 3, Lover" in hal("+fate/roll ana=Coroner, Lover", 10, 10, 10, 7)
    assert "strength 3, Lover" in hal("+fate/roll ana=coroner", 10, 10, 7, 2)
    assert "Coroner" not in ben.read()
    hal("+fate/bind ana=coroner, note Saw the wolf, and stayed.")
    hal("+scene/end")
    assert 'Coroner: strength 3, Lover. "Saw the wolf, and stayed."' in ana("+fate")
    assert "Fatebonds: Coroner 3." in ana("+sheet")
    assert "Only its owner" in ben("+fate ana")


def test_only_the_storyteller_binds_and_frees(club, ana, hal):
    assert "Only staff or Ana's storyteller" in ana("+fate/bind me=Queen, strength 9")
    hal("+fate/bind ana=Queen, 2")
    assert "Only staff or Ana's storyteller" in ana("+fate/remove me=Queen")
    assert "no longer Fatebound" in hal("+fate/remove ana=que")
    assert ana("+fate") == "Nobody is Fatebound to Ana."


def test_the_difficulty_is_a_house_rule(club, ana, hal):
    club.player("Sam", staff=True)("+rule fate_difficulty=2")
    assert "strength 2" in hal("+fate/roll ana=Coroner", 7, 7, 7, 2)


def test_a_player_cannot_reroll_the_storytellers_roll(ana, hal):
    number = hal("+fate/roll ana=Coroner", 2, 2, 2, 2)[2:].partition("]")[0]
    assert "[#" not in ana(f"+reroll {number}") + ana("+reroll")
