"""Choosing a deal, the way to play it, and any house rules."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.cards.options import variant_in
from game.context.navigator import Navigator
from game.engine.draw import paint
from game.engine.text import tr
from game.engine.ui.page import ROW, Page
from game.engine.ui.spacing import (
    centred,
    centred_grid,
    columns,
    cut_bottom,
    cut_top,
    grid,
    inset,
    rows,
)
from game.engine.ui.text_entry import NUMBER, TextEntry
from game.engine.ui.widgets import Button, Label, Picture, Style, Widget
from game.games import GAMES
from game.play import dealer, titles
from game.play.playthrough import Grade, Playthrough
from game.play.ways import WAYS
from game.scenes.leaving import leave

_DEALS = {
    Grade.EASY: ("leaf", tr("Can be won, and forgives slips")),
    Grade.MEDIUM: ("moon", tr("Can be won, with some thought")),
    Grade.HARD: ("star", tr("Can be won, but only just")),
    Grade.RANDOM: ("dice", tr("A fair shuffle, win or lose")),
    Grade.DAILY: ("calendar", tr("Winnable, and the same for everyone")),
    Grade.CHOSEN: ("number", tr("Play a deal again, or a friend’s")),
}


class NewGame(Page):
    """The page that the New button opens, for one game."""

    def __init__(self, go: Navigator, game: str, on_table: Playthrough | None = None) -> None:
        super().__init__(go.stage)
        self._go, self._profile, self._game, self._kind = go, go.profile, game, GAMES[game]
        self.title = tr("New game of {game}", game=self._kind.title)
        self.focus, self._on_table = self._usual_grade, on_table

    @property
    def page(self) -> Rect:
        return self.look.page(680 + 56 * len(self._kind.house_rules))

    @property
    def _options(self) -> tuple[str, ...]:
        return self._profile.options(self._game)

    @property
    def _usual_grade(self) -> Grade:
        return dealer.nearest_grade(self._game, self._options, self._profile.grade(self._game))

    def _deal(self, grade: Grade) -> None:
        profile = self._profile
        if grade is Grade.CHOSEN:
            self.stage.open(TextEntry(self.stage, tr("Deal number"), NUMBER, self._deal_number))
        elif grade is Grade.DAILY:
            self._go.play(profile.daily(self._game))
        else:
            self._begin(partial(self._deal_graded, grade))

    def _deal_graded(self, grade: Grade) -> Playthrough:
        if grade is not self._usual_grade:
            self._profile.choose_grade(self._game, grade)
        return self._profile.deal(self._game)

    def _deal_number(self, digits: str) -> None:
        deal = dealer.numbered(self._game, self._options, int(digits))
        self._begin(partial(self._profile.begin, deal))

    def _begin(self, deal: Callable[[], Playthrough]) -> None:
        in_hand = self._on_table or self._profile.store.games.in_hand(self._game)
        leave(self._go, in_hand, deal)

    def _flip(self, option: str) -> None:
        switched = set(self._profile.settings.house_rules) ^ {option}
        self._profile.change(house_rules=tuple(sorted(switched)))

    def _choose_variant(self, variant: str) -> None:
        self._profile.change(variants=self._profile.settings.variants | {self._game: variant})

    def body(self, area: Rect) -> Iterator[Widget]:
        unit, tall, kind = self.unit, self.look.tall, self._kind
        ways, area = self.row(area, 90 if tall else 74)
        yield from self._ways(ways)
        if kind.variants:
            strip, area = self.row(area)
            chosen = variant_in(kind, self._options)
            yield from self.choices("variant", strip, kind.variants, chosen, self._choose_variant)
        if count := len(kind.house_rules):
            across, down = (1, count) if tall else (count, 1)
            strip, area = self.row(area, (ROW + 8) * down - 8)
            cells = grid(strip, across, down, 8 * unit)
            for cell, (option, rule) in zip(cells, kind.house_rules.items(), strict=True):
                flip, on = partial(self._flip, option), option in self._options
                yield Button(("rule", option), cell, rule.about, flip, style=Style.SWITCH, on=on)
        line, area = self.row(area, 34)
        yield Label(cut_bottom(line, 26 * unit)[0], tr("Choose a deal to begin"), 19, "ink")
        yield from self._deals(area)

    def _ways(self, area: Rect) -> Iterator[Widget]:
        unit, chosen = self.unit, self._profile.settings.way
        buttons, line = cut_top(area, ROW * unit, 4 * unit)
        for cell, way in zip(columns(buttons, *[1] * len(WAYS), gap=6 * unit), WAYS, strict=True):
            choose = partial(self._profile.choose_way, way)
            yield Button(way, cell, way.title, choose, way.icon, Style.CHOICE, on=way is chosen)
        yield Label(line.inflate(-8 * unit, 0), chosen.about, 15, "soft", "left")

    def _deals(self, area: Rect) -> Iterator[Widget]:
        unit, grades, usual = self.unit, dealer.grades(self._game, self._options), self._usual_grade
        cells = centred_grid(area, len(grades), *((2, 3) if self.look.tall else (3, 2)), self.gap)
        for cell, grade in zip(cells, grades, strict=True):
            (icon, about), deal = _DEALS[grade], partial(self._deal, grade)
            name = tr("By number") if grade is Grade.CHOSEN else titles.GRADES[grade]
            yield Button(grade, cell, name, deal, style=Style.TILE, on=grade is usual)
            face = centred(inset(cell, 8 * unit), cell.width, 116 * unit)
            sign, title, line = rows(face, 4, 3.4, 3)
            yield Picture(sign, paint.icon(icon, round(36 * unit), self.look.theme.gold))
            yield Label(title, name, 24, weight="Bold")
            yield Label(line, about, 15, "soft")
