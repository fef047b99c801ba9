"""One-line lessons, most of which are shown only in the first round of each kind."""

from typing import NamedTuple

from game.cards import Move, Place
from game.engine.text import Text, tr
from game.modes.moon_run.round import Round

_CHAIN = tr("Play on the moon’s pile, or the next, to grow your chain: 1, 2, 3… points!")
_LEARNT = 3
"""Once the player has made a chain of this length, lessons stop pointing at cards."""


class Lesson(NamedTuple):
    words: Text
    move: Move | None = None


def lesson(round_: Round) -> Lesson | None:
    if round_.outcome:
        return None
    if round_.leg.is_crescent:
        return _arc(round_)
    if not round_.landings():
        if round_.chain.length > 1 and not round_.survives_letting_go:
            return Lesson(tr("Nothing fits, so your chain is over. Tap a card to let it go."))
        return Lesson(tr("Nothing fits. Tap a card to let it go."))
    if round_.has_reached:
        return Lesson(tr("Target reached! Keep the chain going for more."))
    if not round_.teaches:
        return None
    if not round_.chain.length:
        return Lesson(tr("Tap a card in your hand. It goes on a card one lower."), _first(round_))
    return Lesson(_CHAIN, _onward(round_))


def advice(round_: Round, source: Place) -> Text | None:
    """What a player who points at a card may not have noticed."""
    if round_.would_end_chain(source) and round_.landings():
        return tr("This card would end your chain of {length}.", length=round_.chain.length)
    piles = sum(move.source == source for move in round_.landings())
    if piles > len(round_.choices(source)) and not round_.teaches:
        return tr("It fits more than one pile. Drag it to choose.")
    return None


def _arc(round_: Round) -> Lesson | None:
    if not round_.landings():
        return Lesson(tr("Dig: move a card onto its own suit, one higher or lower."))
    if not round_.teaches:
        return None
    if not round_.chain.length:
        words = tr("Tap a card to build the four piles by suit, up or down as their arrows show.")
        return Lesson(words, _first(round_))
    return Lesson(_CHAIN, _onward(round_))


def _first(round_: Round) -> Move:
    return next(iter(round_.landings()))


def _onward(round_: Round) -> Move | None:
    onward = (move for move, landing in round_.landings().items() if landing.carries_on)
    return next(onward, None) if round_.longest < _LEARNT else None
