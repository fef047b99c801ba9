"""The screens that all games share, such as the menu, the settings and the statistics."""
