"""Today: two deals and a run, the same for everyone."""
