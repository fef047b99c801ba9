"""Exporting the household as JSON, one play to a line. Intact plays are not replayed."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import asdict
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from game.store import connections, files, players, removal, saved_play, schema
from game.store.importer import FORMAT
from game.store.kind import Kind
from game.store.saved_play import SHARED


class Export(NamedTuple):
    text: str
    """It is ASCII, so that no shell or code page can garble a name on its way to a file."""
    unreadable: int
    """How many damaged plays were left out, because one would make the whole import fail."""


def of_file(path: Path, kinds: Sequence[Kind[Any]], today: date) -> Export:
    """Exports a database file.

    Unlike the game, this repairs nothing, and it fails rather than export an incomplete store.
    """
    source = connections.reader(path, whole=True) if path.exists() else connections.connect(None)
    with closing(source):
        files.check_not_behind(source, path, schema.HOUSEHOLD)
        copy = connections.copied(source)
    with closing(copy):
        return of_copy(copy, kinds, today)


def of_copy(db: sqlite3.Connection, kinds: Sequence[Kind[Any]], today: date) -> Export:
    """Exports a copy of the database. The copy is modified, so never pass the real one."""
    schema.HOUSEHOLD.migrate(db)
    connections.check(db)
    for player in removal.overdue(db, today):
        removal.erase(db, player.id)
    unreadable: list[str] = []

    def lists(player: str) -> list[str]:
        own = (kind for kind in kinds if kind.is_shared == (player == SHARED))
        return [_list(kind.key, _lines(db, kind, player, unreadable)) for kind in own]

    everyone = [asdict(player) for player in players.everyone(db)]
    everyone += [asdict(one) | {"removed": day.isoformat()} for one, day in removal.removed(db)]
    blocks = (
        f"\n {', '.join([json.dumps(player)[:-1], *lists(player['id'])])}}}" for player in everyone
    )
    parts = [f'"format": {FORMAT}', _list("players", blocks), *lists(SHARED)]
    return Export(f"{{{', '.join(parts)}}}\n", len(unreadable))


def _lines(db: sqlite3.Connection, kind: Kind[Any], player: str, left_out: list[str]) -> list[str]:
    """One JSON line per entry, in order of play, so that an import knows which is the latest."""
    readable = []
    for play in saved_play.select(db, "player = ? AND kind = ? ORDER BY serial", player, kind.key):
        if kind.is_readable(play):
            readable.append(play)
        else:
            left_out.append(play.id)
    return [f"\n  {json.dumps(entry)}" for entry in kind.entries(readable)]


def _list(key: str, lines: Iterable[str]) -> str:
    return f'"{key}": [{",".join(lines)}\n ]'


def write(text: str, path: Path) -> None:
    with files.replacing(path) as draft:
        draft.write_text(text, encoding="utf-8")
