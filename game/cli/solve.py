"""`solve`: the verdict on one position, and the moves that win it."""

import json

from game.cards import Position
from game.solver import Verdict, solve


def run(position: Position, seconds: float, as_json: bool) -> None:
    solution = solve(position, seconds=seconds)
    if as_json:
        moves = [str(move) for move in solution.moves]
        took = round(solution.seconds, 3)
        print(json.dumps({"verdict": solution.verdict, "moves": moves, "seconds": took}))
    elif solution.verdict is Verdict.LOST:
        print(f"Lost: no way of playing wins (proven in {solution.seconds:.2f} s).")
    elif solution.verdict is Verdict.UNKNOWN:
        # A search also stops when it reaches its memory limit, and more time would not help then.
        advice = "More --seconds may tell." if solution.cut_short else "It can look no further."
        print(f"Unknown: no win and no proof of a loss in {solution.seconds:.2f} s. {advice}")
    else:
        count = len(solution.moves)
        print(f"Winnable in {count} move{'s' * (count != 1)} (found in {solution.seconds:.2f} s).")
        for number, move in enumerate(solution.moves, 1):
            print(f"{number:3}. {move!s:8} {position.describe(move)}")
            position = position.after(move)
