"""The players' emblems and the title."""

from game.view.art.pen import GOLD, OLD_GOLD, circle, fill, picture

EMBLEMS = 8


def emblem(index: int) -> str:
    return picture(
        100, 100, fill(circle(50, 50, 50), "#33409a") + fill(circle(50, 50, 9 + 4 * index), GOLD)
    )


def title(light: bool = False) -> str:
    return picture(1000, 180, fill(circle(500, 90, 70), OLD_GOLD if light else GOLD))
