"""The cards of a ring round: Circle Eight's ring, and a crescent of cards held face up."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from game.cards import STOCK, TABLEAU, Card, Move, Place, Position
from game.cards.needs import ANY_CARD, Need
from game.cards.piles import PileKind, stock, tableau
from game.cards.shuffle import shuffled
from game.engine.text import Text, tr
from game.modes.moon_run.chain import RING, Chain, Landing, Rules

HAND, GONE, MOST_HELD = "h", Place("g"), 8


@dataclass(frozen=True)
class OpenHand(Position):
    """A ring round's position. It includes the chain and the rules, since moves depend on them."""

    game = "moon-run"
    title = tr("Moon Run")
    pile_kinds = (
        tableau(RING),
        PileKind(HAND, "hand", tr("hand {number}"), MOST_HELD),
        stock(),
        PileKind(GONE.kind, "gone", tr("the cards let go")),
    )
    routes = ("ht",)

    rules: Rules = field(default_factory=Rules, compare=False)
    chain: Chain = field(default_factory=Chain)

    @classmethod
    def deal(cls, number: int, options: tuple[str, ...]) -> Self:
        return cls.dealt(number, Rules(), held=7, cards=30)

    @classmethod
    def dealt(cls, number: int, rules: Rules, held: int, cards: int) -> Self:
        """Deals a round, with the first hand sorted by rank.

        The hand is never sorted again, or a card could move just as the player taps it.
        """
        pack = shuffled(cls.pack(()), number)
        ring, own = pack[:RING], pack[RING : RING + cards]
        hand = [[card] for card in sorted(own[:held], key=lambda card: card.rank)]
        hand += [[]] * (MOST_HELD - held)
        start = cls.laid_out(tableau=[[card] for card in ring], hand=hand, stock=own[held:][::-1])
        return replace(start, rules=rules)

    @cached_property
    def hand(self) -> dict[Place, Card]:
        return {place: pile[0] for place in self.places(HAND) if (pile := self.pile(place))}

    @cached_property
    def tops(self) -> list[Card]:
        return [pile[-1] for pile in self.tableau]

    @cached_property
    def landings(self) -> dict[Move, Landing]:
        """Every move onto the ring. Each card's moves are listed with the best first."""
        found = {}
        for source, card in self.hand.items():
            others = [other for place, other in self.hand.items() if place != source]
            for landing in self.rules.best_first(self.chain, card, self.tops, others):
                found[Move(source, Place(TABLEAU, landing.chain.pile + 1))] = landing
        return found

    def tap(self, source: Place) -> Move:
        """What a tap on a held card does: it goes to its best pile, or else is let go."""
        return next((move for move in self.landings if move.source == source), Move(source, GONE))

    def card_moves(self) -> Iterator[Move]:
        return iter(self.landings)

    def legal_moves(self) -> list[Move]:
        return [*dict.fromkeys([*self.landings, *map(self.tap, self.hand)])]

    def choice(self, target: Place) -> Hashable:
        return TABLEAU  # All piles count as one choice, so a tap plays without asking.

    def need(self, place: Place) -> Need:
        if place.kind != TABLEAU:
            return ANY_CARD
        return Need(((self.pile(place)[-1].rank + self.rules.twist.rise - 1) % 13 + 1,))

    @property
    def cards_left(self) -> int:
        return len(self.hand) + len(self.stock)

    def why_not_lift(self, place: Place, count: int = 1) -> Text | None:
        return None if place in self.hand else tr("Tap one of the cards in your hand.")

    def why_not(self, move: Move) -> Text | None:
        if move.source not in self.hand or move in self.legal_moves():
            return self.why_not_lift(move.source)
        if move.target not in self.targets():
            return tr("That card cannot go there.")
        if move.target.number - 1 in self.rules.twist.clouded:
            return tr("That pile is under a cloud.")
        return tr("That pile needs {cards}.", cards=self.need(move.target).cards)

    def describe(self, move: Move) -> Text:
        if move.target == GONE:
            return tr("Let go: {card}", card=self.moving_card(move).name)
        return super().describe(move)

    def before_settling(self, move: Move) -> Self:
        """Makes the move, and refills the empty place in the hand from the stock."""
        card = self.hand[move.source]
        card = card.turned() if move.target == GONE else card
        changed = {move.source: self.stock[-1:], STOCK: self.stock[:-1]}
        moved = self.with_piles(changed | {move.target: (*self.pile(move.target), card)})
        chain = self.rules.let_go(self.chain) if move.target == GONE else self.landings[move].chain
        return replace(moved, rules=self.rules, chain=chain)
