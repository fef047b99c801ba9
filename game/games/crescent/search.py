"""Crescent: ever wider beams look for a win, while an exhaustive search tries to prove a loss."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, product

from game.cards import REDEAL, Move, Position
from game.games.crescent.cost import Costs
from game.games.crescent.easier import outlook
from game.games.crescent.packed import (
    GAP,
    TOPS,
    Board,
    Line,
    board_of,
    cards_left,
    changed,
    choices,
    play_last_copies,
    shares,
    shuffled,
)
from game.games.crescent.weights import WEIGHTS
from game.solver.budget import Budget
from game.solver.verdict import Finding, Verdict

_WIDTHS = (1, 4, 12, 30, 70, 160, 400, 1000)
"""A much wider beam would pass the memory limit."""
_SHORTLIST, _SHORTLIST_AFTER_SHUFFLE = 3, 10
"""How many boards get a closer look, for each place in the beam."""
_MOST_WAITING = 10_000
"""How many boards are sure to be kept for after the next shuffle."""
_BOARDS_A_STATE = 32
_COSTS = Costs(WEIGHTS)
_MOST_REMEMBERED = 250_000
"""Keeps the exhaustive search inside the memory limit."""

Trail = tuple["Trail", Line] | None
"""The way to a board, newest moves outermost, so that boards share the way they have in common."""
Rivals = dict[Board, tuple[int, Trail]]
"""The boards that compete for a place in the beam, each with its cost and its trail."""


def search(position: Position, budget: Budget) -> Finding:
    start, shuffles = board_of(position), position.redeals or 0
    beam = Beam(start, position.options, budget, _COSTS)
    proof = _Proof(start, shuffles, position.options, budget)
    for width in _WIDTHS:
        if beam.wins(shuffles, width):
            return Finding(Verdict.WINNABLE, _moves(beam.best))
        # Each shuffle left makes a proof far less likely, and so worth less of the time.
        if proof.advance(200 * width // 4**shuffles) is not Verdict.UNKNOWN:
            break
    else:
        proof.advance(None)
    won = proof.verdict is Verdict.WINNABLE
    return Finding(proof.verdict, _moves(proof.win if won else beam.best))


def _moves(trail: Trail) -> list[Move]:
    moves: list[Move] = []
    while trail:
        trail, line = trail
        moves[:0] = line
    return moves


class Beam:
    """Keeps only the most promising boards at each step. It finds wins, and proves nothing."""

    def __init__(
        self, start: Board, options: tuple[str, ...], budget: Budget, costs: Costs
    ) -> None:
        self.best: Trail = None
        """The way to the fewest cards left so far."""
        self.fewest = cards_left(start)
        self._start, self._options, self._budget, self._costs = start, options, budget, costs

    def wins(self, shuffles: int, width: int) -> bool:
        rivals: Rivals = {self._start: (0, None)}
        for left in range(shuffles, -1, -1):
            rivals = self._play_out(rivals, left, width)
        return not self.fewest

    def _play_out(self, rivals: Rivals, shuffles: int, width: int) -> Rivals:
        """Steps on until no step is left, and returns the rivals for after the next shuffle."""
        visited: set[Board] = set()
        next_round: Rivals = {}
        cost, looks = self._costs.of_piles, _SHORTLIST_AFTER_SHUFFLE
        while rivals:
            shortlist = islice(self._judged(rivals, shuffles), looks * width)
            kept = {board: rivals[board][1] for board in self._varied(sorted(shortlist))[:width]}
            visited.update(kept)
            rivals, looks = {}, _SHORTLIST
            for board, trail in kept.items():
                if cards_left(board) < self.fewest:
                    self.fewest, self.best = cards_left(board), trail
                if not self.fewest or not self._budget.spend():
                    return {}
                parts = board.split(GAP)
                for share in shares(parts):
                    for step, line in choices(share, self._options).quick_steps:
                        after, more = play_last_copies(GAP.join(changed(parts, step)))
                        if after not in visited and after not in rivals:
                            rivals[after] = cost(after, shuffles), (trail, line + more)
                # Any moment may be the right one to shuffle, so every board competes to go on.
                if shuffles:
                    after = shuffled(parts)
                    next_round[after] = cost(after, shuffles - 1), (trail, (REDEAL,))
            if len(next_round) > 2 * _MOST_WAITING:
                next_round = {
                    board: next_round[board] for board in _by_cost(next_round)[:_MOST_WAITING]
                }
        return next_round

    def _judged(self, rivals: Rivals, shuffles: int) -> Iterator[tuple[int, Board]]:
        """The full cost of each board that is not plainly lost, lowest quick cost first."""
        for count, board in enumerate(_by_cost(rivals)):
            # A wide beam judges so many boards between two steps that it could miss its deadline.
            if count % _BOARDS_A_STATE == _BOARDS_A_STATE - 1 and not self._budget.spend():
                return
            seen = outlook(board, self._options)
            if shuffles or not seen.stuck:
                yield rivals[board][0] + self._costs.of_outlook(seen), board

    def _varied(self, ranked: list[tuple[int, Board]]) -> list[Board]:
        """Handicaps a board each time the number of better ones with its foundations doubles."""
        alike: Counter[bytes] = Counter()
        handicap, again = self._costs.weights["look-alike"], []
        for price, board in ranked:
            again.append((price + handicap * alike[board[TOPS]].bit_length(), board))
            alike[board[TOPS]] += 1
        return [board for _, board in sorted(again)]


def _by_cost(rivals: Rivals) -> list[Board]:
    return sorted(rivals, key=lambda board: rivals[board][0])


class _Proof:
    """A depth-first search of every step and every way to arrange the piles before a shuffle."""

    def __init__(
        self, start: Board, shuffles: int, options: tuple[str, ...], budget: Budget
    ) -> None:
        self.verdict = Verdict.UNKNOWN
        self.win: Trail = None
        self._options, self._budget = options, budget
        self._seen: set[bytes] = set()
        self._stack: list[Iterator[tuple[Board, int, Trail]]] = [iter([(start, shuffles, None)])]

    def advance(self, states: int | None) -> Verdict:
        """Goes on from where it stopped, for this many more states."""
        goal = None if states is None else self._budget.spent + states
        while self._stack:
            full = len(self._seen) > _MOST_REMEMBERED
            if full or self._budget.spent == goal or not self._budget.spend():
                return self.verdict
            if not (state := next(self._stack[-1], None)):
                self._stack.pop()
                continue
            board, shuffles, trail = state
            if not shuffles and not self._options:
                board, line = play_last_copies(board)
                trail = trail, line
            if not cards_left(board):
                self.verdict, self.win = Verdict.WINNABLE, trail
                return self.verdict
            self._stack.append(self._onward(board, shuffles, trail))
        self.verdict = Verdict.LOST
        return self.verdict

    def _onward(
        self, board: Board, shuffles: int, trail: Trail
    ) -> Iterator[tuple[Board, int, Trail]]:
        if not shuffles and outlook(board, self._options).stuck:
            return
        parts = board.split(GAP)
        suits = [choices(share, self._options) for share in shares(parts)]
        name = GAP.join(changed(parts, sum((suit.name for suit in suits), ()))) + bytes([shuffles])
        if name in self._seen:
            return
        self._seen.add(name)
        for suit in suits:
            for step, line in suit.steps.items():
                yield GAP.join(changed(parts, step)), shuffles, (trail, line)
        if shuffles:
            for arranged in product(*(suit.arrangements.items() for suit in suits)):
                share, line = (sum(each, ()) for each in zip(*arranged, strict=True))
                yield shuffled(changed(parts, share)), shuffles - 1, (trail, (*line, REDEAL))
