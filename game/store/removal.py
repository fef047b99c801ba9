"""Removing a player can be undone for a while. After that they are erased."""

import sqlite3
from datetime import date

from game.store import players, saved_play, seats, values
from game.store.players import Player

DAYS_TO_UNDO = 30


def remove(db: sqlite3.Connection, player_id: str, today: date) -> None:
    db.execute("UPDATE players SET removed = ? WHERE id = ?", (today.isoformat(), player_id))


def removed(db: sqlite3.Connection) -> list[tuple[Player, date]]:
    who = {player.id: player for player in players.everyone(db, removed=True)}
    rows = db.execute("SELECT CAST(id AS TEXT), removed FROM players WHERE removed IS NOT NULL")
    return values.skip_bad_rows(lambda id_, day: (who[id_], date.fromisoformat(day)), rows)


def days_left(removed_on: date, today: date) -> int:
    return DAYS_TO_UNDO - max(0, (today - removed_on).days)


def overdue(db: sqlite3.Connection, today: date) -> list[Player]:
    return [player for player, day in removed(db) if days_left(day, today) <= 0]


def erase(db: sqlite3.Connection, player_id: str) -> None:
    """Deletes a player and their plays. Shared plays are kept, with the name removed."""
    shared = saved_play.select(db, "player = '' AND instr(seated, ?)", player_id)
    rows = ((play, player_id) for play in shared)
    for play in values.skip_bad_rows(seats.without, rows):
        saved_play.put(db, play)
    for table, column in (("plays", "player"), ("met", "player"), ("players", "id")):
        db.execute(f"DELETE FROM {table} WHERE {column} = ?", (player_id,))
    values.add_one(db, "erasures")


def is_left_in(copy: sqlite3.Connection, db: sqlite3.Connection) -> bool:
    """Whether an older copy of `db` holds a player who has since been erased.

    A missing player alone does not prove it: `db` may have lost them to damage.
    """
    has_erased_since = values.counter(copy, "erasures") < values.counter(db, "erasures")
    return has_erased_since and not _ids(copy) <= _ids(db)


def _ids(db: sqlite3.Connection) -> set[object]:
    return set(db.execute("SELECT id FROM players"))
