"""The first-run set-up, with a tiny package and a folder in place of the network."""

import io
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from unittest.mock import MagicMock, Mock

import pytest

import main
from game.engine.text import languages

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


def test_a_first_run_heals_ignores_pips_settings_and_then_needs_no_network(tmp_path):
    clone, index = tmp_path / "Zoë's 游戏 [1]", tmp_path / "index"
    (clone / "game").mkdir(parents=True)
    index.mkdir()
    shutil.copy(main.__file__, clone)
    shutil.copy(main.PROJECT, clone)  # Its speech is not in the index, and so is done without.
    (clone / "requirements.txt").write_text("tiny==1.0\n")
    (clone / "game" / "__init__.py").touch()
    (clone / "game" / "cli.py").write_text("import tiny\ndef main(): print(tiny.WORD)")

    # Each of these but the first two would break the set-up.
    (settings := tmp_path / "pip.conf").write_text(
        f"[global]\nno-index = true\nfind-links = {index.as_uri()}\nquiet = 1\n"
        "[install]\nrequire-hashes = true\nprefix = elsewhere\n"
    )

    def run():
        offline = {key: value for key, value in os.environ.items() if not key.startswith("PIP_")}
        offline |= {"PIP_CONFIG_FILE": str(settings), "PIP_USER": "1", "PIP_DRY_RUN": "1"}
        offline["PYTHONIOENCODING"] = "cp1252"  # As on Windows. It cannot spell the folder.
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
    assert b"tiny" in first.stderr
    assert first.stdout.split() == [b"played"], first.stderr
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
    monkeypatch.setattr(main, "language", lambda: "en")
    monkeypatch.setitem(sys.modules, "tkinter", None)
    monkeypatch.setattr("webbrowser.open", lambda _: shown.append(main.NOTE.read_text("utf-8")))
    return (shown := [])


NOT_FOUND = "\nERROR: No matching distribution found for pygame-ce<3,>=2.5.8"
RETRYING = "WARNING: Retrying (Retry(total=0)) after connection broken by "


@pytest.mark.parametrize(
    ("cause", "rest", "advice"),
    [
        ("python: No module named ensurepip", "", "venv module"),
        ("ERROR: OSError: [Errno 28] No space left on device", "", "disk is full"),
        ("ERROR: OSError: [WinError 112] Auf dem Datenträger", "", "disk is full"),
        ("ERROR: OSError: [Errno 13] Permission denied: 'x'", "", "cannot write in"),
        (RETRYING + "NewConnectionError: [Errno -3] Temporary failure", NOT_FOUND, "internet"),
        (RETRYING + "ReadTimeoutError", NOT_FOUND, "internet"),
        (RETRYING + "ProxyError(NewConnectionError('[Errno 111]'))", NOT_FOUND, "proxy settings"),
        (RETRYING + "SSLError('[SSL: CERTIFICATE_VERIFY_FAILED]')", NOT_FOUND, "computer’s date"),
        (RETRYING + "SSLError('the SSL module is not available')", NOT_FOUND, "could not install"),
        (NOT_FOUND.strip(), "", "not on offer for this Python"),
        ("Something new", "", "could not install"),
    ],
)
def test_it_shows_that_it_is_working_and_then_the_true_cause(
    cause, rest, advice, first_run, monkeypatch
):
    def run(command, creationflags, **_):
        assert creationflags == getattr(subprocess, "CREATE_NO_WINDOW", 0)
        raise subprocess.CalledProcessError(1, command, f"Trying\n{cause}{rest}\n")

    monkeypatch.setattr(subprocess, "check_output", run)
    with pytest.raises(SystemExit, match="1"):
        main.set_up()
    working, failure = first_run
    assert "Getting ready" in working
    assert advice in failure
    assert failure.endswith(f"The error was: {cause}")
    assert not list(main.PRIVATE.iterdir())


@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
def test_advice_is_for_the_players_own_system(system, first_run, monkeypatch):
    monkeypatch.setattr(sys, "platform", system)
    advice, _ = main.diagnosis("No module named venv")
    assert ("apt install" in advice) == (system == "linux")


def test_macos_is_not_shown_a_tk_window_once_sdl_has_started(monkeypatch):
    monkeypatch.setitem(sys.modules, "tkinter", MagicMock())
    monkeypatch.setitem(sys.modules, "pygame", Mock())
    monkeypatch.setattr(sys, "platform", "darwin")
    assert main.small_window("Words") is None
    monkeypatch.setattr(sys, "platform", "linux")
    assert main.small_window("Words")


@pytest.mark.skipif(sys.platform != "linux", reason="the system's own language comes first")
@pytest.mark.parametrize(
    ("arguments", "variables", "heading"),
    [
        ([], {"LANG": "de_AT.UTF-8"}, "kann nicht starten"),
        ([], {"LANG": "de_AT.UTF-8", "LC_ALL": "pt_BR"}, "Não foi possível"),
        ([], {"LANG": "de_AT.UTF-8", "LANGUAGE": "nl:fr"}, "ne peut pas"),
        (["--language", "ru"], {"LANG": "de_AT.UTF-8"}, "Не удаётся"),
        (["--language=es"], {}, "no puede"),
        ([], {"LANG": "ja_JP.UTF-8"}, "cannot start"),
    ],
)
def test_it_speaks_the_systems_language(arguments, variables, heading, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "environ", variables)
        patch.setattr(sys, "argv", ["main.py", *arguments])
        assert heading in main.tr("Moonlit Patience cannot start.")


def test_main_alone_out_of_a_zip_file_says_to_unpack_it_in_every_language(tmp_path):
    assert main.NOT_UNPACKED.keys() == languages.NAMES.keys()
    command = [sys.executable, shutil.copy(main.__file__, tmp_path), "--language=de"]
    said = subprocess.run(command, capture_output=True, text=True, check=False).stderr
    assert said == main.NOT_UNPACKED["de"] + "\n"


@pytest.mark.parametrize("sections", ["global", "global install", "install :env:", "global :env:"])
def test_pips_sources_are_kept_in_pips_own_order_of_precedence(sections, monkeypatch):
    listing = [f"{section}.index-url='from {section}'" for section in sorted(sections.split())]
    listing += ["download.index-url='x'", "global.proxy='a\\\\b'", "global.cert-x='x'"]
    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "check_output", lambda *_, **__: "\n".join(listing))
        patch.setattr(os, "environ", {"HOME": "home", "PIP_USER": "1"})
        found = main.pip_environment(main.PRIVATE / "bin" / "python")
    assert found == {
        "HOME": "home",
        "PIP_INDEX_URL": f"from {sections.split()[-1]}",
        "PIP_PROXY": "a\\b",
        "PIP_CONFIG_FILE": os.devnull,
    }


@pytest.mark.parametrize(
    ("system", "variables", "arguments", "code"),
    [
        ("linux", {"LC_MESSAGES": "es", "LANG": "de"}, [], "es"),
        ("linux", {"LC_ALL": "PT.UTF-8", "LC_MESSAGES": "es"}, [], "pt"),
        ("linux", {"LC_ALL": "C", "LANG": "de"}, [], "en"),
        ("linux", {"LANGUAGE": "fr:de", "LC_ALL": "pt"}, [], "fr"),
        ("darwin", {"LANGUAGE": "fr"}, [], "pt"),
        ("darwin", {}, ["--language", "es"], "es"),
        ("win32", {"LANGUAGE": "fr"}, [], "de"),
        ("win32", {}, ["--language", "es"], "es"),
    ],
)
def test_each_source_of_the_language_gives_way_to_the_one_before(
    system, variables, arguments, code, monkeypatch
):
    german = Mock(**{"kernel32.GetUserDefaultUILanguage.return_value": 0x0407})
    with monkeypatch.context() as patch:
        patch.setattr("ctypes.windll", german, raising=False)
        patch.setattr(subprocess, "getoutput", lambda _: '(\n "nl-NL",\n "pt-BR",\n ru\n)')
        patch.setattr(sys, "platform", system)
        patch.setattr(os, "environ", variables)
        patch.setattr(sys, "argv", ["main.py", *arguments])
        found = main.language()
    assert found == code


SIGNS = [
    "[Errno 122]",
    "CERTIFICATE_VERIFY_FAILED",
    "ProxyError",
    "ConnectionResetError",
    "[Errno 30]",
    "No module named 'venv'",
    "HTTP error 503",
    "subprocess-exited-with-error",
    "[Errno 113] [Errno 280] [WinError 53]",
]


@pytest.mark.parametrize("first", range(len(SIGNS)))
def test_of_several_signs_of_failure_the_most_telling_is_given(first, first_run):
    assert (
        main.diagnosis("\n".join([*SIGNS[:first:-1], SIGNS[first], SIGNS[-1]]))[1] == SIGNS[first]
    )


@pytest.mark.parametrize(
    ("arguments", "is_terminal", "notes", "waits"),
    [([], False, 1, 0), ([], True, 0, 1), (["--mute"], False, 0, 0), (["--mute"], True, 0, 0)],
)
def test_a_failure_stays_on_the_screen_only_after_a_double_click(
    arguments, is_terminal, notes, waits, first_run, monkeypatch
):
    monkeypatch.setattr(sys, "argv", ["main.py", *arguments])
    monkeypatch.setattr(sys, "stderr", stderr := io.StringIO())
    monkeypatch.setattr(stderr, "isatty", lambda: is_terminal)
    monkeypatch.setattr("builtins.input", wait := Mock())
    with pytest.raises(SystemExit, match="1"):
        main.give_up("Advice.", " " + "x" * 301)
    assert stderr.getvalue().endswith(f"start.\nAdvice.\n\nThe error was: {'x' * 300}\n")
    assert (len(first_run), wait.call_count) == (notes, waits)


def test_packages_are_installed_again_only_when_the_requirements_change(
    first_run, tmp_path, monkeypatch
):
    def pip(command, **_):
        if "--target" in command:
            Path(command[command.index("--target") + 1]).mkdir(exist_ok=True)
        return ""

    monkeypatch.setattr(subprocess, "check_output", pip)
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setattr(main, "REQUIREMENTS", tmp_path / "requirements.txt")
    for version, installs in ((1, 1), (1, 1), (2, 2)):
        main.REQUIREMENTS.write_text(f"tiny=={version}")
        main.set_up()
        assert len(first_run) == len([*main.PRIVATE.iterdir()]) == installs
        assert (Path(sys.path[1]).parent, main.NOTE.exists()) == (main.PRIVATE, False)
