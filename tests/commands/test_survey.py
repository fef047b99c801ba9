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
