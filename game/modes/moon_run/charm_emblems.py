"""The picture on each charm, as SVG. Each fits in a circle of radius 42 around (50, 50)."""

from game.engine.draw.art.pen import GOLD, IVORY, PALE_GOLD, circle, fill, line, placed, sparkle

_ROSE, _FLAME, _SKY, _DARK = "#f08aa8", "#ff8a3d", "#9fd0ff", "#1a1438"
_RED, _YELLOW, _SILVER, _NAVY = "#e8303c", "#ffd166", "#e6eaf4", "#16306a"
_BROWN, _COPPER = "#66381a", "#c4742e"


def _mirrored(left: str) -> str:
    return f'{left}<g transform="translate(100 0) scale(-1 1)">{left}</g>'


EMBER = (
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
COMET = (
    fill("M29 55L74 22L58 44L82 33L60 56L78 52L44 73Z", "#7f9bff")
    + fill("M31 57L64 33L52 50L70 43L43 70Z", _SKY)
    + fill(circle(37, 64, 12), PALE_GOLD)
    + fill(sparkle(37, 64, 10), "#ffffff")
    + fill(sparkle(32, 30, 5) + sparkle(66, 72, 4), PALE_GOLD)
)
FEATHER = (
    fill(
        "M74 20C50 22 32 38 32 66C42 69 52 66 58 60L50 58L63 54C67 49 69 45 70 41L61 41L72 "
        "35C74 30 74 25 74 20",
        IVORY,
    )
    + fill("M74 20C50 22 32 38 32 66C42 46 56 32 74 20", "#c9e6e0")
    + line("M26 79C36 54 50 38 66 27", GOLD, 2.2)
    + fill(sparkle(66, 70, 5) + sparkle(28, 32, 4), PALE_GOLD)
)
STAR = (
    placed(fill(sparkle(0, 0, 23), GOLD), 50, 50, turn=45)
    + fill(sparkle(50, 50, 37), PALE_GOLD)
    + fill(sparkle(50, 50, 17), "#ffffff")
    + fill("".join(circle(x, y, 1.4) for x in (27, 73) for y in (27, 73)), IVORY)
)
PEARL = (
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
# The Tide is about red cards. Red water looks like lava, so the background is red instead.
TIDE = (
    fill(
        "M10 60C24 58 26 25 53 25L66 38C44 36 45 68 68 68Q80 68 89 63A41.2 41.2 0 0 1 10 60",
        "#58b8ec",
    )
    + fill("M17 75q8 1 11-6q7 11 15 2q8 10 16 1q9 9 24 3A41.2 41.2 0 0 1 17 75", "#2870c4")
    + line("M24 63C35 58 33 45 43 39", IVORY, 2.2)
    + fill(
        "M19 54C27 43 31 22 54 22C68 22 78 33 75 44C73 51 64 51 63 44C57 47 53 42 55 37C50 40 45 "
        "37 45 32C33 34 31 48 19 54",
        IVORY,
    )
    + fill(circle(72, 56, 2.4) + circle(81, 50, 1.9) + circle(63, 55, 1.5), IVORY)
)
HARE = (
    fill("M59 38C47 35 39 26 38 17C49 18 59 26 62 37", "#aab2c8")
    + fill(circle(26, 68, 6), "#ffffff")
    + fill(
        "M59 37C52 29 50 20 53 13C62 17 66 26 65 35C72 36 78 42 79 47C78 52 72 53 68 54C69 61 "
        "66 66 65 73C71 73 72 79 68 79H39C25 77 26 52 46 50Q53 49 55 46Q55 40 59 37",
        _SILVER,
    )
    + fill("M61.5 35C56 29 55 23 55 18C60 23 62 28 61.5 35" + circle(78, 46.5, 1.8), _ROSE)
    + line("M41 61C51 58 55 67 50 73Q58 73 58 78", "#8e97b2", 1.8)
    + fill(circle(68, 43, 2.1), _DARK)
    + fill(sparkle(27, 38, 5.5), _SILVER)
)


def _twin(cap: str) -> str:
    return (
        fill("M-13 23C-14 5 14 5 13 23Q0 28-13 23", cap)
        + fill("M-6 15V22L6 15V22Z", _YELLOW)
        + fill(circle(0, 0, 14.5), "#ffe0c0")
        + fill("M-14-5C-13-16-7-23 0-27C7-23 13-16 14-5Q0-10-14-5", cap)
        + line("M-13.5-5Q0-10 13.5-5", IVORY, 3.6)
        + fill(circle(0, -27, 3.5), IVORY)
        + fill(circle(-9, 6, 2.6) + circle(9, 6, 2.6), "#ffa8a0")
        + fill(circle(-5, 1.5, 1.9) + circle(5, 1.5, 1.9), _DARK)
        + line("M-3.5 7Q0 10.5 3.5 7", _DARK, 1.5)
    )


TWINS = _mirrored(placed(_twin("#3a3aa0"), 34.5, 51, turn=-4))
CROWN = (
    fill("M30 58C28 34 72 34 70 58Z", "#c8284c")
    + fill("M27 67L20 36L38 51L50 26L62 51L80 36L73 67Z", _YELLOW)
    + fill("M50 26L62 51L80 36L73 67H50Z", GOLD)
    + line("M28 70Q50 75 72 70", IVORY, 8)
    + fill(circle(20, 35, 4) + circle(50, 24, 4.5) + circle(80, 35, 4), IVORY)
    + fill("M50 48L55.5 56L50 64L44.5 56Z", _RED)
    + fill(circle(35, 59, 2.7) + circle(65, 59, 2.7), "#1f9a86")
    + line("M33 70.400v1.400M44 71.600v1.400M56 71.600v1.400M67 70.400v1.4", _DARK, 1.8)
)
THREAD = (
    line("M54 62C68 80 83 65 73 52S65 33 73 31", "#b81e6e", 2.2)
    + placed(
        fill("M-14-19H14V19H-14Z", "#d62f86")
        + line("M-13-9L13-13M-13-2L13-6M-13 5L13 1M-13 12L13 8", "#ff9ccb", 1.6)
        + line("M-16-21H16M-16 21H16", _BROWN, 8)
        + line("M-16-22H16M-16 20H16", "#d79a58", 3.5),
        41,
        50,
        turn=-10,
    )
    + placed(
        fill("M0 30L-3 0C-4-9 4-9 3 0Z", "#3c3c68") + line("M0-3V2", "#e6d8ff", 1.8), 74, 32, turn=6
    )
)
TRUMPET = placed(
    line("M-14 0C-27 0-27 15-14 15H4C17 15 17 0 4 0", GOLD, 4.2)
    + line("M-12-9V13M-4-9V13M4-9V13", GOLD, 3.6)
    + line("M-13.5-11h3M-5.5-11h3M2.5-11h3", IVORY, 3)
    + fill("M-33-2.500H8Q24-3 30-16V16Q24 3 8 2.500H-33Z", _YELLOW)
    + line("M30-15.500V15.500M-34-3.500V3.5", PALE_GOLD, 4.4)
    + line("M12-.5Q21-1.5 25-6", IVORY, 1.4),
    50,
    50,
    turn=-24,
)
PENDULUM = (
    line("M27 69Q34 78 45 80M33 64Q38 70 45 72", PALE_GOLD, 2.2)
    + line("M52 50L61 71", GOLD, 3.6)
    + fill(circle(61, 71, 10), GOLD)
    + fill(circle(60.5, 70.5, 7), PALE_GOLD)
    + fill("M33 29L50 17L67 29V55H33Z", "#2cb0a8")
    + line("M28 32L50 16L72 32M32 55H68", PALE_GOLD, 4)
    + fill(circle(50, 38, 13.5), _NAVY)
    + fill(circle(50, 38, 12), IVORY)
    + line("M50 30V38L56 41", _DARK, 2.4)
)
LANTERN = (
    f'<g opacity="0.16">{fill(circle(50, 54, 30), _YELLOW)}{fill(circle(50, 54, 24), _YELLOW)}</g>'
    + line(circle(50, 21, 6), GOLD, 2.6)
    + fill("M34 39H66L62 73H38Z", "#fff2b0")
    + fill("M50 45C52 52 57 55 57 61C57 70 43 70 43 61C43 55 48 52 50 45", _FLAME)
    + fill("M50 56C56 63 53 66 50 66S44 63 50 56", IVORY)
    + line("M34 39L38 73M66 39L62 73", _COPPER, 3)
    + fill("M30 39Q41 33 44 26H56Q59 33 70 39ZM38 73H62L66 80H34Z", _COPPER)
    + line("M31 39H69M37 73H63", GOLD, 3)
    + _mirrored(line("M20 55H27M22 43L27 46M23 67L28 64", _YELLOW, 2.2))
)
SCEPTRE = placed(
    line("M0-8V32", GOLD, 6.5)
    + line("M-1-4V31", PALE_GOLD, 2)
    + fill("M-8-20C-11-36 11-36 8-20Z", "#4fd8d0")
    + fill("M-8-11L-14-29L-5.5-22L0-33L5.5-22L14-29L8-11Z", _YELLOW)
    + fill(circle(-14, -29, 2.8) + circle(0, -34, 3.2) + circle(14, -29, 2.8), IVORY)
    + line("M-8-11H8M-4 18H4", IVORY, 4)
    + fill(circle(0, 33, 5) + circle(0, -2, 7), _YELLOW)
    + fill(circle(0, -2, 4.4) + circle(0, 33, 2.6), "#18b8b0"),
    50,
    50,
    turn=35,
) + fill(sparkle(28, 40, 6) + sparkle(65, 68, 6), PALE_GOLD)
MOUSE = (
    _mirrored(fill(circle(31, 35, 14), "#625c78") + fill(circle(31.5, 35.5, 9.5), "#ffb4c4"))
    + fill(
        "M50 36C64 36 72 46 70 57C68 67 57 73 50 79C43 73 32 67 30 57C28 46 36 36 50 36", "#8d88a4"
    )
    + fill("M50 58C54 65 59 67 60 71L50 79L40 71C41 67 46 65 50 58", "#dcd8e8")
    + _mirrored(
        fill(circle(41, 56, 3.4), _DARK)
        + fill(circle(40, 54.8, 1.1), IVORY)
        + line("M41 70L23 65M41 73L26 75", _DARK, 1.3)
    )
    + fill(circle(50, 75.5, 4.4), "#e8587e")
)
RUBY = (
    fill("M34 28H66L80 45L50 81L20 45Z", "#d4143c")
    + fill("M34 28L37 45H20ZM50 28L63 45H37Z", "#ff6b7e")
    + fill("M66 28L80 45H63ZM37 45H63L50 81Z", "#f02c50")
    + fill("M63 45H80L50 81Z", "#980c30")
    + line("M34 28H66L80 45L50 81L20 45Z", "#7c0a28", 2)
    + fill(sparkle(36, 37, 8) + sparkle(73, 67, 5), "#ffffff")
)
RAVEN = (
    line("M47 66V77M55 64V77", _DARK, 2.2)
    + line("M33 79Q52 75 72 78", _BROWN, 3.4)
    + fill("M68 26Q79 26 84 34L68 36Z", "#34344e")
    + fill(
        "M49 33C49 19 68 18 71 29L70 37L71 44L68 43C70 58 59 69 44 68L24 76L25 72L18 70L32 59C35 "
        "49 47 43 49 33",
        "#12101f",
    )
    + fill("M55 42C65 50 55 63 31 65C39 56 44 43 55 42", "#3a4278")
    + line("M53 50Q49 57 42 60", "#7f8cc8", 1.4)
    + fill(circle(63, 30, 3), IVORY)
    + fill(circle(63.6, 30, 1.5), _DARK)
)
LADYBIRD = (
    _mirrored(
        line("M31 47L23 42M28 58H20M32 69L25 74M46 27Q44 20 38 19", _DARK, 2.6)
        + fill(circle(38, 19, 2.4), _DARK)
    )
    + fill(circle(50, 35, 12.5), _DARK)
    + fill(circle(50, 58, 23), _RED)
    + line("M50 36V80", _DARK, 2.2)
    + _mirrored(
        fill(circle(41, 47, 4) + circle(36, 59, 4.6) + circle(42.5, 70, 3.8), _DARK)
        + fill(circle(45, 30, 2.8), IVORY)
        + fill(circle(45.4, 30.2, 1.3), _DARK)
    )
)
ANCHOR = (
    line(circle(50, 22, 6), _NAVY, 4)
    + line("M50 30V77M37 37H63M26 59C29 81 71 81 74 59", _NAVY, 6)
    + _mirrored(fill("M22 49L35 60L20 66Z" + circle(36, 37, 4.2), _NAVY))
    + fill("M42 77H58L50 85Z", _NAVY)
    + line("M45 48L55 45M45 54L55 51M45 60L55 57", "#e8863c", 3.2)
)
WHEEL = (
    "".join(placed(line("M0-28V28", _BROWN, 4.5), 50, 50, turn=turn) for turn in range(0, 180, 45))
    + line(circle(50, 50, 29), "#3c1c0c", 9)
    + line(circle(50, 50, 27.5), "#8c4c20", 5)
    + "".join(
        placed(fill(circle(0, 28, 1.5), IVORY), 50, 50, turn=turn) for turn in range(0, 360, 45)
    )
    + fill(circle(50, 50, 9), "#3c1c0c")
    + fill(circle(50, 50, 4.5), PALE_GOLD)
)
ROCKET = placed(
    fill("M-7 18C-11 28-3 32 0 39C3 32 11 28 7 18Z", _FLAME)
    + fill("M-4 18Q-5 26 0 31Q5 26 4 18Z", PALE_GOLD)
    + fill("M-10 0Q-23 9-20 24L-8 16H8L20 24Q23 9 10 0Z", _RED)
    + fill("M0-36C15-23 16 0 9 18H-9C-16 0-15-23 0-36", IVORY)
    + fill("M0-36Q7.5-29.5 10.6-20Q0-23-10.6-20Q-7.5-29.5 0-36", _RED)
    + line("M0 8V21", _RED, 3)
    + fill(circle(0, -7, 7), _NAVY)
    + fill(circle(0, -7, 4.6), _SKY),
    50,
    50,
    turn=40,
) + fill(sparkle(29, 31, 5) + sparkle(72, 66, 4), IVORY)
ACORN = placed(
    fill("M-18-4C-20 16-10 26-3 29L0 33L3 29C10 26 20 16 18-4Z", "#d4832e")
    + fill("M18-4C20 16 10 26 3 29L0 33C9 20 12 10 10-4Z", "#b06420")
    + line("M-12 5Q-11 15-6 20", "#ffd9a0", 2.8)
    + line("M0-20Q0-28 5-31", _BROWN, 4.5)
    + fill("M-22-1C-27-29 27-29 22-1Q0 4-22-1", _BROWN)
    + line("M-12-15q4 5 8 0q4 5 8 0q4 5 8 0M-16-7q4 5 8 0q4 5 8 0q4 5 8 0q4 5 8 0", "#c08a50", 1.6),
    50,
    50,
    turn=18,
)
