"""Shows a position, and animates the change from one position to the next.

A deal, a move, an undo and a shuffle all work alike: the layout gives each card a new pose, and its
sprite glides there from wherever it is.
"""

import math
from collections.abc import Iterable, Iterator, Sequence

from pygame import Surface

from game.cards import (
    FOUNDATION,
    KING,
    REDEAL,
    STOCK,
    TABLEAU,
    WASTE,
    Card,
    Identity,
    Pile,
    Place,
    Position,
)
from game.engine.draw import marks, paint
from game.engine.draw.canvas import Canvas
from game.engine.draw.look import CLEAR, Look
from game.engine.draw.marks import Mark
from game.engine.draw.pose import ASPECT, CORNER, Pose
from game.engine.input.intents import Point
from game.view.deck import Deck, table_deck
from game.view.layout import Layout
from game.view.sprites import (
    IN_THE_AIR,
    Glide,
    Motion,
    Queued,
    Rest,
    Soar,
    Sprite,
    Swing,
    draw_sprites,
)

Slot = tuple[Place, int]
"""A pile, and a depth in it from the bottom."""

GLIDE, DEAL_SWEEP, DEAL_GLIDE, WAVE, SWING, CASCADE = 0.24, 0.82, 0.3, 0.52, 0.42, 2.2
"""Seconds at the normal pace."""
SOAR = 0.72
"""The seconds of a slow-motion move. It ignores the pace, to stay in time with its sound."""
_SMALLEST_COUNTED = 64
_SHADE = "#2a2b7860"
_UNHURRIED_CARDS = 60


class Board:
    """A sprite for every card of a position, each on its way to where the layout puts it."""

    def __init__(
        self, position: Position, layout: Layout, look: Look, deck: Deck | None = None
    ) -> None:
        self.position = position
        self.opened: Place | None = None
        self.hurry = 1.0
        """Divides the time that a card takes to move."""
        self.soaring: Card | None = None
        """A card whose next move is in slow motion."""
        self.sprites: dict[Identity, Sprite] = {}
        self._slots: dict[Identity, Slot] = {}
        self.fit(layout, look, deck)

    def fit(self, layout: Layout, look: Look, deck: Deck | None = None) -> None:
        """Lays everything out afresh, at once."""
        self.layout, self.look = layout, look
        self.deck = deck or table_deck(layout.card, look.deck)
        self.still_at = self._dealt_at = -math.inf
        self._to_prepare: list[Card] = []
        self._laid: dict[tuple[Place, bool], tuple[Pile, list[Pose]]] = {}
        self._at_rest: Canvas | None = None
        """The table as last drawn, kept while no card moves, so that redrawing a clock is cheap."""
        for card, slot, pose in self._placed():
            self.sprites[card.identity] = Sprite(card, Rest(pose, self._layer(slot)))
            self._slots[card.identity] = slot

    @property
    def pace(self) -> float:
        return self.look.pace * (0.4 if self.look.reduced_motion else 1) / self.hurry

    def places(self, kinds: str | None = None) -> list[Place]:
        return [place for place in self.position.places(kinds) if place in self.layout.spots]

    def targets(self) -> list[Place]:
        return [place for place in self.position.targets() if place in self.layout.spots]

    def poses(self, place: Place) -> list[Pose]:
        """The poses of a pile's cards. They are cached, since a move changes few piles."""
        pile, opened = self.position.pile(place), place == self.opened
        if not (laid := self._laid.get((place, opened))) or laid[0] is not pile:
            laid = self._laid[place, opened] = pile, self.layout.poses(place, pile, opened=opened)
        return laid[1]

    def top(self, place: Place) -> Pose:
        """The pose of a pile's top card, or of its empty space."""
        return poses[-1] if (poses := self.poses(place)) else self.layout.spots[place].base

    def head(self, place: Place) -> Pose:
        """The pose of a fan's first card, or of a squared pile's top card."""
        spot = self.layout.spots[place]
        return spot.base if spot.room else self.top(place)

    def slot_of(self, card: Card) -> Slot:
        return self._slots[card.identity]

    def slot_at(self, point: Point) -> Slot | None:
        """The card under a point. An empty pile's space has the depth -1."""
        for place in sorted(self.places(), key=lambda place: place != self.opened):
            poses = self.poses(place)
            for depth in reversed(range(len(poses))):
                if poses[depth].covers(point, self.layout.card):
                    return place, depth
            if self.layout.spots[place].base.covers(point, self.layout.card):
                return place, len(poses) - 1
        return None

    def deal(self, now: float) -> None:
        """Sends every card out from one face-down heap, pile after pile."""
        if self.look.reduced_motion:
            return
        spots, pace = self.layout.spots, self.look.pace
        heap = spots.get(STOCK) or spots[self.places()[0]]
        start = heap.base._replace(face=0)
        dealt = [entry for entry in self._placed() if entry[1][0] != STOCK]
        dealt.sort(key=lambda entry: entry[1][0].kind != TABLEAU)
        self._to_prepare, self._dealt_at = [card for card, _, _ in reversed(dealt)], now + 0.02
        for turn, (card, (_, depth), pose) in enumerate(dealt):
            begins = now + pace * (0.1 + DEAL_SWEEP * turn / len(dealt))
            layers = IN_THE_AIR - 1, IN_THE_AIR + turn, depth
            self._move(card, Glide(start, pose, begins, begins + pace * DEAL_GLIDE, layers, 0.68))

    def show(self, position: Position, now: float, cascade: Sequence[Card] = ()) -> None:
        """Glides to a position. The cards of a `cascade` go one after another."""
        self.position, self._at_rest = position, None
        if self.opened and not self.layout.is_tight(self.opened, position.pile(self.opened)):
            self.opened = None
        gap = min(0.07, CASCADE / max(len(cascade), 1))
        turns = {card.identity: turn * gap for turn, card in enumerate(cascade)}
        placed = list(self._placed())
        rolled = {slot[0] for card, slot, _ in placed if self._changed_ends(card, slot)}
        places = self.places(TABLEAU)
        for card, slot, pose in placed:
            delay = turns.get(card.identity, 0.0)
            if slot[0] in rolled:
                delay = WAVE * places.index(slot[0]) / len(places)
            self._send(card, slot, pose, now, delay)

    def show_next(self, position: Position, cascade: Sequence[Card]) -> None:
        """As `show`, once all that is moving now has landed."""
        moment, before = self.still_at, [sprite.motion for sprite in self.sprites.values()]
        self.show(position, moment, cascade)
        for sprite, motion in zip(self.sprites.values(), before, strict=True):
            if sprite.motion is not motion:
                sprite.motion = Queued(motion, sprite.motion, moment)

    def lands_at(self, place: Place) -> float:
        """When the last card on its way to a pile will have stopped."""
        sprites = (self.sprites[card.identity] for card in self.position.pile(place))
        return max((sprite.motion.ends for sprite in sprites), default=-math.inf)

    def open(self, place: Place | None, now: float) -> None:
        """Spreads out a pile that is too tight to read, and closes any other."""
        if place and not self.layout.is_tight(place, self.position.pile(place)):
            place = None
        if place != self.opened:
            self.opened = place
            self.show(self.position, now)

    def hold(self, cards: Iterable[Card], poses: Iterable[Pose]) -> None:
        """Puts cards exactly where the hand has them, until the next `show`."""
        for order, (card, pose) in enumerate(zip(cards, poses, strict=True)):
            self._move(card, Rest(pose, 2 * IN_THE_AIR + order))

    def _placed(self) -> Iterator[tuple[Card, Slot, Pose]]:
        for place in self.places():
            for depth, pose in enumerate(self.poses(place)):
                yield self.position.pile(place)[depth], (place, depth), pose

    def _layer(self, slot: Slot) -> int:
        return slot[1] + (IN_THE_AIR // 2 if slot[0] == self.opened else 0)

    def _changed_ends(self, card: Card, slot: Slot) -> bool:
        """Whether a card has gone from the bottom of its fan to the top, or back."""
        (place, depth), (was_at, was_depth) = slot, self._slots[card.identity]
        if place != was_at or not self.layout.spots[place].bottom_badge:
            return False
        last = len(self.position.pile(place)) - 1
        rose, sank = (was_depth, depth) == (0, last), (was_depth, depth) == (last, 0)
        return (rose and last > 0) or (sank and last > 1)

    def _send(self, card: Card, slot: Slot, pose: Pose, now: float, delay: float) -> None:
        motion, layer = self.sprites[card.identity].motion, self._layer(slot)
        swings = self._changed_ends(card, slot) and not self.look.reduced_motion
        was_at, self._slots[card.identity] = self._slots[card.identity], slot
        if motion.end == pose and was_at == slot and motion.at(math.inf)[1] == layer:
            return
        start, was_layer = motion.at(now)
        pace = self.pace
        begins = now + delay * pace
        if swings:
            clear = self.top(slot[0]).shifted(0, self.layout.card * 1.02)
            layers = (-1, 0, layer) if slot[1] else (was_layer, 0, -1)
            self._move(card, Swing(start, pose, begins, begins + SWING * pace, layers, clear=clear))
            return
        flies = was_at[0] != slot[0] or was_layer >= IN_THE_AIR
        layers = was_layer if flies else layer, layer + IN_THE_AIR if flies else layer, layer
        if card == self.soaring and not self.look.reduced_motion:
            self.soaring = None
            self._move(card, Soar(start, pose, begins, begins + SOAR, layers))
        else:
            self._move(card, Glide(start, pose, begins, begins + GLIDE * pace, layers))

    def _move(self, card: Card, motion: Motion) -> None:
        self.sprites[card.identity].motion = motion
        self.still_at, self._at_rest = max(self.still_at, motion.ends), None

    def draw(self, canvas: Canvas, now: float, lit: Iterable[tuple[Mark, Pose]] = ()) -> None:
        """Draws the empty spaces, the cards, the `lit` outlines, and last the cards in flight."""
        height, theme = self.layout.card, self.look.theme
        if now > self._dealt_at:  # Not in a deal's first frame, which is slow enough already.
            self._prepare_faces()
        table, aloft = self._at_rest or Canvas(), []
        if not self._at_rest:
            self._draw_spaces(table, now)
            aloft = draw_sprites(table, self.deck, self.sprites.values(), now)
            self._draw_badges(table, now)
            self._at_rest = table if now >= self.still_at and not aloft else None
        canvas.stamps += table.stamps
        for mark, pose in lit:
            canvas.centre(marks.outline(mark, height, round(pose.angle), theme), pose.centre)
        for picture, pose in aloft:
            canvas.centre(picture, pose.centre)

    def draw_face_down(self, canvas: Canvas) -> None:
        """Every card where it belongs, showing only its back."""
        backs = [
            Sprite(card, Rest(pose._replace(face=0), slot[1]))
            for card, slot, pose in self._placed()
        ]
        self._draw_spaces(canvas, math.inf)
        draw_sprites(canvas, self.deck, backs, 0)

    def rehearse(self) -> Iterator[Surface]:
        """Renders the deal's pictures ahead of time, one per iteration, to spread the work."""
        yield self.deck.picture(None)
        for spot in self.layout.spots.values():
            angle = round(spot.base.angle)
            yield marks.outline(Mark.SPACE, self.layout.card, angle, self.look.theme)
        yield from (self.deck.picture(sprite.card) for sprite in self.sprites.values())

    def _prepare_faces(self) -> None:
        """Renders one or two card faces per frame during a deal, before they turn face up."""
        for _ in range(2 if len(self._to_prepare) > _UNHURRIED_CARDS else 1):
            while self._to_prepare and self.deck.has(self._to_prepare[-1]):
                self._to_prepare.pop()
            if self._to_prepare:
                self.deck.picture(self._to_prepare.pop())

    def _draw_spaces(self, canvas: Canvas, now: float) -> None:
        height, theme = self.layout.card, self.look.theme
        for place, spot in self.layout.spots.items():
            pile = self.position.pile(place)
            if pile and self.sprites[pile[0].identity].motion.at(now)[0].centre == spot.base.centre:
                continue  # A card hides this space.
            space = marks.outline(Mark.SPACE, height, round(spot.base.angle), theme)
            canvas.centre(space, spot.base.centre)
            turns_over = place == STOCK and WASTE in self.layout.spots
            sign = "restart" if turns_over and not self.position.why_not(REDEAL) else spot.sign
            if sign == "ace":
                sign = f"ace-{self.look.deck.letters[0]}"
            if sign:
                picture = paint.icon(sign, round(height * 0.34), theme.gold)
                canvas.centre(
                    paint.faded(picture, 1 if sign == "restart" else 0.5), spot.base.centre
                )

    def _mark_finished(self, canvas: Canvas, place: Place, now: float) -> None:
        top, height = self.top(place), self.layout.card
        if now >= self.lands_at(place):
            size = round(height * ASPECT), height
            canvas.centre(
                paint.box(size, round(height * CORNER), (_SHADE, _SHADE), CLEAR), top.centre
            )
            canvas.centre(marks.badge("check", 2 * round(height * 0.15)), top.centre)

    def _draw_badges(self, canvas: Canvas, now: float) -> None:
        height = self.layout.card
        for place, spot in self.layout.spots.items():
            pile = self.position.pile(place)
            if pile and place == STOCK and height > _SMALLEST_COUNTED:
                plaque = marks.plaque(str(len(pile)), round(height * 0.07 + 7))
                canvas.centre(plaque, self.top(place).shifted(0, height * 0.36).centre)
            if place.kind == FOUNDATION and len(pile) == KING:
                self._mark_finished(canvas, place, now)
                continue
            if spot.top_badge and pile:
                icon, card = spot.top_badge, pile[-1]
            elif spot.bottom_badge and len(pile) > 1 and self.position.redeals:
                icon, card = spot.bottom_badge, pile[0]
            else:
                continue
            motion = self.sprites[card.identity].motion
            if now >= motion.ends and not motion.end.lift:
                corner = motion.end.shifted(height * (ASPECT / 2 - 0.11), height * (0.088 - 0.5))
                canvas.centre(marks.badge(icon, 2 * round(height * 0.068)), corner.centre)
