"""A list of students as teachers paste it: numbered, from a spreadsheet, with a heading or blank lines."""

import re
import unicodedata

from solvers.core.errors import InputError, LimitError
from solvers.locale import _
from solvers.teaching.variants.settings import MAX_VARIANTS

MAX_NAME = 80
_NUMBERING = re.compile(r"^(?:№ ?\d+[.)]?\s*|\d+ ?[.)]\s*|\d+\s+(?:[-–—]\s+)?|[•*–—-]\s+)(?=\D|$)")
# Cells beside a name: row numbers, marks, dates, telephones, addresses.
_NO_NAME = re.compile(r"[№\s.,:/()+-]*\d[\d\s.,:/()+-]*|\S+@\S+\.\w+")
_HEADING = re.compile(
    r"(?:№|#|no\.?|n|п/п|номер|ф\.? ?и\.?(?: ?о\.?)?|фамилия|имя|отчество|класс|список|класса|ученик[аи]?|учащегося"
    r"|учащи[ей]ся|обучающегося|full|first|last|name|surname|students?|class|[ ,:]|и )+",
    re.IGNORECASE,
)


def plain(text: str) -> str:
    """A name or a title on one line, without the control characters that documents cannot hold."""
    visible = (c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf", "Cs", "Cn"))
    return " ".join(unicodedata.normalize("NFC", "".join(visible)).split())


def checked_name(text: str) -> str:
    if len(name := plain(text)) > MAX_NAME:
        raise InputError(_("“{text}…” is longer than {n} characters", text=name[:30], n=MAX_NAME))
    return name


def read_names(text: str) -> tuple[str, ...]:
    """One name for each line that holds one. A single line is split at its commas, semicolons or tabs."""
    if len(text) > 1000 * MAX_VARIANTS:
        raise LimitError(_("the list has more than {n} names", n=MAX_VARIANTS))
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if plain(line)]
    if len(lines) == 1 and len(parts := re.split(r"[,;\t]", lines[0][1])) > 2 and not _NO_NAME.fullmatch(parts[0]):
        lines = [(lines[0][0], part) for part in parts]
    names: list[str] = []
    for number, line in lines:
        cells = [_unquoted(plain(cell)) for cell in re.split(r'[\t;]|(?<=[\d"]),|^,|,$', line)]
        if not names and (heading := [cell for cell in cells if cell]) and _is_heading(heading):
            continue
        name = _NUMBERING.sub("", " ".join(cell for cell in cells if cell and not _NO_NAME.fullmatch(cell)))
        try:
            names += [checked_name(name)] if name else []
        except InputError as error:
            raise error.at(_("line {n} of the list", n=number)) from None
    if len(names) > MAX_VARIANTS:
        raise LimitError(_("the list has more than {n} names", n=MAX_VARIANTS))
    return tuple(names)


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"').strip() if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell


def _is_heading(cells: list[str]) -> bool:
    return any(1 < len(cell) < 40 and _HEADING.fullmatch(cell) for cell in cells[:2]) or cells[0] == "№"
