"""The immutable Position, and the part of the rules that all games share."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any, ClassVar, NamedTuple, Self

from game.cards.arrangement import Arrangement
from game.cards.cards import Card, decks
from game.cards.moves import DRAW, REDEAL, Move
from game.cards.needs import Need
from game.cards.piles import FOUNDATION, STOCK, TABLEAU, WASTE, Place
from game.cards.scoring import Scoring
from game.engine.text import Text, TextError, tr, tr_plural


class HouseRule(NamedTuple):
    name: Text
    about: Text


def _too_many_cards(target: Place, most: int) -> Text:
    if most > 1:
        return tr_plural(
            "Only {count} card can go there at once.",
            "Only {count} cards can go there at once.",
            most,
        )
    if target.kind == FOUNDATION:
        return tr("Foundations take one card at a time.")
    return tr("Only one card can go there at a time.")


class Position(Arrangement, ABC):
    """The cards under a game's rules. A game is a subclass that deals and says what piles need."""

    game: ClassVar[str]
    title: ClassVar[Text]
    routes: ClassVar[tuple[str, ...]]
    """The kinds of move allowed, as in `Move.route`."""
    redeal_words: ClassVar[Text] = tr("turn the waste over")
    house_rules: ClassVar[Mapping[str, HouseRule]] = {}
    """Options that are each on or off."""
    variants: ClassVar[Mapping[str, Text]] = {}
    """Options of which one is chosen. A new player gets the first, and "" is no option at all."""
    scoring: ClassVar[Scoring] = Scoring()

    folder: ClassVar[str]
    """The package that holds the game's other parts."""
    _card_routes: ClassVar[frozenset[str]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._card_routes = frozenset(cls.routes) - {DRAW.route, REDEAL.route}
        if "game" in vars(cls):
            cls.folder = cls.__module__.rpartition(".")[0]

    # What a game defines or overrides.

    @classmethod
    def pack(cls, options: tuple[str, ...]) -> list[Card]:
        return decks(1)

    @classmethod
    @abstractmethod
    def deal(cls, number: int, options: tuple[str, ...]) -> Self: ...

    @abstractmethod
    def need(self, place: Place) -> Need:
        """What a pile that cards are played on takes next."""

    @property
    def cards_left(self) -> int:
        """How many cards must still be placed to win."""
        return self._pack_size(self.options) - sum(map(len, self.foundations))

    def liftable(self, place: Place) -> int:
        """How many cards may be lifted together from the top of a pile."""
        return 1 if self.pile(place) else 0

    def takes_at_once(self, target: Place) -> int:
        """The most cards that one move may put on a pile.

        By default a tableau pile takes any run that can be lifted, and other piles take one card.
        Never return 0: to make a pile refuse every card, return a closed `Need` from `need`.
        """
        return sys.maxsize if target.kind == TABLEAU else 1

    def why_not_draw(self) -> Text | None:
        return None if self.stock else tr("The stock is empty.")

    def why_not_redeal(self) -> Text | None:
        if self.stock:
            return tr("The stock is not empty yet.")
        if self.redeals == 0:
            return tr("No passes are left.")
        return None if self.waste else tr("The waste is empty.")

    def in_the_way(self, move: Move) -> tuple[Place, ...]:
        """The piles to highlight when a move is refused because of piles other than its own."""
        return ()

    def choice(self, target: Place) -> Hashable:
        """Targets that return the same value are equivalent, so the player is not asked which."""
        return target if self.pile(target) else target.kind

    def is_safe(self, move: Move) -> bool:
        """Whether a legal move to a foundation can be proven never to cost a win."""
        return False

    def fault(self) -> Text | None:
        """Why a position read from a file is impossible, or None.

        Its cards have already been checked against the pack.
        """
        for place in self.places(FOUNDATION):
            for height, card in enumerate(pile := self.pile(place)):
                need = self.with_piles({place: pile[:height]}).need(place)
                if not need.ranks:
                    return tr("{pile} has more cards than it can hold", pile=self.name_of(place))
                if not need.met_by(card):
                    why = tr("{pile} has {card} where it needs {cards}")
                    return why.format(pile=self.name_of(place), card=str(card), cards=need.cards)
        return None

    def ways_on(self) -> Iterator[bool]:
        """Looks for a way to make progress, and yields True if it finds one.

        It yields False as it works, so that a caller can spread a long search over many frames.
        """
        yield bool(self.legal_moves())

    def _drawn(self) -> Self:
        return self._moved(DRAW)

    def _redealt(self) -> Self:
        turned = self.with_piles({STOCK: self.waste[::-1], WASTE: ()})
        return turned if self.redeals is None else replace(turned, redeals=self.redeals - 1)

    def _settled(self, move: Move) -> Self:
        """The position after whatever happens by itself once a move has been made."""
        return self._turned_up(move.source) if move.source in self._hiding else self

    # Shared logic, built on the methods above.

    @classmethod
    @cache
    def sources(cls) -> tuple[Place, ...]:
        """The piles that cards are played from."""
        return cls.places("".join(route[0] for route in cls._card_routes))

    @classmethod
    @cache
    def targets(cls) -> tuple[Place, ...]:
        """The piles that cards are played on."""
        return cls.places("".join(route[1] for route in cls._card_routes))

    @classmethod
    @cache
    def _pack_size(cls, options: tuple[str, ...]) -> int:
        return len(cls.pack(options))

    @property
    def is_won(self) -> bool:
        return self.cards_left == 0

    @property
    def stock_move(self) -> Move:
        """Draw, or else redeal: what the stock does when it is asked for more cards."""
        return REDEAL if not self.stock and REDEAL.route in self.routes else DRAW

    def moving_card(self, move: Move) -> Card:
        """The card that must fit the target. When a run moves, that is its bottom card."""
        return self.pile(move.source)[-move.cards]

    def legal_moves(self) -> list[Move]:
        return [*self.card_moves(), *(move for move in (DRAW, REDEAL) if not self.why_not(move))]

    def card_moves(self) -> Iterator[Move]:
        """The legal moves other than a draw or a redeal."""
        takers: dict[int, list[tuple[Place, str]]] = {}
        for target in self.targets():
            need = self.need(target)
            for rank in need.ranks:
                takers.setdefault(rank, []).append((target, need.suits))
        for source in self.sources():
            for count in range(1, self.liftable(source) + 1):
                card = self.pile(source)[-count]
                for target, suits in takers.get(card.rank, ()):
                    if card.suit in suits and not self._why_no_route(Move(source, target, count)):
                        yield Move(source, target, count)

    def why_not(self, move: Move) -> Text | None:
        """Why a move is refused, in a sentence for the player; None if it is legal."""
        if move == DRAW:
            has_draw = move.route in self.routes
            return self.why_not_draw() if has_draw else tr("{game} has no draw.", game=self.title)
        if move == REDEAL:
            if move.route in self.routes:
                return self.why_not_redeal()
            return tr("{game} has no redeal.", game=self.title)
        for place in (move.source, move.target):
            if place not in self._index:
                return tr("{game} does not have {pile}.", game=self.title, pile=str(place))
        if why := self.why_not_lift(move.source, move.cards) or self._why_no_route(move):
            return why
        need = self.need(move.target)
        if need.why_closed or need.met_by(self.moving_card(move)):
            return need.why_closed
        if move.target.kind == FOUNDATION:
            return tr("That foundation needs {cards}.", cards=need.cards)
        return tr("That pile needs {cards}.", cards=need.cards)

    def why_not_lift(self, place: Place, count: int = 1) -> Text | None:
        pile = self.pile(place)
        if not pile:
            return tr("There is no card there.")
        if place not in self.sources() or not (most := self.liftable(place)):
            return tr("That card stays where it is.")
        if 0 < count <= most:
            return None
        if 0 < count <= len(pile) and pile[-count].face_down:
            return tr("That card is still face down.")
        return tr("Only the top card moves.") if most == 1 else tr("Only a run moves together.")

    def _why_no_route(self, move: Move) -> Text | None:
        if move.source == move.target:
            return tr("It is already there.")
        if move.route not in self._card_routes:
            return tr("That card cannot go there.")
        if move.cards > 1 and move.cards > (most := self.takes_at_once(move.target)):
            return _too_many_cards(move.target, most)
        return None

    def play(self, move: Move | str) -> Self:
        """The position after a Move or its notation. Raises ValueError if it is illegal."""
        if isinstance(move, str):
            move = Move.parse(move)
        if why := self.why_not(move):
            raise TextError(tr("cannot play {move}: {why}", move=str(move), why=why))
        return self.after(move)

    def after(self, move: Move) -> Self:
        """`play` without the check, for a move taken from `legal_moves`."""
        return self.before_settling(move)._settled(move)

    def before_settling(self, move: Move) -> Self:
        """The position after the move itself, before automatic steps such as a card turning up."""
        if move == DRAW:
            return self._drawn()
        return self._redealt() if move == REDEAL else self._moved(move)

    def _moved(self, move: Move) -> Self:
        source = self.pile(move.source)
        target = self.pile(move.target) + source[-move.cards :]
        return self.with_piles({move.source: source[: -move.cards], move.target: target})

    def _turned_up(self, place: Place) -> Self:
        pile = self.pile(place)
        if pile and pile[-1].face_down:
            return self.with_piles({place: (*pile[:-1], pile[-1].turned())})
        return self

    def describe(self, move: Move) -> Text:
        """A legal move in words, such as "7 of clubs onto the 8 of clubs"."""
        if move in (DRAW, REDEAL):
            return tr("draw from the stock") if move == DRAW else self.redeal_words
        card, target = self.moving_card(move).name, self.pile(move.target)
        if move.target.kind == FOUNDATION:
            return tr("{card} to a foundation", card=card)
        if target:
            return tr("{card} onto the {other}", card=card, other=target[-1].name)
        if move.target.kind == TABLEAU:
            return tr("{card} to an empty pile", card=card)
        return tr("{card} to {pile}", card=card, pile=self.name_of(move.target))

    def to_dict(self) -> dict[str, Any]:
        data: dict[str, Any] = {"game": self.game, "options": list(self.options)}
        for kind in self.pile_kinds:
            piles = [" ".join(map(str, self.pile(place))) for place in kind.places]
            data[kind.key] = piles if kind.row else piles[0]
        return data if self.most_redeals == 0 else data | {"redeals": self.redeals}
