"""Reading files: time against the number of pages, and how soon one past a limit is refused."""

import io
import sys
import zipfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import typst
from pypdf import PdfReader, PdfWriter

from benchmarks.measure import best_time, report
from solvers import LimitError
from solvers.statements.sources.formats import read_document

LINES = (Path(__file__).parents[1] / "examples" / "statement.txt").read_text("utf-8").splitlines() * 2


def pdf(pages: int) -> bytes:
    source = (
        '#set page(numbering: "1", header: [Пробная работа])\n#set par(justify: true)\n'
        f"#for _ in range({pages}) {{ sys.inputs.text; pagebreak(weak: true) }}"
    )
    made = typst.compile(source.encode(), sys_inputs={"text": "\n".join(LINES)}, ignore_system_fonts=True)
    assert isinstance(made, bytes)
    return made


def dense_pdf(characters: int) -> bytes:
    """One page in small print, many times over."""
    page = PdfReader(io.BytesIO(typst.compile(b"#set text(5pt); #lorem(3000)", ignore_system_fonts=True))).pages[0]
    writer, file = PdfWriter(), io.BytesIO()
    for _ in range(characters // len(page.extract_text()) + 1):
        writer.add_page(page)
    writer.write(file)
    return file.getvalue()


def word(body: str) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", f"<document><body>{body}</body></document>")
    return file.getvalue()


def docx(pages: int) -> bytes:
    return word("".join(f"<p><r><t>{line}</t></r></p>" for line in LINES) * pages)


def rtf(pages: int) -> bytes:
    page = "".join("{" + "".join(f"\\u{ord(sign)}\\'3f" for sign in line) + "}\\par " for line in LINES)
    return f"{{\\rtf1 {page * pages}}}".encode()


def html(pages: int) -> bytes:
    return ("".join(f"<p>{line}</p>" for line in LINES) * pages).encode()


def refused(data: bytes) -> None:
    with suppress(LimitError):
        read_document(data)
        raise AssertionError("the file was read")


def main() -> int:
    makers: list[Callable[[int], bytes]] = [pdf, docx, rtf, html]
    met = []
    for make in makers:
        short = best_time(partial(read_document, make(30)), repeats=3)
        long = best_time(partial(read_document, make(300)), repeats=1)
        growth = long / short / 10
        figure = f"{long:.2f} s for 300 pages, {growth:.2f} times the time per page of 30"
        met.append(report(make.__name__.upper(), figure, "under 1.5 times", growth < 1.5))
    too_much = {
        "501 pages": pdf(501),
        "2.1 million characters of PDF": dense_pdf(2_100_000),
        "10 MB of empty paragraphs": word("<p/>" * 2_500_000),
    }
    for name, data in too_much.items():
        seconds = best_time(partial(refused, data), repeats=1)
        met.append(report(f"refusing {name}", f"{seconds:.2f} s", "under 2 s", seconds < 2))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
