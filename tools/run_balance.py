"""Plays Moon Run with simulated players, through the real rules, and reports how each fares.

The rules were tuned on numbers from 1,000,000. This plays them from 1.
"""

import argparse
import json
import math
import statistics
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import Any, NamedTuple, TypeVar

from game.modes.moon_run import course
from game.modes.moon_run.chain import Rules
from game.modes.moon_run.charms import ACORN, CHARMS, PARTNERS
from game.modes.moon_run.course import Leg
from game.modes.moon_run.hardships import MOONS
from game.modes.moon_run.round import CrescentRound
from game.modes.moon_run.run import Run
from tools import run_players
from tools.make_rounds import open_round, played_out
from tools.run_players import CONNOISSEUR, PLAYERS, WORTH_FILE, Player, greedy, planner

Result = TypeVar("Result")

TUNING = 1_000_000
_ACORNS = 3
"""About how far an Acorn has grown, halfway through the rounds that it is held for."""


class Played(NamedTuple):
    won: bool
    score: int
    cleared: int
    first_try: bool
    """Whether round 1 was cleared with no life lost."""
    minutes: float
    offered: list[str]
    taken: list[str]


def play(player: Player, moon: int, number: int) -> Played:
    """It stops after round 8."""
    run, chance, offered, first_try = Run(number, moon=moon), Random(number), list[str](), False
    while True:
        run_players.play_round(run, player, chance)
        first_try |= run.is_cleared and run.round.leg == Leg() and run.lives == run.moon.lives
        if run.over or run.won:
            taken = [charm.key for charm in run.found]
            figures = run.score, run.rounds_cleared, first_try, run.seconds / 60
            return Played(run.won, *figures, offered, taken)
        offered += [charm.key for charm in run.offer]
        run.go_on(*run_players.choose(run, player.taste, chance))


def each(work: Callable[[int], Result], numbers: Iterable[int]) -> list[Result]:
    with ProcessPoolExecutor() as pool:
        return [*pool.map(work, numbers, chunksize=5)]


def summary(runs: list[Played]) -> dict[str, float]:
    return {
        "wins": statistics.mean(run.won for run in runs),
        "median_score": statistics.median(run.score for run in runs),
        "clears_round_1": statistics.mean(run.first_try for run in runs),
        "passes_round_3": statistics.mean(run.cleared >= 3 for run in runs),
        "median_rounds": statistics.median(run.cleared for run in runs),
        "median_minutes": round(statistics.median(run.minutes for run in runs), 1),
    }


def players(numbers: range) -> dict[str, Any]:
    return {name: summary(each(partial(play, who, 1), numbers)) for name, who in PLAYERS.items()}


def moons(numbers: range) -> dict[str, Any]:
    return {
        str(moon.name): summary(each(partial(play, PLAYERS["planner"], place), numbers))
        for place, moon in enumerate(MOONS, 1)
    }


def _turns(number: int) -> Counter[str]:
    """Of one round with no charms, as the planner plays it."""
    round_, counts = open_round(course.ring_deal(number, 2, 0)), Counter[str]()
    while not round_.outcome:
        worths = set(run_players.chain_worths(round_).values())
        counts.update(turns=1, nothing_fits=not worths, a_choice=len(worths) > 1)
        round_.play(planner(round_, Random()))
    for name, habit in (("planner", planner), ("greedy", greedy)):
        arc = CrescentRound(Leg(), Rules(), course.arc(number, 2), timed=False)
        counts[name] = played_out(arc, habit, number).points
    return counts


def choices(numbers: range) -> dict[str, Any]:
    total = sum(each(_turns, numbers), Counter[str]())
    ring = {name: round(total[name] / total["turns"], 3) for name in ("a_choice", "nothing_fits")}
    crescent = {name: round(total[name] / len(numbers), 1) for name in ("planner", "greedy")}
    return {"share of ring turns": ring, "mean points of a Crescent round": crescent}


def charms(numbers: range) -> dict[str, Any]:
    """The planner who suits charms to each other, against four with a fixed order."""
    runs = each(partial(play, CONNOISSEUR, 1), numbers)
    offered, taken = Counter[str](), Counter[str]()
    for run in runs:
        offered.update(run.offered)
        taken.update(run.taken)
    shares = {key: round(taken[key] / offered[key], 2) for key in CHARMS if offered[key]}
    everything = [*CHARMS.values()]
    merits: dict[str, Callable[[str], float]] = {
        "worth alone": lambda key: run_players.suited([CHARMS[key]]),
        "worth among others": lambda key: _among_others(key, everything),
        "worth with its partner": lambda key: run_players.suited(
            [CHARMS[key], PARTNERS[CHARMS[key]]]
        ),
        "how often taken": lambda key: shares.get(key, 0),
    }
    report: dict[str, Any] = {"taken": shares, "suited": summary(runs)}
    for name, merit in merits.items():
        taste = partial(run_players.by_order, sorted(CHARMS, key=merit, reverse=True))
        fixed = partial(play, Player(planner, taste=taste), 1)
        report[f"in order of {name}"] = summary(each(fixed, numbers))
    return report


def _among_others(key: str, everything: list[Any]) -> float:
    """What it adds on average to four others."""
    chance, rest = Random(0), [charm for charm in everything if charm.key != key]
    sets = (chance.sample(rest, 4) for _ in range(300))
    return statistics.mean(
        run_players.suited([*held, CHARMS[key]]) - run_players.suited(held) for held in sets
    )


def _sample(number: int) -> tuple[list[str], float]:
    """Some charms, and the logarithm of what they multiply the planner's round by."""
    chance, deal = Random(number), course.ring_deal(number, 2, 0)
    held = chance.sample([*CHARMS.values()], chance.choice((1, 2, 3, 4, 4, 5, 5, 5)))
    rules = Rules(held, long_chains=_ACORNS if ACORN in held else 0)
    plain, charmed = (played_out(open_round(deal, it), planner, 0).points for it in (None, rules))
    return run_players.terms(held), math.log(charmed / plain)


def fit(numbers: range) -> dict[str, Any]:
    """Ridge regression, a term at a time. Run it after any change to a charm."""
    samples = each(_sample, numbers)
    errors, weights, rows = [gain for _, gain in samples], Counter[str](), dict[str, list[int]]()
    for row, (terms, _) in enumerate(samples):
        for term in terms:
            rows.setdefault(term, []).append(row)
    for _ in range(200):
        for term, own in rows.items():
            old = weights[term]
            new = sum(errors[row] + old for row in own) / (len(own) + (8 if " " in term else 0))
            for row in own:
                errors[row] += old - new
            weights[term] = new  # type: ignore[assignment]
    WORTH_FILE.write_text(json.dumps({t: round(weights[t], 2) for t in sorted(weights)}) + "\n")
    return {"alone": {key: round(math.exp(weights[key]), 2) for key in CHARMS}}


def main() -> None:
    parts = {part.__name__: part for part in (players, moons, choices, charms, fit)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts, default="players")
    parser.add_argument("--runs", type=int, default=200, help="for each player (default 200)")
    parser.add_argument("--tuning", action="store_true", help="play the numbers kept for tuning")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    asked = parser.parse_args()
    if asked.runs < 1:
        parser.error("--runs must be at least 1")
    first = TUNING if asked.tuning or asked.part == "fit" else 1
    report = parts[asked.part](range(first, first + asked.runs))
    if asked.json:
        print(json.dumps(report))
        return
    for name, figures in report.items():
        print(f"{name}: {', '.join(f'{key} {value:,.6g}' for key, value in figures.items())}")


if __name__ == "__main__":
    main()
