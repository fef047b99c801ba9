import pytest

from game import rules
from game.store import merge
from tools.mutate import tally, try_import, try_position


@pytest.mark.parametrize(("attempt", "files"), [(try_position, 200), (try_import, 30)])
def test_a_spoilt_file_is_refused_in_one_line_or_read_truly(attempt, files):
    assert set(tally(attempt, range(files))) == {"accepted", "refused"}


def test_a_reader_that_crashes_is_caught(monkeypatch, capsys):
    monkeypatch.setattr(rules, "parse", lambda content: {}["tableau"])
    assert tally(try_position, range(3)) == {"faults": 3}
    assert "KeyError" in capsys.readouterr().out


def test_a_reader_that_misreads_is_caught(monkeypatch, capsys):
    def always_the_same_deal(content):
        return rules.deal(parse(content).game, 1)

    parse = rules.parse
    monkeypatch.setattr(rules, "parse", always_the_same_deal)
    assert "accepted" not in tally(try_position, range(40))
    assert "was misread" in capsys.readouterr().out


def test_an_import_that_loses_games_is_caught(monkeypatch, capsys):
    def replace_everything(db, backup, same):
        db.execute("DELETE FROM plays")
        return real(db, backup, same)

    real = vars(merge)["_owners"]
    monkeypatch.setattr(merge, "_owners", replace_everything)
    assert tally(try_import, range(20))["faults"]
    assert "a game of ours was lost" in capsys.readouterr().out
