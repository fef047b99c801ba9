"""A seeded random player at the real application, and what must hold whatever it does."""
