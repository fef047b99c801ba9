"""How everyone in the household is doing: their days in a row, and today's scores."""

from collections.abc import Iterator

from pygame import Rect

from game.context.navigator import Navigator
from game.engine.text import Text, joined, tr, verbatim
from game.engine.ui.figures import named
from game.engine.ui.page import ROW, Page
from game.engine.ui.spacing import centred, columns, cut_bottom, cut_top, inset, rows
from game.engine.ui.widgets import Label, Panel, Widget
from game.modes.moon_run import titles as run_titles
from game.modes.today import results
from game.modes.today.onward import score_of
from game.modes.today.rules import EVENTS, Done, in_a_row

_TO_A_PAGE, _LINE = 5, 80


def _total(done: dict[str, Done]) -> int:
    return sum(each.score for each in done.values() if not each.again)


def _scores(done: dict[str, Done]) -> Text:
    scores = (joined([run_titles.of_game(e), score_of(done[e])], " ") for e in EVENTS if e in done)
    return joined(scores) if done else tr("Nothing yet today")


class Family(Page):
    """A line for each player, ranked by the total score of today's first tries."""

    title = tr("The family today")

    def __init__(self, go: Navigator) -> None:
        super().__init__(go.stage)
        self._profile = go.host

    def enter(self) -> None:
        profile = self._profile
        self._lines = [
            (
                player,
                results.of_the_day(profile.store, player, profile.today()),
                results.streak_of(profile, player),
            )
            for player in profile.household()
        ]
        self._lines.sort(key=lambda line: -_total(line[1]))

    @property
    def page(self) -> Rect:
        count = len(self._lines)
        return self.look.page(
            100 + (_LINE + 8) * min(count, _TO_A_PAGE) + 60 * (count > _TO_A_PAGE)
        )

    def body(self, area: Rect) -> Iterator[Widget]:
        unit, area = self.unit, centred(area, 760 * self.unit, area.height)
        if len(self._lines) > _TO_A_PAGE:
            foot, area = cut_bottom(area, ROW * unit, self.gap)
            yield from self.pager(foot, len(self._lines), _TO_A_PAGE)
        for player, done, days in self.on_this_page(self._lines, _TO_A_PAGE):
            cell, area = cut_top(area, _LINE * unit, 8 * unit)
            yield Panel(cell, lit=player.id == self._profile.player.id)
            top, scores = rows(inset(cell, 8 * unit), 1, 1)
            name, streak = columns(top, 1, 1)
            yield from named(name, player.emblem, verbatim(player.name), 24)
            yield Label(scores, _scores(done), 19, "ink" if done else "soft", "left")
            if days:
                words = in_a_row(days)
                yield Label(streak, words, 19, "gold", "right")
