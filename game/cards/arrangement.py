"""A game's piles and the cards in them. The rules are added by the subclass `Position`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, Self

from game.cards.cards import Pile
from game.cards.piles import FOUNDATION, STOCK, TABLEAU, WASTE, PileKind, Place
from game.engine.text import Text


@dataclass(frozen=True)
class Arrangement:
    """The piles of one game and the cards in them, without any rules."""

    pile_kinds: ClassVar[tuple[PileKind, ...]] = ()
    """The game's kinds of pile, in the order in which `to_dict` writes them."""
    most_redeals: ClassVar[int | None] = 0
    _index: ClassVar[dict[Place, int]]
    _rows: ClassVar[dict[str, slice]]
    _hiding: ClassVar[frozenset[Place]]

    options: tuple[str, ...]
    piles: tuple[Pile, ...]
    """One for each of `places()`."""
    redeals: int | None
    """How many are left, or None where they are unlimited."""

    def __init_subclass__(cls) -> None:
        # The tableau is indexed last, so that moves to other piles are listed before moves to it.
        kinds = [kind for kind in cls.pile_kinds if not kind.row]
        kinds += [kind for kind in reversed(cls.pile_kinds) if kind.row]
        cls._index, cls._rows = {}, dict.fromkeys((TABLEAU, FOUNDATION), slice(0))
        for kind in kinds:
            first = len(cls._index)
            cls._index.update((place, at) for at, place in enumerate(kind.places, first))
            cls._rows[kind.letter] = slice(first, len(cls._index))
        cls._hiding = frozenset(place for kind in kinds if kind.hides for place in kind.places)

    @classmethod
    def laid_out(cls, options: tuple[str, ...] = (), **piles: Sequence[Any]) -> Self:
        """Builds a position from piles that are named by their `PileKind.key`.

        Piles that are not given are empty, and no redeal has been used.
        """
        if unknown := piles.keys() - {kind.key for kind in cls.pile_kinds}:
            raise TypeError(f"{cls.__name__} has no pile named {', '.join(sorted(unknown))}")
        placed: dict[Place, Pile] = {}
        for kind in cls.pile_kinds:
            if kind.key in piles:
                row = piles[kind.key] if kind.row else [piles[kind.key]]
                placed.update(zip(kind.places, map(tuple, row), strict=True))
        return cls(options, tuple(placed.get(place, ()) for place in cls._index), cls.most_redeals)

    @classmethod
    @cache
    def places(cls, kinds: str | None = None) -> tuple[Place, ...]:
        """All the game's piles, or those of the kinds with these letters."""
        return tuple(place for place in cls._index if kinds is None or place.kind in kinds)

    @classmethod
    def name_of(cls, place: Place) -> Text:
        kind = next(kind for kind in cls.pile_kinds if kind.letter == place.kind)
        return kind.name.format(number=place.number)

    def pile(self, place: Place) -> Pile:
        return self.piles[self._index[place]]

    @property
    def tableau(self) -> tuple[Pile, ...]:
        return self.piles[self._rows[TABLEAU]]

    @property
    def foundations(self) -> tuple[Pile, ...]:
        return self.piles[self._rows[FOUNDATION]]

    @property
    def stock(self) -> Pile:
        return self.pile(STOCK) if STOCK in self._index else ()

    @property
    def waste(self) -> Pile:
        return self.pile(WASTE) if WASTE in self._index else ()

    @property
    def hidden(self) -> int:
        """How many cards lie face down, not counting the stock."""
        return sum([card.face_down for place in self._hiding for card in self.pile(place)])

    def with_piles(self, changed: Mapping[Place, Pile]) -> Self:
        piles = list(self.piles)
        for place, pile in changed.items():
            piles[self._index[place]] = pile
        return type(self)(self.options, tuple(piles), self.redeals)
