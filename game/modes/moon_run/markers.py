"""What is marked on a round's cards: the moon, its reach, clouds, and where a card would go."""

from collections.abc import Iterator

from pygame import Surface

from game.cards import Place
from game.engine.draw import marks, paint
from game.engine.draw.cache import cached
from game.engine.draw.canvas import Canvas
from game.engine.draw.look import GILT
from game.engine.draw.marks import Mark
from game.engine.draw.pose import EasedNumber, Pose
from game.engine.input.intents import Point
from game.engine.text import tr
from game.modes.moon_run.open_hand import GONE, OpenHand
from game.modes.moon_run.round import Round
from game.view.board import Board

_STEP_SECONDS = 0.3


@cached
def _token(side: int) -> Surface:
    """The moon token: a crescent on a dark disc, so that it shows on a white card."""
    shapes = (
        f'<circle cx="50" cy="50" r="46" fill="#23246b" stroke="{GILT[1]}" stroke-width="5"/>'
        f'<path d="M55 16A34 34 0 1 0 83 61A28 28 0 0 1 55 16Z" fill="{GILT[0]}"/>'
        '<path d="M70 24L73 33L82 36L73 39L70 48L67 39L58 36L67 33Z" fill="#ffffff"/>'
    )
    return paint.figure(side, shapes)


@cached
def _cloud(width: int) -> Surface:
    puffs = (24, 42, 16), (44, 29, 22), (68, 35, 18), (82, 46, 13), (40, 48, 13), (62, 48, 13)
    shapes = "".join(
        f'<circle cx="{x}" cy="{y + drop}" r="{r}" fill="{colour}"/>'
        for drop, colour in ((3, "#5f6694"), (0, "#c3c9e6"))
        for x, y, r in puffs
    )
    size = width, round(width * 0.68)
    return paint.drawing(size, f'<g transform="scale({width / 100})">{shapes}</g>')


def _perch(board: Board, place: Place) -> Point:
    """Where a marker sits on a pile's top card, clear of its rank."""
    return board.top(place).shifted(board.layout.card * 0.22, board.layout.card * 0.33).centre


class Markers:
    """Draws the marks on a round's cards. It changes nothing in the round."""

    def __init__(self, round_: Round) -> None:
        self._round = round_
        self._moon: tuple[EasedNumber, EasedNumber] | None = None

    @property
    def still_at(self) -> float:
        return max((each.still_at for each in self._moon or ()), default=0)

    def _reach(self) -> list[Place]:
        round_ = self._round
        piles = round_.rules.within_reach(round_.chain, len(round_.homes))
        return [] if round_.outcome else [round_.homes[pile] for pile in piles]

    def lit(self, board: Board, now: float, held: Place | None) -> Iterator[tuple[Mark, Pose]]:
        yield from ((Mark.NAMED, board.top(place)) for place in self._reach())
        for pile in self._round.rules.twist.clouded:
            yield Mark.DIM, board.top(self._round.homes[pile])
        if isinstance(position := self._round.position, OpenHand):
            for place in position.hand:
                landed = place != held and now >= board.lands_at(place)
                if landed and position.tap(place).target == GONE:
                    yield Mark.DIM, board.top(place)

    def draw(self, canvas: Canvas, board: Board, now: float) -> None:
        round_, height = self._round, board.layout.card
        for pile in round_.rules.twist.clouded:
            canvas.centre(_cloud(round(height * 1.05)), board.top(round_.homes[pile]).centre)
        if not round_.chain.length:
            self._moon = None
            return
        home = round_.homes[round_.chain.pile]
        at = _perch(board, home)
        if not self._moon or board.look.reduced_motion:
            self._moon = EasedNumber(at[0], _STEP_SECONDS), EasedNumber(at[1], _STEP_SECONDS)
        for place in self._reach():
            if place != home:
                canvas.centre(marks.badge("plus", 2 * round(height * 0.14)), _perch(board, place))
        x, y = (chaser.after(to, now) for chaser, to in zip(self._moon, at, strict=True))
        canvas.centre(_token(2 * round(height * 0.23)), (x, y))

    def draw_preview(self, canvas: Canvas, board: Board, source: Place) -> None:
        """What a card would score, on which pile, and whether the chain would end."""
        size, round_ = round(board.layout.card * 0.17), self._round
        if round_.would_end_chain(source):
            moon = _perch(board, round_.homes[round_.chain.pile])
            canvas.centre(marks.cross(2 * round(board.layout.card * 0.15)), moon)
        for move, landing in self._round.choices(source).items():
            words = tr("+{points}", points=landing.points).translated()
            canvas.centre(marks.plaque(words, size), board.top(move.target).centre)
        if isinstance(self._round.position, OpenHand) and not self._round.choices(source):
            words = tr("Let go").translated()
            canvas.centre(marks.plaque(words, round(size * 0.8)), board.top(source).centre)
