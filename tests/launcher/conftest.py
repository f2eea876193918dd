"""A small project that run.py can really install: its one library is a wheel in a folder."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
COMMAND = "import sys, pebble; print(pebble.NAME, *sys.argv[1:]); sys.exit(2 if 'bad' in sys.argv else 0)"


def write_wheel(folder, name, version, tag="py3-none-any"):
    with zipfile.ZipFile(folder / f"{name}-{version}-{tag}.whl", "w") as wheel:
        about = f"{name}-{version}.dist-info"
        wheel.writestr(f"{name}.py", f"NAME = '{name} {version}'")
        wheel.writestr(f"{about}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
        wheel.writestr(f"{about}/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n")
        wheel.writestr(f"{about}/RECORD", "")


class Project:
    def __init__(self, folder):
        self.folder = folder

    def settings(self, **pip):
        """pip may look in `wheels`, and at nothing that this computer is set up with."""
        own = {name: value for name, value in os.environ.items() if not name.upper().startswith("PIP_")}
        local = {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": "wheels", "NO_PROXY": "*"}
        return {"cwd": self.folder, "env": own | local | pip, "encoding": "utf-8", "stdin": subprocess.PIPE}

    def run(self, *words, **pip):
        return subprocess.run([sys.executable, "run.py", *words], capture_output=True, **self.settings(**pip))


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("Камни (1)")
    shutil.copy(ROOT / "run.py", folder)
    shutil.copytree(ROOT / "launcher", folder / "launcher")
    (folder / "solvers").mkdir()
    (folder / "solvers" / "__init__.py").touch()
    (folder / "solvers" / "cli.py").write_text(COMMAND)
    (folder / "requirements.txt").write_text("pebble==1")
    (folder / "wheels").mkdir()
    write_wheel(folder / "wheels", "pebble", 1)
    write_wheel(folder / "wheels", "pebble", 2)
    write_wheel(folder / "wheels", "pebble", 3, "cp27-cp27m-win32")
    first = Project(folder).run()
    assert first.stdout == "pebble 1\n", first.stderr
    return folder


@pytest.fixture
def project(installed, tmp_path):
    """A copy of the installed project."""
    return Project(shutil.copytree(installed, tmp_path / "копия", symlinks=True))
