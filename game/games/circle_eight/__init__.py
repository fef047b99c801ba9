"""Circle Eight."""
