"""The fronts of the cards, 250 by 350 units."""

from game.view.art.pen import both_ways_up, card
from game.view.art.signs import rank_sign, rank_width, suit_sign

BLACK, RED = "#1a1833", "#c81e3a"
_TWO_COLOURS = {"C": BLACK, "D": RED, "H": RED, "S": BLACK}
_FOUR_COLOURS = {"C": "#0f7a45", "D": "#1560d0", "H": RED, "S": BLACK}

_LEFT, _MIDDLE, _RIGHT = 67, 125, 183
_CORNERS = ((_LEFT, 94), (_RIGHT, 94))
_WAIST = ((_LEFT, 175), (_RIGHT, 175))
_INNER = ((_LEFT, 148), (_RIGHT, 148))
# For each rank, the pips that are repeated upside down, and those that stand alone.
_PIPS: dict[int, tuple[tuple[tuple[int, int], ...], tuple[tuple[int, int], ...]]] = {
    2: (((_MIDDLE, 106),), ()),
    3: (((_MIDDLE, 98),), ((_MIDDLE, 175),)),
    4: (_CORNERS, ()),
    5: (_CORNERS, ((_MIDDLE, 175),)),
    6: (_CORNERS, _WAIST),
    7: (_CORNERS, (*_WAIST, (_MIDDLE, 134))),
    8: ((*_CORNERS, (_MIDDLE, 134)), _WAIST),
    9: (_CORNERS + _INNER, ((_MIDDLE, 175),)),
    10: ((*_CORNERS, *_INNER, (_MIDDLE, 121)), ()),
}


def face(rank: int, suit: str, *, four_colour: bool = False, large_print: bool = False) -> str:
    """The card of this rank (1 to 13) and suit (one of "CDHS")."""
    ink = (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]
    if large_print or rank not in _PIPS:
        middle = rank_sign(rank, ink, 125, 125, 2.6) + suit_sign(suit, ink, 125, 240, 100)
    else:
        middle = _pips(rank, suit, ink)
    return card(middle + both_ways_up(_index(rank, suit, ink)))


def _index(rank: int, suit: str, ink: str) -> str:
    width = rank_width(rank)
    return rank_sign(rank, ink, 14 + width / 2, 30) + suit_sign(suit, ink, 39 + width, 30, 41)


def _pips(rank: int, suit: str, ink: str) -> str:
    paired, single = (
        "".join(suit_sign(suit, ink, x, y, 50) for x, y in spots) for spots in _PIPS[rank]
    )
    return both_ways_up(paired) + single
