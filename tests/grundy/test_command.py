"""kamni grundy."""

import json

import pytest

from solvers.cli import grundy, main


def run(capsys, *words, language="en"):
    status = main(["grundy", "--lang", language, *words])
    return status, *capsys.readouterr()


def test_json_has_a_line_for_each_game_as_typed(capsys):
    status, out, _err = run(capsys, "--json", "--up-to", "1000", "--show", "5", ".770", "{2, 4, 7}", "0.6", "nim")
    assert status == 0
    assert [json.loads(line) for line in out.splitlines()] == [
        {"game": ".770", "preperiod": 71, "period": 12, "up_to": 167, "values": [0, 1, 2, 3, 1]},
        {"game": "{2, 4, 7}", "preperiod": 8, "period": 3, "up_to": 17, "values": [0, 0, 1, 1, 2]},
        {"game": "0.6", "preperiod": None, "period": None, "up_to": 1000, "values": [0, 0, 1, 2, 0]},
        {"game": "nim", "preperiod": None, "period": None, "up_to": None, "values": [0, 1, 2, 3, 4]},
    ]


def test_a_bad_game_does_not_stop_the_others(capsys):
    status, out, err = run(capsys, "0.9", "кегли", language="ru")
    assert status == 2
    assert "«0.9»" in err
    assert out.startswith("Кегли (0.77). Период 12, предпериод 71 (доказано).")


@pytest.mark.parametrize("value", ["-1", "many", "10^9"])
def test_a_bad_bound(capsys, value):
    status, out, err = run(capsys, "0.77", f"--up-to={value}")
    assert (status, out) == (2, "")
    assert "--up-to takes a whole number from 0 to 25,000,000" in err


def test_the_bound_may_be_0(capsys):
    assert "none found up to 0" in run(capsys, "0.77", "--up-to", "0")[1]


def test_progress_goes_to_standard_error(capsys):
    _status, out, err = run(capsys, "--json", "0.104", "--up-to", "120000")
    assert "0.104: heap 100," in err
    assert json.loads(out)["up_to"] == 120_000


def test_only_the_default_search_stops_early(capsys, monkeypatch):
    monkeypatch.setattr(grundy, "DEFAULT_EFFORT", 1e6)
    assert "stopped early" in run(capsys, "0.007")[1]
    assert "none found up to 2,000" in run(capsys, "0.007", "--up-to", "2000")[1]
