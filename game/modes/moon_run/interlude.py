"""Between two rounds: how the last one went, what comes next, and perhaps a choice of charms."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.engine.text import NOTHING, Text, joined, tr, verbatim
from game.engine.ui.scene import Scene
from game.engine.ui.spacing import centred, columns, cut_bottom, cut_top, inset, rows
from game.engine.ui.widgets import Button, Label, Panel, Picture, Style, Widget
from game.modes.moon_run import titles, tokens, verdict
from game.modes.moon_run.charm_pages import HeldCharms, charm_line
from game.modes.moon_run.charms import Charm
from game.modes.moon_run.host import RunContext


class Interlude(Scene):
    """The panel between rounds. It has no animation, so the player can go on at once."""

    see_through = cuts_in = True

    def __init__(self, host: RunContext) -> None:
        super().__init__(host.go.stage)
        self._host, self._run = host, host.run
        self._wanted: Charm | None = None
        """The charm that was chosen, while the player picks which one to give up for it."""

    @property
    def length(self) -> float:  # type: ignore[override]
        return 940 if self._run.offer else 480

    @property
    def unscrolled(self) -> float:
        return 0 if self._run.offer else 470

    def back(self) -> None:
        if self._wanted:
            self._want(None)
        elif self._run.over:
            self._host.carry_on()
        else:
            self._host.go.menu()

    def _want(self, charm: Charm | None) -> None:
        self._wanted, self.focus = charm, None
        self.stage.renew()

    def _go_on(self, charm: Charm | None = None, instead_of: Charm | None = None) -> None:
        if charm:
            self.stage.sound.play("charm")
        if not self._run.over:
            self._run.go_on(charm, instead_of)
            self._host.save()
        self._host.carry_on()

    def widgets(self) -> Iterator[Widget]:
        unit, tall = self.unit, self.look.tall
        if not self._run.offer:
            yield Panel(panel := centred(self.page, 440 * unit, 470 * unit), solid=True)
            foot, rest = cut_bottom(inset(panel, 22 * unit), 48 * unit, 10 * unit)
            yield Button("next", foot, self._onward, self._go_on, "play", Style.PRIMARY)
            yield from self._result(rest)
            return
        yield Panel(
            panel := centred(self.page, 900 * unit, (940 if tall else 500) * unit), solid=True
        )
        inner = inset(panel, 22 * unit)
        result, choice = (
            rows(inner, 4, 5, gap=16 * unit) if tall else columns(inner, 3, 4, gap=30 * unit)
        )
        yield from self._swap(choice, self._wanted) if self._wanted else self._offer(choice)
        yield from self._result(result)

    @property
    def _onward(self) -> Text:
        if self._host.onward or self._run.over:
            return self._host.onward or tr("See your score")
        return tr("Next round") if self._run.moves_on else tr("Try new cards")

    def _result(self, area: Rect) -> Iterator[Widget]:
        run, unit = self._run, self.unit
        head, why, hearts, sums, ahead = rows(area, 50, 70, 30, 150, 96, gap=4 * unit)
        yield Label(
            head, verdict.heading(run), 38, "gold" if run.is_cleared else "ink", weight="Black"
        )
        yield Label(why, verdict.reason(run), 18)
        yield from tokens.lives(hearts, run, self.look.theme, centred=True)
        *lines, total = rows(sums, *[1] * len(run.tally), 1.5)
        for line, (name, points) in zip(lines, run.tally, strict=True):
            figure = tr("+{points}", points=points)
            yield Label(line, name, 18, "soft", "left", spoken=joined([name, figure], " "))
            yield Label(line, figure, 18, "ink", "right", "Bold", spoken=NOTHING)
        yield Label(total, tr("Total"), 22, "ink", "left", "Bold")
        yield Label(total, verbatim(run.score), 32, "gold", "right", "Black")
        if not run.over:
            yield Label(ahead, joined(verdict.ahead(run), "\n"), 17, "gold")

    def _offer(self, area: Rect) -> Iterator[Widget]:
        run, unit = self._run, self.unit
        head, rest = cut_top(area, 50 * unit, 6 * unit)
        yield Label(head, tr("Choose a charm"), 30, "gold", weight="Bold")
        foot, rest = cut_bottom(rest, 52 * unit, 10 * unit)
        for line, charm in zip(rows(rest, 1, 1, 1, gap=8 * unit), run.offer, strict=True):
            take = partial(self._want if run.is_full else self._go_on, charm)
            yield Button(charm.key, line, charm.name, take, style=Style.TILE)
            yield from charm_line(line, charm, unit, run)
        if run.is_full:
            foot, keep = columns(foot, 1.5, 1, gap=10 * unit)
            yield Button("next", keep, tr("Keep mine"), self._go_on, "play")
        if run.charms:
            read = partial(self.stage.open, HeldCharms(self.stage, run))
            side = round(min(foot.height * 0.84, foot.width / 5.6))
            yield Button("charms", foot, tr("Your charms"), read, style=Style.BARE)
            yield Picture(foot, tokens.charm_row(tuple(run.charms), side))
        else:
            yield Label(
                foot,
                tr("Charms last for the whole run. Two that pair up double all your points."),
                17,
                "soft",
            )

    def _swap(self, area: Rect, wanted: Charm) -> Iterator[Widget]:
        run, unit = self._run, self.unit
        head, rest = cut_top(area, 74 * unit, 6 * unit)
        question, about = rows(head, 1, 1.2)
        yield Label(question, tr("Which will you give up?"), 26, "gold", weight="Bold")
        yield Label(about, titles.explained(wanted), 16, "soft")
        foot, rest = cut_bottom(rest, 46 * unit, 6 * unit)
        lines = rows(rest, *[1] * len(run.charms), gap=4 * unit)
        for line, charm in zip(lines, run.charms, strict=True):
            yield Button(
                charm.key, line, charm.name, partial(self._go_on, wanted, charm), style=Style.TILE
            )
            yield from charm_line(line, charm, unit, run)
        yield Button("back", centred(foot, 200 * unit, foot.height), tr("Back"), self.back, "back")
