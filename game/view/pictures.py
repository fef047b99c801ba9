"""Still pictures made of cards: a game in miniature, and the rows that illustrate its rules."""

from pygame import Rect, Surface

from game.cards import DRAW, Card, Position
from game.cards.cards import RANKS
from game.cards.options import rule_sets
from game.engine.draw import marks, paint
from game.engine.draw.cache import cached
from game.engine.draw.canvas import Canvas
from game.engine.draw.look import ROSE, DeckStyle, Look, Theme
from game.engine.draw.paint import Size
from game.engine.draw.pose import ASPECT
from game.view.board import Board
from game.view.deck import Deck
from game.view.design import design_of
from game.view.layout import Layout

_SAMPLE_DEAL, _SAMPLE_MOVES = 5, 14


def _sample(kind: type[Position]) -> Position:
    """A game a few moves in, with a card showing wherever one can."""
    position = kind.deal(_SAMPLE_DEAL, rule_sets(kind)[0])
    for _ in range(_SAMPLE_MOVES if position.stock else 0):
        if moves := position.legal_moves():
            position = position.after(moves[0])
    return position if position.why_not(DRAW) else position.after(DRAW)


def _filling(position: Position, frame: Rect) -> tuple[Layout, Rect]:
    """A layout enlarged to fill the frame, and the part of it to show.

    A layout normally keeps room for piles to grow, which a still picture does not need.
    """

    def arranged(area: Rect) -> tuple[Layout, Rect]:
        layout = design_of(type(position)).arrange(area, position.options, False)
        piles = [layout.poses(place, position.pile(place)) for place in layout.spots]
        ends = {*(pile[-1] for pile in piles if pile), *(s.base for s in layout.spots.values())}
        corners = [Rect(at, (1, 1)) for pose in ends for at in pose.spread(layout.card * 1.1, 2)]
        return layout, corners[0].unionall(corners)

    used = arranged(frame)[1]
    area = frame.scale_by(min(frame.width / used.width, frame.height / used.height))
    layout, used = arranged(area)
    return layout, frame.move_to(center=used.center)


class _Sketch(Deck):
    """A deck for miniatures, which saves time by drawing only the top cards faithfully.

    Only a sliver of each other card shows, so a 2 or a 3 of the same suit replaces it.
    """

    def __init__(self, height: int, style: DeckStyle, position: Position) -> None:
        super().__init__(height, style)
        piles = map(position.pile, position.places())
        self._tops = [(card.rank, card.suit) for pile in piles for card in pile[-1:]]

    def picture(self, card: Card | None) -> Surface:
        if card and (card.rank, card.suit) not in self._tops:
            card = Card(2 + card.rank % 2, card.suit)
        return super().picture(card)


@cached
def miniature(kind: type[Position], size: Size, theme: Theme, style: DeckStyle) -> Surface:
    """The game's own layout, drawn by the same board that plays it."""
    position = _sample(kind)
    layout, shown = _filling(position, Rect((0, 0), size))
    canvas = Canvas()
    if layout.moon:
        points = " ".join(f"{x - shown.x:.1f},{y - shown.y:.1f}" for x, y in layout.moon)
        inks = f"{paint.ink('fill', '#dfe3ff22')} {paint.ink('stroke', theme.gold + '90')}"
        canvas.stamp(paint.drawing(size, f'<polygon points="{points}" {inks}/>'), shown.topleft)
    look = Look(size, 1, theme, style)
    Board(position, layout, look, _Sketch(layout.card, style, position)).draw(canvas, 0)
    return canvas.flatten(size, shown.topleft)


@cached
def row_of(words: str, size: Size, theme: Theme, style: DeckStyle) -> Surface:
    """Draws a `Rule.picture`."""
    names = words.split()
    widths = [
        ASPECT + 0.06 if _is_card(name) else 0.6 if name == "moon" else 0.36 for name in names
    ]
    deck = Deck(max(8, int(min(size[1] / 1.1, size[0] / (sum(widths) + 0.05)))), style)
    canvas, left = Canvas(), (size[0] - sum(widths) * deck.height) / 2
    for name, width in zip(names, widths, strict=True):
        if _is_card(name):
            picture = deck.picture(card_named(name))
        elif name == "moon":
            picture = marks.moon(round(deck.height * 0.52), True, theme)
        elif name == "life":
            picture = paint.icon("H", round(deck.height * 0.34), ROSE)
        else:
            picture = paint.icon(name, round(deck.height * 0.32), theme.gold)
        canvas.centre(picture, (left + width * deck.height / 2, size[1] / 2))
        left += width * deck.height
    return canvas.flatten(size)


def card_named(name: str) -> Card | None:
    return None if name == "#" else Card(RANKS.index(name[0]) + 1, name[1])


def _is_card(name: str) -> bool:
    return name == "#" or name.isupper()
