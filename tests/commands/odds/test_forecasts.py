"""In process, where a forecast has four runs. Every fight here can end in only one way."""

import re

import pytest
from twisted.internet.defer import Deferred

from scion.world.models import Entry, Room, Sheet
from scion.world.runtime import forecasts
from scion.world.runtime.forecasts import latest_forecast
from scion.world.runtime.messaging import viewer_of
from scion.world.store import reading
from tests.commands.casts import ANA

OGRE = "attack 40, damage 60L, dodge 40, join battle 0"
RAT = "attack 1, damage 1B, dodge 0, join battle 0, extra"


@pytest.fixture
def sam(club):
    sam = club.player("Sam")
    sam("+scene/start")
    return sam


@pytest.fixture
def ana(club, sam):
    ana = club.player("Ana", ANA)
    ana("+scene/join")
    sam(f"+npc Hrym={OGRE}")
    sam(f"+npc rat x3={RAT}")
    ana.read()
    return ana


def stored():
    return [list(model.objects.values()) for model in (Sheet, Room, Entry)]


def test_a_scene_is_forecast_in_secret_and_nothing_changes(sam, ana):
    before = stored()
    reply = sam("+odds/battle")
    for phrase in (
        "4 runs, margin of error 49.0 points",
        "Cost to the players: usually 1 of 1 fallen. Ana falls 100%",
        "band wins 0%",
        "The foes' side wins 100%: Hrym and rat1 to rat3",
        "Ana falls 100%",
        "Hrym can fell Ana with one blow",
        "Ana cannot hit Hrym",
        "rat1 to rat3 cannot hit Ana",
        "Tactics Each attacks whoever they can fell soonest",
    ):
        assert phrase in reply
    assert "[#" not in reply
    assert (stored(), ana.read()) == (before, "")


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("without hrym", "Forecast without Hrym: 4 runs"),
        ("without hrym", "band wins 100%"),
        ("WITHOUT  rat", "without rat1 to rat3:"),
        ("without rat*", "without rat1 to rat3:"),
        ("without rat x2", "without rat2 and rat3:"),
        ("without rat1, rat3 and hrym", "without rat1, rat3 and Hrym:"),
        ("with rat x4", "rat1 to rat7 cannot hit Ana"),
        ("with rat", "with rat4:"),
        ("with hrym", "with Hrym2:"),
        ("with thrall x4", "with thrall1 to thrall4:"),
        ("with thrall x2, extra, and giant", "with thrall1, thrall2 and giant:"),
        ("with imp=attack 1, damage 1B", "and imp cannot hit Ana"),
        ("with thrall x4, without hrym", "with thrall1 to thrall4, without Hrym:"),
        ("without hrym but with giant", "with giant, without Hrym:"),
        ("=with giant", "with giant:"),
        ("with 4 more rats", "with rat4 to rat7:"),
        ("with thralls x2", "with thrall1 and thrall2:"),
        ("with 2x thralls, extra and a giant", "with thrall1, thrall2 and giant:"),
        ("with 2 imps=attack 1, damage 1B", "with imps1 and imps2:"),
        ("with another hrym", "with Hrym2:"),
        ("without the rats", "without rat1 to rat3:"),
        ("without 2 rats & hrym", "without rat2, rat3 and Hrym:"),
        ("with hrym=dodge 0, health 1, attack 1, damage 1B", "band wins 100%"),
        ("with HRYM = epic dex 1", "Forecast with Hrym=epic dex 1: 4 runs"),
        (
            "with hrym=dodge 3 with rats=attack 9",
            "with Hrym=dodge 3, with rat1 to rat3=attack 9:",
        ),
        ("with rat*=soak 2B 1L, without rat3", "with rat1 and rat2=soak 2B 1L, without rat3:"),
        ("with rat1, rat3=dex 1", "Forecast with rat1 and rat3=dex 1:"),
        ("with giant and hrym=dex 1", "with giant, with Hrym=dex 1:"),
        ("with hrim=dex 1", "Did you mean Hrym? To add a new NPC: with hrim x1="),
        ("with hr=dex 1", "Did you mean Hrym?"),
        ("with hrim x1=dex 1", "with hrim1:"),
        ("with hrim=giant", "with hrim:"),
        ("with rat4=dex 1", "with rat4:"),
        ("with ana=melee 5", "with Ana=melee 5:"),
        ("with hrym x1=giant", "with hrym1:"),
        ("with hrym=giant", "To add another: with Hrym x1=giant"),
        ("with hrym=luck 3", 'no trait called "luck"'),
        ("with hrym=", "Give traits and their dots"),
        ("with ana=dodge 3, dex 4", '"dodge 3"'),
        ("with hrym=place 60", "with Hrym=place 60:"),
        ("with hrym=dex 2, place 60", "with Hrym=place 60, with Hrym=dex 2:"),
        ("with thrall x2, place 40, and giant", "with thrall1, thrall2 and giant:"),
        ("with hrym=place moon", 'no character here called "moon"'),
        ("/without hrym", "without Hrym:"),
        ("thrall x4", '"thrall x4" was not understood'),
        ("with", "Give the NPC or object a name"),
        ("with thral x2", "with thral1 and thral2:"),
        ("with gargoyle", 'no template called "gargoyle"'),
        ("with thrall x100", "limit is 100 combatants"),
        ("with ana", "Ana: in the fight already"),
        ("without sam", "Sam: not in the fight"),
        ("without rat x4", '"rat" is 3'),
        ("without ana", "only foes has anyone standing"),
        ("without nobody", 'no character here called "nobody"'),
    ],
)
def test_a_change_is_tried(sam, ana, typed, told):
    assert told in sam(f"+odds/battle {typed}")


@pytest.mark.parametrize(("one", "many"), [("wolf", "wolves"), ("harpy", "harpies")])
def test_a_group_is_named_by_its_plural(sam, ana, one, many):
    assert f"with {one}1 and {one}2:" in sam(f"+odds/battle with 2 {many}")
    sam(f"+npc {one} x2")
    assert f"without {one}1 and {one}2:" in sam(f"+odds/battle without {many}")
    assert f"with {one}1 and {one}2=dex 1:" in sam(f"+odds/battle with {many}=dex 1")
    assert f"Tuning {one} for" in sam(f"+odds/battle/tune the {many}")


def test_each_of_a_group_keeps_the_rest_of_its_own_attack(sam, ana):
    sam("+sheet/set rat2/damage 60L")
    reply = sam("+odds/battle with rats=attack 40")
    assert "with rat1 to rat3=attack 40:" in reply
    assert "Hrym and rat2 can fell Ana with one blow" in reply


def test_a_change_to_an_npc_is_only_tried(sam, ana):
    before = stored()
    assert "Hrym2" not in sam("+odds/battle with Hrym=dex 1")
    assert stored() == before


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("/tune rats", "Tuning rat for 70% It cannot be done with rat alone: even at the weakest"),
        ("/tune the rats = 50", "Tuning rat for 50%"),
        (" tune hr 60%", "Tuning Hrym for 60%"),
        ("/tune hrym=95 % without rats", "without rat1 to rat3: 4 runs"),
        ("/tune hrym to 60%", "Tuning Hrym for 60%"),
        ("/tune rat1=90%", "Tuning rat1 for 90%"),
        ("/tune", "Name the NPC or group to tune"),
        ("/tune ana", "Ana is no foe of the players"),
        ("/tune wyrm", 'no fighter called "wyrm"'),
        ("/tune hrym=100%", "must be from 5 to 95"),
        ("/tune hrym=most", "whole number from 5 to 95"),
    ],
)
def test_a_tuning_is_asked_for(sam, ana, typed, told):
    before = stored()
    assert told in sam(f"+odds/battle{typed}")
    assert (stored(), ana.read()) == (before, "")


def test_tune_alone_means_the_battle(sam, ana):
    assert "Tuning Hrym for 60%" in sam("+odds/tune hrym=60%")


def test_only_the_storyteller_tunes(sam, ana):
    assert "Only the storyteller" in ana("+odds/battle/tune hrym")


@pytest.mark.parametrize(
    ("made", "tuned", "command"),
    [
        ("imp x9=thug, extra", "imps", "+battle/remove imp"),
        ("imp x1=thug, dex 3, extra, place 9", "imps=30", "+npc imp x"),
    ],
)
def test_the_line_that_a_tuning_gives_makes_the_fight_that_it_forecast(
    club, sam, made, tuned, command, monkeypatch
):
    monkeypatch.setattr(forecasts, "RUNS", 12)
    club.player("Ana", f"{ANA}, brawl 5")("+scene/join")
    sam(f"+npc {made}")
    screen = sam.use_client(78).screen(f"+odds/battle/tune {tuned}")
    lines = [line.strip() for line in screen.splitlines() if line.lstrip().startswith("+")]
    assert lines[0].startswith(command)
    assert all("[#" in sam(line) for line in lines)
    wins = re.compile(r"band wins (\d+)%")
    assert int(wins.search(sam("+odds/battle"))[1]) == pytest.approx(
        int(wins.search(screen)[1]), abs=35
    )


def test_more_of_a_group_are_as_hidden_as_it_is_and_on_its_side(club, sam, monkeypatch):
    monkeypatch.setattr(forecasts, "RUNS", 12)
    ana = club.player("Ana", f"{ANA}, brawl 5")
    ana("+scene/join")
    sam("+npc imp x1=thug, dex 3, extra, hidden, join battle 0")
    sam("+battle/start")
    ana("+joinbattle 0")
    sam("+battle/side imp1=reds")
    screen = sam.use_client(78).screen("+odds/battle/tune imps=30")
    ana.read()
    for line in screen.splitlines():
        if line.lstrip().startswith("+"):
            assert "[#" in sam(line.strip())
    assert "imp" not in ana.read()
    reply = sam("+odds/battle")
    assert "imp1 to imp" in reply
    assert "foes" not in reply


def test_a_tuning_says_what_its_line_leaves_to_the_storyteller(club, sam, monkeypatch):
    monkeypatch.setattr(forecasts, "RUNS", 12)
    club.player("Ana", f"{ANA}, brawl 5")("+scene/join")
    stats = "attack 7, damage 5L, speed 4, dodge 2, soak 2B 1L, join battle 4, extra"
    reply = sam(f"+odds/battle/tune imps=30 with imp x1={stats}")
    assert (
        "First make the changes that you supposed. Then type, with each command on one line: "
        "+npc imp x"
    ) in reply


def test_a_stat_blocks_numbers_are_set_as_a_tuning_writes_them(sam, ana):
    assert "[#" not in ana("+sheet/set Hrym/dodge 0, attack 1")
    assert "[#" in sam("+sheet/set Hrym/dodge 0, health 1")
    assert "[#" in sam("+sheet/set Hrym/dex 2, attack 1, damage 1B")
    assert "band wins 100%" in sam("+odds/battle")


def test_the_players_see_nothing_of_a_tunings_line(sam, ana):
    reply = sam("+sheet/set Hrym/legend 1, epic str 1, health 9, attack 5")
    assert "Hrym has new numbers for natural weapons." in reply
    assert reply.count("should be lower than Legend") == 1
    assert ana.read() == ""


def test_with_a_kept_npc(sam, ana):
    sam("+npc/keep hrym")
    sam("+battle/remove hrym")
    assert "Hrym can fell Ana" in sam("+odds/battle with hrym")


def test_with_a_players_allies(sam, ana):
    ana("+ally/add spartoi x2=soldier, extra")
    assert "band wins 0%: Ana, spartoi1 and spartoi2" in sam("+odds/battle with spartoi")


def test_with_another_of_the_dead(sam, ana):
    sam("+hurt rat1=9L")
    assert "with rat4:" in sam("+odds/battle with rat1")


def test_an_object_is_refused_at_once(sam, ana):
    sam("+object car")
    assert sam("+odds/battle with car") == "car: an object does not fight."


def test_names_that_read_as_speech_stay_names(sam, ana):
    sam(f"+npc The Twins={RAT}")
    sam(f"+npc The Lost x2={RAT}")
    assert "without The Lost1 and The Lost2:" in sam("+odds/battle without the lost")
    assert "with The Lost3 and The Lost4:" in sam("+odds/battle with the lost x2")
    sam(f"+npc Fire and Ice={RAT}")
    assert "without The Twins and rat3:" in sam("+odds/battle without the twins, rat3")
    assert "without Fire and Ice and rat3:" in sam("+odds/battle without fire and ice, rat3")


def test_a_battle_is_taken_as_it_stands_with_its_sides(sam, ana):
    sam("+battle/start overhaul")
    ana("+joinbattle 0")
    sam("+battle/side hrym=band")
    sam("+battle/go")
    reply = sam("+odds/battle")
    assert "Overhaul: Forecast" in reply
    assert "band wins 100%: Hrym and Ana" in reply


def test_only_those_who_may_know_every_number(club, sam, ana):
    club.player("Cy", ANA)
    assert "Only the storyteller" in ana("+odds/battle without nobody")
    assert "4 runs" in club.player("Odin", staff=True)("+odds/battle with cy")
    assert "would give away Cy's numbers" in sam("+odds/battle with cy")
    sam("+joinbattle 0")
    assert "would give away Ana's numbers" in sam("+odds/battle")


def test_asked_for_a_crowd_it_is_made_once(sam, ana):
    assert sam("+as rat*=+odds/battle").count("4 runs") == 1


def test_a_hazard_runs_its_course(sam, ana):
    sam("+hazards/save lava=environment, 4A/action, trauma 30L")
    sam("+hurt hrym=30L")
    sam("+npc wall=attack 1, damage 1B, dodge 40")
    assert "Stalemate 100%" in sam("+odds/battle")
    assert "4A 0L 0B of 10" in sam("+expose wall=lava", 1)
    assert "band wins 100%" in sam("+odds/battle")


def test_it_takes_a_fight(club):
    assert "no fight to forecast" in club.player("Odin", staff=True)("+odds/battle")


def test_a_switch_without_its_slash_is_pointed_out(sam, ana):
    assert sam("+odds Battle without hrym") == "That takes a slash: +odds/Battle without hrym"
    assert ana("+odds attack hrym") == "That takes a slash: +odds/attack hrym"
    ana("+roll/save attack=2")
    assert "2 dice" in ana("+odds attack")


def test_one_at_a_time(sam, ana, monkeypatch):
    working = Deferred()
    monkeypatch.setattr(forecasts, "in_another_process", lambda _: working)
    assert "within 10 seconds" in sam("+odds/battle")
    assert "Another forecast" in sam("+odds/battle")
    working.errback(ChildProcessError())
    assert "could not be finished" in sam.read()
    assert "within 10 seconds" in sam("+odds/battle")


@pytest.mark.parametrize("width", [40, 78, 120])
def test_the_rich_display_fits_and_keeps_the_phrases(sam, ana, width):
    screen = sam.use_client(width).screen("+odds/battle")
    assert max(map(len, screen.splitlines())) == width
    for phrase in (
        "4 runs",
        "band wins 0%",
        "The foes' side wins 100%",
        "Ana falls 100%",
        "█" * 10,
    ):
        assert phrase in screen


def test_a_screen_reader_gets_sentences(sam, ana):
    sam.use_client().use_screenreader()
    reply = sam("+odds/battle")
    assert reply.isascii()
    assert "Ana cannot hit Hrym." in reply.partition("\nLopsided ")[2].splitlines()[0]


def test_the_latest_is_kept_for_its_storyteller_and_staff(club, sam, ana):
    def latest(player):
        return latest_forecast(club.pier.id, reading(club.pier).table, viewer_of(player.character))

    odin = club.player("Odin", staff=True)
    assert latest(sam) is None
    sam("+odds/battle")
    assert latest(sam).forecast.runs == 4
    assert (latest(ana), latest(odin), latest(sam).stale) == (None, latest(sam), False)
    ana("+roll 1", 7)
    assert not latest(sam).stale
    sam("+hurt hrym=1B")
    assert latest(sam).stale
    sam("+scene/end")
    sam("+scene/start")
    assert latest(sam) is None


@pytest.mark.parametrize("line", ["+battle/place hrym=200", "+battle/spot wall=60, cover 60"])
def test_a_change_on_the_line_makes_the_latest_stale(club, sam, ana, line):
    sam("+battle/place hrym=60")
    sam("+odds/battle")
    assert "[#" in sam(line)
    assert latest_forecast(club.pier.id, reading(club.pier).table, viewer_of(sam.character)).stale


class TestAttackingWithNoTarget:
    @pytest.fixture(autouse=True)
    def battle(self, club, sam, ana):
        ben = club.player("Ben", "dex 1")
        sam("+battle/remove hrym")
        sam("+battle/start")
        ana("+joinbattle 0")
        ben("+joinbattle 0")

    def test_each_takes_the_one_whom_they_can_fell(self, sam):
        reply = sam("+as rat*=+attack", 1, 1, 1)
        assert "rat1 to rat3 attack Ben with natural weapons" in reply
        assert ": 3 misses." in reply
        assert "None of them is up" in sam("+as rat*=+attack")
        assert "rat1 acts on tick" in sam("+as rat1=+attack")

    def test_typed_options_stand(self, sam):
        reply = sam("+as rat1=+attack=heavy, +3", 1, 1, 1)
        assert "attacks Ben with heavy unarmed against" in reply
        assert "3 dice: 0 successes" in reply

    def test_one_who_is_named_twice_over_or_has_nobody_to_attack(self, sam):
        assert sam("+as rat1,rat2,rat1=+attack", 1, 1).count("attacks Ben") == 2
        sam("+battle/side ana,ben=foes")
        assert "rat3 has no enemy left in sight" in sam("+as rat3=+attack")

    def test_it_is_not_for_those_who_could_learn_from_it(self, sam, ana):
        assert "That is not how +attack is used" in ana("+attack")
        assert "Name a target" in ana("+as ana=+attack")
