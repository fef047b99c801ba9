"""A small game that lies outside the package, with a pack and a kind of pile of its own."""
