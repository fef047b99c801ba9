"""Words for the window, as values that gettext translates at the moment they are drawn.

A widget takes a `Text` and never a `str`, so the type checker finds any word that would go
untranslated. `str` of a Text is English, which is what errors and the command line print.

>>> str(tr("Page {number}", number=1200))
'Page 1,200'
>>> str(tr_plural("{count} card left", "{count} cards left", 1))
'1 card left'
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from gettext import NullTranslations

_ENGLISH = NullTranslations()
_language = _ENGLISH


def use(language: NullTranslations) -> None:
    """Sets the language that `Text.translated` uses."""
    global _language  # noqa: PLW0603 - A window has one language at a time.
    _language = language


@dataclass(frozen=True, slots=True)
class Text:
    message: str
    values: tuple[tuple[str, "Value"], ...] = ()
    plural: str = ""
    context: str = ""
    translatable: bool = True

    def __str__(self) -> str:
        return self.written_in(_ENGLISH)

    def translated(self) -> str:
        return self.written_in(_language)

    def format(self, **values: "Value") -> "Text":
        """Fills the placeholders of a message that was kept as a constant.

        >>> str(tr_plural("{count} {suit}", "{count} {suit}s", 2).format(suit="heart"))
        '2 hearts'
        """
        return replace(self, values=tuple((dict(self.values) | values).items()))

    def replacing(self, swaps: Mapping["Text", "Text"]) -> "Text":
        """A copy in which each Text that is a key of `swaps`, at any depth, is replaced."""
        if self in swaps:
            return swaps[self]
        values = ((k, v.replacing(swaps) if isinstance(v, Text) else v) for k, v in self.values)
        return replace(self, values=tuple(values))

    def written_in(self, language: NullTranslations) -> str:
        values = {name: _written_value(value, language) for name, value in self.values}
        return self._template(language).format_map(values)

    def _template(self, language: NullTranslations) -> str:
        if not self.translatable:
            return self.message
        if self.plural:
            return language.ngettext(self.message, self.plural, int(str(self.values[0][1])))
        if self.context:
            return language.pgettext(self.context, self.message)
        return language.gettext(self.message)


Value = Text | int | str
"""A placeholder's value.

An `int` gets thousands separators. A `str` is shown untranslated, so use it for names, times and
files.
"""


def _written_value(value: Value, language: NullTranslations) -> str:
    if isinstance(value, Text):
        return value.written_in(language)
    if isinstance(value, int):
        return f"{value:,}".replace(",", _THOUSANDS.written_in(language))
    return value


def tr(message: str, /, **values: Value) -> Text:
    return Text(message, tuple(values.items()))


def tr_plural(one: str, many: str, count: int, /, **values: Value) -> Text:
    """A message whose form depends on the number that fills its `{count}`."""
    return Text(one, (("count", count), *values.items()), plural=many)


def tr_context(context: str, message: str, /, **values: Value) -> Text:
    """For English that a translator could read in two ways."""
    return Text(message, tuple(values.items()), context=context)


def verbatim(value: int | str) -> Text:
    """A Text that is not translated, such as a number or something that a player typed."""
    return joined([value])


def joined(items: Iterable[Value], separator: str = " · ") -> Text:
    """Joins independent items. Never build a sentence with it: word order varies by language.

    >>> str(joined([tr("Easy"), "{Zoë}", 1500]))
    'Easy · {Zoë} · 1,500'
    """
    values = tuple((f"item{number}", item) for number, item in enumerate(items))
    return Text(separator.join(f"{{{name}}}" for name, _ in values), values, translatable=False)


NOTHING = joined([])
_THOUSANDS = tr_context("between the thousands of a number", ",")


class TextError(ValueError):
    """A ValueError that holds a Text. It prints in English, and the window shows it translated."""


def cause_of(error: BaseException) -> Text:
    """An error's Text if it has one, or else its own message, untranslated."""
    if error.args and isinstance(error.args[0], Text):
        return error.args[0]
    return verbatim(getattr(error, "strerror", None) or str(error))
