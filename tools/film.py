"""The manual's pictures, taken from the real game as a Puppet plays it."""

import tempfile
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import pygame
from PIL import Image, ImageDraw

from game.cards import DRAW, REDEAL, STOCK, Move
from game.games import GAMES
from game.input.intents import Point
from game.launch import Launch
from game.play import dealer
from game.play.ways import ARCADE
from game.view.pose import Pose, ease
from tools.environment import ROOT
from tools.puppet import Puppet

PICTURES = ROOT / "docs" / "pictures"
_WINDOW, _STILL, _MOVING = (1600, 900), (1280, 720), (720, 405)
_FRAME = 0.05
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

    def reach(self, to: Point, frames: int, *, held: bool = False) -> None:
        start = self._pointer
        for frame in range(1, frames + 1):
            self._pointer = start.towards(Pose(*to), ease(frame / frames))
            self._puppet.aim(self._pointer.centre, held=held)
            self.roll(_FRAME)

    def play(self, moves: Iterable[Move], frames: int) -> None:
        puppet = self._puppet
        for move in moves:
            if move == REDEAL and (button := puppet.table.frame.layout.redeal_button):
                start = end = Pose(*button.center).centre
            elif move in (DRAW, REDEAL):
                start = end = puppet.spot(STOCK)
            else:
                start, end = puppet.spot(move.source), puppet.spot(move.target)
            self.reach(start, frames * 2 // 3)
            puppet.press(start)
            self.reach(end, frames if start != end else 1, held=True)
            puppet.release(end)

    def save(self, path: Path) -> None:
        """One palette and no dither keep still pixels still, and those cost a GIF nothing."""
        samples = self._frames[::20]
        strip = Image.new("RGB", (_MOVING[0], _MOVING[1] * len(samples)))
        for number, frame in enumerate(samples):
            strip.paste(frame, (0, number * _MOVING[1]))
        palette = strip.quantize(160, kmeans=2)
        first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in self._frames)
        first.save(path, save_all=True, append_images=rest, duration=_FRAME * 1000, loop=0)


def _film(puppet: Puppet) -> None:
    film, moves = Film(puppet), _deal(puppet, "crescent")
    puppet.settle()
    film.play([*moves[:3], REDEAL], frames=7)
    film.roll(1.2)
    puppet.profile.choose_way(ARCADE)
    moves = _deal(puppet, "circle-eight")
    puppet.play(moves[:-5], by_dragging=True)
    film.play(moves[-5:], frames=5)
    film.roll(2.3)
    puppet.key(pygame.K_ESCAPE)  # The whole dance would double the file's size.
    film.roll(2)
    film.save(PICTURES / "play.gif")


def _stills(puppet: Puppet) -> None:
    def keep(name: str) -> None:
        puppet.settle()
        still = _photograph(puppet).resize(_STILL, Image.Resampling.LANCZOS)
        still.save(PICTURES / f"{name}.jpg", quality=86, subsampling=0)

    keep("menu")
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
