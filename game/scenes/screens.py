"""Opens the shared screens. It is given the modes as a list, and imports none of them."""

from collections.abc import Sequence
from typing import Any

from game.coach.coach import Coach
from game.context.computer import Computer
from game.context.navigator import Navigator, Onward
from game.context.profile import Profile
from game.engine.ui.scene import Scene
from game.engine.ui.stage import Stage
from game.play.playthrough import Playthrough
from game.scenes.deal import ClassicDeal
from game.scenes.help import Help
from game.scenes.menu import Menu
from game.scenes.mode import Mode
from game.scenes.settings import SettingsPage
from game.store.kind import Kind
from game.table.scene import show_table


class Screens(Navigator):
    """The application's Navigator."""

    def __init__(
        self,
        stage: Stage,
        coach: Coach,
        host: Profile,
        computer: Computer,
        modes: Sequence[Mode],
        kinds: Sequence[Kind[Any]],
    ) -> None:
        super().__init__(stage, coach, host, computer, kinds)
        self.modes = modes
        self._in_hand: Playthrough | None = None

    def admit(self, visitor: Profile) -> None:
        """Makes a kiosk's visitor the player. From now on no scene is given the `Computer`."""
        self.host, self.profile, self.computer = visitor, visitor, None

    def abandon(self) -> Playthrough | None:
        """Drops every scene, as one has failed, and returns the game that was being played."""
        self.stage.abandon()
        self.coach.follow(None)
        game, self._in_hand, self.profile = self._in_hand, None, self.host
        return game

    def show(self, scene: Scene, profile: Profile | None = None) -> None:
        self._in_hand = None
        super().show(scene, profile)

    def menu(self) -> None:
        self.show(Menu(self, self.modes))

    def play(self, game: Playthrough, *, guided: bool = False) -> None:
        # Set it before, for `abandon` to find if building the table fails, and again after, because
        # `show` clears it.
        self._in_hand = game
        show_table(ClassicDeal(self, game, guided=guided))
        self._in_hand = game

    def resume(self, play_id: str) -> None:
        plays = self.host.store.plays
        saved = plays.get(play_id)
        kind = next((kind for kind in self.kinds if saved and kind.key == saved.kind), None)
        if saved and kind and not saved.result and (play := plays.resume(kind, saved)):
            plays.bring_forward(saved)
            if mode := next((mode for mode in self.modes if mode.kind is kind), None):
                mode.resume(self, play)
            else:
                self.play(play)
        else:
            self.menu()

    def onward(self, play_id: str) -> Onward | None:
        saved = self.host.store.plays.get(play_id)
        return next(filter(None, (saved and mode.onward(self, saved) for mode in self.modes)), None)

    def help(self, game: str, on_table: Playthrough | None = None) -> None:
        self.stage.open(Help(self, game, on_table))

    def settings(self) -> None:
        self.stage.open(SettingsPage(self))
