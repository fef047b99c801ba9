"""A family plays everything, on two machines, in any order. Their exports are the only witness.

Set TRIALS to run it for longer.
"""

import json
import os
import shutil
import tempfile
from collections import Counter
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from datetime import date, timedelta
from io import StringIO
from itertools import count
from pathlib import Path
from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from game.cli.backup import run_export, run_import
from game.context.profile import Profile
from game.store import Store
from tests.store.sittings import STARTS, Trace, resumed, traces_in


def evenly(count):
    """Hypothesis favours small numbers, with which two windows would seldom differ."""
    return st.integers(0, 2**32).map(lambda seed: Random(seed).randrange(count))


MACHINE, CHOICE = evenly(2), evenly(3)
WINDOW = evenly(6)
"""Any but the newest has stalled, and now wakes."""


@dataclass
class Window:
    profile: Profile
    sitting: object = None

    def leave(self):
        if self.sitting:
            self.sitting.save()
        self.sitting = None


@dataclass
class Machine:
    folder: Path
    windows: list = field(default_factory=list)
    shown: set = field(default_factory=set)
    """Everything that has ever been on a screen here, or was imported."""
    put_away: set = field(default_factory=set)

    def export(self):
        run_export(self.folder, file := self.folder.with_suffix(".json"))
        return file


class Family(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scratch, self.today = Path(tempfile.mkdtemp()), date(2030, 3, 14)
        self.folders = (self.scratch / str(number) for number in count())
        self.machines = [Machine(next(self.folders)) for _ in range(2)]
        self.open_a_window(0)
        self.machines[0].windows[0].profile.store.household.add("Bea", 1)
        self.carry_a_backup(0)
        self.open_a_window(1)

    def teardown(self):
        for machine in self.machines:
            for window in machine.windows:
                window.profile.store.close()
        shutil.rmtree(self.scratch)

    def window(self, machine, which):
        windows = self.machines[machine].windows
        return windows[which % len(windows)]

    @initialize(kind=st.sampled_from(list(STARTS)))
    def begin_everywhere(self, kind):
        """So that copies meet often."""
        self.start(0, -1, kind, 0)
        self.carry_a_backup(0)
        self.carry_on(1, -1, 0, 0)
        for machine in range(2):
            self.open_a_window(machine)

    @rule(machine=MACHINE, which=WINDOW, choices=st.lists(CHOICE, min_size=1, max_size=4))
    def play(self, machine, which, choices):
        shown = self.machines[machine].shown
        if sitting := self.window(machine, which).sitting:
            for choice in choices:
                before = sitting.trace
                sitting.move(choice)
                sitting.save()
                if not sitting.trace.includes(before):
                    # A move after an Undo knowingly replaces the moves that were undone.
                    shown -= {each for each in shown if before.includes(each) and not each.result}
                shown.add(sitting.trace)

    @rule(machine=MACHINE, choices=st.lists(CHOICE, min_size=3, max_size=3))
    def play_in_one_window_after_another(self, machine, choices):
        for which, choice in enumerate(choices):
            self.play(machine, which, [choice])
            self.nothing_is_lost_and_nothing_is_ended()

    @rule(machine=MACHINE, which=WINDOW, kind=st.sampled_from(list(STARTS)), choice=CHOICE)
    def start(self, machine, which, kind, choice):
        window = self.window(machine, which)
        window.leave()
        window.sitting = STARTS[kind](window.profile, choice)
        self.play(machine, which, [0] * (2 - choice))

    @rule(machine=MACHINE, which=WINDOW, nth=CHOICE, choice=CHOICE)
    def carry_on(self, machine, which, nth, choice):
        window = self.window(machine, which)
        window.leave()
        window.sitting = resumed(window.profile, nth)
        self.play(machine, which, [choice] * choice)

    @rule(machine=MACHINE, which=WINDOW)
    def undo(self, machine, which):
        if sitting := self.window(machine, which).sitting:
            sitting.undo()
            sitting.save()

    @rule(machine=MACHINE, which=WINDOW)
    def finish(self, machine, which):
        if sitting := self.window(machine, which).sitting:
            sitting.finish()
            sitting.save()
            self.machines[machine].shown.add(sitting.trace)

    @rule(machine=MACHINE, which=WINDOW)
    def leave(self, machine, which):
        self.window(machine, which).leave()

    @rule(machine=MACHINE, which=WINDOW)
    def put_one_away(self, machine, which):
        window = self.window(machine, which)
        window.leave()
        if sitting := resumed(window.profile, 1):
            window.profile.store.plays.put_away(sitting.play.id)
            self.machines[machine].put_away.add(sitting.trace.start)

    @rule(machine=MACHINE, which=WINDOW)
    def switch_player(self, machine, which):
        window = self.window(machine, which)
        window.leave()
        household = window.profile.store.household
        household.switch(next(one for one in household.players() if one.id != household.player.id))

    @rule(machine=MACHINE)
    def open_a_window(self, machine):
        windows = self.machines[machine].windows
        profile = Profile(Store(self.machines[machine].folder), Random(1), lambda: self.today)
        windows.append(Window(profile, resumed(profile, 0)))

    @rule(machine=MACHINE)
    def close_a_stalled_window(self, machine):
        if len(windows := self.machines[machine].windows) > 1:
            windows[0].leave()
            windows.pop(0).profile.store.close()

    @rule(by=st.sampled_from([1, 1, -1]))
    def change_the_date(self, by):
        self.today += timedelta(by)

    @rule(machine=MACHINE)
    def kill(self, machine):
        """The files are taken as they lie, with no window given the chance to save."""
        here = self.machines[machine]
        left = shutil.ignore_patterns("*-shm", "backups")
        here.folder = shutil.copytree(here.folder, next(self.folders), ignore=left)
        while here.windows:
            here.windows.pop().profile.store.close()
        self.open_a_window(machine)

    @rule(machine=MACHINE)
    def carry_a_backup(self, machine):
        here, there = self.machines[machine], self.machines[1 - machine]
        file = here.export()
        with redirect_stdout(StringIO()) as said:
            run_import(there.folder, file)
            run_import(there.folder, file)
        assert said.getvalue().splitlines()[-1].startswith("Added 0 games")
        there.shown |= here.shown
        there.put_away |= here.put_away

    @invariant()
    def nothing_is_lost_and_nothing_is_ended(self):
        for machine in self.machines:
            stored: list[tuple[Trace, bool]] = [
                *traces_in(json.loads(machine.export().read_text()))
            ]
            for shown in filter(lambda each: each.is_touched, machine.shown):
                assert any(trace.includes(shown) for trace, _ in stored), f"lost: {shown}"
            for trace, is_put_away in stored:
                assert not trace.result or trace in machine.shown, f"ended: {trace}"
                assert not is_put_away or trace.start in machine.put_away, f"hidden: {trace}"
            offered = (trace for trace, is_put_away in stored if not is_put_away)
            untouched = Counter(trace.start[:3] for trace in offered if not trace.is_touched)
            assert max(untouched.values(), default=0) <= 1


TestFamily = Family.TestCase
TestFamily.settings = settings(
    max_examples=int(os.environ.get("TRIALS", "20")),
    stateful_step_count=30,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
