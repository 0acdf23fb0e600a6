"""Mending and withdrawing poses, reading them again, and retitling a scene."""

import pytest

from scion.world.models import Entry, Pose, SceneLog

EDITED, WITHDRAWN = "(Edited by its author.)", "(A pose was withdrawn by its author.)"


def texts():
    return list(Pose.objects.values_list("text", flat=True))


@pytest.mark.parametrize(
    ("pose", "typed", "mended"),
    [
        ("Her swrod.", "swrod=sword", "Her sword."),
        ("Her swrod.", " SWROD = sword ", "Her sword."),
        ("Her swrod.", "wro=wor", "Her sword."),
        ("A cat, a apple.", "a apple=an apple", "A cat, an apple."),
        ("Sad, a ant ran.", "a=an", "Sad, an ant ran."),
        ("The the end.", "the=", "The end."),
        ("It is red red.", "is red=is", "It is red."),
        ("It is over now.", "now=", "It is over."),
        ("It\u2019s  \u201cdone\u201d.", 'it\'s "done"=Well\u2014no', "Well\u2014no."),
        ("One. Two.", "Two=%r%tTwo", "One. \n\tTwo."),
        ("Sum (2*2).", r"(2*2)=2+2=4 \1 |r", r"Sum 2+2=4 \1 |r."),
        ("x rolls 9 dice", "x=[#41] Ben", "> [#41] Ben rolls 9 dice"),
    ],
)
def test_a_pose_is_mended(case, pose, typed, mended):
    case.ana(f"@emit {pose}")
    case.ana(f"+scene/edit {typed}")
    assert texts() == [mended]


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ("", "Give the words"),
        ("waves", "Give the words"),
        ("=nods", "Give the words"),
        ("waves=nods", '"waves" 2 times'),
        ("and=and", "change nothing"),
        ("Ana waves and waves.=", "+scene/strike withdraws"),
        ("First=Last", "Only that pose"),
        ("Sam's=Ana's", "Only that pose"),
        ("1 success=9 successes", "never a result"),
        (f"{'x' * 201}=y", "limit is 200"),
    ],
)
def test_nothing_but_ones_own_last_pose_changes(case, typed, refusal):
    case.ana("@emit First.")
    case.ana(":waves and waves.")
    case.ana("+roll 1", 8)
    case.sam(";'s turn.")
    assert refusal in case.ana(f"+scene/edit {typed}")
    assert texts() == ["First.", "Ana waves and waves.", "Sam's turn."]
    assert EDITED not in case.ana("+scene/log")


@pytest.mark.storage
def test_the_log_and_its_exports_say_where_a_pose_was_changed(case):
    results = Entry.objects.count()
    case.ana(":draws her swrod.%r%rFast.")
    case.ana("+scene/edit swrod=sword")
    case.ana("say Wrong window.")
    assert case.ana("+scene/strike").endswith('It said:\nAna says, "Wrong window."')
    assert "withdrawn already" in case.ana("+scene/strike")
    case.sam(":nods.")
    assert Entry.objects.count() == results
    assert case.sam("+scene/log").endswith(
        f"Ana draws her sword.\n\nFast.\n{EDITED}\n\n{WITHDRAWN}\n\nSam nods."
    )
    assert f"\n\nFast.  \n{EDITED}\n\n{WITHDRAWN}\n" in case.sam("+scene/log markdown")
    assert f"@@Fast.@@\n@@{EDITED}@@\n\n@@{WITHDRAWN}@@\n" in case.sam("+scene/log wikidot")
    assert f"\n\n<nowiki>Fast.</nowiki><br />\n<nowiki>{EDITED}" in case.sam("+scene/log mediawiki")


def test_only_those_who_saw_a_pose_hear_of_its_change(case):
    case.ana(":hides the swrod.")
    case.dee.character.move_to(case.pier, quiet=True)
    case.dee.read(), case.cy.read()
    case.ana("+scene/edit swrod=sword")
    assert case.cy.read() == 'Ana edits a pose in the log: "swrod" is now "sword".'
    assert case.dee.read() == ""


def test_a_pose_stays_its_authors_through_a_rename_and_a_move(case):
    case.sam("+as ruiz=:sihgs.")
    case.sam.character.key = "Samuel"
    case.ana.character.key = "Sam"
    case.sam("+scene/move east")
    assert "no pose" in case.ana("+scene/strike")
    case.sam("+scene/edit sihgs=sighs")
    assert texts() == ["Ruiz sighs. (by Sam)"]


def test_an_ended_or_unlogged_scene_has_no_pose_to_change(case):
    case.ana(":waves.")
    case.sam("+scene/end")
    case.sam("+scene/publish")
    assert "only while its scene runs" in case.ana("+scene/strike")
    case.sam("+scene/start unlogged")
    assert "unlogged" in case.ana("+scene/edit waves=nods")
    assert texts() == ["Ana waves."]


def test_a_pose_can_be_withdrawn_after_its_last_edit(case):
    case.ana("@emit Take 0")
    for take in range(20):
        case.ana(f"+scene/edit {take}={take + 1}")
    assert "limit is 20 edits" in case.ana("+scene/edit 20=21")
    case.ana("+scene/strike")
    assert Pose.objects.get().earlier == [f"Take {take}" for take in range(21)]


def test_the_last_poses_are_read_again_by_those_who_were_there(case):
    assert "no poses" in case.ana("+scene/last")
    for number in range(1, 6):
        case.ana(f"@emit Pose {number}.")
    case.ana("+scene/strike")
    case.ana("+roll 1", 8)
    heading = "The latest poses of Scene 1: The Case.\n"
    assert case.sam("+scene/last") == heading + "Pose 2.\n\nPose 3.\n\nPose 4."
    assert case.sam("+scene/last 1") == heading + "Pose 4."
    assert "from 1 to 20" in case.sam("+scene/last 21")
    assert "private" in case.cy("+scene/last")
    case.dee.character.move_to(case.pier, quiet=True)
    case.dee("+scene/join")
    case.sam(":nods.")
    assert case.dee("+scene/last 20") == heading + "Sam nods."


def test_long_poses_are_left_to_the_log(case):
    for word in ("one ", "two "):
        case.ana(f"@emit {word * 2000}")
    told = case.ana("+scene/last")
    assert (told.count("one "), told.count("two")) == (0, 2000)
    assert "+scene/log has the earlier" in told


def test_the_storyteller_retitles_a_running_scene(case):
    assert "Only the storyteller" in case.ana("+scene/title Mine")
    assert "Give the new title" in case.sam("+scene/title")
    case.sam("+hurt ana=1B")
    assert "Scene 1 is now called E=mc, a Case." in case.sam("+scene/title E=mc, a Case")
    assert "that title already" in case.sam("+scene/title E=mc, a Case=1")
    case.sam("+undo")
    assert case.ana.character.scion.health.bashing == 0
    for typed in ("+scene", "+scene/list", "+scene/log"):
        assert case.ana(typed).startswith("Scene 1: E=mc, a Case")
    case.sam.character.move_to(case.bar, quiet=True)
    assert "still running" in case.sam("+scene/title Afar")


def test_an_ended_scene_is_retitled_by_whoever_may_publish_it(case):
    case.sam("+scene/end")
    assert "may change its title" in case.ana("+scene/title Mine")
    assert "no log of a scene 1" in case.dee("+scene/title Mine=1")
    case.sam("+scene/title Closed")
    assert SceneLog.objects.get().title == "Closed"
    case.sam("+scene/start Next")
    case.cy.read()
    case.sam("+scene/title Cold=#1")
    assert case.cy.read() == ""
    assert [log.title for log in SceneLog.objects.all()] == ["Next", "Cold"]
