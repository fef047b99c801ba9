"""The immutable Position, and the part of the rules that all games share."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, ClassVar, Self

from game.rules.cards import KING, Card, Need, Pile
from game.rules.moves import DRAW, FOUNDATION, REDEAL, STOCK, TABLEAU, WASTE, Move, Place


@dataclass(frozen=True)
class Position(ABC):
    """Where every card lies. A game is a subclass that deals, and says what each pile needs."""

    game: ClassVar[str]
    title: ClassVar[str]
    keys: ClassVar[tuple[str, ...]]
    """The fields that this game uses, in the order in which its notation writes them."""
    routes: ClassVar[tuple[str, ...]]
    """The kinds of move allowed, as in `Move.route`."""
    tableau_size: ClassVar[int]
    foundation_count: ClassVar[int] = 0
    decks: ClassVar[int] = 1
    most_redeals: ClassVar[int | None] = 0
    house_rules: ClassVar[dict[str, str]] = {}
    """Each option's name, and the words on its switch."""
    redeal_words: ClassVar[str] = "turn the waste over"

    options: tuple[str, ...] = ()
    tableau: tuple[Pile, ...] = ()
    foundations: tuple[Pile, ...] = ()
    stock: Pile = ()
    waste: Pile = ()
    redeals: int | None = 0
    """How many are left, or None where they are unlimited."""

    # What each game says for itself.

    @classmethod
    @abstractmethod
    def deal(cls, number: int, options: tuple[str, ...]) -> Self: ...

    @abstractmethod
    def need(self, place: Place) -> Need:
        """What a tableau pile or a foundation takes next."""

    @property
    def cards_left(self) -> int:
        """How many cards stand between the player and the win."""
        return self.decks * 4 * KING - sum(map(len, self.foundations))

    def reach(self, place: Place) -> int:
        """How many cards may be lifted together from the top of a pile."""
        return min(1, len(self.pile(place)))

    def why_not_draw(self) -> str | None:
        return None if self.stock else "the stock is empty"

    def why_not_redeal(self) -> str | None:
        if self.stock:
            return "the stock is not empty yet"
        if self.redeals == 0:
            return "no passes are left"
        return None if self.waste else "the waste is empty"

    def choice(self, target: Place) -> Hashable:
        """Targets that give the same value here are one choice to the player."""
        return target if self.pile(target) else target.kind

    def fault(self) -> str | None:
        """What is wrong with a position from outside that has all of its cards, if anything."""
        for place in self.places(TABLEAU):
            if hidden := [card for card in self.pile(place) if card.face_down]:
                return f"{place.name} has {hidden[0]} face down, which {self.title} never does"
        return None

    def ways_on(self) -> Iterator[bool]:
        """Looks for progress, yielding True on finding some.

        The Falses in between let a caller spread a long look over many frames.
        """
        yield bool(self.legal_moves())

    def _drawn(self) -> Self:
        return self._moved(DRAW)

    def _redealt(self) -> Self:
        left = None if self.redeals is None else self.redeals - 1
        return replace(self, stock=self.waste[::-1], waste=(), redeals=left)

    def _settled(self, vacated: Place) -> Self:
        """The position after whatever happens by itself where cards have just left."""
        return self

    # What follows from that.

    @property
    def is_won(self) -> bool:
        return self.cards_left == 0

    @property
    def is_dead_end(self) -> bool:
        """Whether no move is left, or only moves that go round in circles."""
        return not self.is_won and not any(self.ways_on())

    @classmethod
    @cache
    def places(cls, kinds: str = "swft") -> tuple[Place, ...]:
        """The game's piles of the given kinds."""
        places = [end for end, key in ((STOCK, "stock"), (WASTE, "waste")) if key in cls.keys]
        places += [Place(FOUNDATION, n + 1) for n in range(cls.foundation_count)]
        places += [Place(TABLEAU, n + 1) for n in range(cls.tableau_size)]
        return tuple(place for place in places if place.kind in kinds)

    def pile(self, place: Place) -> Pile:
        kind, number = place
        if kind == TABLEAU:
            return self.tableau[number - 1]
        if kind == FOUNDATION:
            return self.foundations[number - 1]
        return self.waste if place == WASTE else self.stock

    def moving_card(self, move: Move) -> Card:
        """The card that must fit the target: of a run, the deepest."""
        return self.pile(move.source)[-move.cards]

    def legal_moves(self) -> list[Move]:
        moves = list(self._card_moves())
        return moves + [move for move in (DRAW, REDEAL) if not self.why_not(move)]

    def _card_moves(self) -> Iterator[Move]:
        takers: dict[int, list[tuple[Place, str]]] = {}
        for target in self.places("ft"):
            need = self.need(target)
            for rank in need.ranks:
                takers.setdefault(rank, []).append((target, need.suits))
        for source in self.places("wtf"):
            for count in range(1, self.reach(source) + 1):
                card = self.pile(source)[-count]
                for target, suits in takers.get(card.rank, ()):
                    move = Move(source, target, count)
                    if card.suit in suits and not self._why_no_route(move):
                        yield move

    def why_not(self, move: Move) -> str | None:
        """Why a move is refused, in a few words for the player; None if it is legal."""
        if move in (DRAW, REDEAL):
            if move.route not in self.routes:
                return f"{self.title} has no {move}"
            return self.why_not_draw() if move == DRAW else self.why_not_redeal()
        for place in (move.source, move.target):
            if place not in self.places():
                return f"{self.title} does not have {place.name}"
        if why := self.why_not_lift(move.source, move.cards) or self._why_no_route(move):
            return why
        need = self.need(move.target)
        if need.met_by(self.moving_card(move)):
            return None
        return f"that {move.target.name.split()[0]} {need}"

    def why_not_lift(self, place: Place, count: int = 1) -> str | None:
        pile = self.pile(place)
        if not pile:
            return "there is no card there"
        if not any(route[0] == place.kind for route in self.routes) or not self.reach(place):
            return "that card stays where it is"
        if 0 < count <= self.reach(place):
            return None
        if 0 < count <= len(pile) and pile[-count].face_down:
            return "that card is still face down"
        return "only the top card moves" if self.reach(place) == 1 else "only a run moves together"

    def _why_no_route(self, move: Move) -> str | None:
        if move.source == move.target:
            return "it is already there"
        if move.route not in self.routes or not move.source.number + move.target.number:
            return "that card cannot go there"
        if move.cards > 1 and move.target.kind == FOUNDATION:
            return "foundations take one card at a time"
        return None

    def play(self, move: Move | str) -> Self:
        """The position after a move or its notation. ValueError says why an illegal one is."""
        if isinstance(move, str):
            move = Move.parse(move)
        if why := self.why_not(move):
            raise ValueError(f"cannot play {move}: {why}")
        return self.after(move)

    def after(self, move: Move) -> Self:
        """`play` without the check, for a move taken from `legal_moves`."""
        if move == DRAW:
            return self._drawn()
        if move == REDEAL:
            return self._redealt()
        return self._moved(move)._settled(move.source)

    def _moved(self, move: Move) -> Self:
        source = self.pile(move.source)
        target = self.pile(move.target) + source[-move.cards :]
        return self._with({move.source: source[: -move.cards], move.target: target})

    def _with(self, piles: dict[Place, Pile]) -> Self:
        tableau, foundations = list(self.tableau), list(self.foundations)
        for (kind, number), pile in piles.items():
            if number:
                (tableau if kind == TABLEAU else foundations)[number - 1] = pile
        stock, waste = piles.get(STOCK, self.stock), piles.get(WASTE, self.waste)
        return type(self)(
            self.options, tuple(tableau), tuple(foundations), stock, waste, self.redeals
        )

    def describe(self, move: Move) -> str:
        """A legal move in words, such as "7 of clubs onto the 8 of clubs"."""
        if move in (DRAW, REDEAL):
            return "draw from the stock" if move == DRAW else self.redeal_words
        target = self.pile(move.target)
        if move.target.kind == FOUNDATION:
            where = "to a foundation"
        else:
            where = f"onto the {target[-1].name}" if target else "to an empty pile"
        return f"{self.moving_card(move).name} {where}"

    def to_dict(self) -> dict[str, Any]:
        def written(pile: Pile) -> str:
            return " ".join(map(str, pile))

        fields = {
            "tableau": [written(pile) for pile in self.tableau],
            "foundations": [written(pile) for pile in self.foundations],
            "stock": written(self.stock),
            "waste": written(self.waste),
            "redeals": self.redeals,
        }
        used = {key: fields[key] for key in self.keys}
        return {"game": self.game, "options": list(self.options), **used}
