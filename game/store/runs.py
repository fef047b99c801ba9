"""The table of runs: the one in hand, the boards, a player's record, and merging."""

import sqlite3
import time
from typing import NamedTuple

from game.play.run.course import EDITION, Mode
from game.store import players
from game.store.records import TOP, HighScore
from game.store.saved_game import digest
from game.store.saved_run import SavedRun
from game.store.values import legible

_COLUMNS = ", ".join(SavedRun._fields)
_RECENT = 30
_OVER = "(finished IS NOT NULL OR edition != :edition)"
"""A run of another edition cannot be played on."""


class RunRecord(NamedTuple):
    played: int
    best_score: int
    furthest_round: int
    recent: list[int]
    """Scores, oldest first."""


def _rows(db: sqlite3.Connection, where: str, *words: object) -> list[SavedRun]:
    query = f"SELECT {_COLUMNS} FROM runs WHERE {where} ORDER BY serial"
    return [*map(SavedRun._make, db.execute(query, words))]


def of_player(db: sqlite3.Connection, player: str) -> list[SavedRun]:
    return _rows(db, "player = ?", player)


def unfinished(db: sqlite3.Connection, player: str) -> list[SavedRun]:
    """The one last played comes last."""
    return _rows(db, "player = ? AND finished IS NULL AND edition = ?", player, EDITION)


def has_played(db: sqlite3.Connection, player: str, number: int) -> bool:
    query = "SELECT 1 FROM runs WHERE player = ? AND number = ? AND edition = ?"
    return db.execute(query, (player, number, EDITION)).fetchone() is not None


def put(db: sqlite3.Connection, run: SavedRun) -> None:
    marks = ", ".join("?" * len(run))
    row = *run[:-1], run.true_checksum
    db.execute(f"INSERT OR REPLACE INTO runs ({_COLUMNS}) VALUES ({marks})", row)


def set_aside(db: sqlite3.Connection, run_id: str) -> None:
    """Keeps an unreadable run, but off the boards and out of exports."""
    query = "UPDATE runs SET finished = ?, seen_before = 1 WHERE id = ?"
    db.execute(query, (int(time.time()), run_id))


def save(db: sqlite3.Connection, run: SavedRun) -> None:
    """A player has one run of each mode in hand, so this ends any other."""
    for other in unfinished(db, run.player):
        if other.mode == run.mode and other.id != run.id and other.is_whole:
            put(db, other._replace(finished=int(time.time())))
    # An import may have brought in more of this very run.
    if all(run.continues(stored) for stored in _rows(db, "id = ?", run.id)):
        put(db, run)
    else:
        put(db, run._replace(id=digest(run.id), seen_before=1))


def merge(db: sqlite3.Connection, theirs: SavedRun) -> bool:
    """Whether an imported run was news."""
    for ours in _rows(db, "id = ?", theirs.id):
        if not ours.is_whole:
            continue
        if ours.continues(theirs) and (ours.finished is not None or theirs.finished is None):
            return False
        if ours.finished is not None or not theirs.continues(ours):
            # The two sides have played on in different ways, so they are two runs now.
            return merge(db, theirs._replace(id=digest(theirs.id, theirs.actions)))
        put(db, theirs._replace(player=ours.player, seen_before=ours.seen_before))
        return True
    db.execute("DELETE FROM runs WHERE id = ?", (theirs.id,))
    repeated = theirs.edition == EDITION and has_played(db, theirs.player, theirs.number)
    put(db, theirs._replace(seen_before=int(theirs.seen_before or repeated)))
    return True


def top_ten(db: sqlite3.Connection, mode: Mode, todays_number: int) -> list[HighScore]:
    """Each day's run has a board of its own."""
    rows = db.execute(
        "SELECT player, CAST(score AS INTEGER), id FROM runs WHERE edition = ? AND mode = ?"
        " AND finished IS NOT NULL AND NOT seen_before AND score > 0 AND (? OR number = ?)"
        " ORDER BY score DESC, finished, serial LIMIT ?",
        (EDITION, str(mode), mode is not Mode.DAILY, todays_number, TOP),
    ).fetchall()
    who = {player.id: player.name for player in players.everyone(db)}
    return [HighScore(who[by], score, run_id) for by, score, run_id in rows if by in who]


def record(db: sqlite3.Connection, player: str, mode: Mode) -> RunRecord:
    rows = db.execute(
        f"SELECT score, round FROM runs WHERE player = :player AND mode = :mode AND {_OVER}"
        " ORDER BY finished, serial",
        {"player": player, "mode": str(mode), "edition": EDITION},
    )
    runs = legible(lambda score, reached: (int(score), int(reached)), rows)
    scores = [score for score, _ in runs]
    furthest = max((reached for _, reached in runs), default=0)
    return RunRecord(len(runs), max(scores, default=0), furthest, scores[-_RECENT:])
