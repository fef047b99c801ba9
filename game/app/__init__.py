"""Start-up, wiring and the loop."""
