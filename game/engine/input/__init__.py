"""Turns mouse, touch, keyboard and pad events into device-independent intents."""
