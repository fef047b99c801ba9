"""Drawing cards: their pictures, layouts and motion. Nothing here depends on a particular game."""
