"""The screens. Each asks its Navigator for the next, and shares only the table's parts."""
