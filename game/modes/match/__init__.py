"""A match: choosing its players, handing over between turns, and the podium."""
