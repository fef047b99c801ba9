"""Sir Tommy's book of deals."""

from game.solver.recipe import Recipe, by_wins

RECIPES = [Recipe(by_wins((100, 100, 100), easy=12, medium=(5, 9)))]
