"""The score, computed from the moves, and from the time in Arcade or the help used in Relaxed.

A card scores only when it brings the cards left to a new low, so no move back and forth earns
anything, and every other move can only break a combo.
"""

from functools import reduce
from typing import NamedTuple

from game.cards import Position
from game.engine.text import Text, tr, tr_context
from game.play.playthrough import Playthrough, Result

MOST_COMBO = 8
WIN_BONUS = 1000
POINTS_A_SECOND = 5
CLEAN_BONUS, UNDO_COST, COACH_COST = 300, 10, 25
HELP_LINES = _CLEAN, _HELPED = tr("No help"), tr("Hints and Undo")


class Score(NamedTuple):
    """The points so far, and what is needed to score the next move."""

    fewest: int
    """The fewest cards that have been left."""
    cards: int = 0
    combos: int = 0
    """What the multiplier added to the cards' own points."""
    combo: int = 0
    """The multiplier of the run now going, or 0 between runs."""
    idle: int = 0
    """Moves since the last that scored."""
    latest: int = 0
    """What the last move earned."""
    bonuses: tuple[tuple[Text, int], ...] = ()

    @property
    def tally(self) -> list[tuple[Text, int]]:
        return [(tr("Cards"), self.cards), (tr("Combos"), self.combos), *self.bonuses]

    @property
    def total(self) -> int:
        return self.cards + self.combos + sum(points for _, points in self.bonuses)

    def after(self, position: Position) -> "Score":
        """The score once the next move has led to this position."""
        scoring, left = position.scoring, position.cards_left
        if left >= self.fewest:
            combo = self.combo if self.idle < scoring.slack else 0
            return self._replace(combo=combo, idle=self.idle + 1, latest=0)
        worth, combo = scoring.card * (self.fewest - left), min(self.combo + 1, MOST_COMBO)
        return Score(
            left, self.cards + worth, self.combos + worth * (combo - 1), combo, 0, worth * combo
        )

    def with_bonuses(self, game: Playthrough) -> "Score":
        """Adds the bonuses and costs.

        Only a win earns the bonuses for time and unused redeals, because otherwise giving up at
        once would be the best way to score.
        """
        bonuses = _for_a_win(game) if game.result is Result.WON else []
        earned = self.cards + self.combos + sum(points for _, points in bonuses)
        extras = *head_start(game.way.head_start, earned), *_costs(game, earned)
        return self._replace(bonuses=(*bonuses, *extras))


def _costs(game: Playthrough, earned: int) -> list[tuple[Text, int]]:
    """The cost of undos and hints, which is capped at half of the points earned."""
    cost = min(UNDO_COST * game.undid + COACH_COST * game.coached, earned // 2)
    return [(_HELPED, -cost)] if cost and game.way.has_undo else []


def _for_a_win(game: Playthrough) -> list[tuple[Text, int]]:
    scoring, unused = game.position.scoring, game.position.redeals or 0
    bonuses = [(tr_context("bonus", "Win"), WIN_BONUS)]
    if game.way.against_the_clock:
        bonuses.append((tr("Time"), max(0, scoring.par - int(game.seconds)) * POINTS_A_SECOND))
    elif game.unaided:
        bonuses.append((_CLEAN, CLEAN_BONUS))
    if scoring.redeal:
        bonuses.append((scoring.redeal_name, unused * scoring.redeal))
    return bonuses


def head_start(percent: int, earned: int) -> list[tuple[Text, int]]:
    """The head start's line in a score's tally, or no line if there is no head start."""
    return [(tr("Head start"), earned * percent // 100)] if percent else []


def score(game: Playthrough) -> Score:
    start = Score(game.deal.start.cards_left)
    return reduce(Score.after, game.positions[1 : game.cursor + 1], start).with_bonuses(game)
