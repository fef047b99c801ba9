"""Choosing a deal, the way to play it, and any house rules."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.games import GAMES
from game.play import dealer
from game.play.playthrough import Grade
from game.scenes.parts import words
from game.scenes.parts.entry import NUMBER, Entry
from game.scenes.parts.page import ROW, Page
from game.scenes.parts.ways import ways_to_play
from game.scenes.scene import Stage
from game.view import paint
from game.view.spacing import centred, cut_bottom, grid, inset, rows
from game.view.widgets import Button, Label, Picture, Style, Widget

_DEALS = {
    Grade.EASY: ("leaf", "Can be won, and forgives slips"),
    Grade.MEDIUM: ("moon", "Can be won, with some thought"),
    Grade.HARD: ("star", "Can be won, but only just"),
    Grade.RANDOM: ("dice", "A fair shuffle, win or lose"),
    Grade.DAILY: ("calendar", "Winnable, and the same for everyone"),
    Grade.CHOSEN: ("number", "Play a deal again, or a friend’s"),
}


class NewGame(Page):
    def __init__(self, stage: Stage, game: str) -> None:
        super().__init__(stage)
        self._game, self.title = game, f"New game of {GAMES[game].title}"
        self.focus = Grade(self.house.settings.grade)

    def _deal(self, grade: Grade) -> None:
        house = self.house
        if grade is Grade.CHOSEN:
            self.stage.open(Entry(self.stage, "Deal number", NUMBER, self._deal_number))
        elif grade is Grade.DAILY:
            self.stage.play(house.daily(self._game))
        else:
            house.change(grade=grade.value)
            self.stage.play(house.deal(self._game))

    def _deal_number(self, digits: str) -> None:
        deal = dealer.numbered(self._game, self.house.options(self._game), int(digits))
        self.stage.play(self.house.begin(deal))

    def _flip(self, option: str) -> Callable[[], None]:
        others = set(self.house.settings.house_rules) ^ {option}
        return partial(self.house.change, house_rules=tuple(sorted(others)))

    def body(self, area: Rect) -> Iterator[Widget]:
        unit, tall, house_rules = self.unit, self.look.tall, GAMES[self._game].house_rules
        ways, area = self.row(area, 90 if tall else 74)
        yield from ways_to_play(self, ways, ways.width)
        if house_rules:
            across, down = (1, len(house_rules)) if tall else (len(house_rules), 1)
            strip, area = self.row(area, (ROW + 8) * down - 8)
            cells = grid(strip, across, down, 8 * unit)
            for cell, (option, rule) in zip(cells, house_rules.items(), strict=True):
                on = option in self.house.settings.house_rules
                yield Button(cell, str(rule.about), self._flip(option), style=Style.SWITCH, on=on)
        line, area = self.row(area, 34)
        yield Label(cut_bottom(line, 26 * unit)[0], "Choose a deal to begin", 19, "ink")
        cells = grid(area, *((2, 3) if tall else (3, 2)), self.gap)
        for cell, (grade, (icon, about)) in zip(cells, _DEALS.items(), strict=True):
            usual = grade == self.house.settings.grade
            name = "By number" if grade is Grade.CHOSEN else words.GRADES[grade]
            yield Button(
                cell, name, partial(self._deal, grade), style=Style.TILE, on=usual, name=grade
            )
            sign, title, line = rows(
                centred(inset(cell, 8 * unit), cell.width, 116 * unit), 4, 3.4, 3
            )
            yield Picture(sign, paint.icon(icon, round(36 * unit), self.look.theme.gold))
            yield Label(title, name, 24, weight="Bold")
            yield Label(line, about, 15, "soft")
