"""Working out the rest of a game in which nothing is left to think about."""

from game.rules import DRAW, FOUNDATION, REDEAL, TABLEAU, WASTE, Card, Move, Position


def finish(position: Position) -> tuple[Move, ...] | None:
    """The moves that win, if each of them scores and none needs a card that is still unseen.

    A waste that may be turned over freely is in plain sight, so the finish may go through it.
    """
    if position.is_won or any(pile and pile[0].face_down for pile in position.tableau):
        return None
    unseen = frozenset(position.stock)
    may_turn = position.redeals is None and not unseen
    line: list[Move] = []
    idle_redeals = 0
    while not position.is_won:
        if move := _scoring_move(position, unseen):
            idle_redeals = 0
        elif may_turn and idle_redeals < 2:
            move = DRAW if position.stock else REDEAL
            idle_redeals += move == REDEAL
        else:
            return None
        line.append(move)
        position = position.after(move)
    return tuple(line)


def _scoring_move(position: Position, unseen: frozenset[Card]) -> Move | None:
    """Asks only about top cards, and so is several times quicker than `legal_moves`."""
    tops: dict[int, list[Move]] = {}
    for target in position.places(FOUNDATION) or position.places(TABLEAU):
        if unseen.isdisjoint(position.pile(target)[-1:]):
            for rank in position.need(target).ranks:
                tops.setdefault(rank, []).append(Move(WASTE, target))
    for source in position.places("wt"):
        if (pile := position.pile(source)) and pile[-1].rank in tops and pile[-1] not in unseen:
            for taker in tops[pile[-1].rank]:
                move = Move(source, taker.target)
                if not position.why_not(move):
                    if position.after(move).cards_left < position.cards_left:
                        return move
    return None
