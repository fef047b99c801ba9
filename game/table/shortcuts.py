"""What a right-click means."""

from game.cards import FOUNDATION, STOCK, WASTE, Move, Position
from game.engine.text import Text, tr
from game.view.board import Slot


def for_a_right_click(position: Position, slot: Slot | None) -> Move | Text | None:
    """A move, why there is none, or None for "send up every safe card"."""
    if not any(place.kind == FOUNDATION for place in position.targets()):
        if WASTE not in position.sources():
            return tr("This game has no foundation to send a card to.")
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
