"""Turns presses, pointer movement and key commands on the cards into actions of the `Hand`."""

from collections.abc import Hashable, Iterator

from pygame import Rect

from game.cards import FOUNDATION, STOCK, WASTE, Move, Place
from game.engine.draw.marks import Mark
from game.engine.draw.pose import Pose
from game.engine.input.intents import Aim, Press
from game.table.hand import Hand, NoMove, Request, Tap
from game.view.board import Board, Slot

_LINGER = 0.35
"""Seconds that a pointer rests on a tight pile, hovering or pressing, before it opens."""


class PileInput:
    """Decides which pile a press or a key is for, and opens a tight pile under the pointer."""

    def __init__(self, board: Board, tap: Tap) -> None:
        self.hand = Hand(board, tap)
        self._board = board
        self._lingering: tuple[Place, float] | None = None

    def press(self, press: Press, now: float) -> Request:
        slot = self._board.slot_at(press.at)
        place = slot[0] if slot else None
        if place == STOCK:
            self.hand.let_go(now)
            return self._board.position.stock_move
        if place and (move := self._only_card_to(place)):
            return move
        request = self.hand.press(slot, press.at, press.again, now)
        if not self.hand.source:
            # A finger cannot hover, so a press on a buried card opens its pile at once.
            self._board.open(place if isinstance(request, NoMove) else None, now)
        self._lingering = (place, now) if place and self.hand.dragging else None
        return request

    def _only_card_to(self, place: Place) -> Move | None:
        """In a game where only the waste's card ever moves, choosing a pile plays it there."""
        position = self._board.position
        meant = position.sources() == (WASTE,) and position.waste and not self.hand.source
        return Move(WASTE, place) if meant and place in position.targets() else None

    def invites(self, slot: Slot) -> bool:
        (place, depth), position = slot, self._board.position
        if place == STOCK:
            return not position.why_not(position.stock_move)
        lifted = len(position.pile(place)) - depth
        return place in self.hand.moves or not position.why_not_lift(place, lifted)

    def confirm(self, place: Place, now: float) -> Request:
        if place == STOCK:
            return self._board.position.stock_move
        return self._only_card_to(place) or self.hand.pick_up(place, now)

    def aim(self, aim: Aim, now: float) -> None:
        if self.hand.dragging and aim.held:
            self.hand.aim(aim.at)
        elif self.hand.dragging:
            # The button was released without an event, as outside the window.
            self.hand.let_go(now)
        elif not self.hand.source and min(aim.at) >= 0:
            slot = self._board.slot_at(aim.at)
            if not slot or slot[0] != self._board.opened:
                self._board.open(None, now)
            # Hovering over a top card opens nothing, or the card would slide away just before the
            # player clicks it.
            if not slot or slot[1] == len(self._board.position.pile(slot[0])) - 1:
                self._lingering = None
            elif not self._lingering or self._lingering[0] != slot[0]:
                self._lingering = slot[0], now

    def update(self, now: float) -> bool:
        """Whether anything has to be redrawn."""
        if self._lingering and now >= self._lingering[1] + _LINGER:
            self.hand.peek(self._lingering[0], now)
            self._lingering = None
            return True
        return self.hand.steady()

    def stops(self) -> dict[Hashable, Rect]:
        """Every pile; or, with a card in hand, only where it can go and where it came from."""
        hand = self.hand
        places = [hand.source, *hand.moves] if hand.source else self.piles_in_play()
        layout = self._board.layout
        square = Rect(0, 0, layout.card * 0.5, layout.card * 0.5)
        return {place: square.move_to(center=layout.spots[place].base.centre) for place in places}

    def piles_in_play(self) -> list[Place]:
        homes = [place for place in self._board.targets() if place.kind == FOUNDATION]
        return [place for place in self._board.places() if place.kind != FOUNDATION] + homes

    def likeliest_target(self) -> Place:
        return min(self.hand.moves, key=lambda place: place.kind != FOUNDATION)

    def targets(self) -> Iterator[tuple[Mark, Pose]]:
        return ((Mark.TARGET, self._board.top(place)) for place in self.hand.moves)
