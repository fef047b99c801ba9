"""Entering a name, a number or initials by touch or pad alone. A real keyboard works as well."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from math import ceil
from typing import NamedTuple

import pygame
from pygame import Rect

from game.engine.input.intents import Command, Composing, Intent, Typed
from game.engine.text import NOTHING, Text, cause_of, tr, verbatim
from game.engine.ui.page import ROW, Page
from game.engine.ui.spacing import centred, columns, cut_bottom, grid
from game.engine.ui.stage import Stage
from game.engine.ui.widgets import Button, Label, Panel, Style, Widget


class Keys(NamedTuple):
    pages: Mapping[str, str]
    most: int
    across: tuple[int, int]
    """Keys to a row, in a wide window and in a tall one."""
    free_text: bool = False
    secret: bool = False


_LATIN = "abcdefghijklmnopqrstuvwxyz"
LETTERS = Keys(
    {
        "Abc": _LATIN + "-’.0123456789",
        "Àéñ": "àáâãäåæąçćčďðèéêëęěğìíîïıłľñńňòóôõöøőœřßśşšťþùúûüůűýÿźżž",
        "Αβγ": "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ",
        "Абв": "абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєіїўђјљњћџ",
    },
    100,
    (14, 8),
    free_text=True,
)
_INITIALS = Keys({"ABC": _LATIN.upper()}, 3, (9, 6))
_RUSSIAN_INITIALS = Keys({"АБВ": "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЫЭЮЯ", **_INITIALS.pages}, 3, (11, 7))
NUMBER = Keys({"": "1234567890"}, 12, (5, 5))
PIN = NUMBER._replace(most=8, secret=True)


def initials(language: str) -> Keys:
    """The keys on show. A real keyboard may type any letter."""
    return _RUSSIAN_INITIALS if language == "ru" else _INITIALS


class TextEntry(Page):
    """`accept` gets the text once this screen has closed. Its ValueError reopens the screen."""

    takes_text = True

    def __init__(
        self, stage: Stage, title: Text, keys: Keys, accept: Callable[[str], object], text: str = ""
    ) -> None:
        super().__init__(stage)
        self.title, self.text, self.complaint = title, text, NOTHING
        self._keys, self._accept = keys, accept
        self._as_given = bool(text)
        """Whether the initial text is still unedited. If so, typing replaces all of it."""
        self._page, self._shift, self._composing = next(iter(keys.pages)), False, ""
        self._takes_letters = not keys.pages[self._page].isdigit()
        self.length = 640 if len(keys.pages) > 1 else 520 if self._takes_letters else 400

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Typed):
            self._type(intent.text)
        elif isinstance(intent, Composing):
            self._composing = intent.text
        elif intent is Command.PASTE:
            self._type(" ".join(pygame.scrap.get_text().split()))
        elif intent is Command.ERASE:
            self._erase()
        elif intent is not Command.DRAW:  # Space arrives as text too.
            super().handle(intent)

    def _type(self, text: str) -> None:
        typed = text if self._keys.free_text else text.upper()
        if letters := "".join(filter(self._allows, typed)):
            self._add(letters)
        self.focus, self._composing = "done", ""

    def _allows(self, letter: str) -> bool:
        on_a_key = letter in self._keys.pages[self._page]
        return self._keys.free_text or on_a_key or (self._takes_letters and letter.isalpha())

    @property
    def _kept(self) -> str:
        return "" if self._as_given else self.text

    def _add(self, letters: str) -> None:
        self.text, self.complaint = (self._kept + letters)[: self._keys.most], NOTHING
        self._shift = self._as_given = False
        if len(self.text) == self._keys.most:
            self.focus = "done"

    def _erase(self) -> None:
        self.text, self.complaint = self.text[:-1], NOTHING
        self._as_given = False

    def _done(self) -> None:
        self.stage.close()
        asker = self.stage.top
        try:
            self._accept(self.text)
        except ValueError as error:
            self.text, self.complaint = "" if self._keys.secret else self.text, cause_of(error)
            self.stage.open(self)
        if self.stage.top is asker:
            asker.enter()  # Enter it again, so that it shows what `accept` has changed.

    def _turn_to(self, page: str) -> None:
        self._page = page

    def _toggle_shift(self) -> None:
        self._shift = not self._shift

    def body(self, area: Rect) -> Iterator[Widget]:
        across, letters = self._keys.across[self.look.tall], self._keys.pages[self._page]
        down = ceil(len(letters) / across)
        has_tabs = len(self._keys.pages) > 1
        if not self._keys.free_text:
            height = 200 + down * 84 + 58 * has_tabs
            area = centred(area, max(across * 84, 480) * self.unit, height * self.unit)
        field, area = self.row(area, 62)
        yield Panel(field, lit=self._as_given)
        shown = "•" * len(self.text) if self._keys.secret else self.text + self._composing
        yield Label(field.inflate(-self.gap * 2, 0), verbatim(f"{shown}_"[: self._keys.most]), 32)
        line, area = self.row(area, 24)
        yield Label(line, self.complaint, 17, "gold")
        foot, area = cut_bottom(area, (ROW + 6) * self.unit, self.gap * 1.5)
        tabs = Rect(area)
        if has_tabs:
            tabs, area = self.row(area)
        area.height = min(area.height, round(down * 84 * self.unit))
        # A name starts each word with a capital unless the player says otherwise.
        capital = self._keys.free_text and (self._kept[-1:] in ("", " ", "-")) != self._shift
        for number, cell in enumerate(grid(area, across, down, self.gap * 0.6)[: len(letters)]):
            letter = (
                letters[number].upper() if capital and letters[number] != "ß" else letters[number]
            )
            yield Button(number, cell, verbatim(letter), partial(self._add, letter), size=26)
        if has_tabs:
            yield from self.choices(
                "letters",
                tabs,
                {p: verbatim(p) for p in self._keys.pages},
                self._page,
                self._turn_to,
            )
        yield from self._foot(foot, capital)

    def _foot(self, foot: Rect, capital: bool) -> Iterator[Widget]:
        *cells, erase, done = columns(foot, *[1] * (4 if self._keys.free_text else 2), gap=self.gap)
        if cells:
            yield Button(
                "capital",
                cells[0],
                tr("Capital"),
                self._toggle_shift,
                "shift",
                Style.CHOICE,
                capital,
            )
            yield Button("space", cells[1], tr("Space"), partial(self._add, " "), "minus")
        yield Button("erase", erase, tr("Erase"), self._erase, "erase")
        yield Button(
            "done", done, tr("Done"), self._done, "check", Style.PRIMARY, enabled=bool(self.text)
        )
