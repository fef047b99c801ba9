"""The screens that only a kiosk has."""
