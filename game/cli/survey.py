"""`survey`: how many deals of a range can be won."""

import json
from collections import Counter
from collections.abc import Sequence
from contextlib import closing, suppress
from functools import partial

from tqdm import tqdm

from game import rules
from game.solver import Verdict
from game.solver.survey import interval, verdicts


def run(
    game: str, options: Sequence[str], deals: range, seconds: float, jobs: int | None, as_json: bool
) -> None:
    counts: Counter[Verdict] = Counter()
    with (
        suppress(KeyboardInterrupt),
        closing(
            verdicts(partial(rules.deal, game, options=options), deals, seconds, jobs)
        ) as results,
        tqdm(total=len(deals), unit="deal") as bar,
    ):
        for verdict in results:
            counts[verdict] += 1
            bar.update()

    if as_json:
        asked = {"game": game, "options": sorted(options), "seconds": seconds}
        print(json.dumps(asked | _summary(counts, deals)))
    else:
        print(f"{', '.join([game, *options])}: up to {seconds:g} s a deal")
        _print_table(counts, deals)


def _summary(counts: Counter[Verdict], deals: range) -> dict[str, object]:
    total = counts.total()
    intervals = {
        verdict: [round(end, 4) for end in interval(counts[verdict], total)] for verdict in Verdict
    }
    return {
        "deals": total,
        "interrupted": total < len(deals),
        **{verdict: counts[verdict] for verdict in Verdict},
        "intervals": intervals,
    }


def _print_table(counts: Counter[Verdict], deals: range) -> None:
    total = counts.total()
    if total < len(deals):
        print(f"Interrupted after {total:,} of {len(deals):,} deals.")
    if not total:
        return
    print(f"Deals {deals[0]}-{deals[total - 1]}:")
    for verdict in Verdict:
        count = counts[verdict]
        low, high = interval(count, total)
        print(
            f"  {verdict:9}{count:9,}{count / total:8.1%}  (95% interval {low:.1%} to {high:.1%})"
        )
    least, _ = interval(counts[Verdict.WINNABLE], total)
    _, most = interval(total - counts[Verdict.LOST], total)
    print(f"With 95% confidence, between {least:.1%} and {most:.1%} of all deals can be won.")
