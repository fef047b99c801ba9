"""The household's store, as the scenes see it."""

import sqlite3
import time
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from game.play.days import Done
from game.play.match import Match
from game.play.playthrough import Playthrough, Result
from game.play.puzzles import Stars
from game.play.run.course import Mode
from game.play.run.run import Run
from game.play.statistics import Statistics
from game.play.ways import Way
from game.store import (
    current_game,
    days,
    export,
    matches,
    players,
    puzzles,
    records,
    runs,
    saved_game,
    values,
    window,
)
from game.store.backup import MOST_MEGABYTES, is_too_large
from game.store.database import Database, T, Work
from game.store.matches import SavedMatch
from game.store.players import Player
from game.store.puzzles import SavedPuzzle
from game.store.records import HighScore, Record
from game.store.saved_game import SavedGame, digest, rule_set
from game.store.saved_run import SavedRun
from game.store.schema import HOUSEHOLD, NewerError
from game.store.standings import Standings
from game.store.window import WindowState
from game.text import Text, TextError, tr

UNREADABLE = tr("A saved game could not be read, so it has been set aside.")
LEFT_OUT = tr("The backup holds every game except those that could not be read.")
TOO_LARGE = tr(
    "The backup is whole, but larger than the {most} MB that can be imported.", most=MOST_MEGABYTES
)


def default_folder() -> Path:
    import platformdirs

    return platformdirs.user_data_path("moonlit-patience", appauthor=False)


class Store:
    """Games and statistics are those of the current player. With no folder, nothing is kept."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self._database = Database(folder, HOUSEHOLD)
        self._player = self._someone()
        self._standings = Standings()
        self._salt = players.new_id()
        self.speech = self._database.read(lambda db: values.fact(db, "speech")) is True
        """It is the household's, or a blind player who changed player would be left in silence."""

    def close(self) -> None:
        self._database.close()

    @property
    def notice(self) -> Text | None:
        """One sentence for the player about a fault. Whoever shows it sets it to None."""
        return self._database.notice

    @notice.setter
    def notice(self, sentence: Text | None) -> None:
        self._database.notice = sentence

    @property
    def saving(self) -> bool:
        """False while a fault keeps changes from the disk. Cheap enough to ask every frame."""
        return self._database.saving

    def changed_elsewhere(self) -> bool:
        """Whether another process has written, and if so takes in what it did to the player."""
        if changed := self._database.changed_elsewhere():
            self._player = next(one for one in self.players() if one.id == self._player.id)
        return changed

    # Players

    @property
    def player(self) -> Player:
        return self._player

    def players(self) -> list[Player]:
        everyone = self._database.read(players.everyone)
        here = any(player.id == self._player.id for player in everyone)
        return everyone if here else [*everyone, self._player]

    def switch(self, player: Player) -> None:
        self._player = next((one for one in self.players() if one.id == player.id), player)
        self._write(lambda db: values.set_fact(db, "player", player.id))

    def add_player(self, name: str, emblem: int) -> Player:
        player = self._checked(Player(players.new_id(), name, emblem))
        self._database.write(lambda db: players.admit(db, player))
        return player

    def update_player(self, player: Player) -> None:
        """ValueError, here and from `add_player`, is a sentence to show the player."""
        player = self._checked(player)
        self._database.write(lambda db: players.put(db, player), key=player.id)
        if player.id == self._player.id:
            self._player = player

    def remove_player(self, player: Player) -> None:
        self._database.write(lambda db: players.remove(db, player))
        if player.id == self._player.id:
            self._player = self._someone()

    def _checked(self, player: Player) -> Player:
        name = players.checked_name(player.name)
        for other in self.players():
            if other.id != player.id and players.folded(other.name) == players.folded(name):
                raise TextError(tr("Someone here has that name already: please choose another."))
        return replace(player, name=name, emblem=players.emblem_from(player.emblem))

    def _someone(self) -> Player:
        first = Player(players.new_id(), tr("Player {number}", number=1).translated())

        def welcome(db: sqlite3.Connection) -> Player:
            # Asked again under the write lock, in case another copy has just done the same.
            player = players.current(db) or first
            players.admit(db, player)
            return player

        return self._database.read(players.current) or self._database.write(welcome)

    def _write(self, work: Work[T], key: str | None = None) -> T:
        """A restored backup may lack the player, or they may have been removed elsewhere."""
        player = self._player

        def as_player(db: sqlite3.Connection) -> T:
            players.admit(db, player)
            return work(db)

        return self._database.write(as_player, key)

    # The window

    @property
    def window(self) -> WindowState | None:
        return self._database.read(window.recall)

    def remember_window(self, state: WindowState) -> None:
        if state != self.window:
            self._database.write(lambda db: window.remember(db, state), "window")

    def set_speech(self, *, on: bool) -> None:
        self.speech = on
        self._database.write(lambda db: values.set_fact(db, "speech", on), "speech")

    # The game in hand

    def begin(self, playthrough: Playthrough) -> None:
        """Takes up a new deal. The one that it replaces is lost, or forgotten if untouched."""
        game, now = SavedGame.of(playthrough, self._player.id), int(time.time())
        self._standings.take_up(playthrough, game)
        playthrough.seen_before = self._write(lambda db: current_game.begin(db, game, now))

    def save(self, playthrough: Playthrough) -> None:
        game = SavedGame.of(playthrough, self._player.id)
        if self._standings.is_unchanged(playthrough, game):
            self._database.write(lambda db: current_game.save_clock(db, game), f"clock {game.id}")
            return
        familiar, spare_id = self._standings.familiar(playthrough), digest(game.id, self._salt)
        work = partial(current_game.save, game=game, familiar=familiar, spare_id=spare_id)
        playthrough.id = self._write(work, key=game.id)
        self._standings.note(playthrough, game._replace(id=playthrough.id))

    def is_out_of_date(self, playthrough: Playthrough) -> bool:
        """Whether another process has played on in a game that this window has in hand."""
        saved = self._database.read(lambda db: saved_game.get(db, playthrough.id))
        return bool(saved and hash(saved.standing) not in self._standings.familiar(playthrough))

    def unfinished(self, game: str) -> Playthrough | None:
        tried = set()
        while (saved := self._resumable(game)) and saved.id not in tried:
            if playthrough := self._replayed(saved):
                return playthrough
            tried.add(saved.id)
        return None

    def progress(self, game: str) -> tuple[float, Way] | None:
        """Of the unfinished game, without replaying it. None unless it has been started."""
        saved = self._resumable(game)
        if saved and saved.checksum != saved.true_checksum:
            playthrough = self.unfinished(game)
            saved = SavedGame.of(playthrough, saved.player) if playthrough else None
        return (saved.progress, saved.way) if saved and saved.moves else None

    def can_take_back(self, game: str) -> bool:
        return bool(
            self._database.read(lambda db: current_game.left_behind(db, self._player.id, game))
        )

    def take_back(self, game: str) -> Playthrough | None:
        """Undoes the new deals since a game was left, as long as none has been touched."""
        player = self._player.id
        saved = self._write(lambda db: current_game.take_back(db, player, game))
        return self._replayed(saved) if saved else None

    def set_aside(self, playthrough: Playthrough) -> None:
        """Keeps the game as it was last saved, but never resumes it."""
        self._set_aside(playthrough.id)

    def _set_aside(self, game_id: str) -> None:
        self._database.write(lambda db: saved_game.set_aside(db, game_id))

    def _resumable(self, game: str) -> SavedGame | None:
        return self._database.read(lambda db: current_game.resumable(db, self._player.id, game))

    def _replayed(self, saved: SavedGame) -> Playthrough | None:
        if (playthrough := saved.replayed()) and playthrough.game == saved.game:
            self._standings.take_up(playthrough, saved)
            return playthrough
        self._set_aside(saved.id)
        self.notice = UNREADABLE
        return None

    # Records

    def met(self, game: str) -> list[int]:
        """The number of every deal dealt, touched or not, oldest first."""
        return self._database.read(lambda db: records.met(db, self._player.id, game))

    def statistics(self, game: str, options: Iterable[str]) -> Statistics:
        whose = (self._player.id, game, rule_set(options))
        after = self._player.settings.counted_after.get(" ".join(whose[1:]), "")
        return self._database.read(lambda db: records.statistics(db, *whose, after))

    def start_afresh(self, game: str, options: Iterable[str]) -> None:
        """From now on the statistics leave out what has been finished so far."""
        player, kind = self._player, f"{game} {rule_set(options)}"
        for last in self.history(game, options, 1):
            marks = player.settings.counted_after | {kind: records.mark(last)}
            self.update_player(
                replace(player, settings=replace(player.settings, counted_after=marks))
            )

    def history_length(self, game: str, options: Iterable[str]) -> int:
        whose = (self._player.id, game, rule_set(options))
        return self._database.read(lambda db: records.history_length(db, *whose))

    def history(
        self, game: str, options: Iterable[str], limit: int, offset: int = 0
    ) -> list[Record]:
        """Finished games, newest first."""
        whose, page = (self._player.id, game, rule_set(options)), range(offset, offset + limit)
        return self._database.read(lambda db: records.history(db, *whose, page))

    def load(self, game_id: str) -> Playthrough | None:
        saved = self._database.read(lambda db: saved_game.get(db, game_id))
        return saved.replayed() if saved else None

    def daily_results(self, game: str, year: int, month: int) -> dict[date, Result]:
        whose = (self._player.id, game, f"{year:04}-{month:02}")
        return self._database.read(lambda db: records.daily_results(db, *whose))

    def top_ten(self, game: str, options: Iterable[str], grade: str) -> list[HighScore]:
        board = (game, rule_set(options), str(grade))
        return self._database.read(lambda db: records.top_ten(db, *board))

    # Moon Run

    def save_run(self, run: Run) -> None:
        """An untouched run counts for nothing."""
        if run.started:
            saved = SavedRun.of(run, self._player.id)
            self._write(lambda db: runs.save(db, saved), key=run.id)

    def runs_in_hand(self) -> list[SavedRun]:
        """The one last played comes last."""
        return self._database.read(lambda db: runs.unfinished(db, self._player.id))

    def take_up_run(self, saved: SavedRun) -> Run | None:
        if not (run := saved.replayed()):
            self._database.write(lambda db: runs.set_aside(db, saved.id))
            self.notice = UNREADABLE
        return run

    def has_played_run(self, number: int) -> bool:
        return self._database.read(lambda db: runs.has_played(db, self._player.id, number))

    def run_record(self, mode: Mode) -> runs.RunRecord:
        return self._database.read(lambda db: runs.record(db, self._player.id, mode))

    def run_top_ten(self, mode: Mode, todays_number: int) -> list[HighScore]:
        return self._database.read(lambda db: runs.top_ten(db, mode, todays_number))

    # Today

    def done(self, player: Player, first: date = date.min, last: date = date.max) -> list[Done]:
        return self._database.read(lambda db: days.done(db, player.id, first, last))

    def under_way(self, game: str, options: Iterable[str], day: date) -> Playthrough | None:
        """That day's deal, whether it is in hand or waiting."""
        whose = (self._player.id, game, rule_set(options))
        saved = self._database.read(lambda db: days.under_way(db, *whose, day))
        return self._replayed(saved) if saved else None

    def has_played(self, playthrough: Playthrough) -> bool:
        game = SavedGame.of(playthrough, self._player.id)
        return self._database.read(lambda db: current_game.has_played(db, game))

    # Puzzles

    def stars(self, player: Player) -> Stars:
        return self._database.read(lambda db: puzzles.stars(db, player.id))

    def attempt(self, number: int) -> Playthrough:
        saved = self._database.read(lambda db: puzzles.of_player(db, self._player.id))
        return saved.get(number, SavedPuzzle(self._player.id, number)).attempt()

    def save_attempt(self, number: int, attempt: Playthrough) -> None:
        saved = SavedPuzzle.of(attempt, self._player.id, number)
        self._write(lambda db: puzzles.save(db, saved))

    # Matches, which belong to the whole household

    def match_in_hand(self) -> Match | None:
        return self._database.read(matches.in_hand)

    def has_match_in_hand(self) -> bool:
        return bool(self._database.read(matches.unfinished))

    def latest_match(self) -> SavedMatch | None:
        return self._database.read(matches.latest)

    def save_match(self, match: Match) -> None:
        saved = SavedMatch.of(match)
        self._database.write(lambda db: matches.save(db, saved), key=match.id)

    def abandon_match(self, match: Match) -> None:
        self._database.write(lambda db: matches.abandon(db, match.id))

    def family_table(self) -> dict[str | None, tuple[int, int]]:
        return self._database.read(matches.family_table)

    # Backups

    def backup_to_documents(self) -> Path:
        """OSError says why it could not."""
        # Read first and written after, so that a fault in Documents is not taken for the store's.
        text, unreadable = self._database.read(export.as_text)
        if isinstance(self._database.fault, NewerError):
            raise OSError(tr("these saved games need a newer version of the game to back them up"))
        if unreadable or is_too_large(len(text)):
            self.notice = LEFT_OUT if unreadable else TOO_LARGE
        return export.write_to_documents(text)
