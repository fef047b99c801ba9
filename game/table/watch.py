"""A finished game, played over again to be watched."""

from collections.abc import Iterator

from game.cards import Move
from game.coach.adviser import Advice, explained
from game.context.navigator import Navigator
from game.context.profile import Profile
from game.engine.draw.canvas import Canvas
from game.engine.text import Text, tr
from game.engine.ui.scene import Stage
from game.engine.ui.widgets import Widget
from game.play import titles
from game.play.playthrough import Playthrough, Result
from game.play.referee import Referee
from game.table import hud
from game.table.autoplay import Autoplay
from game.table.card_scene import CardScene
from game.table.controls import BACK, REVIEW, Act, Notice
from game.view import pointing


class Watch(CardScene):
    """With `coached_from`, it starts at that move, and gives the reason for each."""

    def __init__(
        self,
        stage: Stage,
        go: Navigator,
        profile: Profile,
        game: Playthrough,
        coached_from: int | None = None,
    ) -> None:
        first, self._explains = coached_from or 0, coached_from is not None
        super().__init__(stage, profile, Referee(game.as_far_as(first)), dealt=not self._explains)
        self._go, self._original, self.playthrough.seconds = go, game, 0
        self._autoplay = Autoplay(game.played[first:], wait=1.5, explained=self._explains)
        self._advice = self._explanation()
        self.focus = Act.PAUSE

    def _explanation(self) -> Advice | None:
        to_come = list(self._autoplay.to_come)
        return explained(self.playthrough, to_come) if self._explains and to_come else None

    def update(self, step: float) -> None:
        if move := self._autoplay.due(step / self.look.pace):
            self._play(move)

    def _play(self, move: Move) -> None:
        share = (self.playthrough.cursor + 1) / self._original.cursor
        self.playthrough.seconds = self._original.seconds * share
        self.show(self.referee.play(move))
        self._advice = self._explanation()

    def _do(self, act: Act) -> None:
        if act is Act.PAUSE:
            self._autoplay.toggle()
        elif act is Act.STEP:
            self._play(self._autoplay.step())
        elif act is Act.REVIEW:
            self._go.review(self._original)
        else:
            self.back()

    @property
    def remarks(self) -> list[Text]:
        if self._advice:
            return [self._advice.words]
        if self._autoplay.to_come:
            return [tr("Watching {game}", game=titles.about(self._original.deal))]
        return [tr("Won!") if self.referee.over else tr("The game ended here.")]

    def widgets(self) -> Iterator[Widget]:
        yield from super().widgets()
        [caption] = self.remarks
        offers = (REVIEW,) if self._original.result is Result.LOST else ()
        yield from hud.voice(self.frame, Notice(caption, offers, urges=False), self._do)
        bar = hud.Bar([BACK], self._autoplay.controls())
        yield from hud.bar(self.frame, self.look, bar, self._do)

    def draw(self, canvas: Canvas, now: float) -> None:
        super().draw(canvas, now)
        if (advice := self._advice) and advice.hinted and now >= self.board.still_at:
            pointing.single_out(canvas, self.board, advice.named)
            pointing.point_out(canvas, self.board, advice.hinted)
