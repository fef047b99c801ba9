"""What a process and all of its descendants cost. Linux only."""

import re
from contextlib import suppress
from pathlib import Path

_TICKS_A_SECOND = 100


def _stat(pid: int | str) -> list[str]:
    """The fields after the name, from the state on."""
    return Path(f"/proc/{pid}/stat").read_text(errors="replace").rpartition(")")[2].split()


def family(pid: int) -> list[int]:
    """Itself first."""
    parents = {}
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError, IndexError):  # It has just ended.
            parents[int(folder.name)] = int(_stat(folder.name)[1])
    members = [pid]
    for member in members:
        members += [child for child, parent in parents.items() if parent == member]
    return members


def memory_mib(pid: int) -> float:
    """PSS, which counts a shared page once between all who share it."""
    kilobytes = 0
    for member in family(pid):
        with suppress(OSError):
            maps = Path(f"/proc/{member}/smaps").read_text(errors="replace")
            kilobytes += sum(map(int, re.findall(r"^Pss: +(\d+)", maps, re.MULTILINE)))
    return kilobytes / 1024


def handles(pid: int) -> int:
    count = 0
    for member in family(pid):
        with suppress(OSError):
            count += len(list(Path(f"/proc/{member}/fd").iterdir()))
    return count


def cpu_seconds(pid: int) -> float:
    """With that of children who have ended."""
    ticks = 0
    for member in family(pid):
        with suppress(OSError):
            ticks += sum(map(int, _stat(member)[11:15]))
    return ticks / _TICKS_A_SECOND
