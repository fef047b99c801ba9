"""A player's finished runs, and the rounds that they played in matches, of every edition."""

from collections.abc import Iterator

from pygame import Rect

from game.context.navigator import Navigator
from game.engine.text import Text, dates, joined, tr, verbatim
from game.engine.ui.page import ROW, Page
from game.engine.ui.spacing import columns, cut_bottom, rows
from game.engine.ui.widgets import Label, Panel, Widget
from game.modes.moon_run import titles
from game.modes.moon_run.course import EDITION, RunType
from game.modes.moon_run.saved import KIND, OF_A_PLAYER, cards_of
from game.store import moments, saved_play
from game.store.saved_play import SavedPlay
from game.store.values import skip_bad_rows

_Line = tuple[Text, Text, int]


def _line(saved: SavedPlay, player: str) -> _Line:
    facts, score = saved.facts, int(saved.score)
    about = [tr("Run {number}", number=str(saved.number))]
    if saved.kind == KIND.key:
        name = titles.board(RunType(saved.grade), facts.get("moon", 1))
        won = facts.get("won_with") is not None
        about += [tr("Round {number}", number=int(facts["round"])), *[tr("Full moon!")] * won]
    else:
        name = titles.MODES[RunType.MATCH]
        score = {seat["player"]: int(seat["score"]) for seat in facts["seats"]}[player]
    if saved.finished is not None:
        about.insert(0, dates.short_date(moments.here(saved.finished)))
    is_old = saved.cards != cards_of(saved.number or 0, EDITION)
    return joined([name, *[titles.FIRST_EDITION] * is_old]), joined(about), score


class RunHistory(Page):
    title = tr("History")

    def __init__(self, go: Navigator) -> None:
        super().__init__(go.stage)
        player = go.host.player.id
        where = f"{OF_A_PLAYER} AND result IS NOT NULL ORDER BY finished DESC, serial DESC"
        found = go.host.store.read(lambda db: [*saved_play.select(db, where, player)])
        self._lines = skip_bad_rows(_line, ((saved, player) for saved in found))

    def body(self, area: Rect) -> Iterator[Widget]:
        unit, to_a_page = self.unit, 12 if self.look.tall else 7
        if not self._lines:
            yield Label(area, tr("No finished games yet."), 20, "soft")
            return
        pager, area = cut_bottom(area, ROW * unit, self.gap)
        cells = rows(area, *[1] * to_a_page, gap=4 * unit)
        shown = self.on_this_page(self._lines, to_a_page)
        for cell, (name, about, score) in zip(cells, shown, strict=False):
            yield Panel(cell)
            words, figure = columns(cell.inflate(-28 * unit, -6 * unit), 4, 1)
            first, second = rows(words, 1.15, 1)
            yield Label(first, name, 18, align="left")
            yield Label(second, about, 15, "soft", "left")
            yield Label(figure, verbatim(score), 24, "gold", "right", "Bold")
        yield from self.pager(pager, len(self._lines), to_a_page)
