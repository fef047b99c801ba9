"""How to play one game, on one screen."""

from collections.abc import Iterator

from pygame import Rect

from game.cards import DRAW, REDEAL, STOCK
from game.games import GAMES
from game.scenes.parts.page import ROW, Page
from game.scenes.scene import Stage
from game.view.design import design_of
from game.view.pictures import row_of
from game.view.spacing import centred, columns, cut_bottom, cut_right, grid, inset, rows
from game.view.widgets import Button, Label, Panel, Picture, Style, Widget


def _notes(game: str) -> dict[str, str]:
    routes = GAMES[game].routes
    turn = "Space draws, " if DRAW.route in routes else "S shuffles, " * (REDEAL.route in routes)
    return {
        "Touch or mouse": "Tap a card to play it, or drag it. If several places light up, tap one.",
        "Keys or pad": f"Arrows move; Enter or A picks up and drops. {turn}U undoes, H hints.",
        "The coach": "In Relaxed, ask for a hint or whether you can win. "
        + (
            "The coach can see the stock."
            if STOCK in GAMES[game].places()
            else "It plans far ahead."
        ),
    }


class Help(Page):
    def __init__(self, stage: Stage, game: str) -> None:
        super().__init__(stage)
        self._game, self.title = game, f"How to play {GAMES[game].title}"

    def _guided_start(self) -> None:
        self.stage.play(self.house.resume(self._game), guided=True)

    def body(self, area: Rect) -> Iterator[Widget]:
        unit, tall, look = self.unit, self.look.tall, self.look
        foot, area = cut_bottom(area, (290 if tall else 104) * unit, self.gap * 1.4)
        cells = grid(area, *((1, 4) if tall else (2, 2)), self.gap)
        for cell, rule in zip(cells, design_of(GAMES[self._game]).rules, strict=True):
            picture, line = columns(inset(cell, 12 * unit), 1 if tall else 1.25, 1, gap=14 * unit)
            picture = centred(picture, picture.width, 128 * unit)
            yield Panel(cell)
            yield Picture(picture, row_of(rule.picture, picture.size, look.theme, look.deck))
            yield Label(line, rule.words, 18, align="left")
        if tall:
            button, foot = cut_bottom(foot, (ROW + 6) * unit, self.gap)
        else:
            button, foot = cut_right(foot, 176 * unit, self.gap * 2)
        button = centred(button, button.width, (ROW + 6) * unit)
        yield Button(button, "Guided start", self._guided_start, "hand", Style.PRIMARY)
        split = rows if tall else columns
        for cell, (heading, note) in zip(
            split(foot, 1, 1, 1, gap=self.gap * 1.4), _notes(self._game).items(), strict=True
        ):
            title, line = rows(cell, 1, 2 if tall else 3)
            yield Label(title, heading, 17, "gold", "left", "Bold")
            yield Label(line, note, 16, "ink", "left", "Regular", top=True)
