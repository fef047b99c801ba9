"""Each try at a puzzle is saved play. A star is lit by any try that solved it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from game.engine.text import Text, TextError, joined, tr
from game.modes.puzzles import rules as puzzles
from game.modes.puzzles.rules import Attempt, Star
from game.play import titles
from game.store import fields, saved_game
from game.store.kind import Entry, Kind
from game.store.players import Player
from game.store.saved_play import SavedPlay, digest
from game.store.store import Store


class _PuzzleKind(Kind[Attempt]):
    """An export has an entry for each puzzle, which sums up its `tries`."""

    key = "puzzles"
    bad_entry = tr("{name}, puzzle entry {number}: {cause}")
    not_an_entry = tr('a puzzle is a JSON object with "number" and "solution"')

    def saved(self, play: Attempt) -> SavedPlay:
        number = play.number
        row = saved_game.row_of(play, self.key, str(number))
        return row._replace(number=number, cards=f"puzzle {number}")

    def exported(self, saved: SavedPlay) -> Entry:
        return saved_game.entry_of(saved) | {"number": saved.number}

    def replayed(self, entry: Entry) -> Attempt:
        attempt = puzzles.attempt(fields.whole(entry, "number", puzzles.NUMBERS))
        saved_game.play_on(attempt, entry | {"result": None})
        return attempt

    def summary(self, saved: SavedPlay) -> tuple[Text, Text]:
        group = puzzles.constellation_of(number := int(saved.game))
        return tr("Puzzle {number}", number=number), joined(
            [group.name, titles.moves(saved.cursor)]
        )

    def entries(self, plays: Iterable[SavedPlay]) -> Iterator[Entry]:
        by_number = defaultdict[int, list[SavedPlay]](list)
        for play in plays:
            by_number[int(play.game)].append(play)
        for number, tries in sorted(by_number.items()):
            solutions = (each for each in reversed(tries) if each.result)
            best = min(solutions, key=lambda each: each.coached, default=None)
            last = next((each for each in reversed(tries) if not (each.result or each.aside)), None)
            yield {
                "number": number,
                "solution": best.log.split() if best else [],
                "alone": bool(best and not best.coached),
                "moves": last.log.split()[: last.cursor] if last else [],
                "coached": bool(last and last.coached),
                "tries": [*map(self.entry, tries)],
            }

    def plays_in(self, entry: object, player: str) -> list[SavedPlay]:
        """An entry without `tries` becomes up to two plays: its solution, and a try under way."""
        if not isinstance(entry, dict):
            raise TextError(self.not_an_entry)
        number = fields.whole(entry, "number", puzzles.NUMBERS)
        if tries := fields.listed(entry, "tries"):
            return [*map(self.read, tries)]
        plays = []
        if solution := fields.listed(entry, "solution"):
            helped = fields.optional(entry, "alone", bool) is False
            solved = self.read({"number": number, "moves": solution, "coached": helped})
            if not solved.result:
                raise TextError(tr('"solution" does not solve the puzzle'))
            plays.append(solved._replace(id=digest(player, number, "solution", helped)))
        moves, helped = fields.listed(entry, "moves"), fields.flag(entry, "coached")
        if moves or helped:
            begun = self.read({"number": number, "moves": moves, "coached": helped})
            plays.append(begun._replace(id=digest(player, number, "moves")))
        return plays


KIND = _PuzzleKind()


def stars(store: Store, player: Player) -> dict[int, Star]:
    query = (
        "SELECT CAST(game AS INTEGER), min(coached) FROM plays WHERE player = ? AND kind = ?"
        " AND result IS NOT NULL GROUP BY game"
    )
    rows = store.read(lambda db: db.execute(query, (player.id, KIND.key)).fetchall())
    return {n: Star.PALE if helped else Star.BRIGHT for n, helped in rows if n in puzzles.NUMBERS}


def attempt(store: Store, number: int) -> Attempt:
    return store.plays.in_hand(KIND, str(number)) or puzzles.attempt(number)
