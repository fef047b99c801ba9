import json
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from game.cli.backup import run_export, run_import
from game.store import Store, database


@pytest.fixture
def folder():
    """Not under `tmp_path`, which only its owner may enter, and with an awkward name."""
    with tempfile.TemporaryDirectory(prefix="Zoë's 游戏 [1] #%20") as name:
        yield Path(name)


@pytest.fixture
def launch(folder):
    """Opens the folder's store, as one more run of the game would."""
    with ExitStack() as stack:
        yield lambda kind=Store: stack.enter_context(closing(kind(folder)))


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "store")) as store:
        yield store


@pytest.fixture
def eager(monkeypatch):
    """A store that is not saving tries again at once."""
    monkeypatch.setattr(database, "RETRY_SECONDS", 0)


@pytest.fixture
def exported(folder, tmp_path):
    def exported():
        run_export(folder, file := tmp_path / "export.json")
        return json.loads(file.read_text())

    return exported


@pytest.fixture
def imported(folder, tmp_path, capsys):
    def imported(data, into=folder, same=()):
        (file := tmp_path / "import.json").write_text(json.dumps(data))
        run_import(into, file, same)
        return capsys.readouterr().out.split(".")[0]

    return imported
