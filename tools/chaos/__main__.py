"""Sends random events to the real application, and checks it after each one."""

import argparse
import faulthandler
import gc
import sys
import time
import traceback
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from tools.chaos.rig import scratch_machine
from tools.chaos.run import run
from tools.puppet import remember_art

EVENTS_A_SEED = 5000
_HUNG_SECONDS = 300
"""A seed that takes so long has frozen the game. The run then ends, and shows where."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 tools/chaos", description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="the first seed (default 1)")
    parser.add_argument(
        "--seeds", type=int, default=10, help=f"how many, at {EVENTS_A_SEED} events each"
    )
    asked = parser.parse_args()
    events, kinds, outfits, reached = (Counter[str]() for _ in range(4))
    remember_art()
    gc.freeze()  # As the game does, since it collects at every change of scene.
    faults, began = 0, time.process_time()
    for seed in range(asked.seed, asked.seed + asked.seeds):
        faulthandler.dump_traceback_later(_HUNG_SECONDS, exit=True)
        with scratch_machine() as machine:
            try:
                run(machine, seed, EVENTS_A_SEED)
            except Exception:
                faults += 1
                print(f"Seed {seed} fails at event {machine.events.total()}:")
                print(traceback.format_exc(), flush=True)
        events += machine.events
        kinds += machine.kinds
        outfits += machine.outfits
        reached += machine.reached
        print(f"Seed {seed}: {events.total():,} events so far", file=sys.stderr)
    tables = {"By scene": events, "By kind": kinds, "By language": outfits, "Games": reached}
    for title, counts in tables.items():
        print(f"\n{title}", *(f"{n:>11,}  {name}" for name, n in sorted(counts.items())), sep="\n")
    seconds = time.process_time() - began
    print(f"\n{events.total():,} events, {faults} faults, {seconds:,.0f} s of CPU")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
