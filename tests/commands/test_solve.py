import json

from game import rules
from game.cli import solve
from game.solver.detours import replay


def test_json_gives_moves_that_win(capsys):
    position = rules.deal("circle-eight", 7)
    solve.run(position, 60, as_json=True)
    answer = json.loads(capsys.readouterr().out)
    assert list(answer) == ["verdict", "moves", "seconds"]
    assert answer["verdict"] == "winnable"
    assert replay(position, answer["moves"])[-1].is_won


def test_words_number_each_move(capsys):
    solve.run(rules.deal("circle-eight", 7), 60, as_json=False)
    heading, *lines = capsys.readouterr().out.splitlines()
    assert heading.startswith(f"Winnable in {len(lines)} moves")
    assert lines[0].split(maxsplit=2) == ["1.", "draw", "draw from the stock"]
    assert " onto the " in lines[-1]


def test_a_lost_deal_has_no_moves(capsys):
    solve.run(rules.deal("circle-eight", 51), 60, as_json=False)
    assert capsys.readouterr().out.startswith("Lost")
    solve.run(rules.deal("circle-eight", 51), 60, as_json=True)
    assert json.loads(capsys.readouterr().out)["moves"] == []


def test_too_little_time_says_how_to_get_more(capsys):
    solve.run(rules.deal("crescent", 1), 1e-9, as_json=False)
    assert "--seconds" in capsys.readouterr().out
