"""A finished game, played over again to be watched."""

from collections.abc import Iterator

from game.cards import Move
from game.play import titles
from game.play.playthrough import Playthrough
from game.profile import Profile
from game.scenes.table import hud
from game.scenes.table.autoplay import Autoplay
from game.scenes.table.card_scene import CardScene
from game.scenes.table.controls import BACK, Act, Notice
from game.text import tr
from game.ui.scene import Stage
from game.ui.widgets import Widget


class Watch(CardScene):
    def __init__(self, stage: Stage, profile: Profile, game: Playthrough) -> None:
        super().__init__(stage, profile, Playthrough(game.deal, game.way))
        self._original = game
        self._autoplay = Autoplay(game.played, wait=1.5)
        self.focus = Act.PAUSE

    def update(self, step: float) -> None:
        if move := self._autoplay.due(step / self.look.pace):
            self._play(move)

    def _play(self, move: Move) -> None:
        share = (self.playthrough.cursor + 1) / self._original.cursor
        self.playthrough.seconds = self._original.seconds * share
        self.show(self.referee.play(move))

    def _do(self, act: Act) -> None:
        if act is Act.PAUSE:
            self._autoplay.toggle()
        elif act is Act.STEP:
            self._play(self._autoplay.step())
        else:
            self.back()

    def widgets(self) -> Iterator[Widget]:
        yield from super().widgets()
        if self._autoplay.to_come:
            caption = tr("Watching {game}", game=titles.about(self._original.deal))
        else:
            caption = tr("Won!") if self.referee.over else tr("The game ended here.")
        yield from hud.voice(self.frame, Notice(caption), self._do)
        yield from hud.bar(self.frame, self.look, [BACK], self._autoplay.controls(), self._do)
