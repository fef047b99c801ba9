"""What a player's computer pays for the game as it is really started: every process, sound on."""

import os
import subprocess
import sys
import tempfile
import time

from tools import processes
from tools.environment import ROOT

REST = 60
_GAME = """
import runpy, sys, threading, time
import game.app.app, game.cli, pygame

def press(key):
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key))
    pygame.event.post(pygame.Event(pygame.KEYUP, key=key))

def hint():
    began = time.perf_counter()
    press(pygame.K_h)
    while not app.stage.top.activity.messages.hinted:
        time.sleep(0.002)
    return time.perf_counter() - began

def on_the_loop(deed):
    def once():
        del app.listen
        deed()
    app.listen = once

def obey():
    for line in sys.stdin:
        print(eval(line), flush=True)

def opened(self, open=game.app.app.App.open):
    global app
    open(app := self)
    threading.Thread(target=obey, daemon=True).start()

game.app.app.App.open = opened
runpy.run_path("main.py", run_name="__main__")
"""


def _report(when: str, pid: int, seconds: float = 0) -> None:
    line = f"{when}: {processes.memory_mib(pid):.0f} MiB, {len(processes.family(pid))} process(es)"
    if seconds:
        used = processes.cpu_seconds(pid)
        time.sleep(seconds)
        line += f", {(processes.cpu_seconds(pid) - used) / seconds:.2%} of a core"
    print(line, flush=True)


def measure() -> None:
    """Crescent at 1080p, off its known win so that the solver works. Needs a window manager."""
    environment = {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"} | os.environ
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--size", "1920x1080", "--game", "crescent", "--deal", "7", "--data-dir", folder]
        command, pipe = [sys.executable, "-c", _GAME, *flags], subprocess.PIPE
        with subprocess.Popen(
            command, cwd=ROOT, env=environment, stdin=pipe, stdout=pipe, text=True
        ) as game:

            def do(line: str, then_wait: float = 0) -> str:
                assert game.stdout
                print(line, file=game.stdin, flush=True)
                answer: str = game.stdout.readline()
                time.sleep(then_wait)
                return answer

            def window(deed: str, then_wait: float) -> None:
                do(f"on_the_loop(lambda: {deed.format('app.computer.window._window')})", then_wait)

            try:
                do("press(pygame.K_s)", 1)
                for _ in range(6):
                    do("hint(), press(pygame.K_h)", 0.7)
                _report("In play", game.pid)
                time.sleep(REST)
                before = float(do("app.stage.top.activity.game.seconds"))
                _report("A minute after the last hint and sound", game.pid, 60)
                if float(do("app.stage.top.activity.game.seconds")) < before + 55:
                    sys.exit("The game's clock stood still, as its window never had the focus.")
                window("{}.minimize()", 3)
                _report("Minimised", game.pid, 30)
                window("{}.restore()", 3)
                do("press(pygame.K_s)")
                print(f"A hint after the rest: {float(do('hint()')):.2f} s")
                window("setattr({}, 'size', (3840, 2160))", 3)
                _report("At 3840×2160", game.pid)
                window("setattr({}, 'size', (1920, 1080))", REST)
                _report("A minute after shrinking again", game.pid)
            finally:
                game.terminate()
