"""Circle Eight's book of deals."""

from game.solver.recipe import Recipe, by_wins

RECIPES = [Recipe(by_wins((400, 300, 300), easy=18, medium=(6, 12)))]
