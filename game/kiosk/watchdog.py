"""Ends a kiosk that has hung, so that systemd starts it again."""

import faulthandler
import math
import os
import socket
import sys
import time
from contextlib import suppress

PATIENCE = 45
"""The seconds without a frame after which the kiosk exits.

The systemd unit's own watchdog waits a little longer.
"""
_INTERVAL = 2


class Watchdog:
    """It does nothing outside a systemd service, where nobody would start the kiosk again."""

    def __init__(self) -> None:
        self._is_service = "INVOCATION_ID" in os.environ
        self._fed_at = -math.inf
        self.feed()  # Opening the window can hang too.

    def feed(self) -> None:
        """Call after each frame that was drawn without an error."""
        if self._is_service and time.monotonic() - self._fed_at >= _INTERVAL:
            self._fed_at = time.monotonic()
            # If this timer runs out, it prints where the game is stuck and exits. That works even
            # if the systemd unit has no watchdog.
            faulthandler.dump_traceback_later(PATIENCE, exit=True)
            _tell_systemd()


def _tell_systemd() -> None:
    """Pings systemd's own watchdog, which can restart even a process that has been suspended."""
    if sys.platform == "linux" and (path := os.getenv("NOTIFY_SOCKET")):
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
            systemd.sendto(b"WATCHDOG=1", socket.MSG_DONTWAIT, path)
