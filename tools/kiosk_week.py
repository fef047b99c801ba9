"""Runs a kiosk through a week of visitors on a simulated clock, and watches for anything growing.

The solver's and the speaker's processes are the real ones. It reads /proc, so it needs Linux.
"""

import argparse
import gc
import os
import sys
import threading
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple
from unittest.mock import patch

from tools import processes

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.app.launch import Launch
from game.kiosk.attract import Attract
from game.kiosk.staff import Staff
from game.kiosk.store import KioskStore
from game.play.settings import Settings
from game.solver.worker import ProcessWorker
from game.store.background import LONG_LOG_BYTES
from game.store.schema import HOUSEHOLD, KIOSK
from tools.chaos.checks import require
from tools.chaos.monkey import Monkey
from tools.chaos.rig import PIN, Rig, scratch_machine

HOUR, DAY = 3600, 24 * 3600
OPENS, CLOSES = 9 * HOUR, 21 * HOUR
_MEAN_GAP = 20 * 60
_STRIDE, _GLIMPSE = 0.25, 50
"""Seconds between the steps, and between the frames that are drawn, while nobody is there."""
_QUIET_SECONDS = 0.5
"""The store's thread waits in real time, so its quiet minute must shrink to fit into an evening."""
_LEEWAY = 1.05


class Reading(NamedTuple):
    memory_mb: int
    objects: int
    handles: int
    threads: int
    processes: int
    database_kb: int
    log_kb: int
    folder_kb: int


def sample() -> tuple[float, int]:
    """The memory and the number of objects, which both depend on the demonstration that is on."""
    return processes.memory_mib(os.getpid()), len(gc.get_objects())


def read_gauges(folder: Path, samples: list[tuple[float, int]]) -> Reading:
    """The medians of the day's `samples`, and the other gauges as they stand."""

    def kilobytes(pattern: str) -> int:
        return sum(file.stat().st_size for file in folder.glob(pattern) if file.is_file()) // 1000

    memory, objects = (round(median(each)) for each in zip(*samples, strict=True))
    return Reading(
        memory,
        objects,
        processes.handles(pid := os.getpid()),
        threading.active_count(),
        len(processes.family(pid)),
        kilobytes(KIOSK.file_name),
        kilobytes(f"{KIOSK.file_name}-wal"),
        kilobytes("**/*"),
    )


def grown(readings: list[Reading]) -> list[str]:
    """The gauges that have risen, from the first third of the days to the last."""
    third = max(len(readings) // 3, 1)

    def usual(name: str, days: list[Reading]) -> float:
        return median(float(getattr(day, name)) for day in days)

    level = ("memory_mb", "objects", "handles", "threads", "processes")
    early, late = readings[:third], readings[-third:]
    return [name for name in level if usual(name, late) > usual(name, early) * _LEEWAY]


def stand_empty(rig: Rig, until: float) -> None:
    while rig.stage.now < until:
        rig.idle(_GLIMPSE, _STRIDE)
        rig.frame(0)
        rig.check()


def visit(rig: Rig, monkey: Monkey, acts: int, way: str = "Relaxed") -> None:
    """Someone plays and walks off. The next must find no trace of them."""
    rig.tap(rig.stage.look.view.center, touch=True)
    rig.choose_way(way)
    for _ in range(acts):
        monkey.act()
    stand_empty(rig, rig.stage.now + 140)
    profile = rig.profile
    require([type(scene) for scene in rig.stage.scenes] == [Attract], "the kiosk did not reset")
    require(profile.settings == Settings(), "a visitor's settings were left behind")
    require(
        not any(map(profile.store.games.met, profile.games)), "a visitor's games were left behind"
    )


def look_in(rig: Rig) -> None:
    """Staff come by, and leave their screen open."""
    rig.press((5, 5), touch=True)
    rig.idle(3.1)
    rig.release((5, 5), touch=True)
    rig.idle(1)
    rig.type(PIN)
    rig.push("Done")
    require(isinstance(rig.scene, Staff), "the staff could not get in")
    stand_empty(rig, rig.stage.now + 140)


def live(rig: Rig, days: int, chance: Random) -> list[Reading]:
    """Prints and returns a reading for each midnight."""
    monkey, visitors, readings = Monkey(rig, chance, Counter(), pin="0000"), 0, []
    print("day", *(f"{name:>11}" for name in ("visitors", "events", *Reading._fields)))
    for day in range(days):
        stand_empty(rig, day * DAY + OPENS)
        look_in(rig)
        samples = [sample()]
        while (arrival := rig.stage.now + chance.expovariate(1 / _MEAN_GAP)) < day * DAY + CLOSES:
            stand_empty(rig, arrival)
            visit(
                rig, monkey, chance.choice((3, 30, 100, 300)), chance.choice(("Relaxed", "Arcade"))
            )
            visitors += 1
            samples.append(sample())
        stand_empty(rig, (day + 1) * DAY)
        readings.append(read_gauges(rig.machine.data, samples))
        row = visitors, rig.machine.events.total(), *readings[-1]
        print(f"{day + 1:3}", *(f"{figure:11,}" for figure in row), flush=True)
        require(readings[-1].log_kb * 1000 <= LONG_LOG_BYTES, "the log was not folded by midnight")
    return readings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=7, choices=range(1, 366), metavar="N")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    os.environ.update(SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    chance, began = Random(asked.seed), time.process_time()
    quiet = patch("game.store.background.QUIET_SECONDS", _QUIET_SECONDS)
    with quiet, scratch_machine() as machine:
        machine.set_pin()
        launch = Launch(machine.data, kiosk=True)
        with closing(Rig(machine, launch, chance, ProcessWorker())) as rig:
            readings = live(rig, asked.days, chance)
        require(not (machine.data / HOUSEHOLD.file_name).exists(), "the household was touched")
        with closing(KioskStore(machine.data)) as store:
            plays = sum(count for _, count in store.plays(machine.today(), asked.days + 1))
            scores = sum(len(board.scores) for board in store.boards())
    print(f"{plays:,} games, {scores} high scores, {time.process_time() - began:,.0f} s of CPU")
    if names := grown(readings):
        sys.exit(f"Still growing: {', '.join(names)}")


if __name__ == "__main__":
    main()
