"""Finds Moon Run's rounds, and writes their shelves to `assets/rounds`.

    python -m tools.make_rounds [SHELF ...]      such as ring-1; all of them if none is named

Most endings are easy, so the hard ones are searched for. No clock is read: a run repeats exactly.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, count, islice
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from game import rules
from game.cards import DRAW, REDEAL, Move, Position
from game.modes.challenge import Challenge
from game.modes.moon_run.course import RoundType, shelf_file
from game.modes.moon_run.round import by_hand
from game.play.finishing import finish
from game.solver import solve
from game.solver.book import book
from tools.challenges import shelve
from tools.players import Player, eager, ordinary

_TRIES = 10
_STATES = 400
_TALLEST_PILE = 7
"""Any more cards in a fan, and not all their ranks can be read."""


class Recipe(NamedTuple):
    find: Callable[[int], Challenge | None]
    """Makes what it can of a seed."""
    size: int


def _trail(start: Position, moves: Sequence[Move]) -> list[Position]:
    return [*accumulate(moves, Position.after, initial=start)]


def _wins(player: Player, start: Position, wanted: range) -> bool:
    """Whether the player's wins in ten tries are in the range. It stops as soon as it can tell."""
    won = 0
    for done in range(1, _TRIES + 1):
        won += player(start, Random(done)).won
        if won >= wanted.stop or won + _TRIES - done < wanted.start:
            return False
    return True


def _as_played(start: Position, moves: Sequence[Move]) -> Challenge:
    return Challenge(start if start.waste else start.after(DRAW), tuple(by_hand(start, moves)))


def ring(cards: int, ordinary_wins: range, most_moves: int, seed: int) -> Challenge | None:
    """The end of a deal that always playing wins. It opens on a card that fits."""
    deal = rules.deal("circle-eight", seed)
    if not (game := eager(deal, Random(0))).won:
        return None
    trail = _trail(deal, game.moves)
    cut = max(at for at, position in enumerate(trail) if position.cards_left == cards)
    found = _as_played(trail[cut], game.moves[cut:])
    # With no stock to tap, or next to nothing but draws, it would be a dull round.
    if not (found.start.stock and cards + 2 <= len(found.line) <= most_moves):
        return None
    return found if _wins(ordinary, found.start, ordinary_wins) else None


def arc(cards: int, eager_wins: range, shuffles: int, seed: int) -> Challenge | None:
    """The ordinary player takes over a win from the book, and the solver finishes what it left."""
    deals, rng = list(book("crescent").items()), Random(seed)
    number, known = deals[seed % len(deals)]
    handed_over = cards + rng.randrange(16, 48)
    trail = _trail(rules.deal("crescent", number), known.moves)
    start = next(position for position in trail if position.cards_left <= handed_over)
    trail = _trail(start, ordinary(start, rng, overlooks=0.4).moves)
    if trail[-1].cards_left > cards:
        return None
    start = next(position for position in trail if position.cards_left == cards)
    start = replace(start, redeals=min(shuffles, start.redeals or 0))
    if max(map(len, start.tableau)) > _TALLEST_PILE or not _opens_well(start):
        return None
    if not _wins(eager, start, eager_wins) or not (line := solve(start, states=_STATES).moves):
        return None
    return Challenge(start, line) if _needs_only_taps(start, line) else None


def _opens_well(start: Position) -> bool:
    """Some card can go up at once, but putting cards up is not enough."""
    return any(move.route == "tf" for move in start.card_moves()) and not finish(start)


def _needs_only_taps(start: Position, line: tuple[Move, ...]) -> bool:
    """A tap sends a card up if it can go, so the line must never lay such a card on a pile."""
    return not any(
        move.route == "tt" and other.route == "tf" and other.source == move.source
        for position, move in zip(_trail(start, line), line, strict=False)
        for other in position.card_moves()
    )


def eclipse(cards: int, held_back: range, seed: int) -> Challenge | None:
    """A second pass that always playing loses, and that planning wins."""
    deal = rules.deal("circle-eight", seed)
    if REDEAL not in (moves := eager(deal, Random(0)).moves):
        return None
    trail = _trail(deal, moves)[moves.index(REDEAL) + 1 :]
    start = next((position for position in trail if position.cards_left <= cards), None)
    if not start or start.cards_left < cards - 2 or trail[-1].is_won or len(start.waste) > 3:
        return None
    if not (line := _fewest_held_back(start, held_back[-1])):
        return None
    steps = zip(_trail(start, line), line, strict=False)
    held = sum(move == DRAW and any(position.card_moves()) for position, move in steps)
    return _as_played(start, line) if held in held_back else None


def _fewest_held_back(start: Position, most: int) -> tuple[Move, ...] | None:
    def win(position: Position, spare: int) -> tuple[Move, ...] | None:
        if position.is_won:
            return ()
        fitting = next(position.card_moves(), None)
        ways = [(fitting, spare)] if fitting else []
        if position.stock and (spare or not fitting):
            ways.append((DRAW, spare - bool(fitting)))
        for move, left in ways:
            if (rest := win(position.after(move), left)) is not None:
                return move, *rest
        return None

    return next(filter(None, (win(start, spare) for spare in range(most + 1))), None)


RECIPES = {
    (RoundType.RING, 1): Recipe(partial(ring, 8, range(10, 11), 13), 500),
    (RoundType.RING, 2): Recipe(partial(ring, 14, range(9, 11), 24), 250),
    (RoundType.RING, 3): Recipe(partial(ring, 20, range(6, 10), 35), 300),
    (RoundType.RING, 4): Recipe(partial(ring, 24, range(5, 9), 44), 300),
    (RoundType.RING, 5): Recipe(partial(ring, 26, range(8), 52), 600),
    (RoundType.RING, 6): Recipe(partial(ring, 30, range(7), 62), 600),
    (RoundType.ARC, 1): Recipe(partial(arc, 12, range(10, 11), 0), 250),
    (RoundType.ARC, 2): Recipe(partial(arc, 24, range(10, 11), 1), 250),
    (RoundType.ARC, 3): Recipe(partial(arc, 30, range(7, 11), 0), 300),
    (RoundType.ARC, 4): Recipe(partial(arc, 36, range(6, 10), 1), 300),
    (RoundType.ARC, 5): Recipe(partial(arc, 36, range(3, 8), 1), 700),
    (RoundType.ARC, 6): Recipe(partial(arc, 36, range(3), 1), 600),
    (RoundType.ECLIPSE, 1): Recipe(partial(eclipse, 8, range(1, 2)), 200),
    (RoundType.ECLIPSE, 2): Recipe(partial(eclipse, 10, range(1, 3)), 200),
    (RoundType.ECLIPSE, 3): Recipe(partial(eclipse, 12, range(2, 5)), 400),
}


def found(kind: RoundType, strength: int) -> Iterator[Challenge]:
    """Without end, and no two alike. Each shelf has its own million seeds."""
    first, starts = 1_000_000 * (1 + list(RECIPES).index((kind, strength))), set()
    for challenge in filter(None, map(RECIPES[kind, strength].find, count(first))):
        if challenge.start not in starts:
            starts.add(challenge.start)
            yield challenge


def main() -> None:
    shelves = {f"{kind}-{strength}": (kind, strength) for kind, strength in RECIPES}
    parser = argparse.ArgumentParser(description="Makes the shelves of Moon Run's rounds.")
    parser.add_argument("shelves", nargs="*", metavar="SHELF", help=", ".join(shelves))
    names = parser.parse_args().shelves or list(shelves)
    if unknown := set(names) - set(shelves):
        parser.error(f"there is no shelf {min(unknown)}")
    for name in names:
        size = RECIPES[shelves[name]].size
        rounds = tqdm(islice(found(*shelves[name]), size), name, size, disable=None)
        shelve(shelf_file(*shelves[name]), list(rounds))


if __name__ == "__main__":
    main()
