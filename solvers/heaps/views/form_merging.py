"""Carrying a user's edits over when the statement that filled the form is read again."""

from copy import deepcopy
from dataclasses import fields, replace
from typing import TypeVar

from solvers.heaps.views.form import Form, MoveRow, QuestionRow

Record = TypeVar("Record", Form, QuestionRow)


def merged(before: Form, edited: Form, after: Form) -> Form:
    """`after`, with whatever the user changed between `before` and `edited`."""
    form = _fieldwise(before, edited, after)
    form.moves = _moves(before.moves, edited.moves, after.moves)
    form.questions = _questions(before.questions, edited.questions, after.questions)
    return deepcopy(form)


def _fieldwise(before: Record, edited: Record, after: Record) -> Record:
    changes = {entry.name: getattr(edited, entry.name) for entry in fields(edited)}
    return replace(after, **{name: value for name, value in changes.items() if value != getattr(before, name)})


def _moves(before: list[MoveRow], edited: list[MoveRow], after: list[MoveRow]) -> list[MoveRow]:
    if before == after:
        return edited
    kept = [row for row in after if row in edited or row not in before]
    return kept + [row for row in edited if row not in before and row not in kept]


def _questions(before: list[QuestionRow], edited: list[QuestionRow], after: list[QuestionRow]) -> list[QuestionRow]:
    if before == after:
        return edited
    old, mine = {row.name: row for row in before}, {row.name: row for row in edited}
    rows = []
    for row in after:
        if row.name not in old:
            rows.append(mine.get(row.name, row))
        elif row.name in mine:
            rows.append(_fieldwise(old[row.name], mine[row.name], row))
    taken = {row.name for row in rows}
    return rows + [row for row in edited if row.name not in taken and row != old.get(row.name)]
