"""The puzzles' place on the menu, and in the sky."""

from game.context.navigator import Navigator
from game.context.profile import Profile
from game.engine.text import tr
from game.modes.puzzles.art import InTheSky
from game.modes.puzzles.rules import CONSTELLATIONS, NUMBERS, Attempt
from game.modes.puzzles.saved import attempt, stars
from game.modes.puzzles.table import Puzzle, show_map
from game.scenes.mode import Mode, Summary
from game.scenes.tiles import MenuButton
from game.table.scene import show_table


class _PuzzlesMode(Mode):
    def tile(self, go: Navigator) -> MenuButton:
        lit = len(stars(go.host.store, go.host.player))
        news = tr("{lit} of {all} stars", lit=lit, all=len(NUMBERS))
        news = news if lit else tr("Learn, star by star")
        return MenuButton("puzzles", tr("Puzzles"), "star", news, lambda: show_map(go))

    def summary(self, go: Navigator) -> Summary:
        lit = tr(
            "{count} of {total}",
            count=len(stars(go.host.store, go.host.player)),
            total=len(NUMBERS),
        )
        return Summary(self.tile(go), [(lit, tr("Stars lit"))])

    def resume(self, go: Navigator, play: Attempt) -> None:
        show_table(Puzzle(go, play))

    def launch(self, go: Navigator, number: int | None) -> None:
        self.resume(go, attempt(go.host.store, number or 1))

    def ornaments(self, profile: Profile) -> list[InTheSky]:
        lit = stars(profile.store, profile.player)
        return [InTheSky(each.key) for each in CONSTELLATIONS if each.is_finished(lit)]


MODE = _PuzzlesMode()
