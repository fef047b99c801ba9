"""The current player's classic games: those in progress, and the records of finished ones."""

from collections.abc import Iterable
from dataclasses import replace

from game.play.playthrough import Playthrough
from game.play.statistics import Statistics
from game.store import records
from game.store.database import Database
from game.store.household import Household
from game.store.plays import Plays
from game.store.records import HighScore, Record
from game.store.saved_game import GAME, cards_of
from game.store.saved_play import SavedPlay, rule_set


class Games:
    """Saves and resumes deals, and answers the statistics screens."""

    def __init__(self, database: Database, household: Household, plays: Plays) -> None:
        self._database, self._household, self._plays = database, household, plays

    def begin(self, game: Playthrough) -> None:
        """Starts a new deal. Any unfinished game is kept, and can be resumed later."""
        game.seen_before |= self.has_seen(game)
        self._plays.begin(GAME, game)
        whose, number = (self._household.player.id, game.game), game.deal.number
        self._database.write(lambda db: records.meet(db, *whose, number))

    def save(self, game: Playthrough) -> None:
        self._plays.save(GAME, game)

    def has_seen(self, game: Playthrough) -> bool:
        return self._plays.has_seen(cards_of(game.deal.start))

    def in_hand(self, game: str) -> Playthrough | None:
        return self._plays.in_hand(GAME, game)

    def offered(self, game: str) -> SavedPlay | None:
        """The unfinished game to offer in the menu, or None if no move has been made in it.

        Only a row that fails its checksum is replayed, to see whether it can still be read.
        """
        for saved in self._plays.unfinished(GAME, game):
            if saved.checksum_ok or self._plays.resume(GAME, saved):
                return saved if saved.log else None
        return None

    def load(self, game_id: str) -> Playthrough | None:
        saved = self._plays.get(game_id)
        return self._plays.resume(GAME, saved) if saved else None

    # Records

    def _whose(self, game: str, options: Iterable[str]) -> tuple[str, str, str]:
        return self._household.player.id, game, rule_set(options)

    def met(self, game: str) -> list[int]:
        """The number of every deal dealt, touched or not, oldest first."""
        return self._database.read(lambda db: records.met(db, self._household.player.id, game))

    def statistics(self, game: str, options: Iterable[str]) -> Statistics:
        whose = self._whose(game, options)
        after = self._household.player.settings.counted_after.get(_counting_key(*whose[1:]), "")
        return self._database.read(lambda db: records.statistics(db, *whose, after))

    def start_afresh(self, game: str, options: Iterable[str]) -> None:
        """From now on the statistics leave out what has been finished so far."""
        player, name = self._household.player, _counting_key(game, rule_set(options))
        if latest := self.history(game, options, 1):
            marks = player.settings.counted_after | {name: records.mark(latest[0])}
            settings = replace(player.settings, counted_after=marks)
            self._household.update(replace(player, settings=settings))

    def history_length(self, game: str, options: Iterable[str]) -> int:
        whose = self._whose(game, options)
        return self._database.read(lambda db: records.history_length(db, *whose))

    def history(
        self, game: str, options: Iterable[str], limit: int, offset: int = 0
    ) -> list[Record]:
        """Finished games, newest first."""
        whose, page = self._whose(game, options), range(offset, offset + limit)
        return self._database.read(lambda db: records.history(db, *whose, page))

    def top_ten(self, game: str, options: Iterable[str], grade: str) -> list[HighScore]:
        board = records.Leaderboard(GAME.key, game, rule_set(options), str(grade))
        return self._database.read(lambda db: records.top_ten(db, board))


def _counting_key(game: str, rules: str) -> str:
    """Names a game and its rules in the setting `counted_after`."""
    return f"{game} {rules}"
