"""The rules for saving a play, which are the same for every kind and for imports.

- Only its player can end a play. Starting or importing another leaves it saved and unfinished.
- Of two copies of a play, one that continues the other's moves replaces it. If their moves
  diverge, both are kept.
- A finished result never changes.

The higher a row's `serial`, the more recently it was played.
"""

import sqlite3

from game.store import players
from game.store.saved_play import SHARED, SavedPlay, digest, get, put, select

UNFINISHED = "result IS NULL AND NOT aside"
_LIKE_THIS = "player = ? AND kind = ? AND game = ?"


def save(db: sqlite3.Connection, play: SavedPlay, read_as: int | None) -> str:
    """Stores a window's new move, and returns the id that the play now has.

    `read_as` is the `version` of the row when this window loaded it. If no other process has made a
    move since, the row is overwritten, even with fewer moves after an undo. Otherwise the two
    copies are merged.
    """
    for copy in _copies(db, play):
        if not copy.result and (copy.writer == play.writer or copy.version == read_as):
            play = _replace(db, copy, play)
            break
    else:
        play, _ = merge(db, play)
    bring_forward(db, play)
    return play.id


def save_clock(db: sqlite3.Connection, play: SavedPlay) -> None:
    """Saves the time of a play that has no new move, without overwriting another's moves."""
    stored = get(db, play.id)
    if stored is None:  # A restored backup may lack it.
        if play.log and (play.player == SHARED or players.exists(db, play.player)):
            merge(db, play)
    elif stored.result:
        return
    elif stored.move_state == play.move_state:
        latest = play if play.seconds >= stored.seconds else stored
        latest = latest._replace(coached=max(stored.coached, play.coached))
        _replace(db, stored, latest._replace(aside=stored.aside, writer=stored.writer))
    elif stored.writer == play.writer:
        _replace(db, stored, play)


def merge(db: sqlite3.Connection, play: SavedPlay) -> tuple[SavedPlay, bool]:
    """Adds a play from an import or another process.

    Returns the row that now holds its moves, and whether anything changed.
    """
    copies = _copies(db, play)
    for copy in copies:
        if copy.includes(play):
            return copy, False
    for copy in copies:
        if play.includes(copy):
            return _replace(db, copy, play._replace(aside=play.aside and copy.aside)), True
    origin = play.copy_of or play.id
    while get(db, play.id):
        play = play._replace(id=digest(play.id, play.player, play.log), copy_of=origin)
    play = play._replace(seen_before=play.seen_before or _has_first_try(db, play))
    put(db, play)
    return play, True


def _copies(db: sqlite3.Connection, play: SavedPlay) -> list[SavedPlay]:
    """The stored row of this play, and every copy that has diverged from it."""
    origin = play.copy_of or play.id
    copies = select(db, "id IN (?, ?) OR copy_of = ?", play.id, origin, origin)
    alike = (each for each in copies if _start(each) == _start(play))
    return sorted(alike, key=lambda copy: copy.id != play.id)


def _start(play: SavedPlay) -> tuple[str, ...]:
    return play.player, play.kind, play.cards, play.options


def _replace(db: sqlite3.Connection, stored: SavedPlay, play: SavedPlay) -> SavedPlay:
    """Updates a row, keeping the columns that describe its start and whether it was a first try."""
    seen = stored.seen_before or (stored.is_untouched and _has_first_try(db, stored))
    start = SavedPlay._fields.index("log")
    play = SavedPlay._make(stored[:start] + play[start:])._replace(seen_before=seen)
    put(db, play)
    return play


def _has_first_try(db: sqlite3.Connection, play: SavedPlay) -> bool:
    return play.player != SHARED and has_seen(db, play.player, play.cards, first_try=True)


def has_seen(db: sqlite3.Connection, player: str, cards: str, *, first_try: bool = False) -> bool:
    """Whether the player has made a move on these cards, alone or in a shared play."""
    row = db.execute(
        "SELECT 1 FROM plays INDEXED BY seen WHERE cards = :cards AND log != ''"
        " AND (player = :player OR instr(' ' || seated || ' ', ' ' || :player || ' '))"
        " AND NOT (:first_try AND seen_before) LIMIT 1",
        {"cards": cards, "player": player, "first_try": first_try},
    ).fetchone()
    return row is not None


def bring_forward(db: sqlite3.Connection, play: SavedPlay) -> None:
    """Marks a play as the latest, and deletes the player's unstarted plays of the same game."""
    db.execute(
        f"DELETE FROM plays INDEXED BY unfinished WHERE {_LIKE_THIS} AND {UNFINISHED}"
        " AND log = '' AND id != ?",
        (play.player, play.kind, play.game, play.id),
    )
    make_latest(db, play.id)


def make_latest(db: sqlite3.Connection, play_id: str) -> None:
    last = "(SELECT max(serial) FROM plays)"
    db.execute(f"UPDATE plays SET serial = {last} + 1 WHERE id = ? AND serial < {last}", (play_id,))


def unfinished(db: sqlite3.Connection, player: str, kind: str | None = None) -> list[SavedPlay]:
    """The unfinished plays of the player and the household: latest first, unstarted ones last."""
    where = f"serial IN (SELECT serial FROM plays INDEXED BY unfinished WHERE {UNFINISHED}"
    where += " AND player IN (?, ?) AND kind = coalesce(?, kind)) ORDER BY log = '', serial DESC"
    return [*select(db, where, player, SHARED, kind)]


def put_away(db: sqlite3.Connection, play_id: str) -> None:
    db.execute("UPDATE plays SET aside = 1 WHERE id = ? AND result IS NULL", (play_id,))
