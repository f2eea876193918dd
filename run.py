"""Runs Kamni with nothing but Python installed.

`python run.py` starts the app, `python run.py test` the tests, and `python run.py portable` makes a folder for Windows
PCs that have no Python. Any other arguments go to the `kamni` command. The first run needs the internet.

An old Python 3 must be able to parse this file, to be told that it is too old.
"""

import sys


def prepare(requirements: str) -> None:
    """Make .venv, and install a requirements file in it."""
    from launcher import environment

    environment.prepare(requirements)


def main(words: "list[str]") -> int:
    if tuple(sys.version_info) < (3, 11):
        old = sys.version.split()[0]
        sys.exit(
            "Python " + old + " слишком старый: нужен 3.11 или новее, с https://www.python.org/downloads/\n"
            "Python " + old + " is too old: get 3.11 or newer from https://www.python.org/downloads/"
        )
    try:
        from launcher.start import start

        return start(words)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
