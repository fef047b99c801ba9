"""The four suit signs and the ranks, as paths."""

from game.engine.draw.art.pen import fill, line, placed

# Each sign fills about 100 units round the origin. The club's lobes stand well apart and the
# spade's point is sharp, so that shape alone tells them apart on a small card.
SUIT_PATHS = {
    "C": "M-5 14C-13 36-50 35-50 8C-50-10-32-19-17-12C-31-28-20-50 0-50C20-50 31-28 17-12"
    "C32-19 50-10 50 8C50 35 13 36 5 14C5 32 9 42 19 50H-19C-9 42-5 32-5 14",
    "D": "M0-52Q18-23 41 0Q18 23 0 52Q-18 23-41 0Q-18-23 0-52",
    "H": "M0 49C-12 28-48 6-48-21C-48-52-9-56 0-26C9-56 48-52 48-21C48 6 12 28 0 49",
    "S": "M0-52C12-31 44-14 44 11C44 35 14 39 4 21C5 35 9 43 18 50H-18C-9 43-5 35-4 21"
    "C-14 39-44 35-44 11C-44-14-12-31 0-52",
}

# The ranks 2 to 10, as lines to draw with a wide stroke. Each is 32 high, centred on the origin.
_NUMBER_PATHS = (
    "M-10.5-8C-10-19 11-19 11-7C11 2-6 7-11 16H11.5",
    "M-10-16H10L-1-3.5C15-4 15 16.5 0 16.5Q-8 16.5-11 11",
    "M6 16V-16H4L-13 7V8H13",
    "M10-16H-8L-9.5-1.5C0-7 11.5-4 11.5 6C11.5 18-5 20-11 11.5",
    "M4-16.5Q-11-5-11 5.5A11 10.5 0 0 0 11 5.5A11 10.5 0 0 0-9.5 0",
    "M-11-16H11.5Q0-2-3 16",
    "M0-1.5C-13-2-13-16.5 0-16.5S13-2 0-1.5C-15-1-15 16.5 0 16.5S15-1 0-1.5",
    "M11-6A11 10.5 0 0 0-11-6A11 10.5 0 0 0 11-6V1C11 17-2 19-9 13.5",
    "M-22-11L-15-16V16M10-16.5C-4-16.5-4 16.5 10 16.5S24-16.5 10-16.5",
)
_LETTER_PATHS = {
    "A": "M-13 16L-1-16H1L13 16M-9 8H9",
    "B": "M-10-16V16H2C16 16 15-1 1-1H-10M0-1C13-1 13-16 0-16H-10",
    "D": "M-11-16V16H-3C18 16 18-16-3-16H-11",
    "J": "M-1-16H9V6C9 20-11 20-11 7",
    "K": "M-10-16V16M11-16L-10 5M-1-3L12 16",
    "Q": "M0-16.5C-18-16.5-18 16 0 16S18-16.5 0-16.5M2 6L14 17.5",
    "R": "M-10 16V-16H0C15-16 15 2 0 2H-10M1 2L12 16",
    "T": "M-13-16H13M0-16V16",
    "V": "M-13-16L-1 16H1L13-16",
    "Д": "M-13.5 17V10H13.5V17M8.5 10V-16H-4C-4-4-5 4-9.5 10",
}


def suit_sign(suit: str, colour: str, x: float, y: float, size: float, turn: float = 0) -> str:
    return placed(fill(SUIT_PATHS[suit], colour), x, y, size / 100, turn)


def rank_path(rank: int, letters: str) -> str:
    """`letters` are those of the Ace, the Jack, the Queen and the King."""
    return _NUMBER_PATHS[rank - 2] if 1 < rank <= 10 else _LETTER_PATHS[letters[max(0, rank - 10)]]


def rank_sign(path: str, colour: str, x: float, y: float, scale: float = 1) -> str:
    return placed(line(path, colour, 8.4), x, y, scale)
