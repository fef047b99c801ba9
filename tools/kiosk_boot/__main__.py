"""Tries the two .deb files in dist/ on a bare system, from cold. It needs root, and is slow.

    python -m tools.kiosk_boot bookworm      Debian 12, or trixie for 13

Its pictures are left in build/kiosk.
"""

import argparse
import subprocess
import time
from collections.abc import Callable
from contextlib import closing
from datetime import date
from pathlib import Path

import pygame

from game import ID, __version__
from game.app.launch import Launch
from game.engine.input.intents import Point
from game.kiosk.store import KioskStore
from game.play import dealer
from tools.environment import ROOT
from tools.kiosk_boot.machine import PATIENCE, SIZE, Machine, install, until
from tools.packages import DIST
from tools.puppet import Puppet

PIN, DAY, MIDDLE = "2468", date(2027, 3, 1), (400, 300)
DEAD_KEYS = (
    *("ctrl-alt-f2", "alt-f2", "alt-f4", "alt-tab", "alt-esc", "meta_l", "ctrl-c", "f11"),
    *("ctrl-alt-backspace", *["ctrl-alt-delete"] * 8, "alt-sysrq-b", "sleep", "power"),
)
_GAME = "pgrep --oldest --full '^moonlit --kiosk'"
_SCORES = "sqlite3 /var/lib/moonlit-kiosk/kiosk.sqlite3 'SELECT initials FROM scores'"
_SAME, _SIMILAR = 6, 20
"""The second allows for other cards on the same table."""
_LOUD = 300
_BEFORE_IDLE = 60
"""Seconds. Later than this, the attract loop might be back and be taken for a run."""


class Twin(Puppet):
    """The same kiosk, run here. It knows where to tap the machine, and what that should show."""

    def __init__(self, machine: Machine, folder: Path) -> None:
        with closing(KioskStore(folder)) as store:
            store.clear_scores()
            store.set_pin(PIN)
        launch = Launch(folder, size=SIZE, kiosk=True, mute=True, language="en")
        super().__init__(launch, today=lambda: DAY)
        self.machine = machine
        self.app.computer.shut_down = lambda: None
        self.app.computer.leave_fullscreen()
        self.resize(SIZE)
        self.wait(2)

    def press(self, at: Point, *, touch: bool = False) -> None:
        super().press(at, touch=touch)
        self.machine.touch(at, down=True)

    def release(self, at: Point, *, touch: bool = False) -> None:
        super().release(at, touch=touch)
        time.sleep(0.1)
        self.machine.touch(at, down=False)
        time.sleep(2)

    def difference(self) -> float:
        """From the machine's screen, out of 255. Different screens are 12 or more apart."""
        ours, theirs = (
            pygame.image.tobytes(pygame.transform.smoothscale(picture, (32, 24)), "RGB")
            for picture in (
                self.window.surface,
                self.machine.picture().convert(self.window.surface),
            )
        )
        return sum(abs(a - b) for a, b in zip(ours, theirs, strict=True)) / len(ours)


class Trial:
    """Each step waits for something to come true, and fails if it never does."""

    machine: Machine
    twin: Twin

    def __init__(self, root: Path, folder: Path) -> None:
        self._root, self._folder, self._steps = root, folder, 0

    def boot(self) -> None:
        self._began = time.monotonic()
        self.machine = Machine(self._root, self._folder / "disk", DAY)
        self.see_attract_loop("from cold, the attract loop shows")

    def expect(self, what: str, is_so: Callable[[], object], seconds: float = PATIENCE) -> None:
        until(is_so, what, seconds)
        self._steps += 1
        print(f"{time.monotonic() - self._began:4.0f} s after power on: {what}", flush=True)
        if self.machine.process.poll() is None:
            pygame.image.save(self.machine.picture(), self._folder / f"{self._steps:02}.png")

    def see(self, what: str) -> None:
        self.twin.wait(3)
        self.expect(what, lambda: self.twin.difference() < _SAME, _BEFORE_IDLE)

    def see_attract_loop(self, what: str) -> None:
        if hasattr(self, "twin"):
            self.twin.close()
        self.twin = Twin(self.machine, self._folder / "twin")
        self.expect(what, lambda: self.twin.difference() < _SIMILAR)

    def speak_and_play(self) -> None:
        machine, twin = self.machine, self.twin
        self.expect("it is silent", lambda: machine.loudness() < _LOUD)
        machine.keys("f2")
        self.expect("F2 speaks", lambda: machine.loudness() > _LOUD)
        machine.keys("f2")
        self.expect("F2 again is silence", lambda: machine.loudness() < _LOUD)
        twin.tap(MIDDLE)
        self.see("a tap opens the menu")
        self.expect("the music reaches the card", lambda: machine.loudness() > _LOUD)
        twin.push("Play")
        twin.wait(3)
        self.expect("a tap starts a run", lambda: twin.difference() < _SIMILAR, _BEFORE_IDLE)

    def try_to_get_out(self) -> None:
        machine = self.machine
        state = f"cat /proc/sys/kernel/random/boot_id /sys/class/tty/tty0/active; {_GAME}"
        before = machine.shell(state)
        for chord in DEAD_KEYS:
            machine.keys(chord)
        machine.order("system_powerdown")
        time.sleep(15)
        self.expect("the dead keys did nothing", lambda: machine.shell(state) == before)
        for name, find in (("game", _GAME), ("compositor", "pgrep --exact cage")):
            old = machine.shell(find)
            machine.shell(f"kill -STOP {old}")
            until(lambda: machine.shell(find) not in ("", old), f"a new {name}")  # noqa: B023
            self.see_attract_loop(f"a stopped {name} is replaced")

    def score_and_unplug(self) -> None:
        twin = self.twin
        twin.tap(MIDDLE)
        self.see("the menu again")
        twin.tap(twin.scene.buttons()["new", "circle-eight"].rect.center)
        twin.push("Arcade", "Today’s deal")
        self.see("the day's deal")
        solution = iter(dealer.solution(twin.game.deal) or ())
        while twin.game.progress < 0.3:
            twin.play([next(solution)])
        twin.push("End game", "End and bank the score")
        twin.wait(5)
        self.see("the score")
        time.sleep(5)
        twin.push("Add your initials", *"ANN", "Done")
        self.machine.cut_the_power()
        self.boot()
        self.expect("the score outlived the cut", lambda: self.machine.shell(_SCORES) == "ANN")

    def shut_down_as_staff(self) -> None:
        twin = self.twin
        twin.press((20, 20))
        twin.idle(4)
        self.see("the corner asks for the PIN")
        twin.release((20, 20))
        twin.push(*PIN, "Done")
        self.see("the staff screen")
        twin.push("Shut down", "Shut down")
        self.expect("staff shut it down", lambda: self.machine.process.poll() == 0)

    def remove(self) -> None:
        self.boot()
        locks = (
            "systemctl is-enabled ctrl-alt-del.target | grep -c masked; "
            "grep -cx 0 /proc/sys/kernel/sysrq; systemctl is-active getty@tty1"
        )
        self.expect("it is locked", lambda: self.machine.shell(locks) == "1\n1\ninactive")
        self.machine.shell(f"dpkg --remove {ID}-kiosk; sync")
        self.machine.cut_the_power()
        self.machine = Machine(self._root, self._folder / "disk", DAY)
        time.sleep(60)
        self.expect("removal undid the locks", lambda: self.machine.shell(locks) == "0\n0\nactive")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", choices=("bookworm", "trixie"))
    suite = parser.parse_args().suite
    (folder := ROOT / "build" / "kiosk" / suite).mkdir(parents=True, exist_ok=True)
    root = folder / "root"
    names = f"{ID}_{__version__}_amd64.deb", f"{ID}-kiosk_{__version__}_all.deb"
    install(suite, root, [DIST / name for name in names], PIN)
    subprocess.check_call(["mke2fs", "-qF", "-t", "ext4", "-d", root, folder / "disk", "4G"])
    trial = Trial(root, folder)
    try:
        trial.boot()
        trial.speak_and_play()
        trial.try_to_get_out()
        trial.score_and_unplug()
        trial.shut_down_as_staff()
        trial.remove()
    finally:
        trial.machine.cut_the_power()


if __name__ == "__main__":
    main()
