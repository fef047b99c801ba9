"""Input, widgets, drawing, audio, text and helper processes. None of it knows the card rules."""
