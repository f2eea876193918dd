import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import threading
import tomllib
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

import run
from launcher import ROOT, causes, environment, portable
from launcher.interpreter import VERSIONS, Interpreter, interpreter_at

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs signals or symbolic links")


def test_a_copy_that_still_works_installs_nothing_and_passes_on_words_and_the_exit_code(project):
    done = project.run("solve", "two words", "bad")
    assert (done.returncode, done.stdout, done.stderr) == (2, "pebble 1 solve two words bad\n", "")


def test_new_requirements_are_installed_in_the_same_environment(project):
    (project.folder / "requirements.txt").write_text("pebble==2")
    done = project.run()
    assert done.stdout == "pebble 2\n" and "anew" not in done.stderr


def test_an_environment_whose_python_is_gone_is_rebuilt(project, tmp_path):
    settings = project.folder / ".venv" / "pyvenv.cfg"
    settings.write_text(re.sub(r"(?m)^(home|executable) = .*", r"\1 = gone", settings.read_text("utf-8")), "utf-8")
    for link in (project.folder / ".venv").glob("bin/python*"):
        link.unlink()
        link.symlink_to(tmp_path / "gone")
    done = project.run()
    assert done.stdout == "pebble 1\n" and "создана заново" in done.stderr


@pytest.fixture
def installs(project, monkeypatch):
    """`environment` works on the project, and only lists what it would install."""
    calls = []
    monkeypatch.setattr(environment, "ROOT", project.folder)
    monkeypatch.setattr(environment, "ENVIRONMENT", project.folder / ".venv")
    monkeypatch.setattr(environment, "install", lambda *arguments: calls.append(arguments))
    return calls


def upgraded(folder):
    settings = folder / "pyvenv.cfg"
    settings.write_text(re.sub(r"version = \S+", "version = 3.9.1", settings.read_text("utf-8")), "utf-8")


def of_another_system(folder):
    own, other = ("Scripts", "bin") if os.name == "nt" else ("bin", "Scripts")
    (folder / own).rename(folder / other)


def cut_short(folder):
    (folder / "pyvenv.cfg").unlink()


def not_a_program(_folder):
    environment.python().unlink()
    environment.python().write_text("a link that an archive turned into text")


@pytest.mark.parametrize("spoil", [upgraded, of_another_system, cut_short, not_a_program])
def test_other_dead_environments_are_rebuilt_once(installs, spoil):
    spoil(environment.ENVIRONMENT)
    for _run in range(2):
        environment.prepare("requirements.txt")
    assert len(installs) == 1 and not (interpreter_at(environment.python()).libraries / "pebble.py").exists()


@pytest.mark.parametrize(("has_worked", "is_kept"), [(True, True), (False, False)])
def test_another_python_replaces_only_an_environment_that_never_worked(installs, monkeypatch, has_worked, is_kept):
    libraries, own = interpreter_at(environment.python()).libraries, Interpreter("3.99", "win-amd64")
    monkeypatch.setattr(
        environment, "interpreter_at", lambda path: own if path == Path(sys.executable) else interpreter_at(path)
    )
    (libraries / "installed-requirements.txt").rename(libraries / ("installed-old.txt" if has_worked else "none"))
    environment.prepare("requirements.txt")
    assert len(installs) == 1 and (libraries / "pebble.py").exists() == is_kept


@posix_only
def test_what_a_dead_link_leads_to_is_left_alone(installs, tmp_path):
    elsewhere = environment.ENVIRONMENT.rename(tmp_path / "elsewhere")
    upgraded(elsewhere)
    environment.ENVIRONMENT.symlink_to(elsewhere)
    environment.prepare("requirements.txt")
    assert list(elsewhere.rglob("pebble.py")) and not environment.ENVIRONMENT.is_symlink()


@pytest.mark.parametrize(
    ("python", "said"),
    [
        (Interpreter("3.13", "win32", is_64_bit=False), "32-разрядный.*Windows installer"),
        (Interpreter("3.13", "linux-i686", is_64_bit=False), "32-разрядный"),
        (Interpreter("3.13", "win-arm64"), "собран для ARM"),
    ],
)
def test_a_python_without_libraries_is_refused_before_anything_is_made(installs, monkeypatch, python, said):
    shutil.rmtree(environment.ENVIRONMENT)
    monkeypatch.setattr(environment, "interpreter_at", lambda _path: python)
    with pytest.raises(causes.Failure, match=said):
        environment.prepare("requirements.txt")
    assert not environment.ENVIRONMENT.exists()


def test_an_old_python_is_named(monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 8, 10))
    with pytest.raises(SystemExit, match="слишком старый"):
        run.main([])


def test_a_second_start_leaves_the_first_to_install(project, installs):
    (project.folder / "requirements.txt").write_text("pebble==2")
    with environment._alone():
        done = project.run()
    assert done.returncode == 1 and "в другом окне" in done.stderr


def test_a_missing_wheel_is_not_blamed_on_the_network(project):
    (project.folder / "requirements.txt").write_text("pebble==3")
    done = project.run()
    assert done.returncode == 1 and "Нет готовой сборки pebble==3" in done.stderr and "internet" not in done.stderr


class Filter(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(403)


def test_a_site_that_a_filter_blocks(project):
    (project.folder / "requirements.txt").write_text((ROOT / "requirements.txt").read_text().splitlines()[0])
    with HTTPServer(("127.0.0.1", 0), Filter) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        done = project.run(PIP_NO_INDEX="0", PIP_INDEX_URL=f"http://127.0.0.1:{site.server_port}/")
        site.shutdown()
    assert done.returncode == 1 and "закрыт фильтром" in done.stderr


def test_a_site_that_does_not_answer(project):
    (project.folder / "requirements.txt").write_text("boulder==1")
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}/"
        done = project.run(PIP_NO_INDEX="0", PIP_INDEX_URL=url, PIP_RETRIES="1", PIP_TIMEOUT="0.1")
    assert done.returncode == 1 and "Нет связи с интернетом" in done.stderr


@posix_only
def test_ctrl_c_while_installing_is_quiet_and_the_next_start_goes_on(project):
    (project.folder / "requirements.txt").write_text("pebble==2")
    heeding = "import runpy, signal; signal.signal(signal.SIGINT, signal.default_int_handler)"  # even under `&`
    command = [sys.executable, "-c", f"{heeding}; runpy.run_path('run.py', run_name='__main__')"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True, **project.settings()) as process:
        assert "Устанавливаются" in process.stderr.readline()
        os.killpg(process.pid, signal.SIGINT)
        assert "Traceback" not in process.stderr.read()
    assert process.returncode == 130 and project.run().stdout == "pebble 2\n"


RETRY = "WARNING: Retrying (Retry(total=4)) after connection broken by '{}': /simple/streamlit/\n"
NO_NUMPY = (
    "ERROR: Could not find a version that satisfies the requirement numpy==2.5.5 (from versions: 2.6.0)\n"
    "ERROR: No matching distribution found for numpy==2.5.5"
)
REFUSED = "ERROR: Could not install packages due to an OSError: "


@pytest.mark.parametrize(
    ("output", "version", "said"),
    [
        (NO_NUMPY, "3.99", "Python 3.99 is too new"),
        (RETRY.format("NewConnectionError()"), "3.99", "no connection"),
        (RETRY.format("ReadTimeoutError()") + NO_NUMPY, "3.13", "no ready build of numpy==2.5.5 for Python 3.13"),
        ("WARNING: no cache: [Errno 13] Permission denied\n" + NO_NUMPY, "3.13", "no ready build"),
        (RETRY.format("SSLError(SSLCertVerificationError(1))"), "3.13", "Check this computer's date"),
        (RETRY.format("ProxyError('Cannot connect to proxy.')"), "3.13", "proxy"),
        (REFUSED + "Missing dependencies for SOCKS support.", "3.13", "turn the VPN off"),
        (RETRY.format("ReadTimeoutError()") + REFUSED + "[Errno 28] No space left on device", "3.13", "disk is full"),
        (REFUSED + "[WinError 112] Недостаточно места на диске", "3.13", "disk is full"),
        (REFUSED + "[WinError 5] Отказано в доступе", "3.13", "no permission"),
        (REFUSED + "[Errno 30] Read-only file system", "3.13", "no permission"),
        (REFUSED + "[WinError 32] Процесс не может получить доступ к файлу", "3.13", "in use"),
        (REFUSED + "[Errno 2]\nHINT: this system does not have Windows Long Path support enabled.", "3.13", "too long"),
        ("ERROR: something new", "3.13", "The message above"),
    ],
)
def test_the_cause_is_named(output, version, said):
    assert said in str(causes.of_pip(output, Interpreter(version, "win-amd64")))


def test_debians_python_without_its_venv_package():
    assert "python3-venv" in str(causes.of_ensurepip("python: No module named ensurepip"))


def test_a_portable_folder_never_replaces_one_that_exists(tmp_path):
    (tmp_path / "mine.txt").touch()
    with pytest.raises(causes.Failure, match="exists already"):
        portable.main([str(tmp_path)])
    assert list(tmp_path.iterdir()) == [tmp_path / "mine.txt"]


def test_a_portable_folder_has_what_the_wheel_has():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]["targets"]["wheel"]
    assert set(portable._OF_THE_APP) == {*settings["packages"], *settings["force-include"]}


@pytest.mark.parametrize("name", ["Kamni.bat", "Kamni-class.bat"])
def test_the_files_to_click_are_as_cmd_needs_them(name):
    data = (ROOT / name).read_bytes()
    assert data.count(b"\n") == data.count(b"\r\n")
    assert data.partition(b"chcp 866")[0].isascii() and "распакуйте архив" in data.decode("cp866")


def test_the_file_to_click_looks_for_the_supported_pythons():
    script, minors = (ROOT / "Kamni.bat").read_text("cp866"), [int(version[2:]) for version in VERSIONS]
    assert set(re.findall(r"for %%v in \((.*?)\)", script)) == {" ".join(map(str, reversed(minors)))}
    assert f"range({minors[0]}, {minors[-1] + 1})" in script
    assert set(re.findall(r"Python (3\.\d+)", script)) == {VERSIONS[-1]}
