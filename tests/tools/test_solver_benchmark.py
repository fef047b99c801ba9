import json
import re

import pytest

from game import rules
from tools import solver_benchmark


def line(number, known):
    return json.dumps({"position": rules.deal("circle-eight", number).to_dict(), "known": known})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_checked_against_what_is_known(tmp_path, capsys, encoding):
    path = tmp_path / "cases.jsonl"
    lines = [line(7, "winnable"), line(7, "unknown"), "", line(51, "winnable")]
    path.write_text("\n".join(lines), encoding)
    solver_benchmark.run(path, 60)
    out = capsys.readouterr().out
    assert "3 of 3 decided (2 won, 1 lost)" in out
    assert "1 of 2 known answers confirmed, 1 contradicted" in out


@pytest.mark.parametrize("bad", ["{", "[]", '{"position": 3}', line(7, "perhaps")])
def test_a_bad_line_is_named(tmp_path, bad):
    path = tmp_path / "cases.jsonl"
    path.write_text(f"{line(7, 'winnable')}\n{bad}")
    with pytest.raises(ValueError, match="line 2"):
        solver_benchmark.run(path, 60)


def test_numbered_deals(capsys):
    solver_benchmark.run_numbered("circle-eight", range(51, 53), 60)
    assert "deals 51-52: 2 of 2 decided (1 won, 1 lost)" in capsys.readouterr().out


def test_hints_are_timed_and_the_first_on_a_book_deal_is_sure(capsys):
    solver_benchmark.run_hints("trusty-twelve", range(4, 5))
    assert re.search(r"[1-9] hints, [1-9] of them sure", capsys.readouterr().out)
