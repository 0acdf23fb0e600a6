import pytest

from tests.commands.casts import number, quiet_house
from tests.harness.dice import worth

HERO = "legend 2, str 2, dex 3, sta 2, per 2, wits 2, awareness 1, athletics 3, brawl 2, stealth 2"
"""DV 4. Notices and joins battle on 3 dice, and sneaks on 5."""
THUG = "dex 2, per 1, stealth 2, awareness 1, dodge 3, attack 4, damage 2B, join battle 2"


@pytest.fixture
def scene(club):
    quiet_house(club)
    sam, ana, ben = club.player("Sam"), club.player("Ana", HERO), club.player("Ben", HERO)
    sam("+scene/start")
    for one in (ana, ben):
        one("+scene/join")
    sam(f"+npc thug x2={THUG}")
    return sam, ana, ben


def test_the_contest_then_the_surprise_attack_then_join_battle(scene):
    sam, ana, _ = scene
    contest = worth(3, 4), worth(2, 3), worth(0, 3)
    attacks = worth(2, 4), worth(3, 3), worth(0, 4)
    told = sam("+as thug*=+attack/ambush enemies", *contest, *attacks, "3 3", "7 7 3", "3 3 3")
    assert "thug1 attacks Ana with natural weapons against DV 0: HIT. Ana takes 1 bashing." in told
    assert "thug2 attacks Ben with natural weapons against DV 0: MISS." in told
    assert "Up now on tick 0: Ana." in told
    assert "thug1 and thug2: tick 2" in ana("+battle")
    assert "has begun" in sam("+as thug*=+attack/ambush enemies")
    sam("+undo")
    assert "no battle" in sam("+battle")
    assert "0A 0L 0B" in ana("+health")


def test_any_watcher_who_ties_raises_the_alarm(scene):
    sam, *_ = scene
    contest = worth(2, 4), worth(0, 3), worth(2, 3)
    told = sam("+as thug1=+attack ana, ambush", *contest, "3 3", "3 3 3", "3 3 3", "3 3")
    assert "Ben notices." in told
    assert "attacks" not in told


def test_from_names_the_only_others_who_could_notice(scene):
    sam, *_ = scene
    dice = worth(2, 4), worth(0, 3), worth(0, 4), "3 3", "3 3 3", "3 3 3", "3 3"
    assert "Nobody notices" in sam("+as thug1=+attack/ambush ana, from ana", *dice)


def test_a_player_ambushes_and_the_others_join_in_time(scene):
    _, ana, ben = scene
    dice = worth(1, 5), "3 3", "3 3", worth(0, 6), "3 3 3", "7 3"
    assert "Ana attacks thug1 unarmed against DV 0" in ana("+attack/ambush thug1", *dice)
    assert "late" not in ben("+joinbattle", "7 7 7")


def test_one_reroll_of_join_battle_moves_nobody_else(scene):
    sam, ana, _ = scene
    sam("+as thug*=+attack/ambush ana", worth(0, 4), *["3 3 3"] * 2, "3 3", *["3 3 3"] * 2)
    ana("+reroll", "7 7 7")
    assert "Ben: tick 3" in ana("+battle")


def test_nobody_is_ambushed_without_consent_or_by_one_who_has_joined(scene, club):
    sam, ana, _ = scene
    club.player("Cy")
    assert "Cy has not joined" in sam("+as thug1=+attack/ambush cy")
    assert "Ben has not joined the battle" in ana("+attack/ambush ben")
    ana("+joinbattle 1", 3, "3 3")
    assert "too late to ambush" in ana("+attack/ambush thug1")


def test_what_cannot_reach_is_refused_before_any_die(scene):
    sam, *_ = scene
    sam("+battle/place thug*=30")
    assert "Ana is 30 yards from thug1" in sam("+as thug*=+attack/ambush ana")
    assert "Name whom to ambush" in sam("+as thug*=+attack/ambush")


def test_darkness_counts_against_the_watchers(scene):
    sam, *_ = scene
    sam("+battle/place thug*=4")
    sam("+expose ana,ben=fog by night")
    dice = worth(2, 4), worth(3, 3), worth(3, 3), worth(0, 4), "3 3", "3 3 3", "3 3 3", "3 3"
    assert "Nobody notices" in sam("+as thug1=+attack/ambush ana", *dice)


def test_under_the_overhaul_surprise_halves_the_dv(scene):
    sam, *_ = scene
    sam("+system overhaul")
    dice = worth(2, 4), "3 3 3", "3 3 3", worth(0, 4), "3 3", "3 3 3", "3 3 3", "3 3"
    assert "against DV 2" in sam("+as thug1=+attack/ambush ana", *dice)


def test_a_fix_changes_the_attack_and_no_other_roll(scene):
    sam, *_ = scene
    dice = worth(2, 4), "3 3 3", "3 3 3", worth(0, 4), "3 3", "3 3 3", "3 3 3", "3 3"
    told = sam("+as thug1=+attack/ambush ana", *dice)
    fixed = sam(f"+fix {number(told)}=dice +1", 3)
    assert "lie in ambush, 4 dice" in fixed
    assert "MISS. 5 dice" in fixed
    assert "Ana joins battle, 3 dice" in fixed


def test_a_player_does_not_choose_who_could_notice(scene):
    _, ana, _ = scene
    assert "Only the storyteller" in ana("+attack/ambush thug1, from thug1")


def test_after_a_hit_from_ambush_a_reroll_is_of_join_battle(scene):
    _, ana, _ = scene
    dice = worth(1, 5), "3 3", "3 3", worth(1, 6), worth(0, 3), "3 3 3", "7 3"
    assert "HIT" in ana("+attack/ambush thug1", *dice)
    assert "Ana joins battle, 3 dice: 3 successes" in ana("+reroll", "7 7 7")


def test_a_stunt_declared_in_an_ambush_gives_its_dice_once(scene):
    sam, ana, _ = scene
    dice = worth(1, 5), "3 3", "3 3", worth(0, 8), "3 3 3", "7 3"
    ana("+attack/ambush thug1, stunt 2", *dice)
    assert "next roll" not in sam("+stunt ana=2")


def test_a_fix_of_the_first_join_battle_spares_the_npcs_who_follow(scene):
    sam, ana, _ = scene
    told = ana("+joinbattle", "3 3 3", "3 3")
    assert "thug1 joins battle, 2 dice" in sam(f"+fix {number(told)}=dice +1", 3)
