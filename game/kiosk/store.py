"""The kiosk's own settings, scores, counts and PIN, in a file apart from the household's."""

import math
import sqlite3
import time
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from game.engine.text import Text, joined
from game.games import GAMES
from game.kiosk.initials import checked_initials
from game.kiosk.pin import Pin
from game.modes.moon_run import titles as run_titles
from game.modes.moon_run.course import EDITION, RANKED, RUN, RunType
from game.play import titles
from game.play.playthrough import Grade
from game.store import values
from game.store.database import Database
from game.store.records import TOP, HighScore
from game.store.saved_play import SavedPlay, rule_set
from game.store.schema import KIOSK

MOST_DAYS = 400
UNSIGNED = "???"
_ALLOWED = {"idle_seconds": range(1, 86_401), "volume": range(11), "music_volume": range(11)}
_BOARD = "FROM scores WHERE game = ? AND options = ? AND grade = ?"
_BEST_FIRST = "ORDER BY score DESC, serial"


@dataclass(frozen=True)
class KioskSettings:
    games: tuple[str, ...] = field(default_factory=lambda: tuple(GAMES))
    """The games that visitors are offered."""
    idle_seconds: int = 90
    volume: int = 7
    music_volume: int = 7
    """Both volumes run from 0 to 10."""


class ScoreList(NamedTuple):
    game: str
    """The game's name, or RUN for Moon Run."""
    title: Text
    scores: list[HighScore]
    is_open: bool = True
    """False for a board of an older edition, which takes no new scores."""


def _cards(play: SavedPlay) -> str:
    return str(play.number) if play.game == RUN else play.cards


class KioskStore:
    """Keeps ten scores a board and MOST_DAYS of counts, so it never grows."""

    def __init__(self, folder: Path | None) -> None:
        self._database = Database(folder, KIOSK)
        self._last_try = time.monotonic()
        """When the PIN was last tried, or when the store was opened if it has not been since."""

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
        return values.skip_bad_rows(
            lambda name, points, game_id: HighScore(str(name) or UNSIGNED, int(points), game_id),
            rows,
        )

    def run_top_ten(self, mode: RunType) -> list[HighScore]:
        """For a run, the `options` column holds the edition and `grade` holds the type of run."""
        return self.top_ten(RUN, [str(EDITION)], mode)

    def add_score(self, play: SavedPlay) -> None:
        """Adds a score, without initials for now.

        Only the best score on the same cards is kept, so nobody can fill a board with one deal.
        """
        board, cards = (play.game, play.options, play.board), _cards(play)

        def add(db: sqlite3.Connection) -> None:
            row = (play.id, *board, play.score, cards)
            db.execute("INSERT OR IGNORE INTO scores VALUES (NULL, ?, ?, ?, ?, '', ?, ?)", row)
            for places, rivals, more in ((1, "AND cards = ?", (cards,)), (TOP, "", ())):
                fallen = f"SELECT serial {_BOARD} {rivals} {_BEST_FIRST} LIMIT -1 OFFSET {places}"
                db.execute(f"DELETE FROM scores WHERE serial IN ({fallen})", (*board, *more))

        self._database.write(add)

    def is_beaten(self, play: SavedPlay) -> bool:
        """Whether the board has kept another score on the same cards instead of this one."""
        values = play.game, play.options, str(play.board), _cards(play), play.id
        return bool(self._rows(f"SELECT 1 {_BOARD} AND cards = ? AND id != ?", *values))

    def is_unsigned(self, game_id: str) -> bool:
        return bool(self._rows("SELECT 1 FROM scores WHERE id = ? AND initials = ''", game_id))

    def sign(self, game_id: str, letters: str) -> None:
        """Puts initials on a score. Raises ValueError with a message for the visitor."""
        row = checked_initials(letters), game_id
        query = "UPDATE scores SET initials = ? WHERE id = ? AND initials = ''"
        self._database.write(lambda db: db.execute(query, row).rowcount)

    def remove_score(self, game_id: str) -> None:
        query = "DELETE FROM scores WHERE id = ?"
        self._database.write(lambda db: db.execute(query, (game_id,)).rowcount)

    def boards(self) -> list[ScoreList]:
        """Each top ten that has a score: Moon Run's, and then the games' in the menu's order."""
        deals = values.skip_bad_rows(
            lambda game, options, grade: (
                game,
                tuple(options.replace(",", " ").split()),
                Grade(grade),
            ),
            self._rows("SELECT DISTINCT game, options, grade FROM scores ORDER BY options, grade"),
        )
        boards = [ScoreList(RUN, run_titles.MODES[mode], self.run_top_ten(mode)) for mode in RANKED]
        boards += [
            ScoreList(
                RUN, joined([name, run_titles.FIRST_EDITION]), self.top_ten(RUN, ["1"], mode), False
            )
            for mode, name in run_titles.MODES.items()
        ]
        boards += [
            ScoreList(game, titles.board(kind, options, grade), self.top_ten(game, options, grade))
            for game, kind in GAMES.items()
            for named, options, grade in deals
            if named == game
        ]
        return [board for board in boards if board.scores]

    def clear_scores(self) -> None:
        self._database.write(lambda db: db.execute("DELETE FROM scores").rowcount)

    # Plays a day

    def count_play(self, day: date, game: str) -> None:
        """Counts one play. `game` is a classic game's name, or the key of a mode's `Kind`."""

        def count(db: sqlite3.Connection) -> None:
            db.execute(
                "INSERT INTO plays VALUES (?, 1) ON CONFLICT (day) DO UPDATE SET count = count + 1",
                (day.isoformat(),),
            )
            db.execute(
                "INSERT INTO game_plays VALUES (?, ?, 1)"
                " ON CONFLICT (day, game) DO UPDATE SET count = count + 1",
                (day.isoformat(), game),
            )
            # Drop old days by order of insertion and not by date, so that one wrong system date
            # cannot delete all the others.
            oldest = "(SELECT max(rowid) FROM plays) - ?"
            db.execute(f"DELETE FROM plays WHERE rowid <= {oldest}", (MOST_DAYS,))
            db.execute("DELETE FROM game_plays WHERE day NOT IN (SELECT day FROM plays)")

        self._database.write(count)

    def plays(self, last_day: date, days: int) -> list[tuple[date, int]]:
        """Oldest first, with a 0 for each quiet day."""
        rows = self._rows("SELECT day, count FROM plays")
        counts = dict(values.skip_bad_rows(lambda day, count: (day, int(count)), rows))
        span = (last_day - timedelta(ago) for ago in reversed(range(days)))
        return [(day, counts.get(day.isoformat(), 0)) for day in span]

    def plays_by_game(self, last_day: date, days: int) -> dict[str, int]:
        query = "SELECT game, sum(count) FROM game_plays WHERE day BETWEEN ? AND ? GROUP BY game"
        rows = self._rows(query, str(last_day - timedelta(days - 1)), str(last_day))
        return dict(values.skip_bad_rows(lambda game, count: (str(game), int(count)), rows))

    def _rows(self, query: str, *words: str) -> list[tuple[object, ...]]:
        return self._database.read(lambda db: db.execute(query, [*map(str, words)]).fetchall())

    # The PIN

    @property
    def has_pin(self) -> bool:
        return self._pin() is not None

    def set_pin(self, digits: str | None) -> None:
        """Sets the PIN, or with None clears it, which disables the staff screen.

        Raises ValueError with a message for the user.
        """
        self._set("pin", None if digits is None else asdict(Pin.of(digits)))

    def pin_wait(self) -> float:
        """Seconds until the next try is allowed."""
        pin = self._pin()
        return max(0.0, pin.wait - self._quiet_for(pin)) if pin else 0.0

    def _quiet_for(self, pin: Pin) -> float:
        """Seconds since the last try. Setting the system's clock back cannot lengthen the wait."""
        return max(time.time() - pin.tried_at, time.monotonic() - self._last_try)

    def try_pin(self, digits: str) -> bool:
        """False, even for the right PIN, while there is a wait."""
        pin = self._pin()
        if pin is None or self.pin_wait():
            return False
        right = pin.matches(digits)
        tried = pin.after_a_try(right, self._quiet_for(pin), math.ceil(time.time()))
        self._last_try = time.monotonic()

        def count(db: sqlite3.Connection) -> None:
            # If another process has set a new PIN meanwhile, do not overwrite it with the old one.
            if (now := Pin.stored(values.fact(db, "pin"))) and now.salt == pin.salt:
                values.set_fact(db, "pin", asdict(tried))

        self._database.write(count)
        return right

    def _pin(self) -> Pin | None:
        return Pin.stored(self._database.read(lambda db: values.fact(db, "pin")))
