"""A finished game, played over again to be watched."""

from collections.abc import Iterator

from game.cards import Move
from game.play.playthrough import Playthrough
from game.scenes.parts import hud, words
from game.scenes.parts.autoplay import Autoplay
from game.scenes.parts.dialog import Action
from game.scenes.parts.felt import Felt
from game.scenes.parts.hud import Control, Notice
from game.scenes.scene import Stage
from game.view.widgets import Widget


class Watch(Felt):
    def __init__(self, stage: Stage, game: Playthrough) -> None:
        super().__init__(stage, Playthrough(game.deal, game.arcade))
        self._original = game
        self._autoplay = Autoplay(game.played, self._play, wait=1.5)
        self.focus = "Pause"

    def update(self, step: float) -> None:
        self._autoplay.update(step / self.look.pace)

    def _play(self, move: Move) -> None:
        share = (self.playthrough.cursor + 1) / self._original.cursor
        self.playthrough.seconds = self._original.seconds * share
        self.perform(move)

    def widgets(self) -> Iterator[Widget]:
        yield from super().widgets()
        ending = "Won!" if self.playthrough.position.is_won else "The game ended here."
        caption = f"Watching {words.about(self._original)}" if self._autoplay.to_come else ending
        yield from hud.voice(self.frame, Notice(caption))
        back = Control(Action("Back", "back", self.back))
        yield from hud.bar(self.frame, self.look, [back], self._autoplay.controls())
