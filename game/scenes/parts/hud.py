"""What stands round the cards: the counters, the button bar and the table's voice."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Rect

from game.cards import Position
from game.games import GAMES
from game.play.playthrough import Playthrough
from game.play.score import Score
from game.scenes.parts import words
from game.scenes.parts.dialog import Action
from game.view import marks, paint
from game.view.design import design_of
from game.view.frame import Frame
from game.view.look import Look
from game.view.spacing import columns, cut_bottom, cut_left, cut_top, inset, rows
from game.view.widgets import Button, Label, Panel, Picture, Style, Widget

_BUTTON = 46


class Notice(NamedTuple):
    words: str
    actions: Sequence[Action] = ()
    urges: bool = True
    """Whether the first action is the thing to do next."""


class Control(NamedTuple):
    """A button of the bar."""

    action: Action
    enabled: bool = True
    name: str | None = None


def counters(
    frame: Frame, playthrough: Playthrough, score: Score, hide_clock: bool, warning: str
) -> Iterator[Widget]:
    left, right = (rows(corner, 1.25, 0.85, 0.85) for corner in frame.corners)
    position, moves = playthrough.position, words.counted(playthrough.cursor, "move")
    way = "Arcade" if playthrough.arcade else "Relaxed"
    yield Label(left[0], str(position.title), 24, "gold", "left", "Bold")
    yield Label(left[1], f"{words.counted(position.cards_left, 'card')} left", 17, "ink", "left")
    yield Label(left[2], warning or way, 15, "gold" if warning else "soft", "left")
    time = words.clock(playthrough.seconds)
    if hide_clock:
        yield Label(right[0], moves, 17, "soft", "right")
    elif playthrough.arcade:
        yield Label(right[0], f"{score.total:,}", 28, "gold", "right", "Black")
        yield Label(right[1], f"{time} · {moves}", 16, "ink", "right")
        yield Label(right[2], f"Combo ×{score.combo}" * (score.combo > 1), 16, "gold", "right")
    else:
        yield Label(right[0], time, 24, "ink", "right")
        yield Label(right[1], moves, 17, "soft", "right")


def markings(frame: Frame, position: Position, look: Look) -> Iterator[Widget]:
    """The words on the felt, and a moon for each redeal, waned once it is spent."""
    size = min(17, frame.layout.card * 0.165 / frame.unit)
    for caption in frame.layout.captions:
        yield Label(caption.rect, caption.words, size, "soft")
    if not (room := frame.layout.moons):
        return
    most, left = position.most_redeals or 0, position.redeals or 0
    moons, line = rows(room, 1, 1) if most > 1 else cut_left(room, room.height * 1.4)
    side = round(moons.height * 0.92)
    for number, cell in enumerate(
        columns(moons.inflate(side * 1.2 * most - moons.width, 0), *[1] * most)
    ):
        yield Picture(cell, marks.moon(side, number < left, look.theme))
    yield Label(
        line,
        design_of(GAMES[position.game]).redeals_left(left),
        size,
        align="centre" if most > 1 else "left",
    )


def bar(
    frame: Frame, look: Look, far: Sequence[Control], near: Sequence[Control]
) -> Iterator[Widget]:
    """`near` goes under the player's hand, and `far` at the other end, out of a slip's way."""
    unit, theme = frame.unit, look.theme
    yield Picture(frame.bar, paint.wash(frame.bar.size, theme.panel[1][:7] + "d0"))
    edge = cut_top(frame.bar, 1)[0]
    yield Picture(edge, paint.wash(edge.size, theme.gold + "50"))
    room, gap = frame.bar.inflate(-12 * unit, (_BUTTON + 0.4) * unit - frame.bar.height), 5 * unit
    width = min(124 * unit, (room.width - 14 * unit) / max(len(far) + len(near), 1))
    lefts, rights = (near, far[::-1]) if look.left_handed else (far, near)
    starts = ((lefts, room.left), (rights, room.right - width * len(rights) + gap))
    for controls, start in starts:
        for number, (action, enabled, name) in enumerate(controls):
            rect = Rect(start + number * width, room.top + 1, width - gap, room.height)
            yield Button(
                rect, action.words, action.do, action.icon, enabled=enabled, name=name, size=16
            )


def voice(frame: Frame, notice: Notice) -> Iterator[Widget]:
    unit, room, count = frame.unit, frame.voice, len(notice.actions)
    pad, gap, button = 7 * unit, 5 * unit, 45 * unit
    lines = paint.count_lines(notice.words, round(17 * unit), room.width - 4 * pad)
    text = (22 * lines + 10) * unit
    if room.height > room.width:
        panel = cut_bottom(room, min(room.height, text + count * (button + gap) + 2 * pad))[0]
        block, line = cut_bottom(inset(panel, pad), count * (button + gap) - gap, gap)
        cells = rows(block, *[1] * count, gap=gap) if count else []
    else:
        height = min(room.height, text + (button + gap) * bool(count) + 2 * pad)
        panel = room.inflate(0, height - room.height)
        block, line = cut_bottom(inset(panel, pad), button * bool(count))
        block = block.inflate(min(0, count * 190 * unit - block.width), 0)
        cells = columns(block, *[1] * count, gap=gap) if count else []
    yield Panel(panel, solid=True)
    yield Label(line.inflate(-2 * pad, 0), notice.words, 17)
    for cell, action in zip(cells, notice.actions, strict=True):
        style = Style.PRIMARY if notice.urges and action is notice.actions[0] else Style.PLAIN
        yield Button(
            cell, action.words, action.do, action.icon, style, name=("say", action.words), size=16
        )
