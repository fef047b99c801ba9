"""A game being played: its history, clock and score, the coach, and statistics."""
