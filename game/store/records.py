"""The queries for the statistics screens. Each uses an index, so none scans every game."""

import sqlite3
from collections.abc import Iterable
from datetime import date, datetime
from typing import Any, NamedTuple

from game.engine.text import tr
from game.play.playthrough import Grade, Result
from game.play.statistics import Statistics, streaks
from game.play.ways import Way, stored_way
from game.store import moments, players
from game.store.values import skip_bad_rows

TOP = 10
SEEN_BEFORE = tr("You had seen this deal, so it does not rank.")
_FINISHED = (
    "FROM plays INDEXED BY history"
    " WHERE player = ? AND kind = 'games' AND game = ? AND options = ? AND result IS NOT NULL"
)
_EARNED = "FILTER (WHERE NOT coached AND NOT (seen_before AND number IS NULL))"
"""Neither the coach's play nor a position from a file sets a record."""


class Record(NamedTuple):
    id: str
    finished: datetime
    """In local time."""
    result: Result
    grade: Grade
    number: int | None
    way: Way
    unaided: bool
    seconds: float
    moves: int
    progress: float
    score: int
    late: bool


class HighScore(NamedTuple):
    name: str
    score: int
    game_id: str


class Leaderboard(NamedTuple):
    """Identifies one top ten, by the column values that its plays share."""

    kind: str
    game: str
    options: str
    board: str
    day: date | None = None


def next_to_beat(board: Iterable[HighScore], score: int) -> HighScore | None:
    """The lowest entry that `score` has not beaten yet."""
    ahead = (entry for entry in board if entry.score >= max(score, 1))
    return min(ahead, key=lambda entry: entry.score, default=None)


def mark(record: Record) -> str:
    """A string for a game's place in the history, which stays valid after export and import."""
    return f"{int(record.finished.timestamp())} {record.id}"


def statistics(
    db: sqlite3.Connection, player: str, game: str, options: str, after: str = ""
) -> Statistics:
    """Statistics of the games after a `mark`, summed in SQL because fetching every row is slow."""
    moment, _, game_id = (after or "-1").partition(" ")
    words = (player, game, options, moment, game_id)
    counted = (
        f"{_FINISHED} AND (finished, serial) > (CAST(? AS INTEGER),"
        " coalesce((SELECT serial FROM plays WHERE id = ?), 0))"
    )
    letters = (
        f"SELECT result = 'won' AS won {counted} AND result != 'watched' ORDER BY finished, serial"
    )
    query = f"SELECT group_concat(CASE WHEN won THEN 'w' ELSE 'l' END, '') FROM ({letters})"
    results: str = db.execute(query, words).fetchone()[0] or ""
    unaided, *figures = db.execute(
        f"SELECT total(NOT (undid OR coached)), min(nullif(seconds + 0.0, 0)) {_EARNED},"
        f" CAST(min(cursor) {_EARNED} AS INTEGER), avg(nullif(seconds + 0.0, 0)), avg(cursor)"
        f" {counted} AND result = 'won'",
        words,
    ).fetchone()
    (best,) = db.execute(
        f"SELECT CAST(max(score) AS INTEGER) {counted} AND result = 'won' AND NOT seen_before"
        " AND board IS NULL AND NOT instr(details, '\"timed_score\"')",
        words,
    ).fetchone()
    totals = len(results), results.count("w"), int(unaided), *streaks(results)
    return Statistics(*totals, *[*figures, best])


def history_length(db: sqlite3.Connection, player: str, game: str, options: str) -> int:
    return int(db.execute(f"SELECT count(*) {_FINISHED}", (player, game, options)).fetchone()[0])


def history(
    db: sqlite3.Connection, player: str, game: str, options: str, page: range
) -> list[Record]:
    rows = db.execute(
        "SELECT id, finished, result, grade, number, board, NOT (undid OR coached), seconds,"
        f" cursor, progress, score, day IS NOT NULL AND grade != 'daily' {_FINISHED}"
        " ORDER BY finished DESC, serial DESC LIMIT ? OFFSET ?",
        (player, game, options, len(page), page.start),
    )
    return skip_bad_rows(_record, rows)


def _record(*row: Any) -> Record:
    game_id, finished, result, grade, number, arcade, unaided, *figures = row
    seconds, moves, progress, score, late = figures
    return Record(
        str(game_id),
        moments.here(finished),
        Result(result),
        Grade(grade),
        None if number is None else int(number),
        stored_way(arcade),
        bool(unaided),
        float(seconds),
        int(moves),
        min(max(float(progress), 0.0), 1.0),
        int(score),
        bool(late),
    )


def top_ten(db: sqlite3.Connection, board: Leaderboard) -> list[HighScore]:
    """The best first tries, of one day if the board has one. The earlier wins a tie."""
    rows = db.execute(
        "SELECT player, CAST(score AS INTEGER), id FROM plays INDEXED BY ranking"
        " WHERE kind = ? AND game = ? AND options = ? AND board = ? AND coalesce(day = ?, ?)"
        " AND result IS NOT NULL AND NOT seen_before AND score > 0"
        " AND player IN (SELECT id FROM players WHERE removed IS NULL)"
        " ORDER BY score DESC, finished, serial LIMIT ?",
        (*board[:4], board.day and board.day.isoformat(), board.day is None, TOP),
    ).fetchall()
    who = {player.id: player.name for player in players.everyone(db)}
    return [HighScore(who[by], score, game_id) for by, score, game_id in rows if by in who]


def meet(db: sqlite3.Connection, player: str, game: str, number: int | None) -> None:
    """Notes that a deal was dealt, so that it is not dealt again for a long time."""
    if number is not None:
        db.execute(
            "INSERT INTO met SELECT :player, :game, coalesce(max(turn), 0) + 1, :number"
            " FROM met WHERE player = :player AND game = :game",
            {"player": player, "game": game, "number": number},
        )


def met(db: sqlite3.Connection, player: str, game: str) -> list[int]:
    query = "SELECT CAST(number AS INTEGER) FROM met WHERE player = ? AND game = ? ORDER BY turn"
    return [number for (number,) in db.execute(query, (player, game))]
