import json
from contextlib import closing

import pytest

from game.cli import main
from game.cli.backup import run_export, run_import
from game.store import Store
from tests.store.playing import FILE, GAME, disk_full, dump, sql, typed_file, typed_game


@pytest.fixture
def data(tmp_path, capsys):
    games = typed_game(0, 99, "won"), typed_game(1)
    run_import(tmp_path / "data", typed_file(tmp_path / "typed.json", *games, name="Zoë"))
    assert capsys.readouterr().out == "Added 2 games. The file holds 2 games of 1 player.\n"
    return tmp_path / "data"


def test_an_import_to_a_new_machine_is_ready_to_continue(data):
    with closing(Store(data)) as store:
        assert [player.name for player in store.household.players()] == ["Zoë"]
        assert store.games.in_hand(GAME).cursor == 3


def test_export_gives_the_same_json_to_a_file_and_to_standard_output(data, tmp_path, capsys):
    run_export(data, None)
    run_export(data, tmp_path / "out.json")
    printed = capsys.readouterr().out
    assert printed == (tmp_path / "out.json").read_text(encoding="ascii")
    [player] = json.loads(printed)["players"]
    assert player["games"][1].items() >= typed_game(1).items()


def test_one_bad_game_stops_the_whole_import(data, tmp_path):
    before = dump(data / FILE)
    with pytest.raises(ValueError, match="game 2"):
        run_import(data, typed_file(tmp_path / "bad.json", typed_game(2), typed_game(3, 1, "won")))
    assert dump(data / FILE) == before


def test_a_failed_export_leaves_the_old_file(data, tmp_path):
    before = (tmp_path / "typed.json").read_bytes(), sorted(tmp_path.iterdir())
    with disk_full(500), pytest.raises(OSError, match="cannot write"):
        run_export(data, tmp_path / "typed.json")
    assert ((tmp_path / "typed.json").read_bytes(), sorted(tmp_path.iterdir())) == before


def test_export_never_writes_over_the_store(data):
    with pytest.raises(ValueError, match="the store itself"):
        run_export(data, data / FILE)


@pytest.mark.parametrize("content", [b"", b"rubbish" * 999], ids=["emptied", "overwritten"])
def test_a_damaged_store_is_not_exported(data, content):
    (data / FILE).write_bytes(content)
    with pytest.raises(ValueError, match="damaged"):
        run_export(data, None)


def test_a_newer_store_is_neither_exported_nor_imported_to(data, tmp_path):
    sql(data / FILE, "PRAGMA user_version = 99")
    with pytest.raises(ValueError, match="newer version"):
        run_export(data, None)
    with pytest.raises(ValueError, match="newer version"):
        run_import(data, tmp_path / "typed.json")


def test_an_unreadable_game_is_left_out_aloud_and_an_import_mends_it(data, tmp_path, capsys):
    sql(data / FILE, "UPDATE plays SET log = 'x' WHERE result IS NULL")
    run_export(data, None)
    printed = capsys.readouterr()
    assert len(json.loads(printed.out)["players"][0]["games"]) == 1
    assert "Left out 1 game" in printed.err
    run_import(data, tmp_path / "typed.json")
    with closing(Store(data)) as store:
        assert store.games.in_hand(GAME).cursor == 3


def test_exporting_an_unused_folder_says_so_and_makes_nothing(tmp_path, capsys):
    run_export(tmp_path / "none", None)
    printed = capsys.readouterr()
    assert json.loads(printed.out) == {"format": 1, "players": [], "matches": []}
    assert "Nothing has been saved" in printed.err
    assert not (tmp_path / "none").exists()


@pytest.mark.parametrize(
    ("same", "apart"),
    [([], ["ZOË", "dad"]), (["zoe\u0308"], ["dad"]), (["Zoë", " DAD"], [])],
)
def test_same_joins_each_name_however_it_is_typed_and_the_rest_are_reported(
    data, tmp_path, capsys, same, apart
):
    listed = [{"id": f"p{n}", "name": name, "games": []} for n, name in enumerate(["ZOË", "dad"])]
    (file := tmp_path / "two.json").write_text(json.dumps({"format": 1, "players": listed}))
    with closing(Store(data)) as store:
        store.household.add("Dad", 1)
        flags = [f"--same={name}" for name in same]
        assert main(["import", str(file), "--data-dir", str(data), *flags]) == 0
        assert [one.name for one in store.household.players()[2:]] == [f"{n} (2)" for n in apart]
    summary, *notes = capsys.readouterr().out.splitlines()
    assert summary == "Added 0 games. The file holds 0 games of 2 players."
    assert [note.split()[2] for note in notes] == apart


def test_an_import_that_had_to_repair_the_store_says_so(data, tmp_path, capsys):
    (data / FILE).write_bytes(b"rubbish" * 999)
    run_import(data, tmp_path / "typed.json")
    said = capsys.readouterr()
    assert said.out.startswith("Added 0 games. The file holds 2 games")
    assert "latest backup" in said.err


def test_export_refuses_only_the_names_of_the_stores_own_files(data, tmp_path):
    for file in (data / "all.json", tmp_path / FILE):
        run_export(data, file)
        assert json.loads(file.read_text())["format"] == 1
    for file in (data / f"{FILE}-wal", data / "backups" / ".." / "backups" / "kiosk-1.sqlite3"):
        with pytest.raises(ValueError, match="the store itself"):
            run_export(data, file)
