"""The icons on buttons, drawn with one round-ended stroke on a 24 by 24 grid."""

from game.engine.draw.art.pen import circle, crescent, fill, line, picture
from game.engine.draw.art.signs import SUIT_PATHS, rank_path, rank_sign, suit_sign

_RING = circle(12, 12, 9.5)
_NOTES = "M9 18V6l11-2.5V15.5" + circle(6.3, 18, 2.7) + circle(17.3, 15.5, 2.7)

_LINES = {
    "menu": "M4 6h16M4 12h16M4 18h16",
    "new": "M7.5 2.5h9Q19 2.5 19 5v14q0 2.5-2.5 2.5h-9Q5 21.5 5 19V5q0-2.5 2.5-2.5zM12 8.5v7"
    "M8.5 12h7",
    "restart": "M4.3 14.5A8.2 8.2 0 1 0 6 6.5L3.7 9M3.5 4v5.2h5.2",
    "undo": "M8.5 4.5L4 9l4.5 4.5M4 9h11a5.2 5.2 0 0 1 0 10.5H9",
    "redo": "M15.5 4.5L20 9l-4.5 4.5M20 9H9a5.2 5.2 0 0 0 0 10.5h6",
    "hint": "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4",
    "help": "M12 6.5Q8 3.5 2.5 5v13.5Q8 17 12 20q4-3 9.5-1.5V5Q16 3.5 12 6.5V20",
    "question": _RING + "M9.2 9.3c.4-3.4 5.8-3.2 5.8.2 0 2-3 2-3 4",
    "shuffle": "M3 7h2c6 0 5 10 11 10h5M3 17h2q2.2 0 3.5-1.8M12.7 8.8Q14 7 16 7h5M18 4l3 3-3 3"
    "M18 14l3 3-3 3",
    "play": "M7 4.5L19.5 12 7 19.5z",
    "pause": "M5.5 5h4.3v14H5.5zM14.2 5h4.3v14h-4.3z",
    "step": "M5.5 5.5L15 12l-9.5 6.5zM19 5v14",
    "finish": "M3 6.5l7.5 5.5L3 17.5zM13.5 6.5L21 12l-7.5 5.5z",
    "flag": "M5 21.5V3.5M5 4.5c5-3 9 3 14.5 0v10c-5.5 3-9.5-3-14.5 0",
    "rewind": "M18.5 5.5L9 12l9.5 6.5zM5 5v14",
    "back": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "up": "M5 15l7-7 7 7",
    "down": "M5 9l7 7 7-7",
    "close": "M6 6l12 12M18 6L6 18",
    "check": "M4.5 13l5 5L19.5 6.5",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "settings": "M3 5.5h9.5M17.5 5.5H21M3 12h2.5M10.5 12H21M3 18.5h10.5M18.5 18.5H21"
    + circle(15, 5.5, 2.4)
    + circle(8, 12, 2.4)
    + circle(16, 18.5, 2.4),
    "players": circle(9, 8, 3.6)
    + "M2.5 20c0-7 13-7 13 0M16 4.6c4 .8 4 6 0 6.8M18 15q3.5 1.2 3.5 5",
    "chart": "M3 20.5h18M6.5 16.5v-5M12 16.5V4M17.5 16.5V8",
    "trophy": "M7 3.5h10V9c0 7.5-10 7.5-10 0zM7 5.5H3q0 6 4.5 6M17 5.5h4q0 6-4.5 6M12 15v5.5"
    "M8 20.5h8",
    "calendar": "M6 5h12q2.5 0 2.5 2.5v11Q20.5 21 18 21H6q-2.5 0-2.5-2.5v-11Q3.5 5 6 5zM3.5 10"
    "h17M8 2.8v4M16 2.8v4",
    "globe": _RING + "M2.5 12h19M12 2.5c-6 5-6 14 0 19c6-5 6-14 0-19",
    "star": "M12 2.8l2.9 6 6.5.9-4.7 4.6 1.1 6.5-5.8-3.1-5.8 3.1 1.1-6.5L2.6 9.7l6.5-.9z",
    "bolt": "M14 2.5L4.5 13.5h6.5l-1 8 9.5-11H13z",
    "leaf": "M6.5 17.5C1 9 10 3.5 20.5 3.5 20.5 14 15 23 6.5 17.5zM3.5 20.5l10-10",
    "dice": "M7 3.5h10q3.5 0 3.5 3.5v10q0 3.5-3.5 3.5H7q-3.5 0-3.5-3.5V7q0-3.5 3.5-3.5",
    "number": "M10 3.5l-2.5 17M16.5 3.5l-2.5 17M4.5 9h16M3.5 15h16",
    "eye": "M2 12c5-9.5 15-9.5 20 0-5 9.5-15 9.5-20 0z" + circle(12, 12, 3),
    "fullscreen": "M3.5 9V3.5H9M15 3.5h5.5V9M20.5 15v5.5H15M9 20.5H3.5V15",
    "window": "M5 4.5h14q2.5 0 2.5 2.5v10q0 2.5-2.5 2.5H5q-2.5 0-2.5-2.5V7Q2.5 4.5 5 4.5z"
    "M2.5 9.5h19",
    "power": "M12 3v9M7.4 6.2a8 8 0 1 0 9.2 0",
    "exit": "M10 3.5H6.5Q4 3.5 4 6v12q0 2.5 2.5 2.5H10M10 12h11M16.5 7.5L21 12l-4.5 4.5",
    "edit": "M3.5 20.5l1.2-5.2L16 4c3-2.5 6.5 1 4 4L8.7 19.3zM14 6l4 4",
    "trash": "M3.5 6.5h17M9 6.5V3h6v3.5M5.5 6.5l1 12.5q.2 2 2 2h7q1.8 0 2-2l1-12.5M10 11v5.5"
    "M14 11v5.5",
    "erase": "M8.5 5H19q2.5 0 2.5 2.5v9Q21.5 19 19 19H8.5L2 12zM11.5 9.5l5 5M16.5 9.5l-5 5",
    "shift": "M12 3.5l8.5 9H16V20H8v-7.5H3.5z",
    "lock": "M7 10.5h10q2.5 0 2.5 2.5v5.5Q19.5 21 17 21H7q-2.5 0-2.5-2.5V13q0-2.5 2.5-2.5z"
    "M8 10.5V7a4 4 0 0 1 8 0v3.5M12 14.7v2",
    "save": "M12 3.5V15M7.5 10.5L12 15l4.5-4.5M3.5 15.5V18q0 2.5 2.5 2.5h12q2.5 0 2.5-2.5v-2.5",
    "home": "M2.5 11.5L12 3l9.5 8.5M5 9.5v11h4.7v-6h4.6v6H19v-11",
    "music": _NOTES,
    "no-music": _NOTES + "M2.5 2.5l19 19",
    "hand": "M8.5 14.5V4.3a1.9 1.9 0 0 1 3.8 0V11.5M12.3 10a1.9 1.9 0 0 1 3.8 0v2M16.1 11.3"
    "a1.9 1.9 0 0 1 3.8 0V16c0 6-8 7.5-11.4 3.5L4 14c-1-2 1.2-3.2 2.5-1.8l2 2.3",
}
_SOLIDS = {
    "question": circle(12, 17, 1.25),
    "calendar": "".join(circle(x, y, 1.15) for x in (8, 12, 16) for y in (13.7, 17.2)),
    "dice": "".join(
        circle(12 + 3.8 * x, 12 + 3.8 * y, 1.4)
        for x, y in ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1))
    ),
    "moon": crescent(12, 12, 10),
}


def icon(name: str, colour: str) -> str:
    """The icon of this name, in a colour like "#rrggbb".

    The name may also be a suit's letter, or "ace" with the letter that the deck gives it: "ace-A".
    """
    if name in SUIT_PATHS:
        return picture(24, 24, suit_sign(name, colour, 12, 12, 20))
    if name.startswith("ace-"):
        return picture(24, 24, rank_sign(rank_path(1, name[-1]), colour, 12, 12, 0.45))
    if name not in _LINES and name not in _SOLIDS:
        raise KeyError(name)
    lines, solids = _LINES.get(name, ""), _SOLIDS.get(name, "")
    return picture(24, 24, line(lines, colour, 2) + fill(solids, colour))
