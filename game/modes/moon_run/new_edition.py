"""Tells a player, once, that an unfinished run or match of an older edition has been closed."""

import sqlite3

from game.engine.text import Text, tr
from game.modes.moon_run.saved import OF_A_PLAYER
from game.store import values
from game.store.saved_play import CLOSED
from game.store.store import Store

_NEWS = tr(
    "Moon Run is a new game now. A run or a match that you had not finished has been closed. "
    "Its score is kept in the history of your runs."
)


def untold_news(store: Store) -> Text | None:
    player = store.player.id
    fact = f"closed runs told {player}"

    def counts(db: sqlite3.Connection) -> tuple[int, object]:
        query = f"SELECT count(*) FROM plays WHERE {OF_A_PLAYER} AND result = ?2"
        return db.execute(query, (player, CLOSED)).fetchone()[0], values.fact(db, fact) or 0

    closed, told = store.read(counts)
    if closed == told:
        return None
    store.database.write(lambda db: values.set_fact(db, fact, closed), key=fact)
    return _NEWS
