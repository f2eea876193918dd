"""A list of students as teachers paste it: numbered, from a spreadsheet, with a heading or blank lines."""

import csv
import re
import unicodedata

from solvers.core.errors import InputError, LimitError
from solvers.locale import _
from solvers.teaching.variants.settings import MAX_VARIANTS

MAX_NAME = 80
_NUMBERING = re.compile(r"^(?:№ ?\d+[.)]?\s*|\d+ ?[.)]\s*|\d+\s+(?:[-–—]\s+)?|[•*–—-]\s+)(?=\D|$)")
# Cells beside a name: row numbers, marks, dates, telephones, addresses.
_NO_NAME = re.compile(r"[№\s.,:/()+-]*\d[\d\s.,:/()+-]*|[^\s@]+@[\w.-]+")
# The heading of a column of names, and a line that is the title of a list.
_HEADING = re.compile(
    r"(?:ф\.? ?и\.?(?: ?о\.?)?|фамилия|имя|отчество|ученик[аи]?|учащегося|учащи[ей]ся|обучающ\w+ся"
    r"|(?:full |first |last |sur)?name|students?|и |[ :])+",
    re.IGNORECASE,
)
_TITLE = re.compile(r"(?:список|класс|class)\b|\d+\W*\w?\W* класс\b|```", re.IGNORECASE)
_HEADING_WITHIN = 6  # lines from the top


def plain(text: str) -> str:
    """A name or a title on one line, without the control characters that documents cannot hold."""
    visible = (c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf", "Cs", "Cn"))
    return " ".join(unicodedata.normalize("NFC", "".join(visible)).split())


def checked_name(text: str) -> str:
    if len(name := plain(text)) > MAX_NAME:
        raise InputError(_("“{text}…” is longer than {n} characters", text=name[:30], n=MAX_NAME))
    return name


def read_names(text: str) -> tuple[str, ...]:
    """One name for each line that holds one; a single line of three cells or more is a row of names.

    Under a heading row, only the columns that it calls names count, and the lines above it are dropped.
    """
    if len(text) > 200 * MAX_VARIANTS:
        raise LimitError(_("the list has more than {n} names", n=MAX_VARIANTS))
    rows = [(number, _cells(line)) for number, line in enumerate(text.splitlines(), 1) if plain(line)]
    if len(rows) == 1 and len(rows[0][1]) > 2 and not _NO_NAME.fullmatch(rows[0][1][0]):
        rows = [(rows[0][0], [cell]) for cell in rows[0][1]]
    names: list[str] = []
    for number, cells in _under_heading(rows):
        name = " ".join(cell for cell in cells if cell and not _NO_NAME.fullmatch(cell))
        try:
            if not _TITLE.match(name) and (name := checked_name(_NUMBERING.sub("", name))):
                names.append(name)
        except InputError as error:
            raise error.at(_("line {n} of the list", n=number)) from None
    if len(names) > MAX_VARIANTS:
        raise LimitError(_("the list has more than {n} names", n=MAX_VARIANTS))
    return tuple(names)


def _cells(line: str) -> list[str]:
    separator = next((sign for sign in "\t;," if sign in line), "\t")
    try:
        return [plain(cell) for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]
    except csv.Error:  # a cell so long that it is refused anyway
        return [plain(line)]


def _name_columns(cells: list[str]) -> list[int]:
    return [column for column, cell in enumerate(cells) if len(cell) < 40 and _HEADING.fullmatch(cell)]


def _under_heading(rows: list[tuple[int, list[str]]]) -> list[tuple[int, list[str]]]:
    for at, (_number, heading) in enumerate(rows[:_HEADING_WITHIN]):
        columns = _name_columns(heading)
        if columns and at + 1 < len(rows) and _name_columns(rows[at + 1][1]) == columns:
            break  # a column that says "student" of everyone
        if columns and (at == 0 or len(heading) > 1 or _TITLE.match(rows[0][1][0])):
            return [
                (number, [cells[column] for column in columns] if len(cells) == len(heading) > 1 else cells)
                for number, cells in rows[at + 1 :]
            ]
    return rows
