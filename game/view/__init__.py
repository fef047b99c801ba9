"""Cards on show: their pictures, layouts and motion. It knows no game."""
