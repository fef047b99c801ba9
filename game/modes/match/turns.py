"""A match from turn to turn. Each is played on the ordinary table, and saved into the match."""

from collections.abc import Sequence
from functools import partial

from game.context.navigator import Navigator
from game.context.profile import Profile
from game.engine.text import tr
from game.modes.match.hand_over import HandOver
from game.modes.match.player import MatchPlayer
from game.modes.match.podium import Podium
from game.modes.match.rules import Match, Seat
from game.modes.match.saved import KIND
from game.modes.moon_run.host import RunContext
from game.modes.moon_run.run import Run
from game.modes.moon_run.table import RoundInPlay
from game.play import dealer
from game.play.playthrough import Grade, Playthrough
from game.store import HighScore
from game.table.coached import CoachedGame
from game.table.scene import show_table

_GRADES = {"circle-eight": Grade.HARD}


def new_match(host: Profile, seats: Sequence[Seat], game: str | None, first: int = 0) -> Match:
    number, options = dealer.any_number(host.chance), host.options(game) if game else ()
    if game:
        # Circle Eight is dealt Hard. An Easy deal is won by playing whatever fits, so the match
        # would test only speed.
        met, grade = host.store.games.met(game), _GRADES.get(game, Grade.EASY)
        number = dealer.graded(game, options, grade, met, host.chance).number or 0
    match = Match(tuple(seats), number, game, options, first % len(seats))
    host.store.plays.begin(KIND, match)
    return match


def carry_on(go: Navigator, match: Match) -> None:
    """Hands over to the next player, or shows who has won."""
    if (seat := match.next_up) is None:
        go.show(Podium(go, match, partial(_rematch, go, match)))
    else:
        hand_over = HandOver(go, match, seat, partial(_take_turn, go, match, seat))
        go.show(hand_over, MatchPlayer(go.host, match, seat))


def _rematch(go: Navigator, match: Match) -> None:
    carry_on(go, new_match(go.host, match.seats, match.game, match.first + 1))


def _take_turn(go: Navigator, match: Match, seat: int) -> None:
    turns, player = match.entries[seat], MatchPlayer(go.host, match, seat)
    if isinstance(turns, Run):
        show_table(RoundInPlay(_RoundTurn(go, turns, player)))
    else:
        show_table(_DealTurn(go, turns, player))


class _DealTurn(CoachedGame):
    def __init__(self, go: Navigator, game: Playthrough, player: MatchPlayer) -> None:
        super().__init__(go, None, game, profile=player)
        self._match, self.kept = player.match, (KIND, player.match)
        self.display.rivals = player.rivals()

    def end(self) -> None:
        carry_on(self.go, self._match)


class _RoundTurn(RunContext):
    leading, onward = tr("In the lead!"), tr("Carry on")

    def __init__(self, go: Navigator, run: Run, player: MatchPlayer) -> None:
        super().__init__(go, run, player, (KIND, player.match))
        self._player = player

    def rivals(self) -> list[HighScore]:
        return self._player.rivals()

    def carry_on(self) -> None:
        carry_on(self.go, self._player.match)
