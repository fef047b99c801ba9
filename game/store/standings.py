"""What this window knows of its games in hand, by which it tells another's moves from its own."""

from weakref import WeakKeyDictionary

from game.play.playthrough import Playthrough
from game.store.saved_game import SavedGame


class Standings:
    def __init__(self) -> None:
        self._latest = WeakKeyDictionary[Playthrough, tuple[object, ...]]()
        self._familiar = WeakKeyDictionary[Playthrough, set[int]]()

    def take_up(self, playthrough: Playthrough, game: SavedGame) -> None:
        self._familiar[playthrough] = set()
        self.note(playthrough, game)

    def note(self, playthrough: Playthrough, game: SavedGame) -> None:
        """It has just been read or written."""
        self._latest[playthrough] = game.standing
        self.familiar(playthrough).add(hash(game.standing))

    def is_unchanged(self, playthrough: Playthrough, game: SavedGame) -> bool:
        return self._latest.get(playthrough) == game.standing

    def familiar(self, playthrough: Playthrough) -> set[int]:
        """The hashes of all the standings that the game has had here since it was taken up."""
        return self._familiar.setdefault(playthrough, set())
