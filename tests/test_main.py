"""The first-run set-up, with a tiny package and a folder in place of the network."""

import os
import runpy
import shutil
import subprocess
import sys
import zipfile

import pytest

import main

NEEDS = "pygame-ce>=2.5.8,<3\nfont-source-sans-pro==0.0.1\n"


def record(folder, packages):
    for package in packages.split():
        name, version = package.split("-")
        (info := folder / f"{package}.dist-info").mkdir(parents=True)
        (info / "METADATA").write_text(f"Name: {name}\nVersion: {version}\n")


@pytest.mark.parametrize(
    ("installed", "lacking"),
    [
        ("pygame_ce-2.5.8 font_source_sans_pro-0.0.1", []),
        ("pygame_ce-2.10.0", ["font-source-sans-pro"]),
        ("pygame_ce-2.4.1 font_source_sans_pro-0.0.1", ["pygame-ce"]),
        ("pygame-2.6.1 font_source_sans_pro-0.0.1", ["pygame-ce"]),
        ("pygame-2.6.1 pygame_ce-2.5.8 font_source_sans_pro-0.0.1", ["pygame-ce"]),
    ],
)
def test_what_is_missing(installed, lacking, tmp_path, monkeypatch):
    record(tmp_path, installed)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "path", [str(tmp_path)])
        assert main.missing(NEEDS) == lacking


def test_the_copy_that_python_would_import_is_the_one_that_counts(tmp_path, monkeypatch):
    record(tmp_path / "first", "pygame_ce-2.4.1")
    record(tmp_path / "second", "pygame_ce-2.5.8 font_source_sans_pro-0.0.1")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "path", [str(tmp_path / "first"), str(tmp_path / "second")])
        assert main.missing(NEEDS) == ["pygame-ce"]


def test_a_package_with_a_damaged_record_is_missing(tmp_path, monkeypatch):
    record(tmp_path, "pygame_ce-2.5.8")
    (tmp_path / "font_source_sans_pro-0.0.1.dist-info").mkdir()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "path", [str(tmp_path)])
        assert main.missing(NEEDS) == ["font-source-sans-pro"]


def test_an_interrupted_first_run_heals_and_then_needs_no_network(tmp_path):
    clone, index = tmp_path / "Zoë's 游戏 [1]", tmp_path / "index"
    (clone / "game").mkdir(parents=True)
    index.mkdir()
    shutil.copy(main.__file__, clone)
    shutil.copy(main.PROJECT, clone)  # Its speech is not in the index, and so is done without.
    (clone / "requirements.txt").write_text("tiny==1.0\n")
    (clone / "game" / "__init__.py").touch()
    (clone / "game" / "cli.py").write_text("import tiny\ndef main(): print(tiny.WORD)")

    def run():
        offline = os.environ | {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": index.as_uri()}
        command = [sys.executable, clone / "main.py", "--version"]
        return subprocess.run(command, env=offline, capture_output=True, check=False)

    (clone / ".packages" / "unfinished-1" / "packages").mkdir(parents=True)
    with zipfile.ZipFile(index / "tiny-1.0-py3-none-any.whl", "w") as wheel:
        wheel.writestr("tiny.py", "WORD = 'played'")
        wheel.writestr(
            "tiny-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: tiny\nVersion: 1.0"
        )
        wheel.writestr("tiny-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr("tiny-1.0.dist-info/RECORD", "")
    first = run()
    assert b"needs tiny" in first.stderr
    assert first.stdout.split() == [b"played"]
    assert len(list((clone / ".packages").iterdir())) == 1

    shutil.rmtree(index)
    later = run()
    assert (later.stdout.split(), later.stderr) == ([b"played"], b"")


@pytest.fixture
def first_run(tmp_path, monkeypatch):
    """A double-click with no console, on a Python that has no packages and no toolkit."""
    monkeypatch.setattr(main, "PRIVATE", tmp_path / "private")
    monkeypatch.setattr(main, "NOTE", tmp_path / "note.txt")
    monkeypatch.setattr(main, "missing", lambda _: ["pygame-ce"])
    monkeypatch.setattr(sys, "argv", ["main.py"])
    monkeypatch.setitem(sys.modules, "tkinter", None)
    monkeypatch.setattr("webbrowser.open", lambda _: shown.append(main.NOTE.read_text("utf-8")))
    return (shown := [])


@pytest.mark.parametrize(("step", "advice"), [("venv", "venv module"), ("pip", "internet")])
def test_it_shows_that_it_is_working_and_then_what_failed(step, advice, first_run, monkeypatch):
    def run(command, creationflags, **_):
        assert creationflags == getattr(subprocess, "CREATE_NO_WINDOW", 0)
        if command[2] == step:
            raise subprocess.CalledProcessError(1, command, "Trying\nNo space left on device\n")

    monkeypatch.setattr(subprocess, "check_output", run)
    with pytest.raises(SystemExit, match="1"):
        main.set_up()
    working, failure = first_run
    assert "Getting ready" in working
    assert advice in failure
    assert "No space left on device" in failure
    assert not list(main.PRIVATE.iterdir())


@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
def test_advice_is_for_the_players_own_system(system, monkeypatch):
    monkeypatch.setattr(sys, "platform", system)
    advice = runpy.run_path(main.__file__)["NO_VENV"]
    assert ("apt install" in advice) == (system == "linux")


def test_main_alone_out_of_a_zip_file_says_to_unpack_the_folder(tmp_path):
    command = [sys.executable, shutil.copy(main.__file__, tmp_path), "--mute"]
    said = subprocess.run(command, capture_output=True, text=True, check=False).stderr
    assert "unpack the whole" in said
    assert "Traceback" not in said
