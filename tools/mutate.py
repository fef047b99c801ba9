"""Feeds spoilt position files and backups to the command line, and checks what comes of each."""

import argparse
import json
import re
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, redirect_stderr, redirect_stdout
from datetime import date
from io import StringIO
from pathlib import Path
from random import Random
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game import cli, rules
from game.cards import Move
from game.cards.options import rule_sets
from game.games import GAMES
from game.modes.match.rules import Match, Seat
from game.modes.match.saved import KIND as MATCHES
from game.modes.moon_run.run import Run
from game.modes.moon_run.saved import KIND as RUNS
from game.modes.puzzles import rules as puzzles
from game.modes.puzzles.saved import KIND as PUZZLES
from game.play.playthrough import Deal, Grade, Playthrough
from game.play.ways import WAYS
from game.store import Store
from tools.chaos.checks import has_every_card, require

_ODD_VALUES: list[object] = [
    *(None, True, False, 0, 1, -1, 3, 1.0, 1.5, 2**31, 2**63, -(2**70), 1e308),
    *(float("nan"), float("inf"), [], {}, [[]], [None], ["wrap", "wrap"], {"game": []}),
    *("", " ", "\n", "\0", "\ud800", "\u200b", "a\u2028b", "x" * 5000, "٣", "ß", "AS", "#AS"),
    *("won", "lost", "daily", "draw", "redeal", "t0-t1", "t1-t99", "t1-t2x0", *GAMES),
    *("0001-01-01", "9999-12-31", "2030-02-30", "1970-01-01T00:00+23:59", "2999-12-31T23:59-23:59"),
]
_ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")
_LONGEST_REFUSAL = 400

# Spoiling a file


def mutated(content: bytes, chance: Random) -> bytes:
    """JSON with a few slips: in its bytes, which seldom leaves JSON, or in its values."""
    if chance.random() < 0.25:
        return _garbled(content, chance)
    data = json.loads(content)
    for _ in range(chance.choice((1, 1, 1, 2, 4))):
        _edit(data, chance)
    encoding = chance.choice(_ENCODINGS) if chance.random() < 0.1 else "utf-8"
    return json.dumps(data, indent=chance.choice((None, 1))).encode(encoding)


def _garbled(content: bytes, chance: Random) -> bytes:
    at = chance.randrange(len(content))
    head, tail, span = content[:at], content[at:], chance.choice((1, 1, 3, 40))
    return chance.choice(
        [
            head,
            head + tail[span:],
            head + tail[:span] + tail,
            head + chance.randbytes(1) + tail[1:],
            head + bytes(span) + tail[span:],
            head + b"[" * 5000 + tail,
        ]
    )


def _slots(data: Any) -> Iterator[tuple[Any, Any]]:
    """Every place that holds a value, as its container and its key."""
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from _slots(data[key])


def _edit(data: Any, chance: Random) -> None:
    if not (slots := list(_slots(data))):
        return
    # Moves and piles far outnumber the named keys, which would otherwise be left in peace.
    weights = [1 if isinstance(holder, dict) else 2 / len(holder) for holder, _ in slots]
    [(holder, key), (other, other_key)] = chance.choices(slots, weights, k=2)
    value, way = holder[key], chance.randrange(6)
    if way == 0:
        del holder[key]
    elif way == 1:
        holder[key] = _copy(other[other_key])
    elif way == 2 and isinstance(value, list) and value:
        value.insert(chance.randrange(len(value)), _copy(chance.choice(value)))
    elif way in (2, 3) and isinstance(value, str) and (words := value.split()):
        word = words.pop(chance.randrange(len(words)))
        retyped = chance.choice([word, word, word.lower(), f"#{word}", word[1:], f"{word},", ""])
        words.insert(chance.randint(0, len(words)), retyped)
        holder[key] = " ".join(words)
    elif way == 4 and isinstance(value, str) and isinstance(other[other_key], str):
        holder[key], _, top = value.rpartition(" ")  # Between two piles, this moves a card.
        other[other_key] += f" {top}"
    else:
        holder[key] = _copy(chance.choice(_ODD_VALUES))


def _copy(value: object) -> Any:
    return json.loads(json.dumps(value))


# What must come of it


def _moonlit(*arguments: object) -> str | None:
    """What a command prints, or None if it refuses, which it must do in one readable line."""
    with redirect_stdout(StringIO()) as out, redirect_stderr(StringIO()) as err:
        status = cli.main([str(argument) for argument in arguments])
    if status == 0:
        return out.getvalue()
    line = err.getvalue().removesuffix("\n")
    clear = line.startswith("moonlit: ") and line.isprintable() and len(line) < _LONGEST_REFUSAL
    require(status == 2 and clear and not out.getvalue(), f"an unclear refusal: {line!r:.500}")
    return None


def _wander(chance: Random) -> Playthrough:
    kind = chance.choice(list(GAMES.values()))
    options = chance.choice(rule_sets(kind))
    number, day = chance.randrange(1000), date(2030, 1, chance.randint(1, 31))
    deal = Deal(rules.deal(kind.game, number, options), Grade.DAILY, number, day)
    game = Playthrough(deal, chance.choice(WAYS), id=chance.randbytes(16).hex())
    for _ in range(chance.randint(1, 40)):
        if moves := game.position.legal_moves():
            game.play(chance.choice(moves))
    return game


def _spelt(piles: object) -> object:
    """The cards as the file names them, read without the game's own reader."""
    if isinstance(piles, list):
        return [_spelt(pile) for pile in piles]
    return re.findall(r"#?\w\w", str(piles).upper().replace("10", "T"))


def try_position(folder: Path, chance: Random) -> bool:
    """Whether it was accepted. Then each card lies where the file says, and any win is real."""
    content = mutated(json.dumps(_wander(chance).position.to_dict()).encode(), chance)
    (file := folder / "position.json").write_bytes(content)
    if (answer := _moonlit("solve", "--position", file, "--json", "--seconds", 0.01)) is None:
        return False
    position, said = rules.parse(content), json.loads(content)
    require(has_every_card(position), "a card is missing or doubled")
    for key, read in position.to_dict().items():
        if key in [kind.key for kind in position.pile_kinds]:
            require(_spelt(read) == _spelt(said[key]), f"the {key} was misread")
    require(rules.from_dict(position.to_dict()) == position, "it cannot be written and read again")
    solution = json.loads(answer)
    for move in solution["moves"]:
        position = position.play(move)
    require(position.is_won == (solution["verdict"] == "winnable"), "the verdict is untrue")
    return True


def _play_in(folder: Path, chance: Random) -> None:
    with closing(Store(folder)) as store:
        for game in (_wander(chance) for _ in range(2)):
            store.games.begin(game)
            chance.choice((game.rewind, game.give_up, game.redo))()
            store.games.save(game)
        run, attempt = Run(chance.randrange(100)), puzzles.attempt(chance.randint(1, 48))
        match = Match((Seat("Ann", 0, store.player.id), Seat("Guest", 1, None, 25)), run.number)
        first = run.round.position.legal_moves()[0]
        for each in (run, match.entries[0]):
            each.play(first)
        for move in attempt.deal.line[: chance.randint(1, 20)]:
            attempt.play(move)
        store.plays.save(RUNS, run)
        store.plays.save(PUZZLES, attempt)
        store.plays.save(MATCHES, match)


def _exported(folder: Path) -> str:
    text = _moonlit("export", "--data-dir", folder)
    require(text, "the store can no longer be exported")
    return text or ""


def _games(text: str | bytes) -> list[dict[str, Any]]:
    return [game for player in json.loads(text)["players"] for game in player["games"]]


def _holds(games: list[dict[str, Any]], wanted: dict[str, Any]) -> bool:
    """Whether one of the games has the same start, and goes the same way at least as far."""

    def line(game: dict[str, Any]) -> list[Move]:
        return [Move.parse(move) for move in game["moves"] + (game.get("redo") or [])]

    start, moves = rules.from_dict(wanted["start"]), line(wanted)
    return any(
        rules.from_dict(game["start"]) == start and line(game)[: len(moves)] == moves
        for game in games
    )


def try_import(folder: Path, chance: Random) -> bool:
    """Whether it was accepted. A refusal changes nothing, and an import loses nothing."""
    home, away, file = folder / "home", folder / "away", folder / "backup.json"
    _play_in(home, chance)
    before = _exported(home)
    if from_elsewhere := chance.random() < 0.5:
        _play_in(away, chance)
    content = mutated((_exported(away) if from_elsewhere else before).encode(), chance)
    file.write_bytes(content)
    if _moonlit("import", file, "--data-dir", home) is None:
        require(_exported(home) == before, "a refused import changed the store")
        return False
    after = _exported(home)
    kept = _games(after)
    require(all(_holds(kept, game) for game in _games(before)), "a game of ours was lost")
    require(all(_holds(kept, game) for game in _games(content)), "a game of theirs was lost")
    _moonlit("import", file, "--data-dir", home)
    require(_exported(home) == after, "a second import changed the store")
    file.write_text(after, encoding="utf-8")
    require(_moonlit("import", file, "--data-dir", folder / "new"), "its export is refused")
    with closing(Store(home)) as store:
        for player in store.household.players():
            store.household.switch(player)
            for kind in GAMES:
                store.games.in_hand(kind)
        require(
            store.database.saving and not store.database.notice,
            f"the store was harmed: {store.database.notice}",
        )
    return True


def tally(attempt: Callable[[Path, Random], bool], seeds: range) -> Counter[str]:
    """Each seed is one file, tried in a folder of its own. Faults are printed as they come."""
    outcomes = Counter[str]()
    for seed in seeds:
        with tempfile.TemporaryDirectory() as folder:
            try:
                outcomes["accepted" if attempt(Path(folder), Random(seed)) else "refused"] += 1
            except Exception:
                outcomes["faults"] += 1
                print(f"{attempt.__name__} fails for seed {seed}:\n{traceback.format_exc()}")
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=2000, help="how many (default 2000)")
    parser.add_argument("--imports", type=int, default=200, help="how many (default 200)")
    parser.add_argument("--seed", type=int, default=1, help="the first seed (default 1)")
    asked, faults = parser.parse_args(), 0
    for name, attempt in (("positions", try_position), ("imports", try_import)):
        began = time.process_time()
        found = tally(attempt, range(asked.seed, asked.seed + getattr(asked, name)))
        faults += found["faults"]
        counts = ", ".join(f"{found[word]:,} {word}" for word in ("accepted", "refused", "faults"))
        print(f"{found.total():,} {name}: {counts}, {time.process_time() - began:.0f} s of CPU")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
