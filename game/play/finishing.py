"""Working out the rest of a game in which nothing is left to think about."""

from collections.abc import Iterator

from game.rules import DRAW, FOUNDATION, REDEAL, TABLEAU, Card, Move, Place, Position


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
    for move in _fitting_moves(position, unseen):
        if not position.why_not(move) and position.after(move).cards_left < position.cards_left:
            return move
    return None


def _fitting_moves(position: Position, unseen: frozenset[Card]) -> Iterator[Move]:
    """Pairs top cards with the piles that score, several times quicker than `legal_moves`."""
    tops: dict[int, list[tuple[Place, Card]]] = {}
    for source in position.places("wt"):
        if pile := position.pile(source):
            tops.setdefault(pile[-1].rank, []).append((source, pile[-1]))
    for target in position.places(FOUNDATION) or position.places(TABLEAU):
        need = position.need(target)
        for rank in need.ranks:
            for source, card in tops.get(rank, ()):
                if need.met_by(card) and unseen.isdisjoint((card, *position.pile(target)[-1:])):
                    yield Move(source, target)
