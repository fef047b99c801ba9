"""What a right-click and a double-click mean."""

from collections.abc import Iterable
from itertools import takewhile

from game.cards import FOUNDATION, STOCK, WASTE, Move, Position
from game.engine.text import Text, tr
from game.view.board import Slot


def best(position: Position, moves: Iterable[Move]) -> Move:
    """Of one card's moves: to a foundation, onto its own suit, onto any card, and last to a gap."""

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
    if not any(place.kind == FOUNDATION for place in position.targets()):
        if WASTE not in position.sources():
            return _to_the_best_pile(position, slot)
        fits = (move for move in position.card_moves() if move.source == WASTE)
        return next(fits, position.stock_move)
    if not slot or slot[1] < 0 or slot[0] == STOCK:
        return None
    place, depth = slot
    if why := position.why_not_lift(place, len(position.pile(place)) - depth):
        return why
    for move in position.card_moves():
        on_top = depth == len(position.pile(place)) - 1
        if on_top and move.source == place and move.target.kind == FOUNDATION:
            return move
    return tr("No foundation takes the {card} yet.", card=position.pile(place)[depth].name)


def _to_the_best_pile(position: Position, slot: Slot | None) -> Move | Text:
    if not slot or slot[1] < 0 or slot[0] == STOCK:
        return tr("This game has no foundation to send a card to.")
    place, depth = slot
    pile = position.pile(place)
    if why := position.why_not_lift(place, count := len(pile) - depth):
        return why
    moves = [move for move in position.card_moves() if (move.source, move.cards) == (place, count)]
    nowhere = tr("The {card} has nowhere to go yet.", card=pile[depth].name)
    return best(position, moves) if moves else nowhere
