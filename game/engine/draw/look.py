"""How things look just now: the window's shape, the theme, the deck and the pace."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.text import Text, tr


class Theme(NamedTuple):
    title: Text
    glow: str
    table: str
    rim: str
    ink: str
    soft: str
    """Ink for what matters less."""
    gold: str
    accent: str
    """Means "you can play here", and nothing else."""
    panel: tuple[str, str]
    button: tuple[str, str]
    light: bool = False
    pines: bool = False


THEMES = {
    "midnight": Theme(
        tr("Midnight"),
        glow="#383a8c",
        table="#1c1c55",
        rim="#090a24",
        ink="#f7f1e1",
        soft="#b9b8de",
        gold="#e9c677",
        accent="#5ff2d6",
        panel=("#191a4ae6", "#0e0f30ee"),
        button=("#3b3d84", "#2a2b66"),
    ),
    "forest": Theme(
        tr("Forest"),
        glow="#1a6756",
        table="#0f4740",
        rim="#041a1b",
        ink="#f7f1e1",
        soft="#bfdfd4",
        gold="#f3d68e",
        accent="#8ee7ff",
        panel=("#0c3835e6", "#062222ee"),
        button=("#21655b", "#164c46"),
        pines=True,
    ),
    "daybreak": Theme(
        tr("Daybreak"),
        glow="#f5dfbd",
        table="#e0c5b2",
        rim="#bab2d0",
        ink="#26244f",
        soft="#38345a",
        gold="#5e3a04",
        accent="#007a78",
        panel=("#fffaf0e6", "#f6ebdaee"),
        button=("#ffffff", "#efe4d3"),
        light=True,
    ),
}

GILT = ("#f8df9c", "#d9a945")
"""The fill of the one button that matters most, in every theme."""
ROSE = "#ff6f8f"
"""The colour of hearts: lives in Moon Run, and the red suits in light text."""
ON_GILT = "#2b1d05"
CLEAR = "#00000000"

_WIDE_PAGE, _TALL_PAGE = (1000, 590), (560, 940)
_NARROW, _WIDEST_TALL, _SCROLL_STRIP = 500, 720, 56
"""All in points."""
_LEAST_ENLARGED = 1.15
_LEAST_UNIT = 0.75
"""Any smaller, and the smallest words would be under 11 pixels."""


class DeckStyle(NamedTuple):
    back: str
    four_colour: bool = False
    large_print: bool = False
    letters: str = "AJQK"


Ornament = Callable[[Surface, Theme], None]
"""Paints a reward that the player has earned onto the sky behind the table."""


@dataclass(frozen=True)
class Look:
    """Everything that decides how a screen is drawn. It is hashable, so it can be a cache key."""

    size: tuple[int, int]
    density: float
    theme: Theme
    deck: DeckStyle
    left_handed: bool = False
    pace: float = 1.0
    """Multiplies the length of every animation."""
    reduced_motion: bool = False
    """Reduced motion: cards take the shortest way, and nothing sparkles or dances."""
    ornaments: tuple[Ornament, ...] = ()
    """The rewards that the player has earned, to be painted on the sky."""
    scale: float = 1.0
    """The interface size. Above 1, screens are laid out tall, and scroll."""
    upright: bool = False
    """Whether every card stands upright."""
    language: str = "en"
    first_weekday: int = 0
    """The day on which the week starts in the player's region. Monday is 0."""

    @cached_property
    def portrait(self) -> bool:
        return _fit(self.size, _TALL_PAGE) > _fit(self.size, _WIDE_PAGE)

    @cached_property
    def tall(self) -> bool:
        """Whether a screen's parts go one under another."""
        return self.portrait or self.scale > 1

    @cached_property
    def unit(self) -> float:
        """Pixels per point. Screens are designed in points, on a page scaled to fill the window."""
        return _fit(self.size, _TALL_PAGE if self.portrait else _WIDE_PAGE) * self.scale

    @cached_property
    def narrow(self) -> bool:
        return self.size[0] < _NARROW * self.unit

    @property
    def view(self) -> Rect:
        """The window, less the strip that has the buttons for scrolling."""
        (width, height), strip = self.size, _SCROLL_STRIP * self.unit if self.scale > 1 else 0
        return Rect(0, 0, *((width, height - strip) if self.portrait else (width - strip, height)))

    def page(self, length: float = _TALL_PAGE[1]) -> Rect:
        """Where a screen's widgets may go. If it scrolls, it has at least `length` points."""
        unit, view = self.unit, self.view
        width, height = _TALL_PAGE if self.portrait else _WIDE_PAGE
        page = Rect(0, 0, width * unit, min(height * 1.12 * unit, view.height))
        page.center = view.center
        if self.scale > 1:
            size = min(view.width, _WIDEST_TALL * unit), max(view.height, length * unit)
            page = Rect((0, 0), size).move_to(centerx=view.centerx)
        return page.inflate((-16 if self.narrow else -36) * unit, -28 * unit)

    @property
    def screenful(self) -> Rect:
        """The area for a screen that never scrolls.

        At a large interface size it has fewer points.
        """
        width, height = _TALL_PAGE if self.portrait else _WIDE_PAGE
        page = Rect(0, 0, width * self.unit, height * 1.12 * self.unit)
        window, margin = Rect((0, 0), self.size), (-36, -28) if self.scale == 1 else (-16, -16)
        page = page.move_to(center=window.center).clip(window)
        return page.inflate(margin[0] * self.unit, margin[1] * self.unit)


def _fit(size: tuple[int, int], page: tuple[int, int]) -> float:
    return min(size[0] / page[0], size[1] / page[1])


def least_scale(size: tuple[int, int], density: float) -> float:
    """The smallest `scale` at which text is legible. It is above 1 in a very small window."""
    return _LEAST_UNIT * density / max(_fit(size, _TALL_PAGE), _fit(size, _WIDE_PAGE))


@lru_cache(maxsize=4)
def scaled_to_fit(look: Look, points: float) -> Look:
    """Reduces the look's scale so that `points` of a page fit without scrolling.

    The scale is not reduced below _LEAST_ENLARGED, or so far that text becomes illegible.
    """
    most = look.scale * look.view.height / ((points + 30) * look.unit)
    least = max(_LEAST_ENLARGED, least_scale(look.size, look.density))
    return replace(look, scale=min(look.scale, max(most, least)))
