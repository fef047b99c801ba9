"""The application on the test bench: every event is counted, and followed by every check."""

import sqlite3
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, redirect_stderr
from dataclasses import dataclass, field
from datetime import date, timedelta
from io import StringIO
from pathlib import Path
from random import Random
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

import pygame

from game.app.launch import Launch
from game.app.loop import STEP
from game.cards import Move
from game.kiosk.staff import Staff
from game.kiosk.store import KioskStore
from game.modes.match.player import MatchPlayer
from game.modes.moon_run.game_over import RunOver
from game.modes.moon_run.table import RoundInPlay
from game.modes.puzzles.table import Puzzle
from game.play.playthrough import Playthrough
from game.scenes.backup import Importing, Saving
from game.solver.question import Question
from game.solver.verdict import Finding
from game.solver.worker import Worker
from game.store.schema import HOUSEHOLD
from game.table.coached import CoachedGame
from game.table.scene import Table
from tools.chaos import checks
from tools.chaos.checks import require
from tools.inline_worker import InlineWorker
from tools.puppet import Puppet

PIN = "2468"
_FIRST_DAY = date(2030, 1, 28)


@dataclass
class Machine:
    """A computer that outlasts each launch: its folders, its clock, and what it has seen."""

    data: Path
    documents: Path
    seconds: float = 0.0
    events: Counter[str] = field(default_factory=Counter)
    """By the scene that heard them."""
    kinds: Counter[str] = field(default_factory=Counter)
    outfits: Counter[str] = field(default_factory=Counter)
    reached: Counter[str] = field(default_factory=Counter)
    thread_errors: list[threading.ExceptHookArgs] = field(default_factory=list)

    def today(self) -> date:
        return _FIRST_DAY + timedelta(seconds=self.seconds)

    def set_pin(self) -> None:
        with closing(KioskStore(self.data)) as store:
            store.set_pin(PIN)


@contextmanager
def scratch_machine() -> Iterator[Machine]:
    """While it lasts, Documents is a temporary folder and the store's waits run on our clock."""
    with tempfile.TemporaryDirectory() as scratch:
        machine = Machine(Path(scratch, "data"), Path(scratch, "Documents"))
        machine.documents.mkdir()
        clock = SimpleNamespace(**vars(time) | {"monotonic": lambda: machine.seconds})
        with (
            patch("platformdirs.user_documents_path", lambda: machine.documents),
            patch("game.kiosk.store.time", clock),
            patch("game.store.background.time", clock),
            patch("threading.excepthook", machine.thread_errors.append),
            patch("game.engine.audio.speech.Speech.say", lambda *_, **__: None),
            redirect_stderr(StringIO()),  # A kiosk without a PIN says so at every start.
        ):
            yield machine


class _Dawdler(InlineWorker):
    """Answers after a while, as a process would, so that events fall in between."""

    def __init__(self, chance: Random) -> None:
        super().__init__(states=25)
        self._chance = chance

    def ask(self, question: Question | None) -> None:
        # Seeking a way back to the known win would cost more than all the rest of a run.
        super().ask(question and question._replace(lead=None))

    def reply(self) -> Finding | None:
        return super().reply() if self._chance.random() < 0.02 else None


class Rig(Puppet):
    """Nothing catches an error here, so one that would bring the error screen ends the run."""

    def __init__(
        self, machine: Machine, launch: Launch, chance: Random, worker: Worker | None = None
    ) -> None:
        with patch("tools.puppet.InlineWorker", lambda _: worker or _Dawdler(chance)):
            super().__init__(launch, chance.getrandbits(32), machine.today)
        self.machine, self._is_locked = machine, launch.kiosk
        self.after_event: Callable[[], None] = lambda: None
        self._opened_at = machine.seconds
        self._disk = None if launch.kiosk else sqlite3.connect(machine.data / HOUSEHOLD.file_name)
        self._noted: dict[str, object] = {}

    def close(self) -> None:
        if self._disk:
            self._disk.close()
        super().close()

    @property
    def in_kiosk(self) -> bool:
        return not self.profile.at_home

    def post(self, kind: int, **details: Any) -> None:
        if self.app.running:
            self._count(pygame.event.event_name(kind))
            super().post(kind, **details)
            self._await_job()
            self.check()
            self.after_event()

    def stall(self, seconds: float) -> None:
        self._count("Stall")
        self.frame(seconds)
        self.check()

    def _await_job(self) -> None:
        """No time passes for the game while the other process works, so that a seed repeats."""
        while isinstance(scene := self.scene, Saving) or (
            isinstance(scene, Importing) and scene.progress is not None
        ):
            scene.update(0)
            time.sleep(0.002)

    def _count(self, kind: str) -> None:
        name = type(self.scene).__name__.strip("_")
        self.machine.events[f"{name} (kiosk)" if self.in_kiosk else name] += 1
        self.machine.kinds[kind] += 1
        look, spoken = self.stage.look, ", spoken" if self.stage.to_say is not None else ""
        self.machine.outfits[f"{look.language} at {look.scale:.0%}{spoken}"] += 1

    def check(self) -> None:
        stage, machine = self.stage, self.machine
        machine.seconds = self._opened_at + stage.now
        require(not machine.thread_errors, f"a thread failed: {machine.thread_errors}")
        require(self.profile.store.database.saving, "the store has stopped saving")
        for scene in checks.card_scenes(stage):
            checks.check_cards(scene)
            checks.check_poses(scene, stage.now)
        if self._is_locked:
            require(self.window.fullscreen, "the kiosk has left full screen")
            require(self.app.running or isinstance(self.scene, Staff), "a visitor ended the kiosk")
        if isinstance(ground := checks.activity_of(stage.scenes[0]), Puzzle):
            checks.check_puzzle_is_saved(ground)
            if ground.game.is_won and self._is_new("star", ground):
                machine.reached["a puzzle solved"] += 1
        elif isinstance(self.profile, MatchPlayer):
            checks.check_match_is_saved(self.profile.match, self.profile.store)
            if self._is_new("turn", self.profile):
                machine.reached["a turn of a match"] += 1
        else:
            self._check_game()
            self._check_run()

    def _check_run(self) -> None:
        ground = checks.activity_of(self.stage.scenes[0]) or self.stage.scenes[0]
        if not isinstance(ground, RoundInPlay | RunOver):
            return
        run = ground.run
        ended = self._is_new("round", (run.round, run.playing)) and not run.playing
        if ended and (outcome := run.round.outcome):
            kind = "Crescent" if run.round.leg.is_crescent else "ring"
            self.machine.reached[f"{outcome.name.lower()}: {run.mode} {kind}"] += 1
        if self._disk and not self.in_kiosk:
            checks.check_run_on_disk(run, self._disk, thoroughly=ended)

    def _check_game(self) -> None:
        if not (game := checks.game_on(self.stage)):
            return
        store = self.profile.store
        if not game.result and store.plays.is_out_of_date(game):
            # An import has gone further, and the table has one step to notice once it is uncovered.
            if isinstance(self.scene, Table):
                self.app.update(STEP)
                require(checks.game_on(self.stage) is not game, "the table missed an import")
            return
        if self._disk and not self.in_kiosk:
            checks.check_on_disk(game, store.player.id, self._disk)
        # A visitor's store is in memory, where only a replay can reach it.
        moved = game.cursor if self.in_kiosk else None
        if self._is_new("standing", (game, game.result, self.stage.scenes[0], moved)):
            checks.check_reloads(game, store)
        where = f"{game.game}, {game.way.title}"
        if game.result and self._is_new("result", game):
            self.machine.reached[f"{game.result}: {where}"] += 1
        stuck = (
            isinstance(deal := checks.activity_of(self.scene), CoachedGame)
            and deal.referee.dead_end
        )
        if stuck and self._is_new("dead end", game):
            self.machine.reached[f"dead end: {where}"] += 1

    def check_imported(self, game: Playthrough, line: list[Move], *, forked: bool = False) -> None:
        """Only if an earlier import took the game another way may the line be a second game."""
        query = "SELECT plays.id FROM plays JOIN plays AS ours USING (player, cards)"
        query += " WHERE ours.id = ? AND plays.log = ?"
        rows = self._disk and self._disk.execute(query, (game.id, " ".join(map(str, line))))
        kept_as = {game_id for (game_id,) in rows or ()}
        require(kept_as if forked else game.id in kept_as, "an imported move was lost")

    def _is_new(self, topic: str, state: object) -> bool:
        before, self._noted[topic] = self._noted.get(topic), state
        return before != state

    def check_picture(self) -> None:
        """Once all is still, a window painted afresh looks the same as one patched all along."""
        self.frame(0)
        stage, scene = self.stage, self.scene
        if isinstance(scene, Table) and scene.hand.source:
            return  # Uncovering the window would make the hand let go.
        if all(stage.now > each.still_at for each in stage.scenes):
            patched = self.window.surface.get_buffer().raw
            super().post(pygame.WINDOWEXPOSED)
            self.frame(0)
            afresh = self.window.surface.get_buffer().raw
            require(patched == afresh, "the picture is out of date")
