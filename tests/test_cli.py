import io
import json
import os
import shlex
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest

from game import __version__, rules
from game.app.launch import Launch
from game.cli import arguments, main
from game.kiosk.store import KioskStore
from game.store import Store

ROOT = Path(__file__).resolve().parent.parent
POSITION = rules.deal("circle-eight", 7)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("Zoë's 游戏 [1].json").write_text(json.dumps(POSITION.to_dict()), encoding="utf-16")
    Path("bad.json").write_text('{"game": "poker"}')


@pytest.fixture(autouse=True)
def launches(monkeypatch):
    """What would have been played, in place of a window."""
    asked = []
    monkeypatch.setattr("game.app.app.run", asked.append)
    monkeypatch.setattr("game.cli.screenshot.run", lambda launch, _: asked.append(launch))
    return asked


@pytest.mark.parametrize(
    ("line", "launch"),
    [
        ("", Launch()),
        ("--game Crescent", Launch(game="crescent")),
        ("--game crescent --deal 0 --options ''", Launch(game="crescent", number=0, options=())),
        (
            "--game crescent --deal 1,234 --options 'wrap, transfer'",
            Launch(game="crescent", number=1234, options=("transfer", "wrap")),
        ),
        ('--position "Zoë\'s 游戏 [1].json"', Launch(position=POSITION)),
        ("--size 800X480 --fullscreen --mute", Launch(size=(800, 480), fullscreen=True, mute=True)),
        ("--run", Launch(mode="moon_run")),
        ("--run 0 --mute", Launch(mode="moon_run", number=0, mute=True)),
        ("--run 1", Launch(mode="moon_run", number=1)),
        ("--puzzle 48", Launch(mode="puzzles", number=48)),
        ("--language PT_br.UTF-8", Launch(language="pt")),
        ("--language de-AT --data-dir ~/d", Launch(language="de", folder=Path.home() / "d")),
        ("--kiosk --data-dir d", Launch(kiosk=True, folder=Path("d"))),
        ("--screenshot a.png", Launch(screenshot=Path("a.png"))),
    ],
)
def test_flags_become_a_launch(line, launch, launches):
    assert main(shlex.split(line)) == 0
    assert launches == [launch]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play", "invalid choice"),
        ("--colour 'two\nlines'", "invalid choice"),
        ("--full", "unrecognized"),
        ("--game poker", "no game 'poker'"),
        ("--game ''", "no game ''"),
        ("--game klondike --options wrap", "no option 'wrap'"),
        ("--game crescent --deal 1,5", "not a whole number"),
        ("--game crescent --deal 1000000000000", "not a whole number"),
        ("--deal 3", "--deal needs --game"),
        ("--options wrap", "--options needs --game"),
        ("--size 800", "not a size"),
        ("--size 99999x600", "from 480 to 7,680"),
        ("--position absent.json", "absent.json: No such file"),
        ("--position bad.json", "bad.json: there is no game 'poker'"),
        ("--position bad.json --game crescent", "--position does not go with --game"),
        ("--run 7 --game crescent", "--run does not go with --game"),
        ("--puzzle 7 --position bad.json", "--puzzle does not go with --position"),
        ("--run --puzzle 7", "--puzzle does not go with --run"),
        ("--kiosk --game crescent", "--kiosk does not go with --game"),
        ("--screenshot a.png --fullscreen", "does not go with"),
        ("--kiosk --position bad.json", "--kiosk does not go with --position"),
        ("--kiosk --run", "--kiosk does not go with --run"),
        ("--position bad.json --deal 1", "--position does not go with --deal"),
        ("--position bad.json --options wrap", "--position does not go with --options"),
        ("--puzzle", "expected one argument"),
        ("--language nl", "not one of en, "),
        ("--size 800x600x600", "not a size"),
        ("export --data-dir bad.json", "is a file, not a folder"),
        ("solve --deal 1", "needs --game and --deal, or --position"),
        ("survey --deals 1-9", "needs --game and --deals"),
        ("--data-dir ''", "empty"),
        ("--mute export", "--mute does not go with export"),
        ("import", "required: FILE"),
        ("import absent.json --data-dir d", "absent.json"),
        ("solve --game crescent", "needs --game and --deal, or --position"),
        ("solve --game crescent --deal 1 --seconds nan", "not a number above 0"),
        ("solve --game crescent --deal 1 --seconds 0", "not a number above 0"),
        ("survey --game crescent", "needs --game and --deals"),
        ("survey --game crescent --deals 9-1", "low to high"),
        ("survey --game crescent --deals 1-9 --jobs 0", "from 1 to"),
    ],
)
def test_a_mistake_is_one_line_and_exit_2(line, cause, capsys, launches):
    assert main(shlex.split(line)) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), launches) == ("", 1, [])
    assert cause in err


def test_solve_prints_moves_that_win(capsys):
    assert main(["solve", "--position", "Zoë's 游戏 [1].json", "--json"]) == 0
    position = POSITION
    for move in json.loads(capsys.readouterr().out)["moves"]:
        position = position.play(move)
    assert position.is_won


def test_survey_counts_both_ends_of_its_range(capsys):
    assert main(shlex.split("survey --game circle-eight --deals 6-7 --jobs 1 --json")) == 0
    assert json.loads(capsys.readouterr().out)["deals"] == 2


def test_data_dir_may_come_before_or_after_the_command():
    assert main(shlex.split("--data-dir old export all.json")) == 0
    assert main(shlex.split("import all.json --data-dir new")) == 0
    assert any(Path("new").iterdir())


@pytest.mark.parametrize(
    ("line", "words"), [("--version", __version__), ("--help", "--kiosk"), ("pin -h", "--clear")]
)
def test_help_and_version(line, words, capsys):
    with pytest.raises(SystemExit, match="0"):
        main(line.split())
    assert words in capsys.readouterr().out


def python(*words, **streams):
    return subprocess.run([sys.executable, *words], cwd=ROOT, check=False, **streams)


def test_commands_need_neither_standard_streams_nor_pygame():
    script = """
import sys
from game.cli import main
sys.stdin = sys.stdout = sys.stderr = None
codes = [main("solve --game circle-eight --deal 7".split()), main(["--size"])]
sys.exit(codes != [0, 2] or "pygame" in sys.modules)
"""
    assert python("-c", script).returncode == 0


def test_a_name_that_a_pipes_code_page_lacks_is_still_printed(tmp_path):
    with closing(Store(tmp_path)) as store:
        store.household.add("花子", 1)
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = python("-m", "game", "export", "--data-dir", tmp_path, env=env, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert "花子" in [player["name"] for player in json.loads(done.stdout)["players"]]
    done = python("-m", "game", "import", tmp_path / "花子", env=env, capture_output=True)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)


def test_a_reader_that_stops_early_causes_no_complaint():
    reader, writer = os.pipe()
    os.close(reader)
    solve = ["-m", "game", "solve", "--game=circle-eight", "--deal=7"]
    assert python(*solve, stdout=writer, stderr=subprocess.PIPE).stderr == b""
    os.close(writer)


@pytest.mark.parametrize(
    ("flags", "limit", "beyond"),
    [
        ("--game crescent --deal {}", "999,999,999,999", "1,000,000,000,000"),
        ("--size {}x600", 480, 479),
        ("--size 600×{}", 7680, 7681),
        ("--puzzle {}", 1, 0),
        ("--puzzle {}", 48, 49),
        ("survey --game spider --deals 1 --jobs {}", 61, 62),
        ("survey --game spider --deals 1 --seconds {}", 86400, 86400.5),
        ("survey --game spider --deals 5–{}", 5, 4),
    ],
)
def test_a_number_is_taken_up_to_its_limit(flags, limit, beyond):
    arguments.parse(flags.format(limit).split())
    with pytest.raises(ValueError, match="is not a"):
        arguments.parse(flags.format(beyond).split())


@pytest.mark.parametrize(
    ("flags", "given"),
    [("", ((), 10, None)), ("--options wrap --seconds .5 --jobs 3", (("wrap",), 0.5, 3))],
)
def test_solve_and_survey_search_as_their_flags_say(flags, given, monkeypatch):
    options, seconds, jobs = given
    monkeypatch.setattr("game.cli.solve.solve", solve := Mock(side_effect=KeyboardInterrupt))
    monkeypatch.setattr("game.cli.survey.verdicts", survey := Mock(side_effect=KeyboardInterrupt))
    position = rules.deal("crescent", 0, options)
    assert main(["solve", "--game=crescent", "--deal=0", *flags.split()[:4]]) == 130
    solve.assert_called_once_with(position, seconds=seconds)
    assert main(["survey", "--game=crescent", "--deals=0-2", *flags.split()]) == 0
    deal, *others = survey.call_args.args
    assert (deal(0), others) == (position, [range(3), seconds, jobs])


def test_the_pin_is_set_and_cleared_in_the_folder_that_is_named(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("2468\n"))
    with closing(KioskStore(Path("d"))) as kiosk:
        assert (main(["pin", "--data-dir", "d"]), kiosk.has_pin) == (0, True)
        assert (main(["pin", "--clear", "--data-dir", "d"]), kiosk.has_pin) == (0, False)
