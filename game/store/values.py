"""Reading and writing small stored values, so that a corrupt one does not affect the others."""

import json
import sqlite3
from collections.abc import Callable, Container, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

T = TypeVar("T")

GARBLED = (ValueError, TypeError, LookupError, AttributeError, OverflowError, OSError)
"""What converting a value of the wrong type or size can raise."""


def skip_bad_rows(convert: Callable[..., T], rows: Iterable[tuple[Any, ...]]) -> list[T]:
    """Converts each row, and leaves out those that cannot be converted."""
    converted = []
    for row in rows:
        with suppress(*GARBLED):
            converted.append(convert(*row))
    return converted


def decoded(text: Any) -> object:
    try:
        return json.loads(text)
    except (*GARBLED, RecursionError):
        return None


def fact(db: sqlite3.Connection, name: str) -> object:
    row = db.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
    return decoded(row[0]) if row else None


def set_fact(db: sqlite3.Connection, name: str, value: object) -> None:
    db.execute("INSERT OR REPLACE INTO facts VALUES (?, ?)", (name, json.dumps(value)))


def counter(db: sqlite3.Connection, name: str) -> int:
    return count if isinstance(count := fact(db, name), int) else 0


def add_one(db: sqlite3.Connection, name: str) -> None:
    set_fact(db, name, counter(db, name) + 1)


def changes(db: sqlite3.Connection) -> int:
    """How many transactions the database has had since it came to format 2."""
    return counter(db, "changes")


def overlaid(defaults: T, stored: object, allowed: Mapping[str, Container[Any]]) -> T:
    """A copy of the dataclass `defaults`, with each stored value that is valid for its field."""
    changes = {}
    for name, default in vars(defaults).items():
        value = stored.get(name) if isinstance(stored, dict) else None
        if isinstance(value, list | tuple):
            value = tuple(filter(_is_word, value))
        elif isinstance(value, dict):
            value = {key: word for key, word in value.items() if _is_word(key) and _is_word(word)}
        if type(value) is type(default) and (_is_word(value) or not isinstance(value, str)):
            changes[name] = value if name not in allowed or value in allowed[name] else default
    return replace(defaults, **changes)  # type: ignore[type-var]


def _is_word(value: object) -> bool:
    return isinstance(value, str) and value.isprintable() and len(value) < 100
