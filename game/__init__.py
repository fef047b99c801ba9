"""Moonlit Patience: Circle Eight in a true ring, Crescent in a true crescent."""

__version__ = "2.0.0"
