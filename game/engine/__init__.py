"""What any game needs: input, widgets, drawing, audio, text and helpers. Nothing knows a card."""
