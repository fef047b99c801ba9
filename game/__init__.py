"""Moonlit Patience: Circle Eight in a true ring, Crescent in a true crescent."""

__version__ = "3.0.0"
NAME, ID = "Moonlit Patience", "moonlit-patience"
"""How launchers and installers name the game to people, and in the names of files."""
