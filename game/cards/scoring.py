"""What a game's cards are worth."""

from typing import NamedTuple

from game.engine.text import Text, tr


class Scoring(NamedTuple):
    card: int = 25
    """Points for one card, before the combo multiplies them."""
    slack: int = 1
    """How many moves in a row may score nothing before the combo breaks."""
    par: int = 600
    """The target time, in seconds. A timed win earns a bonus for each second under it."""
    redeal: int = 0
    """Points that a win earns for each pass or shuffle not used."""
    redeal_name: Text = tr("Unused pass")
