"""What each key of a backup becomes, and who its players turn out to be."""

import json
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from game import modes
from game.games import GAMES
from game.play.settings import Settings
from game.store import Player, Store, export, merge, players
from tests.store.playing import GAME, WINNABLE, dealt, play, read_backup, typed_game

DAY = date(2030, 3, 14)
WON, LOST = typed_game(0, 99, "won"), typed_game(0, 3, "lost")
MOVES = LOST["moves"]


@pytest.fixture
def store():
    """Its one player is Mum."""
    with closing(Store(None)) as store:
        store.household.update(replace(store.player, name="Mum"))
        yield store


@pytest.fixture
def read(tmp_path):
    def read(*everyone, **top):
        listed = [{"name": "Mum", "games": []} | player for player in everyone]
        (file := tmp_path / "file.json").write_text(
            json.dumps({"format": 1, "players": listed} | top)
        )
        return read_backup(file)

    return read


@pytest.fixture
def bring(store, read):
    return lambda *everyone, same=(), **top: merge.import_into(
        store.database, read(*everyone, **top), same
    )


def exported(store, today=DAY):
    return json.loads(store.read(lambda db: export.of_copy(db, modes.kinds(), today)).text)


def names(store):
    return [player.name for player in store.household.players()]


@pytest.mark.parametrize(
    "keys",
    [
        {"id": "A_-9" * 16, "copy_of": "original"},
        {"undos": 3, "undid": True, "questions": 0, "coached": False},
        {"undos": 0, "undid": False, "questions": 2, "coached": True},
        {"moves": MOVES[:1], "redo": MOVES[1:]},
        {"moves": [], "redo": MOVES, "restarted_from": 3},
        {"grade": "daily", "number": WINNABLE[0], "day": "2030-01-02"},
        {"grade": "chosen", "board": "hard", "arcade": True},
        {"grade": "chosen", "board": "hard", "arcade": False},
        {"seconds": 12.5, "seen_before": True, "set_aside": False},
        {"seconds": 10**9, "seen_before": False, "set_aside": True},
        LOST | {"score": 0, "finished": "2030-01-31T18:00:05+00:00"},
        WON | {"watched": True},
        WON | {"score": 7, "timed_score": True},
    ],
    ids=" ".join,
)
def test_each_key_of_a_game_is_exported_as_it_was_imported(store, bring, keys):
    bring({"games": [typed_game() | keys]})
    [game] = exported(store)["players"][0]["games"]
    assert {key: game[key] for key in keys} == keys


@pytest.mark.parametrize(
    ("given", "taken"),
    [
        ({}, dict.fromkeys(["arcade", "undid", "coached", "seen_before", "watched"], False)),
        ({"undid": True}, {"undos": 1, "questions": 0}),
        ({"coached": True}, {"undos": 0, "questions": 1}),
        ({"moves": [], "redo": MOVES}, {"undos": 1}),
        ({"grade": " Hard"}, {"grade": "hard", "board": "hard"}),
        ({"number": WINNABLE[1]}, {"number": None}),
        ({"score": 7, "finished": "2030-01-31"}, {"score": None, "finished": None}),
        ({"restarted_from": 2}, {"restarted_from": None}),
        (LOST | {"watched": True}, {"result": "lost", "watched": False}),
        (LOST | {"finished": "2030-01-31T18:00"}, {"finished": "2030-01-31T18:00:00+00:00"}),
        (LOST | {"finished": "2030-01-31T18:00+02"}, {"finished": "2030-01-31T16:00:00+00:00"}),
        (LOST | {"finished": "1969-01-01"}, {"finished": "1970-01-01T00:00:00+00:00"}),
        (WON | {"timed_score": True}, {"timed_score": None}),
    ],
)
def test_a_key_that_is_absent_or_cannot_be_true_is_worked_out(store, bring, given, taken):
    bring({"games": [typed_game() | given]})
    [game] = exported(store)["players"][0]["games"]
    assert {key: game.get(key) for key in taken} == taken


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"id": "x" * 65}, "at most 64"),
        ({"copy_of": "é"}, "at most 64"),
        ({"undos": -1}, '"undos" must be from 0'),
        ({"undos": True}, "a whole number"),
        ({"arcade": 1}, "true or false"),
        ({"seconds": -0.5}, '"seconds"'),
        ({"seconds": 10**9 + 1}, '"seconds"'),
        ({"moves": [MOVES[0], 7]}, "move 2 must be text"),
        ({"moves": [], "redo": WON["moves"]}, "cannot be undone"),
        ({"moves": [], "redo": MOVES, "restarted_from": 4}, "from 0 to 3"),
        (WON | {"result": "lost"}, "the moves win"),
    ],
)
def test_a_value_just_beyond_what_is_allowed_is_refused(read, change, cause):
    with pytest.raises(ValueError, match=cause):
        read({"games": [typed_game() | change]})


def test_there_is_no_format_before_the_first(read):
    with pytest.raises(ValueError, match='"format" must be 1'):
        read(format=0)


def test_games_without_ids_are_told_apart_by_player_moves_and_time(store, bring):
    assert bring({"games": [LOST]}) == 1
    assert bring({"name": "Dad", "games": [LOST]}) == 1
    assert bring({"games": [LOST | {"moves": MOVES[:2]}]}) == 1
    assert bring({"games": [LOST | {"finished": "2030-01-31"}]}) == 1
    assert bring({"games": [LOST, LOST]}) == 1


def test_a_player_without_an_id_is_known_again_however_the_file_spells_them(store, bring):
    bring({"name": "Zoë"})
    store.household.update(replace(store.household.players()[1], name="Granny"))
    bring({"name": "ZOE\u0308"})
    assert names(store) == ["Mum", "Granny"]


def test_a_game_that_an_import_takes_further_was_met_once(store, bring):
    for moves in (1, 2):
        assert bring({"games": [typed_game(0, moves) | {"id": "g", "number": WINNABLE[0]}]}) == 1
    assert store.games.met(GAME) == [WINNABLE[0]]


def test_an_import_keeps_the_order_of_what_waits_and_adds_no_second_untouched_deal(store, bring):
    first, second = play(store, dealt(store)), play(store, dealt(store, 1))
    untouched = dealt(store, 2)
    assert bring({"games": [typed_game(3, 0), typed_game(4) | {"id": "new"}]}) == 1
    assert [row.id for row in store.plays.unfinished()] == [
        second.id,
        first.id,
        "new",
        untouched.id,
    ]


@pytest.mark.parametrize(
    ("change", "moves", "takes"),
    [
        ({}, 0, True),
        ({}, 1, False),
        ({"emblem": 1}, 0, False),
        ({"settings": Settings(volume=1)}, 0, False),
    ],
)
def test_only_a_player_who_has_chosen_and_played_nothing_takes_the_files_settings(
    store, bring, change, moves, takes
):
    bring({"name": "Dad", "games": [LOST]})
    store.household.update(before := replace(store.player, **change))
    play(store, dealt(store), moves)
    bring({"name": "MUM", "emblem": 5, "settings": {"volume": 2}})
    after = Player(before.id, "Mum", 5, Settings(volume=2)) if takes else before
    assert store.household.players()[0] == after


@pytest.mark.parametrize(
    ("settings", "grades"),
    [
        ({"grade": "easy"}, {}),
        *[({"grade": name}, dict.fromkeys(GAMES, name)) for name in ("medium", "hard", "random")],
        (
            {"grade": "hard", "grades": {"spider": "easy"}},
            dict.fromkeys(GAMES, "hard") | {"spider": "easy"},
        ),
    ],
)
def test_an_older_files_one_grade_goes_to_each_game_that_has_none(read, settings, grades):
    assert read({"settings": settings}).players[0].settings.grades == grades


def test_a_namesake_is_asked_about_only_if_nothing_else_says_who_she_is(store, read):
    def asked(*everyone):
        backup = read(*everyone)
        return [player.id for player in store.read(lambda db: merge.namesakes(db, backup))]

    ours, dad = play(store, dealt(store)), store.household.add("Dad", 1)
    hers, shared = {"id": "hers", "name": "mum"}, typed_game() | {"id": ours.id}
    assert asked(hers, {"id": "second"}) == ["hers"]
    assert asked(hers | {"games": [shared]}) == []
    assert asked(hers | {"games": [typed_game(1) | {"id": ours.id}]}) == ["hers"]
    assert asked(hers, {"id": "his", "name": "Dad", "games": [shared]}) == ["hers", "his"]
    assert asked(hers, {"id": store.player.id, "name": "Granny"}) == []
    assert asked({"id": dad.id}) == asked({}) == []


def test_the_seats_of_a_match_follow_their_players_to_their_ids_here(store, bring):
    seats = [{"name": "Anyone", "player": id_} for id_ in ("hers", "his", "unlisted", None)]
    match = {"id": "match", "game": "circle-eight", "number": 7, "seats": seats}
    bring({"id": "hers"}, {"id": "his", "name": "Dad"}, same=["hers"], matches=[match])
    assert store.plays.get("match").seated == f"{store.player.id} his"
    seated = [seat["player"] for seat in exported(store)["matches"][0]["seats"]]
    assert seated == [store.player.id, "his", None, None]


@pytest.mark.parametrize(
    ("here", "in_file", "removed"),
    [(DAY, None, []), (DAY, "2030-03-20", [DAY]), (None, "2030-03-20", [])],
)
def test_a_known_player_stays_removed_only_if_both_sides_say_so(
    store, bring, here, in_file, removed
):
    dad = store.household.add("Dad", 1)
    if here:
        store.household.remove(dad, here)
    bring({"id": dad.id, "name": "Dad", "removed": in_file})
    assert [day for _, day in store.household.removed()] == removed


@pytest.mark.parametrize(("today", "kept"), [(date(2030, 4, 12), True), (date(2030, 4, 13), False)])
def test_a_removed_player_is_exported_for_thirty_days(store, bring, today, kept):
    seats = [{"name": name, "player": name} for name in ("Dad", "Dad2")]
    dad = {"id": "Dad", "name": "Dad", "removed": "2030-03-14", "games": [LOST]}
    match = {"game": "circle-eight", "number": 7, "seats": seats}
    bring(dad, {"id": "Dad2", "name": "Dad2"}, matches=[match])
    data = exported(store, today)
    assert [one.get("removed") for one in data["players"]] == [None, None] + ["2030-03-14"] * kept
    seated = [(seat["name"], seat["player"]) for seat in data["matches"][0]["seats"]]
    assert seated == [("Dad", "Dad") if kept else ("???", None), ("Dad2", "Dad2")]


def test_a_taken_name_gets_the_first_free_number_and_still_fits(store, bring):
    store.household.add("mum (2)", 0)
    listed = ["MUM", "Mum", "x" * 40, "X" * 40]
    bring(*({"id": str(place), "name": name} for place, name in enumerate(listed)))
    assert names(store)[2:5] == ["MUM (3)", "Mum (4)", "x" * 40]
    assert players.checked_name(names(store)[5]) == "X" * 30 + " (2)"
