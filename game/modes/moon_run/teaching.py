"""The first rounds teach themselves, a line at a time."""

from typing import NamedTuple

from game.cards import DRAW, REDEAL, STOCK, WASTE, Card, Move, Place, Position
from game.engine.text import Text, tr
from game.modes.challenge import Challenge
from game.modes.moon_run.course import RoundType
from game.modes.moon_run.round import Round


class Lesson(NamedTuple):
    words: Text
    tap: Place | None = None
    """Where, for a player who has yet to place a card or has just missed."""


def lesson(round_: Round, timed: bool) -> Lesson | None:
    leg, position = round_.leg, round_.playthrough.position
    if round_.outcome or leg.round > 4:
        return None
    if leg.eclipse:
        return _eclipse(round_)
    if leg.kind is RoundType.ARC:
        return _arc(round_) if leg.round == 2 else _digging(position)
    return _ring(round_, timed) if leg.round == 1 else _ace(position)


def _ring(round_: Round, timed: bool) -> Lesson:
    position = round_.playthrough.position
    if fits := next(position.card_moves(), None):
        if round_.is_practice:
            words = tr("The {card} goes on a card one lower. Tap the {other}.")
            return Lesson(_naming(words, position, fits), fits.target)
        words = tr("Tap the card that is one lower.")
        if timed:
            words = tr("Tap the card that is one lower. Finish before the moon sets!")
        return _ace(position) or Lesson(words, fits.target)
    if position.stock:
        return Lesson(tr("Nothing fits? Tap the face-down cards."), STOCK)
    return Lesson(tr("Tap the empty space to go through the cards again."), STOCK)


def _ace(position: Position) -> Lesson | None:
    fits = next(position.card_moves(), None)
    if fits and position.moving_card(fits).rank < position.pile(fits.target)[-1].rank:
        return Lesson(tr("An Ace goes on a King."), fits.target)
    return None


def _arc(round_: Round) -> Lesson | None:
    position = round_.playthrough.position
    if not (up := _upward(position)):
        return _digging(position)
    if round_.is_practice:
        words = tr("Tap the {card}. It comes next on the {other}, in the middle.")
        return Lesson(_naming(words, position, up), up.source)
    words = tr("The middle piles count by suit, up or down as their arrows show.")
    return Lesson(words, up.source)


def _digging(position: Position) -> Lesson | None:
    if _upward(position):
        return None
    if position.why_not(REDEAL):
        return Lesson(tr("Dig: move a card onto its own suit, one higher or lower."))
    words = tr(
        "Dig: move a card onto its own suit, one higher or lower. "
        "Or Shuffle, to bring up the cards marked with a moon."
    )
    return Lesson(words)


def _eclipse(round_: Round) -> Lesson:
    if round_.is_practice:
        return Lesson(tr("Plan first! One card that fits must wait. Tap Next to pass it by."))
    return Lesson(tr("A card passed by comes back when the one over it is placed."))


def held_back(challenge: Challenge) -> Card | None:
    """The first card that the solution passes by, although it fits."""
    position = challenge.start
    for move in challenge.line:
        if move == DRAW and any(position.card_moves()):
            return position.pile(WASTE)[-1]
        position = position.after(move)
        if position.stock and not position.waste:
            position = position.after(DRAW)
    return None


def _upward(position: Position) -> Move | None:
    return next((move for move in position.card_moves() if move.route == "tf"), None)


def _naming(words: Text, position: Position, move: Move) -> Text:
    return words.format(
        card=position.moving_card(move).name, other=position.pile(move.target)[-1].name
    )
