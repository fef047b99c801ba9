from game.engine.text import verbatim
from game.scenes.mode import Mode
from game.scenes.tiles import MenuButton
from game.table.coached import CoachedGame
from game.table.scene import show_table
from tests.outside.hat_trick.saved import KIND, TITLE, new_game


class HatTrick(Mode):
    def tile(self, go):
        plays = go.host.store.plays
        won = len(plays.finished(KIND))

        def play():
            self.resume(go, plays.in_hand(KIND) or new_game(7 + won))

        return MenuButton(
            "hat trick", TITLE, "bolt", verbatim(f"{won} so far"), play, plays.offered(KIND)
        )

    def resume(self, go, play):
        show_table(CoachedGame(go, KIND, play))


MODE = HatTrick()
