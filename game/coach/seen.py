"""Which cards the player cannot have seen."""

from collections.abc import Sequence
from random import Random

from game.cards import REDEAL, Card, Identity, Move, Position


def unseen(position: Position, played: Sequence[Move]) -> frozenset[Identity]:
    """The face-down cards, and the stock until it has been turned through once."""
    hidden = [card for pile in position.tableau for card in pile if card.face_down]
    if position.redeals == position.most_redeals and not (
        position.redeals is None and REDEAL in played
    ):
        hidden += position.stock
    return frozenset(card.identity for card in hidden)


def reshuffled(position: Position, hidden: frozenset[Identity], rng: Random) -> Position:
    """A position that looks just the same, with the `hidden` cards in another order."""
    piles = {place: position.pile(place) for place in position.places()}
    cards = [card for pile in piles.values() for card in pile if card.identity in hidden]
    rng.shuffle(cards)

    def swapped(card: Card) -> Card:
        if card.identity not in hidden:
            return card
        other = cards.pop()
        return other if other.face_down == card.face_down else other.turned()

    return position.with_piles({place: tuple(map(swapped, pile)) for place, pile in piles.items()})
