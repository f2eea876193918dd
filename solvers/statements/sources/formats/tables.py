"""A table's cells in the order of reading, whatever the file's format."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from solvers.statements.sources.document import Paragraph

Cell = list[Paragraph]
Row = list[Cell]

TASK_NUMBER = re.compile(r"(?:№ ?)?(?:[1-9]\d{0,2}|19[-–]21)[.)]?")
_OF_NUMBERS = re.compile(r"(?i)(?:№|номер)(?: ?п/?п| задани[яй]| задачи?| варианта| игры)?\.?")
_OF_TEXTS = re.compile(r"(?i)(?:(?:текст|условие|содержание) )?(?:задани[ея]|задач[аи]|услови[ея]|игр[аы]|вопросы?)")
_OF_ASIDES = re.compile(r"(?i)(?:\w+ый |ваш |макс\. ?)?(?:ответы?|баллы?|оценка|решение|источник|уровень|сложность)")
_OPENS_COLUMN = re.compile(
    r"(?i)(?:[\dIV]+(?:-?й)? (?=вариант)|(?=\w+ ?№? ?[\dIV]+\b)|(?:\d+[.)] )?(?=два игрока))"
    r"(вариант|карточка|билет|игра|задача|два игрока)"
)


def stacked(labels: list[str]) -> str:
    """One label for numbers that stand above each other beside a text."""
    numbers = dict.fromkeys(label.strip("№.) ") for label in labels)
    return labels[0] if len(numbers) == 1 else " ".join(numbers)


def is_head(row: Row) -> bool:
    """Whether a row only names the columns, one of which holds problems."""
    names = list(filter(None, map(_text, row)))
    known = all(any(kind.fullmatch(name) for kind in (_OF_NUMBERS, _OF_TEXTS, _OF_ASIDES)) for name in names)
    return known and len(names) > 1 and any(map(_OF_TEXTS.fullmatch, names))


def read_table(rows: Sequence[Row]) -> list[Paragraph]:
    """Row by row; but variants that stand side by side are read one after another."""
    read: list[Paragraph] = []
    columns: list[Cell] = []
    opening = None
    for row in _without_asides(rows):
        label, cells = _numbered(row)
        opens = _shared_opening(cells)
        if len(cells) != len(columns) or (opens and opens == opening):
            read += (paragraph for column in columns for paragraph in column)
            columns, opening = [[] for _ in cells] if opens else [], opens
        if columns:
            for column, cell in zip(columns, cells, strict=True):
                column += _labelled(label, cell)
        elif cells:
            read += _labelled(label, cells[0])
            read += (paragraph for cell in cells[1:] for paragraph in cell)
    return read + [paragraph for column in columns for paragraph in column]


def with_last_cells_as_labels(paragraphs: list[Paragraph], rows: Sequence[Row]) -> list[Paragraph]:
    """Last cells that count from 18 to 22, in one table or in many, hold the numbers of a paper's tasks."""
    numbered = [(label, row) for row in rows if len(row) > 1 and row[0] and (label := _label_in(row[-1]))]
    if " 18 19 20 21 22 " not in f" {' '.join(label.strip('№.)') for label, _row in numbered)} ":
        return paragraphs
    labels = {id(row[0][0]): label for label, row in numbered}
    numbers = {id(own) for _label, row in numbered for own in row[-1]}
    return [replace(own, label=labels.get(id(own), own.label)) for own in paragraphs if id(own) not in numbers]


def _text(cell: Cell) -> str:
    return " ".join(paragraph.line for paragraph in cell)


def _without_asides(rows: Sequence[Row]) -> Iterator[Row]:
    """Without the head, and the columns that it gives to answers and marks. A key, with no problems in it, is kept."""
    has_problems = any(len(paragraph.text) > 60 for row in rows for cell in row for paragraph in cell)
    wanted: list[bool] = []
    for row in rows:
        if has_problems and is_head(row):
            wanted = [not _OF_ASIDES.fullmatch(_text(cell)) for cell in row]
        elif len(row) == len(wanted):
            yield [cell for cell, is_wanted in zip(row, wanted, strict=True) if is_wanted]
        else:
            yield row


def _numbered(row: Row) -> tuple[str, Row]:
    """A first cell of numbers labels the sentence in the cell beside it."""
    if len(row) < 2 or not row[1]:
        return "", row
    if not row[0] or _OF_NUMBERS.fullmatch(_text(row[0])):
        return "", row[1:] if _shared_opening(row[1:]) else row
    label, beside = _label_in(row[0]), row[1][0]
    return (label, row[1:]) if label and not beside.label and re.search(r"[^\W\d]{3}", beside.text) else ("", row)


def _label_in(cell: Cell) -> str:
    """Nothing, unless it holds only numbers."""
    words = [word for own in cell for word in f"{own.label} {own.text}".replace("№ ", "№").split()]
    return stacked(words) if words and all(map(TASK_NUMBER.fullmatch, words)) else ""


def _labelled(label: str, cell: Cell) -> Cell:
    return [replace(cell[0], label=label), *cell[1:]] if label and cell else cell


def _shared_opening(cells: Row) -> str | None:
    """The word with which every cell opens a variant or a problem of its own."""
    matches = [_OPENS_COLUMN.match(cell[0].line) if cell else None for cell in cells]
    words = {match[1].lower() if match else None for match in matches}
    return words.pop() if len(words) == 1 and len(cells) > 1 else None
