"""Writing the household as JSON, a game to a line."""

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from game.store import files, players, runs
from game.store.backup import FORMAT
from game.store.saved_game import COLUMNS, SavedGame


def as_text(db: sqlite3.Connection) -> tuple[str, int]:
    """The JSON, and how many unreadable games it leaves out: one would spoil the whole import.

    It is ASCII, so that no shell or code page can garble a name on its way to a file.
    """
    blocks, unreadable = [], 0
    for player in players.everyone(db):
        lines = []
        for game in _games(db, player.id):
            if game.checksum == game.true_checksum or game.replayed():
                lines.append(f"\n  {json.dumps(game.exported())}")
            else:
                unreadable += 1
        stored = runs.of_player(db, player.id)
        whole = [f"\n  {json.dumps(run.exported())}" for run in stored if run.is_whole]
        unreadable += len(stored) - len(whole)
        details = json.dumps(asdict(player)).removesuffix("}")
        lists = f'"games": [{",".join(lines)}\n ], "runs": [{",".join(whole)}\n ]'
        blocks.append(f"\n {details}, {lists}}}")
    return f'{{"format": {FORMAT}, "players": [{",".join(blocks)}\n]}}\n', unreadable


def _games(db: sqlite3.Connection, player: str) -> Iterator[SavedGame]:
    # The games in hand come last, which is how an import knows them from those that wait.
    rows = db.execute(
        f"SELECT {COLUMNS} FROM games WHERE player = :player"
        " ORDER BY result IS NULL"
        " AND id IN (SELECT held FROM hands WHERE player = :player), serial",
        {"player": player},
    )
    return map(SavedGame._make, rows)


def write(text: str, path: Path) -> None:
    with files.replacing(path) as draft:
        draft.write_text(text, encoding="utf-8")
