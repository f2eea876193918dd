"""Prepares what a command needs, and hands over to it."""

import io
import os
import signal
import subprocess
import sys

from launcher import ROOT, causes, environment, portable

_ON_ALL_CORES = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]


def start(words: list[str]) -> int:
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        if words[:1] == ["portable"]:
            portable.main(words[1:])
            return 0
        if words[:1] == ["test"]:
            environment.prepare("requirements-dev.txt")
            os.chdir(ROOT)
            return _hand_over("pytest", words[1:] or _ON_ALL_CORES)
        environment.prepare("requirements.txt")
        if sys.platform != "win32":  # a Python that is still starting answers Ctrl+C with a traceback
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        return _hand_over("solvers.cli", words)
    except OSError as error:
        raise causes.of_system(error) from None


def _hand_over(module: str, words: list[str]) -> int:
    """From here on Ctrl+C is the command's own business."""
    command = [str(environment.python()), "-m", module, *words]
    os.environ["PYTHONPATH"] = str(ROOT)
    if os.name == "posix":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda _number, _frame: None)  # Windows sends it to the whole console
    return subprocess.call(command)
