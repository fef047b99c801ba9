import gc
import os
import subprocess
from dataclasses import replace
from datetime import date
from gettext import NullTranslations

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
pytest.register_assert_rewrite("tests.scenes.kit", "tests.scenes.devices", "tests.scenes.tour")


@pytest.fixture(scope="session", autouse=True)
def quick_launches():
    from tools.puppet import remember_art

    remember_art()
    gc.freeze()  # The game collects at every change of scene, and pytest's own heap is large.


@pytest.fixture
def home(tmp_path):
    """The data folder, with an awkward name."""
    return tmp_path / "Zoë's 游戏 [1]"


@pytest.fixture
def start(home, monkeypatch):
    """Runs the game with a `Launch`'s fields, after quitting the run before it.

    Unless it `asks` who is playing, the last player is chosen again.
    """
    from game.app.launch import Launch
    from game.engine import text
    from game.scenes.welcome import Welcome
    from tools.puppet import Puppet

    monkeypatch.setattr("game.kiosk.pin.ROUNDS", 10)
    monkeypatch.setattr("pygame.system.get_pref_locales", list)
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LC_TIME"):
        monkeypatch.delenv(name, raising=False)
    usual, running = Launch(home, size=(1024, 600), mute=True), []

    def start(game=None, number=None, *, today=lambda: date(2030, 3, 14), asks=False, **launch):
        while running:
            running.pop().close()
        asked = replace(usual, game=game, number=number, **launch)
        running.append(Puppet(asked, today=today, states=20))
        if isinstance(running[0].scene, Welcome) and not asks:
            running[0].push(running[0].profile.player.name)
        return running[0]

    yield start
    for puppet in running:
        puppet.close()
    text.use(NullTranslations())


@pytest.fixture
def documents(tmp_path, monkeypatch):
    folder = tmp_path / "Documents"
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: folder)
    return folder


@pytest.fixture
def helpers(monkeypatch):
    """Gives the processes that the test has started, and that are still running."""
    started = []

    class Noted(subprocess.Popen):
        def __init__(self, *command, **how):
            super().__init__(*command, **how)
            started.append(self)

    monkeypatch.setattr(subprocess, "Popen", Noted)
    return lambda: [process for process in started if process.returncode is None]
