"""Giving unused memory back to the system."""

import ctypes
import gc
import sys


def release() -> None:
    """Frees what is no longer used, and returns its pages.

    The GNU C library shrinks its heap only from the top. One small object there would keep all the
    room that the largest scene so far has needed.
    """
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
