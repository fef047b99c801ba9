"""Reordering a win so that it works towards one aim: the next card to reach a foundation.

A search returns its moves in an order that makes no sense to a person. Moves that share no pile can
be swapped, so the moves that one card depends on are brought to the front. Those moves, ending with
the card's move to a foundation, are called a *dig*.
"""

from collections.abc import Sequence, Set
from functools import reduce
from itertools import accumulate, takewhile

from game.cards import DRAW, FOUNDATION, REDEAL, WASTE, Card, Identity, Move, Position
from game.coach.natural import natural
from game.coach.notebook import Line
from game.coach.reasons import Reason, later_moves, naming
from game.engine.text import tr

_MOVES_SEARCHED = 40
_DIGS = {
    "C": tr("Dig out the {card}: the clubs are waiting for it."),
    "D": tr("Dig out the {card}: the diamonds are waiting for it."),
    "H": tr("Dig out the {card}: the hearts are waiting for it."),
    "S": tr("Dig out the {card}: the spades are waiting for it."),
}


def _before_turning(line: Sequence[Move]) -> list[Move]:
    return [*takewhile(lambda move: move not in (DRAW, REDEAL), line[:_MOVES_SEARCHED])]


def _needed_for(moves: Sequence[Move], last: int) -> list[int]:
    """The indices of the moves that the move at `last` depends on, and then `last` itself."""
    piles, needed = {moves[last].source, moves[last].target}, list[int]()
    for number in range(last, -1, -1):
        if piles & (ends := {moves[number].source, moves[number].target}):
            piles |= ends
            needed.insert(0, number)
    return needed


def _digs(line: Sequence[Move]) -> list[list[int]]:
    moves = _before_turning(line)
    ups = (number for number, move in enumerate(moves) if move.target.kind == FOUNDATION)
    return [_needed_for(moves, number) for number in ups]


def _dig_under_way(line: Sequence[Move]) -> Sequence[Move]:
    """The dig that the line starts with, or nothing if other moves are mixed into it."""
    first = next(iter(_digs(line)), [])
    return line[: len(first)] if first == [*range(len(first))] else ()


def aimed(position: Position, win: Line) -> Line:
    """The win, reordered to continue a dig in progress, or else to start the shortest dig."""
    if _dig_under_way(win):
        return win
    win = natural(position, win)
    if _dig_under_way(win) or not (dig := min(_digs(win), key=len, default=None)):
        return win
    others = (move for number, move in enumerate(win[: dig[-1]]) if number not in dig)
    opening, here = [*(win[number] for number in dig), *others], position
    for move in opening:
        # How much a move may carry can depend on piles that it never touches.
        if here.why_not(move):
            return win
        here = here.after(move)
    is_same = here == reduce(Position.after, win[: len(opening)], position)
    return (*opening, *win[len(opening) :]) if is_same else win


def aim(position: Position, line: Sequence[Move], unseen: Set[Identity]) -> Reason | None:
    """What the line's next few moves are for, if that can be told from cards in sight."""
    if line[0] == DRAW and WASTE in position.places():
        return _while_drawing(position, line, unseen)
    if len(dig := _dig_under_way(line)) > 1:
        card = reduce(Position.after, dig[:-1], position).moving_card(dig[-1])
        piles = map(position.pile, position.sources())
        is_buried = any(card.identity == under.identity for pile in piles for under in pile[:-1])
        if is_buried and card.identity not in unseen:
            return naming(_DIGS[card.suit], card)
    opening = _before_turning(line)
    shuffles = WASTE not in position.places() and line[len(opening) :][:1] == (REDEAL,)
    return Reason(tr("Get ready to shuffle.")) if opening and shuffles and not _digs(line) else None


def link(position: Position, line: Sequence[Move], dug: Card) -> Reason | None:
    """Explains a move that does not touch the `dug` card's pile.

    The reason names the card on top of `dug` that the move helps to make a place for.
    """
    dig = _dig_under_way(line)
    for step in later_moves(position, dig):
        pile = position.pile(step.move.source)
        cards = [card.identity for card in pile]
        covers = (
            dug.identity in cards and step.card.identity in cards[cards.index(dug.identity) + 1 :]
        )
        if covers and 0 in _needed_for(dig, step.ahead):
            return naming(
                tr("This helps to make a place for the {card}, which covers it."), step.card
            )
    return None


def _while_drawing(
    position: Position, line: Sequence[Move], unseen: Set[Identity]
) -> Reason | None:
    if any(move.source == WASTE for move in position.card_moves()):
        return naming(tr("Hold the {card} back."), position.waste[-1])
    step = next(later_moves(position, line), None)
    if not step or step.after_redeal or step.move.source != WASTE or step.card.identity in unseen:
        return None
    # A card that fits on the way is a choice of its own, which these words would hide.
    passed = accumulate(line[: step.ahead - 1], Position.after, initial=position)
    if any(move.source == WASTE for here in passed for move in here.card_moves()):
        return None
    if step.move.target.kind != FOUNDATION and step.covered:
        words = tr("Draw until the {card} turns up: it goes on the {other}.")
        return naming(words, step.card, other=step.covered)
    return naming(tr("Draw until the {card} turns up."), step.card)
