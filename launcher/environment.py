"""Keeps .venv working, with the libraries that the requirements files name."""

import os
import re
import shutil
import sys
import venv
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from launcher import ROOT, causes
from launcher.installing import install
from launcher.interpreter import Interpreter, interpreter_at

ENVIRONMENT = ROOT / ".venv"


def python() -> Path:
    return ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def prepare(requirements: str) -> None:
    """Install a requirements file, unless it is installed as it stands."""
    wanted = (ROOT / "requirements.txt").read_bytes() + (ROOT / requirements).read_bytes()
    stamp = f"installed-{requirements}"  # it lies among the libraries, and is lost with them
    found = _alive()
    with suppress(FileNotFoundError):
        if found and (found.libraries / stamp).read_bytes() == wanted:
            return
    with _alone():
        own = interpreter_at(Path(sys.executable))
        # If nothing was ever installed with another Python, this one may be the cure for that.
        if not found or (found != own and not any(found.libraries.glob("installed-*"))):
            if own and (failure := causes.of_python(own)):
                raise failure
            found = _made_anew()
        install(python(), found, ROOT / requirements)
        (found.libraries / stamp).write_bytes(wanted)


def _alive() -> Interpreter | None:
    """The environment's Python, if it still runs and is of the version that the environment was made with."""
    try:
        settings = (ENVIRONMENT / "pyvenv.cfg").read_text("utf-8", "replace")
    except (FileNotFoundError, NotADirectoryError):
        return None
    found, made_with = interpreter_at(python()), re.search(r"(?m)^version\w* *= *(\d+\.\d+)", settings)
    return found if found and made_with and found.version == made_with[1] else None


def _made_anew() -> Interpreter:
    if os.path.lexists(ENVIRONMENT):
        causes.say(
            "Папка .venv осталась от другого компьютера или другого Python и будет создана заново.",
            "The .venv folder is left from another computer or another Python, and will be made anew.",
        )
        if ENVIRONMENT.is_symlink() or ENVIRONMENT.is_file():
            ENVIRONMENT.unlink()  # what a link leads to is not ours
        else:
            shutil.rmtree(ENVIRONMENT)
    with suppress(ValueError):  # a path that venv refuses
        venv.create(ENVIRONMENT, symlinks=os.name != "nt")
    if found := _alive():
        return found
    raise causes.Failure(
        f"Python не запускается из папки {ENVIRONMENT}. Перенесите «Камни» туда, где разрешён запуск программ, "
        f"а в пути нет знака «{os.pathsep}».",
        f"Python does not run from {ENVIRONMENT}. Move Kamni to where programs may run, "
        f"and the path has no “{os.pathsep}”.",
    )


@contextmanager
def _alone() -> Iterator[None]:
    """A second double click must not install over the first. The system drops the lock when its holder ends."""
    with (ROOT / "run.py").open("rb", buffering=0) as file:
        try:
            if sys.platform == "win32":
                import msvcrt

                file.seek(2**30)  # past the end, since locked bytes cannot be read
                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                import fcntl

                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            raise causes.Failure(
                "Библиотеки уже устанавливаются в другом окне. Дождитесь его, а это можно закрыть.",
                "The libraries are being installed in another window. Wait for that one; this one may be closed.",
            ) from None
        except OSError:  # a network disk that has no locks
            pass
        yield
