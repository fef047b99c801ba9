"""Adapting a known win to a position that the player has reached by other moves.

The win's moves are converted to intentions, such as "this 7 of clubs goes to the tableau". Unlike
the moves, these still apply when a card is in another pile or further into the stock.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.cards import DRAW, REDEAL, WASTE, Card, Move, Position
from game.solver.budget import Budget
from game.solver.detours import replay, without_detours
from game.solver.strategy import SearchStep

_MOST_STARTS = 40


class _Intention(NamedTuple):
    move: Move
    card: Card | None = None
    """None for a draw or a redeal that changes the piles themselves."""


def rejoin(
    position: Position, earlier: Position, win: Sequence[Move], budget: Budget
) -> list[Move] | None:
    """Adapts the `win` of an `earlier` position to `position`, or returns None if it cannot."""
    intentions = list(_intentions(earlier, win, position))
    for approach, start in _nearby(position):
        if budget.overdue():
            break
        line = [*approach, *_carried_out(start, intentions)]
        if replay(position, line)[-1].is_won:
            return without_detours(position, line, budget.overdue)
    return None


def borrowed(position: Position, earlier: Position, win: Sequence[Move]) -> list[Move] | None:
    """Like `rejoin`, but it tries no nearby position, so it is quick enough for one frame."""
    line = _carried_out(position, list(_intentions(earlier, win, position)))
    return line if replay(position, line)[-1].is_won else None


def _intentions(earlier: Position, win: Sequence[Move], now: Position) -> Iterator[_Intention]:
    for here, move in zip(replay(earlier, win), win, strict=False):
        if move not in (DRAW, REDEAL):
            yield _Intention(move, here.moving_card(move))
        elif WASTE not in here.places() and _in_reserve(here) <= _in_reserve(now):
            yield _Intention(move)


def _in_reserve(position: Position) -> int:
    """A count that falls with each draw or redeal, to tell which of the win's are already made."""
    return len(position.stock) + (position.redeals or 0)


def _nearby(position: Position) -> Iterator[SearchStep]:
    """The position and then those a few moves away, since a stray move may have to be reversed."""
    seen = {position}
    queue: deque[SearchStep] = deque([((), position)])
    for _ in range(_MOST_STARTS):
        if not queue:
            return
        approach, here = queue.popleft()
        yield approach, here
        for move in here.legal_moves():
            if move != REDEAL and (there := here.after(move)) not in seen:
                seen.add(there)
                queue.append(((*approach, move), there))


def _carried_out(position: Position, intentions: list[_Intention]) -> list[Move]:
    line: list[Move] = []
    for intention in intentions:
        for move in _moves_for(position, intention):
            line.append(move)
            position = position.after(move)
    return line


def _moves_for(position: Position, intention: _Intention) -> tuple[Move, ...]:
    """The moves that do as intended, drawing if need be; none if that cannot be done here."""
    planned, card = intention
    if card is None:
        return () if position.why_not(planned) else (planned,)
    turns: list[Move] = []
    while planned.source == WASTE and position.waste[-1:] != (card,):
        turn = position.stock_move
        if position.why_not(turn) or turns.count(REDEAL) > 1:
            return ()
        turns.append(turn)
        position = position.after(turn)
    for source in (planned.source, *position.sources()):
        for count in range(1, position.liftable(source) + 1):
            if position.pile(source)[-count].identity == card.identity:
                for target in (planned.target, *position.places(planned.target.kind)):
                    if not position.why_not(move := Move(source, target, count)):
                        return (*turns, move)
    return ()
