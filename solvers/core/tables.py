"""A table that a teacher brings, as text."""

from io import BytesIO
from itertools import islice
from zipfile import ZipFile

from solvers.core.errors import InputError, LimitError
from solvers.core.files import ENCODINGS, decode
from solvers.core.markup import swells
from solvers.locale import _

MAX_ROWS, MAX_COLUMNS = 5000, 60
_MAX_UNPACKED, _MAX_TAGS, _MAX_SHEETS = 20_000_000, 500_000, 100
_LONGEST_CELL = 200
_COVER = 3  # rows


def table_text(data: bytes) -> str:
    """A text or CSV file as it is; the first sheet of an XLSX file that is more than a cover, as if it were pasted."""
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise _not_a_table()
    if not data.startswith(b"PK\x03\x04"):
        return decode(data, ENCODINGS - {"koi8-r"})  # its small letters are the capitals of CP1251
    from openpyxl import load_workbook  # type: ignore[import-untyped,unused-ignore]

    try:
        _check_size(ZipFile(BytesIO(data)))
        text = ""
        for sheet in load_workbook(BytesIO(data), read_only=True, data_only=True).worksheets:
            if sheet.sheet_state == "visible" and _filled(text) <= _COVER:
                sheet.reset_dimensions()  # some programs state them wrongly
                rows = islice(sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True), MAX_ROWS + 1)
                text = max(text, "\n".join("\t".join(map(_cell, row)).rstrip() for row in rows).rstrip(), key=_filled)
    except InputError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise _not_a_table() from error
    return text


def _filled(text: str) -> int:
    return sum(map(bool, text.split("\n")))


def _check_size(archive: ZipFile) -> None:
    if sum(entry.file_size for entry in archive.infolist()) > _MAX_UNPACKED:
        raise too_many_rows()
    parts = [archive.read(name) for name in archive.namelist() if "/media/" not in name]
    if any(map(swells, parts)):
        raise _not_a_table()
    tags, sheets = (sum(part.count(mark) for part in parts) for mark in (b"<", b"sheetId"))
    if tags > _MAX_TAGS or sheets > _MAX_SHEETS:
        raise LimitError(_("the workbook is too large: copy the table into a new one, or paste its cells"))


def too_many_rows() -> LimitError:
    return LimitError(_("a table has at most {n:,} rows", n=MAX_ROWS))


def _cell(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else " ".join(str(value)[:_LONGEST_CELL].split())


def _not_a_table() -> InputError:
    return InputError(_("a table is read from an XLSX, CSV or text file. Save it so, or paste its cells"))
