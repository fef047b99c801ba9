"""Shutting the computer down, in each system's own orderly way."""

import os
import subprocess
import sys

_COMMANDS = {
    "win32": ["shutdown", "/s", "/t", "0"],
    "darwin": ["osascript", "-e", 'tell application "System Events" to shut down'],
}
_SYSTEMD = ["systemctl", "--no-ask-password", "poweroff"]


def shut_down() -> None:
    """OSError says why the system refused."""
    command = _COMMANDS.get(sys.platform, _SYSTEMD)
    # A built app puts its own libraries first, and they may be too old for the system's programs.
    env = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}
    answer = subprocess.run(command, env=env, capture_output=True, errors="replace", check=False)
    if answer.returncode:
        raise OSError(answer.stderr.strip())
