"""A finished game, played over again to be watched."""

from collections.abc import Callable, Iterator, Sequence

from game.cards import Card, Move
from game.coach.adviser import Advice, explained
from game.context.navigator import Navigator
from game.engine.draw.canvas import Canvas
from game.engine.text import Text, tr
from game.engine.ui.widgets import Widget
from game.play import titles
from game.play.playthrough import Playthrough, Result
from game.play.referee import Referee
from game.table import hud
from game.table.activity import Activity
from game.table.autoplay import Autoplay
from game.table.controls import BACK, REVIEW, Act, Notice
from game.table.display import GameDisplay
from game.view import pointing


class Watch(Activity):
    """Replays a game. With `coached_from`, it starts at that move and explains each move."""

    display: GameDisplay

    def __init__(
        self,
        go: Navigator,
        game: Playthrough,
        review: Callable[[], None],
        coached_from: int | None = None,
    ) -> None:
        first, self._explains = coached_from or 0, coached_from is not None
        self.game = game.as_far_as(first)
        self.referee, self._original, self._review = Referee(self.game), game, review
        self.game.seconds = 0
        super().__init__(go, GameDisplay(self.referee, go.host))
        self._autoplay = Autoplay(game.played[first:], wait=1.5, explained=self._explains)
        self._advice = self._explanation()

    def begin(self) -> None:
        self.table.focus = Act.PAUSE
        if not self._explains:
            self.table.deal()

    def _explanation(self) -> Advice | None:
        to_come = list(self._autoplay.to_come)
        return explained(self.game, to_come) if self._explains and to_come else None

    def update(self, step: float) -> None:
        if move := self._autoplay.due(step / self.table.look.pace):
            self._play(move)

    def _play(self, move: Move) -> None:
        share = (self.game.cursor + 1) / self._original.cursor
        self.game.seconds = self._original.seconds * share
        self.table.show(self.referee.play(move))
        self._advice = self._explanation()

    def do(self, act: Act) -> None:
        if act is Act.PAUSE:
            self._autoplay.toggle()
        elif act is Act.STEP:
            self._play(self._autoplay.step())
        elif act is Act.REVIEW:
            self._review()
        else:
            self.stage.close()

    @property
    def remarks(self) -> list[Text]:
        if self._advice:
            return [*filter(None, (self._advice.aim, self._advice.words))]
        if self._autoplay.to_come:
            return [tr("Watching {game}", game=titles.about(self._original.deal))]
        return [tr("Won!") if self.referee.over else tr("The game ended here.")]

    @property
    def notice(self) -> Notice:
        offers = (REVIEW,) if self._original.result is Result.LOST else ()
        aim = self._advice.aim if self._advice else None
        return Notice(self.remarks[-1], offers, urges=False, title=aim)

    @property
    def named(self) -> Sequence[Card]:
        return self._advice.named if self._advice else ()

    def widgets(self) -> Iterator[Widget]:
        bar = hud.Bar([BACK], self._autoplay.controls())
        yield from hud.bar(self.table.frame, self.table.look, bar, self.do)

    def draw_over(self, canvas: Canvas, now: float) -> None:
        if (advice := self._advice) and advice.hinted and now >= self.table.board.still_at:
            pointing.single_out(canvas, self.table.board, self.display.on_the_piles(self.named))
            pointing.point_out(canvas, self.table.board, advice.hinted)
