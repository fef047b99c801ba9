"""The screens. None imports another: each asks its Navigator for the next."""
