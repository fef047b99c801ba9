"""The star map, a puzzle on the table, and the star that it lights."""
