"""Who took part in a shared play. Its details list `seats`, each with a `name` and a `player`."""

import json
from collections.abc import Mapping
from typing import Any

from game.store.saved_play import SavedPlay

ERASED = "???"
"""The name of a player who has been erased, in every language."""


def with_seats(play: SavedPlay, seats: list[dict[str, Any]]) -> SavedPlay:
    seated = " ".join(seat["player"] for seat in seats if seat.get("player"))
    return play._replace(details=json.dumps(play.facts | {"seats": seats}), seated=seated)


def with_players(play: SavedPlay, ids: Mapping[str, str]) -> SavedPlay:
    """Maps each seat's player id through `ids`. A player who is not in it becomes a guest."""
    seats = [seat | {"player": ids.get(seat["player"])} for seat in play.facts["seats"]]
    return with_seats(play, seats)


def without(play: SavedPlay, player: str) -> SavedPlay:
    nobody = {"name": ERASED, "player": None}
    seats = [seat | nobody if seat["player"] == player else seat for seat in play.facts["seats"]]
    return with_seats(play, seats)
