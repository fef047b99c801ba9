"""Sound and speech. Both run off the main thread, so that neither can delay a frame."""
