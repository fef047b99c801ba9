import argparse
import os
from pathlib import Path

from tools.music.score import PIECES


def main() -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    parser = argparse.ArgumentParser("make_music.py")
    commands = parser.add_subparsers(dest="command", required=True)
    everything = [*PIECES, "effects"]
    rendering = commands.add_parser("render", help="play the score into assets/")
    rendering.add_argument("--only", choices=everything, nargs="+", default=everything)
    commands.add_parser("sample", help="write a minute of it all").add_argument("wav", type=Path)
    commands.add_parser("measure", help="check what can be checked without ears")
    arguments = parser.parse_args()
    if arguments.command == "render":
        from tools.music.render import render

        render(arguments.only)
    elif arguments.command == "sample":
        from tools.music.recording import write_sample

        write_sample(arguments.wav)
    else:
        from tools.music.measure import measure

        measure()


if __name__ == "__main__":
    main()
