"""Writing the household as JSON, a game to a line."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from datetime import date
from itertools import chain, count
from pathlib import Path

from game.store import files, matches, players, puzzles, runs
from game.store.backup import FORMAT
from game.store.matches import read_match
from game.store.puzzles import SavedPuzzle
from game.store.saved_game import COLUMNS, SavedGame
from game.store.values import legible


def as_text(db: sqlite3.Connection) -> tuple[str, int]:
    """The JSON, and how many unreadable games it leaves out: one would spoil the whole import.

    It is ASCII, so that no shell or code page can garble a name on its way to a file.
    """
    blocks, unreadable = [], 0
    for player in players.everyone(db):
        lines = []
        for game in _games(db, player.id):
            if game.checksum == game.true_checksum or game.replayed():
                lines.append(_line(game.exported()))
            else:
                unreadable += 1
        stored = runs.of_player(db, player.id)
        whole = [run.exported() for run in stored if run.is_whole]
        unreadable += len(stored) - len(whole)
        tried = puzzles.of_player(db, player.id).values()
        sound = legible(SavedPuzzle.exported, zip(tried))
        unreadable += len(tried) - len(sound)
        details = json.dumps(asdict(player)).removesuffix("}")
        lists = (
            _list("games", lines),
            _list("runs", map(_line, whole)),
            _list("puzzles", map(_line, sound)),
        )
        blocks.append(f"\n {details}, {', '.join(lists)}}}")
    contests = legible(read_match, ((match.data,) for match in matches.stored(db)))
    household = _list("players", blocks), _list("matches", (_line(each.data) for each in contests))
    return f'{{"format": {FORMAT}, {", ".join(household)}}}\n', unreadable


def _line(data: object) -> str:
    return f"\n  {json.dumps(data)}"


def _list(key: str, lines: Iterable[str]) -> str:
    return f'"{key}": [{",".join(lines)}\n ]'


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


def write_to_documents(text: str) -> Path:
    """As a dated file, never over an earlier one."""
    import platformdirs

    folder = platformdirs.user_documents_path()
    folder.mkdir(parents=True, exist_ok=True)
    endings = chain([""], (f" ({number})" for number in count(2)))
    paths = (folder / f"Moonlit Patience {date.today()}{ending}.json" for ending in endings)
    write(text, path := next(path for path in paths if not path.exists()))
    return path
