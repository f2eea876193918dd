"""A class list as teachers have it: a name to a line, or a table with headings, marks and totals."""

import csv
import re
from collections.abc import Iterable
from dataclasses import dataclass
from io import StringIO

from solvers.core.errors import InputError, LimitError, said_of
from solvers.locale import _
from solvers.teaching.variants.names import checked_name, plain
from solvers.teaching.variants.settings import MAX_VARIANTS

MAX_CHARACTERS = 1_000_000
_MAX_ROWS, _MAX_COLUMNS = 5 * MAX_VARIANTS, 60
_MOST_TAILS = 5
_HEADING_WITHIN = 15  # rows from the top

_NUMBERING = re.compile(r"^(?:№ ?\d+[.)]?\s*|\d+ ?[.)]\s*|\d+\s+(?:[-–—]\s+)?|[•*–—-]\s+)(?=\D|$)")
_CLASS = r"\d{1,2}[ -]?[«\"]?[^\W\d][»\"]?(?: класс)?|\d{1,2} класс"
_SEX = r"[мж]|муж\.?|жен\.?|мужской|женский"
_FIGURES = r"[№\s.,:/()+-]*\d[\d\s.,:/()%+-]*"
_MAIL = r"[^\s@]+@[\w.-]+"
_NO_NAME = re.compile(rf"{_FIGURES}|{_MAIL}|{_CLASS}|{_SEX}|[-–—:=_.\s]*", re.IGNORECASE)
# What follows a name on its line: a class, a sex, an address, a date or a telephone.
_TAIL = re.compile(rf"(?<![ ,])[ ,]++(?:[-–—] )?\(?(?:{_CLASS}|{_SEX}|{_MAIL}|\+?\d[\d ./()-]{{6,20}}\d)\)?$")
_WORDS = re.compile(r"[^\W\d_]{2}[^\d@]*")
_GARBLED = re.compile(r"[а-яі][А-ЯЈ]+\b")
_PATRONYMIC = re.compile(r".*(?:ич|вна|чна|оглы|кызы)", re.IGNORECASE)
_HEADING = re.compile(
    r"(?:ф\.? ?и\.?(?: ?о\.?)?|фамилия|имя|отчество|учени(?:к[аи]?|ков|цы?)|студент(?:а|ы|ов)?|участник[аи]?"
    r"|реб[её]нка?|(?:уча|обучаю)щ\w+ся|\(?полностью\)?|\(при наличии\)"
    r"|(?:full|first|last|sur)? ?name|students?|pupils?|и |[ :,/])+",
    re.IGNORECASE,
)
_SURNAME = re.compile(r"фамилия|(?:sur|last ?)name", re.IGNORECASE)
_NUMBER_SIGN = re.compile(r"^(?:№|n |#)(?: ?п/?п\.?)? *", re.IGNORECASE)
# A line about the list itself.
_ABOUT = re.compile(
    r"(?:список|класс|классный|class|итого|всего|total|средний балл|журнал|[мг][абк]?оу)\b|\d+\W*\w?\W* класс\b"
    r"|```|sep=$|(?:учитель|дата|предмет|мальчиков|девочек|teacher|date) ?:|[\d/ –-]+ уч"
    r"|(?:\d\S* )?(?:под)?группа\b|(?:директор|завуч|количество|№ ?п/?п|(?:№ )?(?:фио|фамилия))\b",
    re.IGNORECASE,
)

Row = tuple[int, list[str]]  # with its line


@dataclass(frozen=True)
class ClassList:
    """The rows under the heading, if there is one. All have as many cells as `headings`."""

    headings: list[str]
    rows: list[Row]

    def cells(self, column: int) -> list[str]:
        return [cells[column] for _line, cells in self.rows if cells[column]]

    def name_columns(self) -> list[int]:
        """The columns headed as names, surnames first; or else the first with names, and their parts that follow."""
        every = range(len(self.headings))
        wordy = [column for column in every if _mostly(map(_is_words, self.cells(column)))]
        if headed := [column for column in wordy if _is_heading(self.headings[column])]:
            return sorted(headed, key=lambda column: not _SURNAME.match(self.headings[column]))
        variety = {column: len(set(self.cells(column))) for column in wordy}
        varied = [column for column in wordy if variety[column] >= 0.7 * max(variety.values())]
        if not varied:
            return [column for column in every if not all(map(_NO_NAME.fullmatch, self.cells(column)))][:1]
        found = [next((c for c in varied if _mostly(map(str.istitle, self.cells(c)))), varied[0])]
        surnames = self.cells(found[0])
        if found[0] + 1 in wordy and _mostly(" " not in _bare(cell) for cell in surnames):
            lower = _bare(surnames[0]).islower()
            if _mostly(cell.islower() == lower for cell in self.cells(found[0] + 1)):
                found.append(found[0] + 1)
        if (last := found[-1] + 1) in wordy and _mostly(map(_PATRONYMIC.fullmatch, self.cells(last))):
            found.append(last)
        return found

    def names(self, columns: Iterable[int] = ()) -> tuple[str, ...]:
        """The students, from these columns (counted from 0) or else from `name_columns`."""
        picked = list(columns)
        if any(not 0 <= column < len(self.headings) for column in picked):
            raise InputError(_("the list has only {n} {n:column|columns}", n=len(self.headings)))
        names, chosen = [], picked or self.name_columns()
        for line, cells in self.rows:
            name = " ".join(cells[column] for column in chosen if picked or not _NO_NAME.fullmatch(cells[column]))
            if not name and not any(cells[1:]) and " " in _bare(cells[0]) and _is_words(cells[0]):
                name = cells[0]  # typed in below a pasted table
            with said_of(_("line {n} of the list", n=line)):
                names.append(checked_name(name if picked and _NO_NAME.fullmatch(name) else _bare(name)))
        if len(names := list(filter(None, names))) > MAX_VARIANTS:
            raise _too_long()
        if _mostly(map(_GARBLED.match, names)):
            raise InputError(_("the names are garbled, as in «{name}»: save the list as UTF-8", name=names[0]))
        return tuple(names)


def read_class_list(text: str) -> ClassList:
    """A single line of three names or more is a row of names."""
    if len(text) > MAX_CHARACTERS:
        raise _too_long()
    rows = _rows(text)
    if len(rows) == 1 and len(row := list(filter(None, rows[0][1]))) > 2 and all(map(_is_words, row)):
        one_person = len(row) == 3 and " " not in row[2] and _PATRONYMIC.fullmatch(row[2])
        rows = rows if one_person else [(rows[0][0], [cell]) for cell in row]
    width = min(max((len(cells) for _line, cells in rows), default=1), _MAX_COLUMNS)
    rows = [(line, (cells + [""] * width)[:width]) for line, cells in rows]
    at = _heading_row([cells for _line, cells in rows])
    headings = [""] * width if at is None else rows[at][1]
    below = rows if at is None else rows[at + 1 :]
    below = [row for row in below if row[1] != headings and not _is_about(row[1])]
    if _NUMBER_SIGN.match(headings[0]) and headings[0] in headings[1:]:  # the list goes on in a second block of columns
        step = headings.index(headings[0], 1)
        below = [(n, (cells[at:] + [""] * step)[:step]) for at in range(0, width, step) for n, cells in below]
        headings = headings[:step]
    return ClassList(headings, below)


def _too_long() -> LimitError:
    return LimitError(_("the list has more than {n} names", n=MAX_VARIANTS))


def _rows(text: str) -> list[Row]:
    """The sign between cells is one that half of the lines have, or else a tab."""
    lines = [line.strip() for line in re.sub(r'"[^"]*"', "q", text).splitlines() if line.strip()]
    separator = next((sign for sign in "\t;|," if 2 * sum(sign in line for line in lines) >= len(lines)), "\t")
    for quoting in (csv.QUOTE_MINIMAL, csv.QUOTE_NONE):  # a stray quote must not swallow the lines after it
        source = StringIO(text.replace("\0", ""), newline=None)
        reader = csv.reader(source, delimiter=separator, skipinitialspace=True, quoting=quoting, strict=True)
        try:
            rows = [(reader.line_num, [plain(cell[:1000])[:200] for cell in cells]) for cells in reader]
        except csv.Error:
            continue
        if len(rows := [row for row in rows if any(row[1])]) <= _MAX_ROWS:
            return rows
    raise _too_long()


def _heading_row(rows: list[list[str]]) -> int | None:
    for at, cells in enumerate(rows[:_HEADING_WITHIN]):
        headed = [column for column, cell in enumerate(cells) if _is_heading(cell)]
        if headed and any(following[headed[0]] == cells[headed[0]] for following in rows[at + 1 : at + 2]):
            break  # a column that says "student" of everyone
        if headed and (len(cells) > 1 or at == 0 or len(cells[0]) > 8 or any(map(_is_about, rows[:at]))):
            return at
    # Headings in other words stand over a column of numbers, and have no number among them.
    top = next((at for at, cells in enumerate(rows) if sum(map(bool, cells)) > 1), len(rows))
    if len(rows) > top + 1 and not any(re.search(r"\d", cell) for cell in rows[top]):
        for heading, *cells in zip(*rows[top : top + 4], strict=True):
            if (len(heading) > 2 or heading in ("№", "#")) and all(re.match(r"\d", cell) for cell in cells):
                return top
    return None


def _is_heading(cell: str) -> bool:
    return len(cell) < 60 and bool(_HEADING.fullmatch(_NUMBER_SIGN.sub("", cell))) and cell not in ("/", ":", ",")


def _is_about(cells: list[str]) -> bool:
    return bool(_ABOUT.match(next(filter(None, cells), "")))


def _is_words(cell: str) -> bool:
    return bool(_WORDS.fullmatch(_bare(cell))) and not _NO_NAME.fullmatch(cell)


def _bare(name: str) -> str:
    """Without its number in the list, and without what follows it."""
    name = _NUMBERING.sub("", name)
    for _tail in range(_MOST_TAILS):
        name = _TAIL.sub("", name)
    return name.replace(",", " ").strip(" ;")


def _mostly(tests: Iterable[object]) -> bool:
    passed = list(map(bool, tests))
    return 2 * sum(passed) > len(passed)
