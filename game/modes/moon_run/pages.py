"""Choosing a run."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.context.navigator import Navigator
from game.engine.draw import paint
from game.engine.text import Text, tr
from game.engine.ui.page import ROW, Page
from game.engine.ui.spacing import centred, columns, cut_bottom, inset, rows
from game.engine.ui.text_entry import NUMBER, TextEntry
from game.engine.ui.widgets import Button, Label, Picture, Style, Widget
from game.modes.moon_run import choosing, titles
from game.modes.moon_run.course import RANKED, RunType
from game.modes.moon_run.help import RunHelp
from game.modes.moon_run.saved import board, round_of
from game.modes.moon_run.solo import play_run

_MODES = {
    RunType.TIMED: ("bolt", tr("Quick rounds,\nagainst the setting moon")),
    RunType.STROLL: ("leaf", tr("Eight rounds with no clock.\nTake your time")),
    RunType.DAILY: ("calendar", tr("The same for everyone.\nYour first try counts")),
}


class NewRun(Page):
    """The page behind Moon Run's New."""

    title = tr("Moon Run")
    length = 780

    def __init__(self, go: Navigator) -> None:
        super().__init__(go.stage)
        self._go, self._profile, self.focus = go, go.profile, choosing.usual_type(go.profile)
        self._modes = [mode for mode in RANKED if go.profile.at_home or mode is not RunType.DAILY]

    def enter(self) -> None:
        self._standing = {mode: self._standing_in(mode) for mode in self._modes}

    def _standing_in(self, mode: RunType) -> Text:
        if saved := choosing.in_hand(self._profile, mode):
            return tr("Continue round {number}", number=round_of(saved))
        scores = self._profile.top_ten(board(mode, self._profile.today()))
        return tr("To beat: {score}", score=scores[0].score) if scores else tr("No score yet")

    def _play(self, mode: RunType) -> None:
        if mode is not RunType.DAILY:
            self._profile.change(stroll=mode is RunType.STROLL)
        play_run(self._go, choosing.resumed(self._profile, mode))

    def _ask_number(self) -> None:
        self.stage.open(TextEntry(self.stage, tr("Run number"), NUMBER, self._play_number))

    def _play_number(self, digits: str) -> None:
        play_run(
            self._go,
            choosing.resumed(self._profile, choosing.usual_type(self._profile), int(digits)),
        )

    def body(self, area: Rect) -> Iterator[Widget]:
        unit, count = self.unit, len(self._modes)
        foot, area = cut_bottom(
            centred(area, area.width, (760 if self.look.tall else 420) * unit),
            ROW * unit,
            self.gap * 2,
        )
        cells = (rows if self.look.tall else columns)(area, *[1] * count, gap=self.gap)
        for cell, mode in zip(cells, self._modes, strict=True):
            (icon, about), name = _MODES[mode], titles.MODES[mode]
            usual = mode is choosing.usual_type(self._profile)
            yield Button(mode, cell, name, partial(self._play, mode), style=Style.TILE, on=usual)
            face = centred(inset(cell, 14 * unit), cell.width, 230 * unit)
            sign, title, line, standing = rows(face, 4, 2.6, 2.8, 2)
            yield Picture(sign, paint.icon(icon, round(sign.height * 0.8), self.look.theme.gold))
            yield Label(title, name, 32, weight="Bold")
            yield Label(line, about, 18, "soft")
            yield Label(standing, self._standing[mode], 19, "gold")
        first, second = columns(centred(foot, 440 * unit, foot.height), 1, 1, gap=self.gap)
        yield Button(
            "help", first, tr("How to play"), partial(self.stage.open, RunHelp(self.stage)), "help"
        )
        yield Button("number", second, tr("By number"), self._ask_number, "number")
