"""The match's place on the menu. Its screens are imported when wanted, for a quick launch."""

from functools import partial

from game.context.navigator import Navigator
from game.engine.text import tr
from game.modes.match.rules import WAY, Match
from game.modes.match.saved import KIND
from game.scenes.mode import Mode
from game.scenes.tiles import Door


class _MatchMode(Mode):
    def tile(self, go: Navigator) -> Door:
        if waiting := go.host.store.plays.offered(KIND):
            resume = partial(go.resume, waiting)
            return Door("match", WAY.title, "trophy", tr("Carry on playing"), resume, waiting)
        news = tr("For two to six players")
        return Door("match", WAY.title, "trophy", news, partial(_choose_seats, go))

    def resume(self, go: Navigator, play: Match) -> None:
        from game.modes.match.turns import carry_on

        carry_on(go, play)


def _choose_seats(go: Navigator) -> None:
    from game.modes.match.seating import Seating

    go.stage.open(Seating(go))


MODE = _MatchMode()
