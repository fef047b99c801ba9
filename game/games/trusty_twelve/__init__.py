"""Trusty Twelve."""
