"""Times the store: its operations, imports, a backup, and the moves of a very long game."""

import argparse
import json
import os
import random
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from datetime import date, timedelta
from functools import partial
from itertools import count, islice
from pathlib import Path
from typing import TYPE_CHECKING

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game import rules
from game.app.launch import Launch
from game.cards import LAST_DEAL
from game.cli.backup import run_export
from game.games import GAMES
from game.modes.match.rules import Match, Seat
from game.modes.match.saved import KIND as MATCHES
from game.modes.moon_run.run import Run
from game.modes.moon_run.saved import KIND as RUNS
from game.play.playthrough import Deal, Grade, Playthrough, Result
from game.store import Store, records, saved_game, saved_play
from game.store.database import Database
from game.store.schema import HOUSEHOLD
from tools.run_players import choose, good_move, suited

if TYPE_CHECKING:
    from tools.puppet import Puppet

GAME = "circle-eight"
GRADES = (Grade.EASY, Grade.MEDIUM, Grade.HARD, Grade.RANDOM, Grade.DAILY)


def fill(folder: Path, games: int) -> None:
    """Adds finished games in the worst arrangement: all of one player, game and rule set.

    A few real games are stored over and over under new numbers, since playing each takes minutes.
    """
    with closing(Store(folder)) as store:
        player = store.player.id
    wins = islice((game for game in _played_out() if game.result is Result.WON), 2)
    models = [
        saved_game.GAME.saved(game)._replace(player=player)
        for game in (*wins, *islice(_played_out(), 3))
    ]
    chance, now = random.Random(1), int(time.time())

    def add(db: sqlite3.Connection) -> None:
        for ago in reversed(range(games)):
            grade, day = GRADES[ago % len(GRADES)], date.today() - timedelta(ago // len(GRADES))
            game = chance.choice(models)._replace(
                id=chance.randbytes(16).hex(),
                cards=chance.randbytes(8).hex(),
                number=chance.randrange(LAST_DEAL),
                grade=str(grade),
                day=day.isoformat() if grade is Grade.DAILY else None,
                board=str(grade) if ago % 2 else None,
                seconds=chance.uniform(60, 600),
                finished=now - ago * 3600,
            )
            saved_play.put(db, game)
            records.meet(db, player, GAME, game.number)

    with closing(Database(folder, HOUSEHOLD)) as database:
        database.write_or_refuse(add)


def _played_out() -> Iterator[Playthrough]:
    for number in count(1):
        playthrough = Playthrough(Deal(rules.deal(GAME, number)))
        while not playthrough.result and (moves := playthrough.position.legal_moves()):
            playthrough.play(moves[0])
        playthrough.give_up()
        yield playthrough


def _milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def _opening(folder: Path) -> float:
    stores = []
    taken = _milliseconds(lambda: stores.append(Store(folder)))
    stores[0].close()
    return taken


def _playing(store: Store) -> dict[str, list[float]]:
    """Ten games of Crescent, whose two decks make the longest row, at 200 moves a second."""
    chance = random.Random(2)
    begins, saves = [], []
    for number in range(10):
        playthrough = Playthrough(Deal(rules.deal("crescent", number), Grade.EASY, number))
        begins.append(_milliseconds(partial(store.games.begin, playthrough)))
        while playthrough.cursor < 150 and (moves := playthrough.position.legal_moves()):
            playthrough.play(chance.choice(moves))
            saves.append(_milliseconds(partial(store.games.save, playthrough)))
            time.sleep(0.005)
    return {"begin": begins, "save": saves}


def measure(folder: Path) -> dict[str, list[float]]:
    """Milliseconds for each call of each operation."""
    times = {"open": [_opening(folder) for _ in range(9)]}
    store = Store(folder)
    questions: dict[str, Callable[[], object]] = {
        "progress": lambda: store.games.offered(GAME),
        "met": lambda: store.games.met(GAME),
        "statistics": lambda: store.games.statistics(GAME, ()),
        "history": lambda: store.games.history(GAME, (), 50),
        "top_ten": lambda: store.games.top_ten(GAME, (), Grade.EASY),
    }
    times |= {name: [_milliseconds(ask) for _ in range(9)] for name, ask in questions.items()}
    times |= _playing(store)
    times["close"] = [_milliseconds(store.close)]
    times["export"] = [_milliseconds(lambda: run_export(folder, folder / "backup.json"))]
    return times


def _importing(file: Path) -> str:
    """The real command, in a process of its own so that its peak memory can be told."""
    if sys.platform == "win32":
        raise OSError("this needs wait4")
    command = [sys.executable, "-m", "game", "import", str(file), f"--data-dir={file.parent}/new"]
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, used = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError("the import failed")
    took, size = time.perf_counter() - began, file.stat().st_size / 1e6
    return f"{size:.3f} MB in {took:.2f} s, at most {used.ru_maxrss / 1024:.0f} MiB"


def imports() -> None:
    """Linux only."""
    for players in (1, 99, 990, 9900):
        with tempfile.TemporaryDirectory() as name:
            listed = [{"name": f"Player {n}", "games": []} for n in range(players)]
            (file := Path(name, "backup.json")).write_text(
                json.dumps({"format": 1, "players": listed})
            )
            print(f"{players:,} players: {_importing(file)}", flush=True)
    for games in (5000, 50_000):
        with tempfile.TemporaryDirectory() as name:
            print(f"{games:,} games: {_importing(_exported(Path(name), games))}", flush=True)


def _exported(folder: Path, games: int) -> Path:
    # A child starts with its parent's peak of memory, so the parent must stay small.
    with ProcessPoolExecutor(1) as elsewhere:
        elsewhere.submit(fill, folder, games).result()
        elsewhere.submit(run_export, folder, file := folder / "backup.json").result()
    return file


@contextmanager
def _table() -> Iterator["Puppet"]:
    """A game that can go on for ever, since it turns its stock without limit."""
    from tools.puppet import Puppet

    game = next(kind.game for kind in GAMES.values() if kind.most_redeals is None)
    with (
        tempfile.TemporaryDirectory() as name,
        closing(Puppet(Launch(Path(name), game, 1, size=(1024, 600), mute=True))) as puppet,
    ):
        puppet.settle()
        yield puppet


def long_game() -> None:
    """The whole cost of a move at the table, from its key to its save, early and late."""
    import pygame

    with _table() as puppet:
        draw = partial(puppet.key, pygame.K_SPACE)
        times = [_milliseconds(draw) for _ in range(10_050)]
    early, late = statistics.median(times[5:55]), statistics.median(times[-50:])
    print(f"A move: {early:.2f} ms near the tenth, {late:.2f} ms at 10,000")


def steady_play() -> None:
    """Run it on a slow disk."""
    import pygame

    with _table() as puppet:
        times = []
        for _ in range(300):
            times.append(_milliseconds(partial(puppet.key, pygame.K_SPACE)))
            time.sleep(0.05)
    print(f"300 moves: median {statistics.median(times):.2f} ms, worst {max(times):.2f} ms")


def dropped(games: int = 50_000) -> None:
    """Every frame of the window while it imports a large file."""
    import pygame

    with tempfile.TemporaryDirectory() as name:
        file = _exported(Path(name), games)
        with _table() as puppet:
            puppet.app.screens.menu()
            puppet.settle()
            times = [_milliseconds(partial(puppet.post, pygame.DROPFILE, file=str(file)))]
            while not puppet.buttons_saying("OK"):
                if getattr(puppet.scene, "progress", None) is None:
                    [yes] = puppet.buttons_saying("Import", "The same person")
                    puppet.click(yes.rect.center)
                times.append(_milliseconds(puppet.frame))
                time.sleep(1 / 60)
            print(puppet.words)
    high = sorted(times)[len(times) * 99 // 100]
    print(f"{len(times):,} frames: 99% within {high:.1f} ms, worst {max(times):.1f} ms")


def _finished(run: Run, rounds: int) -> Run:
    while not run.over:
        while run.playing:
            run.wait(40)
            run.play(good_move(run.round))
        if run.over or run.round.leg.round >= rounds:
            run.quit()
        else:
            run.go_on(*choose(run, suited, random.Random(0)))
    return run


def _fill_with_every_kind(folder: Path, matches: int) -> None:
    """For each match of three players, adds six games and three runs of eight rounds."""
    fill(folder, 6 * matches)
    with closing(Store(folder)) as store:
        player, match = store.player.id, Match((Seat("Ann"), Seat("Bo"), Seat("Cy")), 7)
        for turns in match.entries:
            assert isinstance(turns, Run)
            _finished(turns, 4)
        run = RUNS.saved(_finished(Run(7), 8))._replace(player=player, finished=0)
        plays = [run] * 3 * matches + [MATCHES.saved(match)] * matches

        def add(db: sqlite3.Connection) -> None:
            for number, play in enumerate(plays):
                saved_play.put(db, play._replace(id=f"more-{number}"))

        store.database.write_or_refuse(add)


def backup(matches: int = 1000) -> None:
    """Every frame of the window while it saves a large backup, from the file and from memory."""
    from unittest.mock import patch

    from tools.puppet import Puppet

    with tempfile.TemporaryDirectory() as name:
        _fill_with_every_kind(folder := Path(name), matches)
        with (
            patch("platformdirs.user_documents_path", lambda: folder),
            closing(Puppet(Launch(folder, size=(1920, 1080), mute=True))) as puppet,
            closing(sqlite3.connect(folder / HOUSEHOLD.file_name)) as other,
        ):
            puppet.push("Settings", "Computer")
            print(f"Saving: {_backing_up(puppet)}")
            other.execute("BEGIN IMMEDIATE")
            puppet.push("Sound", "Mute", "Computer")
            print(f"{puppet.profile.warning}: {_backing_up(puppet)}")
        print(", ".join(f"{file.stat().st_size / 1e6:.0f} MB" for file in folder.glob("*.json")))


def _backing_up(puppet: "Puppet") -> str:
    puppet.settle()
    [button], began = puppet.buttons_saying("Save a backup"), time.perf_counter()

    def press() -> None:
        puppet.click(button.rect.center)
        puppet.frame()

    times = [_milliseconds(press)]
    while not puppet.buttons_saying("OK"):
        time.sleep(1 / 60)
        times.append(_milliseconds(puppet.frame))
    said, took = puppet.words.splitlines()[0], time.perf_counter() - began
    puppet.push("OK")
    return f"{said} in {took:.1f} s. The worst of {len(times)} frames took {max(times):.1f} ms"


def operations() -> None:
    for games in (0, 50_000):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            fill(folder, games)
            print(f"\n{games:,} games, in ms{'median':>14}{'99%':>9}{'worst':>9}")
            for operation, times in measure(folder).items():
                high = sorted(times)[len(times) * 99 // 100]
                print(f"{operation:24}{statistics.median(times):9.2f}{high:9.2f}{max(times):9.2f}")
            for file in (folder / HOUSEHOLD.file_name, folder / "backup.json"):
                print(f"{file.name}: {file.stat().st_size / 1e6:.1f} MB")


def main() -> None:
    every = operations, imports, dropped, backup, long_game, steady_play
    parts = {part.__name__: part for part in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts, nargs="?", default="operations")
    parts[parser.parse_args().part]()


if __name__ == "__main__":
    main()
