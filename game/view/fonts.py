"""The game's own typeface, and the system's for a name in letters that it lacks."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import font_source_sans_pro
import pygame

Weight = Literal["Regular", "Semibold", "Bold", "Black"]

_OF_MANY_SCRIPTS = (
    *("Noto Sans CJK SC", "WenQuanYi Micro Hei", "Droid Sans Fallback", "DejaVu Sans", "FreeSans"),
    *("Yu Gothic", "Microsoft YaHei", "Malgun Gothic", "Segoe UI", "Nirmala UI"),
    *("Hiragino Sans", "PingFang SC", "Apple SD Gothic Neo", "Arial Unicode MS"),
)


def font(size: int, weight: Weight) -> pygame.Font:
    return _opened(_own_file(weight), size)


def font_for(words: str, size: int, weight: Weight) -> pygame.Font:
    own, letters = font(size, weight), "".join(words.split())
    if letters.isascii() or _has(own, letters):
        return own
    others = (_opened(file, size) for file in _system_files())
    return next((other for other in others if _has(other, letters)), own)


def _has(face: pygame.Font, letters: str) -> bool:
    """A font measures a letter that it lacks as its box, which is sure to stand for U+FFFF."""
    box, *shapes = face.metrics(f"\uffff{letters}")
    suspects = (letter for letter, shape in zip(letters, shapes, strict=False) if shape == box)
    return all(_pixels(face, letter) != _pixels(face, "\uffff") for letter in suspects)


def _pixels(face: pygame.Font, letter: str) -> bytes:
    return pygame.image.tobytes(face.render(letter, True, "white"), "RGBA")


@cache
def _own_file(weight: Weight) -> str:
    return str(Path(font_source_sans_pro.font_directory, f"SourceSansPro-{weight}.otf"))


@cache
def _system_files() -> list[str]:
    return [*filter(None, map(pygame.font.match_font, _OF_MANY_SCRIPTS))]


@lru_cache(maxsize=32)
def _opened(file: str, size: int) -> pygame.Font:
    return pygame.Font(file, max(size, 5))
