"""Spider's books of deals."""

from game.solver.recipe import GradeRecipe, Recipe, by_wins, in_thirds

RECIPES = [
    Recipe(by_wins((100, 100, 100), easy=18, medium=(6, 12)), ("one-suit",), states=5000),
    Recipe(in_thirds(150), ("two-suits",), states=20_000),
    Recipe((GradeRecipe("hard", 30),), states=50_000, daily=False),
]
