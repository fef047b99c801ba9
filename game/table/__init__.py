"""The table scene, which every game and mode shares, and the `Activity` that it is given."""
