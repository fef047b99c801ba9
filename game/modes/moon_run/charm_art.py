"""Moon Run's charms: enamel medallions, 100 units across."""

from pygame import Surface

from game.engine.draw import paint
from game.engine.draw.art.pen import (
    GOLD,
    IVORY,
    PALE_GOLD,
    circle,
    fill,
    line,
    picture,
    placed,
    sparkle,
)
from game.engine.draw.cache import cached

_ROSE, _FLAME, _SKY, _DARK = "#f08aa8", "#ff8a3d", "#9fd0ff", "#1a1438"


def _medallion(rim: str, heart: str, body: str) -> str:
    enamel = (
        '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="50" cy="44" r="50">'
        f'<stop offset="0" stop-color="{heart}"/><stop offset="1" stop-color="{rim}"/>'
        "</radialGradient>"
    )
    setting = fill(circle(50, 50, 47), "url(#g)") + line(circle(50, 50, 47), GOLD, 3)
    return picture(100, 100, enamel + setting + line(circle(50, 50, 42), GOLD, 0.7) + body)


_HOURGLASS = (
    fill("M35 26H65C65 42 53 45 53 50S65 58 65 74H35C35 58 47 55 47 50S35 42 35 26", "#cfe4ff")
    + fill("M38.5 35H61.5C59 43 52 45 50 51C48 45 41 43 38.5 35", GOLD)
    + fill("M37 73C39 65 46 64 50 60C54 64 61 65 63 73Z", GOLD)
    + line("M50 50V62", GOLD, 1.4)
    + line("M31 24H69M31 76H69", PALE_GOLD, 4.5)
    + fill(sparkle(24, 48, 5) + sparkle(76, 54, 4), PALE_GOLD)
)
_EMBER = (
    fill(
        "M51 16C53 32 71 39 71 58C71 72 61 80 50 80S29 72 29 59C29 50 34 45 37 39C39 45 41 "
        "47 44 48C42 35 44 24 51 16",
        _FLAME,
    )
    + fill(
        "M52 41C54 51 63 55 63 65C63 73 57 78 50 78S37 73 37 66C37 61 40 58 42 55C43 59 45 "
        "60 47 61C46 53 48 46 52 41",
        "#ffd166",
    )
    + fill("M50 62C52 67 56 68 56 72C56 76 53 77 50 77S44 76 44 72C44 68 48 67 50 62", IVORY)
    + fill(circle(68, 30, 1.8) + circle(32, 31, 1.4) + circle(62, 21, 1.1), "#ffd166")
)
_COMET = (
    fill("M29 55L74 22L58 44L82 33L60 56L78 52L44 73Z", "#7f9bff")
    + fill("M31 57L64 33L52 50L70 43L43 70Z", _SKY)
    + fill(circle(37, 64, 12), PALE_GOLD)
    + fill(sparkle(37, 64, 10), "#ffffff")
    + fill(sparkle(32, 30, 5) + sparkle(66, 72, 4), PALE_GOLD)
)
_FEATHER = (
    fill(
        "M74 20C50 22 32 38 32 66C42 69 52 66 58 60L50 58L63 54C67 49 69 45 70 41L61 41L72 "
        "35C74 30 74 25 74 20",
        IVORY,
    )
    + fill("M74 20C50 22 32 38 32 66C42 46 56 32 74 20", "#c9e6e0")
    + line("M26 79C36 54 50 38 66 27", GOLD, 2.2)
    + fill(sparkle(66, 70, 5) + sparkle(28, 32, 4), PALE_GOLD)
)
_WING = "M0 0C-6-6-26-2-26 10C-26 20-8 16 0 0"
_FIREFLY = (
    f'<g opacity="0.25">{fill(circle(50, 64, 22), "#fff59a")}</g>'
    f'<g opacity="0.4">{fill(circle(50, 64, 16), "#fff59a")}</g>'
    + fill("M41 52H59C62 66 57 77 50 77S38 66 41 52", "#fff59a")
    + placed(fill(_WING, "#d9ecff"), 48, 40)
    + f'<g transform="translate(52 40) scale(-1 1)">{fill(_WING, "#d9ecff")}</g>'
    + fill("M50 35C57 35 60 46 59 54H41C40 46 43 35 50 35" + circle(50, 32, 6), _DARK)
    + line("M47 27Q45 20 38 19M53 27Q55 20 62 19", PALE_GOLD, 1.6)
)
_STAR = (
    placed(fill(sparkle(0, 0, 23), GOLD), 50, 50, turn=45)
    + fill(sparkle(50, 50, 37), PALE_GOLD)
    + fill(sparkle(50, 50, 17), "#ffffff")
    + fill("".join(circle(x, y, 1.4) for x in (27, 73) for y in (27, 73)), IVORY)
)
_PEARL = (
    fill(
        "M50 66L22 46C19 38 25 33 30 35C30 27 38 24 42 28C45 20 55 20 58 28C62 24 70 27 70 "
        "35C75 33 81 38 78 46Z",
        _ROSE,
    )
    + line("M50 64L30 36M50 64L42 29M50 64L58 29M50 64L70 36", "#b9507a", 1.3)
    + fill("M24 60Q50 68 76 60C74 72 62 78 50 78S26 72 24 60", "#ffc4d4")
    + fill(circle(50, 56, 11.5), "#e4dcf2")
    + fill(circle(48.8, 54.6, 9.4), "#ffffff")
    + fill(sparkle(60, 46, 6), PALE_GOLD)
)
_CHARMS = {
    "hourglass": ("#141c52", "#3d56b8", _HOURGLASS),
    "ember": ("#3a0f1c", "#8c2a2a", _EMBER),
    "comet": ("#100c30", "#33308c", _COMET),
    "feather": ("#0b3038", "#227078", _FEATHER),
    "firefly": ("#0d2a1c", "#3c7040", _FIREFLY),
    "star": ("#24104a", "#6a3aa8", _STAR),
    "pearl": ("#0c2448", "#2a6496", _PEARL),
}


def charm(name: str) -> str:
    return _medallion(*_CHARMS[name])


@cached
def medallion(name: str, side: int) -> Surface:
    return paint.rasterised(charm(name), (side, side))
