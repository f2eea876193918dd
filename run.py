"""Runs Kamni with nothing but Python installed: `python run.py` starts the app, `python run.py test` the tests.

Any other arguments go to the `kamni` command. The first run makes an environment in .venv and needs the internet.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def prepare(requirements: str) -> None:
    """Install a requirements file, unless it is installed as it stands."""
    wanted = (ROOT / "requirements.txt").read_bytes() + (ROOT / requirements).read_bytes()
    stamp = ENVIRONMENT / f"installed-{requirements}"
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(
        "Установка библиотек, это займёт несколько минут. / Installing libraries; it takes a few minutes.",
        file=sys.stderr,
    )
    try:
        venv.create(ENVIRONMENT, with_pip=True, clear=not PYTHON.exists())
    except (OSError, subprocess.CalledProcessError, SystemExit):
        sys.exit(
            "Не удалось создать папку .venv: нужно право на запись, а в Debian и Ubuntu ещё пакет python3-venv.\n"
            "Could not make .venv: the folder must be writable, and Debian and Ubuntu need the python3-venv package."
        )
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-r", str(ROOT / requirements)], stdout=sys.stderr):
        sys.exit(
            "Не удалось установить библиотеки. Для первого запуска нужен интернет (см. docs/guide.ru.md).\n"
            "Could not install the libraries. The first run needs the internet (see docs/guide.md)."
        )
    stamp.write_bytes(wanted)


def main(words: "list[str]") -> int:
    if tuple(sys.version_info) < (3, 11):
        sys.exit("Нужен Python 3.11 или новее. / Python 3.11 or newer is needed.")
    testing = words[:1] == ["test"]
    prepare("requirements-dev.txt" if testing else "requirements.txt")
    command = ["pytest", *words[1:]] if testing else ["solvers.cli", *words]
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    try:
        return subprocess.call([str(PYTHON), "-m", *command], cwd=ROOT if testing else None, env=environment)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
