"""Scenes, widgets, dialogs and pages that any screen is built from. Nothing here knows a card."""
