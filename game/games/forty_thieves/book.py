"""Forty Thieves' book of deals."""

from game.solver.recipe import Recipe, in_thirds

RECIPES = [Recipe(in_thirds(150), states=20_000)]
