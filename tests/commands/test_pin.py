import io
from contextlib import closing

import pytest

from game.cli import pin
from game.kiosk.store import KioskStore


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_a_piped_pin_is_set_and_cleared(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("2468\r\n"))
    with closing(KioskStore(tmp_path)) as kiosk:
        pin.run(tmp_path, clear=False)
        assert kiosk.try_pin("2468")
        pin.run(tmp_path, clear=True)
        assert not kiosk.has_pin


def test_a_terminal_must_give_the_pin_twice(tmp_path, monkeypatch):
    answers = iter(["2468", "2469"])
    monkeypatch.setattr("sys.stdin", Terminal())
    monkeypatch.setattr(pin, "getpass", lambda prompt: next(answers))
    with pytest.raises(ValueError, match="differ"):
        pin.run(tmp_path, clear=False)


def test_a_change_that_cannot_be_saved_is_an_error(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(OSError, match="cannot save the PIN"):
        pin.run(tmp_path / "file", clear=True)
