"""The staff's page for removing scores from the kiosk's top tens."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.engine.text import Text, tr, verbatim
from game.engine.ui.dialog import Action, Dialog
from game.engine.ui.page import ROW, Page
from game.engine.ui.spacing import centred, columns, cut_bottom, cut_right, rows
from game.engine.ui.stage import Stage
from game.engine.ui.widgets import Button, Label, Panel, Widget
from game.kiosk.store import KioskStore
from game.store import HighScore


class HighScores(Page):
    """One top ten at a time, with a button to remove each score."""

    title = tr("High scores")

    def __init__(self, stage: Stage, store: KioskStore) -> None:
        super().__init__(stage)
        self._store = store

    def enter(self) -> None:
        self._boards = self._store.boards()

    def _turn(self, by: int) -> None:
        self.page_number += by

    def _confirm(self, question: Text, keep: Text, remove: Text, do: Callable[[], None]) -> None:
        def remove_and_look_again() -> None:
            do()
            self.enter()

        actions = Action(keep, "check"), Action(remove, "trash", remove_and_look_again)
        self.stage.open(Dialog(self.stage, question, tr("This cannot be undone."), actions))

    def _ask_to_remove(self, entry: HighScore) -> None:
        question = tr("Remove the score {score} ({name})?", name=entry.name, score=entry.score)
        remove = partial(self._store.remove_score, entry.game_id)
        self._confirm(question, tr("Keep it"), tr("Remove it"), remove)

    def _ask_to_clear(self) -> None:
        self._confirm(
            tr("Clear every board?"), tr("Keep them"), tr("Clear them"), self._store.clear_scores
        )

    def body(self, area: Rect) -> Iterator[Widget]:
        unit = self.unit
        if not self._boards:
            yield Panel(area)
            yield Label(area, tr("No scores yet."), 20, "soft")
            return
        _, name, entries, _ = self._boards[self.page_number % len(self._boards)]
        line, area = self.row(area)
        yield from self.stepper("board", centred(line, 560 * unit, line.height), name, self._turn)
        foot, area = cut_bottom(area, ROW * unit, self.gap * 1.5)
        across = 1 if self.look.tall else 2
        sides = columns(area, *[1] * across, gap=self.gap * 2)
        cells = [cell for side in sides for cell in rows(side, *[1] * (10 // across), gap=6 * unit)]
        for place, (cell, entry) in enumerate(zip(cells, entries, strict=False), 1):
            yield from self._entry(cell, place, entry)
        clear = centred(foot, 280 * unit, foot.height)
        yield Button("clear", clear, tr("Clear the high scores"), self._ask_to_clear, "trash")

    def _entry(self, cell: Rect, place: int, entry: HighScore) -> Iterator[Widget]:
        unit = self.unit
        yield Panel(cell)
        button, line = cut_right(
            centred(cell, cell.width - 16 * unit, 46 * unit), 130 * unit, self.gap * 2
        )
        rank, name, points = columns(line, 1, 3, 3, gap=self.gap)
        yield Label(rank, verbatim(place), 19, "soft", "right")
        yield Label(name, verbatim(entry.name), 22, align="left")
        yield Label(points, verbatim(entry.score), 22, "gold", "right", "Bold")
        remove = partial(self._ask_to_remove, entry)
        yield Button(("remove", place), button, tr("Remove"), remove, "trash", size=16)
