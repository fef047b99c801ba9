"""Finds Moon Run's deals, and writes them to `assets/rounds`. It takes a few minutes.

Luck is large in the open hand, so only deals of middling worth are kept. A Crescent ending is kept
only if the order of play makes a great difference to its chains.
"""

import argparse
import statistics
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice
from random import Random
from typing import TypeVar

from game.cards import KING, SUITS, Card
from game.games import GAMES
from game.modes.challenge import Challenge
from game.modes.moon_run.chain import Rules
from game.modes.moon_run.course import ARC_FILE, RING_FILE, Leg
from game.modes.moon_run.round import CrescentRound, RingRound, Round
from tools.challenges import shelve
from tools.run_players import Habit, best_line, follower, greedy

Found = TypeVar("Found")

FIRST_RINGS, RINGS, ARCS = 307, 1009, 211
"""Primes, as `course` needs."""
_MIDDLING, _MOST_LET_GO, _KIND_TO_GREED = (52, 82), 0.11, 34
_ARC_PILES, _ARC_CARDS, _MOST_DIGS, _ORDER_MATTERS = 7, 18, 3, 1.45
_NO_TARGET = 10**9


def open_round(deal: int, rules: Rules | None = None) -> RingRound:
    """One that goes on to its last card."""
    return RingRound(Leg(), rules or Rules(), _NO_TARGET, deal, fewer=0, timed=False)


def played_out(round_: Round, habit: Habit, seed: int) -> Round:
    chance = Random(seed)
    while not round_.outcome and round_.moves < 80:
        round_.play(habit(round_, chance))
    return round_


def _ring(deal: int) -> int | None:
    tries = [played_out(open_round(deal), follower, seed) for seed in range(4)]
    let_go = sum(each.moves - sum(map(len, each.position.tableau)) + 8 for each in tries)
    middling = _MIDDLING[0] <= statistics.mean(each.points for each in tries) <= _MIDDLING[1]
    return deal if middling and let_go <= _MOST_LET_GO * sum(each.moves for each in tries) else None


def _first_ring(deal: int) -> int | None:
    """It teaches: the first card that fits begins a chain that steps to the next pile."""
    round_, piles = open_round(deal), list[int]()
    while len(piles) < 3 and (not piles or round_.can_carry_on) and round_.landings():
        round_.play(max(round_.landings(), key=lambda move: round_.landings()[move].carries_on))
        piles.append(round_.chain.pile)
    if len(piles) < 3 or len(set(piles)) != 2 or not _ring(deal):
        return None
    points = statistics.mean(played_out(open_round(deal), greedy, n).points for n in range(4))
    return deal if points >= _KIND_TO_GREED else None


def _ending(chance: Random) -> Challenge:
    """Two suits are unfinished, both ways. Their missing cards lie in seven piles."""
    suits, missing = chance.sample(SUITS, 2), [3] * 4
    for _ in range(_ARC_CARDS - sum(missing)):
        missing[chance.randrange(4)] += 1
    homes, loose = [], list[Card]()
    for twin, ranks in enumerate((range(1, KING + 1), range(KING, 0, -1))):
        for suit in SUITS:
            cards = [Card(rank, suit, twin=twin) for rank in ranks]
            kept = KING - (missing.pop() if suit in suits else 0)
            homes.append(cards[:kept])
            loose += cards[kept:]
    chance.shuffle(loose)
    piles = [loose[n::_ARC_PILES] for n in range(_ARC_PILES)]
    chance.shuffle(piles)
    start = GAMES["crescent"].laid_out(tableau=piles + [[]] * 9, foundations=homes)
    return Challenge(type(start)(start.options, start.piles, 0), ())


def _arc(seed: int) -> Challenge | None:
    ending = _ending(Random(seed))

    def new() -> CrescentRound:
        return CrescentRound(Leg(), Rules(), ending, timed=False)

    if len(new().landings()) < 2:
        return None
    points, line = best_line(new(), 40)
    if not _ARC_CARDS == sum(move.route == "tf" for move in line) >= len(line) - _MOST_DIGS:
        return None
    tries = [played_out(new(), greedy, each) for each in range(8)]
    forgiving = sum(each.position.is_won for each in tries) >= len(tries) / 2
    matters = points >= _ORDER_MATTERS * statistics.mean(each.points for each in tries)
    return ending._replace(line=line) if forgiving and matters else None


def _found(test: Callable[[int], Found | None], first: int) -> Iterator[Found]:
    with ProcessPoolExecutor() as pool:
        for start in count(first, 400):
            yield from filter(None, pool.map(test, range(start, start + 400), chunksize=20))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=("rings", "arcs"))
    only = parser.parse_args().only
    RING_FILE.parent.mkdir(exist_ok=True)
    if only != "arcs":
        lists = islice(_found(_first_ring, 100_000), FIRST_RINGS), islice(_found(_ring, 1), RINGS)
        lines = (" ".join(map(str, deals)) for deals in lists)
        RING_FILE.write_text("".join(f"{line}\n" for line in lines), "ascii", newline="\n")
    if only != "rings":
        shelve(ARC_FILE, islice(_found(_arc, 1), ARCS))


if __name__ == "__main__":
    main()
