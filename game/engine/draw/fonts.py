"""The game's own typeface, and the system's for a name in letters that it lacks."""

import re
import unicodedata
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
_MOST_LETTERS = 1000
"""More than any label holds. Fitting a far longer text would take minutes."""
_INVISIBLE = re.compile(
    r"[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0000-\U000e0fff]"
)
"""Variation selectors and fillers, which Unicode classes as marks and letters."""
_KEPT_SPACES = "\n\u00a0\u202f"
"""A new line, and the spaces at which no line may break."""
_HEBREW, _ARABIC = r"\u0590-\u05ff\ufb1d-\ufb4f", r"\u0600-\u065f\u066e-\u06ef\u06fa-\u08ff"
RIGHT_TO_LEFT = re.compile(
    rf"([{_HEBREW}]+(?:[ .'’-]+[{_HEBREW}]+)*|[{_ARABIC}]+(?:[ .'’-]+[{_ARABIC}]+)*)"
)
"""Matches a run of Hebrew or Arabic words. The text round it is always left-to-right."""


def drawable(words: str) -> str:
    r"""Drops invisible characters, normalises spaces, and turns unprintable ones into "?".

    >>> drawable("Sam\ufe0f\u2028and\u200d Bo\0")
    'Sam and Bo?'
    """
    return "".join(map(_drawable_letter, words[:_MOST_LETTERS]))


@lru_cache(maxsize=512)
def _drawable_letter(letter: str) -> str:
    if letter.isspace():
        return letter if letter in _KEPT_SPACES else " "
    if unicodedata.category(letter) == "Cf" or _INVISIBLE.match(letter):
        return ""
    return letter if letter.isprintable() else "?"


def font(size: int, weight: Weight) -> pygame.Font:
    return _opened(_own_file(weight), size)


def font_for(words: str, size: int, weight: Weight) -> pygame.Font:
    own, letters = font(size, weight), "".join(words.split())
    if letters.isascii() or _has(own, letters):
        return own
    others = (_opened(file, size) for file in _system_files())
    return next((other for other in others if _has(other, letters)), own)


def shaping_font(words: str, size: int, weight: Weight) -> pygame.Font:
    """The font for text that is all in one direction, set up for right-to-left if need be."""
    if not RIGHT_TO_LEFT.fullmatch(words):
        return font_for(words, size, weight)
    has_them = (file for file in _system_files() if _has(_opened(file, size), words))
    face = pygame.Font(next(has_them, _own_file(weight)), size)
    face.set_script("Hebr" if re.match(f"[{_HEBREW}]", words) else "Arab")
    face.set_direction(pygame.DIRECTION_RTL)
    return face


def _has(face: pygame.Font, letters: str) -> bool:
    """Whether the font has a glyph for every letter.

    A missing letter is drawn as a placeholder box. U+FFFF is never a real character, so each letter
    is compared with that: first by its metrics, and if those match, by its pixels.
    """
    box, *shapes = face.metrics(f"\uffff{letters}")
    suspects = (letter for letter, shape in zip(letters, shapes, strict=False) if shape == box)
    return all(_pixels(face, letter) != _pixels(face, "\uffff") for letter in suspects)


def _pixels(face: pygame.Font, letter: str) -> bytes:
    if not face.size(letter)[0]:  # pygame refuses to render text of no width.
        return b""
    return pygame.image.tobytes(face.render(letter, True, "white"), "RGBA")


@cache
def _own_file(weight: Weight) -> str:
    return str(Path(font_source_sans_pro.font_directory, f"SourceSansPro-{weight}.otf"))


@cache
def _system_files() -> list[str]:
    return [*filter(None, map(pygame.font.match_font, _OF_MANY_SCRIPTS))]


@lru_cache(maxsize=48)
def _opened(file: str, size: int) -> pygame.Font:
    return pygame.Font(file, max(size, 5))
