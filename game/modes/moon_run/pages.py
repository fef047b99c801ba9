"""Choosing a run, and how to play one."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.context.navigator import Navigator
from game.context.profile import Profile
from game.engine.draw import paint
from game.engine.text import Text, tr
from game.engine.ui.page import ROW, Page
from game.engine.ui.scene import Stage
from game.engine.ui.spacing import centred, columns, cut_bottom, inset, rows
from game.engine.ui.text_entry import NUMBER, TextEntry
from game.engine.ui.widgets import Button, Label, Picture, Style, Widget
from game.modes.moon_run.course import RANKED, Mode
from game.modes.moon_run.saved import round_of
from game.play import titles
from game.scenes.rule_cards import PAD_BUTTONS, rule_cards
from game.view.design import Rule

_MODES = {
    Mode.TIMED: ("bolt", tr("Quick rounds,\nagainst the setting moon")),
    Mode.STROLL: ("leaf", tr("Eight rounds with no clock.\nTake your time")),
    Mode.DAILY: ("calendar", tr("The same for everyone.\nYour first try counts")),
}
_RULES = (
    Rule(
        "8H next 7S",
        tr(
            "Ring: tap the card that is one lower than the turned card, or a King for an Ace. "
            "If there is none, tap the stock."
        ),
    ),
    Rule(
        "4C next 3C",
        tr(
            "Arc: tap cards to build the middle piles by suit. Dig by laying a card on its own "
            "suit, one higher or lower. Shuffle brings up the bottom cards."
        ),
    ),
    Rule(
        "9D 8C 9S",
        tr("Eclipse: every card is on show. Plan ahead: you may have to skip a card that fits."),
    ),
    Rule(
        "moon life life life",
        tr(
            "Cards lift the moon and your combo, and both sink with time. A wrong tap costs "
            "3 seconds. Moonset or a dead end costs a life."
        ),
    ),
)


class NewRun(Page):
    title = tr("Moon Run")
    length = 780

    def __init__(self, stage: Stage, go: Navigator, profile: Profile) -> None:
        super().__init__(stage)
        self._go, self._profile, self.focus = go, profile, profile.usual_mode
        self._modes = [mode for mode in RANKED if profile.at_home or mode is not Mode.DAILY]

    def enter(self) -> None:
        self._standing = {mode: self._standing_in(mode) for mode in self._modes}

    def _standing_in(self, mode: Mode) -> Text:
        if saved := self._profile.run_in_hand(mode):
            return tr("Continue round {number}", number=round_of(saved))
        board = self._profile.run_top_ten(mode)
        return tr("To beat: {score}", score=board[0].score) if board else tr("No score yet")

    def _play(self, mode: Mode) -> None:
        if mode is not Mode.DAILY:
            self._profile.change(stroll=mode is Mode.STROLL)
        self._go.run(self._profile.resume_run(mode))

    def _ask_number(self) -> None:
        self.stage.open(TextEntry(self.stage, tr("Run number"), NUMBER, self._play_number))

    def _play_number(self, digits: str) -> None:
        self._go.run(self._profile.resume_run(self._profile.usual_mode, int(digits)))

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
            usual = mode is self._profile.usual_mode
            yield Button(mode, cell, name, partial(self._play, mode), style=Style.TILE, on=usual)
            face = centred(inset(cell, 14 * unit), cell.width, 230 * unit)
            sign, title, line, standing = rows(face, 4, 2.6, 2.8, 2)
            yield Picture(sign, paint.icon(icon, round(sign.height * 0.8), self.look.theme.gold))
            yield Label(title, name, 32, weight="Bold")
            yield Label(line, about, 18, "soft")
            yield Label(standing, self._standing[mode], 19, "gold")
        first, second = columns(centred(foot, 440 * unit, foot.height), 1, 1, gap=self.gap)
        yield Button("help", first, tr("How to play"), self._go.run_help, "help")
        yield Button("number", second, tr("By number"), self._ask_number, "number")


class RunHelp(Page):
    title = tr("How to play {game}", game=tr("Moon Run"))

    def body(self, area: Rect) -> Iterator[Widget]:
        foot, area = cut_bottom(area, 50 * self.unit, self.gap)
        yield from rule_cards(_RULES, area, self.look)
        keys = tr("Keys or pad: arrows move, and Enter or A taps. Space draws, and Esc pauses.")
        yield Label(foot, PAD_BUTTONS if self.stage.has_pad else keys, 17, "soft")
