"""Each kind of play, behind the few things that a player can do to any of them."""

from datetime import timedelta
from typing import NamedTuple

from game import modes
from game.modes.match.rules import Match, Seat
from game.modes.match.saved import KIND as MATCHES
from game.modes.match.turns import new_match
from game.modes.moon_run import choosing
from game.modes.moon_run.course import RunType
from game.modes.moon_run.run import Run
from game.modes.moon_run.saved import KIND as RUNS
from game.modes.puzzles import saved as puzzles
from game.modes.puzzles.rules import Attempt
from game.play import dealer
from game.play.playthrough import Playthrough
from game.play.score import score
from game.store.saved_game import GAME as CLASSIC
from tools.run_players import good_move

GAME = "circle-eight"


class Trace(NamedTuple):
    """What a player has seen of one play, and what an export must show of it."""

    start: tuple
    lines: tuple
    result: object = None
    """Of a finished play, its scores."""

    @property
    def is_touched(self):
        return any(self.lines)

    def includes(self, other):
        if other.result or self.start != other.start:
            return self == other
        pairs = zip(self.lines, other.lines, strict=True)
        return all(ours[: len(theirs)] == theirs for ours, theirs in pairs)


def _moves(actions):
    return tuple(action for action in actions if not action.endswith(":wait"))


def traces_in(export):
    """Each with whether it has been put away."""
    for player in export["players"]:
        tries = [each for puzzle in player["puzzles"] for each in puzzle["tries"]]
        for kind, entries in (("game", player["games"]), ("puzzle", tries)):
            for game in entries:
                name = game["start"]["game"] if kind == "game" else game["number"]
                start, line = (
                    (player["id"], kind, name, game["number"]),
                    game["moves"] + game["redo"],
                )
                scores = game["result"] and (game["score"] if kind == "game" else 0,)
                yield Trace(start, (tuple(line),), scores), game["set_aside"]
        for run in player["runs"]:
            start, scores = (
                (player["id"], "run", "", run["number"]),
                run["finished"] and (run["score"],),
            )
            yield Trace(start, (_moves(run["actions"]),), scores), run["set_aside"]
    for match in export["matches"]:
        lines = tuple(_moves(seat["moves"]) + ("end",) * seat["ended"] for seat in match["seats"])
        scores = tuple(seat["score"] for seat in match["seats"]) if match["over"] else None
        yield (
            Trace(("", "match", match["game"], match["number"]), lines, scores),
            match["set_aside"],
        )


def _move(play, choice):
    if isinstance(play, Playthrough):
        moves = [] if play.result else play.position.legal_moves()
        if moves and not play.goal.why_too_late(play.position):
            play.play(moves[choice % len(moves)])
    elif not play.playing:
        if not play.over:
            play.go_on(None if play.is_full else next(iter(play.offer), None))
    elif choice == 2:
        play.give_up_round()
    else:
        play.wait(30)
        if play.playing:
            play.play(good_move(play.round))


class Sitting:
    def __init__(self, profile, play):
        self.profile, self.play, self.player = profile, play, profile.player.id

    def move(self, choice):
        _move(self.play, choice)

    def undo(self):
        """Only a deal has it."""


class AtAGame(Sitting):
    @property
    def trace(self):
        game = self.play
        start = self.player, "game", game.game, game.deal.number
        return Trace(start, (tuple(game.notation),), game.result and (score(game).total,))

    def undo(self):
        self.play.rewind(self.play.cursor - 1)

    def finish(self):
        self.play.give_up()

    def save(self):
        self.profile.save(CLASSIC, self.play)


class AtAPuzzle(AtAGame):
    @property
    def trace(self):
        game = self.play
        start = self.player, "puzzle", game.number, game.number
        return Trace(start, (tuple(game.notation),), game.result and (0,))

    def finish(self):
        game = self.play
        if game.moves == list(game.deal.line[: len(game.moves)]):
            for move in game.deal.line[game.cursor :]:
                game.play(move)

    def save(self):
        self.profile.save(puzzles.KIND, self.play)


class AtARun(Sitting):
    @property
    def trace(self):
        run = self.play
        start, scores = (self.player, "run", "", run.number), (run.score,) if run.over else None
        return Trace(start, (_moves(run.actions),), scores)

    def finish(self):
        if self.play.started:
            self.play.quit()

    def save(self):
        self.profile.save(RUNS, self.play)


class AtAMatch(Sitting):
    @property
    def trace(self):
        match = self.play
        lines = tuple(
            _moves(own.actions)
            if isinstance(own, Run)
            else (*own.notation, *["end"] * bool(own.result))
            for own in match.entries
        )
        scores = tuple(match.scores) if match.next_up is None else None
        return Trace(("", "match", match.game, match.number), lines, scores)

    def move(self, choice):
        if (seat := self.play.next_up) is not None:
            _move(self.play.entries[seat], choice)

    def finish(self):
        """The turn, which in the end finishes the match."""
        if (seat := self.play.next_up) is not None:
            turns = self.play.entries[seat]
            turns.quit() if isinstance(turns, Run) else turns.give_up()

    def save(self):
        self.profile.save(MATCHES, self.play)


def _match(profile, choice):
    seats = [Seat(one.name, 0, one.id, 25 * choice) for one in profile.household()]
    return AtAMatch(profile, new_match(profile, seats, GAME if choice % 2 else None))


STARTS = {
    "deal": lambda who, n: AtAGame(who, who.begin(dealer.numbered(GAME, (), 7 + n % 2))),
    "day's deal": lambda who, n: AtAGame(who, who.daily(GAME, who.today() - timedelta(n % 2))),
    "run": lambda who, n: AtARun(
        who, choosing.new_run(who, (RunType.TIMED, RunType.STROLL)[n % 2], 7)
    ),
    "day's run": lambda who, n: AtARun(who, choosing.days_run(who, who.today() - timedelta(n % 2))),
    "puzzle": lambda who, n: AtAPuzzle(who, puzzles.attempt(who.store, 1 + n % 2)),
    "match": _match,
}
_SITTINGS = {Playthrough: AtAGame, Attempt: AtAPuzzle, Run: AtARun, Match: AtAMatch}


def resumed(profile, nth):
    """One of the things that are waiting, if there is any."""
    if not (waiting := profile.store.plays.unfinished()):
        return None
    saved = waiting[nth % len(waiting)]
    play = profile.store.plays.resume(next(k for k in modes.kinds() if k.key == saved.kind), saved)
    return _SITTINGS[type(play)](profile, play)
