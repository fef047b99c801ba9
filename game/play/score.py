"""The Arcade score: a pure function of the moves and the clock.

A card scores only when it brings the cards left to a new low, so no move back and forth earns
anything, and every other move can only break a combo.
"""

from dataclasses import dataclass

from game.play.playthrough import Playthrough, Result
from game.text import Text, tr, tr_context

MOST_COMBO = 8
WIN_BONUS = 1000
POINTS_A_SECOND = 5


@dataclass
class Score:
    cards: int = 0
    combos: int = 0
    """What the multiplier added to the cards' own points."""
    combo: int = 0
    """The multiplier of the run now going, or 0 between runs."""
    latest: int = 0
    """What the last move earned."""
    bonuses: tuple[tuple[Text, int], ...] = ()

    @property
    def tally(self) -> list[tuple[Text, int]]:
        return [(tr("Cards"), self.cards), (tr("Combos"), self.combos), *self.bonuses]

    @property
    def total(self) -> int:
        return sum(points for _, points in self.tally)


def score(playthrough: Playthrough) -> Score:
    scoring, so_far = playthrough.position.scoring, Score()
    fewest, idle = playthrough.deal.start.cards_left, 0
    for position in playthrough.positions[1 : playthrough.cursor + 1]:
        if position.cards_left < fewest:
            worth = scoring.card * (fewest - position.cards_left)
            fewest, idle = position.cards_left, 0
            so_far.combo = min(so_far.combo + 1, MOST_COMBO)
            so_far.latest = worth * so_far.combo
            so_far.cards += worth
            so_far.combos += so_far.latest - worth
        else:
            idle += 1
            so_far.latest = 0
            if idle > scoring.slack:
                so_far.combo = 0
    # Only a win earns bonuses, or ending a game at once would be the best way to score.
    if playthrough.result is Result.WON:
        spare = max(0, scoring.par - int(playthrough.seconds))
        so_far.bonuses = (
            (tr_context("bonus", "Win"), WIN_BONUS),
            (tr("Time"), spare * POINTS_A_SECOND),
        )
        if scoring.redeal:
            unused = playthrough.position.redeals or 0
            so_far.bonuses += ((scoring.redeal_name, unused * scoring.redeal),)
    return so_far
