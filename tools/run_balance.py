"""How Moon Run treats each kind of player, and what each charm is worth.

    python -m tools.run_balance [--runs 200] [--first 1] [--charms]

The rules were tuned on numbers from 1,000,000. No clock is read: the figures repeat exactly.
"""

import argparse
from collections.abc import Iterator, Sequence
from random import Random
from statistics import mean, median
from typing import NamedTuple

from game.cards import Position
from game.modes.moon_run.charms import Charm
from game.modes.moon_run.round import Outcome
from game.modes.moon_run.run import Run
from tools.run_players import BLIND, PEOPLE, RunPlayer

_BETWEEN_ROUNDS, _CHOOSING = 4.0, 3.0
"""Seconds for a tally and the next title, and for a choice of charms."""


class Played(NamedTuple):
    score: int
    round: int
    minutes: float
    first_try: bool
    """Whether round 1 was cleared with no life lost."""
    starts: list[Position]


def play(player: RunPlayer, number: int, gift: Charm | None = None) -> Played:
    """It takes either charm on offer. A `gift` is one more, held from round 3."""
    run, rng, rounds = Run(number), Random(number), []
    while True:
        rounds.append(run.round)
        # Each round has its own luck, so that a gift changes only what it really changes.
        player(run, Random(f"{number} {run.round.challenge.start.to_dict()}"))
        if run.over:
            break
        if gift and run.offer and not run.charms:
            run.take(gift)
        run.go_on(rng.choice(run.offer) if run.offer else None)
    seconds = run.seconds + _BETWEEN_ROUNDS * len(rounds) + _CHOOSING * len(run.charms)
    starts, first_try = [each.challenge.start for each in rounds], rounds[0].outcome
    return Played(
        run.score, run.round.leg.round, seconds / 60, first_try is Outcome.CLEARED, starts
    )


def repeats(runs: Sequence[Played]) -> float:
    """The share of the rounds met in ten runs that had been met already in those ten."""
    tens = [
        [start for run in runs[at : at + 10] for start in run.starts]
        for at in range(0, len(runs), 10)
    ]
    return 1 - sum(len(set(ten)) for ten in tens) / sum(map(len, tens))


def balance(numbers: range) -> Iterator[str]:
    yield "| Player | Score | Round | Minutes | Most | Clears 1 | Passes 2 | Passes 8 | Repeats |"
    yield "| --- " * 9 + "|"
    for name, player in (BLIND | PEOPLE).items():
        runs = [play(player, number) for number in numbers]
        cells = (
            f"{median(run.score for run in runs):,.0f}",
            f"{median(run.round for run in runs):g}",
            f"{median(run.minutes for run in runs):.1f}",
            f"{max(run.minutes for run in runs):.1f}",
            f"{mean(run.first_try for run in runs):.1%}",
            *(f"{mean(run.round > past for run in runs):.1%}" for past in (2, 8)),
            f"{repeats(runs):.1%}",
        )
        yield f"| {name} | {' | '.join(cells)} |"


def charms(numbers: range) -> Iterator[str]:
    """The mean score with one more charm, against the same runs without it."""
    yield f"| Player | {' | '.join(Charm)} |"
    yield "| --- " * (len(Charm) + 1) + "|"
    for name, player in PEOPLE.items():
        plain, *gifted = (
            sum(play(player, number, gift).score for number in numbers) for gift in (None, *Charm)
        )
        yield f"| {name} | {' | '.join(f'{score / plain - 1:+.0%}' for score in gifted)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures Moon Run with simulated players.")
    parser.add_argument("--runs", type=int, default=200, help="for each player")
    parser.add_argument("--first", type=int, default=1, help="the first run's number")
    parser.add_argument("--charms", action="store_true", help="measure the charms instead")
    asked = parser.parse_args()
    if asked.runs < 1 or asked.first < 0:
        parser.error("there must be at least one run, and no number below 0")
    for line in (charms if asked.charms else balance)(range(asked.first, asked.first + asked.runs)):
        print(line, flush=True)


if __name__ == "__main__":
    main()
