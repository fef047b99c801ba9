"""Saving and resuming the current player's plays, by the rules in `keeping`."""

from collections.abc import Iterable
from functools import partial
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from game.engine.text import tr
from game.store import keeping, players, saved_play
from game.store.database import Database
from game.store.household import Household
from game.store.kind import Identified, Kind, Play, with_finish_time
from game.store.saved_play import SHARED, SavedPlay

UNREADABLE = tr("A saved game could not be read, so it has been set aside.")


class _Copy(NamedTuple):
    """Bookkeeping for a play in memory, to tell this window's moves from another process's."""

    writer: str
    read_as: int | None = None
    copy_of: str | None = None
    move_state: tuple[object, ...] | None = None
    """The row's `move_state` when it was last read or saved."""


class Plays:
    """The current player's games, runs and puzzles, and the household's matches."""

    def __init__(self, database: Database, household: Household) -> None:
        self._database, self._household = database, household
        self._copies = WeakKeyDictionary[Identified, _Copy]()

    def begin(self, kind: Kind[Play], play: Play) -> None:
        """Stores a play before its first move. If it stays unstarted, the next one replaces it."""
        self._write(play, self._row(kind, play))

    def save(self, kind: Kind[Play], play: Play) -> SavedPlay:
        """Call after every move. A play with no moves is stored only if `begin` was called."""
        row = self._row(kind, play)
        if row.is_untouched or row.move_state == self._copies[play].move_state:
            self._database.write(partial(keeping.save_clock, play=row), f"clock {row.writer}")
        else:
            self._write(play, row)
        return row

    def _row(self, kind: Kind[Play], play: Play) -> SavedPlay:
        copy = self._copies.get(play) or self._copies.setdefault(play, _Copy(players.new_id()))
        player = SHARED if kind.is_shared else self._household.player.id
        row = kind.saved(play)._replace(player=player, copy_of=copy.copy_of, writer=copy.writer)
        return with_finish_time(row)

    def _write(self, play: Identified, row: SavedPlay) -> None:
        copy = self._copies[play]
        work = partial(keeping.save, play=row, read_as=copy.read_as)
        play.id = self._household.write(work, key=row.writer)
        origin = row.copy_of or row.id
        copy_of = None if play.id == origin else origin
        self._copies[play] = copy._replace(move_state=row.move_state, copy_of=copy_of)

    def unfinished(
        self, kind: Kind[Play] | None = None, game: str | None = None
    ) -> list[SavedPlay]:
        """The last played come first, and the untouched last."""
        player, key = self._household.player.id, kind.key if kind else None
        rows = self._database.read(lambda db: keeping.unfinished(db, player, key))
        return [row for row in rows if game in (None, row.game)]

    def finished(self, kind: Kind[Play]) -> list[SavedPlay]:
        """Every finished play, oldest first. For thousands, write a query for `Store.read`."""
        player = SHARED if kind.is_shared else self._household.player.id
        where = "player = ? AND kind = ? AND result IS NOT NULL ORDER BY finished, serial"
        return self._database.read(lambda db: [*saved_play.select(db, where, player, kind.key)])

    def lately(self, kinds: Iterable[Kind[Any]], count: int) -> list[str]:
        """The games of the player's last few plays."""
        query = (
            "SELECT serial, game FROM plays INDEXED BY owned WHERE player = ? AND kind = ?"
            " AND (log != '' OR result IS NOT NULL) ORDER BY serial DESC LIMIT ?"
        )
        asked = [(self._household.player.id, kind.key, count) for kind in kinds]
        rows = self._database.read(lambda db: [r for one in asked for r in db.execute(query, one)])
        return [game for _, game in sorted(rows)[-count:]]

    def offered(self, kind: Kind[Play]) -> str:
        """The id of the play that `in_hand` would resume, or an empty string."""
        return next((saved.id for saved in self.unfinished(kind)), "")

    def resume(self, kind: Kind[Play], saved: SavedPlay) -> Play | None:
        """Rebuilds a play.

        If an unfinished one is unreadable, sets it aside and tells the player.
        """
        if play := kind.resumed(saved):
            copy = _Copy(players.new_id(), saved.version, saved.copy_of, saved.move_state)
            self._copies[play] = copy
        elif not saved.result:
            self.put_away(saved.id)
            self._database.notice = UNREADABLE
        return play

    def in_hand(self, kind: Kind[Play], game: str | None = None) -> Play | None:
        """Resumes the latest unfinished play that can be read."""
        return next(
            filter(None, map(partial(self.resume, kind), self.unfinished(kind, game))), None
        )

    def get(self, play_id: str) -> SavedPlay | None:
        return self._database.read(lambda db: saved_play.get(db, play_id))

    def bring_forward(self, saved: SavedPlay) -> None:
        """Makes it the one that the menu offers."""
        self._database.write(lambda db: keeping.bring_forward(db, saved))

    def put_away(self, play_id: str) -> None:
        """Sets a play aside.

        It stays in the store and in backups, but is not offered or counted.
        """
        self._database.write(lambda db: keeping.put_away(db, play_id))

    def is_out_of_date(self, play: Identified) -> bool:
        """Whether another process has changed this play since this window last read or saved it."""
        copy, saved = self._copies.get(play), self.get(play.id)
        return bool(copy and saved and saved.move_state != copy.move_state)

    def has_seen(self, cards: str) -> bool:
        player = self._household.player.id
        return self._database.read(lambda db: keeping.has_seen(db, player, cards))
