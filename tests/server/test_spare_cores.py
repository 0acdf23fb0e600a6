from time import sleep

import pytest

from scion.rules import Table, builtin_catalog, read_character
from scion.rules.forecast.lineup import Lineup
from scion.rules.forecast.planning import make_plan
from scion.rules.forecast.runs import in_turn
from scion.world import spare_cores


def test_helpers_play_the_very_same_runs():
    lineup = Lineup.at(Table(opened=1))
    for side in ("thug", "cop"):
        lineup = lineup.adding(read_character(side, side, builtin_catalog()), side=side)
    plan, seeds, shared = make_plan(lineup, lambda: True), list("abcdefghijklmnop"), []
    with spare_cores.spare_cores(3) as runner:
        for run in runner(plan, seeds):
            shared.append(run)
            sleep(0.05)  # Which leaves a core idle for them.
    alone = list(in_turn(plan, seeds))
    assert len(shared) == len(alone)
    assert all(shared.count(run) == alone.count(run) for run in alone)


@pytest.mark.parametrize("quota", ["50000 100000", "150000 100000"])
def test_a_containers_quota_limits_the_cores(quota, tmp_path, monkeypatch):
    monkeypatch.setattr(spare_cores, "CPU_QUOTA", tmp_path / "cpu.max")
    spare_cores.CPU_QUOTA.write_text(quota)
    assert spare_cores.usable_cores() == 1
