"""The manual's pictures, taken from the real game as a Puppet plays it."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from random import Random

import pygame
from PIL import Image, ImageDraw

from game.app.launch import Launch
from game.cards import DRAW, Move
from game.engine.draw.pose import Pose, ease
from game.engine.input.intents import Point
from game.games import GAMES
from game.kiosk.store import KioskStore
from game.modes.moon_run.course import FULL_RUN, SHORT_RUN, Leg
from game.modes.moon_run.run import Run
from game.modes.moon_run.saved import KIND as RUNS
from game.modes.moon_run.solo import play_run
from game.modes.puzzles import rules as puzzles
from game.modes.puzzles.saved import KIND as PUZZLES
from game.play import dealer
from game.play.playthrough import Playthrough
from game.scenes.welcome import Welcome
from game.store.saved_game import GAME
from tools.environment import ROOT
from tools.puppet import Puppet
from tools.run_players import choose, good_move, paired

PICTURES = ROOT / "docs" / "pictures"
_WINDOW, _STILL, _MOVING = (1600, 900), (1280, 720), (896, 504)
_FRAME, _RUN = 0.05, 7
_MOST_BYTES = 200_000
_TODAY = date(2027, 3, 18)
_FAMILY, _PIN = ("Mum", "Dad", "Rosa", "Sam", "Gran", "Leo"), "2468"
_ARROW = ((0, 0), (0, 40), (10, 31), (17, 46), (24, 43), (17, 28), (30, 28))


def _photograph(puppet: Puppet) -> Image.Image:
    return Image.frombytes("RGB", _WINDOW, pygame.image.tobytes(puppet.picture(), "RGB"))


def _keep(puppet: Puppet, name: str) -> None:
    """Saves the screen as it is now, at the best quality that fits the size limit."""
    still, path = _photograph(puppet).resize(_STILL, Image.Resampling.LANCZOS), PICTURES / name
    for quality in range(86, 40, -3):
        still.save(path, quality=quality, subsampling=0, optimize=True, progressive=True)
        if path.stat().st_size <= _MOST_BYTES:
            return


def _keep_at_rest(puppet: Puppet, name: str) -> None:
    puppet.settle()
    _keep(puppet, name)


@contextmanager
def _playing(folder: Path, *, kiosk: bool = False) -> Iterator[Puppet]:
    launch = Launch(folder, size=_WINDOW, mute=True, kiosk=kiosk, language="en")
    with closing(Puppet(launch, today=lambda: _TODAY)) as puppet:
        puppet.profile.change(introduced=tuple(GAMES))
        yield puppet


def _deal(puppet: Puppet, game: str) -> tuple[Move, ...]:
    """Deals, and gives the moves that win."""
    puppet.deal(game)
    return dealer.solution(puppet.game.deal) or ()


def _played_to(run: Run, leg: Leg) -> Run:
    """Plays well, with no window, until that round begins or the run ends."""
    while run.round.leg != leg and not run.over:
        if run.playing:
            run.wait(120)
            run.play(good_move(run.round))
        else:
            run.go_on(*choose(run, paired, Random(0)))
    return run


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


def _tables(puppet: Puppet) -> None:
    _keep_at_rest(puppet, "menu.jpg")
    puppet.profile.change(theme="forest")
    moves = _deal(puppet, "circle-eight")
    before_a_placing = next(at for at in range(20, len(moves)) if moves[at] != DRAW)
    puppet.play(moves[:before_a_placing], by_dragging=True)
    puppet.idle(40)
    puppet.key(pygame.K_h)
    _keep_at_rest(puppet, "circle-eight.jpg")
    puppet.profile.change(theme="midnight")
    puppet.play(_deal(puppet, "crescent")[:7], by_dragging=True)
    puppet.idle(40)
    puppet.key(pygame.K_h)
    _keep_at_rest(puppet, "crescent.jpg")
    puppet.profile.change(theme="daybreak", large_print=True, interface=150)
    puppet.play(_deal(puppet, "circle-eight")[:15], by_dragging=True)
    puppet.idle(40)
    _keep_at_rest(puppet, "large-print.jpg")


def _tap_a_good_card(puppet: Puppet, run: Run) -> None:
    for at in puppet.taps_for(good_move(run.round)):
        puppet.tap(at)
    puppet.wait(2)


def _moon_run(puppet: Puppet) -> None:
    play_run(puppet.app.screens, run := Run(_RUN))
    puppet.idle(4)
    while run.round.chain.length < 5:
        _tap_a_good_card(puppet, run)
    puppet.aim(puppet.spot(good_move(run.round).source))
    puppet.wait(0.5)
    _keep(puppet, "chain.jpg")
    play_run(puppet.app.screens, _played_to(run, Leg(3)))
    puppet.idle(4)
    while run.playing:
        _tap_a_good_card(puppet, run)
    puppet.aim((0, 0))
    puppet.idle(6)
    _keep_at_rest(puppet, "charms.jpg")


def _win_a_daily_deal(puppet: Puppet, game: str, day: date, undos: int, *, late: bool) -> None:
    deal = dealer.daily(game, (), day).begun_on(_TODAY if late else day)
    won = Playthrough(deal, seconds=252, undid=undos)
    for move in dealer.solution(deal) or ():
        won.play(move)
    puppet.profile.save(GAME, won)


def _family(puppet: Puppet) -> None:
    household, screens = puppet.profile.store.household, puppet.app.screens
    household.update(replace(household.player, name=_FAMILY[0]))
    players = [household.player, *map(household.add, _FAMILY[1:], range(1, len(_FAMILY)))]
    screens.show(Welcome(screens))
    _keep_at_rest(puppet, "who-is-playing.jpg")
    for undos, player in enumerate(players):
        household.switch(player)
        _win_a_daily_deal(puppet, "circle-eight", _TODAY, 3 * undos, late=False)
        if undos % 2:
            _win_a_daily_deal(puppet, "crescent", _TODAY, 5 * undos, late=False)
    household.switch(players[0])
    for ago in (*range(1, 10), 11, 12, 13, 15, 16):
        _win_a_daily_deal(puppet, "circle-eight", _TODAY - timedelta(ago), 0, late=ago in (9, 13))
    screens.menu()
    puppet.push("Today")
    puppet.aim((0, 0))
    _keep_at_rest(puppet, "today.jpg")
    puppet.push("Back")
    for number in (*range(1, 17), 19, 20):
        attempt = puzzles.attempt(number)
        for move in attempt.deal.line:
            attempt.play(move)
        attempt.coached = number in (9, 15)
        puppet.profile.store.plays.save(PUZZLES, attempt)
    puppet.push("Puzzles")
    puppet.aim((0, 0))
    _keep_at_rest(puppet, "star-map.jpg")


def _stock_the_kiosk(folder: Path) -> None:
    """Gives it a PIN, a top ten, and a fortnight of made-up visits."""
    chance = Random(3)
    with closing(KioskStore(folder)) as store:
        store.set_pin(_PIN)
        initials = "ANA", "LEO", "MIA", "SAM", "ZOE", "KAI", "EVA", "TOM", "IDA", "MAX"
        for number, letters in enumerate(initials, 1):
            run = _played_to(Run(number, rounds=SHORT_RUN), Leg(FULL_RUN))
            store.add_score(RUNS.saved(run))
            store.sign(run.id, letters)
        for ago in reversed(range(14)):
            for _ in range(chance.randint(12, 48)):
                store.count_play(_TODAY - timedelta(ago), RUNS.key)


def _kiosk(puppet: Puppet) -> None:
    puppet.app.computer.leave_fullscreen()  # A dummy screen has a size of its own.
    puppet.resize(_WINDOW)
    for _ in range(600):
        if any("Top ten" in str(words) for words in puppet.scene.whole()):
            break
        puppet.wait(0.25)
    puppet.wait(6)
    _keep(puppet, "kiosk.jpg")
    puppet.app.computer.shut_down = lambda: None  # Only for its button to show.
    puppet.post(pygame.KEYDOWN, key=pygame.K_F10)
    puppet.idle(4)
    puppet.push(*_PIN, "Done")
    puppet.aim((0, 0))
    _keep_at_rest(puppet, "staff.jpg")


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    for shoot in (_kiosk, _family, _moon_run, _tables, _film):
        with tempfile.TemporaryDirectory() as folder:
            if shoot is _kiosk:
                _stock_the_kiosk(Path(folder))
            with _playing(Path(folder), kiosk=shoot is _kiosk) as puppet:
                shoot(puppet)
    for path in sorted(PICTURES.iterdir()):
        print(f"{path.relative_to(ROOT)}: {path.stat().st_size / 1000:,.0f} kB")


if __name__ == "__main__":
    main()
