"""Reading one game in its exported form, by replay. Stored games are read this way too."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from game import rules
from game.cards import LAST_DEAL, Move
from game.play.playthrough import Deal, Grade, Playthrough, Result
from game.play.ways import stored_way
from game.text import TextError, cause_of, tr

T = TypeVar("T")
Word = TypeVar("Word", bound=str)

_LAST_MOMENT = 253_402_000_000
"""Seconds since 1970, late in the year 9999: the last that every time zone can show."""
_MOST_SECONDS = 10**9
_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
_KINDS = {
    bool: tr('"{key}" must be true or false'),
    int: tr('"{key}" must be a whole number'),
    str: tr('"{key}" must be text'),
    list: tr('"{key}" must be a list'),
}
_move = lru_cache(maxsize=4096)(Move.parse)


class ExportedGame(NamedTuple):
    playthrough: Playthrough
    finished: int | None
    """In seconds since 1970."""
    aside: bool


def optional(data: dict[str, Any], key: str, kind: type[T]) -> T | None:
    value = data.get(key)
    if value is not None and type(value) is not kind:
        raise TextError(_KINDS[kind].format(key=key))
    return value


def required(data: dict[str, Any], key: str, kind: type[T]) -> T:
    value = optional(data, key, kind)
    if value is None:
        raise TextError(tr('"{key}" is missing', key=key))
    return value


def whole_in(data: dict[str, Any], key: str, allowed: range = range(LAST_DEAL + 1)) -> int:
    if (value := required(data, key, int)) in allowed:
        return value
    why = tr('"{key}" must be from {least} to {most}')
    raise TextError(why.format(key=key, least=allowed[0], most=allowed[-1]))


def id_in(data: dict[str, Any]) -> str:
    """Empty if there is none."""
    text = optional(data, "id", str) or ""
    if text and not _ID.fullmatch(text):
        raise TextError(tr('"id" must be at most 64 letters, digits and hyphens'))
    return text


def read_game(data: object) -> ExportedGame:
    """ValueError names the key or the move that is wrong."""
    if not isinstance(data, dict) or "start" not in data:
        raise TextError(tr('a game is a JSON object with "start" and "moves"'))
    played, undone = required(data, "moves", list), optional(data, "redo", list) or []
    playthrough = Playthrough(
        _deal(data),
        way=stored_way(optional(data, "arcade", bool)),
        seconds=seconds_in(data),
        undid=bool(optional(data, "undid", bool) or undone),
        coached=bool(optional(data, "coached", bool)),
        seen_before=bool(optional(data, "seen_before", bool)),
        id=id_in(data),
    )
    replay(playthrough, played + undone)
    if undone and playthrough.result:
        raise TextError(tr('"redo" ends in a win, and a win cannot be undone'))
    playthrough.cursor = len(played)
    _settle(playthrough, word_in(data, "result", (Result.WON, Result.LOST)))
    if optional(data, "watched", bool) and playthrough.result is Result.WON:
        playthrough.result = Result.WATCHED
    return ExportedGame(playthrough, finished_in(data), bool(optional(data, "set_aside", bool)))


def replay(playthrough: Playthrough, moves: list[object]) -> None:
    for count, text in enumerate(moves, 1):
        if not isinstance(text, str):
            raise TextError(tr('move {number} must be text, such as "t3-f1"', number=count))
        try:
            playthrough.play(_move(text))
        except ValueError as error:
            raise TextError(
                tr("move {number}: {cause}", number=count, cause=cause_of(error))
            ) from None


def _settle(playthrough: Playthrough, claimed: Result | None) -> None:
    if claimed is Result.LOST:
        playthrough.give_up()
    if claimed and claimed is not playthrough.result:
        if not playthrough.started:
            why = tr('"result" is "{claimed}", but a game counts from its first move')
        elif playthrough.result:
            why = tr('"result" is "{claimed}", but the moves win the game')
        else:
            why = tr('"result" is "{claimed}", but the moves do not win the game')
        raise TextError(why.format(claimed=claimed))


def _deal(data: dict[str, Any]) -> Deal:
    start, day = rules.from_dict(data["start"]), optional(data, "day", str)
    try:
        daily = date.fromisoformat(day) if day else None
    except ValueError:
        raise TextError(tr('"day" must be a date, such as "2030-01-31"')) from None
    grade = word_in(data, "grade", Grade) or Grade.CHOSEN
    return Deal(start, grade, optional(data, "number", int), daily, word_in(data, "board", Grade))


def word_in(data: dict[str, Any], key: str, words: Iterable[Word]) -> Word | None:
    text = (optional(data, key, str) or "").strip().lower()
    if text and text not in list(words):
        why = tr('"{key}" must be {choices} or null, not {found}')
        raise TextError(why.format(key=key, choices=", ".join(words), found=f"{text!r:.30}"))
    return next((word for word in words if word == text), None)


def seconds_in(data: dict[str, Any]) -> float:
    seconds = data.get("seconds") or 0
    if type(seconds) not in (int, float) or not 0 <= seconds <= _MOST_SECONDS:
        raise TextError(tr('"seconds" must be a number from 0 to {most}', most=_MOST_SECONDS))
    return float(seconds)


def finished_in(data: dict[str, Any]) -> int | None:
    if not (text := optional(data, "finished", str)):
        return None
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise TextError(tr('"finished" must be a time, such as "2030-01-31T18:00:00Z"')) from None
    # A computer's clock may have been set to any year at all.
    return max(0, min(_LAST_MOMENT, int(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp())))
