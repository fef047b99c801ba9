"""The marks with which the coach points at a move, or at the cards that it names."""

import math
from collections.abc import Iterable
from dataclasses import replace

from game.cards import DRAW, REDEAL, STOCK, Card, Move
from game.engine.draw import marks
from game.engine.draw.canvas import Canvas
from game.engine.draw.marks import Mark
from game.engine.draw.pose import Pose
from game.view.board import Board
from game.view.sprites import Rest, Sprite, draw_sprites


def point_out(canvas: Canvas, board: Board, move: Move) -> None:
    """Rings a move's two ends, without covering a card."""
    height, theme = board.layout.card, board.look.theme
    if move == REDEAL and board.layout.redeal_button:
        marks.ring_button(canvas, board.layout.redeal_button, height, theme)
        return
    for mark, pose in zip((Mark.HINT, Mark.TARGET), _ends(board, move), strict=False):
        canvas.centre(marks.outline(mark, height, round(pose.angle), theme), pose.centre)


def single_out(canvas: Canvas, board: Board, cards: Iterable[Card]) -> None:
    """Lights cards where they lie. One that cannot be seen there slides a little way out."""
    height = board.layout.card
    for card in cards:
        place, depth = board.slot_of(card)
        pile, poses = board.position.pile(place)[depth:], board.poses(place)[depth:]
        pose, covered = poses[0], len(poses) > 1
        if not pose.face or (covered and math.dist(pose.centre, poses[1].centre) < height / 8):
            out = height * 0.26 * (-1 if pose.y > height * 0.8 else 1)
            pose = pose.shifted(0, out)._replace(face=1)
        ring = marks.outline(Mark.NAMED, height, round(pose.angle), board.look.theme)
        canvas.centre(ring, pose.centre)
        shown = [(replace(card, face_down=False), pose), *zip(pile[1:], poses[1:], strict=True)]
        sprites = [Sprite(each, Rest(at, n)) for n, (each, at) in enumerate(shown)]
        draw_sprites(canvas, board.deck, sprites, 0)


def cross_out(canvas: Canvas, board: Board, move: Move) -> None:
    """Warns against a move, in marks that cannot be taken for a hint's."""
    button, cross = board.layout.redeal_button, marks.cross(2 * round(board.layout.card * 0.17))
    if move == REDEAL and button:
        canvas.centre(cross, button.topright)
        return
    for pose in _ends(board, move):
        canvas.centre(cross, pose.centre)


def trace(canvas: Canvas, board: Board, move: Move) -> None:
    """Joins a move's two ends. Draw it first, so that it runs under cards and words."""
    if move not in (DRAW, REDEAL):
        start, end = _ends(board, move)
        marks.trail(canvas, start, end, board.layout.card, board.look.theme)


def _ends(board: Board, move: Move) -> list[Pose]:
    if move in (DRAW, REDEAL):
        return [board.top(STOCK)]
    return [board.poses(move.source)[-move.cards], board.top(move.target)]
