"""Between two turns: whose it is next, and how everyone stands. It shows no cards."""

from collections.abc import Callable, Iterator

from pygame import Rect

from game.context.navigator import Navigator
from game.engine.audio.music import THEME
from game.engine.draw import paint
from game.engine.draw.look import GILT
from game.engine.text import tr, verbatim
from game.engine.ui.dialog import Action, Dialog
from game.engine.ui.figures import named
from game.engine.ui.scene import Scene
from game.engine.ui.spacing import centred, columns, cut_bottom, cut_top, inset, rows
from game.engine.ui.widgets import Button, Label, Panel, Picture, Style, Widget
from game.games import GAMES
from game.modes.match.rules import MOST_SEATS, Match


class HandOver(Scene):
    """Names the next player, and waits for them to sit down."""

    cuts_in = True
    music = THEME
    unscrolled = 428

    def __init__(self, go: Navigator, match: Match, seat: int, play: Callable[[], None]) -> None:
        super().__init__(go.stage)
        self._go, self._profile, self.match, self._seat = go, go.host, match, seat
        self._scores, self._play = match.scores, play

    def back(self) -> None:
        self._go.menu()

    def _ask_to_end(self) -> None:
        def end() -> None:
            self._profile.store.plays.put_away(self.match.id)
            self._go.menu()

        actions = Action(tr("Keep playing"), "play"), Action(tr("End the match"), "flag", end)
        self.stage.open(
            Dialog(self.stage, tr("End this match?"), tr("Nobody will win it."), actions)
        )

    def widgets(self) -> Iterator[Widget]:
        unit, tall = self.unit, self.look.tall
        area = centred(self.page, 880 * unit, (880 if tall else 490) * unit)
        turn, table = (rows if tall else columns)(area, 1, 1, gap=24 * unit)
        yield from self._turn(turn)
        foot, table = cut_bottom(table, 50 * unit, 12 * unit)
        yield from self._standings(table)
        menu, end = columns(foot, 1, 1, gap=10 * unit)
        yield Button("menu", menu, tr("Carry on later"), self._go.menu, "home")
        yield Button("end", end, tr("End the match"), self._ask_to_end, "flag")

    def _turn(self, area: Rect) -> Iterator[Widget]:
        unit, match, seat = self.unit, self.match, self.match.seats[self._seat]
        face, name, about, button = rows(area, 250, 70, 50, 64, gap=10 * unit)
        side = round(face.height * 0.8)
        yield Picture(face, paint.glow(round(side * 1.7), GILT[0], 0.6))
        yield Picture(face, paint.emblem(seat.emblem, side))
        yield Label(name, tr("Your turn, {name}!", name=seat.name), 44, "gold", weight="Black")
        number = match.turns_taken[self._seat] + 1
        words = tr("Round {number} of {rounds}", number=number, rounds=match.rounds)
        yield Label(about, GAMES[match.game].title if match.game else words, 24, top=True)
        button = centred(button, 300 * unit, button.height)
        yield Button("play", button, tr("Play"), self._play, "play", Style.PRIMARY, size=24)

    def _standings(self, panel: Rect) -> Iterator[Widget]:
        unit, seats, scores = self.unit, self.match.seats, self._scores
        yield Panel(panel)
        head, rest = cut_top(inset(panel, 14 * unit), 34 * unit, 6 * unit)
        yield Label(head, tr("The scores so far"), 21, "gold", weight="Bold")
        best_first = sorted(range(len(seats)), key=lambda seat: -scores[seat])
        for cell, seat in zip(
            rows(rest, *[1] * MOST_SEATS, gap=4 * unit), best_first, strict=False
        ):
            if seat == self._seat:
                yield Panel(cell, lit=True)
            name, bonus, points = columns(inset(cell, 7 * unit), 5, 1.3, 2.6, gap=6 * unit)
            yield from named(name, seats[seat].emblem, verbatim(seats[seat].name), 22)
            if percent := seats[seat].head_start:
                yield Label(bonus, tr("+{percent}%", percent=percent), 15, "soft")
            if scores[seat] or self.match.turns_taken[seat]:
                yield Label(points, verbatim(scores[seat]), 24, "gold", "right", "Bold")
