"""Finishing a game automatically, once it needs no more decisions."""

from collections.abc import Iterator

from game.cards import FOUNDATION, REDEAL, Card, Move, Place, Position
from game.play.playthrough import Playthrough


def finish(position: Position) -> tuple[Move, ...] | None:
    """The moves that win, if each of them scores and none needs a card that is still unseen.

    Where redeals are unlimited and the stock is empty, the player has seen every card of the waste,
    so the line may also draw and redeal to reach them.
    """
    if position.is_won or position.hidden:
        return None
    unseen = frozenset(position.stock)
    may_turn = position.redeals is None and not unseen
    line: list[Move] = []
    idle_redeals = 0
    while not position.is_won:
        if move := _scoring_move(position, unseen):
            idle_redeals = 0
        elif may_turn and idle_redeals < 2:
            move = position.stock_move
            if move == REDEAL:
                idle_redeals += 1
        else:
            return None
        line.append(move)
        position = position.after(move)
    return tuple(line)


def conclude(game: Playthrough) -> None:
    """Ends a game that the player gives up. It counts as a win if `finish` can complete it."""
    if game.started and not game.result:
        for move in finish(game.position) or ():
            game.play(move)
    game.give_up()


def _scoring_move(position: Position, unseen: frozenset[Card]) -> Move | None:
    for move in _fitting_moves(position, unseen):
        if not position.why_not(move) and position.after(move).cards_left < position.cards_left:
            return move
    return None


def _fitting_moves(position: Position, unseen: frozenset[Card]) -> Iterator[Move]:
    """Candidate moves: top cards to the foundations, or in a game with no such move, runs to piles.

    This is several times quicker than `legal_moves`.
    """
    homes = [place for place in position.targets() if place.kind == FOUNDATION]
    tops: dict[int, list[tuple[Place, int, Card]]] = {}
    for source in position.sources():
        if count := position.liftable(source):
            count = 1 if homes else count
            card = position.pile(source)[-count]
            tops.setdefault(card.rank, []).append((source, count, card))
    for target in homes or position.targets():
        need = position.need(target)
        for rank in need.ranks:
            for source, count, card in tops.get(rank, ()):
                if need.met_by(card) and unseen.isdisjoint((card, *position.pile(target)[-1:])):
                    yield Move(source, target, count)
