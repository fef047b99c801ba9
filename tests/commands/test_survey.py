import json
import multiprocessing
from functools import partial

import pytest

from game import rules
from game.cli import survey
from game.solver import Verdict
from game.solver.survey import interval, verdicts


def test_counts_the_verdicts_with_a_bar_on_standard_error(capsys):
    survey.run("circle-eight", [], range(51, 55), 60, 2, as_json=True)
    out, err = capsys.readouterr()
    answer = json.loads(out)
    assert [answer[key] for key in ("deals", "winnable", "lost", "unknown")] == [4, 3, 1, 0]
    assert answer["intervals"]["winnable"] == pytest.approx([0.3006, 0.9544])
    assert not answer["interrupted"]
    assert "4/4" in err


def test_a_huge_range_starts_at_once_in_order_and_leaves_no_worker_behind():
    before = multiprocessing.active_children()
    results = verdicts(partial(rules.deal, "circle-eight"), range(51, 10**12), 60, 1)
    assert [next(results), next(results)] == [Verdict.LOST, Verdict.WINNABLE]
    results.close()
    assert set(multiprocessing.active_children()) <= set(before)


@pytest.mark.parametrize("done", [0, 3])
def test_ctrl_c_reports_what_there_is(done, monkeypatch, capsys):
    def interrupted(*_):
        yield from [Verdict.WINNABLE] * done
        raise KeyboardInterrupt

    monkeypatch.setattr(survey, "verdicts", interrupted)
    survey.run("crescent", ["wrap"], range(1, 1001), 1, None, as_json=False)
    out = capsys.readouterr().out
    assert f"Interrupted after {done} of 1,000 deals" in out
    assert ("between 43.9% and 100.0%" in out) == bool(done)


@pytest.mark.parametrize(
    ("count", "total", "ends"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_intervals_are_wilsons(count, total, ends):
    assert interval(count, total) == pytest.approx(ends, abs=1e-4)


def test_an_unknown_deal_may_go_either_way_in_the_share_that_can_be_won(monkeypatch, capsys):
    found = [Verdict.WINNABLE] * 5 + [Verdict.UNKNOWN] * 3 + [Verdict.LOST] * 2
    monkeypatch.setattr(survey, "verdicts", lambda *_: (verdict for verdict in found))
    survey.run("crescent", ["wrap"], range(11, 31), 1, None, as_json=False)
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines[1:3] == ["Interrupted after 10 of 20 deals.", "Deals 11-20:"]
    assert "lost 2 20.0% (95% interval 5.7% to 51.0%)" in lines
    assert "between 23.7% and 94.3% of all deals" in lines[-1]
    survey.run("crescent", ["wrap"], range(11, 22), 1, None, as_json=True)
    answer = json.loads(capsys.readouterr().out)
    assert (answer["deals"], answer["interrupted"], answer["options"]) == (10, True, ["wrap"])
