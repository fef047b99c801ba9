"""Solving a range of numbered deals on several cores, and what the counts say."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Generator
from math import sqrt
from multiprocessing.pool import AsyncResult

from game.cards import Position
from game.solver import Verdict, solve

Dealing = Callable[[int], Position]

_Z_95 = 1.959964
_DEALS_AHEAD = 500
"""Enough to keep a core busy behind one slow deal, without queueing a huge range whole."""


def verdicts(
    deal: Dealing, deals: range, seconds: float, jobs: int | None = None
) -> Generator[Verdict, None, None]:
    """Each deal's verdict, in order. Closing the generator stops the workers at once.

    Yielding in order keeps an interrupted survey unbiased. In order of completion, quick wins would
    be over-represented.
    """
    workers = len(deals[: jobs or os.cpu_count() or 1]) or 1
    with multiprocessing.get_context("spawn").Pool(workers, _leave_ctrl_c_to_parent) as pool:
        waiting: deque[AsyncResult[Verdict]] = deque()
        for number in deals:
            waiting.append(pool.apply_async(_verdict, (deal, number, seconds)))
            if len(waiting) > workers * _DEALS_AHEAD:
                yield _awaited(waiting.popleft())
        yield from map(_awaited, waiting)


def interval(count: int, total: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share, which stays sound near 0% and 100%.

    >>> [round(end, 3) for end in interval(50, 100)]
    [0.404, 0.596]
    """
    if not total:
        return 0.0, 1.0
    middle = count + _Z_95**2 / 2
    spread = _Z_95 * sqrt(count * (total - count) / total + _Z_95**2 / 4)
    scale = total + _Z_95**2
    return max(0.0, (middle - spread) / scale), min(1.0, (middle + spread) / scale)


def _awaited(result: AsyncResult[Verdict]) -> Verdict:
    # On Windows, Ctrl+C cannot break into a wait that has no timeout.
    while not result.ready():
        result.wait(0.2)
    return result.get()


def _leave_ctrl_c_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _verdict(deal: Dealing, number: int, seconds: float) -> Verdict:
    return solve(deal(number), seconds=seconds).verdict
