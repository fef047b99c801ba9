"""Moonlit Patience: Circle Eight in a true ring, Crescent in a true crescent."""

__version__ = "3.0.0"
