"""Crescent."""
