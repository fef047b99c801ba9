"""Puzzles, matches, late days and a fresh start, in the store, the export and the import."""

from contextlib import closing
from datetime import date

import pytest
from run_kit import clear

from game.cards import DRAW
from game.play import dealer, puzzles
from game.play.match import Match, Seat
from game.play.playthrough import Playthrough
from game.play.puzzles import Star
from game.store import Store
from tests.store.playing import FILE, sql


def solved(number, *, coached=False, short_by=0):
    attempt = puzzles.attempt(number)
    for move in attempt.deal.line[: len(attempt.deal.line) - short_by]:
        attempt.play(move)
    attempt.coached = coached
    return attempt


def won(store, deal, seconds=60):
    store.begin(game := Playthrough(deal))
    for move in dealer.solution(deal):
        game.play(move)
    game.seconds = seconds
    store.save(game)
    return game


@pytest.fixture
def household(folder):
    with closing(Store(folder)) as store:
        store.save_attempt(1, solved(1))
        store.save_attempt(7, solved(7, coached=True))
        store.save_attempt(7, solved(7, short_by=2))
        seats = Seat("Player 1", 0, store.player.id), Seat("Guest 1", 1, None, 25)
        deal = Match(seats, 7, "circle-eight")
        for entry, moves in zip(deal.entries, (("draw", "w-t3"), ("draw",)), strict=True):
            for move in moves:
                entry.play(DRAW.parse(move))
            entry.give_up()
        store.save_match(deal)
        clear((run := Match(seats, 7)).entries[0])
        store.save_match(run)
        won(store, dealer.daily("circle-eight", (), date(2030, 3, 1)).begun_on(date(2030, 3, 2)))


def test_all_of_it_is_exported_and_imported_once(household, exported, imported, tmp_path):
    data, there = exported(), tmp_path / "there"
    assert [imported(data, there) for _ in range(2)] == ["Added 5 games", "Added 0 games"]
    with closing(Store(there)) as store:
        assert store.stars(store.player) == {1: Star.BRIGHT, 7: Star.PALE}
        assert store.attempt(7).played == solved(7, short_by=2).played
        assert store.family_table() == {store.player.id: (1, 1), None: (0, 1)}
        assert store.match_in_hand().scores == [data["matches"][1]["seats"][0]["score"], 0]
        assert [done.late for done in store.done(store.player)] == [True]


def test_an_import_brightens_a_star_and_never_dims_one(household, exported, imported, launch):
    data = exported()
    for puzzle in data["players"][0]["puzzles"]:
        puzzle["alone"] = not puzzle["alone"]
    assert imported(data) == "Added 1 game"
    assert (store := launch()).stars(store.player) == {1: Star.BRIGHT, 7: Star.BRIGHT}


def test_a_matchs_scores_are_worked_out_anew(household, exported, imported, tmp_path):
    data = exported()
    data["matches"][0]["seats"][1]["score"] = 999_999
    imported(data, tmp_path / "there")
    with closing(Store(tmp_path / "there")) as store:
        assert store.family_table()[None] == (0, 1)


@pytest.mark.parametrize(
    ("path", "value", "why"),
    [
        (("players", 0, "puzzles", 0, "number"), 49, 'entry 1: "number" must be from 1 to 48'),
        (("players", 0, "puzzles", 1, "solution"), ["draw"], "entry 2: move 1: cannot play"),
        (("players", 0, "puzzles", 0, "solution"), ["draw"], "does not solve"),
        (("players", 0, "puzzles", 0), 3, "a puzzle is a JSON object"),
        (("matches",), {}, '"matches" must be a list'),
        (("matches", 0, "seats"), [], "match 1: a match has from 2 to 6 seats"),
        (("matches", 0, "game"), "snap", "match 1: .*snap"),
        (("matches", 0, "seats", 0, "head_start"), 400, "0, 25 or 50"),
        (("matches", 1, "seats", 0, "moves"), ["0:t1-t2"], "match 2: action 1"),
    ],
)
def test_what_cannot_have_happened_is_refused(household, exported, imported, path, value, why):
    inner = data = exported()
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    with pytest.raises(ValueError, match=why):
        imported(data)


def test_spoilt_rows_cost_only_themselves(household, folder, launch, exported):
    sql(folder / FILE, "UPDATE puzzles SET moves = 'w-t99' WHERE number = 7")
    sql(folder / FILE, "UPDATE matches SET data = replace(data, 'w-t', 'x') WHERE NOT over")
    store = launch()
    assert (store.attempt(7).cursor, store.match_in_hand()) == (0, None)
    assert len(store.stars(store.player)) == 2
    assert (len(exported()["players"][0]["puzzles"]), len(exported()["matches"])) == (1, 1)


def test_statistics_give_means_and_start_afresh_without_losing_history(store):
    deals = [dealer.daily("circle-eight", (), date(2030, 3, day)) for day in (1, 2, 3)]
    first, second = won(store, deals[0], 100), won(store, deals[1], 200)
    figures = store.statistics("circle-eight", ())
    assert (figures.mean_seconds, figures.mean_moves) == (150, (first.cursor + second.cursor) / 2)
    store.start_afresh("circle-eight", ())
    assert store.statistics("circle-eight", ()).played == 0
    won(store, deals[2], 300)
    figures = store.statistics("circle-eight", ())
    assert (figures.played, figures.best_streak, figures.best_seconds) == (1, 1, 300)
    assert store.history_length("circle-eight", ()) == 3
