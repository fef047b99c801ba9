"""The first round of each kind teaches itself, a line at a time."""

from typing import NamedTuple

from game.cards import DRAW, REDEAL, Move
from game.play.run.course import Kind, Leg
from game.play.run.round import Round
from game.text import Text, tr


class Lesson(NamedTuple):
    words: Text
    move: Move | None = None
    """To point out."""


def lesson(round_: Round, timed: bool) -> Lesson | None:
    if round_.outcome:
        return None
    if round_.leg == Leg(1):
        return _ring(round_, timed)
    if round_.leg == Leg(2):
        return _arc(round_)
    if round_.leg.kind is Kind.ECLIPSE and round_.leg.strength == 1:
        return Lesson(tr("The shaded cards come next. Let one that fits go by, and play it later."))
    return None


def _ring(round_: Round, timed: bool) -> Lesson:
    position = round_.playthrough.position
    if fits := next(position.card_moves(), None):
        card, under = position.moving_card(fits), position.pile(fits.target)[-1]
        if round_.is_practice:
            words = tr("The {card} goes on a card one lower. Tap the {other}.")
            return Lesson(words.format(card=card.name, other=under.name), fits)
        if card.rank < under.rank:
            return Lesson(tr("An Ace goes on a King."))
        if timed:
            return Lesson(tr("Tap the card that is one lower. Finish before the moon sets!"))
        return Lesson(tr("Tap the card that is one lower."))
    if position.stock:
        first = DRAW not in round_.own_moves
        return Lesson(tr("Nothing fits? Tap the face-down cards."), DRAW if first else None)
    return Lesson(tr("Tap the empty space to go through the cards again."), REDEAL)


def _arc(round_: Round) -> Lesson | None:
    position = round_.playthrough.position
    moves = sorted(position.card_moves(), key=lambda move: move.route != "tf")
    if moves and moves[0].route == "tf":
        words = tr(
            "The top row builds up by suit, and the bottom row down. Tap a card that comes next."
        )
        return Lesson(words, None if round_.card_points else moves[0])
    return Lesson(tr("None can go up. Move a card onto its own suit, one higher or lower."))
