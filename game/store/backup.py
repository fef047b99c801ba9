"""Reading a backup file. Every game is replayed, and every figure is worked out anew."""

import json
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar

from game import rules
from game.store import players
from game.store.exported_game import id_in, optional, read_game, required
from game.store.matches import SavedMatch, read_match
from game.store.players import Player
from game.store.puzzles import SavedPuzzle, read_puzzle
from game.store.saved_game import SavedGame, digest
from game.store.saved_run import SavedRun, read_run
from game.text import Text, TextError, cause_of, tr

FORMAT = 1
MOST_MEGABYTES = 200
_MEGABYTE = 1_000_000
_ONLY_EXPORTS = tr(
    "not a backup. Import takes only the JSON files that this game writes,"
    " with “Save a backup” or “moonlit export”"
)

Item = TypeVar("Item")


class Watch(Protocol):
    """Goes through some items, and may show how far it has got."""

    def __call__(self, items: Sequence[Item], /) -> Iterable[Item]: ...


Listed = tuple[Player, int, object]
"""Something still to be checked: its player, its place in their list, and its JSON."""


class Backup(NamedTuple):
    players: tuple[Player, ...]
    games: tuple[SavedGame, ...]
    runs: tuple[SavedRun, ...] = ()
    puzzles: tuple[SavedPuzzle, ...] = ()
    matches: tuple[SavedMatch, ...] = ()

    @property
    def player_count(self) -> int:
        return len(self.players)

    @property
    def game_count(self) -> int:
        """A run, a puzzle and a match each count as a game."""
        return sum(map(len, (self.games, self.runs, self.puzzles, self.matches)))


def is_too_large(size: int) -> bool:
    return size > MOST_MEGABYTES * _MEGABYTE


def read_backup(path: Path, watch: Watch = iter) -> Backup:
    """ValueError names what is wrong, and where."""
    try:
        return _read(path, watch)
    except MemoryError:
        raise TextError(tr("there is not enough memory to read this file")) from None


def _read(path: Path, watch: Watch) -> Backup:
    household: dict[str, Player] = {}
    games: list[Listed] = []
    runs: list[Listed] = []
    puzzles: list[Listed] = []
    everyone, contests = _lists(_json_in(path))
    for place, data in enumerate(everyone, 1):
        try:
            player, *lists = _player(data)
        except ValueError as error:
            raise TextError(
                tr("player {number}: {cause}", number=place, cause=cause_of(error))
            ) from None
        household.setdefault(player.id, player)
        for listed, entries in zip((games, runs, puzzles), lists, strict=True):
            listed += [(player, count, entry) for count, entry in enumerate(entries, 1)]
    return Backup(
        tuple(household.values()),
        _games(watch(games)),
        _runs(watch(runs)),
        tuple(_each(read_puzzle, watch(puzzles), tr("{name}, puzzle entry {number}: {cause}"))),
        tuple(_match(data, count) for count, data in enumerate(watch(contests), 1)),
    )


def _each(
    read: Callable[[object, str], Item], listed: Iterable[Listed], why: Text
) -> Iterator[Item]:
    for player, count, entry in listed:
        try:
            yield read(entry, player.id)
        except ValueError as error:
            cause = cause_of(error)
            raise TextError(why.format(name=player.name, number=count, cause=cause)) from None


def _runs(listed: Iterable[Listed]) -> tuple[SavedRun, ...]:
    runs, repeats = _each(read_run, listed, tr("{name}, run {number}: {cause}")), Counter[str]()
    return tuple(
        run._replace(id=run.id or _id_from(repeats, *run._replace(finished=None))) for run in runs
    )


def _match(data: object, count: int) -> SavedMatch:
    try:
        return read_match(data)
    except ValueError as error:
        why = tr("match {number}: {cause}", number=count, cause=cause_of(error))
        raise TextError(why) from None


def _id_from(repeats: Counter[str], *content: object) -> str:
    """What has no id is known by what it holds, so that a second import finds it again."""
    repeats[name := digest(*content)] += 1
    return digest(name, repeats[name])


def _games(listed: Iterable[Listed]) -> tuple[SavedGame, ...]:
    games, repeats, owners = [], Counter[str](), dict[str, Player]()
    for player, count, entry in listed:
        try:
            game = _game(entry, player)
        except ValueError as error:
            raise _bad_game(player, count, cause_of(error)) from None
        if not game.id:
            content = player.id, game.start, game.moves, game.result, game.finished
            game = game._replace(id=_id_from(repeats, *content))
        if owners.setdefault(game.id, player).id != player.id:
            why = tr('its "id" is also that of a game of {name}', name=owners[game.id].name)
            raise _bad_game(player, count, why)
        games.append(game)
    return tuple(games)


def _bad_game(player: Player, number: int, cause: Text) -> TextError:
    return TextError(
        tr("{name}, game {number}: {cause}", name=player.name, number=number, cause=cause)
    )


def _content(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            # By pieces: a pipe has no size to ask for, and a read reserves all that it may get.
            pieces = islice(iter(partial(file.read, _MEGABYTE), b""), MOST_MEGABYTES + 1)
            too_large = is_too_large(path.stat().st_size) or is_too_large(
                len(content := b"".join(pieces))
            )
    except OSError as error:
        why = tr("cannot read {file}: {cause}", file=str(path), cause=cause_of(error))
        raise TextError(why) from None
    if too_large:
        raise TextError(
            tr("a backup is at most {most} MB, and this file is larger", most=MOST_MEGABYTES)
        )
    if not content or content.isspace():
        raise TextError(tr("not a backup: the file is empty"))
    return content


def _json_in(path: Path) -> object:
    content = _content(path)
    try:
        return json.loads(content, object_pairs_hook=_compact)
    except RecursionError:
        raise TextError(tr("not a backup: the JSON is nested too deeply")) from None
    except UnicodeDecodeError as error:
        if error.object.lstrip().startswith(b"{"):
            raise TextError(tr("not a backup: the file is not UTF-8 or UTF-16 text")) from None
        raise TextError(_ONLY_EXPORTS) from None
    except json.JSONDecodeError as error:
        if not error.doc.lstrip().startswith("{"):
            raise TextError(_ONLY_EXPORTS) from None
        why = tr("not valid JSON at line {line}, column {column}")
        raise TextError(why.format(line=error.lineno, column=error.colno)) from None
    except ValueError as error:
        raise TextError(tr("not valid JSON: {cause}", cause=cause_of(error))) from None


def _compact(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """An object, as it is parsed. Its moves would take ten times their room in the file."""
    data = dict(pairs)
    if isinstance(moves := data.get("moves"), list):
        data["moves"] = [sys.intern(move) if isinstance(move, str) else move for move in moves]
    # Left to itself, `json` would drop the first of two "games" lists without a word.
    if len(data) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise TextError(tr("the key {key} is there twice", key=f"{key!r:.30}"))
    return data


def _lists(data: object) -> tuple[list[object], list[object]]:
    """The players, and the matches."""
    if not isinstance(data, dict) or "format" not in data:
        raise TextError(_ONLY_EXPORTS)
    number = required(data, "format", int)
    if number > FORMAT:
        raise TextError(
            tr("this backup is from a newer version of the game; update the game first")
        )
    if number < 1:
        raise TextError(tr('"format" must be {number}', number=FORMAT))
    return required(data, "players", list), optional(data, "matches", list) or []


def _player(data: object) -> tuple[Player, list[object], list[object], list[object]]:
    if not isinstance(data, dict):
        raise TextError(tr('a player is a JSON object with "name" and "games"'))
    name = players.checked_name(required(data, "name", str))
    player = Player(
        id_in(data) or digest(players.folded(name))[:16],
        name,
        players.emblem_from(data.get("emblem")),
        players.settings_from(data.get("settings")),
    )
    runs, puzzles = (optional(data, key, list) or [] for key in ("runs", "puzzles"))
    return player, required(data, "games", list), runs, puzzles


def _game(data: object, player: Player) -> SavedGame:
    playthrough, finished, aside = read_game(data)
    start, number = playthrough.deal.start, playthrough.deal.number
    if number is not None and rules.deal(start.game, number, start.options) != start:
        playthrough.deal = replace(playthrough.deal, number=None)
    game = SavedGame.of(playthrough, player.id)
    return game._replace(finished=finished if game.result else None, aside=int(aside))
