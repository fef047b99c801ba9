"""Moon Run's charms: enamel medallions, 100 units across."""

from pygame import Surface

from game.engine.draw import paint
from game.engine.draw.art.pen import GOLD, circle, fill, line, picture
from game.engine.draw.cache import cached
from game.modes.moon_run import charm_emblems as emblems


def _medallion(rim: str, heart: str, body: str) -> str:
    enamel = (
        '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="50" cy="44" r="50">'
        f'<stop offset="0" stop-color="{heart}"/><stop offset="1" stop-color="{rim}"/>'
        "</radialGradient>"
    )
    setting = fill(circle(50, 50, 47), "url(#g)") + line(circle(50, 50, 47), GOLD, 3)
    return picture(100, 100, enamel + setting + line(circle(50, 50, 42), GOLD, 0.7) + body)


# Enamels differ in lightness as well as hue, so that small charms are easy to tell apart.
_CHARMS = {
    "tide": ("#b01424", "#f0483c", emblems.TIDE),
    "hare": ("#101118", "#444858", emblems.HARE),
    "twins": ("#1596a0", "#6fe0d8", emblems.TWINS),
    "star": ("#24104a", "#6a3aa8", emblems.STAR),
    "crown": ("#12248c", "#3660e8", emblems.CROWN),
    "thread": ("#a48ce0", "#ece0ff", emblems.THREAD),
    "trumpet": ("#06502c", "#1c9c58", emblems.TRUMPET),
    "pendulum": ("#542c14", "#9c6438", emblems.PENDULUM),
    "comet": ("#100c30", "#33308c", emblems.COMET),
    "feather": ("#0b3038", "#227078", emblems.FEATHER),
    "lantern": ("#101c10", "#44521e", emblems.LANTERN),
    "sceptre": ("#640c4c", "#c42c8c", emblems.SCEPTRE),
    "mouse": ("#f8e04c", "#fffbd0", emblems.MOUSE),
    "ruby": ("#f08ca0", "#ffe4e4", emblems.RUBY),
    "raven": ("#8c96ac", "#f2f5fb", emblems.RAVEN),
    "pearl": ("#0c2448", "#2a6496", emblems.PEARL),
    "ladybird": ("#58a830", "#c8ee78", emblems.LADYBIRD),
    "anchor": ("#74bcec", "#e4f6ff", emblems.ANCHOR),
    "wheel": ("#e86410", "#ffc080", emblems.WHEEL),
    "rocket": ("#0c64b4", "#38a8f0", emblems.ROCKET),
    "ember": ("#3a0f1c", "#8c2a2a", emblems.EMBER),
    "acorn": ("#9cc8a0", "#f4f8dc", emblems.ACORN),
}


def charm(name: str) -> str:
    return _medallion(*_CHARMS[name])


@cached
def medallion(name: str, side: int) -> Surface:
    return paint.rasterised(charm(name), (side, side))
