"""A task as the fields of a form worded like the exam, and back. What the words cannot hold stays an expression."""

import re
from collections.abc import Mapping
from typing import Any

from solvers.core.errors import InputError
from solvers.heaps.syntax import HEAPS, MAX_QUESTION_MOVES, is_unknown, unbracketed
from solvers.heaps.task import Question, Task, field
from solvers.locale import Text, _

Fields = dict[str, Any]

OWN = "own"  # in any list of choices: the user's own expression
MOVE_SPELLINGS = {"+": "+{}", "-": "-{}", "*": "*{}", "down": "/{} down", "up": "/{} up", "exact": "/{} exact"}
CONDITIONS = ("can_win(second, 1)", "L1", "W1", "W2", "L2", "W3", "L3", "W", "L", "D")
_QUESTION_TEXTS = ("start", "where", "of")


def fields_of(task: Task) -> Fields:
    heaps = _split(task.start or "")
    fields: Fields = {"heaps": len(heaps), "moves": len(task.moves), "questions": len(task.questions)}
    fields |= {f"heap.{at}": (heaps[at : at + 1] or ["1"])[0] for at in range(len(HEAPS))}
    fields |= _range_fields(task) | _ending_fields(task, len(heaps))
    fields |= {"keep": "" if task.keep == "true" else task.keep, "no_repeat": task.no_repeat or ""}
    fields |= {"move_limit": str(task.move_limit or "")}
    fields |= {f"player.{at}": name for at, name in enumerate(task.players or ("", ""))}
    for at, move in enumerate(task.moves):
        fields |= move_fields(at, move)
    for at, question in enumerate(task.questions):
        fields |= question_fields(at, question)
    return fields


def task_of(fields: Mapping[str, Any]) -> Task:
    """The task that the fields describe. Only its plain numbers and names are checked here."""
    heaps = [fields[f"heap.{at}"].strip() for at in range(fields["heaps"])]
    for at, heap in enumerate(heaps):
        if (not heap and len(heaps) > 1) or len(_split(heap)) > 1:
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
    kind, amount = "pass" if move == "pass" else OWN, "1"
    for name, spelling in MOVE_SPELLINGS.items():
        if plain := re.fullmatch(re.escape(spelling).replace(r"\{\}", "([0-9]+)"), move):
            kind, amount = name, plain[1]
    return {f"move.{at}.kind": kind, f"move.{at}.amount": amount, f"move.{at}.own": move}


def question_fields(at: int, question: Question) -> Fields:
    when = question.when or ""
    fields = {"name": question.name, "when": when if when in CONDITIONS else OWN, "own": when}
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
    letters = re.findall(r"\b[A-ZАВСЕКМНОРТХ]\b", " ".join(texts))
    return list(dict.fromkeys(letter for letter in letters if is_unknown(letter) or not letter.isascii()))


def _split(start: str) -> list[str]:
    heaps, depth = [""], 0
    for character in unbracketed(start):
        depth += (character == "(") - (character == ")")
        if character in ",;" and depth == 0 and len(heaps) < len(HEAPS):
            heaps.append("")
        else:
            heaps[-1] += character
    return [heap.strip() for heap in heaps]


def _range_fields(task: Task) -> Fields:
    fields: Fields = {"where.custom": False, "where.low": "1", "where.high": "", "where.own": task.where or ""}
    unknowns = _unknowns([task.start or "", *task.moves, task.end, task.last_mover_wins, task.keep])
    where = (task.where or "").replace(" ", "")
    name = unknowns[0] if len(unknowns) == 1 else "_"
    if closed := re.fullmatch(rf"([0-9]{{1,18}})<(=?){name}<(=?)([0-9]{{1,18}})", where):
        low, high = int(closed[1]) + (not closed[2]), int(closed[4]) - (not closed[3])
        return fields | {"where.low": str(low), "where.high": str(high)}
    if above := re.fullmatch(rf"{name}>(=?)([0-9]{{1,18}})", where):
        return fields | {"where.low": str(int(above[2]) + (not above[1]))}
    return fields | {"where.custom": bool(where)}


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
    whole = "a|sum" if heaps == 1 and task.start else "sum"
    subjects = whole if heaps == 1 else f"{whole}|product|largest|smallest"
    if plain := re.fullmatch(rf"({subjects}) ?(>=|<=|==|>|<) ?([0-9]+|[A-Z])", task.end):
        fields |= {"end.what": "sum" if plain[1] == "a" else plain[1], "end.sign": plain[2], "end.number": plain[3]}
    if task.last_mover_wins in ("true", "false"):
        fields["winner.kind"] = task.last_mover_wins
    elif overshoot := re.fullmatch(rf"(?:{whole}) ?<= ?([0-9]+)", task.last_mover_wins):
        fields |= {"winner.kind": "overshoot", "winner.most": overshoot[1]}
    return fields


def _total(fields: Mapping[str, Any], name: str) -> str:
    return "a" if fields["heaps"] == 1 and fields["heap.0"].strip() else name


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
        name = fields[f"question.{at}.name"].strip()
        if name in questions:
            raise InputError(_("two questions are named {name}", name=name)).at(field("questions"))
        table = {key: fields[f"question.{at}.{key}"].strip() for key in (*_QUESTION_TEXTS, "answer", "order")}
        table["when"] = (
            "" if table["answer"] == "winner" and fields[f"question.{at}.when"] != OWN else _when(fields, at)
        )
        table["expects"] = _count(fields[f"question.{at}.expects"], field("expects"))
        questions[name] = {key: value for key, value in table.items() if value}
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
