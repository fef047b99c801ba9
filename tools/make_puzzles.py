"""Finds the puzzles, and writes them to `assets/puzzles.txt.gz`; or measures those that are there.

    python -m tools.make_puzzles [--find]

A released puzzle keeps its number for ever, so `--find` is only for adding to them. No clock is
read: a run repeats exactly.
"""

import argparse
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from game.cards import ACE, DRAW, KING, STOCK, SUITS, TABLEAU, Card, Position, decks
from game.cards.goals import CLEAR, Goal, InARow, PutUp, Within
from game.games.circle_eight.rules import CircleEight
from game.games.crescent.rules import Crescent
from game.modes.challenge import Challenge, ChallengeFile
from game.modes.puzzles import rules as puzzles
from game.rules import from_dict
from game.solver import Verdict, solve
from game.solver.budget import Budget
from game.solver.goal_search import Task, shortest
from tools.challenges import shelve
from tools.players import ordinary, planner
from tools.puzzle_maps import (
    MOST_TASKS,
    Habit,
    Map,
    TooLargeError,
    always_plays,
    empties_piles,
    feeds_the_shorter_twin,
    never_arranges,
    never_digs,
    shuffles_last,
    solves,
)

IDEAS: dict[str, Habit] = {
    "shovel": never_digs,
    "scales": feeds_the_shorter_twin,
    "candle": empties_piles,
    "whale": shuffles_last,
    "boat": never_arranges,
    "anchor": always_plays,
}
"""For each constellation, the habit of a player who lacks its idea."""
_TRIES, _MOST_LUCKY = 30, 2
_TALLEST_PILE = 6
_PATIENCE = 60
"""The variations that may bring no gain, before a layout is given up."""


def ring(cards: int, rng: Random) -> Position:
    """A second pass whose cards would all fit, if they came in the right order."""
    pack = decks()
    rng.shuffle(pack)
    tops, stock = [pack.pop() for _ in range(8)], list[Card]()
    ranks = [card.rank for card in tops]
    while len(stock) < cards:
        pile = rng.randrange(8)
        if card := next((each for each in pack if each.rank == ranks[pile] % KING + 1), None):
            pack.remove(card)
            stock.append(card)
            ranks[pile] = card.rank
    rng.shuffle(stock)
    piles = [[*pack[n::8], top] for n, top in enumerate(tops)]
    return replace(CircleEight.laid_out((), tableau=piles, stock=stock), redeals=0).after(DRAW)


def arc(
    cards: int, rng: Random, suits: int = 2, shuffles: int = 0, strays: int | None = None
) -> Position:
    """Cards of a few suits, taken back from full foundations and heaped at random.

    With `strays`, all but so many lie in an order in which they could go straight up again.
    """
    homes = [[Card(rank, suit) for rank in range(ACE, KING + 1)] for suit in SUITS]
    homes += [pile[::-1] for pile in homes]
    drained = [homes[suit + row] for suit in rng.sample(range(4), suits) for row in (0, 4)]
    weights = [rng.random() + 0.2 for _ in drained]
    loose: list[Card] = []
    while len(loose) < cards:
        if len(home := rng.choices(drained, weights)[0]) > 1:
            loose.append(home.pop())
    if strays is None:
        rng.shuffle(loose)
    for _ in range(strays or 0):
        loose.insert(rng.randrange(cards), loose.pop(rng.randrange(cards)))
    piles: list[list[Card]] = [[] for _ in range(round(cards * rng.uniform(0.3, 0.5)))]
    for card in loose:
        rng.choice([pile for pile in piles if len(pile) < _TALLEST_PILE]).append(card)
    piles = [pile for pile in piles if pile]
    piles += [[]] * (16 - len(piles))
    return replace(Crescent.laid_out((), tableau=piles, foundations=homes), redeals=shuffles)


def tempting(cards: int, rng: Random) -> Position:
    """Some pile's only card could go up at once, and that would lose."""
    while True:
        start = arc(cards, rng, suits=1, strays=4)
        ups = [m for m in start.card_moves() if m.route == "tf" and len(start.pile(m.source)) == 1]
        if ups and clear(start, rng) and not any(clear(start.after(up), rng) for up in ups):
            return start


def clear(start: Position, rng: Random) -> Goal | None:
    return CLEAR if solve(start, states=300).verdict is Verdict.WINNABLE else None


def put_up(start: Position, rng: Random) -> Goal | None:
    cards = [card for pile in start.tableau for card in pile]
    buried = [card for pile in start.tableau for card in pile[:-1] if cards.count(card) == 1]
    return PutUp(rng.choice(buried)) if buried else None


def in_a_row(start: Position, rng: Random) -> Goal | None:
    return InARow(round(start.cards_left * rng.uniform(0.5, 0.8)))


def within(start: Position, rng: Random) -> Goal | None:
    if not clear(start, rng):
        return None
    line = shortest(Task(start, CLEAR), Budget(states=MOST_TASKS)).line
    return Within(len(line)) if len(line) > start.cards_left else None


class Recipe(NamedTuple):
    layout: Callable[[int, Random], Position]
    cards: int
    goal: Callable[[Position, Random], Goal | None]
    difficulty: float
    leeway: float = 1.35
    """The factor by which a puzzle may be easier or harder."""


_twins = partial(arc, suits=1)
_shuffled = partial(arc, shuffles=1)

RECIPES = {
    "key": (
        Recipe(ring, 3, clear, 1),
        Recipe(arc, 5, clear, 1.2),
        Recipe(ring, 5, clear, 1.5),
        Recipe(arc, 7, put_up, 1.7),
        Recipe(arc, 7, within, 2.6),
        Recipe(ring, 6, in_a_row, 3),
    ),
    "shovel": (
        Recipe(arc, 8, clear, 4),
        Recipe(arc, 9, put_up, 5.5),
        Recipe(arc, 10, clear, 7.5),
        Recipe(arc, 10, within, 10),
        Recipe(arc, 12, put_up, 14),
        Recipe(arc, 13, clear, 19),
    ),
    "scales": (
        Recipe(_twins, 14, put_up, 5),
        Recipe(_twins, 14, clear, 7),
        Recipe(_twins, 14, put_up, 10),
        Recipe(_twins, 14, put_up, 14),
        Recipe(_twins, 15, put_up, 20),
        Recipe(_twins, 14, clear, 28),
    ),
    "candle": (
        Recipe(tempting, 15, put_up, 24),
        Recipe(tempting, 15, put_up, 38),
        Recipe(tempting, 15, put_up, 60, 3),
        Recipe(tempting, 15, clear, 90, 3),
        Recipe(tempting, 15, clear, 130, 3),
        Recipe(tempting, 15, clear, 190, 3),
    ),
    "whale": (
        Recipe(_shuffled, 8, clear, 8),
        Recipe(_shuffled, 9, put_up, 12),
        Recipe(_shuffled, 10, clear, 18),
        Recipe(_shuffled, 10, in_a_row, 26),
        Recipe(_shuffled, 11, within, 38),
        Recipe(_shuffled, 13, clear, 55),
    ),
    "boat": (
        Recipe(_shuffled, 9, clear, 12),
        Recipe(_shuffled, 10, put_up, 18),
        Recipe(_shuffled, 11, clear, 27),
        Recipe(_shuffled, 11, within, 40),
        Recipe(_shuffled, 12, put_up, 60),
        Recipe(_shuffled, 14, clear, 90),
    ),
    "anchor": (
        Recipe(ring, 7, clear, 15),
        Recipe(ring, 8, in_a_row, 24),
        Recipe(ring, 9, clear, 38),
        Recipe(ring, 10, clear, 60),
        Recipe(ring, 10, in_a_row, 95),
        Recipe(ring, 11, clear, 150),
    ),
    "crown": (
        Recipe(_shuffled, 13, clear, 200),
        Recipe(_shuffled, 13, within, 320),
        Recipe(_shuffled, 13, clear, 500),
        Recipe(_shuffled, 14, within, 850),
        Recipe(_shuffled, 14, clear, 1400),
        Recipe(_shuffled, 14, within, 2400),
    ),
}


def ideas_amiss(key: str, puzzle: Map) -> int:
    """0 if it needs its constellation's idea and none that comes later. The last needs three."""
    if key == "crown":
        return max(0, 3 - len(puzzle.needs(IDEAS[each] for each in IDEAS if each != "anchor")))
    keys = list(IDEAS)
    later = [IDEAS[each] for each in keys[keys.index(key) + 1 if key in keys else 0 :]]
    if key == "key":
        return 0 if puzzle.can_be_solved(*later[1:-1]) else 1
    return [not puzzle.can_be_solved(*later), puzzle.can_be_solved(IDEAS[key])].count(True)


def _is_too_easy(key: str, task: Task) -> bool:
    if key == "key":
        return False
    wins = (seed for seed in range(_TRIES) if solves(ordinary, task, seed))
    if len([*zip(range(_MOST_LUCKY + 1), wins, strict=False)]) > _MOST_LUCKY:
        return True
    return key == "crown" and any(solves(planner, task, seed) for seed in range(10))


def _misfit(key: str, recipe: Recipe, task: Task) -> float:
    """How far a task is from what the recipe asks for: 0 if it will do."""
    try:
        if _is_too_easy(key, task) or not (puzzle := Map(task)).can_be_solved():
            return math.inf
    except TooLargeError:
        return math.inf
    off_the_curve = abs(math.log(puzzle.difficulty() / recipe.difficulty)) - math.log(recipe.leeway)
    return 20 * ideas_amiss(key, puzzle) + max(0, off_the_curve)


def _varied(start: Position, rng: Random) -> Position:
    """With one card somewhere else."""
    places = [STOCK] if start.stock else start.places(TABLEAU)
    piles = {place: [*start.pile(place)] for place in places if start.pile(place)}
    source, target = (rng.choice([*piles.values()]) for _ in range(2))
    if len(target) < _TALLEST_PILE or start.stock:
        card = source.pop(rng.randrange(len(source)))
        target.insert(rng.randint(0, len(target)), card)
    return start.with_piles({place: tuple(pile) for place, pile in piles.items()})


def found(key: str, recipe: Recipe) -> Challenge:
    """A layout that has the right ideas is rare, so it is varied until it is also as hard."""
    rng = Random(f"{key} {recipe.difficulty}")
    best, least, idle = None, math.inf, 0
    while least or not best:
        if idle > _PATIENCE:
            best, least, idle = None, math.inf, 0
        start = _varied(best.position, rng) if best else recipe.layout(recipe.cards, rng)
        idle += 1
        if goal := recipe.goal(start := from_dict(start.to_dict()), rng):
            misfit = _misfit(key, recipe, task := Task(start, goal))
            if misfit <= least and misfit < math.inf:
                best, least, idle = task, misfit, 0 if misfit < least else idle
    return Challenge(best.position, tuple(shortest(best, Budget()).line), best.goal)


def constellation(key: str) -> list[Challenge]:
    six = (found(key, recipe) for recipe in RECIPES[key])
    return sorted(six, key=lambda each: Map(Task(each.start, each.goal)).difficulty())


def measure() -> Iterator[str]:
    """The simulated players have 100 tries at each, on seeds that the search never used."""
    yield "| Constellation | Difficulty | Moves | Ordinary player, % | Planner, % |"
    yield "| --- " * 5 + "|"
    shelf = ChallengeFile(puzzles.FILE)
    for group in puzzles.CONSTELLATIONS:
        six = [shelf[number - 1] for number in group.numbers]
        tasks = [Task(each.start, each.goal) for each in six]
        cells: list[Sequence[object]] = [
            [f"{Map(task).difficulty():,.0f}" for task in tasks],
            [len(each.line) for each in six],
            *(
                [sum(solves(player, task, seed) for seed in range(100, 200)) for task in tasks]
                for player in (ordinary, planner)
            ),
        ]
        yield f"| {group.name} | {' | '.join(' '.join(map(str, cell)) for cell in cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures the puzzles, or finds them anew.")
    parser.add_argument("--find", action="store_true", help="replace the shipped puzzles")
    if parser.parse_args().find:
        shelve(puzzles.FILE, [each for key in RECIPES for each in constellation(key)])
    print(*measure(), sep="\n")


if __name__ == "__main__":
    main()
