"""Hints, their reasons, and the review of a lost game. None needs a window."""
