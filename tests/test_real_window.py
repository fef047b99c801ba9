"""The game as a person runs it: its own process, a window manager and a real pointer."""

import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path

import pytest

from game.cards import DRAW, REDEAL, STOCK
from game.store import Store
from tests.scenes.kit import BARE_FELT, PATIENCE, eventually, short_win

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ["Xvfb", "openbox", "xdotool"])),
    reason="needs Xvfb, openbox and xdotool",
)
# With no mouse bindings, openbox holds no click back, so a quick pointer cannot outrun its clicks.
OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <mouse/>
  <keyboard>
    <keybind key="A-F4"><action name="Close"/></keybind>
    <keybind key="A-F5"><action name="ToggleMaximize"/></keybind>
  </keyboard>
</openbox_config>"""


@contextmanager
def running(*command, **how):
    with subprocess.Popen(command, cwd=Path(__file__).parent.parent, **how) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture
def desktop(tmp_path):
    """The environment of a desktop of our own, which has no sound card."""
    with ExitStack() as stack:
        screen = ["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
        server = stack.enter_context(running("Xvfb", *screen, stdout=subprocess.PIPE, text=True))
        env = os.environ | {"DISPLAY": f":{int(server.stdout.readline())}", "HOME": str(tmp_path)}
        env |= {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "none"}
        ready, settings = tmp_path / "ready", tmp_path / "openbox.xml"
        settings.write_text(OPENBOX)
        manager = "openbox", "--config-file", settings, "--startup", f"touch '{ready}'"
        stack.enter_context(running(*manager, env=env))
        eventually(ready.exists)
        yield env


def on_the_desktop(desktop, *words):
    command = list(map(str, words))
    return subprocess.check_output(command, env=desktop, text=True, timeout=PATIENCE)


def gestures(puppet, moves, by_dragging):
    """Plays a rehearsal, and yields its strokes: the points from each press to its release."""
    game, board = puppet.game, puppet.table.board

    def stroke(*points):
        puppet.drag(points[0], points[-1])
        return points

    def foot(place):
        """Stays on the top card even if a slow machine lets the pile open under the pointer."""
        return board.top(place).shifted(0, 0.42 * board.layout.card).centre

    for move in moves:
        made = game.cursor
        if move == REDEAL and STOCK not in game.position.places():
            strokes = [[board.layout.redeal_button.center]]
        elif move in (DRAW, REDEAL):
            strokes = [[puppet.spot(STOCK)]]
        elif by_dragging:
            strokes = [[puppet.spot(move.source), puppet.spot(move.target)]]
        else:
            strokes = [[foot(move.source)], [foot(move.target)]]
        # After a click elsewhere, no timing can make two clicks on one spot a double-click.
        yield stroke(BARE_FELT)
        yield from (stroke(*points) for points in strokes if game.cursor == made)
        assert game.played[made:] == [move]


def test_both_games_are_won_from_the_menu_with_a_real_pointer(desktop, start, home, tmp_path):
    xdotool = partial(on_the_desktop, desktop, "xdotool")
    for game, by_dragging in (("circle-eight", True), ("crescent", False)):
        number, moves = short_win(game)
        start(game, number)  # Leaves the deal waiting behind the menu's Play button.
        play = start().scene.buttons()[game].rect.center
        rehearsal = start(game, number, folder=tmp_path / "rehearsal")
        strokes = [[play], *gestures(rehearsal, moves, by_dragging)]

        command = sys.executable, "-m", "game", "--size", "1024x600", "--data-dir", home
        command = "sh", "-c", 'exec "$@" <&- >&- 2>&-', "without-streams", *command
        with running(*command, env=desktop) as process, closing(Store(home)) as store:
            (window,) = xdotool("search", "--sync", "--onlyvisible", "--class", "moonlit").split()
            xdotool("windowactivate", "--sync", window)
            script = []
            for points in strokes:
                first, *rest = (["mousemove", "-w", window, round(x), round(y)] for x, y in points)
                script += [*first, "mousedown", 1, *(word for to in rest for word in to)]
                script += ["mouseup", 1]
            xdotool(*script)
            eventually(lambda game=game: store.games.statistics(game, ()).unaided)
            xdotool("key", "alt+F4")
            assert process.wait(PATIENCE) == 0
    assert not (home / "errors.log").exists()


def test_the_window_comes_back_where_and_as_it_was(desktop, home):
    xdotool = partial(on_the_desktop, desktop, "xdotool")

    def place(window):
        about = on_the_desktop(desktop, "xwininfo", "-id", window)
        return [*map(int, re.findall(r"(?:Absolute.*|Width|Height): +(-?\d+)", about))]

    @contextmanager
    def opened(*flags):
        with running(sys.executable, "-m", "game", "--data-dir", home, *flags, env=desktop) as game:
            (window,) = xdotool("search", "--sync", "--onlyvisible", "--class", "moonlit").split()
            xdotool("windowactivate", "--sync", window)
            yield window
            xdotool("key", "alt+F4")
            assert game.wait(PATIENCE) == 0

    with opened("--size", "700x500") as window:
        assert "BYPASS_COMPOSITOR" not in on_the_desktop(desktop, "xprop", "-id", window)
        xdotool("windowmove", "--sync", window, 90, 60)
        moved = place(window)
    with opened() as window:
        assert eventually(lambda: place(window) == moved)
        time.sleep(0.8)  # A size that lasts only a moment is taken for part of maximising.
        xdotool("key", "alt+F5")
        eventually(lambda: place(window)[2] == 1280)
    with opened() as window:
        eventually(lambda: place(window)[2] == 1280)
        xdotool("key", "alt+F5")
        assert eventually(lambda: place(window) == moved)
