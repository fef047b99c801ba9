"""The cards in words, for speech. It tells only what the table shows."""

from collections.abc import Iterator
from itertools import pairwise

from game.cards import DRAW, REDEAL, WASTE, Card, Place, Position
from game.engine.text import Text, joined, tr, tr_plural
from game.play.events import Completed, Event, Played, Redone, Refused, Swept, Undone, is_change
from game.view.layout import Layout

_SLIVER = 0.1
"""A covered card of a squared pile is read out if more than this shows, in card heights."""


class Reader:
    """Describes the piles of a position, and how they have changed."""

    def __init__(self, position: Position, layout: Layout) -> None:
        self._position, self._layout = position, layout

    def _on_show(self, place: Place) -> list[Card]:
        """The pile's visible cards, top first. A fan can be spread out, so all its faces count."""
        pile, layout = self._position.pile(place), self._layout
        poses = layout.poses(place, pile)
        beside = [abs(over.x - pose.x) > layout.card * _SLIVER for pose, over in pairwise(poses)]
        seen = zip(pile, poses, [*beside, True], strict=False)
        fanned = bool(layout.spots[place].room)
        return [card for card, pose, clear in seen if pose.face and (fanned or clear)][::-1]

    def top(self, place: Place) -> Text:
        name, count = self._position.name_of(place), len(self._position.pile(place))
        if cards := self._on_show(place):
            return tr("{pile}: {cards}", pile=name, cards=cards[0].name)
        if count:
            return tr_plural("{pile}: {count} card", "{pile}: {count} cards", count, pile=name)
        return tr("{pile}: empty", pile=name)

    def pile(self, place: Place) -> list[Text]:
        cards, said = self._on_show(place), [self.top(place)]
        if under := [card.name for card in cards[1:]]:
            said.append(tr("Under it, going down: {cards}", cards=joined(under, ", ")))
        if cards and (rest := len(self._position.pile(place)) - len(cards)):
            said.append(tr_plural("{count} more is covered", "{count} more are covered", rest))
        if (
            place in self._position.targets()
            and 0 < len((need := self._position.need(place)).ranks) < 3
        ):
            said.append(tr("That pile needs {cards}.", cards=need.cards))
        return said

    def tops(self) -> list[Text]:
        return [self.top(place) for place in self._position.places() if place in self._layout.spots]

    def news(self, events: list[Event], before: Position) -> Iterator[Text]:
        """What happened, and then each pile that shows something new."""
        told: set[Place] = set()
        for event in events:
            match event:
                case Played(move) if move not in (DRAW, REDEAL):
                    told.add(move.target)
                    yield event.before.describe(move)
                case Played(move) if move == REDEAL:
                    yield event.before.describe(move)
                case Swept(cards):
                    yield tr("Played: {cards}", cards=joined((card.name for card in cards), ", "))
                case Undone():
                    yield tr("Undone")
                case Redone():
                    yield tr("Redone")
                case Completed():
                    yield tr("That foundation is complete.")
                case Refused(why):
                    yield why
        if is_change(events):
            earlier = Reader(before, self._layout)
            changed = (place for place in self._layout.spots if place not in told)
            yield from (
                self.top(p)
                for p in sorted(changed, key=_waste_first)
                if self.top(p) != earlier.top(p)
            )


def _waste_first(place: Place) -> tuple[bool, Place]:
    return place != WASTE, place
