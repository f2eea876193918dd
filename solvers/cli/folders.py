"""Writes a folder of files whole or not at all."""

import errno
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from solvers.cli.console import file_trouble
from solvers.core.errors import InputError
from solvers.locale import _


def replace_files(folder: Path, files: dict[str, bytes], old: list[str]) -> None:
    """Put `files` in the place of the `old` ones, all or none: after any failure the folder is as it was."""
    moved: list[tuple[Path, Path]] = []
    path = folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with _scratch(folder) as aside:
            moves = [(folder / name, Path(aside, f"old-{at}")) for at, name in enumerate(old)]
            for at, (name, data) in enumerate(files.items()):
                Path(aside, str(at)).write_bytes(data)
                moves.append((Path(aside, str(at)), folder / name))
            try:
                for (source, target), name in zip(moves, [*old, *files], strict=True):
                    path = folder / name
                    if path.is_dir():
                        raise IsADirectoryError(errno.EISDIR, "")
                    target.parent.mkdir(exist_ok=True)
                    moved.append((source.rename(target), source))
            except BaseException:
                for now, before in reversed(moved):
                    now.rename(before)
                raise
    except OSError as error:
        raise InputError(_("cannot write {path}: {cause}", path=path, cause=file_trouble(error))) from error


@contextmanager
def _scratch(folder: Path) -> Iterator[Path]:
    """Not `tempfile`'s: on Windows, files made there would keep rights that shut other users out."""
    path = folder / f".kamni-{secrets.token_hex(4)}"
    path.mkdir()
    try:
        yield path
    finally:
        shutil.rmtree(path, ignore_errors=True)
