"""Which Python this is, and which ones the libraries are built for."""

import json
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

VERSIONS = ("3.11", "3.12", "3.13", "3.14", "3.15")  # Kamni.bat lists them too
_QUESTION = (
    "import json, sys, sysconfig as s; "
    "print(json.dumps([s.get_python_version(), s.get_platform(), sys.maxsize > 2**32, s.get_path('purelib')]))"
)


@dataclass(frozen=True)
class Interpreter:
    version: str  # 3.13
    platform: str  # win-amd64
    is_64_bit: bool = True
    libraries: Path = field(default=Path(), compare=False)  # its site-packages

    @property
    def is_too_new(self) -> bool:
        return _numbers(self.version) > _numbers(VERSIONS[-1])


def interpreter_at(python: Path) -> Interpreter | None:
    """None if that program does not run."""
    try:
        answer = subprocess.run([python, "-I", "-c", _QUESTION], input=b"", capture_output=True, check=True).stdout
        version, platform, is_64_bit, libraries = json.loads(answer)
    except (OSError, subprocess.CalledProcessError, ValueError):
        return None
    return Interpreter(version, platform, is_64_bit, Path(libraries))


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]
