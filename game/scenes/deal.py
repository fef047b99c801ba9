"""A classic game on the table."""

from collections.abc import Callable

from game.cards import DRAW
from game.coach.adviser import Advice, Advised, Ask
from game.coach.harm import trap
from game.context.navigator import Navigator
from game.engine.text import tr
from game.play.events import Event
from game.play.playthrough import Playthrough
from game.scenes.leaving import leave
from game.scenes.new_game import NewGame
from game.scenes.review import show_review
from game.scenes.win import Win
from game.store.saved_game import GAME, board_of
from game.table.coached import CoachedGame
from game.table.controls import Act
from game.table.guided_start import GuidedStart

_MOVES_TO_SETTLE_IN = 3
_HOLDING = "holding-back"


class ClassicDeal(CoachedGame):
    """A coached game that also has new deals, the guided start, the review and the win screen."""

    def __init__(self, go: Navigator, game: Playthrough, *, guided: bool = False) -> None:
        super().__init__(go, GAME, game)
        self.messages.is_newcomer = game.game not in self.profile.settings.introduced
        if game.way.scored:
            self.display.rivals = self.profile.top_ten(board_of(game), game.id)
        if guided:
            self._guide()

    def end(self) -> None:
        self.go.show(Win(self.go, self.game, self.table.board))

    def acts(self) -> dict[Act, Callable[[], list[Event] | None]]:
        return super().acts() | {
            Act.NEW: self._choose_a_deal,
            Act.NEW_DEAL: self._deal_another,
            Act.GUIDE: self._guide,
            Act.END_GUIDE: self._end_guide,
            Act.REVIEW: self._review,
        }

    def follow(self, change: list[Event]) -> list[Event]:
        if self.messages.guide or self.game.cursor >= _MOVES_TO_SETTLE_IN:
            self._introduce()
        return super().follow(change) or self._teach_holding_back()

    def _teach_holding_back(self) -> list[Event]:
        """Teaches, once only, that a card that fits need not be played.

        It waits for a moment when the seen cards prove that playing the card would lose.
        """
        game, known = self.game, self.profile.settings.introduced
        can_see = self.display.design.shows_seen_cards and not game.position.redeals
        if _HOLDING in known or not can_see or not game.way.has_coach or game.deal.day:
            return []
        if not (why := trap(game.position)):
            return []
        self.profile.change(introduced=(*known, _HOLDING))
        title = tr("You need not play a card that fits!")
        return [Advised(Advice(Ask.HINT, why.words, DRAW, named=why.cards, aim=title))]

    def _choose_a_deal(self) -> None:
        self.stage.open(NewGame(self.go, self.game.game, self.game))

    def _deal_another(self) -> None:
        leave(self.go, self.game, lambda: self.profile.deal_another(self.game))

    def _guide(self) -> None:
        self.messages.guide = GuidedStart(self.game.position)

    def _end_guide(self) -> None:
        self.messages.guide = None
        self._introduce()

    def _introduce(self) -> None:
        if self.messages.is_newcomer:
            self.messages.is_newcomer = False
            self.profile.change(introduced=(*self.profile.settings.introduced, self.game.game))

    def _review(self) -> None:
        self.announce(self.referee.consult())
        show_review(self.go, self.game)
