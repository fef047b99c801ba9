"""Everything seen and heard. Knows the rules, but nothing of saving or solving."""
