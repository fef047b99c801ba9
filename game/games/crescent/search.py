"""Crescent: many narrow beams look for a win, while an exhaustive search tries to prove a loss."""

from collections.abc import Iterator
from itertools import islice, product
from math import ceil
from random import Random

from game.cards import REDEAL, Move, Position
from game.games.crescent.cost import Costs
from game.games.crescent.easier import assess
from game.games.crescent.nudges import random_nudges
from game.games.crescent.packed import (
    GAP,
    PackedBoard,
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
from game.solver.trail import Trail, unwind
from game.solver.verdict import Finding, Verdict

_WIDTHS = (1,) * 10 + (2, 2, 1, 1, 4, 16, 3, 1, 8, 2, 16, 1, 6, 32) * 150
"""Different weights and widths overlook different wins, so both keep changing."""
_NUDGES_A_BEAM = 2
_SHORTLIST = 3
"""How many boards get a closer look, for each place in the beam."""
_PROOF_SHARE = (8, 6, 2, 0.2)
"""Proof states per beam state, by shuffles left, as each shuffle makes a proof less likely."""
_BOARDS_A_STATE = 32
_MOST_REMEMBERED = 250_000
"""Keeps the exhaustive search inside the memory limit."""

Candidates = dict[PackedBoard, tuple[int, Trail[Move]]]
"""The boards that compete for a place in the beam, each with its cost and its trail."""


def search(position: Position, budget: Budget) -> Finding:
    start, shuffles = board_of(position), position.redeals or 0
    beam = Beam(start, shuffles, position.options, budget)
    proof = _Proof(start, shuffles, position.options, budget)
    for width, costs in zip(_WIDTHS, _varied_costs(), strict=False):
        began = budget.spent
        if beam.wins(width, costs):
            return Finding(Verdict.WINNABLE, unwind(beam.best))
        share = ceil((budget.spent - began + 1) * _PROOF_SHARE[shuffles])
        if proof.advance(share) is not Verdict.UNKNOWN or budget.exhausted:
            break
    else:
        proof.advance(None)
    won = proof.verdict is Verdict.WINNABLE
    return Finding(proof.verdict, unwind(proof.win if won else beam.best))


def _varied_costs() -> Iterator[Costs]:
    """Costs from the fitted weights, then from endless variations of them, with a fixed seed."""
    yield Costs(WEIGHTS)
    rng = Random(0)
    while True:
        nudges = random_nudges(rng)
        yield Costs({name: WEIGHTS[name] + _NUDGES_A_BEAM * nudges[name] for name in WEIGHTS})


class Beam:
    """Keeps only the most promising boards at each step. It finds wins, and proves nothing."""

    def __init__(
        self, start: PackedBoard, shuffles: int, options: tuple[str, ...], budget: Budget
    ) -> None:
        self.best: Trail[Move] = None
        """The way to the fewest cards left so far."""
        self.fewest = cards_left(start)
        self._start, self._shuffles = start, shuffles
        self._options, self._budget = options, budget
        # A game that is plainly lost is still played as far as it goes, for the sake of hints.
        self._hopeless = assess(start, shuffles, options).lost

    def wins(self, width: int, costs: Costs) -> bool:
        candidates: Candidates = {self._start: (0, None)}
        for left in range(self._shuffles, -1, -1):
            candidates = self._play_out(candidates, left, width, costs)
        return not self.fewest

    def _play_out(
        self, candidates: Candidates, shuffles: int, width: int, costs: Costs
    ) -> Candidates:
        """Steps on until no step is left, and returns the candidates for after the next shuffle."""
        visited: set[PackedBoard] = set()
        next_round: Candidates = {}
        cost = costs.of_piles
        while candidates:
            shortlist = islice(self._judged(candidates, shuffles, costs), _SHORTLIST * width)
            kept = {board: candidates[board][1] for _, board in sorted(shortlist)[:width]}
            visited.update(kept)
            candidates = {}
            for board, trail in kept.items():
                if cards_left(board) < self.fewest:
                    self.fewest, self.best = cards_left(board), trail
                if not self.fewest or not self._budget.spend():
                    return {}
                parts = board.split(GAP)
                for share in shares(parts):
                    for step, line in choices(share, self._options).quick_steps:
                        after, more = play_last_copies(GAP.join(changed(parts, step)))
                        if after not in visited and after not in candidates:
                            candidates[after] = cost(after, shuffles), (trail, line + more)
                # Any moment may be the right one to shuffle, so every board competes to go on.
                if shuffles:
                    after = shuffled(parts)
                    next_round[after] = cost(after, shuffles - 1), (trail, (REDEAL,))
        return next_round

    def _judged(
        self, candidates: Candidates, shuffles: int, costs: Costs
    ) -> Iterator[tuple[int, PackedBoard]]:
        """The full cost of each board that is worth playing on, lowest quick cost first."""
        for count, board in enumerate(sorted(candidates, key=lambda board: candidates[board][0])):
            # After a shuffle so many boards may be lost that judging them could miss the deadline.
            if count % _BOARDS_A_STATE == _BOARDS_A_STATE - 1 and not self._budget.spend():
                return
            seen = assess(board, shuffles, self._options)
            if self._hopeless or not seen.lost:
                yield candidates[board][0] + costs.of_assessment(seen), board


class _Proof:
    """A depth-first search of every step and every way to arrange the piles before a shuffle."""

    def __init__(
        self, start: PackedBoard, shuffles: int, options: tuple[str, ...], budget: Budget
    ) -> None:
        self.verdict = Verdict.UNKNOWN
        self.win: Trail[Move] = None
        self._options, self._budget = options, budget
        self._seen: set[bytes] = set()
        self._stack: list[Iterator[tuple[PackedBoard, int, Trail[Move]]]] = [
            iter([(start, shuffles, None)])
        ]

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
            if shuffles < 3 and not self._options:
                board, line = play_last_copies(board, keep_second=shuffles == 2)
                trail = trail, line
            if not cards_left(board):
                self.verdict, self.win = Verdict.WINNABLE, trail
                return self.verdict
            self._stack.append(self._onward(board, shuffles, trail))
        self.verdict = Verdict.LOST
        return self.verdict

    def _onward(
        self, board: PackedBoard, shuffles: int, trail: Trail[Move]
    ) -> Iterator[tuple[PackedBoard, int, Trail[Move]]]:
        # Most boards have been met before, and most that follow a shuffle are plainly lost.
        if (exact := board + bytes([shuffles])) in self._seen:
            return
        if assess(board, shuffles, self._options).lost:
            return
        parts = board.split(GAP)
        suits = [choices(share, self._options) for share in shares(parts)]
        name = GAP.join(changed(parts, sum((suit.name for suit in suits), ()))) + bytes([shuffles])
        is_new = name not in self._seen
        self._seen.update((name, exact))
        if not is_new:
            return
        for suit in suits:
            for step, line in suit.steps.items():
                yield GAP.join(changed(parts, step)), shuffles, (trail, line)
        if shuffles:
            for arranged in product(*(suit.arrangements.items() for suit in suits)):
                share, line = (sum(each, ()) for each in zip(*arranged, strict=True))
                yield shuffled(changed(parts, share)), shuffles - 1, (trail, (*line, REDEAL))
