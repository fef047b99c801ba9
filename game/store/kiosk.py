"""The kiosk's own settings, scores, counts and PIN, in a file apart from the household's."""

import sqlite3
import time
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from datetime import date, timedelta
from pathlib import Path

from game.games import GAMES
from game.play.playthrough import Grade, Playthrough
from game.play.score import score
from game.store import values
from game.store.database import Database
from game.store.pin import Pin
from game.store.records import TOP, HighScore
from game.store.saved_game import rule_set
from game.store.schema import KIOSK

INITIALS = 3
MOST_DAYS = 400
_ALLOWED = {"idle_seconds": range(1, 86_401), "volume": range(11)}
_BOARD = "FROM scores WHERE game = ? AND options = ? AND grade = ?"
_BEST_FIRST = "ORDER BY score DESC, serial"


@dataclass(frozen=True)
class KioskSettings:
    games: tuple[str, ...] = field(default_factory=lambda: tuple(GAMES))
    """Those offered."""
    idle_seconds: int = 90
    volume: int = 7
    """From 0 to 10."""


class KioskStore:
    """Keeps ten scores a board and MOST_DAYS of counts, so it never grows."""

    def __init__(self, folder: Path | None) -> None:
        self._database = Database(folder, KIOSK)
        # Waits run on the monotonic clock alone. Setting the date cannot shorten one, and a
        # restart begins it again.
        self._waiting_since = time.monotonic()

    def close(self) -> None:
        self._database.close()

    @property
    def saving(self) -> bool:
        return self._database.saving

    @property
    def settings(self) -> KioskSettings:
        stored = self._database.read(lambda db: values.fact(db, "settings"))
        settings = values.overlaid(KioskSettings(), stored, _ALLOWED)
        offered = tuple(game for game in settings.games if game in GAMES)
        return replace(settings, games=offered or tuple(GAMES))

    def update(self, settings: KioskSettings) -> None:
        self._set("settings", asdict(settings))

    def _set(self, name: str, value: object) -> None:
        self._database.write(lambda db: values.set_fact(db, name, value), key=name)

    # High scores

    def top_ten(self, game: str, options: Iterable[str], grade: str) -> list[HighScore]:
        rows = self._rows(
            f"SELECT initials, score, id {_BOARD} {_BEST_FIRST}", game, rule_set(options), grade
        )
        return values.legible(
            lambda name, points, game_id: HighScore(str(name), int(points), game_id), rows
        )

    def ranks(self, playthrough: Playthrough) -> bool:
        """Whether a finished Arcade game has earned a place that it does not have yet."""
        if not (playthrough.way.scored and playthrough.result) or playthrough.seen_before:
            return False
        deal = playthrough.deal
        board = self.top_ten(playthrough.game, deal.start.options, deal.grade)
        to_beat = board[-1].score if len(board) >= TOP else 0
        listed = any(entry.game_id == playthrough.id for entry in board)
        return not listed and score(playthrough).total > to_beat

    def add_score(self, playthrough: Playthrough, initials: str) -> None:
        if not self.ranks(playthrough):
            return
        deal, name = playthrough.deal, "".join(filter(str.isprintable, initials))[:INITIALS]
        board = (playthrough.game, rule_set(deal.start.options), str(deal.grade))
        row = (playthrough.id, *board, name, score(playthrough).total)

        def add(db: sqlite3.Connection) -> None:
            db.execute("INSERT OR IGNORE INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?)", row)
            fallen = f"SELECT serial {_BOARD} {_BEST_FIRST} LIMIT -1 OFFSET {TOP}"
            db.execute(f"DELETE FROM scores WHERE serial IN ({fallen})", board)

        self._database.write(add)

    def boards(self) -> list[tuple[str, tuple[str, ...], Grade]]:
        """The game, options and grade of each top ten that has a score, in the menu's order."""
        boards = values.legible(
            lambda game, options, grade: (
                game,
                tuple(options.replace(",", " ").split()),
                Grade(grade),
            ),
            self._rows("SELECT DISTINCT game, options, grade FROM scores ORDER BY options, grade"),
        )
        return [board for game in GAMES for board in boards if board[0] == game]

    def clear_scores(self) -> None:
        self._database.write(lambda db: db.execute("DELETE FROM scores").rowcount)

    # Plays a day

    def count_play(self, day: date) -> None:
        def count(db: sqlite3.Connection) -> None:
            db.execute(
                "INSERT INTO plays VALUES (?, 1) ON CONFLICT (day) DO UPDATE SET count = count + 1",
                (day.isoformat(),),
            )
            # By order of arrival, so that one wrong date cannot sweep the others away.
            oldest = "(SELECT max(rowid) FROM plays) - ?"
            db.execute(f"DELETE FROM plays WHERE rowid <= {oldest}", (MOST_DAYS,))

        self._database.write(count)

    def plays(self, last_day: date, days: int) -> list[tuple[date, int]]:
        """Oldest first, with a 0 for each quiet day."""
        rows = self._rows("SELECT day, count FROM plays")
        counts = dict(values.legible(lambda day, count: (day, int(count)), rows))
        span = (last_day - timedelta(ago) for ago in reversed(range(days)))
        return [(day, counts.get(day.isoformat(), 0)) for day in span]

    def _rows(self, query: str, *words: str) -> list[tuple[object, ...]]:
        return self._database.read(lambda db: db.execute(query, [*map(str, words)]).fetchall())

    # The PIN

    @property
    def has_pin(self) -> bool:
        return self._pin() is not None

    def set_pin(self, digits: str | None) -> None:
        """None shuts the staff screen. ValueError is a sentence to show."""
        self._set("pin", None if digits is None else asdict(Pin.of(digits)))

    def pin_wait(self) -> float:
        """Seconds until the next try is allowed."""
        pin = self._pin()
        return max(0.0, self._waiting_since + pin.wait - time.monotonic()) if pin else 0.0

    def try_pin(self, digits: str) -> bool:
        """False, even for the right PIN, while there is a wait."""
        pin = self._pin()
        if pin is None or self.pin_wait():
            return False
        right = pin.matches(digits)
        self._waiting_since = time.monotonic()

        def count(db: sqlite3.Connection) -> None:
            # A PIN that another process has set since then starts with a clean sheet.
            if (now := Pin.stored(values.fact(db, "pin"))) and now.salt == pin.salt:
                tries = 0 if right else now.wrong_tries + 1
                values.set_fact(db, "pin", asdict(replace(now, wrong_tries=tries)))

        self._database.write(count)
        return right

    def _pin(self) -> Pin | None:
        return Pin.stored(self._database.read(lambda db: values.fact(db, "pin")))
