"""Reading a backup file. Every game is replayed, and every figure is worked out anew."""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from game import rules
from game.store import players
from game.store.exported_game import id_in, read_game, required
from game.store.players import Player
from game.store.saved_game import SavedGame, digest
from game.text import Text, TextError, cause_of, tr, tr_plural

FORMAT = 1
MOST_MEGABYTES = 200
MOST_PLAYERS = 1000

Listed = tuple[Player, int, object]
"""A game still to be checked: its player, its place in their list, and its JSON."""


class Backup(NamedTuple):
    players: tuple[Player, ...]
    games: tuple[SavedGame, ...]

    @property
    def player_count(self) -> int:
        return len(self.players)

    @property
    def game_count(self) -> int:
        return len(self.games)


def read_backup(path: Path, watch: Callable[[list[Listed]], Iterable[Listed]] = iter) -> Backup:
    """ValueError names what is wrong, and where. `watch` may wrap the games in a progress bar."""
    household: dict[str, Player] = {}
    listed: list[Listed] = []
    for place, data in enumerate(_player_list(_json_in(path)), 1):
        try:
            player, entries = _player(data)
        except ValueError as error:
            raise TextError(
                tr("player {number}: {cause}", number=place, cause=cause_of(error))
            ) from None
        household.setdefault(player.id, player)
        listed += [(player, count, entry) for count, entry in enumerate(entries, 1)]

    games, repeats, owners = [], Counter[str](), dict[str, Player]()
    for player, count, entry in watch(listed):
        try:
            game = _game(entry, player)
        except ValueError as error:
            raise _bad_game(player, count, cause_of(error)) from None
        if not game.id:
            # A game without an id is known by what it holds, so a second import finds it again.
            content = digest(player.id, game.start, game.moves, game.result, game.finished)
            repeats[content] += 1
            game = game._replace(id=digest(content, repeats[content]))
        if owners.setdefault(game.id, player).id != player.id:
            why = tr('its "id" is also that of a game of {name}', name=owners[game.id].name)
            raise _bad_game(player, count, why)
        games.append(game)
    return Backup(tuple(household.values()), tuple(games))


def _bad_game(player: Player, number: int, cause: Text) -> TextError:
    return TextError(
        tr("{name}, game {number}: {cause}", name=player.name, number=number, cause=cause)
    )


def _json_in(path: Path) -> object:
    most = MOST_MEGABYTES * 1_000_000
    try:
        with path.open("rb") as file:
            # A pipe has no size to ask for, so the read has the same limit.
            too_large = path.stat().st_size > most or len(content := file.read(most + 1)) > most
    except OSError as error:
        why = tr("cannot read {file}: {cause}", file=str(path), cause=cause_of(error))
        raise TextError(why) from None
    if too_large:
        raise TextError(
            tr("a backup is at most {most} MB, and this file is larger", most=MOST_MEGABYTES)
        )
    if not content.strip():
        raise TextError(tr("not a backup: the file is empty"))
    try:
        return json.loads(content, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise TextError(tr("not a backup: the JSON is nested too deeply")) from None
    except UnicodeDecodeError:
        raise TextError(tr("not a backup: the file is not UTF-8 or UTF-16 text")) from None
    except json.JSONDecodeError as error:
        why = tr("not valid JSON at line {line}, column {column}")
        raise TextError(why.format(line=error.lineno, column=error.colno)) from None
    except ValueError as error:
        raise TextError(tr("not valid JSON: {cause}", cause=cause_of(error))) from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Left to itself, `json` would drop the first of two "games" lists without a word."""
    data = dict(pairs)
    if len(data) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise TextError(tr("the key {key} is there twice", key=f"{key!r:.30}"))
    return data


def _player_list(data: object) -> list[object]:
    if not isinstance(data, dict) or "format" not in data:
        raise TextError(tr('not a backup: a backup is a JSON object with "format" and "players"'))
    number = required(data, "format", int)
    if number > FORMAT:
        raise TextError(
            tr("this backup is from a newer version of the game; update the game first")
        )
    if number < 1:
        raise TextError(tr('"format" must be {number}', number=FORMAT))
    listed = required(data, "players", list)
    if len(listed) > MOST_PLAYERS:
        raise TextError(
            tr_plural(
                "a backup has at most {count} player",
                "a backup has at most {count} players",
                MOST_PLAYERS,
            )
        )
    return listed


def _player(data: object) -> tuple[Player, list[object]]:
    if not isinstance(data, dict):
        raise TextError(tr('a player is a JSON object with "name" and "games"'))
    name = players.checked_name(required(data, "name", str))
    player = Player(
        id_in(data) or digest(players.folded(name))[:16],
        name,
        players.emblem_from(data.get("emblem")),
        players.settings_from(data.get("settings")),
    )
    return player, required(data, "games", list)


def _game(data: object, player: Player) -> SavedGame:
    playthrough, finished, aside = read_game(data)
    start, number = playthrough.deal.start, playthrough.deal.number
    if number is not None and rules.deal(start.game, number, start.options) != start:
        playthrough.deal = replace(playthrough.deal, number=None)
    game = SavedGame.of(playthrough, player.id)
    return game._replace(finished=finished if game.result else None, aside=int(aside))
