"""The benchmarks that press buttons or patch the game still reach their end. Nothing is timed."""

import re
import subprocess
import sys

from tools.environment import ROOT


def printed(module, call):
    """In a process of its own, since each opens a window and starts processes."""
    command = [sys.executable, "-X", "utf8", "-c", f"import tools.{module} as tool; tool.{call}"]
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8", timeout=120)


def test_each_launch_reaches_its_first_frame():
    reached = re.findall("Launch to (.+):", printed("benchmark", "launch(turns=1)"))
    assert reached == ["a bare window", "the menu", "circle-eight", "crescent"]


def test_the_dropped_file_is_imported():
    assert "Imported\n5 games added.\n" in printed("store_benchmark", "dropped(games=5)")


def test_a_backup_is_saved_from_the_file_and_from_memory():
    saved = re.findall("(.+): Backup saved", printed("store_benchmark", "backup(matches=1)"))
    assert saved == ["Saving", "Not saving"]
