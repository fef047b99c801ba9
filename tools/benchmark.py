"""Measures the real game, and a bare pygame window beside it. Run it on a quiet machine.

python -m tools.benchmark                 the game, on the current display
python -m tools.benchmark frames memory   only those parts
python -m tools.benchmark DEALS.jsonl     the solver, on a file of positions
python -m tools.benchmark solver          the solver, on numbered deals of every game
"""

import argparse
import gc
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game.app.launch import Launch
from game.app.loop import STEP
from game.cards import STOCK, TABLEAU, Move, Place
from game.coach.coach import Coach
from game.games import GAMES, MAIN_GAMES
from game.modes.moon_run.course import Leg
from game.modes.moon_run.run import Run
from game.modes.moon_run.solo import play_run
from game.play import dealer
from game.scenes.win import Win
from tools import processes
from tools.cost import measure
from tools.environment import ROOT
from tools.puppet import Puppet
from tools.run_players import choose, good_move, suited

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)

Cost = tuple[float, float]
"""Seconds of the game's CPU, and on the clock, which adds the wait for the display server."""

_BARE = """
import os, pygame
pygame.display.init()
if pygame.display.get_driver() == "x11":
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
window = pygame.Window(size=(1920, 1080), resizable=True, allow_high_dpi=True)
window.get_surface().fill("navy")
window.flip()
os._exit(0)
"""
_REAL = """
import os, game.app.loop
def run(loop, *_, run=game.app.loop.Loop.run):
    window = loop._program.computer.window
    window.flip = lambda flip=window.flip: (flip(), os._exit(0))
    run(loop, lambda: os._exit(1))
game.app.loop.Loop.run = run
__file__ = os.path.abspath("main.py")
with open(__file__, encoding="utf-8") as file:
    exec(compile(file.read(), __file__, "exec"))
"""


@contextmanager
def _playing(
    size: tuple[int, int], folder: Path | None = None, *, mute: bool = True
) -> Iterator[Puppet]:
    gc.freeze()  # As the game itself does.
    pygame.display.init()  # On the real display, before the Puppet can choose a dummy one.
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(Puppet(Launch(folder or Path(scratch), size=size, mute=mute))) as puppet,
    ):
        puppet.app.screens.coach = Coach()
        time.sleep(0.3)  # For the window manager to have its say.
        puppet.settle()
        yield puppet


def _win(puppet: Puppet) -> None:
    puppet.play(dealer.solution(puppet.game.deal) or (), by_dragging=True)
    while not isinstance(puppet.scene, Win):
        puppet.frame()


def _launch_times(commands: dict[str, list[str]], turns: int = 21) -> dict[str, float]:
    """The median of each, taking turns so that all meet the same conditions."""
    times: dict[str, list[float]] = {name: [] for name in commands}
    # As on a player's machine, compiled modules are kept from the first run.
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    for _ in range(1 + turns):
        for name, command in commands.items():
            began = time.perf_counter()
            line = [sys.executable, "-c", *command]
            # The game's workers complain at being cut off so rudely.
            subprocess.check_call(line, cwd=ROOT, env=environment, stderr=subprocess.DEVNULL)
            times[name].append(time.perf_counter() - began)
    return {name: statistics.median(seconds[1:]) for name, seconds in times.items()}


def _real(folder: str, *arguments: str) -> list[str]:
    return [_REAL, "--size", "1920x1080", "--data-dir", folder, *arguments]


def launch(turns: int = 21) -> None:
    with tempfile.TemporaryDirectory() as folder:
        commands = {"a bare window": [_BARE], "the menu": _real(folder)}
        commands |= {game: _real(folder, "--game", game) for game in MAIN_GAMES}
        times = _launch_times(commands, turns)
    for name, seconds in times.items():
        print(f"Launch to {name}: {seconds:.3f} s, {seconds / times['a bare window']:.2f}×")


def _timed(puppet: Puppet, frames: int, before: Callable[[int], object]) -> list[Cost]:
    costs = []
    for frame in range(frames):
        used, began = time.process_time(), time.perf_counter()
        before(frame)
        puppet.frame()
        costs.append((time.process_time() - used, time.perf_counter() - began))
        time.sleep(max(0, began + STEP - time.perf_counter()))
    return costs


def _until_still(puppet: Puppet) -> list[Cost]:
    puppet.frame()
    return _timed(puppet, round((puppet.scene.still_at - puppet.stage.now) / STEP), lambda _: None)


def _dragging(puppet: Puppet) -> list[Cost]:
    has_stock = bool(puppet.game.position.stock)
    if has_stock:
        puppet.tap(puppet.spot(STOCK))
    start = puppet.spot(Place("w") if has_stock else Place(TABLEAU, 3))
    puppet.settle()
    width, height = puppet.stage.look.size

    def sweep(frame: int) -> None:
        if not frame:
            puppet.press(start)
        way = pygame.Vector2(0.3, 0).rotate(frame * 5)
        puppet.aim((width * (0.5 + way.x), height * (0.45 + way.y)), held=True)

    costs = _timed(puppet, 150, sweep)
    puppet.aim(start)
    puppet.settle()
    return costs


def _rounds(puppet: Puppet, game: str) -> dict[str, list[Cost]]:
    """The first deal draws the deck as it goes; later ones find it drawn."""
    costs: dict[str, list[Cost]] = {"deal": [], "drag": [], "shuffle": [], "celebration": []}
    for _ in range(5):
        puppet.deal(game)
        costs["deal"] += _until_still(puppet)
        costs["drag"] += _dragging(puppet)
        if puppet.table.frame.layout.redeal_button:
            puppet.key(pygame.K_s)
            costs["shuffle"] += _until_still(puppet)
    puppet.deal(game)
    _win(puppet)
    costs["celebration"] = _until_still(puppet)
    return costs


def frames() -> None:
    for size in (FULL_HD, ULTRA_HD):
        for game in MAIN_GAMES:
            with _playing(size) as puppet:
                shown = "×".join(map(str, puppet.stage.look.size))
                rounds = _rounds(puppet, game)
            figures = [f"{name} {_slowest(costs)}" for name, costs in rounds.items() if costs]
            print(f"Frames at {shown}, {game}, ms of CPU / on the clock: {', '.join(figures)}")


def _a_round(puppet: Puppet, costs: dict[str, list[Cost]], weigh: Callable[[], None]) -> None:
    """Two moves a second, a rest into the last ten seconds, and on until the next title."""
    playing = puppet.activity

    def roll(name: str, frames: int) -> None:
        costs[name] += _timed(puppet, frames, lambda _: None)
        weigh()

    def make(move: Move, frame: int) -> None:
        for at in () if frame else puppet.taps_for(move):
            puppet.click(at)

    roll("title", round(playing.display.title_left / STEP))
    roll("deal", 75)
    while playing.run.playing:
        if playing.round.moves == 5 and playing.round.leg == Leg(3):
            puppet.idle(playing.round.seconds_left - 15)
            roll("last seconds", 180)
        costs["play"] += _timed(puppet, 26, partial(make, good_move(playing.round)))
        if not playing.round.moves % 4:
            weigh()
    roll("between rounds", 120)
    if playing.run.at_full_moon:
        roll("full moon", 360)
    else:
        playing.run.go_on(*choose(playing.run, suited, Random(0)))


def run() -> None:
    """A whole run of Moon Run with its music, in real time, and then its win and a new record."""
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    costs: dict[str, list[Cost]] = defaultdict(list)
    pid, played, levels = os.getpid(), Run(7), []
    with _playing(FULL_HD, mute=False) as puppet:
        puppet.profile.change(volume=10, music_volume=10)
        began = time.perf_counter()
        while not played.won:
            play_run(puppet.app.screens, played)
            _a_round(puppet, costs, lambda: levels.append(processes.memory_mib(pid)))
        played.quit()
        play_run(puppet.app.screens, played)
        costs["record"] = _timed(puppet, 480, lambda _: None)
        helpers = processes.family(pid)[1:]
        share = sum(map(processes.cpu_seconds, helpers)) / (time.perf_counter() - began)
    figures = [f"{name} {_slowest(each)}" for name, each in costs.items()]
    print(f"Frames at 1920×1080, Moon Run, ms of CPU / on the clock: {', '.join(figures)}")
    print(f"At most {max(levels):.0f} MiB in {1 + len(helpers)} processes.", end=" ")
    print(f"The speaker took {share:.1%} of a core.")


def _slowest(costs: list[Cost]) -> str:
    """The 99th percentile of each kind of cost."""
    kinds = zip(*costs, strict=True)
    return " / ".join(f"{statistics.quantiles(kind, n=100)[98] * 1000:.1f}" for kind in kinds)


def _run_beside(puppet: Puppet, watch: Callable[[], None]) -> None:
    """Runs the real loop for as long as `watch`, on another thread, has things to measure."""

    def watch_then_quit() -> None:
        watch()
        puppet.app.computer.quit()

    threading.Thread(target=watch_then_quit, daemon=True).start()
    puppet.loop.run(puppet.app.recover)


def response() -> None:
    with _playing(FULL_HD) as puppet:
        puppet.deal("crescent")
        puppet.key(pygame.K_s)  # Starts the clock.
        at, flipped = puppet.spot(Place(TABLEAU, 8)), threading.Event()
        window, flip = puppet.window, puppet.window.flip

        def note_flip() -> None:
            flip()
            if any(sprite.motion.end.lift for sprite in puppet.table.board.sprites.values()):
                flipped.set()

        def delay(pause: float) -> float:
            time.sleep(pause)
            flipped.clear()
            began = time.perf_counter()
            pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=1))
            flipped.wait()
            took = time.perf_counter() - began
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=at, buttons=(0, 0, 0)))
            return took * 1000

        def watch() -> None:
            time.sleep(5)
            chance = Random(1)
            for name, pause in (("while active", 0.5), ("from rest", 2.2)):
                times = [delay(pause + chance.random() * 0.1) for _ in range(15)]
                middle = statistics.median(times)
                print(f"Press to picture {name}: median {middle:.0f} ms, worst {max(times):.0f} ms")

        window.flip = note_flip  # type: ignore[method-assign]
        _run_beside(puppet, watch)


def memory() -> None:
    with _playing(FULL_HD) as puppet:
        chance, levels = Random(1), []
        for turn in range(200):
            if turn % 4 == 0:
                size = chance.randrange(800, 1920), chance.randrange(480, 1080)
                puppet.resize(FULL_HD if turn % 8 else size)
                time.sleep(0.05)
            puppet.deal(list(GAMES)[turn % len(GAMES)])
            for _ in range(8):
                puppet.frame(0.2)
            if turn % 9 == 0:
                _win(puppet)
                puppet.settle()
                puppet.push("Menu")
                puppet.frame()
            levels.append(processes.memory_mib(os.getpid()))
    peaks = ", ".join(f"{max(levels[start : start + 50]):.0f}" for start in range(0, 200, 50))
    print(f"Memory over 200 deals and 50 resizes, the peak of each quarter: {peaks} MiB")


def household() -> None:
    from tools.store_benchmark import fill

    with tempfile.TemporaryDirectory() as full, tempfile.TemporaryDirectory() as empty:
        fill(Path(full), 50_000)
        times = _launch_times({"50,000 games": _real(full), "none": _real(empty)})
        print("Launch to the menu with", ", and ".join(f"{k}: {v:.3f} s" for k, v in times.items()))
        with _playing(FULL_HD, Path(full)) as puppet:
            for name in ("Statistics", "Circle Eight", "History", "Top ten"):
                button = puppet.buttons_saying(name)[0]
                began = time.perf_counter()
                puppet.click(button.rect.center)
                puppet.frame()
                print(f"Opening {name}: {(time.perf_counter() - began) * 1000:.0f} ms")
                puppet.wait(1)


def main() -> None:
    parts = {part.__name__: part for part in (launch, frames, run, response, memory, household)}
    parts["cost"] = measure
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("what", nargs="*", help=f"{', '.join(parts)}, solver, or a .jsonl file")
    parser.add_argument("--seconds", type=float, help="the solver's limit for each position")
    arguments = parser.parse_args()
    for name in arguments.what or parts:
        if name in parts:
            # Each part has a fresh process, so that none pays for another's leavings.
            with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
                pool.submit(parts[name]).result()
        elif name == "solver" or Path(name).is_file():
            _solver(name, arguments.seconds)
        else:
            parser.error(f"{name} is neither a part of the benchmark nor a file")


def _solver(name: str, seconds: float | None) -> None:
    from tools import solver_benchmark

    if name != "solver":
        solver_benchmark.run(Path(name), seconds)
        return
    for game in GAMES:
        solver_benchmark.run_numbered(game, range(1, 31), seconds)


if __name__ == "__main__":
    main()
