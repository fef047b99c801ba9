"""Players, games and scores, kept in SQLite. No storage fault ever stops play."""

from game.store.players import EMBLEMS, MOST_NAME, Player
from game.store.records import HighScore, Record
from game.store.store import Store, default_folder
from game.store.window import WindowState

__all__ = [
    "EMBLEMS",
    "MOST_NAME",
    "HighScore",
    "Player",
    "Record",
    "Store",
    "WindowState",
    "default_folder",
]
