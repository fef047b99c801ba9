"""The system's languages and region.

On Unix, SDL puts LANG before LANGUAGE and ignores the LC_ variables, so those are read here.
"""

import os
import re
from collections.abc import Iterator

import pygame


def languages() -> list[str]:
    """The system's language codes, the most preferred first."""
    wanted = [_parts(name)[0] for name in os.getenv("LANGUAGE", "").split(":")]
    return [*wanted, *(language for language, _ in _locales("LC_MESSAGES"))]


def region() -> str:
    """The country whose calendar conventions apply, such as "US"."""
    return next((country for _, country in _locales("LC_TIME") if country), "")


def _locales(category: str) -> Iterator[tuple[str, str]]:
    if name := os.getenv("LC_ALL") or os.getenv(category):
        yield _parts(name)
    else:
        for locale in pygame.system.get_pref_locales():
            yield locale["language"], locale.get("country") or ""


def _parts(name: str) -> tuple[str, str]:
    """
    >>> _parts("pt_BR.UTF-8"), _parts("de")
    (('pt', 'BR'), ('de', ''))
    """
    language, _, country = re.split("[.@]", name)[0].partition("_")
    return language, country
