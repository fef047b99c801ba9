import json
import random
import tracemalloc
from contextlib import closing
from dataclasses import replace
from datetime import date
from types import SimpleNamespace

import pytest
from rules_kit import suit_run

from game.cli.backup import run_export
from game.play.playthrough import Grade
from game.play.settings import Settings
from game.store import Store, importer
from game.store.database import Database
from game.store.merge import import_into
from game.store.schema import HOUSEHOLD
from tests.store.playing import (
    FILE,
    GAME,
    dealt,
    disk_full,
    dump,
    lost,
    merge,
    play,
    read_backup,
    state,
    tally,
    typed_file,
    typed_game,
    won,
)
from tools.backups import backup_of


@pytest.fixture
def other(tmp_path):
    with closing(Store(tmp_path / "other")) as store:
        yield store


@pytest.fixture
def file(tmp_path):
    return tmp_path / "typed.json"


def carry(source, target):
    return merge(target, read_backup(backup_of(source)))


def as_ann(store):
    store.household.update(replace(store.player, name="ANN"))
    return store


def test_a_round_trip_keeps_everything_and_twice_adds_nothing(store, other):
    store.household.update(replace(store.player, emblem=5, settings=Settings(volume=1)))
    won(store, arcade=True, grade=Grade.DAILY, day=date(2030, 1, 2))
    lost(store, arcade=True)
    store.plays.put_away(play(store, dealt(store, 2)).id)
    in_hand = play(store, dealt(store, 1), 4)
    in_hand.rewind(in_hand.cursor - 1)
    store.games.save(in_hand)
    store.household.add("Бабушка", 2)

    assert [carry(store, other), carry(store, other), carry(other, store)] == [4, 0, 0]
    assert state(other.games.in_hand(GAME)) == state(in_hand)
    assert other.games.met(GAME) == store.games.met(GAME)
    texts = [backup_of(one).read_text() for one in (store, other)]
    assert texts[0].replace(store.player.id, other.player.id) == texts[1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_typed_file_needs_only_the_public_keys(store, file, encoding):
    loss = typed_game(1, result="Lost")
    typed_file(file, typed_game(0, 99, "won"), loss, loss, typed_game(2))
    file.write_text(
        file.read_text().replace('"t1', '" T1').replace("Ann", "Zoë"), encoding=encoding
    )
    found = read_backup(file)
    assert (len(found.players), len(found.plays), merge(store, found)) == (1, 4, 4)
    store.household.switch(store.household.players()[1])
    assert (store.player.name, tally(store)) == ("Zoë", (3, 1))
    assert store.games.statistics(GAME, ()).best_seconds is None
    assert store.games.in_hand(GAME).cursor == 3
    store.household.update(replace(store.player, name="Granny"))
    assert merge(store, read_backup(file)) == 0
    assert len(store.household.players()) == 2


def test_of_the_figures_in_a_file_only_a_finished_score_is_believed(store, file):
    boast = {"arcade": True, "score": 777, "progress": 1, "number": 999, "seen_before": False}
    typed_file(file, *[typed_game(0, 1, "lost") | boast] * 2, typed_game(1, 99, None))
    merge(as_ann(store), read_backup(file))
    [entry] = store.games.top_ten(GAME, (), Grade.CHOSEN)
    win, loss, _ = store.games.history(GAME, (), 3)
    assert (entry.score, loss.number, win.result) == (777, None, "won")
    assert loss.progress < 0.1


def test_both_sides_keep_their_unfinished_game(store, file):
    ours = play(store, dealt(as_ann(store), 1))
    assert merge(store, read_backup(typed_file(file, typed_game(0, 5)))) == 1
    assert store.games.in_hand(GAME).id == ours.id
    won(store, 2)
    assert tally(store) == (1, 1)
    assert [saved.cursor for saved in store.plays.unfinished()] == [1, 5]


def test_an_untouched_deal_gives_way_to_an_imported_game(store, file):
    dealt(as_ann(store), 1)
    merge(store, read_backup(typed_file(file, typed_game(0, 5))))
    assert store.games.in_hand(GAME).cursor == 5


def test_a_finished_game_keeps_its_score_through_a_change_of_rules(store, other, monkeypatch):
    won(store, arcade=True)
    before = store.games.top_ten(GAME, (), Grade.EASY)
    monkeypatch.setattr("game.play.score.WIN_BONUS", 1)
    carry(store, other)
    assert other.games.top_ten(GAME, (), Grade.EASY) == before


def test_a_first_try_that_waits_is_still_the_first_after_a_move(store, other):
    first = play(store, dealt(store, arcade=True))
    won(store, arcade=True)
    play(store, first)
    carry(store, other)
    assert (other.games.in_hand(GAME).seen_before, other.games.top_ten(GAME, (), "easy")) == (
        False,
        [],
    )


def mums_file(id_="hers", nth=0):
    games = [typed_game(nth, 99, "won") | {"id": f"game-{nth}"}]
    return {"format": 1, "players": [{"id": id_, "name": "MUM", "games": games}]}


def names_and_wins(store):
    everyone = store.household.players()
    return [(store.household.switch(one) or one.name, tally(store)[1]) for one in everyone]


@pytest.mark.parametrize(
    ("file_id", "same", "after"),
    [
        ("hers", [], [("Mum", 0), ("MUM (2)", 2)]),
        ("hers", ["mum"], [("Mum", 2)]),
        (None, [], [("Mum", 2)]),
    ],
)
def test_a_namesake_is_kept_apart_unless_she_is_said_to_be_the_same(
    launch, imported, file_id, same, after
):
    store = launch()
    store.household.update(replace(store.player, name="Mum"))
    imported(data := mums_file(file_id), same=same)
    data["players"][0]["games"] += mums_file(nth=1)["players"][0]["games"]
    assert imported(data) == "Added 1 game"
    assert names_and_wins(store) == after


@pytest.mark.parametrize(("name", "side"), [("Dad", "the file"), ("Mum", "this household")])
def test_a_name_that_is_not_on_both_sides_changes_nothing(launch, imported, name, side):
    store = launch()
    with pytest.raises(ValueError, match=f"--same: {side} has no player called '{name}'"):
        imported(mums_file(), same=[name])
    assert len(store.household.players()) == 1


def test_a_game_carried_back_and_forth_is_one_game(store, other):
    play(store, dealt(store), 2)
    early = read_backup(backup_of(store))
    merge(other, early)
    play(other, other.games.in_hand(GAME), 2)
    assert (carry(other, store), merge(store, early)) == (1, 0)
    assert store.games.in_hand(GAME).cursor == 4
    play(other, other.games.in_hand(GAME), 99)
    assert (carry(other, store), merge(store, early)) == (1, 0)
    assert (tally(store), store.games.in_hand(GAME)) == ((1, 1), None)


def test_a_game_played_on_in_two_ways_keeps_both(store, other):
    ours = dealt(store)
    carry(store, other)
    theirs = other.games.in_hand(GAME)
    for side, playthrough, choice in ((store, ours, 0), (other, theirs, 1)):
        playthrough.play(playthrough.position.legal_moves()[choice])
        side.games.save(playthrough)
    assert [carry(other, store), carry(other, store)] == [1, 0]
    assert store.games.in_hand(GAME).moves == ours.moves
    theirs.play(theirs.position.legal_moves()[0])
    other.games.save(theirs)
    assert [carry(other, store), carry(store, other), carry(other, store)] == [1, 1, 0]
    logs = [" ".join(game.notation) for game in (ours, theirs)]
    assert [saved.log for saved in store.plays.unfinished()] == logs
    assert [saved.log for saved in other.plays.unfinished()] == logs[::-1]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"result": "won"}, "do not win"),
        ({"result": "lost", "moves": []}, "first move"),
        ({"result": "drawn"}, '"result" must be'),
        ({"moves": ["t1-t1"]}, "move 1: cannot play t1-t1"),
        ({"moves": "t1-t2"}, '"moves" must be a list'),
        ({"start": {"game": "snap"}}, "no game 'snap'"),
        ({"seconds": float("nan")}, '"seconds"'),
        ({"finished": "teatime"}, '"finished"'),
        ({"day": "2/1/2030"}, '"day"'),
        ({"number": 10**30}, "deal number"),
    ],
)
def test_a_bad_game_is_named_with_its_cause(file, change, cause):
    with pytest.raises(ValueError, match=f"^Ann, game 2: .*{cause}"):
        read_backup(typed_file(file, typed_game(), typed_game() | change))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\xff", "takes only the JSON files that this game writes"),
        (b"Foundations: H-0 C-0\n: 4C 2C 9C\n", "takes only the JSON files that this game writes"),
        (b"[Game]\nseed=7\n", "takes only the JSON files that this game writes"),
        ('{"name": "Zoë"}'.encode("cp1252"), "not UTF-8"),
        (b'{"format": 1, "players": [', "not valid JSON"),
        pytest.param(b"[" * 100_000, "nested", id="deep"),
        (b'{"game": "crescent"}', "not a backup"),
        (b'{"format": 2}', "newer version"),
        (b'{"format": 1, "players": [], "players": []}', "twice"),
        (b'{"format": 1, "players": [{"name": "Ann"}]}', 'player 1: "games" is missing'),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(file, content, cause):
    file.write_bytes(content)
    with pytest.raises(ValueError, match=cause):
        read_backup(file)


def test_the_games_own_export_is_read_however_many_players_and_moves_it_has(store, other, file):
    listed = [{"id": f"p{number}", "name": "Ann", "games": []} for number in range(1001)]
    start = sketch_of_a_long_game()
    listed[0]["games"] = [{"start": start, "moves": ["draw", "redeal"] * 50_001}]
    file.write_text(json.dumps({"format": 1, "players": listed}))
    merge(store, read_backup(file))
    assert carry(store, other) == 1
    assert len({player.name for player in other.household.players()}) == 1002


def sketch_of_a_long_game():
    """One card in the stock, to be drawn and turned back for ever."""
    runs = [suit_run(suit) for suit in "CDH"] + [suit_run("S")[:-3]]
    piles = {"tableau": [""] * 7, "foundations": runs, "stock": "KS", "waste": ""}
    return {"game": "klondike", **piles, "redeals": None}


@pytest.mark.parametrize("clock", [-86_400, 4e10, 253_402_300_000])
def test_a_game_finished_under_a_wild_clock_is_carried_over(store, other, monkeypatch, clock):
    with monkeypatch.context() as patch:
        patch.setattr("game.store.kind.time", SimpleNamespace(time=lambda: clock))
        won(store)
    assert carry(store, other) == 1
    assert len(other.games.history(GAME, (), 5)) == 1


def many_players(count):
    return [{"name": f"{count} {number}", "games": []} for number in range(count)]


def many_tries_at_one_deal(count):
    return [{"name": "Ann", "games": [typed_game(result="lost")] * count}]


def many_unfinished_tries(count):
    return [{"name": "Ann", "games": [typed_game()] * count}]


@pytest.mark.parametrize("players", [many_players, many_tries_at_one_deal, many_unfinished_tries])
def test_the_work_of_an_import_follows_the_size_of_the_file(file, players):
    def work(count):
        file.write_text(json.dumps({"format": 1, "players": players(count)}))
        steps = []
        with closing(Database(None, HOUSEHOLD)) as database:
            database.read(lambda db: db.set_progress_handler(lambda: steps.append(0), 10))
            import_into(database, read_backup(file))
        return len(steps)

    assert work(990) < 12 * work(99)


def test_a_small_file_needs_little_memory(file):
    typed_file(file, typed_game())
    tracemalloc.start()
    read_backup(file)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 5_000_000


def test_an_export_says_when_it_is_too_large_to_import(store, monkeypatch, capsys):
    won(store)
    monkeypatch.setattr(importer, "_MEGABYTE", 1)
    run_export(store.folder, None)
    assert "larger than" in capsys.readouterr().err


def test_a_missing_or_huge_file_is_refused(file):
    with pytest.raises(ValueError, match="cannot read"):
        read_backup(file)
    with file.open("wb") as sparse:
        sparse.truncate(importer.MOST_MEGABYTES * 10**6 + 1)
    with pytest.raises(ValueError, match="at most 200 MB"):
        read_backup(file)


def test_a_disk_that_fills_during_a_merge_leaves_no_part_of_it(launch, folder, file):
    found, store = read_backup(typed_file(file, *[typed_game(0, 1, "lost")] * 200)), launch()
    before, room = dump(folder / FILE), (folder / f"{FILE}-wal").stat().st_size + 50_000
    with disk_full(room), pytest.raises(ValueError, match="nothing was changed"):
        merge(store, found)
    assert dump(folder / FILE) == before
    assert merge(store, found) == 200


ODD = [None, True, -1, 2**70, 1e308, float("inf"), "", "\0", "\ud800", "x" * 999, [], [[]], {}]


def mutated(text, chance):
    if chance.random() < 0.3:
        place = chance.randrange(len(text))
        return text[:place] + chance.randbytes(chance.randrange(3)) + text[place + 1 :]
    data, slots = json.loads(text), []
    waiting = [data]
    for node in waiting:
        keys = list(node) if isinstance(node, dict) else range(min(len(node), 2))
        slots += [(node, key) for key in keys]
        waiting += [node[key] for key in keys if isinstance(node[key], dict | list)]
    (node, key), (donor, its_key) = chance.sample(slots, 2)
    node[key] = chance.choice([*ODD, json.loads(json.dumps(donor[its_key]))])
    if chance.random() < 0.1:
        del node[key]
    return json.dumps(data).encode()


def test_a_mutated_backup_is_refused_in_one_line_or_imports_soundly(store, other, file):
    lost(store, arcade=True, day=date(2030, 1, 2))
    play(store, dealt(store, 1), 2)
    text, chance, refusals = backup_of(store).read_bytes(), random.Random(4), []
    for _ in range(250):
        file.write_bytes(mutated(text, chance))
        try:
            found = read_backup(file)
        except ValueError as error:
            refusals.append(str(error))
            continue
        merge(other, found)
        assert merge(other, found) == 0
    assert 50 < len(refusals) < 200
    assert all(line.isprintable() and len(line) < 300 for line in refusals)
    assert len(read_backup(backup_of(other)).plays) >= 2
    assert other.database.notice is None
