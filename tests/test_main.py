"""The first-run set-up, with a tiny package and a folder in place of the network."""

import io
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

import main

NEEDS = "pygame-ce>=2.5.8,<3\nfont-source-sans-pro==0.0.1\n"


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
    for name in installed.split():
        (tmp_path / f"{name}.dist-info").mkdir()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "path", [str(tmp_path)])
        assert main.missing(NEEDS) == lacking


def test_an_interrupted_first_run_heals_and_then_needs_no_network(tmp_path):
    clone, index = tmp_path / "Zoë's 游戏 [1]", tmp_path / "index"
    (clone / "game").mkdir(parents=True)
    index.mkdir()
    shutil.copy(main.__file__, clone)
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


@pytest.mark.parametrize(("step", "advice"), [("venv", "python3-venv"), ("pip", "internet")])
def test_a_failed_step_says_what_to_do_and_leaves_nothing(
    step, advice, tmp_path, monkeypatch, capsys
):
    def run(command, **_):
        if command[2] == step:
            raise subprocess.CalledProcessError(1, command, "Trying\nNo space left on device\n")

    monkeypatch.setattr(subprocess, "check_output", run)
    monkeypatch.setattr(main, "PRIVATE", tmp_path)
    monkeypatch.setattr(sys, "argv", ["main.py", "--mute"])
    with pytest.raises(SystemExit, match="1"):
        main.install(tmp_path / "home")
    said = capsys.readouterr().err
    assert advice in said
    assert "No space left on device" in said
    assert not list(tmp_path.iterdir())


def test_a_double_click_with_no_console_opens_the_advice(tmp_path, monkeypatch):
    opened, note = [], tmp_path / "note.txt"
    monkeypatch.setattr(main, "NOTE", note)
    monkeypatch.setattr(sys, "argv", ["main.py"])
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    monkeypatch.setattr("webbrowser.open", opened.append)
    with pytest.raises(SystemExit):
        main.give_up(main.NO_VENV)
    assert opened == [note.as_uri()]
    assert "python3-venv" in note.read_text()
