"""Reading about charms: those that a run holds, and all that a player has found."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.context.navigator import Navigator
from game.engine.draw import marks, paint
from game.engine.text import Text, joined, tr, tr_plural
from game.engine.ui.page import Page
from game.engine.ui.scene import Scene
from game.engine.ui.spacing import (
    centred,
    centred_grid,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
)
from game.engine.ui.stage import Stage
from game.engine.ui.widgets import Button, Label, Panel, Picture, Style, Widget
from game.modes.moon_run import charm_art, progress
from game.modes.moon_run.charms import ACORN, CHARMS, PARTNERS, Charm
from game.modes.moon_run.run import Run


def charm_line(line: Rect, charm: Charm, unit: float, run: Run | None = None) -> Iterator[Widget]:
    """A charm's picture, with its name, its partner and what it does beside it."""
    line = centred(line, line.width - 20 * unit, min(line.height - 8 * unit, 84 * unit))
    face, rest = cut_left(line, line.height, 12 * unit)
    name, about = rows(rest, 1, 1.6)
    roomy, title, partner = line.height > 70 * unit, charm.name, PARTNERS[charm]
    name, pairing = columns(name, 1, 1.5)
    sign, pairing = cut_right(pairing, pairing.height, 6 * unit)
    yield Picture(sign, charm_art.medallion(partner.key, sign.height))
    if run and partner in run.charms:
        words = tr("With {charm}: ×2!", charm=partner.name)
        yield Label(pairing, words, 16, "gold", "right", "Bold")
    else:
        yield Label(pairing, tr("Pairs with {charm}", charm=partner.name), 14, "soft", "right")
    if run and charm is ACORN and charm in run.charms:
        title = joined([title, tr("+{points}", points=run.round.rules.long_chains)], " ")
    yield Picture(face, charm_art.medallion(charm.key, face.height))
    yield Label(name, title, 24 if roomy else 18, "gold", "left", "Bold")
    rests = run and run.playing and run.round.leg.is_crescent and charm.is_for_the_ring
    words = joined([charm.about, tr("It rests in this round.")], " ") if rests else charm.about
    yield Label(about, words, 18 if roomy else 16, align="left", top=True)


class HeldCharms(Scene):
    see_through = True

    def __init__(self, stage: Stage, run: Run) -> None:
        super().__init__(stage)
        self._run = run

    @property
    def unscrolled(self) -> float:
        return 150 + 72 * len(self._run.charms)

    def widgets(self) -> Iterator[Widget]:
        unit, charms = self.unit, self._run.charms
        panel = centred(self.page, 520 * unit, self.unscrolled * unit)
        yield Panel(panel, solid=True)
        head, rest = cut_top(inset(panel, 20 * unit), 44 * unit, 6 * unit)
        foot, rest = cut_bottom(rest, 48 * unit, 12 * unit)
        yield Label(head, tr("Your charms"), 28, "gold", weight="Bold")
        for line, charm in zip(rows(rest, *[1] * len(charms)), charms, strict=True):
            yield from charm_line(line, charm, unit, self._run)
        yield Button("close", foot, tr("Carry on"), self.back, "play", Style.PRIMARY)


class CharmAlbum(Page):
    """The page of charms found so far. It only keeps count: no charm has to be unlocked."""

    title = tr("Charms")
    length = 820

    def __init__(self, go: Navigator) -> None:
        super().__init__(go.stage)
        self._progress = progress.of(go.profile.store)
        self._chosen = next((c for c in CHARMS.values() if c.key in self._progress.found), None)

    def _choose(self, charm: Charm) -> None:
        self._chosen = charm

    @property
    def _counts(self) -> Text:
        found, won = len(self._progress.found), len(self._progress.winners)
        return joined(
            [
                tr("Found: {count} of {total}", count=found, total=len(CHARMS)),
                tr_plural("{count} has won a run", "{count} have won a run", won),
            ]
        )

    def body(self, area: Rect) -> Iterator[Widget]:
        unit = self.unit
        line, area = self.row(area, 28)
        yield Label(line, self._counts, 19, "soft")
        foot, area = cut_bottom(area, 104 * unit, self.gap)
        cells = centred_grid(
            area, len(CHARMS), *((4, 6) if self.look.tall else (8, 3)), self.gap / 2
        )
        for cell, charm in zip(cells, CHARMS.values(), strict=True):
            yield from self._cell(cell, charm)
        yield Panel(foot := centred(foot, 600 * unit, foot.height))
        if self._chosen:
            yield from charm_line(foot, self._chosen, unit)
        else:
            yield Label(inset(foot, self.gap), tr("Clear a round to find your first charm."), 19)

    def _cell(self, cell: Rect, charm: Charm) -> Iterator[Widget]:
        side = round(min(cell.size) * 0.84)
        picture = charm_art.medallion(charm.key, side)
        if charm.key not in self._progress.found:
            yield Picture(cell, paint.faded(picture, 0.14))
            yield Picture(cell, paint.icon("question", side // 3, self.look.theme.soft))
            return
        has_won, choose = charm.key in self._progress.winners, partial(self._choose, charm)
        about = tr("You have won a run with it.") if has_won else None
        on = charm is self._chosen
        yield Button(charm.key, cell, charm.name, choose, style=Style.BARE, on=on, about=about)
        yield Picture(cell, picture)
        if has_won:
            yield Picture(
                cell.move(side * 0.36, side * 0.34), marks.badge("trophy", 2 * (side // 5))
            )
