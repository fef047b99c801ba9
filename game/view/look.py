"""How things look just now: the window's shape, the theme, the deck and the pace."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pygame import Rect

from game.text import Text, tr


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
        glow="#1f7662",
        table="#0f4740",
        rim="#041a1b",
        ink="#f7f1e1",
        soft="#a9d0c3",
        gold="#e9c677",
        accent="#8ee7ff",
        panel=("#0c3835e6", "#062222ee"),
        button=("#21655b", "#164c46"),
        pines=True,
    ),
    "daybreak": Theme(
        tr("Daybreak"),
        glow="#f5dfbd",
        table="#e0c5b2",
        rim="#aea5c6",
        ink="#26244f",
        soft="#4d486c",
        gold="#7a500e",
        accent="#007a78",
        panel=("#fffaf0e6", "#f6ebdaee"),
        button=("#ffffff", "#efe4d3"),
        light=True,
    ),
}

GILT = ("#f8df9c", "#d9a945")
"""The fill of the one button that matters most, in every theme."""
ROSE = "#ff6f8f"
"""Of a life."""
ON_GILT = "#2b1d05"
CLEAR = "#00000000"

_WIDE_PAGE, _TALL_PAGE = (1000, 590), (560, 940)


class DeckStyle(NamedTuple):
    back: str
    four_colour: bool = False
    large_print: bool = False


@dataclass(frozen=True)
class Look:
    size: tuple[int, int]
    density: float
    theme: Theme
    deck: DeckStyle
    left_handed: bool = False
    pace: float = 1.0
    """Multiplies the length of every animation."""
    calm: bool = False
    """Reduced motion: cards take the shortest way, and nothing sparkles or dances."""
    constellations: tuple[str, ...] = ()
    """Those that the player has finished."""

    @cached_property
    def tall(self) -> bool:
        return self._scale(_TALL_PAGE) > self._scale(_WIDE_PAGE)

    @cached_property
    def unit(self) -> float:
        """Pixels to a point. Screens are designed in points, on a page that fills the window."""
        return self._scale(_TALL_PAGE if self.tall else _WIDE_PAGE)

    @property
    def page(self) -> Rect:
        """Where a screen's widgets may go."""
        width, height = _TALL_PAGE if self.tall else _WIDE_PAGE
        page = Rect(0, 0, width * self.unit, min(height * 1.12 * self.unit, self.size[1]))
        page.center = self.size[0] // 2, self.size[1] // 2
        return page.inflate(-36 * self.unit, -28 * self.unit)

    def _scale(self, page: tuple[int, int]) -> float:
        return min(self.size[0] / page[0], self.size[1] / page[1])
