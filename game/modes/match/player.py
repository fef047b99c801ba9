"""The player whose turn it is in a match. Only changes to settings are saved as their own."""

from dataclasses import replace
from random import Random

from game.context.profile import Profile
from game.engine.text import Text
from game.modes.match.rules import Match
from game.play.settings import Settings
from game.store import HighScore, Player
from game.store.kind import Kind, Play
from game.store.saved_play import SavedPlay


class MatchPlayer(Profile):
    """A profile with one seat's name and settings, which saves through the host's store."""

    def __init__(self, host: Profile, match: Match, seat: int) -> None:
        super().__init__(host.store, Random(), host.today)
        self._host, self.match, self.at_home = host, match, host.at_home
        self.has_chosen_language = host.has_chosen_language
        self._seat, sitter = seat, match.seats[seat]
        known = {player.id: player for player in host.household()}
        # A guest begins with the host's settings.
        guest = Player("", sitter.name, sitter.emblem, host.settings)
        own = known.get(sitter.player or "", guest)
        self._player = replace(own, settings=replace(own.settings, muted=host.settings.muted))

    @property
    def player(self) -> Player:
        return self._player

    @property
    def is_named(self) -> bool:
        return True

    @property
    def volume(self) -> float:
        return super().volume if self.at_home else self._host.volume

    @property
    def music_volume(self) -> float:
        return super().music_volume if self.at_home else self._host.music_volume

    @property
    def warning(self) -> Text | None:
        return self._host.warning

    def _keep(self, settings: Settings) -> None:
        self._player = replace(self._player, settings=settings)
        if self._player.id:
            self.store.household.update(self._player)
        self._host.change(muted=settings.muted)  # Mute is shared by everyone at the computer.

    def save(self, kind: Kind[Play], play: Play) -> SavedPlay:
        return self._host.save(kind, play)

    def rivals(self) -> list[HighScore]:
        rivals = enumerate(zip(self.match.seats, self.match.scores, strict=True))
        return [HighScore(by.name, n, "") for seat, (by, n) in rivals if n and seat != self._seat]
