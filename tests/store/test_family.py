"""Puzzles, matches, late days and a fresh start, in the store, the export and the import."""

import json
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pytest
from run_kit import clear

from game.cards import DRAW
from game.modes.match.rules import Match, Seat
from game.modes.match.saved import KIND as MATCHES
from game.modes.match.saved import family_table
from game.modes.moon_run import saved as runs
from game.modes.puzzles import rules as puzzles
from game.modes.puzzles.rules import Star
from game.modes.puzzles.saved import KIND as PUZZLES
from game.modes.puzzles.saved import attempt, stars
from game.modes.today import results as days
from game.play import dealer
from game.play.playthrough import Playthrough
from game.store import Store
from tests.store.playing import FILE, dump, sql


def solved(number, *, coached=False, short_by=0):
    game = puzzles.attempt(number)
    for move in game.deal.line[: len(game.deal.line) - short_by]:
        game.play(move)
    game.coached = coached
    return game


def won(store, deal, seconds=60):
    store.games.begin(game := Playthrough(deal))
    for move in dealer.solution(deal):
        game.play(move)
    game.seconds = seconds
    store.games.save(game)
    return game


@pytest.fixture
def household(folder):
    with closing(Store(folder)) as store:
        store.plays.save(PUZZLES, solved(1))
        store.plays.save(PUZZLES, solved(7, coached=True))
        store.plays.save(PUZZLES, solved(7, short_by=2))
        seats = Seat("Player 1", 0, store.player.id), Seat("Guest 1", 1, None, 25)
        deal = Match(seats, 7, "circle-eight")
        for entry, moves in zip(deal.entries, (("draw", "w-t3"), ("draw",)), strict=True):
            for move in moves:
                entry.play(DRAW.parse(move))
            entry.give_up()
        store.plays.save(MATCHES, deal)
        clear((run := Match(seats, 7)).entries[0])
        store.plays.save(MATCHES, run)
        won(store, dealer.daily("circle-eight", (), date(2030, 3, 1)).begun_on(date(2030, 3, 2)))


def test_all_of_it_is_exported_and_imported_once(household, exported, imported, tmp_path):
    data, there = exported(), tmp_path / "there"
    assert [imported(data, there) for _ in range(2)] == ["Added 6 games", "Added 0 games"]
    with closing(Store(there)) as store:
        assert stars(store, store.player) == {1: Star.BRIGHT, 7: Star.PALE}
        assert attempt(store, 7).played == solved(7, short_by=2).played
        assert family_table(store) == {store.player.id: (1, 1), None: (0, 1)}
        assert store.plays.in_hand(MATCHES).scores == [data["matches"][1]["seats"][0]["score"], 0]
        assert [done.late for done in days.done(store, store.player)] == [True]


def test_an_import_brightens_a_star_and_never_dims_one(household, exported, imported, launch):
    data = exported()
    for puzzle in data["players"][0]["puzzles"]:
        puzzle |= {"alone": not puzzle["alone"], "tries": []}
    imported(data)
    store = launch()
    assert stars(store, store.player) == {1: Star.BRIGHT, 7: Star.BRIGHT}


def test_a_finished_match_keeps_the_scores_that_it_states(household, exported, imported, tmp_path):
    data = exported()
    data["matches"][0]["seats"][1]["score"] = 999_999
    imported(data, tmp_path / "there")
    with closing(Store(tmp_path / "there")) as store:
        assert family_table(store)[None] == (1, 1)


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
    for puzzle in data["players"][0]["puzzles"]:
        del puzzle["tries"]
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    with pytest.raises(ValueError, match=why):
        imported(data)


def test_spoilt_rows_cost_only_themselves(household, folder, launch, exported):
    sql(folder / FILE, "UPDATE plays SET log = 'w-t99' WHERE game = '7' AND result IS NULL")
    sql(folder / FILE, "UPDATE plays SET log = replace(log, '-t', 'x') WHERE game = 'moon-run'")
    store = launch()
    assert (attempt(store, 7).cursor, store.plays.in_hand(MATCHES)) == (0, None)
    assert len(stars(store, store.player)) == 2
    assert (len(exported()["players"][0]["puzzles"]), len(exported()["matches"])) == (2, 1)


def test_an_export_replays_nothing(household, exported, monkeypatch):
    before = exported()
    for step in (
        "game.play.playthrough.Playthrough.__post_init__",
        "game.modes.moon_run.run.Run",
    ):
        monkeypatch.setattr(step, None)
    assert exported() == before


def test_a_match_that_went_two_ways_is_kept_both_ways(household, exported, imported, launch):
    store, data = launch(), exported()
    ours, theirs = (store.plays.in_hand(MATCHES) for _ in range(2))
    ours.entries[1].give_up_round()
    store.plays.save(MATCHES, ours)
    clear(theirs.entries[1])
    data["matches"][1]["seats"][1]["moves"] = theirs.entries[1].actions
    assert [imported(data), imported(data)] == ["Added 1 game", "Added 0 games"]
    kept = [store.plays.resume(MATCHES, saved) for saved in store.plays.unfinished(MATCHES)]
    assert [match.scores for match in kept] == [ours.scores, theirs.scores]


def test_the_cards_of_a_match_have_been_seen_by_those_who_sat_at_it(household, launch):
    def seen():
        store.games.begin(game := Playthrough(dealer.numbered("circle-eight", (), 7)))
        return game.seen_before, store.plays.has_seen(runs.cards_of(7))

    store = launch()
    assert seen() == (True, True)
    store.household.switch(store.household.add("Bea", 1))
    assert seen() == (False, False)


def test_a_removed_player_comes_back_whole_even_on_another_machine(
    household, launch, exported, imported, tmp_path
):
    store, before = launch(), exported()["players"][0]
    store.household.remove(store.player, date.today())
    imported(exported(), tmp_path / "there")
    with closing(Store(tmp_path / "there")) as there:
        [(player, day)] = there.household.removed()
        assert (player.id, day) == (before["id"], date.today())
    store.household.bring_back(player)
    assert exported()["players"][0] == before | {"name": "Player 1 (2)"}


@pytest.mark.parametrize(("days_ago", "kept"), [(29, True), (30, False)])
def test_after_thirty_days_a_removed_name_is_nowhere(
    household, launch, folder, exported, days_ago, kept
):
    store = launch()
    store.household.remove(first := store.player, date.today() - timedelta(days_ago))
    store.household.update(replace(store.player, name="Bea"))
    text = json.dumps(exported())
    store.household.erase_overdue(date.today())
    for trace in (first.name, first.id):
        assert (trace in text, trace in "".join(dump(folder / FILE))) == (kept, kept)
    assert family_table(store)[None] == (0 if kept else 1, 1)


def test_statistics_give_means_and_start_afresh_without_losing_history(store):
    deals = [dealer.daily("circle-eight", (), date(2030, 3, day)) for day in (1, 2, 3)]
    first, second = won(store, deals[0], 100), won(store, deals[1], 200)
    figures = store.games.statistics("circle-eight", ())
    assert (figures.mean_seconds, figures.mean_moves) == (150, (first.cursor + second.cursor) / 2)
    store.games.start_afresh("circle-eight", ())
    assert store.games.statistics("circle-eight", ()).played == 0
    won(store, deals[2], 300)
    figures = store.games.statistics("circle-eight", ())
    assert (figures.played, figures.best_streak, figures.best_seconds) == (1, 1, 300)
    assert store.games.history_length("circle-eight", ()) == 3
