"""Only one card moves at a time, but a whole run can be carried across by way of the gaps."""

from functools import lru_cache

from game.cards import Move, Place


def most_carried(gaps: int) -> int:
    """Each gap doubles the length of the run that can be moved."""
    return 1 << gaps


@lru_cache(maxsize=4096)
def carried(source: Place, target: Place, cards: int, gaps: tuple[Place, ...]) -> tuple[Move, ...]:
    """The single moves that carry a run, and leave the gaps empty again.

    >>> source, target, gap = (Place("t", number) for number in (1, 2, 3))
    >>> print(*carried(source, target, 2, (gap,)))
    t1-t3 t1-t2 t3-t2
    """
    if cards == 1:
        return (Move(source, target),)
    gap, others = gaps[0], gaps[1:]
    parked = max(1, cards - most_carried(len(others)))
    return (
        *carried(source, gap, parked, others),
        *carried(source, target, cards - parked, others),
        *carried(gap, target, parked, others),
    )
