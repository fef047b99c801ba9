"""Parses the command line. Anything invalid raises a ValueError with a one-line message."""

import os
import re
import textwrap
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace, RawTextHelpFormatter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from game import __version__, modes
from game.cards import LAST_DEAL
from game.cards.options import option_names
from game.engine.text import languages
from game.games import GAMES

SECONDS = 10.0
MOST_SECONDS = 86_400
MOST_JOBS = 61  # The most that a process pool may have on Windows.
SHORTEST_SIDE, LONGEST_SIDE = 480, 7680


def _whole(text: str, least: int, most: int) -> int:
    digits = text.strip()
    if re.fullmatch(r"\d{1,15}|\d{1,3}(,\d{3}){1,4}", digits):
        number = int(digits.replace(",", ""))
        if least <= number <= most:
            return number
    raise ArgumentTypeError(f"{text[:30]!r} is not a whole number from {least} to {most:,}")


def _deal(text: str) -> int:
    return _whole(text, 0, LAST_DEAL)


def _deals(text: str) -> range:
    ends = re.fullmatch(r"([\d, ]+)(?:[-–]([\d, ]+))?", text)
    if ends and (deals := range(_deal(ends[1]), _deal(ends[2] or ends[1]) + 1)):
        return deals
    raise ArgumentTypeError(f"{text[:30]!r} is not a range from low to high, such as 1-1000")


def _language(text: str) -> str:
    # A locale name such as pt_BR or de-AT is accepted too.
    if (code := re.split("[-_.]", text.strip().lower())[0]) in languages.NAMES:
        return code
    raise ArgumentTypeError(f"{text[:30]!r} is not one of {', '.join(languages.NAMES)}")


def _jobs(text: str) -> int:
    return _whole(text, 1, MOST_JOBS)


def _seconds(text: str) -> float:
    if re.fullmatch(r"\d*\.?\d+", text.strip()) and 0 < float(text) <= MOST_SECONDS:
        return float(text)
    raise ArgumentTypeError(f"{text[:30]!r} is not a number above 0 and up to {MOST_SECONDS:,}")


def _size(text: str) -> tuple[int, int]:
    sides = re.split("[xX×]", text)
    if len(sides) != 2:
        raise ArgumentTypeError(f"{text[:30]!r} is not a size, such as 1280x720")
    width, height = (_whole(side, SHORTEST_SIDE, LONGEST_SIDE) for side in sides)
    return width, height


def _names(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _path(text: str) -> Path:
    if not text:
        raise ArgumentTypeError("the name is empty")
    return Path(os.path.expanduser(text))  # noqa: PTH111 - Path's own raises for ~nobody-here.


def _value(metavar: str, kind: object, meaning: str) -> dict[str, Any]:
    return {"metavar": metavar, "type": kind, "help": meaning}


def _switch(meaning: str) -> dict[str, Any]:
    return {"action": "store_true", "help": meaning}


def _mode_flag(flag: modes.Flag) -> dict[str, Any]:
    number = partial(_whole, least=flag.numbers[0], most=flag.numbers[-1])
    return _value("N", number, flag.help) | ({} if flag.needs_number else {"nargs": "?"})


_MODE_FLAGS = modes.flags()
_RULES = "\n".join(
    f"  {game}: {','.join(names)}" for game, kind in GAMES.items() if (names := option_names(kind))
)
_FLAGS = {
    "game": _value("NAME", str, textwrap.fill(", ".join(GAMES), 50, break_on_hyphens=False)),
    "deal": _value("N", _deal, "that game's deal number N"),
    "deals": _value("A-B", _deals, "the deal numbers, such as 1-1000"),
    "options": _value("LIST", _names, f"house rules, from these:\n{_RULES}"),
    "position": _value("FILE", _path, "the position in a JSON file"),
    **{flag.name: _mode_flag(flag) for flag in _MODE_FLAGS.values()},
    "language": _value("CODE", _language, f"for this launch: {', '.join(languages.NAMES)}"),
    "size": _value("WxH", _size, "the window's size, such as 1280x720"),
    "fullscreen": _switch("fill the screen"),
    "kiosk": _switch("run locked, for the public"),
    "mute": _switch("play no sound"),
    "screenshot": _value("FILE", _path, "write the first screen as a PNG, and exit"),
    "data-dir": _value("DIR", _path, "keep players and games in this folder"),
    "seconds": _value("S", _seconds, f"the longest search of one deal (default {SECONDS:g})"),
    "jobs": _value("J", _jobs, "searches at once (default: one for each core)"),
    "json": _switch("print the answer as JSON"),
    "same": _value("NAME", str, "the file's player of this name is the one here;\nmay be repeated")
    | {"action": "append"},
    "clear": _switch("remove the PIN"),
    "remove": _switch("take the launcher away again"),
}
_MODES = [flag.name for flag in _MODE_FLAGS.values()]
_PLAY = " ".join(
    [
        "game deal options position",
        *_MODES,
        "language size fullscreen kiosk mute screenshot data-dir",
    ]
)
_COMMANDS = {
    "solve": ("say whether a deal can be won, and how", "game deal options position seconds json"),
    "survey": ("count the winnable deals of a range", "game deals options seconds jobs json"),
    "export": ("write all players and games as JSON", "data-dir"),
    "import": ("read an exported file", "same data-dir"),
    "pin": ("set the PIN of the kiosk's staff screen", "clear data-dir"),
    "shortcut": ("add the game to the applications menu", "kiosk remove"),
}
_CLASHES = {
    "position": ("game", "deal", "options"),
    **{name: ("game", "position", *_MODES[:place]) for place, name in enumerate(_MODES)},
    "kiosk": ("game", "position", *_MODES),
    "screenshot": ("fullscreen",),
}
_EXAMPLES = """examples:
  moonlit
  moonlit --run 7
  moonlit --game crescent --deal 7 --options wrap,transfer
  moonlit solve --game circle-eight --deal 7
  moonlit survey --help"""


class _Parser(ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(formatter_class=RawTextHelpFormatter, allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message.removeprefix('argument ')} (see {self.prog} --help)")

    def add_flags(self, flags: str) -> None:
        # With no defaults, a subcommand cannot overwrite a flag that was given before its name.
        for flag in flags.split():
            self.add_argument(f"--{flag}", dest=flag, default=SUPPRESS, **_FLAGS[flag])


def _parser() -> _Parser:
    parser = _Parser(
        prog="moonlit",
        usage="moonlit [options]\n       moonlit COMMAND [options]",
        description="Moonlit Patience: Circle Eight, Crescent and other games of patience.\n"
        "With no arguments it opens the menu. --game or --position goes straight to a table.",
        epilog=_EXAMPLES,
    )
    parser.add_argument("--version", action="version", version=f"Moonlit Patience {__version__}")
    parser.add_flags(_PLAY)
    group = parser.add_subparsers(
        title="commands", dest="command", metavar="COMMAND", prog="moonlit"
    )
    for name, (meaning, flags) in _COMMANDS.items():
        sentence = f"{meaning[0].upper()}{meaning[1:]}."
        group.add_parser(name, help=meaning, description=sentence).add_flags(flags)
    group.choices["export"].add_argument(
        "file", nargs="?", **_value("FILE", _path, "the file to write (default: standard output)")
    )
    group.choices["import"].add_argument("file", **_value("FILE", _path, "the file to read"))
    return parser


def parse(argv: Sequence[str] | None) -> Namespace:
    """The command, and every flag: None where it was not given."""
    given = vars(_parser().parse_args(argv))
    _refuse_nonsense(given["command"], [flag for flag in given if flag in _FLAGS])
    values = dict.fromkeys(_FLAGS) | {"seconds": SECONDS} | given
    values |= {"mode": None, "number": values["deal"]}
    for folder, mode in _MODE_FLAGS.items():
        if mode.name in given:
            values |= {"mode": folder, "number": given[mode.name]}
    return Namespace(**{flag.replace("-", "_"): value for flag, value in values.items()})


def _refuse_nonsense(command: str | None, flags: list[str]) -> None:
    for flag in flags:
        if command and flag not in _COMMANDS[command][1].split():
            raise ValueError(f"--{flag} does not go with {command}")
        for other in _CLASHES.get(flag, ()):
            if other in flags:
                raise ValueError(f"--{flag} does not go with --{other}")
    if command == "solve" and "position" not in flags and not {"game", "deal"} <= {*flags}:
        raise ValueError("solve needs --game and --deal, or --position")
    if command == "survey" and not {"game", "deals"} <= {*flags}:
        raise ValueError("survey needs --game and --deals")
    for flag in ("deal", "options"):
        if flag in flags and "game" not in flags:
            raise ValueError(f"--{flag} needs --game")
