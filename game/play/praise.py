"""Compliments for a win. At least one of them is true of any win."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from game.engine.text import Text, tr, tr_plural
from game.play.playthrough import Grade, Playthrough
from game.play.score import score
from game.play.statistics import Statistics

_ROUND_NUMBERS = 10, 25, 50, 100, 250, 500, 1000
_LONG_RUN = 5


def praise(game: Playthrough, so_far: Statistics) -> Iterator[Text]:
    """Yields those that apply, the rarest first. `so_far` already includes this win."""
    if so_far.won == 1:
        yield tr("Your first win!")
    elif score(game).total == so_far.best_score and not game.seen_before:
        yield tr("Your best score!")
    if so_far.won > 1 and game.seconds == so_far.best_seconds:
        yield tr("Your best time!")
    if so_far.won in _ROUND_NUMBERS:
        yield tr_plural("That makes {count} win!", "That makes {count} wins!", so_far.won)
    if game.deal.board is Grade.HARD:
        yield tr("That was a Hard deal.")
    if game.unaided:
        yield tr("All by yourself!")
    if (run := _longest_run(game)) >= _LONG_RUN:
        yield tr_plural(
            "You placed {count} card without a pause.",
            "You placed {count} cards without a pause.",
            run,
        )
    yield tr("You saw it through to the last card.")


def _longest_run(game: Playthrough) -> int:
    """The most moves in a row that each placed a card."""
    left = [position.cards_left for position in game.positions[: game.cursor + 1]]
    placed = (after < before for before, after in pairwise(left))
    return max((sum(run) for _, run in groupby(placed)), default=0)
