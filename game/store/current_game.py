"""The game in hand: dealing, saving, resuming, and taking a new deal back.

A player holds one game of each kind, and only that one is lost by dealing again. An import or
a second window can bring another unfinished game. It waits, and is offered once the hand is free.
"""

import sqlite3

from game.play.playthrough import Result
from game.store import saved_game
from game.store.saved_game import COLUMNS, SavedGame


def begin(db: sqlite3.Connection, new: SavedGame, now: int) -> bool:
    """Returns whether the player has played these cards before."""
    if known := saved_game.get(db, new.id):
        return bool(known.seen_before)
    old, previous = held(db, new.player, new.game)
    if old is None or old.moves:
        previous = _leave(db, old, now) if old else None
    _forget_untouched(db, new)
    seen = bool(new.seen_before) or has_played(db, new)
    saved_game.put(db, new._replace(seen_before=int(seen)))
    hold(db, new, previous)
    meet(db, new)
    return seen


def save(db: sqlite3.Connection, game: SavedGame) -> None:
    """A late or repeated save changes no result: only playing on can reopen a lost game."""
    known = saved_game.get(db, game.id)
    if known is None:
        moved = bool(game.moves)
    else:
        moved = (game.moves, game.cursor) != (known.moves, known.cursor)
        game = game._replace(player=known.player, aside=known.aside)
    if (known and known.result == Result.WON) or not (moved or (known and not known.result)):
        return
    saved_game.put(db, game)
    if moved:
        hold(db, game)


def save_clock(db: sqlite3.Connection, game: SavedGame) -> None:
    """For a game with no new move. An import or a second window may have taken it further."""
    known = saved_game.get(db, game.id)
    if known is None or known.standing == game.standing:
        save(db, game)


def resumable(db: sqlite3.Connection, player: str, game: str) -> SavedGame | None:
    """The game held, or else the latest that is waiting."""
    row = db.execute(
        f"SELECT {COLUMNS} FROM games INDEXED BY unfinished"
        " WHERE player = ? AND game = ? AND result IS NULL AND NOT aside"
        " ORDER BY id IN (SELECT held FROM hands) DESC, moves != '' DESC, serial DESC",
        (player, game),
    ).fetchone()
    return SavedGame(*row) if row else None


def left_behind(db: sqlite3.Connection, player: str, game: str) -> SavedGame | None:
    """The game that was lost for the deal in hand, while that deal is untouched."""
    new, previous = held(db, player, game)
    old = saved_game.get(db, previous) if new and not new.moves else None
    return old if old and old.result == Result.LOST and not old.aside else None


def take_back(db: sqlite3.Connection, player: str, game: str) -> SavedGame | None:
    if old := left_behind(db, player, game):
        old = old._replace(result=None, finished=None, score=0)
        _forget_untouched(db, old)
        saved_game.put(db, old)
        hold(db, old)
    return old


def held(db: sqlite3.Connection, player: str, game: str) -> tuple[SavedGame | None, str | None]:
    """The game last dealt or played, and the id of the one that was left for it."""
    query = "SELECT held, previous FROM hands WHERE player = ? AND game = ?"
    game_id, previous = db.execute(query, (player, game)).fetchone() or (None, None)
    return saved_game.get(db, game_id), previous


def hold(db: sqlite3.Connection, game: SavedGame, previous: str | None = None) -> None:
    db.execute(
        "INSERT INTO hands VALUES (?, ?, ?, ?) ON CONFLICT (player, game)"
        " DO UPDATE SET held = excluded.held, previous = excluded.previous",
        (game.player, game.game, game.id, previous),
    )


def has_played(db: sqlite3.Connection, game: SavedGame) -> bool:
    query = "SELECT 1 FROM games WHERE player = ? AND cards = ? AND moves != ''"
    return db.execute(query, (game.player, game.cards)).fetchone() is not None


def meet(db: sqlite3.Connection, game: SavedGame) -> None:
    if game.number is not None:
        db.execute(
            "INSERT INTO met SELECT :player, :game, coalesce(max(turn), 0) + 1, :number"
            " FROM met WHERE player = :player AND game = :game",
            game._asdict(),
        )


def _leave(db: sqlite3.Connection, game: SavedGame, now: int) -> str | None:
    """Loses a game, and gives its id if it may be taken back."""
    if not game.unfinished:
        # Banking a score is a decision, never a slip.
        return None if game.way.scored else game.id
    if playthrough := game.replayed():
        playthrough.give_up()
        saved_game.put(db, SavedGame.of(playthrough, game.player)._replace(finished=now))
        return game.id
    saved_game.set_aside(db, game.id)
    return None


def _forget_untouched(db: sqlite3.Connection, game: SavedGame) -> None:
    db.execute(
        "DELETE FROM games INDEXED BY unfinished"
        " WHERE player = ? AND game = ? AND result IS NULL AND moves = '' AND NOT aside",
        (game.player, game.game),
    )
