"""Crescent's book of deals."""

from game.solver.recipe import Recipe, by_wins

RECIPES = [Recipe(by_wins((100, 200, 200), easy=13, medium=(4, 7)))]
