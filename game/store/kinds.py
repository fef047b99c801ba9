"""Every kind of play, in the order of an export."""

from typing import Any

from game.modes.match.saved import MATCHES
from game.modes.moon_run.saved import RUNS
from game.modes.puzzles.saved import PUZZLES
from game.store.kind import Kind
from game.store.saved_game import GAME

KINDS: tuple[Kind[Any], ...] = (GAME, RUNS, PUZZLES, MATCHES)
