import json
import os
import signal
import socket

import psutil
import pytest

from benchmarks.driver import serving
from solvers.cli import main
from solvers.heaps import dump_task
from solvers.heaps.presets import EXAMPLE


@pytest.fixture
def task_file(tmp_path):
    path = tmp_path / "задача.toml"
    path.write_text(dump_task(EXAMPLE), "utf-8")
    return str(path)


def test_json_goes_on_past_bad_files(task_file, tmp_path, capsys):
    (tmp_path / "bad.toml").write_text('start = "S"\nmoves = []')
    names = [str(tmp_path / "bad.toml"), str(tmp_path / "none.toml"), str(tmp_path), task_file]
    assert main(["solve", "--json", *names]) == 2
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [line["file"] for line in lines] == names
    assert "no moves" in lines[0]["error"] and "no such file" in lines[1]["error"] and "error" in lines[2]
    assert lines[3] == {"file": task_file, "answers": {"19": [14], "20": [24, 26], "21": [23]}, "warnings": []}


def test_readable_answers_follow_the_system_language(task_file, capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "ru_RU.UTF-8")
    assert main(["solve", task_file]) == 0
    printed = capsys.readouterr().out
    assert "\n20: 24 26\n" in printed and "Все подходящие S: 23, 25." in printed


@pytest.mark.parametrize(
    ("words", "said"),
    [(["solve"], "не указано: FILE"), (["slove"], "не может быть"), (["app", "--port", "x"], "нужно целое число")],
)
def test_a_mistyped_command_is_answered_in_russian(words, said, capsys):
    with pytest.raises(SystemExit, match="2"):
        main([*words, "--lang", "ru"])
    assert said in capsys.readouterr().err


def test_a_port_that_is_taken(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["--no-browser", "--port", str(taken.getsockname()[1])]) == 2
    assert "is taken" in capsys.readouterr().err


@pytest.mark.skipif(os.name == "nt", reason="Windows sends Ctrl+C to a whole console")
def test_the_app_listens_on_this_machine_only_and_stops_quietly():
    with serving() as server:
        process = psutil.Process(server.pid)
        assert {one.laddr.ip for one in process.net_connections() if one.status == "LISTEN"} == {"127.0.0.1"}
        process.send_signal(signal.SIGINT)
        process.wait(60)
        assert "Traceback" not in server.output()
