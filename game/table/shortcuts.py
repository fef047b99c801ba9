"""What a right-click and a double-click mean."""

from collections.abc import Iterable
from itertools import takewhile

from game.cards import FOUNDATION, STOCK, WASTE, Move, Position
from game.engine.text import Text, tr
from game.view.board import Slot


def best(position: Position, moves: Iterable[Move]) -> Move:
    """The best of one card's moves.

    The order is: to a foundation, onto its own suit, onto any card, and last to an empty pile.
    """

    def merit(move: Move) -> tuple[bool, bool, int]:
        pile, suit = position.pile(move.target), position.moving_card(move).suit
        run = sum(
            1
            for _ in takewhile(
                lambda card: card.suit == suit and not card.face_down, reversed(pile)
            )
        )
        return move.target.kind == FOUNDATION, bool(pile), run

    return max(moves, key=merit)


def for_a_right_click(position: Position, slot: Slot | None) -> Move | Text | None:
    """A move, why there is none, or None for "send up every safe card"."""
    has_foundations = any(place.kind == FOUNDATION for place in position.targets())
    if not has_foundations and WASTE in position.sources():
        fits = (move for move in position.card_moves() if move.source == WASTE)
        return next(fits, position.stock_move)
    if not slot or slot[1] < 0 or slot[0] == STOCK:
        return None if has_foundations else tr("This game has no foundation to send a card to.")
    place, depth = slot
    card, count = position.pile(place)[depth].name, len(position.pile(place)) - depth
    if why := position.why_not_lift(place, count):
        return why
    moves = [move for move in position.card_moves() if (move.source, move.cards) == (place, count)]
    if has_foundations:
        upward = (move for move in moves if move.target.kind == FOUNDATION)
        return next(upward, tr("No foundation takes the {card} yet.", card=card))
    return best(position, moves) if moves else tr("The {card} has nowhere to go yet.", card=card)
