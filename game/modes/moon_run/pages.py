"""Choosing a run."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.context.navigator import Navigator
from game.engine.draw import paint
from game.engine.text import Text, joined, tr
from game.engine.ui.dialog import Action
from game.engine.ui.page import ROW, Page
from game.engine.ui.spacing import centred, columns, cut_bottom, inset, rows
from game.engine.ui.text_entry import NUMBER, TextEntry
from game.engine.ui.widgets import Button, Label, Picture, Style, Widget
from game.modes.moon_run import choosing, progress, titles
from game.modes.moon_run.charm_pages import CharmAlbum
from game.modes.moon_run.course import RANKED, RunType
from game.modes.moon_run.hardships import MOONS
from game.modes.moon_run.help import RunHelp
from game.modes.moon_run.saved import board, round_of
from game.modes.moon_run.solo import play_run

_MODES = {
    RunType.TIMED: ("bolt", tr("Chains and charms,\nunder the setting moon")),
    RunType.STROLL: ("leaf", tr("The same with no clock.\nTake your time")),
    RunType.DAILY: ("calendar", tr("The same for everyone.\nYour first try counts")),
}


class NewRun(Page):
    """The page that Moon Run's New button opens."""

    title = tr("Moon Run")
    length = 900

    def __init__(self, go: Navigator) -> None:
        super().__init__(go.stage)
        self._go, self._profile, self.focus = go, go.profile, choosing.usual_type(go.profile)
        self._modes = [mode for mode in RANKED if go.profile.at_home or mode is not RunType.DAILY]

    def enter(self) -> None:
        profile = self._profile
        earned = progress.of(profile.store).moons if profile.at_home else 1
        self._open_moons = max(earned, choosing.usual_moon(profile))
        self._standing = {mode: self._standing_in(mode) for mode in self._modes}

    def _moon_for(self, mode: RunType) -> int:
        return 1 if mode is RunType.DAILY else choosing.usual_moon(self._profile)

    def _standing_in(self, mode: RunType) -> Text:
        profile, moon = self._profile, self._moon_for(mode)
        if saved := choosing.in_hand(profile, mode, moon=moon):
            return tr("Continue round {number}", number=round_of(saved))
        scores = profile.top_ten(board(mode, profile.today(), moon))
        return tr("To beat: {score}", score=scores[0].score) if scores else tr("No score yet")

    def _play(self, mode: RunType) -> None:
        if mode is not RunType.DAILY:
            self._profile.change(stroll=mode is RunType.STROLL)
        play_run(self._go, choosing.resumed(self._profile, mode, moon=self._moon_for(mode)))

    def _next_moon(self, by: int) -> None:
        moon = (choosing.usual_moon(self._profile) - 1 + by) % self._open_moons + 1
        choosing.choose_moon(self._profile, moon)
        self.enter()

    def _moons(self, line: Rect) -> Iterator[Widget]:
        """The chooser of moons, which is shown once a win has unlocked a second moon."""
        number = choosing.usual_moon(self._profile)
        chooser, about = rows(centred(line, 620 * self.unit, line.height), ROW, 44)
        yield from self.stepper(
            "moon",
            centred(chooser, 340 * self.unit, chooser.height),
            MOONS[number - 1].name,
            self._next_moon,
        )
        hardships = [moon.about for moon in MOONS[1:number]] or [MOONS[0].about]
        yield Label(about, joined(hardships, " "), 16, "soft")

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
            centred(area, area.width, (860 if self.look.tall else 500) * unit),
            ROW * unit,
            self.gap * 2,
        )
        if self._open_moons > 1:
            line, area = self.row(area, ROW + 44)
            yield from self._moons(line)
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
        yield from self._foot(foot)

    def _foot(self, foot: Rect) -> Iterator[Widget]:
        stage = self.stage
        actions = {
            "help": Action(tr("How to play"), "help", lambda: stage.open(RunHelp(stage))),
            "number": Action(tr("By number"), "number", self._ask_number),
        }
        if self._profile.at_home:
            actions["charms"] = Action(
                tr("Charms"), "star", lambda: stage.open(CharmAlbum(self._go))
            )
        foot = centred(foot, 220 * len(actions) * self.unit, foot.height)
        cells = columns(foot, *[1] * len(actions), gap=self.gap)
        for cell, (key, action) in zip(cells, actions.items(), strict=True):
            yield Button(key, cell, action.words, action.do, action.icon)
