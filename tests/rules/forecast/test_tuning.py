import random

import pytest

from scion.rules import Refusal, read_character
from scion.rules.forecast.knobs import Subject
from scion.rules.forecast.lineup import with_changes
from scion.rules.forecast.runs import Ending
from scion.rules.forecast.sampling import Effort
from scion.rules.forecast.tuning import Goal, Verdict, tune
from scion.rules.notation.stat_changes import read_changes, write_changes, write_npc
from scion.rules.state import Printed
from tests.rules.forecast.fights import DUMMY, forecast, lineup, wins
from tests.rules.playing import ANA, CATALOG, player

BAND = {"Ana": player("Ana", ANA)}
OGRE = "attack 30, damage 60L, dodge 30"
BEAST = "attack 9, damage 8L, dodge 3, soak 5B 3L, health 12, tail (attack 7, damage 9B)"


def tuned(fight, typed, runs=40):
    return tune(fight, Goal.read(fight, typed), Effort(runs))


@pytest.mark.parametrize(
    ("stats", "percent"), [("thug", 40), ("attack 14, damage 9L, dodge 5", 70)]
)
def test_the_changes_give_the_chance_in_a_playable_fight(stats, percent):
    fight = lineup(BAND, {"Wyrm": stats})
    tuning, key = tuned(fight, f"wyrm={percent}%", 200), "forecast:Wyrm"
    line = tuning.changes
    changed = fight.changing(key, read_changes(line, CATALOG, fight.table[key]))
    fresh = forecast(changed, 200, seed="another")
    assert tuning.verdict is Verdict.FITS
    assert wins(fresh)["band"] == pytest.approx(percent / 100, abs=0.15)
    assert fresh.ticks.usual <= 75


def test_a_fight_that_is_right_already_is_left_alone():
    twin = "attack 9, damage 3L, dodge 2, soak 0B 0L"
    tuning = tuned(lineup({"Ana": twin}, {"twin": twin}), "twin=45", 160)
    assert (tuning.verdict, tuning.changes) == (Verdict.FITS, "")


def test_a_group_changes_only_in_number():
    imp = read_character("imp", "attack 7, damage 5L, dodge 2, extra", CATALOG)
    few, many = (tuned(lineup(BAND, {}).adding(imp, size), "imps=50", 24) for size in (1, 9))
    assert (few.changes, few.fewer, many.more) == ("", (), ())
    assert many.fewer[-1] == "imp9"
    assert 1 + len(few.more) == pytest.approx(9 - len(many.fewer), abs=1)


@pytest.mark.parametrize(("ticks", "lucky_start"), [(200, False), (5, False), (40, True)])
def test_a_groups_number_is_found_despite_the_length_or_its_first_runs(ticks, lucky_start):
    def scripted(plan, seeds):
        """The band always beats 3 and never 5. It beats 4 every other time."""
        foes, run = len(plan.sides) - 1, next(Effort().runner(plan, ["0"]))
        for number in (int(seed.rpartition("/")[2]) for seed in seeds):
            even = number < 6 if lucky_start and number < 12 else number % 2
            won = foes < 4 or (foes == 4 and even)
            yield run.but(ending=Ending.WIN, side="band" if won else "foes", ticks=ticks)

    fight = lineup(BAND, {}).adding(read_character("imp", "thug, extra", CATALOG), 2)
    tuning = tune(fight, Goal.read(fight, "imps=50"), Effort(120, runner=scripted))
    assert (tuning.verdict, tuning.more) == (Verdict.FITS, ("imp3", "imp4"))


def test_the_weakest_is_reached_from_any_height():
    fight = lineup(BAND, {"imp": "attack 1, damage 1B, dodge 40"})
    assert tuned(fight, "imp", 16).verdict is not Verdict.TOO_HARD


def test_it_says_when_the_rest_of_the_fight_is_too_much():
    tuning = tuned(lineup(BAND, {"imp": DUMMY, "ogre": OGRE}), "imp", 16)
    assert (tuning.verdict, tuning.extreme, tuning.changes) == (Verdict.TOO_HARD, 0, "")


def test_it_says_when_no_number_is_enough():
    god = {"Ana": player("Ana", "str 5, dex 5, epic str 8, epic dex 8")}
    fight = lineup(god, {}).adding(read_character("imp", f"{DUMMY}, extra", CATALOG), 2)
    tuning = tuned(fight, "imp", 16)
    assert (tuning.verdict, tuning.extreme, tuning.more) == (Verdict.TOO_EASY, 1, ())


def test_it_names_who_cannot_matter_and_who_falls_to_any_blow():
    god = player("Ben", "str 5, dex 5, sta 5, epic str 6, epic dex 8, epic sta 9")
    foes = {"Wyrm": "attack 30, damage 40L, dodge 9", "ogre": "attack 1, damage 1B, dodge 99"}
    tuning = tuned(lineup({"Ana": player("Ana", "dex 1"), "Ben": god}, foes), "wyrm", 8)
    assert (tuning.sidelined, tuning.frail) == (("Ana",), ("Ana",))


def test_it_gives_the_nearest_when_time_runs_out():
    fight, runs = lineup(BAND, {"Wyrm": "giant"}), []

    def counting(plan, seeds):
        runs.extend(seeds)
        return Effort().runner(plan, seeds)

    goal = Goal.read(fight, "wyrm=95")
    tuning = tune(
        fight, goal, Effort(8, time_used=lambda: min(0.9, len(runs) / 30), runner=counting)
    )
    assert (tuning.verdict, tuning.forecast.runs) == (Verdict.OUT_OF_TIME, 8)
    with pytest.raises(Refusal, match="no time"):
        tune(fight, goal, Effort(time_used=lambda: 1))


@pytest.mark.parametrize("stats", [*CATALOG.npcs, BEAST])
def test_any_setting_is_written_as_a_line_that_makes_it(stats):
    fight, key, chance = lineup(BAND, {"Wyrm": stats}), "forecast:Wyrm", random.Random(stats)
    subject, npc = Subject(fight, [key], is_group=False), fight.table[key]
    settings = [tuple(chance.choice(knob.steps) for knob in subject.knobs) for _ in range(5)]
    for setting in (subject.weakest, subject.strongest, *settings):
        read = read_changes(write_changes(subject.changes(setting), npc), CATALOG, npc)
        assert with_changes(fight.table, key, read) == subject.lineup_at(setting).table


def test_changes_leave_the_rest_of_an_npc_alone():
    fight, key = lineup(BAND, {"Wyrm": BEAST}), "forecast:Wyrm"
    typed = "DV: 5, health 20, damage 3L, Tail (attack 2), epic dex 1"
    npc = fight.changing(key, read_changes(typed, CATALOG, fight.table[key])).table[key]
    assert npc == read_character(
        "Wyrm",
        "attack 9, damage 3L, dodge 5, soak 5B 3L, health 20, tail (attack 2, damage 9B), "
        "epic dex 1",
        CATALOG,
    ).but(points=npc.points)
    assert npc.sheet.printed[Printed.DODGE_DV] == 5


@pytest.mark.parametrize(
    "stats",
    ["thrall, extra, hidden", "soldier, Dexterity 5", "attack 9, damage 8L", BEAST, *CATALOG.npcs],
)
def test_an_npc_is_written_as_a_line_that_makes_another(stats):
    npc = read_character("", stats, CATALOG)
    assert read_character("", write_npc(npc, CATALOG), CATALOG) == npc


def test_a_templates_virtue_is_not_written_again():
    assert write_npc(read_character("", "oni", CATALOG), CATALOG) == "oni"


def test_an_npc_that_no_line_can_make_is_not_written():
    assert write_npc(read_character("", "thug, Howl (dice+2, scene)", CATALOG), CATALOG) is None
