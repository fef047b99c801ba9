"""The fronts of the cards, 250 by 350 units."""

from typing import NamedTuple

from game.engine.draw.art.pen import (
    GOLD,
    PALE_GOLD,
    both_ways_up,
    card,
    circle,
    contents,
    drawing,
    fill,
    line,
    picture,
    sparkle,
)
from game.engine.draw.art.signs import rank_path, rank_sign, suit_sign


class _Colours(NamedTuple):
    ink: str
    sky: str  # Behind a court figure.


_BLACK, _RED = _Colours("#1a1833", "#1f2058"), _Colours("#c81e3a", "#641238")
_TWO_COLOURS = {"C": _BLACK._replace(sky="#122c38"), "D": _RED, "H": _RED, "S": _BLACK}
_FOUR_COLOURS = _TWO_COLOURS | {
    "C": _Colours("#0f7a45", "#0b4029"),
    "D": _Colours("#1560d0", "#14459c"),
}

_Spots = tuple[tuple[int, int], ...]
_CORNERS, _WAIST = ((66, 100), (184, 100)), ((66, 175), (184, 175))
_TWO_ROWS = (66, 93), (184, 93), (66, 148), (184, 148)
_CENTRE = ((125, 175),)
# For each rank: the size of a pip, the pips that are repeated upside down, and those that are not.
_PIPS: dict[int, tuple[int, _Spots, _Spots]] = {
    2: (72, ((125, 112),), ()),
    3: (64, ((125, 101),), _CENTRE),
    4: (62, _CORNERS, ()),
    5: (62, _CORNERS, _CENTRE),
    6: (60, _CORNERS, _WAIST),
    7: (56, _CORNERS, (*_WAIST, (125, 137))),
    8: (56, (*_CORNERS, (125, 137)), _WAIST),
    9: (49, _TWO_ROWS, _CENTRE),
    10: (49, (*_TWO_ROWS, (125, 120)), ()),
}
_FULL_MOON = line(circle(125, 175, 100), "#efdfb2", 2)

_FRAME = "M24 61H226Q238 61 238 73V277Q238 289 226 289H24Q12 289 12 277V73Q12 61 24 61"
# The SVG loader cannot clip, so the moon and its halo are drawn already cut off by the frame.
_NIGHT = (
    fill("M99 61A54 54 0 1 0 169 61Z", PALE_GOLD)
    + line("M91.6 61A59 59 0 1 0 176.4 61", GOLD, 1)
    + fill(sparkle(223, 120, 6) + sparkle(206, 130, 3.5) + sparkle(226, 146, 3.5), PALE_GOLD)
)


def face(
    rank: int,
    suit: str,
    *,
    four_colour: bool = False,
    large_print: bool = False,
    letters: str = "AJQK",
) -> str:
    """The card of this rank (1 to 13) and suit (one of "CDHS")."""
    ink, sky = (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]
    sign = rank_path(rank, letters)
    index = _index(rank, sign, suit, ink)
    if large_print:
        # Only the top strip of a fanned card shows, so its index can grow wider but not taller.
        wide = f'<g transform="translate(-3 0) scale(1.4 1)">{index}</g>'
        bar = line("M92 214H158", ink, 10) if rank in (6, 9) else ""
        return card(
            wide + rank_sign(sign, ink, 125, 134, 3.3) + bar + suit_sign(suit, ink, 125, 283, 112)
        )
    if rank == 1:
        middle = suit_sign(suit, ink, 125, 175, 136) + contents(drawing(f"aces/{suit}"))
    elif rank in _PIPS:
        middle = _FULL_MOON + _pips(rank, suit, ink)
    else:
        middle = _court(rank, suit, sky)
    return card(middle + both_ways_up(index))


def tile(rank: int, suit: str, four_colour: bool, letters: str) -> str:
    """Only a rank over a suit, which can be read at the size of a fingertip."""
    ink = (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit].ink
    blank = '<rect width="100" height="116" rx="12" fill="#fdf8ea"/>'
    signs = rank_sign(rank_path(rank, letters), ink, 50, 35, 1.2) + suit_sign(suit, ink, 50, 87, 42)
    return picture(100, 116, blank + signs)


def _index(rank: int, sign: str, suit: str, ink: str) -> str:
    """Rank and suit, within the top 58 units: all that shows of a fanned card."""
    width = 52 if rank == 10 else 35
    signs = rank_sign(sign, ink, 12 + width / 2, 29.5) + suit_sign(suit, ink, 37 + width, 30, 41)
    # Underline 6 and 9, so that they are easy to tell apart on a tilted card.
    return signs + line("M18 55H41", ink, 3.6) if rank in (6, 9) else signs


def _pips(rank: int, suit: str, ink: str) -> str:
    size, *groups = _PIPS[rank]
    paired, single = ("".join(suit_sign(suit, ink, x, y, size) for x, y in at) for at in groups)
    return both_ways_up(paired) + single


def _court(rank: int, suit: str, sky: str) -> str:
    figure = contents(drawing(f"courts/{'JQK'[rank - 11]}{suit}"))
    return (
        fill(_FRAME, sky)
        + both_ways_up(_NIGHT + suit_sign(suit, PALE_GOLD, 215, 87, 27))
        + line(_FRAME, GOLD, 2)
        + both_ways_up(figure)
        + fill(circle(125, 175, 14), GOLD)
        + fill(circle(125, 175, 11.5), sky)
        + fill(sparkle(125, 175, 10), PALE_GOLD)
    )
