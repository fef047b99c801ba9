"""Times the solver on one core, on numbered deals or on a file of positions.

    python tools/solver_benchmark.py --game crescent --deals 50
    python tools/solver_benchmark.py --game crescent --hints
    python tools/solver_benchmark.py --game crescent --reviews --deals 100
    python tools/solver_benchmark.py positions.jsonl

Each line of a file is {"position": ..., "known": "winnable" | "lost" | "unknown"}.
"""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import reduce
from itertools import chain, islice
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter, sleep

from tqdm import tqdm

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game import rules
from game.cards import Move, Position
from game.coach.coach import Coach
from game.coach.review import Review
from game.games import GAMES
from game.play import dealer
from game.play.playthrough import Deal, Playthrough
from game.solver import Verdict, solve
from game.solver.book import book, book_name
from game.solver.worker import ProcessWorker
from tools.players import ordinary

_FRAME_SECONDS = 1 / 60
_MOVES_BETWEEN_HINTS = 10

Case = tuple[Position, Verdict]
"""A position, and what was known of it beforehand."""


def run(path: Path, seconds: float | None = None) -> None:
    """Reports on a file of positions. ValueError names a line that cannot be read."""
    _report(path.name, _read(path), seconds)


def run_numbered(
    game: str, deals: range, seconds: float | None = None, options: Sequence[str] = ()
) -> None:
    cases = [(rules.deal(game, number, options), Verdict.UNKNOWN) for number in deals]
    _report(f"{', '.join([game, *options])}, deals {deals.start}-{deals.stop - 1}", cases, seconds)


def run_hints(game: str, deals: range, options: tuple[str, ...] = ()) -> None:
    """Times hints as the table gets them, asked for the instant after a move."""
    with closing(Coach()) as coach:
        hints = [hint for n in deals for hint in _hints(coach, dealer.numbered(game, options, n))]
    if not hints:
        raise ValueError("there is no position to hint at")
    times = [seconds for seconds, _ in hints]
    print(f"{game}: {len(hints)} hints, {sum(sure for _, sure in hints)} of them sure")
    print(f"  median {median(times):.3f} s, longest {max(times):.3f} s")


def _hints(coach: Coach, deal: Deal) -> Iterator[tuple[float, bool]]:
    """The wait for each hint in an ordinary player's game, and whether the hint was sure."""
    playthrough = Playthrough(deal)
    for turn, move in enumerate(ordinary(deal.start, Random(deal.number)).moves):
        if not turn % _MOVES_BETWEEN_HINTS:
            began = perf_counter()
            coach.follow(playthrough)
            while not (hint := coach.hint()):
                sleep(_FRAME_SECONDS)
                coach.poll()
            yield perf_counter() - began, hint.sure
        playthrough.play(move)


def lost_games(game: str) -> Iterator[Playthrough]:
    """The ordinary player's losses, on the book's easy, medium and hard deals by turns."""
    deals = book(book_name(GAMES[game], ()))
    shelves = ([n for n in deals if deals[n].grade == each] for each in ("easy", "medium", "hard"))
    for number in chain.from_iterable(zip(*shelves, strict=False)):
        deal = dealer.numbered(game, (), number)
        if not (outcome := ordinary(deal.start, Random(number))).won:
            yield Playthrough(deal, moves=outcome.moves, cursor=len(outcome.moves))


def run_reviews(game: str, count: int, seconds: float) -> None:
    """How often a review proves the very move: a win before it, and a loss after it."""
    times, right = [], 0
    for lost in tqdm(islice(lost_games(game), count), total=count, leave=False, disable=None):
        with closing(ProcessWorker()) as worker:
            review, began = Review(worker, lost), perf_counter()
            review.resume()
            while perf_counter() < began + seconds and not review.is_finished:
                sleep(_FRAME_SECONDS)
                review.poll()
                if review.bounds[1] == review.bounds[0] + 1:
                    times.append(perf_counter() - began)
                    right += _bears_checking(lost, review.bounds[0], review.win)
                    break
    print(f"{game}: the losing move is proven in {len(times)} of {count} within {seconds:g} s")
    print(f"  median {median(times):.1f} s; {right} of them bear checking")


def _bears_checking(game: Playthrough, cursor: int, win: Sequence[Move]) -> bool:
    """The win is replayed, and a fresh search must find none after the move that is blamed."""
    wins = reduce(Position.play, win, game.positions[cursor]).is_won
    return wins and solve(game.positions[cursor + 1], seconds=1).verdict is not Verdict.WINNABLE


def _read(path: Path) -> list[Case]:
    cases = []
    content = path.read_bytes()
    for number, line in enumerate(content.decode(json.detect_encoding(content)).splitlines(), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
            if not isinstance(row, dict) or "position" not in row:
                raise ValueError('each line is a JSON object with a "position" key')
            cases.append((rules.from_dict(row["position"]), Verdict(row.get("known", "unknown"))))
        except ValueError as error:
            raise ValueError(f"{path.name}, line {number}: {error}") from None
    return cases


def _usual_seconds(position: Position) -> float:
    whole_crescent = position.game == "crescent" and position.cards_left == 96
    return 10 if whole_crescent else 2


def _report(title: str, cases: Sequence[Case], seconds: float | None) -> None:
    if not cases:
        raise ValueError(f"{title}: there is no position to solve")
    solutions = [
        solve(position, seconds=seconds or _usual_seconds(position))
        for position, _ in tqdm(cases, unit="position", leave=False, disable=None)
    ]
    found = Counter(solution.verdict for solution in solutions)
    known = [
        (expected, solution.verdict)
        for (_, expected), solution in zip(cases, solutions, strict=True)
        if expected is not Verdict.UNKNOWN
    ]
    times = [solution.seconds for solution in solutions]
    speed = sum(solution.states for solution in solutions) / sum(times)
    won, lost = found[Verdict.WINNABLE], found[Verdict.LOST]
    print(f"{title}: {won + lost} of {len(cases)} decided ({won} won, {lost} lost)")
    print(
        f"  median {median(times):.3f} s, longest {max(times):.3f} s, {speed:,.0f} states a second"
    )
    if known:
        confirmed = sum(expected is verdict for expected, verdict in known)
        missed = sum(verdict is Verdict.UNKNOWN for _, verdict in known)
        wrong = len(known) - confirmed - missed
        print(f"  {confirmed} of {len(known)} known answers confirmed, {wrong} contradicted")


def main() -> None:
    parser = argparse.ArgumentParser(description="Times the solver on one core.")
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("file", nargs="?", type=Path, help="a .jsonl file of positions")
    source.add_argument("--game", choices=GAMES, help="solve this game's numbered deals")
    parser.add_argument("--deals", type=int, default=20, help="how many, from deal 1")
    parser.add_argument("--options", nargs="*", default=[], help="house rules")
    parser.add_argument("--seconds", type=float, help="default: 10 for a Crescent deal, else 2")
    parser.add_argument("--hints", action="store_true", help="time the coach's hints instead")
    parser.add_argument("--reviews", action="store_true", help="review so many lost games instead")
    arguments = parser.parse_args()
    if (arguments.hints or arguments.reviews) and arguments.file:
        parser.error(f"--{'hints' if arguments.hints else 'reviews'} needs --game")
    deals = range(1, arguments.deals + 1)
    try:
        if arguments.file:
            run(arguments.file, arguments.seconds)
        elif arguments.reviews:
            run_reviews(arguments.game, arguments.deals, arguments.seconds or 20)
        elif arguments.hints:
            run_hints(arguments.game, deals, tuple(arguments.options))
        else:
            run_numbered(arguments.game, deals, arguments.seconds, arguments.options)
    except (OSError, ValueError) as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
