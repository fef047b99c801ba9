"""`--run`."""

from game.cards import LAST_DEAL
from game.modes import Flag

FLAG = Flag("run", "Moon Run number N, or a new one", range(LAST_DEAL + 1), needs_number=False)
