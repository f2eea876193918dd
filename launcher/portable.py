"""Makes a folder that holds Kamni with a Python of its own, for Windows PCs with no Python and no internet."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from launcher import ROOT, causes
from launcher.installing import install
from launcher.interpreter import interpreter_at

_OF_PYTHON = ("python*.exe", "*.dll", "LICENSE*", "DLLs", "Lib", "Library/bin")  # the last is where conda keeps DLLs
_NOT_OF_PYTHON = ("site-packages", "test", "idlelib", "turtledemo", "*.pdb")
_NOT_OF_LIBRARIES = ("pip", "pip-*", "pandas/tests", "pyarrow/tests", "pyarrow/include")
_OF_THE_APP = ("app.py", "pages", "solvers", ".streamlit/config.toml")
_FOR_THE_USER = ("Kamni*.bat", "examples", "docs/*.md", "docs/pictures")


def main(words: list[str]) -> None:
    if len(words) > 1 or any(word.startswith("-") for word in words):
        raise causes.Failure(
            "python run.py portable [ПАПКА] собирает переносную папку; по умолчанию это Kamni-portable.",
            "python run.py portable [FOLDER] makes a portable folder; the default is Kamni-portable.",
        )
    folder = Path(words[0]).resolve() if words else ROOT / "Kamni-portable"
    if os.path.lexists(folder):
        raise causes.Failure(
            f"{folder} уже существует. Удалите эту папку или назовите новую: python run.py portable ПАПКА",
            f"{folder} exists already. Delete it, or name a new folder: python run.py portable FOLDER",
        )
    if os.name != "nt":
        raise causes.Failure(
            "Переносную папку можно собрать только в Windows.", "A portable folder can be made only on Windows."
        )
    folder.mkdir(parents=True)
    try:
        _fill(folder)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    causes.say(
        f"Готово: {folder}. Скопируйте эту папку целиком на другой компьютер и дважды щёлкните в ней Kamni.bat.",
        f"Done: {folder}. Copy this whole folder to another computer, and double-click Kamni.bat in it.",
    )


def _fill(folder: Path) -> None:
    causes.say("Копируется Python.", "Copying Python.")
    home, python = folder / "python", folder / "python" / "python.exe"
    _copy(Path(sys.base_prefix), _OF_PYTHON, home, _NOT_OF_PYTHON)
    found = interpreter_at(python)
    if not found or not found.libraries.resolve().is_relative_to(home.resolve()):
        raise causes.Failure(
            "Копия этого Python не работает сама по себе. Возьмите Python с https://www.python.org/downloads/windows/",
            "A copy of this Python does not run by itself. Use one from https://www.python.org/downloads/windows/",
        )
    if failure := causes.of_python(found):
        raise failure
    install(python, found, ROOT / "requirements.txt", "--no-compile")
    causes.say("Копируются «Камни».", "Copying Kamni.")
    for pattern in _NOT_OF_LIBRARIES:
        for unused in found.libraries.glob(pattern):
            shutil.rmtree(unused)
    _copy(ROOT, _OF_THE_APP, folder / "app")
    (found.libraries / "kamni.pth").write_text(os.path.relpath(folder / "app", found.libraries), "ascii")
    # A read-only copy cannot keep what it compiles, and copying changes the dates that the usual check goes by.
    compiling = ["-m", "compileall", "-qqf", "--invalidation-mode", "checked-hash"]
    subprocess.run([python, "-I", *compiling, home / "Lib", folder / "app"], check=False)
    _copy(ROOT, _FOR_THE_USER, folder)  # last, so that a folder that was cut short has nothing to click


def _copy(source: Path, patterns: tuple[str, ...], target: Path, without: tuple[str, ...] = ()) -> None:
    ignore = shutil.ignore_patterns("__pycache__", *without)
    for path in (path for pattern in patterns for path in source.glob(pattern)):
        copied = target / path.relative_to(source)
        copied.parent.mkdir(parents=True, exist_ok=True)
        if path.is_dir():
            shutil.copytree(path, copied, ignore=ignore, copy_function=shutil.copyfile)
        else:
            shutil.copyfile(path, copied)
