"""Sound and speech, each kept away from the window's frames."""
