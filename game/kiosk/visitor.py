"""Whoever is standing at the kiosk."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random

from game.context.profile import Profile
from game.engine.text import Text, tr
from game.kiosk.store import KioskStore
from game.modes.moon_run.run import Run
from game.modes.moon_run.saved import KIND as RUNS
from game.play.finishing import conclude
from game.play.playthrough import Playthrough
from game.store import HighScore, Store
from game.store.kind import Identified, Kind, Play
from game.store.records import Leaderboard
from game.store.saved_game import GAME
from game.store.saved_play import SavedPlay

_BEATEN = tr("The top ten keeps only the best score on these cards, and this did not beat it.")


_LEAST_PROGRESS = 0.25


def _why_too_short(play: object) -> Text | None:
    if isinstance(play, Run) and not play.rounds_cleared:
        return tr("Clear the first round to enter the top ten.")
    if isinstance(play, Playthrough) and play.progress < _LEAST_PROGRESS:
        return tr("Place a quarter of the cards to enter the top ten.")
    return None


class Visitor(Profile):
    """Everything but a high score is forgotten when the visitor leaves."""

    at_home = False

    def __init__(self, kiosk: KioskStore, chance: Random, today: Callable[[], date]) -> None:
        super().__init__(Store(None), chance, today)
        self._kiosk, self._offer = kiosk, kiosk.settings
        self._counted: set[str] = set()

    @property
    def games(self) -> tuple[str, ...]:
        return self._offer.games

    @property
    def volume(self) -> float:
        return self._offer.volume / 10

    @property
    def music_volume(self) -> float:
        return self._offer.music_volume / 10

    @property
    def warning(self) -> Text | None:
        return None

    def depart(self) -> None:
        """Ends any unfinished run or Arcade game, so that its score still enters the top ten."""
        plays = self.store.plays
        for saved in plays.unfinished(GAME):
            if saved.board and (game := plays.resume(GAME, saved)):
                conclude(game)
                self.save(GAME, game)
        for saved in plays.unfinished(RUNS):
            if run := plays.resume(RUNS, saved):
                run.quit()
                self.save(RUNS, run)
        super().depart()

    def save(self, kind: Kind[Play], play: Play) -> SavedPlay:
        saved = super().save(kind, play)
        if saved.log and saved.id not in self._counted:
            self._counted.add(saved.id)
            self._kiosk.count_play(self.today(), saved.game if kind is GAME else kind.key)
        if saved.result and saved.board and not saved.seen_before and not _why_too_short(play):
            self._kiosk.add_score(saved)
        return saved

    def top_ten(self, board: Leaderboard, mine: str = "") -> list[HighScore]:
        scores = self._kiosk.top_ten(board.game, board.options.split(","), board.board)
        unsigned, you = mine if self.signer(mine) else None, tr("You").translated()
        return [
            entry._replace(name=you) if entry.game_id == unsigned else entry for entry in scores
        ]

    def why_no_rank(self, play: Identified) -> Text | None:
        saved = self.store.plays.get(play.id)
        return _why_too_short(play) or (_BEATEN if saved and self._kiosk.is_beaten(saved) else None)

    def signer(self, play_id: str) -> Callable[[str], None] | None:
        return partial(self._kiosk.sign, play_id) if self._kiosk.is_unsigned(play_id) else None
