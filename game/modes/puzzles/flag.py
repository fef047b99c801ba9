"""`--puzzle`."""

from game.modes import Flag
from game.modes.puzzles.rules import NUMBERS

FLAG = Flag("puzzle", "puzzle N, whether or not it is open yet", NUMBERS)
