"""Circle Eight: a search for the order in which the cards of each rank take their turns.

Playing a card can do only one harm: it takes a place that another card of its rank needed more.
So the search first plays the game *hopefully*, letting cards share a place. If even that fails,
the game is lost. If it wins and no place was shared, that is a real win. Otherwise some cards are
in a *crowd*, three of them on two places, say, and one of the three must be *delayed* until its
rank has a third place. The search tries each in turn, and remembers which delays fail together.
"""

from functools import reduce
from operator import getitem, or_
from typing import NamedTuple

from game.cards import KING, Move, Position
from game.solver.budget import Budget
from game.solver.verdict import Finding, Verdict

_NEXT_RANK = [*range(1, KING), 0]
_STATES_A_RUN = 600
_MOST_STATES = 3_000_000
"""Keeps the remembered failures well inside the memory limit."""
_BLAME_GROWTH = 1.02
"""Each failure counts for this much more than the last, so old ones fade."""

# Here a card is its index in the order in which the cards pass through the waste, and ranks count
# from 0. A card's *turn* is how many others of its rank, at least, must be played before it.
Crowd = tuple[int, ...]
"""Cards of one rank, latest first, that were played on one place fewer than they need."""
Delays = int
"""A set of delays, as bits: see `_delay`."""


def _delay(card: int, turn: int) -> Delays:
    """The bits for one delay.

    Each card has three, and the lowest `turn` of them are set, so that a longer delay includes the
    shorter ones.
    """
    return ((1 << turn) - 1) << 3 * card


def search(position: Position, budget: Budget) -> Finding:
    game = _Game.of(position)
    run = _Search(game, budget)
    while budget.spent < _MOST_STATES and not budget.exhausted:
        try:
            if run.wins():
                return Finding(Verdict.WINNABLE, game.play(position, run.turns))
            return Finding(Verdict.LOST, game.play(position, game.no_delays()))
        except _RunOverError:
            continue
    return Finding(Verdict.UNKNOWN, game.play(position, game.no_delays()))


class _Game(NamedTuple):
    """All that matters of a position."""

    ranks: list[int]
    drawn: int
    passes: int
    places: list[int]
    """For each rank, how many piles take it."""

    @classmethod
    def of(cls, position: Position) -> "_Game":
        ranks = [card.rank - 1 for card in position.waste + position.stock[::-1]]
        wanted = [pile[-1].rank % KING for pile in position.tableau]
        places = [wanted.count(rank) for rank in range(KING)]
        return cls(ranks, len(position.waste), 1 + (position.redeals or 0), places)

    def no_delays(self) -> list[int]:
        return [0] * len(self.ranks)

    def play_hopefully(self, turns: list[int]) -> list[Crowd] | None:
        """The crowds that form if cards may share places, or None if even that does not win."""
        ranks = self.ranks
        places = self.places.copy()  # All that each rank has had so far, taken or not.
        played: list[list[int]] = [[] for _ in places]
        crowds = []
        # The waste's top card is treated as if it were drawn again.
        covered = max(0, self.drawn - 1)
        waste, stock = list(range(covered)), list(range(covered, len(ranks)))
        for _ in range(self.passes):
            for drawn in stock:
                card = drawn
                while places[rank := ranks[card]] > turns[card]:
                    rivals = played[rank]
                    rivals.append(card)
                    if len(rivals) <= places[rank]:
                        # The card makes a place for the next rank. If a card of that rank was
                        # sharing, it now has a place of its own, and so it makes one too.
                        places[rank := _NEXT_RANK[rank]] += 1
                        while len(played[rank]) >= places[rank]:
                            places[rank := _NEXT_RANK[rank]] += 1
                    elif len(rivals) == places[rank] + 1:
                        crowds.append(tuple(reversed(rivals)))
                    if not waste:
                        break
                    card = waste.pop()
                else:
                    waste.append(card)
            stock, waste = waste, []
        return None if stock else crowds

    def play(self, position: Position, turns: list[int]) -> list[Move]:
        """The real game, with each card played as soon as it has a place and its turn has come."""
        turn_of = dict(zip(position.waste + position.stock[::-1], turns, strict=True))
        places = self.places.copy()
        line = []
        while moves := position.legal_moves():
            plays = [move for move in moves if move.route == "wt"]
            card = position.waste[-1] if plays else None
            if card and places[card.rank - 1] > turn_of[card]:
                places[card.rank % KING] += 1
                move = plays[0]
            else:
                move = moves[-1]
            line.append(move)
            position = position.after(move)
        return line


class _Failures:
    """Sets of delays that are known to lose."""

    def __init__(self, cards: int) -> None:
        self._all: list[Delays] = []
        # For each card and turn, a bit for each failure, set if that failure delays the card past
        # that turn. So one OR rules out thousands of failures at a time.
        self._later = [[0] * 4 for _ in range(cards)]

    def add(self, failure: Delays, turns: dict[int, int]) -> None:
        for card, turn in turns.items():
            for earlier in range(turn):
                self._later[card][earlier] |= 1 << len(self._all)
        self._all.append(failure)

    def within(self, turns: list[int]) -> Delays | None:
        """A known failure whose delays are all included in these turns, if there is one."""
        beyond = reduce(or_, map(getitem, self._later, turns))
        first = (~beyond & (beyond + 1)).bit_length() - 1  # The lowest bit that is 0.
        return self._all[first] if first < len(self._all) else None


class _RunOverError(Exception):
    """The run has had its share of states."""


class _Search:
    """Short runs, each from the start, that share what they learn about failure."""

    def __init__(self, game: _Game, budget: Budget) -> None:
        self.turns = game.no_delays()
        self._game, self._budget = game, budget
        self._run_ends = 0
        self._delayed: list[int] = []
        self._failures = _Failures(len(game.ranks))
        self._blame = [[1e-3] * 4 for _ in game.ranks]
        self._next_blame = 1.0

    def wins(self) -> bool:
        """One run. If it wins, `turns` says how."""
        self.turns, self._delayed = self._game.no_delays(), []
        self._run_ends = self._budget.spent + _STATES_A_RUN
        self._blame = [[1e-9 + blame / self._next_blame for blame in row] for row in self._blame]
        self._next_blame = 1.0
        return self._why_lost(0) is None

    def _why_lost(self, delays: Delays) -> Delays | None:
        """Searches with these delays.

        Returns a subset of them that is enough to lose the game, or None if it finds a win.
        """
        crowds = self._try(self.turns)
        if crowds is None:
            return self._remember(self._culprits())
        if not crowds:
            return None
        # Start with the crowd that has failed most, and delay its card that has failed least.
        crowd = max(crowds, key=self._trouble)
        turn = len(crowd) - 1
        reasons = 0
        for card in sorted(crowd, key=lambda card: self._blame[card][turn]):
            reason = self._why_delay_loses(delays, card, turn)
            if reason is None or not reason & ~delays:
                return reason  # A win, or a loss in which this crowd had no part.
            reasons |= reason & delays
        return self._remember(reasons)

    def _why_delay_loses(self, delays: Delays, card: int, turn: int) -> Delays | None:
        before, self.turns[card] = self.turns[card], turn
        self._delayed.append(card)
        reason = self._failures.within(self.turns)
        if reason is None:
            reason = self._why_lost(delays | _delay(card, turn))
        if reason is not None:
            self.turns[card] = before
            self._delayed.pop()
        return reason

    def _culprits(self) -> Delays:
        """Shrinks the current delays to a set that still makes the hopeful game fail."""
        turns = self.turns.copy()
        # The newest delay is always kept, since the hopeful game was won without it.
        for card in list(dict.fromkeys(reversed(self._delayed)))[1:]:
            turns[card] = 0
            if self._try(turns) is not None:
                turns[card] = self.turns[card]
        return sum(_delay(card, turn) for card, turn in enumerate(turns) if turn)

    def _remember(self, failure: Delays) -> Delays:
        self._next_blame *= _BLAME_GROWTH
        turns = {card: (failure >> 3 * card & 0b111).bit_count() for card in self._delayed}
        for card, turn in turns.items():
            self._blame[card][turn] += self._next_blame
        self._failures.add(failure, turns)
        return failure

    def _trouble(self, crowd: Crowd) -> float:
        return sum(self._blame[card][len(crowd) - 1] for card in crowd) / len(crowd)

    def _try(self, turns: list[int]) -> list[Crowd] | None:
        if self._budget.spent >= self._run_ends or not self._budget.spend():
            raise _RunOverError
        return self._game.play_hopefully(turns)
