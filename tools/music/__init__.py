"""The music and the effects: their score, its rendering, and measurements of the result."""
