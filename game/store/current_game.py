"""The game in hand: dealing, saving, resuming, and taking a new deal back.

A player holds one game of each kind, and only that one is ended by dealing again. An import or
a second window can bring another unfinished game. It waits, and is offered once the hand is free.
"""

import sqlite3
from collections.abc import Container

from game.play.finishing import conclude
from game.play.playthrough import Result
from game.store import players, saved_game
from game.store.saved_game import COLUMNS, SavedGame, digest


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


def save(db: sqlite3.Connection, game: SavedGame, familiar: Container[int], spare_id: str) -> str:
    """Returns the id that the game now has. A late or repeated save changes no result.

    `familiar` has the hash of every standing that this window has read or written. If the row has
    another, with moves that this game lacks, the game goes on under `spare_id` and both are kept.
    """
    known = saved_game.get(db, game.id)
    if known and known.result in (Result.WON, Result.WATCHED):
        return game.id
    if known and hash(known.standing) not in familiar and not game.continues(known):
        return save(db, game._replace(id=spare_id), familiar, digest(spare_id))
    if known is None:
        moved = bool(game.moves)
    else:
        moved = (game.moves, game.cursor) != (known.moves, known.cursor)
        game = game._replace(player=known.player, aside=known.aside)
    # Only playing on can reopen a lost game.
    if moved or (known and not known.result):
        saved_game.put(db, game)
    if moved:
        hold(db, game)
    return game.id


def save_clock(db: sqlite3.Connection, game: SavedGame) -> None:
    """For a game with no new move. An import or a newer window may have taken it further."""
    if known := saved_game.get(db, game.id):
        if known.standing == game.standing and not known.result:
            seconds, coached = max(game.seconds, known.seconds), game.coached or known.coached
            saved_game.put(db, known._replace(seconds=seconds, coached=coached))
    elif game.moves and players.exists(db, game.player):  # A restored backup lacks the game.
        saved_game.put(db, game)
        hold(db, game)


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
    """Ends a game, and gives its id if it may be taken back."""
    if not game.unfinished:
        # Banking a score is a decision, never a slip.
        return None if game.way.scored else game.id
    if playthrough := game.replayed():
        conclude(playthrough)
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
