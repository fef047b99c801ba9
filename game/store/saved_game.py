"""A game as a row: its start and moves, and beside them the figures that screens ask for."""

import hashlib
import json
import sqlite3
import time
import zlib
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from game.play.playthrough import Playthrough, Result
from game.play.score import score
from game.play.ways import ARCADE, Way, stored_way
from game.store import moments
from game.store.exported_game import read_game
from game.store.values import GARBLED


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]


def rule_set(options: Iterable[str]) -> str:
    return ",".join(sorted(options))


def cards_of(playthrough: Playthrough) -> str:
    """The same for the same cards in the same places, under any options."""
    return _start_and_cards(playthrough)[1]


@lru_cache(maxsize=1)
def _start_and_cards(playthrough: Playthrough) -> tuple[str, str]:
    """Cached, because they cost as much as the rest of a save and no move changes them."""
    start = playthrough.deal.start.to_dict()
    return json.dumps(start), digest(start | {"options": None, "redeals": None})[:16]


class SavedGame(NamedTuple):
    id: str
    player: str
    game: str
    options: str
    grade: str
    number: int | None
    day: str | None
    arcade: int
    cards: str
    start: str
    moves: str
    cursor: int
    seconds: float
    undid: int
    coached: int
    seen_before: int
    result: str | None
    finished: int | None
    progress: float
    score: int
    aside: int = 0
    board: str | None = None
    checksum: int = 0

    @staticmethod
    def of(playthrough: Playthrough, player: str) -> "SavedGame":
        deal, result = playthrough.deal, playthrough.result
        start, cards = _start_and_cards(playthrough)
        return SavedGame(
            id=playthrough.id,
            player=player,
            game=playthrough.game,
            options=rule_set(deal.start.options),
            grade=str(deal.grade),
            number=deal.number,
            day=deal.day.isoformat() if deal.day else None,
            arcade=int(playthrough.way is ARCADE),
            cards=cards,
            start=start,
            moves=" ".join(playthrough.notation),
            cursor=playthrough.cursor,
            seconds=float(playthrough.seconds),
            undid=int(playthrough.undid),
            coached=int(playthrough.coached),
            seen_before=int(playthrough.seen_before),
            result=str(result) if result else None,
            finished=int(time.time()) if result else None,
            progress=max(0.0, playthrough.progress),
            score=score(playthrough).total if result else 0,
            board=str(deal.shelf) if deal.shelf else None,
        )

    @property
    def way(self) -> Way:
        return stored_way(self.arcade)

    @property
    def unfinished(self) -> bool:
        return not (self.result or self.aside)

    @property
    def standing(self) -> tuple[object, ...]:
        """Differs after anything that a player does to the cards."""
        return self.id, self.moves, self.cursor, self.result

    def continues(self, earlier: "SavedGame") -> bool:
        """Whether it has all of another's moves, and perhaps more."""
        return not earlier.moves or f"{self.moves} ".startswith(f"{earlier.moves} ")

    @property
    def true_checksum(self) -> int:
        """SQLite notices a broken page, but not a changed letter inside a row."""
        if self.board is None:
            return zlib.crc32(ascii(self[:-2]).encode())  # As format 1 did.
        # The moves go in as they are, since `ascii` would take longer than the rest of a save.
        moves = str(self.moves).encode(errors="replace")
        return zlib.crc32(moves, zlib.crc32(ascii(self._replace(moves="")[:-1]).encode()))

    def exported(self) -> dict[str, Any]:
        moves = self.moves.split()
        finished = None if self.finished is None else moments.in_utc(self.finished)
        return {
            "id": self.id,
            "start": json.loads(self.start),
            "moves": moves[: self.cursor],
            "result": Result.WON.value if self.result == Result.WATCHED else self.result,
            "watched": self.result == Result.WATCHED,
            "redo": moves[self.cursor :],
            "grade": self.grade,
            "board": self.board,
            "number": self.number,
            "day": self.day,
            "arcade": bool(self.arcade),
            "seconds": self.seconds,
            "finished": finished.isoformat() if finished else None,
            "undid": bool(self.undid),
            "coached": bool(self.coached),
            "seen_before": bool(self.seen_before),
            "set_aside": bool(self.aside),
        }

    def replayed(self) -> Playthrough | None:
        """None if the row is unreadable."""
        try:
            return read_game(self.exported()).playthrough
        except GARBLED:
            return None


COLUMNS = ", ".join(SavedGame._fields)
_CHANGING = SavedGame._fields[SavedGame._fields.index("moves") :]
_MARKS = ", ".join("?" * len(SavedGame._fields))
_PUT = (
    f"INSERT INTO games ({COLUMNS}) VALUES ({_MARKS}) ON CONFLICT (id)"
    f" DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in _CHANGING)}"
)


def get(db: sqlite3.Connection, game_id: str | None) -> SavedGame | None:
    row = db.execute(f"SELECT {COLUMNS} FROM games WHERE id = ?", (game_id,)).fetchone()
    return SavedGame(*row) if row else None


def put(db: sqlite3.Connection, game: SavedGame) -> None:
    db.execute(_PUT, (*game[:-1], game.true_checksum))


def set_aside(db: sqlite3.Connection, game_id: str) -> None:
    db.execute("UPDATE games SET aside = 1 WHERE id = ?", (game_id,))
