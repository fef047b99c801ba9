"""Sir Tommy."""
