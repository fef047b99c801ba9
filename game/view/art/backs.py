"""The backs of the cards."""

from game.view.art.pen import GOLD, card, circle, fill, panel

_COLOURS = {"moon": "#33409a", "moth": "#8a2048", "tide": "#0f6c78"}
BACKS = tuple(_COLOURS)


def back(name: str) -> str:
    return card(panel(10, 10, _COLOURS[name]) + fill(circle(125, 175, 50), GOLD))
