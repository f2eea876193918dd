"""Runs the typst templates. Every text reaches them as data, never as markup."""

import json
import threading
from collections.abc import Iterable
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

from solvers.core.pacing import checkpoint

Data = dict[str, Any]

_TEMPLATES = Path(__file__).parent / "templates"
_RUNS_REMEMBERED = 10  # typst keeps what it has laid out, some 4 MB a solution, for this many more runs
_one_at_a_time = threading.Lock()


def typeset(template: str, parts: Iterable[Data]) -> bytes:
    """One PDF. Its parts are laid out one by one, so that the memory needed does not grow with their number."""
    files = []
    for data in parts:
        checkpoint()
        with _one_at_a_time:
            files.append(_compile(_TEMPLATES / f"{template}.typ", data, pdf_tags=False))
            for _run in range(_RUNS_REMEMBERED + 1):
                _compile(b"", {})
    return bytes(files[0]) if len(files) == 1 else _merged(files)


def pictures(template: str, data: Data) -> list[bytes]:
    """Each page of a short document as PNG."""
    with _one_at_a_time:
        made = _compile(_TEMPLATES / f"{template}.typ", data, format="png", ppi=120)
    return made if isinstance(made, list) else [made]


def _compile(source: Path | bytes, data: Data, **settings: Any) -> Any:
    import typst

    inputs = {"data": json.dumps(data, ensure_ascii=False)}
    main: Any = source if isinstance(source, bytes) else str(source)
    return typst.compile(main, font_paths=_fonts(), ignore_system_fonts=True, sys_inputs=inputs, **settings)


@cache
def _fonts() -> Any:
    import typst

    return typst.Fonts(include_system_fonts=False)


def _merged(files: list[bytes]) -> bytes:
    from pypdf import PdfWriter

    writer, merged = PdfWriter(clone_from=BytesIO(files[0])), BytesIO()
    for file in files[1:]:
        checkpoint()
        writer.append(BytesIO(file))
    writer.write(merged)
    return merged.getvalue()
