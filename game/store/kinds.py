"""Every kind of play, in the order of an export."""

from typing import Any

from game.store.kind import Kind
from game.store.matches import MATCHES
from game.store.puzzles import PUZZLES
from game.store.runs import RUNS
from game.store.saved_game import GAME

KINDS: tuple[Kind[Any], ...] = (GAME, RUNS, PUZZLES, MATCHES)
