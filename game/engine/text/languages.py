"""The languages that the game speaks. Each but English is a pair of files in `assets/languages`."""

from collections.abc import Iterable
from functools import lru_cache
from gettext import GNUTranslations, NullTranslations

from game.engine.paths import ASSETS
from game.engine.text import Text

FOLDER = ASSETS / "languages"
ENGLISH = "en"
NAMES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pt": "Português",
    "ru": "Русский",
}
"""Each language's name in that language."""
_CARD_LETTERS = {"de": "ABDK", "fr": "AVDR", "ru": "TBДK"}


def card_letters(code: str) -> str:
    """The letters for the Ace, Jack, Queen and King, as cards in that language show them."""
    return _CARD_LETTERS.get(code, "AJQK")


def first_known(codes: Iterable[str | None]) -> str:
    return next((code for code in codes if code and code in NAMES), ENGLISH)


@lru_cache(maxsize=2)
def catalogue(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    with (FOLDER / f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)


def translations(words: Text) -> dict[str, str]:
    """The text in every language, by code, for a launcher or an installer to choose from."""
    return {code: words.written_in(catalogue(code)) for code in NAMES}
