"""Reach, range and movement on the line, as they are typed."""

import pytest

from scion.rules.mechanics.combat import clock
from tests.commands.casts import number
from tests.commands.ring import BOXER, Ring
from tests.harness.dice import worth

POST = "dodge 1, health 30, soak 30B 30L"
"""DV 1, and never hurt."""
SHOT = "legend 2, dex 3, marksmanship 3, thrown 3"
"""Move 3, Dash 9. A pistol has 7 dice and Range 20."""


def post(ring, name, place=None, traits=POST):
    """An NPC who lets the others act."""
    return ring.npc(name, traits if place is None else f"{traits}, place {place}", tick=6)


def wait(ring, *names, tick=50):
    ring.sam(f"+fix {','.join(names)}=tick {tick}")


def at(ring, name):
    return int(ring.row(name).partition(", at ")[2].partition(",")[0])


def gunslinger(ring, traits=SHOT, weapon="pistol"):
    ana = ring.player("Ana", traits)
    ana(f"+gear/add {weapon}")
    ana(f"+wield {weapon.partition('=')[0]}")
    return ana


@pytest.mark.parametrize(("yards", "harder"), [(20, 0), (21, 2), (40, 2), (41, 4), (80, 4)])
@pytest.mark.parametrize("stated", [True, False])
def test_range_adds_difficulty(ring, yards, harder, stated):
    ana = gunslinger(ring)
    post(ring, "A", None if stated else yards)
    line = f"+attack A, range {yards} yards" if stated else "+attack A"
    told = ana(line, worth(2 + harder, 7), worth(0, 4))
    assert f"at {yards} yards against DV 1: HIT" in told
    assert "threshold 0" in told
    assert (f"range ({yards} yards) +{harder}" in ana("+why")) == bool(harder)


def test_a_refusal_gives_the_distance_and_the_line_that_closes_it(ring):
    ana = gunslinger(ring)
    post(ring, "A", 100)
    post(ring, "B", -40)
    assert ana("+attack A") == (
        "A is 100 yards from Ana, who reaches 80 with pistol. "
        "+act dash toward A closes the gap in 3 ticks."
    )
    assert ana("+attack B=light") == (
        "B is 40 yards from Ana, who reaches 5 with a step. "
        "+act dash toward B closes the gap in 4 ticks. Or name pistol, which reaches."
    )
    assert ana("+odds/attack A") == ana("+attack A")


def test_a_stated_range_needs_no_places_and_is_then_the_storytellers(ring):
    ana = gunslinger(ring)
    post(ring, "A")
    assert ana("+attack A, range 81") == "A is 81 yards from Ana, who reaches 80 with pistol."
    assert "6 yards" in ana("+attack A=light, range 6")
    assert "Nobody is placed" in ana("+act move toward A")
    # At +4 difficulty, DV 1 is as hard to hit as DV 5.
    far, near = ana("+odds/attack A, range 80, dv 1"), ana("+odds/attack A, dv 5")
    assert far.split("%")[0].split()[-1] == near.split("%")[0].split()[-1]
    ring.sam("+battle/place A=500")
    assert "only the storyteller may state a range" in ana("+attack A, range 5")
    assert "at 5 yards" in ring.sam("+as ana=+attack A, range 5", worth(0, 7))


@pytest.mark.parametrize(
    ("more", "power", "most"),
    [("", "", 40), (", epic str 2", "", 160), (", epic str 1", "Hurl to the Horizon", 160)],
)
def test_epic_strength_doubles_a_throw(ring, more, power, most):
    ana = gunslinger(ring, f"{SHOT}, str 3{more}", "javelin")
    if power:
        ana(f"+power/add {power}")
    post(ring, "A", 999)
    assert f"reaches {most} with javelin" in ana("+attack A")


def test_a_gun_that_lists_no_range_has_no_limit(ring):
    ana = gunslinger(ring, weapon="ray=marksmanship, gun, dmg 1L")
    post(ring, "A", 5000)
    assert "0 successes. (" in ana("+attack A", worth(0, 6))


def test_a_close_attack_takes_the_step_as_the_tick_ends(ring):
    ana, ben = ring.player("Ana"), ring.player("Ben")
    post(ring, "A", 5)
    post(ring, "B", -5)
    assert "5 yards" in ana("+attack A and B")
    ana("+attack A", worth(0, 7))
    assert at(ring, "Ana") == 0
    assert "Ana is now at 3, 2 yards from A." in ben("+act guard")


def test_a_move_the_other_way_leaves_no_step(ring):
    ana = ring.player("Ana")
    post(ring, "A", 5)
    ana("+act move away from A")
    assert "+act move toward A turns back" in ana("+attack A")
    ana("+act move toward A")
    assert "Ana arrives at 3" in ana("+attack A", worth(0, 7))


def test_a_charge_reaches_as_far_as_a_tick_of_dashing(ring):
    ana = ring.player("Ana")
    post(ring, "A", 11)
    post(ring, "B", 12)
    assert "reaches 11" in ana("+attack B, dash")
    assert "Ana arrives at 9" in ana("+attack A, dash", worth(0, 5))


def test_a_course_goes_on_through_skipped_ticks_until_it_arrives(ring):
    ana = ring.player("Ana")
    post(ring, "A", 40)
    wait(ring, "A")
    told = ana("+act dash toward A")
    assert "Ana dashes toward A, 40 yards off: 9 yards a tick." in told
    assert "Ana is now at 27, 13 yards from A." in told
    assert "Dexterity +3, dashing +6" in ana(f"+why {number(told)}")
    assert "Ana is now at 36" in ana("+act guard")
    assert "Ana arrives at 38, 2 yards from A." in ana("+act guard")
    assert "going" not in ring.row("Ana")
    ring.sam("+undo")
    assert "at 36, going toward A" in ring.row("Ana")


def test_two_who_close_meet_in_proportion_to_their_speeds(ring):
    ana, hound = ring.player("Ana"), ring.npc("A", "dex 6, place 20")
    ana("+act move toward A")
    hound("+act move toward ana")
    ana("+act guard")
    hound("+act guard")
    assert (at(ring, "Ana"), at(ring, "A")) == (6, 8)


def test_a_pursuer_keeps_pace_with_whoever_runs(ring):
    ana, thief = ring.player("Ana"), ring.npc("A", "dex 2, place 3")
    thief("+act move away from ana")
    ana("+act move toward A")
    ana("+act guard")
    thief("+act guard")
    assert (at(ring, "Ana"), at(ring, "A")) == (7, 9)


@pytest.mark.parametrize(
    ("line", "end"),
    [
        ("+act move to -7", -7),
        ("+act move TO 30 yards", 9),
        ("+act move, to 30, careful", 3),
        ("+act/move towards the wall", 9),
        ("+act move to A", 9),
        ("+act move away A", -9),
        ("+act move away from wall", -9),
    ],
)
def test_ways_to_type_a_course(ring, line, end):
    ana = ring.player("Ana")
    post(ring, "A", 40)
    ring.sam("+battle/spot wall=60")
    assert ana(line).startswith("[#")
    ana("+act guard")
    assert at(ring, "Ana") == end


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("+act move", "Say where"),
        ("+act dash", "Say where"),
        ("+act move 10", "to <yards or spot>"),
        ("+act dash A", "toward <who>"),
        ("+act dash to 0", "Ana is at 0 already"),
        ("+act move toward", "Give a number of yards"),
        ("+act move toward me", "someone else"),
        ("+act move to 1, to 2", "Go one way"),
        ("+act move to 9999999", "must be from -100000 to 100000"),
        ("+act move to 5, 40 mph", "for a driver"),
        ("+act stop", "not going anywhere"),
        ("+battle/place me=5", "Only the storyteller"),
        ("+battle/spot wall=5", "Only the storyteller"),
    ],
)
def test_what_is_refused_names_its_cause(ring, line, why):
    ana = ring.player("Ana")
    post(ring, "A", 40)
    assert why in ana(line)


@pytest.mark.parametrize("state", ["prone", "inactive", "grappled"])
def test_the_prone_held_and_inactive_stay_put(ring, state):
    ana, runner = ring.player("Ana"), post(ring, "A", 40, "dex 3")
    runner("+act move to 0")
    ring.sam(f"+mod A={state}")
    ana("+act guard")
    assert at(ring, "A") == 40


def test_wounds_and_a_knack_change_the_pace(ring):
    ana = ring.player("Ana", "legend 2, dex 3, epic dex 1")
    post(ring, "A", 400)
    ana("+power/add Lightning Sprinter")
    ana("+hurt 5B")
    ana("+power lightning sprinter")
    assert "Ana is now at 60" in ana("+act dash toward A")  # 3 ticks of 2 x (3 + 6 + 2 - 1).


@pytest.mark.parametrize(
    ("traits", "power", "line", "end"),
    [
        ("legend 2", "", "+act jump toward A", 10),
        ("legend 0", "", "+act jump away from A", -3),
        ("legend 2", "", "+feat jump, +1, to 11", 11),
        ("legend 2, epic str 1", "Holy Bound", "+act jump to 30", 24),
    ],
)
def test_a_jump_goes_twice_its_height(ring, traits, power, line, end):
    ana = ring.player("Ana", f"{traits}, str 3, athletics 2")
    post(ring, "A", 40)
    if power:
        ana(f"+power/add {power}")
    ana(line)
    assert at(ring, "Ana") == end


def test_rough_ground_halves_a_failed_dash(ring):
    ana = ring.player("Ana", "legend 2, dex 3, athletics 1")
    post(ring, "A", 40)
    assert "Ana is now at 15" in ana("+act dash toward A vs 2", worth(1, 4))


def test_knockback_is_a_yard_for_three_dice(club):
    ring = Ring(club)
    ring.odin("+rule knockdown=on")
    ring.odin("+rule knockback=on")
    ana, ben = ring.player("Ana"), ring.player("Ben")
    post(ring, "A", -2, "dodge 1, sta 1, dex 1, soak 30B 30L")
    # 3 Strength + 1 + threshold 5.
    assert "knocked back 3 yards" in ana("+attack A", worth(7, 7), worth(0, 9), worth(0, 1))
    assert at(ring, "A") == -2
    ben("+act guard")
    assert at(ring, "A") == -5


def test_a_throw_from_a_clinch_goes_its_yards(ring):
    ana = ring.player("Ana")
    post(ring, "A", 2, "dodge 1, str 1")
    wait(ring, "A")
    ana("+attack A=clinch", worth(3, 6))
    assert "throws A up to 3 yards" in ana("+act throw", worth(6, 6), worth(0, 1), worth(0, 1))
    assert at(ring, "A") == 5


def test_a_power_knocks_back_everyone_in_its_radius(ring):
    ana = ring.player("Ana", "legend 3, str 4, epic str 1")
    for name, place in {"A": 3, "B": -1, "C": 4}.items():
        post(ring, name, place)
    ana("+power/add Knockback Wave")
    assert "4 yards from Ana, who reaches 3" in ana("+power knockback wave=C")
    ana("+power knockback wave", worth(3, 4))  # 4 successes against DV 1: threshold 2.
    assert [at(ring, name) for name in "ABC"] == [5, -3, 4]


def test_a_power_leaves_out_those_beyond_it_and_costs_nothing_for_them(ring):
    ana = ring.player("Ana")
    post(ring, "A", 10)
    post(ring, "B", 11)
    ana("+power/add Hex (Epic Wits)=dv-1, scene, within 10 yards, cost 1 legend each")
    told = ana("+power hex=enemies")
    assert "B is out of the reach of Hex." in told
    assert "A is under Hex" in told
    assert "Legend points 3/4" in told


def test_a_radius_may_come_of_the_roll(ring):
    ana = ring.player("Ana")
    post(ring, "A", 2)
    post(ring, "B", 3)
    ana("+power/add Hex (Epic Wits)=roll str, dv-1, scene, radius successes yards")
    told = ana("+power hex", worth(2, 3))
    assert "A is under Hex" in told
    assert "B is out of the reach" in told


def test_touch_and_first_aid_take_a_step(ring):
    ana, ben = ring.player("Ana", f"{BOXER}, wits 2, medicine 2"), ring.player("Ben", tick=6)
    ring.odin("+rule bleeding=on")
    ana("+power/add Balm (Epic Wits)=heal 1 lethal, touch")
    ben("+hurt 2L")
    ring.sam("+battle/place ben=6")
    assert "6 yards" in ana("+power balm=ben")
    assert "6 yards" in ana("+act stanch ben")
    ring.sam("+fix ben=place 5")
    assert "heals 1 lethal" in ana("+power balm=ben")
    assert "Ana is now at 3" in ana("+act stanch ben", worth(4, 4))


def test_five_at_most_attack_one_and_the_last_goes_unwatched(ring):
    ring.player("Ana", "legend 9, dex 5, athletics 4", tick=1)
    ring.npc("rat x6", "attack 5, damage 1B, place 2")
    told = ring.sam("+as rat*=+attack ana", *[worth(0, 5)] * 5)
    assert "against DV 9 down to 0" in told
    assert "cannot watch rat5" in told
    assert "Left out: rat6. Five attack Ana" in told
    assert "no more fit" in ring.sam("+as rat6=+attack ana")
    ring.sam("+battle/place rat1=9")
    assert "against DV 0" in ring.sam("+as rat6=+attack ana", worth(0, 5))


def test_the_defender_names_the_unwatched_one(ring):
    ana = ring.player("Ana", "legend 9, dex 5, athletics 4", tick=1)
    ring.npc("rat x5", "attack 5, damage 1B, place 2")
    ana("+defend/surrounded rat1")
    assert "against DV 9: 5 misses" in ring.sam("+as rat*=+attack ana", *[worth(0, 5)] * 5)
    ana("+act guard, until 9")
    assert "against DV 0" in ring.sam("+as rat1=+attack ana", worth(0, 5))


def test_a_spot_gives_its_conditions_to_whoever_is_there(ring):
    ana = gunslinger(ring)
    ring.sam("+battle/spot wall=10, cover 60")
    post(ring, "A", 12)
    post(ring, "B", 13)

    def dv(target):
        return ring.sam(f"+as ana=+odds/attack {target}").partition("against DV ")[2][0]

    assert (dv("A"), dv("B")) == ("3", "1")
    ring.sam("+battle/place ana=8")
    assert dv("A") == "1"
    assert "cover 60" in ring.row("Ana")
    ring.sam("+battle/spot wall=none")
    assert "cover" not in ana("+battle")


def test_water_slows_whoever_wades_through_it(ring):
    ana = ring.player("Ana")
    post(ring, "A", 40)
    ring.sam("+battle/spot ford=5, water 2")
    ana("+act move toward A")
    assert "Ana is now at 5 (ford)" in ana("+act guard")  # 3, then 1 and 1.


@pytest.mark.parametrize(("yards", "harder"), [(10, 0), (11, 1), (31, 2), (60, 2)])
def test_sight_takes_each_attacks_own_distance(ring, yards, harder):
    ana = gunslinger(ring, weapon="assault rifle")
    post(ring, "A", yards)
    post(ring, "B", 61)
    ring.sam("+expose ana=fog by day")
    assert "can see to shoot only 60 without a stunt" in ana("+attack B")
    assert "threshold 0" in ana("+attack A", worth(2 + harder, 6), worth(0, 6))


def test_a_fix_changes_the_range(ring):
    ana = gunslinger(ring)
    post(ring, "A", 30)
    missed = ana("+attack A", worth(2, 7))
    assert "HIT" in ring.sam(f"+fix {number(missed)}=range 20", worth(0, 4))


def test_npcs_take_a_weapon_that_reaches(ring):
    ring.player("Ana", tick=1)
    ring.npc("gunman x3", "soldier, knife, place 50")
    told = ring.sam("+as gunman*=+attack ana", *[worth(0, 6)] * 3)
    assert "attack Ana with assault rifle at 50 yards" in told


def test_a_group_moves_with_one_command_less_those_who_cannot(ring):
    ana = ring.player("Ana")
    post(ring, "rat x5", 30, "dex 2, extra")
    ring.sam("+hurt rat1=9L")
    ring.sam("+mod rat2=prone")
    told = ring.sam("+as rat*=+act move toward ana")
    assert "Each of rat3 to rat5 moves toward Ana" in told
    assert "Left out: rat2." in told
    assert "Each of rat3 to rat5 is now at 24" in ana("+act guard")


def test_allies_arrive_beside_their_player(ring):
    ana = ring.player("Ana")
    ring.sam("+battle/place ana=25")
    ana("+ally/add wolf=join battle 1")
    ana("+ally wolf", 3)
    assert at(ring, "wolf") == 25


def test_a_vehicle_carries_all_aboard(ring):
    ana, ben = ring.player("Ana"), ring.player("Ben")
    ring.sam("+object car, place 2")
    ana("+act drive car")
    ben("+act ride car")
    assert "passenger" in ben("+act move to 9")
    ana("+act move to 200, 40 mph")
    ana("+act guard")
    ben("+act guard")
    assert [at(ring, name) for name in ("Ana", "Ben", "car")] == [62] * 3


def test_a_hidden_npcs_place_shows_nowhere(ring):
    ana = ring.player("Ana")
    post(ring, "A", 40)
    lurker = post(ring, "lurker", 777, "dex 1, hidden")
    ana.read()
    lurker("+act move to 555")
    seen = [ana.read(), ana("+act guard"), ana.screen("+battle"), ana("+battle/place")]
    seen += [ana("+attack lurk"), ana("+act move toward lurk")]
    assert not any(secret in "".join(seen) for secret in ("lurker", "77", "555"))
    assert at(ring, "lurker") == 774


def test_nobody_follows_an_npc_into_hiding(ring):
    ana = ring.player("Ana")
    post(ring, "A", 40)
    ana("+act move toward A")
    ring.sam("+npc/hide A")
    assert "toward" not in ana("+battle")
    ana("+act guard")
    assert at(ring, "Ana") == 0


def test_the_board_draws_the_line_when_there_is_room(ring):
    ana = ring.player("Ana")
    ring.sam("+battle/spot wall=20, cover 60")
    post(ring, "rat x3", 40)
    assert "at 40, 40 yards from you" in ana("+battle")
    assert "at 40, 40 yards from Ana" in ring.sam("+battle")
    assert ana.use_client(61).screen("+battle").splitlines()[-5:-1] == [
        "  Ana" + " " * 48 + "rat x3",
        "  ●" + "─" * 27 + "◆" + "─" * 27 + "●",
        "  0" + " " * 24 + "20 wall" + " " * 23 + "40",
        "Spots: wall at 20 (cover 60).",
    ]
    assert "●" not in ana.use_client(50).screen("+battle")


def test_the_line_goes_with_the_battle(club):
    sam, ana = club.player("Sam"), club.player("Ana")
    sam("+scene/start")
    sam("+battle/start")
    ana("+joinbattle 1", 3)
    sam("+battle/spot pit=9, water 3")
    sam("+battle/place ana=pit")
    assert "water" in ana("+sheet")
    sam("+battle/end")
    assert "water" not in ana("+sheet")
    assert "Nobody is placed" in sam("+battle/place")


def test_the_overhaul_has_range_and_push(overhaul):
    ana = gunslinger(overhaul, f"{SHOT}, str 3, brawl 3")
    post(overhaul, "A", 2, "dodge 1, soak 1B 1L, health 30")
    post(overhaul, "B", 30, "dodge 1, soak 1B 1L, health 30")
    wait(overhaul, "A", "B")
    assert "B takes 2 lethal" in ana("+attack B", worth(5, 9))
    assert "A is now at 8" in ana("+act push A=light", worth(3, 6))


def test_the_overhaul_jumps_and_attacks_at_the_end_of_the_leap(overhaul):
    ana = overhaul.player("Ana", f"{BOXER}, athletics 2")
    post(overhaul, "A", 12)
    assert "Ana is now at 10" in ana("+act jump toward A then attack A", worth(0, 6))


def test_the_overhauls_defend_needs_reach_and_a_mental_attack_none(overhaul):
    ana = overhaul.player("Ana", f"{BOXER}, cha 2, presence 2")
    post(overhaul, "A", 50)
    assert "50 yards" in ana("+act defend A")
    assert ana("+attack A=mental, pool cha+presence", worth(0, 4)).startswith("[#")


@pytest.mark.parametrize("place", [None, 10])
@pytest.mark.parametrize("other", ["+act guard", "+mod me=inactive"])
def test_a_turn_that_is_far_off_is_reached_at_one_stroke(ring, monkeypatch, place, other):
    ring.player("Ana")
    ring.npc("A", POST if place is None else f"{POST}, place {place}")(other)
    steps, advance = [], clock.advance
    monkeypatch.setattr(clock, "advance", lambda play: steps.append(advance(play)))
    far = "ana,A" if other == "+act guard" else "ana"
    assert "Up now on tick 100000: Ana" in ring.sam(f"+fix {far}=tick 100000")
    assert len(steps) <= 60


@pytest.mark.parametrize(("use", "left"), [("shove", 8), ("gust", 9)])
def test_storm_augmentation_knocks_back_as_far_again(ring, use, left):
    ana = ring.player("Ana", "legend 3, app 1, presence 1")
    post(ring, "A", 4)
    wait(ring, "A")
    ana("+power/add Storm Augmentation")
    ana("+power storm augmentation", worth(2, 2))
    assert "A is knocked back 3 yards" in ana(f"+power storm augmentation, {use}, x 3=A")
    ana("+act guard")
    assert at(ring, "A") == 7
    assert f"Legend points {left}/9" in ana("+sheet")


@pytest.mark.parametrize("where", ["place 5", "at 5", "placed at 5 yards", "AT=5"])
def test_ways_to_type_where_an_npc_comes_in(ring, where):
    ring.npc("A", f"dex 1, ath 2, {where}")
    assert at(ring, "A") == 5


def test_a_driver_who_gets_out_does_not_walk_on(ring):
    ana = ring.player("Ana")
    ring.sam("+object car, place 0")
    ana("+act drive car")
    ana("+act move to 4000, 60 mph")
    ana("+act guard")
    ana("+act dismount")
    assert (at(ring, "Ana"), at(ring, "car")) == (90, 90)
    assert "going" not in ring.row("Ana")


def test_someone_placed_at_their_goal_can_still_charge(ring):
    ana = ring.player("Ana")
    post(ring, "A", 20)
    ana("+act move to 19")
    ring.sam("+battle/place ana=19")
    assert "Ana attacks A" in ana("+attack A, dash", worth(0, 5))


def test_a_hidden_attacker_is_not_among_the_five(ring):
    ana = ring.player("Ana")
    ring.player("Ben", "legend 9, dex 5, athletics 4", tick=1)
    ring.npc("rat x5", "attack 5, damage 1B, place 2")
    ring.sam("+as rat*=+attack ben", *[worth(0, 5)] * 5)
    ring.sam("+npc/hide rat5")
    assert "Ana attacks Ben" in ana("+attack ben", worth(0, 7))
