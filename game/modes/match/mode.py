"""The match's place on the menu. Its screens are imported when wanted, for a quick launch."""

from functools import partial

from game.context.navigator import Navigator
from game.engine.text import tr
from game.modes.match.rules import WAY, Match
from game.modes.match.saved import KIND, family_table
from game.scenes.mode import Mode, Summary
from game.scenes.tiles import MenuButton


class _MatchMode(Mode):
    def tile(self, go: Navigator) -> MenuButton:
        if waiting := go.host.store.plays.offered(KIND):
            resume = partial(go.resume, waiting)
            return MenuButton("match", WAY.title, "trophy", tr("Carry on playing"), resume, waiting)
        news = tr("For two to six players")
        return MenuButton("match", WAY.title, "trophy", news, partial(_choose_seats, go))

    def summary(self, go: Navigator) -> Summary | None:
        from game.modes.match.family import FamilyTable

        won, played = family_table(go.host.store).get(go.host.player.id, (0, 0))
        news = tr("Won {won} of {played}", won=won, played=played)
        table = partial(go.stage.open, FamilyTable(go.stage, go.host))
        return Summary(MenuButton("match", WAY.title, "trophy", news, table)) if played else None

    def resume(self, go: Navigator, play: Match) -> None:
        from game.modes.match.turns import carry_on

        carry_on(go, play)


def _choose_seats(go: Navigator) -> None:
    from game.modes.match.seating import Seating

    go.stage.open(Seating(go))


MODE = _MatchMode()
