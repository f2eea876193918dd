"""Installs a requirements file for a Python."""

import shutil
import subprocess
import sys
from pathlib import Path

from launcher import causes
from launcher.interpreter import Interpreter

_LINES_SHOWN = 4


def install(python: Path, interpreter: Interpreter, requirements: Path, *options: str) -> None:
    """Only wheels: building a library takes compilers that users lack, and would fail with a misleading error."""
    causes.say(
        "Устанавливаются библиотеки, это займёт несколько минут. Не закрывайте окно.",
        "Installing libraries; it takes a few minutes. Keep this window open.",
    )
    if not (interpreter.libraries / "pip" / "__main__.py").exists() and (output := _failure_of(python, "ensurepip")):
        raise causes.of_ensurepip(output)
    quietly = ["--disable-pip-version-check", "--no-input", "--no-warn-script-location"]
    if output := _failure_of(python, "pip", "install", "--only-binary=:all:", *quietly, *options, "-r", requirements):
        raise causes.of_pip(output, interpreter)
    # The sandbox is a program in Scripts. It needs the C runtime that Python brings and Windows may lack.
    for library in Path(sys.base_prefix).glob("vcruntime*.dll"):
        if not (copy := interpreter.libraries.parents[1] / "Scripts" / library.name).exists():
            copy.parent.mkdir(exist_ok=True)
            shutil.copyfile(library, copy)


def _failure_of(python: Path, *command: str | Path) -> str:
    """Runs a module, showing a dot for each line that it prints. Returns those lines if it fails."""
    lines = []
    with subprocess.Popen(
        [python, "-I", "-u", "-X", "utf8", "-m", *command],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        for line in process.stdout or ():
            lines.append(line.rstrip())
            print(end=".", file=sys.stderr, flush=True)
    print(file=sys.stderr)
    if not process.returncode:
        return ""
    for line in list(filter(None, lines))[-_LINES_SHOWN:]:
        print(line[:400], file=sys.stderr)
    return "\n".join([*lines, f"exit code {process.returncode}"])
