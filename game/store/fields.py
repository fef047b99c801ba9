"""Reading the values of a JSON object. ValueError names the key that is wrong."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime
from typing import Any, TypeVar

from game.cards import LAST_DEAL
from game.engine.text import TextError, tr

T = TypeVar("T")
Word = TypeVar("Word", bound=str)

_LAST_MOMENT = 253_402_000_000
"""Seconds since 1970, late in the year 9999: the last that every time zone can show."""
_MOST_SECONDS = 10**9
_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
_WORD = re.compile(r"[!-~]+")
_TYPES = {
    bool: tr('"{key}" must be true or false'),
    int: tr('"{key}" must be a whole number'),
    str: tr('"{key}" must be text'),
    list: tr('"{key}" must be a list'),
}


def optional(data: dict[str, Any], key: str, kind: type[T]) -> T | None:
    value = data.get(key)
    if value is not None and type(value) is not kind:
        raise TextError(_TYPES[kind].format(key=key))
    return value


def required(data: dict[str, Any], key: str, kind: type[T]) -> T:
    value = optional(data, key, kind)
    if value is None:
        raise TextError(tr('"{key}" is missing', key=key))
    return value


def flag(data: dict[str, Any], key: str) -> bool:
    return bool(optional(data, key, bool))


def listed(data: dict[str, Any], key: str) -> list[Any]:
    return optional(data, key, list) or []


def words(data: dict[str, Any], key: str) -> list[str]:
    """A list of words, such as moves that are stored without being checked by replaying them."""
    found = listed(data, key)
    if not all(isinstance(each, str) and _WORD.fullmatch(each) for each in found):
        raise TextError(tr('"{key}" must be a list of words', key=key))
    return found


def whole(data: dict[str, Any], key: str, allowed: range = range(LAST_DEAL + 1)) -> int:
    if (value := required(data, key, int)) in allowed:
        return value
    why = tr('"{key}" must be from {least} to {most}')
    raise TextError(why.format(key=key, least=allowed[0], most=allowed[-1]))


def identifier(data: dict[str, Any], key: str = "id") -> str:
    """The id under `key`, or an empty string if there is none."""
    text = optional(data, key, str) or ""
    if text and not _ID.fullmatch(text):
        raise TextError(tr('"{key}" must be at most 64 letters, digits and hyphens', key=key))
    return text


def choice(data: dict[str, Any], key: str, choices: Iterable[Word]) -> Word | None:
    text = (optional(data, key, str) or "").strip().lower()
    if text and text not in list(choices):
        why = tr('"{key}" must be {choices} or null, not {found}')
        raise TextError(why.format(key=key, choices=", ".join(choices), found=f"{text!r:.30}"))
    return next((word for word in choices if word == text), None)


def seconds(data: dict[str, Any]) -> float:
    value = data.get("seconds") or 0
    if type(value) not in (int, float) or not 0 <= value <= _MOST_SECONDS:
        raise TextError(tr('"seconds" must be a number from 0 to {most}', most=_MOST_SECONDS))
    return float(value)


def day(data: dict[str, Any], key: str) -> date | None:
    text = optional(data, key, str)
    try:
        return date.fromisoformat(text) if text else None
    except ValueError:
        raise TextError(tr('"{key}" must be a date, such as "2030-01-31"', key=key)) from None


def moment(data: dict[str, Any], key: str) -> int | None:
    """The ISO time under `key`, as seconds since 1970."""
    if not (text := optional(data, key, str)):
        return None
    try:
        when = datetime.fromisoformat(text)
    except ValueError:
        why = tr('"{key}" must be a time, such as "2030-01-31T18:00:00Z"', key=key)
        raise TextError(why) from None
    # A computer's clock may have been set to any year at all.
    return max(0, min(_LAST_MOMENT, int(when.replace(tzinfo=when.tzinfo or UTC).timestamp())))
