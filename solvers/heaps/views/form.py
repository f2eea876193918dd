"""A task as the fields of a form worded like the exam, and back. What the words cannot hold stays an expression."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from solvers.core.errors import InputError
from solvers.heaps.language.answers import KINDS, OfOneStart
from solvers.heaps.language.claims import L1, L2, L3, UNLUCKY, W1, W2, W3, D, L, W
from solvers.heaps.language.expressions import FALSE, HEAPS, MIRRORED, TOTALS, TRUE, Bound, Node, is_unknown, name
from solvers.heaps.language.moves import Move, parse_move
from solvers.heaps.language.parser import MAX_QUESTION_MOVES, heaps_typed, parse_condition, unknowns_typed
from solvers.heaps.task import Question, Task, field
from solvers.locale import Text, _

Fields = dict[str, Any]

OWN = "own"  # in any list of choices: the user's own expression
MOVE_SPELLINGS = {"+": "+{}", "-": "-{}", "*": "*{}", "down": "/{} down", "up": "/{} up", "exact": "/{} exact"}
CONDITIONS = {claim.name: claim for claim in (UNLUCKY, L1, W1, W2, L2, W3, L3, W, L, D)}
_QUESTION_TEXTS = ("start", "where", "of")


def fields_of(task: Task) -> Fields:
    heaps = heaps_typed(task.start or "")
    fields: Fields = {"heaps": len(heaps), "moves": len(task.moves), "questions": len(task.questions)}
    fields |= {f"heap.{at}": (heaps[at : at + 1] or ["1"])[0] for at in range(len(HEAPS))}
    fields |= _range_fields(task) | _ending_fields(task, len(heaps))
    fields |= {"keep": "" if task.keep == "true" else task.keep, "no_repeat": task.no_repeat or ""}
    fields |= {"move_limit": str(task.move_limit or "")}
    fields |= {f"player.{at}": player for at, player in enumerate(task.players or ("", ""))}
    for at, move in enumerate(task.moves):
        fields |= move_fields(at, move)
    for at, question in enumerate(task.questions):
        fields |= question_fields(at, question)
    return fields


def task_of(fields: Mapping[str, Any]) -> Task:
    """The task that the fields describe. Only its plain numbers and names are checked here."""
    heaps = [fields[f"heap.{at}"].strip() for at in range(fields["heaps"])]
    for at, heap in enumerate(heaps):
        if (not heap and len(heaps) > 1) or len(heaps_typed(heap)) > 1:
            raise InputError(_("heap {n} needs one whole number, or a letter such as S", n=at + 1)).at(field("start"))
    names = [fields[f"player.{at}"].strip() for at in (0, 1)]
    data = {
        "start": ", ".join(heaps),
        "where": _where(fields),
        "moves": [_move(fields, at) for at in range(fields["moves"])],
        "end": _end(fields),
        "last_mover_wins": _winner(fields),
        "keep": fields["keep"].strip(),
        "no_repeat": fields["no_repeat"],
        "move_limit": _count(fields["move_limit"], field("move_limit")),
        "players": names if any(names) else None,
        "questions": _questions(fields),
    }
    return Task.from_dict({key: value for key, value in data.items() if value})


def unknowns_of(fields: Mapping[str, Any]) -> list[str]:
    """The unknowns that the heaps and the rules name, even while some field is malformed."""
    texts = [fields[f"heap.{at}"] for at in range(fields["heaps"])]
    texts += [*(_move(fields, at) for at in range(fields["moves"])), _end(fields), _winner(fields), fields["keep"]]
    return _unknowns(texts)


def move_fields(at: int, move: str) -> Fields:
    kind, amount = OWN, "1"
    with suppress(InputError):
        parsed = parse_move(move, 2)
        if parsed == Move():
            kind = "pass"
        elif (done := parsed.operation) and done.by_number is not None and parsed == Move().doing(done, "x"):
            kind, amount = str(done.rounding or done.sign), str(done.amount)
    return {f"move.{at}.kind": kind, f"move.{at}.amount": amount, f"move.{at}.own": move}


def question_fields(at: int, question: Question) -> Fields:
    when = question.when or ""
    usual = (parsed := _parsed(when, outcomes=True)) and parsed.name in CONDITIONS and parsed.name
    fields = {"name": question.name, "when": usual or OWN, "own": when}
    fields |= {"answer": question.answer, "order": question.order, "expects": str(question.expects or "")}
    fields |= {key: getattr(question, key) or "" for key in _QUESTION_TEXTS}
    return {f"question.{at}.{key}": value for key, value in fields.items()}


def without_row(fields: Mapping[str, Any], kind: str, row: int) -> Fields:
    """The changes that remove a "move" or a "question"."""
    changes: Fields = {f"{kind}s": fields[f"{kind}s"] - 1}
    for key, value in fields.items():
        if (parts := key.split("."))[0] == kind and int(parts[1]) > row:
            changes[f"{kind}.{int(parts[1]) - 1}.{parts[2]}"] = value
    return changes


def with_heaps(fields: Mapping[str, Any], before: int) -> Fields:
    """The changes that keep a lone unknown in the last heap, as the exam does, when the count of heaps has changed."""
    *others, last = (fields[f"heap.{at}"].strip() for at in range(before))
    if not is_unknown(last) or _unknowns(others):
        return {}
    heaps = [*[*others, *["5"] * len(HEAPS)][: fields["heaps"] - 1], last]
    return {f"heap.{at}": heap for at, heap in enumerate(heaps)}


def spelt_out(fields: Mapping[str, Any]) -> Fields:
    """The changes that keep each hidden expression equal to the words chosen, ready for when it is asked for."""
    changes = {"where.own": _where(fields), "end.own": _end(fields), "winner.own": _winner(fields)}
    changes |= {f"move.{at}.own": _move(fields, at) for at in range(fields["moves"])}
    return changes | {f"question.{at}.own": _when(fields, at) for at in range(fields["questions"])}


def _unknowns(texts: list[str]) -> list[str]:
    return unknowns_typed(" ".join(texts))


def _parsed(source: str, outcomes: bool = False) -> Node | None:
    """A condition, unless it is malformed: then the form shows it as it was typed."""
    with suppress(InputError):
        return parse_condition(source, len(HEAPS), outcomes)
    return None


def _range_fields(task: Task) -> Fields:
    fields: Fields = {"where.custom": False, "where.low": "1", "where.high": "", "where.own": task.where or ""}
    unknowns = _unknowns([task.start or "", *task.moves, task.end, task.last_mover_wins, task.keep])
    where = _parsed(task.where or "") if len(unknowns) == 1 else None
    match where:
        case Node("compare", (Node("number") as low, it, Node("number") as high), signs=("<" | "<=", "<" | "<=")):
            if it == name(unknowns[0]):
                above = Bound(it, MIRRORED[where.signs[0]], low.value).closed
                below = Bound(it, where.signs[1], high.value).closed
                return fields | {"where.low": str(above.value), "where.high": str(below.value)}
        case Node("compare", (it, Node("number") as low), signs=(">" | ">=" as sign,)) if it == name(unknowns[0]):
            return fields | {"where.low": str(Bound(it, sign, low.value).closed.value)}
    return fields | {"where.custom": bool((task.where or "").strip())}


def _where(fields: Mapping[str, Any]) -> str:
    unknowns = unknowns_of(fields)
    if fields["where.custom"] or len(unknowns) > 1:
        return str(fields["where.own"].strip())
    if not unknowns:
        return ""
    low, high = _joined_digits(fields["where.low"]) or "1", _joined_digits(fields["where.high"])
    return f"{low} <= {unknowns[0]} <= {high}" if high else f"{unknowns[0]} >= {low}"


def _ending_fields(task: Task, heaps: int) -> Fields:
    fields = {"end.what": OWN, "end.sign": ">=", "end.number": "", "end.own": task.end}
    fields |= {"winner.kind": OWN, "winner.most": "", "winner.own": task.last_mover_wins}
    whole = ("a", "sum") if heaps == 1 and task.start else ("sum",)
    end, wins = _parsed(task.end), _parsed(task.last_mover_wins)
    if end and len(end.signs) == 1 and end.signs != ("!=",):
        subject, goal = end.args
        if subject.name in (whole if heaps == 1 else TOTALS) and (goal.op == "number" or is_unknown(goal.name)):
            what = "sum" if subject.name in whole else subject.name
            fields |= {"end.what": what, "end.sign": end.signs[0], "end.number": str(goal)}
    if wins in (TRUE, FALSE):
        fields["winner.kind"] = str(wins)
    elif wins and (most := Bound.of(wins)) and most.sign == "<=" and most.subject.name in whole:
        fields |= {"winner.kind": "overshoot", "winner.most": str(most.value)}
    return fields


def _total(fields: Mapping[str, Any], total: str) -> str:
    return "a" if fields["heaps"] == 1 and fields["heap.0"].strip() else total


def _end(fields: Mapping[str, Any]) -> str:
    if fields["end.what"] == OWN:
        return str(fields["end.own"].strip())
    return f"{_total(fields, fields['end.what'])} {fields['end.sign']} {_joined_digits(fields['end.number'])}"


def _winner(fields: Mapping[str, Any]) -> str:
    if fields["winner.kind"] == "overshoot":
        return f"{_total(fields, 'sum')} <= {_joined_digits(fields['winner.most'])}"
    return str(fields["winner.own"].strip() if fields["winner.kind"] == OWN else fields["winner.kind"])


def _move(fields: Mapping[str, Any], at: int) -> str:
    kind = fields[f"move.{at}.kind"]
    if kind in MOVE_SPELLINGS:
        return MOVE_SPELLINGS[kind].format(_joined_digits(fields[f"move.{at}.amount"]))
    return str(fields[f"move.{at}.own"].strip() if kind == OWN else kind)


def _when(fields: Mapping[str, Any], at: int) -> str:
    when = fields[f"question.{at}.when"]
    return str(fields[f"question.{at}.own"].strip() if when == OWN else when)


def _questions(fields: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    questions = {}
    for at in range(fields["questions"]):
        title = fields[f"question.{at}.name"].strip()
        if title in questions:
            raise InputError(_("two questions are named {name}", name=title)).at(field("questions"))
        table = {key: fields[f"question.{at}.{key}"].strip() for key in (*_QUESTION_TEXTS, "answer", "order")}
        needless = isinstance(KINDS.get(table["answer"]), OfOneStart) and fields[f"question.{at}.when"] != OWN
        table["when"] = "" if needless else _when(fields, at)
        table["expects"] = _count(fields[f"question.{at}.expects"], field("expects"))
        questions[title] = {key: value for key, value in table.items() if value}
    return questions


def _joined_digits(text: str) -> str:
    """A number typed with its thousands set apart, as one number."""
    return re.sub(r"(?<=[0-9])\s(?=[0-9]{3}\b)", "", text.strip())


def _count(text: str, place: Text) -> int | None:
    if not text.strip():
        return None
    if not re.fullmatch("[0-9]{1,9}", text.strip()) or not 1 <= int(text) <= MAX_QUESTION_MOVES:
        raise InputError(_("type a whole number from 1 to {n}, or leave it empty", n=MAX_QUESTION_MOVES)).at(place)
    return int(text)
