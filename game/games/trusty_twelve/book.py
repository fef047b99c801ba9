"""Trusty Twelve's book of deals."""

from game.solver.recipe import Recipe, by_wins

RECIPES = [Recipe(by_wins((200, 100, 100), easy=16, medium=(6, 11)))]
