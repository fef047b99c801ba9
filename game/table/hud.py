"""The widgets around the cards: the counters, the button bar and the message panel."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from pygame import Rect

from game.cards import SUITS, Position, decks
from game.context.profile import Profile
from game.engine.draw import marks, paint
from game.engine.draw.look import Look
from game.engine.text import NOTHING, Text, dates, joined, tr, verbatim
from game.engine.ui.figures import brief, named
from game.engine.ui.spacing import (
    centred,
    centred_grid,
    columns,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
)
from game.engine.ui.widgets import Button, Label, Panel, Picture, Style, Widget
from game.play import titles
from game.play.playthrough import Playthrough
from game.store import HighScore
from game.table.controls import HINT, PLAY_HINT, Act, Control, Notice
from game.view.design import Design
from game.view.frame import Frame

_BUTTON, _WIDEST_BUTTON, _ROOMY_BUTTON = 46, 124, 140
_LEAST_TYPE, _LEAST_METER = 12, 130
_SPARED_FIRST = (Act.WINDOW, Act.HELP, Act.NEW, Act.REDO)
_VOICE_SIZES = 24, 21, 19, 17
_LINES = (1.25, 0.85, 0.85)


Do = Callable[[Act], object]


class Heading(NamedTuple):
    title: Text
    to_do: Text
    kind: Text
    """The kind of deal, such as its grade."""


def heading(frame: Frame, words: Heading, way: Text, profile: Profile) -> Iterator[Widget]:
    title, to_do, line = rows(frame.corners[0], *_LINES)
    align, player = frame.side_of(title), profile.player
    yield Label(title, words.title, 24, "gold", align, "Bold")
    yield Label(to_do, words.to_do, 17, "ink", align)
    if warning := profile.warning:
        yield Label(line, warning, 15, "gold", align)
    elif profile.is_named:
        yield from named(line, player.emblem, joined([brief(player.name), words.kind]), 15, align)
    else:
        yield Label(line, joined([way, words.kind]), 15, "soft", align)


def counters(
    frame: Frame, game: Playthrough, score: int | None, hide_clock: bool
) -> Iterator[Widget]:
    """The counters of a game that is not against the clock, so any score comes first."""
    first, second, *_ = rows(frame.corners[1], *_LINES)
    align, clock, moves = frame.side_of(first), dates.clock(game.seconds), titles.moves(game.cursor)
    if hide_clock:
        yield Label(first, moves, 17, "soft", align)
    elif score is None:
        yield from (Label(first, clock, 24, "ink", align), Label(second, moves, 17, "soft", align))
    else:
        yield Label(first, tr("Score {score}", score=score), 24, "ink", align)
        yield Label(second, joined([clock, moves]), 17, "soft", align)


def arcade_counters(
    frame: Frame, game: Playthrough, score: int, rival: HighScore | None
) -> Iterator[Widget]:
    first, second, third = rows(frame.corners[1], *_LINES)
    align, par = frame.side_of(first), dates.clock(game.position.scoring.par)
    yield Label(first, verbatim(score), 28, "gold", align, "Black")
    yield Label(
        second, joined([dates.clock(game.seconds), tr("Par {time}", time=par)]), 16, "ink", align
    )
    yield Label(third, to_beat(rival) if rival else titles.moves(game.cursor), 15, "soft", align)


def to_beat(rival: HighScore) -> Text:
    return tr("To beat: {score}", score=rival.score)


class Bar(NamedTuple):
    far: list[Control]
    """The buttons at the end away from the player's hand, where a slip will not hit them."""
    near: list[Control]
    spared: Sequence[Control] = ()
    """The buttons that did not fit, which the pause dialog shows instead."""

    def ends(self, look: Look) -> tuple[list[Control], list[Control]]:
        """The buttons at the left end, and those at the right."""
        return (self.near, self.far[::-1]) if look.left_handed else (self.far, self.near)


def meter_room(frame: Frame, look: Look, controls: Bar) -> Rect | None:
    """Where the combo meter goes, or None if it does not fit.

    That is between the bar's two groups of buttons, or in portrait between the top corners.
    """
    unit, (first, second) = frame.unit, frame.corners
    if look.portrait:
        between = centred(first.union(second), second.left - first.right, 40 * unit)
        return between if between.width > _LEAST_METER * unit else None
    left, right = (
        (_WIDEST_BUTTON * len(group) + 16) * frame.bar_unit for group in controls.ends(look)
    )
    between = Rect(left, frame.bar.top, frame.bar.width - left - right, frame.bar.height)
    return centred(between, 460 * unit, 40 * unit) if between.width > _LEAST_METER * unit else None


def markings(frame: Frame, position: Position, design: Design, look: Look) -> Iterator[Widget]:
    """The captions on the felt, and a moon for each redeal, which wanes when it is used."""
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
        design.redeals_left(left),
        size,
        align="centre" if most > 1 else "left",
    )


def _widest(controls: list[Control], size: int) -> Text:
    """The widest label.

    Both of the hint button's labels count, or the buttons could shift between its two taps.
    """
    hints = [HINT, PLAY_HINT] if any(each.act is Act.HINT for each in controls) else []
    labels = (each.words for each in controls + hints)
    return max(labels, key=lambda words: paint.width_of(words.translated(), size), default=NOTHING)


def fitted(frame: Frame, far: list[Control], near: list[Control]) -> Bar:
    """The bar, less the buttons that must be dropped for the rest to fit."""
    size, kept = round(_LEAST_TYPE * frame.bar_unit), far + near
    for act in _SPARED_FIRST:
        widest = paint.width_of(_widest(kept, size).translated(), size)
        if len(kept) * (widest + 16 * frame.bar_unit) <= frame.bar.width:
            break
        kept = [control for control in kept if control.act is not act]
    spared = [control for control in far + near if control not in kept]
    return Bar([c for c in far if c in kept], [c for c in near if c in kept], spared)


def bar(frame: Frame, look: Look, controls: Bar, do: Do) -> Iterator[Widget]:
    unit, theme = frame.bar_unit, look.theme
    yield Picture(frame.bar, paint.wash(frame.bar.size, theme.panel[1][:7] + "d0"))
    edge = cut_top(frame.bar, 1)[0]
    yield Picture(edge, paint.wash(edge.size, theme.gold + "50"))
    room, gap = frame.bar.inflate(-12 * unit, (_BUTTON + 0.4) * unit - frame.bar.height), 5 * unit
    lefts, rights = controls.ends(look)
    width = min(_WIDEST_BUTTON * unit, (room.width - 14 * unit) / max(len(lefts + rights), 1))
    widest = _widest(lefts + rights, round(_LEAST_TYPE * unit))
    for group, start in ((lefts, room.left), (rights, room.right - width * len(rights) + gap)):
        for number, (act, words, icon, enabled) in enumerate(group):
            rect = Rect(start + number * width, room.top + 1, width - gap, room.height)
            yield Button(
                act,
                rect,
                words,
                partial(do, act),
                icon,
                enabled=enabled,
                size=16 * unit / frame.unit,
                repeats=act in (Act.UNDO, Act.REDO),
                widest=widest,
            )


def _across(count: int, width: float, lines: float) -> int:
    """How many buttons go in a row: as many as fit comfortably, or more if `lines` are too few."""
    roomy = min(count, int(width // _ROOMY_BUTTON))
    down = min(math.ceil(count / max(roomy, 1)), max(int(lines), 1))
    return math.ceil(count / down) if count else 1


@cache
def _signs(letters: str) -> dict[Text, Text]:
    """Maps each card's name to its short form, such as "7♥"."""
    ranks = [letters[0], *map(str, range(2, 11)), *letters[1:]]
    signs = dict(zip(SUITS, "♣♦♥♠", strict=True))
    return {card.name: verbatim(ranks[card.rank - 1] + signs[card.suit]) for card in decks()}


@lru_cache(maxsize=4)
def _signed(words: Text, letters: str) -> Text:
    return words.replacing(_signs(letters))


def message_panel(frame: Frame, look: Look, notice: Notice, do: Do) -> Iterator[Widget]:
    """The panel that shows a notice and its buttons, in the largest type that fits."""
    unit, room, count = frame.unit, frame.message_area, len(notice.controls)
    pad, gap, button = 7 * unit, 5 * unit, 45 * unit
    words, title = (
        _signed(each or NOTHING, look.deck.letters) for each in (notice.words, notice.title)
    )

    def height_of(words: Text, size: float) -> float:
        lines = paint.count_lines(words.translated(), round(size * unit), room.width - 5 * pad)
        return lines * size * 1.3 * unit if words != NOTHING else 0

    for size in _VOICE_SIZES:
        headed = height_of(title, size + 1)
        text = height_of(words, size) + headed + 10 * unit
        across = _across(count, room.width / unit, (room.height - text - 2 * pad) / (button + gap))
        down = math.ceil(count / across)
        height = text + down * (button + gap) + 2 * pad
        if height <= room.height and across <= max(1, room.width // (_ROOMY_BUTTON * unit)):
            break
    panel = centred(room, room.width, height)
    inside = inset(panel, pad)
    if count == 1 and inside.height - button - gap < min(text, 36 * unit):
        block, line = cut_right(inside, min(inside.width * 0.3, _ROOMY_BUTTON * unit))
        block = centred(block, block.width, button)
    else:
        line, block = cut_top(inside, inside.height - down * (button + gap), gap)
        block = centred(block, across * 260 * unit, block.height)
    cells = centred_grid(block, count, across, down, gap) if count else []
    yield Panel(panel, solid=True)
    head, line = cut_top(line.inflate(-2 * pad, 0), headed * min(1, line.height / text))
    if notice.title:
        yield Label(head, notice.title, size + 1, "gold", weight="Bold", short=title)
    yield Label(line, notice.words, size, short=words)
    for number, (cell, (act, label, icon, _)) in enumerate(
        zip(cells, notice.controls, strict=True)
    ):
        style = Style.PRIMARY if notice.urges and number == 0 else Style.PLAIN
        shown = icon if cell.width > _ROOMY_BUTTON * unit * 0.8 else ""
        yield Button(
            ("say", act),
            cell,
            label,
            partial(do, act),
            shown,
            style,
            size=max(16, size - 4) if across == 1 else 16,
        )
