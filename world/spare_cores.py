"""Playing a forecast's runs on whatever cores are idle, as well as on its own."""

import gc
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from multiprocessing import parent_process
from pathlib import Path
from threading import Thread

import psutil
from msgspec import json

from scion.rules.forecast.lineup import Lineup
from scion.rules.forecast.plan import Plan
from scion.rules.forecast.planning import make_plan
from scion.rules.forecast.runs import Run, Runner, in_turn, simulate_run

MOST_HELPERS = 7
LOWEST_PRIORITY = 19
CPU_QUOTA = Path("/sys/fs/cgroup/cpu.max")


def usable_cores() -> int:
    """Count the cores. A container's quota counts too, as even idle work would use it up."""
    cores = os.cpu_count() or 1
    with suppress(AttributeError):  # macOS has no such call.
        cores = len(psutil.Process().cpu_affinity() or ()) or cores
    with suppress(OSError, ValueError):
        quota, period = map(int, CPU_QUOTA.read_text().split())
        cores = min(cores, quota // period)
    return max(1, cores)


@contextmanager
def spare_cores(cores: int | None = None) -> Iterator[Runner]:
    """Give a runner that has a helper process for each core but one. The runs are the same."""
    if not (helpers := min(MOST_HELPERS, (cores or usable_cores()) - 1)):
        yield in_turn
        return
    pool = ProcessPoolExecutor(helpers, initializer=_become_a_helper)
    try:
        yield partial(_shared_out, pool)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _shared_out(pool: Executor, plan: Plan, seeds: Sequence[str]) -> Iterator[Run]:
    """Helpers start from the first seed, and we from the last. None is ever waited for."""
    lineup = json.encode(plan.lineup)
    jobs = {seed: pool.submit(_help, lineup, seed) for seed in seeds}
    try:
        while jobs:
            if done := next((seed for seed, job in jobs.items() if job.done()), None):
                yield jobs.pop(done).result()
            else:
                seed, job = jobs.popitem()
                job.cancel()
                yield simulate_run(plan, seed)
    finally:
        for job in jobs.values():
            job.cancel()


def _become_a_helper() -> None:
    """Run only when the game leaves a core idle, and end with the process that is helped."""
    if hasattr(os, "sched_setscheduler"):
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    with suppress(psutil.Error):
        psutil.Process().nice(getattr(psutil, "IDLE_PRIORITY_CLASS", LOWEST_PRIORITY))
    with Path(os.devnull).open("w") as nowhere:  # The game reads until these are closed.
        for stream in (1, 2):
            os.dup2(nowhere.fileno(), stream)
    gc.disable()
    Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)


def _help(lineup: bytes, seed: str) -> Run:
    return simulate_run(_plan(lineup), seed)


@lru_cache(maxsize=4)
def _plan(lineup: bytes) -> Plan:
    return make_plan(json.decode(lineup, type=Lineup), lambda: True)
