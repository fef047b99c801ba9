"""Moon Run's screens."""
