"""The household's players, and the rules for their names."""

import json
import os
import sqlite3
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace
from itertools import chain, count

from game.engine.text import TextError, tr, tr_plural
from game.play.settings import INTERFACE_SIZES, PACES, Settings
from game.store import values

MOST_NAME = 40
EMBLEMS = 8

_ALLOWED = {
    "volume": range(11),
    "music_volume": range(11),
    "speed": tuple(PACES),
    "interface": INTERFACE_SIZES,
}


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    emblem: int = 0
    settings: Settings = field(default_factory=Settings)


def new_id() -> str:
    return os.urandom(8).hex()


def settings_from(stored: object) -> Settings:
    return values.overlaid(Settings(), stored, _ALLOWED)


def emblem_from(stored: object) -> int:
    return stored % EMBLEMS if isinstance(stored, int) else 0


def checked_name(text: str) -> str:
    """The name without the spaces round it. ValueError says kindly what is wrong with it."""
    name = text.strip()
    if len(name) > MOST_NAME:
        raise TextError(
            tr_plural(
                "That name is a little long: please keep it to {count} letter.",
                "That name is a little long: please keep it to {count} letters.",
                MOST_NAME,
            )
        )
    kinds = {unicodedata.category(letter) for letter in name}
    if kinds <= {"Cf", "Zs"}:
        raise TextError(tr("Please give a name of at least one letter."))
    if kinds & {"Cc", "Cs"}:
        raise TextError(tr("That name has a character that cannot be shown: please type it again."))
    return name


def folded(name: str) -> str:
    """Names that differ only in case, spacing or how an accent was typed are one name."""
    return " ".join(unicodedata.normalize("NFKD", name).casefold().split())


def everyone(db: sqlite3.Connection, *, removed: bool = False) -> list[Player]:
    rows = db.execute(
        "SELECT CAST(id AS TEXT), CAST(name AS TEXT), emblem, settings FROM players"
        " WHERE id IS NOT NULL AND (removed IS NOT NULL) = ? ORDER BY rowid",
        (removed,),
    )
    return [
        Player(id_, _mended(name), emblem_from(emblem), settings_from(values.decoded(settings)))
        for id_, name, emblem, settings in rows
    ]


def _mended(name: str) -> str:
    try:
        return checked_name(name)
    except values.GARBLED:
        return tr("Player").translated()


def current(db: sqlite3.Connection) -> Player | None:
    players, chosen = everyone(db), values.fact(db, "player")
    return next(chain((player for player in players if player.id == chosen), players), None)


def put(db: sqlite3.Connection, player: Player) -> None:
    db.execute(
        "INSERT INTO players VALUES (:id, :name, :emblem, :settings, NULL) ON CONFLICT (id)"
        " DO UPDATE SET name = :name, emblem = :emblem, settings = :settings, removed = NULL",
        vars(player) | {"settings": json.dumps(asdict(player.settings))},
    )


def exists(db: sqlite3.Connection, player_id: str) -> bool:
    return db.execute("SELECT 1 FROM players WHERE id = ?", (player_id,)).fetchone() is not None


def admit(db: sqlite3.Connection, *players: Player) -> None:
    """Adds the players who are missing or were removed. A taken name gets a number after it."""
    query = "SELECT 1 FROM players WHERE id = ? AND removed IS NULL"
    newcomers = [player for player in players if not db.execute(query, (player.id,)).fetchall()]
    taken = {folded(other.name) for other in everyone(db)} if newcomers else set()
    numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(2))
    for player in newcomers:
        name, stem = player.name, player.name[: MOST_NAME - 10]
        while folded(name) in taken:
            name = f"{stem} ({next(numbers[folded(stem)])})"
        taken.add(folded(name))
        put(db, replace(player, name=name))
