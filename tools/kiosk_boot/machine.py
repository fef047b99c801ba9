"""A bare Debian computer in QEMU, with a screen, a pointer, a sound card and no network."""

import json
import socket
import subprocess
import time
from array import array
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any

import pygame

SIZE = 800, 600
PATIENCE = 300
"""Seconds. The processor is emulated, so that this runs anywhere."""
_BYTES_A_SECOND = 44_100 * 2 * 2


def install(suite: str, root: Path, packages: list[Path], pin: str) -> None:
    """Does what the manual says, in a folder. The bare system is kept for the next time."""
    if not root.exists():
        bare = "--include=linux-image-amd64,systemd-sysv,udev,procps,sqlite3"
        subprocess.check_call(["mmdebstrap", "--quiet", "--variant=apt", bare, suite, root])
    subprocess.check_call(["cp", *packages, root / "tmp"])
    script = (
        "set -e; mount -t proc proc /proc; export DEBIAN_FRONTEND=noninteractive\n"
        "apt-get -qq update; apt-get -qq install --reinstall /tmp/*.deb >/dev/null; rm /tmp/*.deb\n"
        f"echo {pin} | moonlit-kiosk pin"
    )
    subprocess.check_call(["unshare", "--mount", "chroot", root, "sh", "-c", script])


def until(is_so: Callable[[], object], what: str, seconds: float = PATIENCE) -> None:
    deadline = time.monotonic() + seconds
    while not is_so():
        if time.monotonic() > deadline:
            raise TimeoutError(f"this never came true: {what}")
        time.sleep(1)


class Machine:
    """It is worked through QEMU's control socket, and looked into by a shell on a serial line."""

    def __init__(self, root: Path, disk: Path, day: date) -> None:
        self._folder = folder = disk.parent
        kernel = (
            "root=/dev/vda rw quiet systemd.debug_shell=ttyS0 systemd.default_timeout_start_sec=300"
        )
        width, height = SIZE
        command = [
            "qemu-system-x86_64",
            *("-accel", "tcg", "-cpu", "Nehalem", "-smp", "2", "-m", "2G"),
            *("-nic", "none", "-display", "none", "-vga", "none"),
            *("-device", f"virtio-vga,xres={width},yres={height}"),
            *("-device", "qemu-xhci", "-device", "usb-tablet"),
            *("-device", "intel-hda", "-device", "hda-output,audiodev=card"),
            *("-audiodev", f"wav,id=card,path={folder}/sound.wav"),
            *("-rtc", f"base={day}T12:00:00"),
            *("-drive", f"file={disk},format=raw,if=virtio"),
            *("-kernel", f"{root}/vmlinuz", "-initrd", f"{root}/initrd.img", "-append", kernel),
            *("-qmp", f"unix:{folder}/control,server,nowait"),
            *("-serial", f"unix:{folder}/shell,server,nowait"),
        ]
        self.process = subprocess.Popen(command)
        self._control, self._shell = self._connect("control"), self._connect("shell")
        self._answers = self._control.makefile()
        self.order("qmp_capabilities")

    def _connect(self, name: str) -> socket.socket:
        line = socket.socket(socket.AddressFamily["AF_UNIX"])  # By name, as Windows has none.
        until(lambda: not line.connect_ex(str(self._folder / name)), "QEMU has started")
        return line

    def cut_the_power(self) -> None:
        self.process.kill()
        self.process.wait()

    def order(self, command: str, **arguments: Any) -> None:
        self._control.sendall(json.dumps({"execute": command, "arguments": arguments}).encode())
        while "return" not in (answer := json.loads(self._answers.readline())):
            if "error" in answer:
                raise RuntimeError(answer["error"])

    def shell(self, command: str) -> str:
        """What a command prints. The shell must be up, as it is once the game shows."""
        self._shell.settimeout(PATIENCE)
        self._shell.sendall(f'printf "<%s>%s</%s>\\n" out "$({command})" out\n'.encode())
        said = b""
        while b"</out>" not in said:
            said += self._shell.recv(4096)
        return said.decode().partition("<out>")[2].partition("</out>")[0].replace("\r", "")

    def picture(self) -> pygame.Surface:
        self.order("screendump", filename=str(file := self._folder / "screen.ppm"))
        return pygame.image.load(file)

    def keys(self, chord: str) -> None:
        self.order("send-key", keys=[{"type": "qcode", "data": key} for key in chord.split("-")])
        time.sleep(0.2)

    def touch(self, at: tuple[float, float], *, down: bool) -> None:
        events: list[object] = [
            {"type": "abs", "data": {"axis": axis, "value": round(part / whole * 0x7FFF)}}
            for axis, part, whole in zip("xy", at, SIZE, strict=True)
        ]
        events.append({"type": "btn", "data": {"button": "left", "down": down}})
        self.order("input-send-event", events=events)

    def loudness(self) -> int:
        """The peak of the last four seconds that reached the card, out of 32,767."""
        samples = (self._folder / "sound.wav").read_bytes()[44:][-4 * _BYTES_A_SECOND :]
        return max(array("h", samples[: len(samples) // 2 * 2]), default=0)
