"""Kills the real game at random moments, and looks for every move that it had shown. Needs fork.

A third of the kills fall on one window, a third on the migration of a household left by an earlier
release, and a third on two windows as one takes over from the other.
"""

import argparse
import os
import shutil
import sqlite3
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from functools import cache
from pathlib import Path
from random import Random
from typing import TextIO

import pygame

from game.app.launch import Launch
from game.games import GAMES
from game.store import Store, background
from game.store.schema import HOUSEHOLD
from tools.chaos.checks import require
from tools.environment import ROOT
from tools.puppet import Puppet

_SIGKILL = 9
_ENDLESS = next(kind.game for kind in GAMES.values() if kind.most_redeals is None)
"""A game in which the stock can be turned for ever."""


class Window:
    """A game in a process of its own, which tells through a pipe of each move that it has drawn."""

    def __init__(self, folder: Path) -> None:
        self._pipe: TextIO
        self._lines: list[str]
        self._process: int
        if sys.platform == "win32":
            raise OSError("this needs fork")
        eye, screen = os.pipe()
        self._process = os.fork()
        if not self._process:
            try:
                _play(folder, lambda line: os.write(screen, f"{line}\n".encode()))
            except BaseException:
                os.write(screen, f"fault {traceback.format_exc()!r}\n".encode())
            os._exit(0)
        os.close(screen)
        self._pipe = os.fdopen(eye)
        self._lines = [self._pipe.readline()]

    def await_a_move(self) -> None:
        self._lines.append(self._pipe.readline())

    def kill(self) -> dict[str, int]:
        """How many moves it had shown, of each game."""
        os.kill(self._process, _SIGKILL)
        os.waitpid(self._process, 0)
        with self._pipe:
            lines = [line.split(maxsplit=1) for line in (*self._lines[1:], *self._pipe)]
        require(all(word != "fault" for word, _ in lines), f"the game failed: {lines[-1:]}")
        return {game_id: int(moves) for game_id, moves in lines}


def _play(folder: Path, tell: Callable[[str], object]) -> None:
    # So that kills also land in checkpoints and backups.
    background.PAUSE_SECONDS, background.MOST_LOG_BYTES = 0.005, 200_000
    tell("starting")
    with closing(Puppet(Launch(folder, _ENDLESS, size=(480, 480), mute=True))) as puppet:
        while puppet.app.running:
            require(
                not puppet.profile.store.database.notice,
                f"it said: {puppet.profile.store.database.notice}",
            )
            puppet.key(pygame.K_SPACE)
            puppet.frame()
            require(puppet.profile.store.database.saving, "it stopped saving")
            if puppet.game.started:
                tell(f"{puppet.game.id} {puppet.game.cursor}")


def _check(folder: Path, *shown: dict[str, int]) -> None:
    with closing(Store(folder)) as store:
        require(
            store.database.saving and not store.database.notice,
            f"the store was harmed: {store.database.notice}",
        )
        for game_id, moves in (pair for games in shown for pair in games.items()):
            game = store.games.load(game_id)
            require(game and game.cursor >= moves, "a move that was shown is lost")


def _rows(folder: Path, query: str) -> set[tuple[object, ...]]:
    """From a copy, so that the next launch meets the files just as they were left."""
    with tempfile.TemporaryDirectory() as scratch:
        for file in folder.glob(f"{HOUSEHOLD.file_name}*"):
            shutil.copy(file, scratch)
        with closing(sqlite3.connect(Path(scratch, HOUSEHOLD.file_name))) as db:
            return set(db.execute(query))


@cache
def _older_households() -> list[Path]:
    """The folders of the released households that need a migration."""
    files = sorted((ROOT / "tests" / "released").rglob(HOUSEHOLD.file_name))
    newest = {(len(HOUSEHOLD.steps),)}
    return [file.parent for file in files if _rows(file.parent, "PRAGMA user_version") != newest]


def in_play(folder: Path, chance: Random) -> str:
    window = Window(folder)
    if playing := chance.random() < 0.8:
        window.await_a_move()
    time.sleep(chance.uniform(0, 0.06))
    _check(folder, window.kill())
    return "in play" if playing else "in the launch"


def in_a_migration(folder: Path, chance: Random) -> str:
    older = chance.choice(_older_households())
    folder = Path(shutil.copytree(older, folder / f"old-{chance.random()}"))
    [(released,)] = _rows(folder, "PRAGMA user_version")
    others = f"WHERE (result NOT NULL OR game != '{_ENDLESS}')"
    before = _rows(folder, f"SELECT id, moves, result, score FROM games {others}")
    window = Window(folder)
    time.sleep(chance.uniform(0, 0.03))
    shown = window.kill()
    migrated = _rows(folder, "PRAGMA user_version") != {(released,)}
    begun = (folder / "backups").exists()
    _check(folder, shown)
    after = _rows(folder, f"SELECT id, log, result, score FROM plays {others} AND kind = 'games'")
    require(after == before, "the migration lost a game")
    shutil.rmtree(folder)
    return "after a migration" if migrated else "in a migration" if begun else "before a migration"


def in_a_take_over(folder: Path, chance: Random) -> str:
    older = Window(folder)
    older.await_a_move()
    newer = Window(folder)
    if chance.random() < 0.3:
        newer.await_a_move()
    shown = []
    for window in chance.sample([older, newer], 2):
        time.sleep(chance.uniform(0, 0.015))
        shown.append(window.kill())
    _check(folder, *shown)
    return "in a take-over"


def run(rounds: int, seed: int = 1) -> Counter[str]:
    chance, trials = Random(seed), (in_play, in_a_migration, in_a_take_over)
    moments = Counter[str]()
    for first in range(0, rounds, 30):  # A household that is used for longer is slow to replay.
        with tempfile.TemporaryDirectory() as folder:
            turns = range(first, min(rounds, first + 30))
            moments.update(trials[turn % len(trials)](Path(folder), chance) for turn in turns)
    return moments


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=int, nargs="?", default=1000)
    for moment, rounds in sorted(run(parser.parse_args().rounds).items()):
        print(f"{rounds:6,} {moment}")
    print("Nothing was lost.")


if __name__ == "__main__":
    main()
