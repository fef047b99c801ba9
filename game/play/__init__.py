"""A game being played: its history, clock and score, and the choice of deals."""
