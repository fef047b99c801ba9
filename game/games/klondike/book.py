"""Klondike's books of deals."""

from game.solver.recipe import Recipe, by_wins

RECIPES = [
    Recipe(by_wins((150, 100, 100), easy=18, medium=(5, 14)), states=600),
    Recipe(by_wins((100, 100, 100), easy=16, medium=(5, 13)), ("draw-three",), states=600),
]
