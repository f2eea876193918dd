"""The cells that an answer is written in, and how what was typed in them is read."""

import re
import unicodedata
from collections.abc import Sequence

from solvers.core.errors import InputError
from solvers.heaps import Answer
from solvers.locale import _

MAX_CHARACTERS = 4000
_NOTHING = ("-", "нет", "none")
_DASHES = str.maketrans("−–—", "---")


def cell_count(answer: Answer) -> int | None:
    """How many cells the form has; None for one line that takes any number of values, so as to give nothing away."""
    count = min(answer.query.kind.cells(answer.question.expects) or 0, len(answer.values))
    return count or None


def read_cells(typed: Sequence[str], count: int | None) -> tuple[int, ...]:
    """The numbers in `count` cells, or in one free line, where a dash says that no value fits."""
    if sum(map(len, typed)) > MAX_CHARACTERS:
        raise InputError(_("an answer is at most {n:,} characters long", n=MAX_CHARACTERS))
    cells = [unicodedata.normalize("NFC", cell).translate(_DASHES).strip() for cell in typed]
    if count is None and cells[0].lower() in _NOTHING:
        return ()
    words = [word for cell in cells for word in re.split(r"[\s,;]+", cell) if word]
    if not words:
        raise InputError(_("write your answer first"))
    for word in words:
        if not re.fullmatch(r"[-+]?[0-9]+", word):
            raise InputError(_("“{word}” is not a whole number. Write digits only", word=word[:30]))
    if count is not None and (len(words) != count or not all(cells)):
        raise InputError(_("write one whole number in each cell"))
    return tuple(map(int, words))
