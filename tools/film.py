"""The manual's pictures, taken from the real game as a Puppet plays it."""

import tempfile
from contextlib import closing
from pathlib import Path

import pygame
from PIL import Image, ImageDraw

from game.app.launch import Launch
from game.cards import Move
from game.engine.draw.pose import Pose, ease
from game.engine.input.intents import Point
from game.games import GAMES
from game.modes.moon_run.run import Run
from game.modes.moon_run.solo import play_run
from game.modes.puzzles import rules as puzzles
from game.modes.puzzles.saved import KIND as PUZZLES
from game.play import dealer
from tools.environment import ROOT
from tools.puppet import Puppet
from tools.run_players import good_move

PICTURES = ROOT / "docs" / "pictures"
_WINDOW, _STILL, _MOVING = (1600, 900), (1280, 720), (896, 504)
_FRAME, _RUN = 0.05, 7
_ARROW = ((0, 0), (0, 40), (10, 31), (17, 46), (24, 43), (17, 28), (30, 28))


def _photograph(puppet: Puppet) -> Image.Image:
    return Image.frombytes("RGB", _WINDOW, pygame.image.tobytes(puppet.picture(), "RGB"))


def _deal(puppet: Puppet, game: str) -> tuple[Move, ...]:
    """Deals, and gives the moves that win."""
    puppet.deal(game)
    return dealer.solution(puppet.game.deal) or ()


class Film:
    def __init__(self, puppet: Puppet) -> None:
        self._puppet, self._pointer = puppet, Pose(1100, 480)
        self._frames: list[Image.Image] = []

    def roll(self, seconds: float) -> None:
        for _ in range(round(seconds / _FRAME)):
            self._puppet.wait(_FRAME)
            frame, (x, y) = _photograph(self._puppet), self._pointer.centre
            ImageDraw.Draw(frame).polygon([(x + u, y + v) for u, v in _ARROW], "white", "black", 3)
            self._frames.append(frame.resize(_MOVING, Image.Resampling.LANCZOS))

    def reach(self, to: Point, frames: int) -> None:
        start = self._pointer
        for frame in range(1, frames + 1):
            self._pointer = start.towards(Pose(*to), ease(frame / frames))
            self._puppet.aim(self._pointer.centre)
            self.roll(_FRAME)

    def race(self, run: Run, moves: int, frames: int) -> None:
        for _ in range(moves):
            for at in self._puppet.taps_for(good_move(run.round)) if run.playing else ():
                self.reach(at, frames)
                self._puppet.click(at)
                self.roll(3 * _FRAME)

    def save(self, path: Path) -> None:
        """As WebP, since a GIF's few colours would break the sky into bands."""
        first, *rest = self._frames
        first.save(
            path, save_all=True, append_images=rest, duration=_FRAME * 1000, quality=60, method=6
        )


def _film(puppet: Puppet) -> None:
    film, run = Film(puppet), Run(_RUN)
    play_run(puppet.app.screens, run)
    puppet.wait(0.5)
    film.roll(2.4)
    film.race(run, 30, frames=4)
    film.roll(2.9)
    puppet.push(str(run.offer[0].name))
    puppet.wait(1.2)
    film.roll(1.3)
    film.race(run, 6, frames=4)
    film.roll(0.6)
    film.save(PICTURES / "play.webp")


def _stills(puppet: Puppet) -> None:
    def keep(name: str) -> None:
        puppet.settle()
        still = _photograph(puppet).resize(_STILL, Image.Resampling.LANCZOS)
        still.save(PICTURES / f"{name}.jpg", quality=86, subsampling=0)

    keep("menu")
    for number in (*range(1, 17), 19, 20):
        attempt = puzzles.attempt(number)
        for move in attempt.deal.line:
            attempt.play(move)
        attempt.coached = number in (9, 15)
        puppet.profile.store.plays.save(PUZZLES, attempt)
    puppet.push("Puzzles")
    keep("star-map")
    for game, theme in (("circle-eight", "forest"), ("crescent", "midnight")):
        puppet.profile.change(theme=theme)
        puppet.play(_deal(puppet, game)[:7], by_dragging=True)
        puppet.key(pygame.K_h)
        keep(game)


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    for shoot in (_stills, _film):
        with (
            tempfile.TemporaryDirectory() as folder,
            closing(Puppet(Launch(Path(folder), size=_WINDOW, mute=True))) as puppet,
        ):
            puppet.profile.change(introduced=tuple(GAMES))
            shoot(puppet)
    for path in sorted(PICTURES.iterdir()):
        print(f"{path.relative_to(ROOT)}: {path.stat().st_size / 1000:,.0f} kB")


if __name__ == "__main__":
    main()
