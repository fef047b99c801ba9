"""Saving a game as its start and its moves, so that Undo still works after a restart."""

import json
from dataclasses import replace
from functools import lru_cache
from typing import Any

from game import rules
from game.cards import Move, Position
from game.engine.text import Text, TextError, cause_of, joined, tr
from game.games import GAMES
from game.play import titles
from game.play.playthrough import Deal, Grade, Playthrough, Result
from game.play.score import score
from game.play.ways import ARCADE, stored_way
from game.store import fields
from game.store.kind import Entry, Kind
from game.store.records import Leaderboard
from game.store.saved_play import SavedPlay, digest, rule_set

_move = lru_cache(maxsize=4096)(Move.parse)


def cards_of(start: Position) -> str:
    """A hash of where the cards lie, which ignores the options and the redeals."""
    return digest(start.to_dict() | {"options": None, "redeals": None})[:16]


@lru_cache(maxsize=1)
def _start_and_cards(game: Playthrough) -> tuple[dict[str, Any], str]:
    """Cached, because they cost as much as the rest of a save and no move changes them."""
    return game.deal.start.to_dict(), cards_of(game.deal.start)


def row_of(game: Playthrough, kind: str, name: str, **details: object) -> SavedPlay:
    """The row for any kind of play that is a single deal. `play_on` restores it."""
    return SavedPlay(
        game.id,
        kind,
        name,
        _start_and_cards(game)[1],
        log=" ".join(game.notation),
        cursor=game.cursor,
        details=json.dumps(details | {"restarted_from": game.restarted_from}),
        seconds=game.seconds,
        progress=max(0.0, game.progress),
        undid=game.undid,
        coached=game.coached,
        seen_before=game.seen_before,
        result=game.result and str(game.result),
    )


def entry_of(saved: SavedPlay) -> Entry:
    """The exported form of such a row."""
    moves = saved.log.split()
    return saved.facts | {
        "moves": moves[: saved.cursor],
        "redo": moves[saved.cursor :],
        "result": Result.WON.value if saved.result == Result.WATCHED else saved.result,
        "watched": saved.result == Result.WATCHED,
        "score": saved.score if saved.result else None,
        "seconds": saved.seconds,
        "undid": bool(saved.undid),
        "coached": bool(saved.coached),
        "undos": int(saved.undid),
        "questions": int(saved.coached),
        "seen_before": bool(saved.seen_before),
    }


def play_on(game: Playthrough, entry: Entry) -> None:
    """Replays an entry into a fresh game. ValueError names the bad key or the illegal move."""
    played, undone = fields.required(entry, "moves", list), fields.listed(entry, "redo")
    replay(game, played + undone)
    if undone and game.result:
        raise TextError(tr('"redo" ends in a win, and a win cannot be undone'))
    game.cursor, game.seconds = len(played), fields.seconds(entry)
    game.undid = _times(entry, "undos", fields.flag(entry, "undid") or bool(undone))
    game.coached = _times(entry, "questions", fields.flag(entry, "coached"))
    game.seen_before = fields.flag(entry, "seen_before")
    if not played and entry.get("restarted_from"):
        game.restarted_from = fields.whole(entry, "restarted_from", range(len(undone) + 1))
    _settle(game, fields.choice(entry, "result", (Result.WON, Result.LOST)))
    if fields.flag(entry, "watched") and game.result is Result.WON:
        game.result = Result.WATCHED


def _times(entry: Entry, key: str, ever: bool) -> int:
    """Reads a count. An older export has only a flag (`ever`), which counts as one."""
    return max(int(ever), 0 if entry.get(key) is None else fields.whole(entry, key))


def replay(game: Playthrough, moves: list[Any]) -> None:
    for count, text in enumerate(moves, 1):
        if not isinstance(text, str):
            raise TextError(tr('move {number} must be text, such as "t3-f1"', number=count))
        try:
            game.play(_move(text))
        except ValueError as error:
            raise TextError(
                tr("move {number}: {cause}", number=count, cause=cause_of(error))
            ) from None


def _settle(game: Playthrough, claimed: Result | None) -> None:
    if claimed is Result.LOST:
        game.give_up()
    if claimed and claimed is not game.result:
        if not game.started:
            why = tr('"result" is "{claimed}", but a game counts from its first move')
        elif game.result:
            why = tr('"result" is "{claimed}", but the moves win the game')
        else:
            why = tr('"result" is "{claimed}", but the moves do not win the game')
        raise TextError(why.format(claimed=claimed))


class _GameKind(Kind[Playthrough]):
    """The classic games, in Relaxed or Arcade."""

    key = "games"
    bad_entry = tr("{name}, game {number}: {cause}")
    not_an_entry = tr('a game is a JSON object with "start" and "moves"')

    def saved(self, play: Playthrough) -> SavedPlay:
        deal, board = play.deal, str(play.deal.board)
        row = row_of(play, self.key, play.game, start=_start_and_cards(play)[0], board=board)
        return row._replace(
            options=rule_set(deal.start.options),
            grade=str(deal.grade),
            number=deal.number,
            day=deal.day.isoformat() if deal.day else None,
            score=score(play).total if play.result else 0,
            board=board if play.way is ARCADE else None,
        )

    def exported(self, saved: SavedPlay) -> Entry:
        deal = {"grade": saved.grade, "number": saved.number, "day": saved.day}
        return entry_of(saved) | deal | {"arcade": saved.board is not None}

    def imported(self, entry: Entry) -> SavedPlay:
        saved = super().imported(entry)
        if fields.flag(entry, "timed_score") and entry.get("score") is not None:
            return saved._replace(details=json.dumps(saved.facts | {"timed_score": True}))
        return saved

    def replayed(self, entry: Entry) -> Playthrough:
        if "start" not in entry:
            raise TextError(self.not_an_entry)
        deal = Deal(
            rules.from_dict(entry["start"]),
            fields.choice(entry, "grade", Grade) or Grade.CHOSEN,
            fields.optional(entry, "number", int),
            fields.day(entry, "day"),
            fields.choice(entry, "board", Grade),
        )
        start, number = deal.start, deal.number
        if number is not None and rules.deal(start.game, number, start.options) != start:
            deal = replace(deal, number=None)
        play_on(game := Playthrough(deal, stored_way(fields.flag(entry, "arcade"))), entry)
        return game

    def summary(self, saved: SavedPlay) -> tuple[Text, Text]:
        name = titles.rule_set(GAMES[saved.game], tuple(filter(None, saved.options.split(","))))
        way, percent = stored_way(saved.board), round(saved.progress * 100)
        chosen = titles.day(saved.day) if saved.day else titles.GRADES[Grade(saved.grade)]
        far = [titles.moves(saved.cursor), tr("{percent}%", percent=percent)]
        return name, joined([way.title, chosen, *far])


GAME = _GameKind()


def board_of(game: Playthrough) -> Leaderboard:
    return Leaderboard(GAME.key, game.game, rule_set(game.deal.start.options), str(game.deal.board))
