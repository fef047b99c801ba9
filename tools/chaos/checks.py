"""What must be true of the application after any event at all."""

import sqlite3
from functools import cache, lru_cache

from game.cards import Identity, Place, Position
from game.engine.ui.scene import Scene
from game.engine.ui.stage import Stage
from game.modes.match.rules import Match
from game.modes.match.saved import KIND as MATCHES
from game.modes.moon_run.open_hand import OpenHand
from game.modes.moon_run.run import Run
from game.modes.moon_run.saved import KIND as RUNS
from game.modes.puzzles import saved as puzzles
from game.modes.puzzles.table import Puzzle
from game.play.playthrough import Playthrough
from game.scenes.deal import ClassicDeal
from game.scenes.review import WhatHappened
from game.scenes.win import Win
from game.store import Store, saved_play
from game.store.saved_game import GAME
from game.store.saved_play import SavedPlay
from game.table.scene import Table
from game.view.board import Board
from game.view.sprites import IN_THE_AIR

_CLOCK_MAY_LAG = 10.1
"""Seconds. Moves are saved as they are made, but the clock only now and then."""
_STORES_OWN = "seconds", "finished", "seen_before", "copy_of", "writer", "checksum"


class CheckError(Exception):
    """Something that must always hold does not."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise CheckError(otherwise)


def card_scenes(stage: Stage) -> list[Table]:
    """Every scene with cards on it, counting one that is shown inside another."""
    return [scene for top in stage.scenes for scene in _within(top) if isinstance(scene, Table)]


def _within(scene: Scene) -> list[Scene]:
    parts = (part for part in vars(scene).values() if isinstance(part, Scene))
    return [scene, *(inner for part in parts for inner in _within(part))]


def activity_of(scene: Scene) -> object:
    return scene.activity if isinstance(scene, Table) else None


def game_on(stage: Stage) -> Playthrough | None:
    """The player's own game, if the stage has one."""
    ground = stage.scenes[0]
    deal = activity_of(ground)
    game = deal.game if isinstance(deal, ClassicDeal) else None
    game = ground.playthrough if isinstance(ground, Win) else game
    # A day's deal is kept only from its first move.
    return game if game and (game.started or not game.deal.day) else None


@cache
def _pack(kind: type[Position], options: tuple[str, ...]) -> list[Identity]:
    return sorted(card.identity for card in kind.pack(options))


def has_every_card(position: Position) -> bool:
    cards = (card.identity for place in position.places() for card in position.pile(place))
    return sorted(cards) == _pack(type(position), position.options)


def check_cards(scene: Table) -> None:
    board, position = scene.board, scene.display.position
    if not isinstance(position, OpenHand):  # It is dealt only a part of the pack.
        require(has_every_card(position), "a card is missing or doubled")
    shown = board.position is position or board.position == position
    if not shown and isinstance(review := scene.activity, WhatHappened) and review.account:
        shown = board.position == position.play(review.account.win[0])
    require(shown, "the table is out of date")
    laid = (card.identity for place in board.places() for card in position.pile(place))
    require(sorted(board.sprites) == sorted(laid), "a sprite is missing or left over")


def check_poses(scene: Table, now: float) -> None:
    """Once all is still, only the hand may keep a card from its place."""
    if now > scene.board.still_at:
        held = scene.hand.source
        for place in scene.board.places():
            _check_pile(scene.board, place, now, place == held)


def _check_pile(board: Board, place: Place, now: float, held: bool) -> None:
    below = -IN_THE_AIR
    for card, pose in zip(board.position.pile(place), board.poses(place), strict=True):
        shown, layer = board.sprites[card.identity].motion.at(now)
        if held and shown.lift:
            continue
        if shown != pose:
            raise CheckError(f"a sprite is off its pose: {card} of {place}, {shown}, {pose}")
        if not below < layer < IN_THE_AIR:
            raise CheckError(f"a sprite is in the wrong layer: {card} of {place}")
        below = layer


def _standing(game: Playthrough) -> tuple[object, ...]:
    helped = game.undid, game.coached
    return game.deal, game.way, tuple(game.moves), game.cursor, game.result, helped


def check_reloads(game: Playthrough, store: Store) -> None:
    """Replaying what the store has gives the game shown. This is the slow and thorough way."""
    saved = store.games.load(game.id)
    require(saved and _standing(saved) == _standing(game), "the saved game is not the one shown")


@lru_cache(maxsize=1)
def _row_of(game: Playthrough, _: object) -> SavedPlay:
    return GAME.saved(game)


def check_on_disk(game: Playthrough, player: str, db: sqlite3.Connection) -> None:
    """Another connection finds the game shown, just as the next launch would after a kill."""
    row, shown = saved_play.get(db, game.id), _row_of(game, _standing(game))
    if row is None or row.aside:
        raise CheckError("the game shown is not saved")
    stores_own = {name: getattr(row, name) for name in _STORES_OWN}
    expected = shown._replace(player=player, **stores_own)
    if row != expected:
        fields = [name for name, a, b in zip(row._fields, row, expected, strict=True) if a != b]
        raise CheckError(f"the saved game is not the one shown: {', '.join(fields)}")
    require(abs(game.seconds - row.seconds) < _CLOCK_MAY_LAG, "the saved clock is far behind")


def check_run_on_disk(run: Run, db: sqlite3.Connection, *, thoroughly: bool) -> None:
    """Every action is saved as it is made, and replaying them gives the run shown."""
    row = saved_play.get(db, run.id)
    require(bool(row) == run.started, "the run shown is not saved, or is saved untouched")
    require(not row or row.log.split() == run.actions[:-1], "the saved run is not the one shown")
    if row and thoroughly:
        again, shown = RUNS.resumed(row), (run.score, run.lives, run.over)
        require(again and (again.score, again.lives, again.over) == shown, "a replay differs")


def check_puzzle_is_saved(table: Puzzle) -> None:
    game, profile = table.game, table.profile
    if game.is_won:
        lit = puzzles.stars(profile.store, profile.player)
        require(table.number in lit, "a solved puzzle has no star")
    elif game.started:
        saved = profile.store.plays.get(game.id)
        move_state = " ".join(game.notation), game.cursor, None
        require(saved and saved.move_state == move_state, "the saved puzzle is not the one shown")


def check_match_is_saved(match: Match, store: Store) -> None:
    saved, shown = store.plays.get(match.id), MATCHES.saved(match)
    require(saved and saved.move_state == shown.move_state, "the saved match is not the one shown")
