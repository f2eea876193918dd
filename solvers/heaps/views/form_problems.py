"""What is wrong with a form, field by field and in each field's own words."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from solvers.core.errors import InputError
from solvers.heaps.language.model import Query, Setup, move_place, question_place
from solvers.heaps.language.parser import MAX_QUESTION_MOVES, heaps_typed, parse_start
from solvers.heaps.task import MAX_MOVES, MAX_NAME, Task, check_players, field
from solvers.heaps.views.form import MOVE_SPELLINGS, OWN, STUCK, Form, as_number, whole_number
from solvers.locale import Text, _

_QUESTION_FIELDS = {"when": "condition", "answer": "answer", "of": "of", "start": "start", "where": "where"}


class Spot(NamedTuple):
    """A field: its attribute in `Form`, `MoveRow` or `QuestionRow`, and its row if it is in a list."""

    attribute: str
    row: int | None = None


Problems = dict[Spot, Text]
Found = Iterator[tuple[Spot, Text | None]]


def form_problems(form: Form) -> Problems:
    """Every fault of the plain fields; if they have none, the first fault among the expressions."""
    found = (*_start(form), *_moves(form), *_ending(form), *_questions(form))
    if problems := {spot: problem for spot, problem in found if problem}:
        return problems
    return located(form, error) if (error := _first_error(form.task())) else {}


@lru_cache(maxsize=64)
def _first_error(task: Task) -> Text | None:
    try:
        if task.start is not None or not task.questions:
            Setup.parse(task)
        for question in task.questions:
            Query.parse(task, question)
    except InputError as error:
        return error.text
    return None


def located(form: Form, error: Text) -> Problems:
    """An error of the form's task at the field that it names, without the name. Empty if it names none."""
    places, cause = [], error
    while [name for name, _value in cause.args] == ["place", "cause"] and isinstance(inner := cause.args[1][1], Text):
        places.append(cause.args[0][1])
        cause = inner
    spots = {
        field("start"): Spot("heaps", form.count - 1),
        field("where"): Spot("high" if form.has_plain_range else "range_condition"),
        field("moves"): Spot("moves"),
        field("end"): Spot("end_condition" if form.end == OWN else "goal"),
        field("last_mover_wins"): Spot("winner_condition" if form.winner == OWN else "most"),
        field("keep"): Spot("keep"),
        field("no_repeat"): Spot("no_repeat"),
    }
    spots |= {move_place(at): Spot("formula" if row.kind == OWN else "amount", at) for at, row in enumerate(form.moves)}
    for at, row in enumerate(form.questions):
        if question_place(question := row.question()) in places:
            own = [key for key in _QUESTION_FIELDS if key not in ("start", "where") or getattr(question, key)]
            spots |= {field(key): Spot(_QUESTION_FIELDS[key], at) for key in own}
            if question.moves:
                spots |= dict.fromkeys([field("moves"), *map(move_place, range(MAX_MOVES))], Spot("moves", at))
    return {spot: cause for place, spot in spots.items() if place in places}


def _start(form: Form) -> Found:
    unused = form.count == 1 and form.questions and all(row.start.strip() for row in form.questions)
    for at, heap in enumerate(form.heaps[: form.count]):
        if heap.strip() or not unused:
            yield Spot("heaps", at), _heap(heap, form.negative)
    if form.has_plain_range:
        yield Spot("low"), _optional(form.low)
        yield Spot("high"), _optional(form.high)
        low, high = whole_number(form.low.strip() or "1"), whole_number(form.high)
        if low is not None and high is not None and high < low:
            yield Spot("high"), _("the range ends before it begins: type {n} or more", n=low)


def _heap(text: str, negative: bool) -> Text | None:
    if not text.strip() or len(heaps_typed(text)) > 1:
        return _("type one whole number, or a letter such as S")
    if (whole_number(text) or 0) < 0 and not negative:
        return _("a heap cannot have fewer than 0 stones")
    try:
        parse_start(text)
    except InputError as error:
        return error.text
    return None


def _moves(form: Form) -> Found:
    for at, row in enumerate(form.moves):
        if row.kind == OWN and not row.formula.strip():
            yield Spot("formula", at), _("type the move, or remove it")
        elif row.kind in MOVE_SPELLINGS and (whole_number(row.amount) or 0) < 1:
            if as_number(row.amount)[:1] in ("+", "-", "*", "/"):
                yield Spot("amount", at), _("type the number without a sign: the list says what is done with it")
            else:
                yield Spot("amount", at), _("type a whole number, 1 or more")


def _ending(form: Form) -> Found:
    if form.end == OWN and not form.end_condition.strip():
        yield Spot("end_condition"), _("type the condition")
    elif form.end not in (OWN, STUCK):
        yield Spot("goal"), _stones(form.goal, form.negative)
    if form.winner == OWN and not form.winner_condition.strip():
        yield Spot("winner_condition"), _("type the condition")
    elif form.winner == "overshoot":
        yield Spot("most"), _stones(form.most, form.negative)
    yield Spot("move_limit"), _count(form.move_limit)
    if any(names := [player.strip() for player in form.players]):
        try:
            check_players(names)
        except InputError as error:
            yield Spot("players", 1 if names[0] else 0), error.text


def _questions(form: Form) -> Found:
    names = [row.name.strip() for row in form.questions]
    for at, row in enumerate(form.questions):
        if not 0 < len(names[at]) <= MAX_NAME or not names[at].isprintable():
            yield Spot("name", at), _("a name has 1 to {n} characters", n=MAX_NAME)
        elif names[at] in names[:at]:
            yield Spot("name", at), _("two questions are named {name}", name=names[at])
        if row.when == OWN and row.needs_condition and not row.condition.strip():
            yield Spot("condition", at), _("type the condition")
        yield Spot("expects", at), _count(row.expects)


def _stones(text: str, negative: bool) -> Text | None:
    if (number := whole_number(text)) is not None and (number >= 0 or negative):
        return None
    return _("type a whole number") if negative else _("type a whole number, 0 or more")


def _optional(text: str) -> Text | None:
    return _("type a whole number, or leave it empty") if text.strip() and whole_number(text) is None else None


def _count(text: str) -> Text | None:
    if text.strip() and not 1 <= (whole_number(text) or 0) <= MAX_QUESTION_MOVES:
        return _("type a whole number from 1 to {n}, or leave it empty", n=MAX_QUESTION_MOVES)
    return None
