"""What was done of each day's deals and run."""

import sqlite3
from datetime import date

from game.games import MAIN_GAMES
from game.play.days import RUN, Done
from game.play.playthrough import Grade
from game.play.run.course import Mode, day_of, todays_number
from game.store.saved_game import COLUMNS, SavedGame
from game.store.values import legible


def done(db: sqlite3.Connection, player: str, first: date, last: date) -> list[Done]:
    """In the order of their finishing, for each event."""

    def deal(day: str, game: str, grade: str, seconds: float, score: int) -> Done:
        late = grade != Grade.DAILY
        return Done(player, date.fromisoformat(day), game, late, float(seconds), int(score))

    def run(number: int, mode: str, seconds: float, score: int) -> Done:
        return Done(player, day_of(number), RUN, mode == Mode.LATE, float(seconds), int(score))

    deals = db.execute(
        "SELECT day, game, grade, seconds, score FROM games INDEXED BY calendar WHERE player = ?"
        f" AND game IN ({', '.join('?' * len(MAIN_GAMES))}) AND day BETWEEN ? AND ?"
        " AND result = 'won' ORDER BY finished, serial",
        (player, *MAIN_GAMES, first.isoformat(), last.isoformat()),
    )
    runs = db.execute(
        "SELECT number, mode, seconds, score FROM runs WHERE player = ? AND number BETWEEN ? AND ?"
        " AND mode IN ('daily', 'late') AND finished IS NOT NULL ORDER BY finished, serial",
        (player, todays_number(first), todays_number(last)),
    )
    return legible(deal, deals) + legible(run, runs)


def under_way(
    db: sqlite3.Connection, player: str, game: str, options: str, day: date
) -> SavedGame | None:
    row = db.execute(
        f"SELECT {COLUMNS} FROM games INDEXED BY calendar WHERE player = ? AND game = ? AND day = ?"
        " AND options = ? AND result IS NULL AND moves != '' AND NOT aside"
        " ORDER BY serial DESC",
        (player, game, day.isoformat(), options),
    ).fetchone()
    return SavedGame(*row) if row else None
