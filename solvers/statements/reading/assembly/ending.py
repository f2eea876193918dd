"""Layer 6b: when the game ends and who wins. The clause that ends the game outranks a loose restatement of it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from solvers.locale import _
from solvers.statements.reading import meanings
from solvers.statements.reading.assembly.formulas import DeclinedError, bound, negation, spelt
from solvers.statements.reading.assembly.moves import Draft, clear, contradiction, judging, stray
from solvers.statements.reading.clauses import Piece, found
from solvers.statements.reading.facts import Condition, End, Gloss, Otherwise, Test, Winner
from solvers.statements.reading.grammar.signals import mentions
from solvers.statements.reading.record import excerpt


def read_ending(pieces: Sequence[Piece], draft: Draft) -> None:
    """Set the task's `end` and `last_mover_wins`."""
    ends, winners = found(pieces, End), found(pieces, Winner)
    if len({w.last_mover for _piece, w in winners if not w.provided}) > 1:
        # "Whoever gets more than 100 loses", after the usual rule, is an exception to it.
        usual = next(w.last_mover for _piece, w in winners if not w.provided)
        winners = [
            (piece, Winner(w.last_mover, None, w.reached) if w.last_mover != usual and not w.provided and ends else w)
            for piece, w in winners
        ]
    restated = [(piece, winner.reached) for piece, winner in winners if winner.reached]
    stated = [(piece, end.condition) for piece, end in ends if end.condition] or ([] if ends else restated[:1])
    if not ends and not restated:
        draft.missing.append(_("the statement does not say when the game ends"))
        return
    implied = "a"
    for piece, condition in stated[:1]:
        with judging(piece):
            implied = _read_end(piece, condition, [other for _piece, other in restated], draft)
    for piece, condition in stated[1:]:
        if condition != stated[0][1]:
            piece.trouble = contradiction().text
    for piece, condition in restated:
        with judging(piece):
            if not stated or (condition != stated[0][1] and not stated[0][0].trouble):
                _check_restatement(piece, condition, implied, len(winners) == 1 or _names_last_move(piece), draft)
    for before, piece in pairwise(pieces):
        for _piece, gloss in found([piece], Gloss):
            final = bound(draft.task.end)
            agrees = final and all(abs(n - final[2]) <= 1 for n in gloss.numbers)
            if not (agrees and any(isinstance(fact, End | Winner) for fact in before.facts)):
                piece.trouble = contradiction().text
    _read_winner(pieces, winners, implied, draft)


def _names_last_move(piece: Piece) -> bool:
    return any("последний" in word.keys and "ход" in after.keys for word, after in pairwise(piece.tokens))


def _directed(condition: Condition, draft: Draft) -> Condition:
    """ "Reaches" as a comparison, by the way in which the moves go."""
    if not draft.direction and any("~" in test.template for test in condition.tests):
        raise DeclinedError(_("the condition is not clear"))
    sign = ">=" if draft.direction > 0 else "<="
    return replace(condition, tests=tuple(Test(t.subject, t.template.replace("~", sign)) for t in condition.tests))


def _read_end(piece: Piece, condition: Condition, restated: list[Condition], draft: Draft) -> str:
    """Returns what the end measures, which is what "the heap" means in the clauses after it."""
    condition = _directed(condition, draft)
    subjects = [test.subject for c in (condition, *restated) for test in c.tests if test.subject != "heap"]
    implied = "a" if draft.heaps == 1 else next(iter(subjects), "sum")
    end = spelt(condition, draft.heaps, implied)
    draft.set(end=end)
    onward = ">=" if draft.direction > 0 else "<="
    if draft.direction and (" and " in end or end.count("<=") > 1) and len(set(subjects)) < 2:
        raise DeclinedError(_("it is not said who wins otherwise"))
    if draft.heaps > 1 and not subjects:
        either = {"end": spelt(condition, draft.heaps, "any")}
        draft.fork(piece, (_("in all the heaps together"), {"end": end}), (_("in any one heap"), either))
    elif draft.direction and (simple := bound(end)):
        subject, sign, n = simple
        if sign not in ("==", onward):
            raise DeclinedError(_("no move leads towards this end"))
        if sign == "==" and n and draft.task.keep == "true":
            if any((b := bound(c.tests[0].template)) and b[1:] == (onward, n) for c in restated):
                draft.set(end=f"{subject} {onward} {n}")
            else:
                short = f"{subject} {'<=' if draft.direction > 0 else '>='} {n}"
                draft.fork(
                    piece,
                    (_("a move past {n} is not allowed", n=n), {"end": end, "keep": short}),
                    (_("a move past {n} ends the game too", n=n), {"end": f"{subject} {onward} {n}", "keep": "true"}),
                )
    piece.meaning = meanings.of_end(condition, draft.heaps)
    return implied


def _check_restatement(piece: Piece, condition: Condition, implied: str, main: bool, draft: Draft) -> None:
    if mentions(piece.tokens, {"ровно", "точно"}) and "==" not in draft.task.end and not _names_last_move(piece):
        raise contradiction()
    if main and "==" not in draft.task.end:  # "the first to get 65" means to reach it
        tests = (Test(test.subject, test.template.replace("@ ==", "@ ~")) for test in condition.tests)
        condition = replace(condition, tests=tuple(tests)) if draft.direction else condition
    again = spelt(_directed(condition, draft), draft.heaps, implied)
    first, second = bound(draft.task.end), bound(again)
    if again == draft.task.end:
        return
    if not first or not second or not main:
        raise contradiction()
    if first[0] == second[0] and first[2] == second[2] and (first[1] == second[1] or "==" in (first[1], second[1])):
        return
    if first[1] != second[1] and first[2] != second[2] and abs(first[2] - second[2]) > 1:
        raise contradiction()
    draft.warnings.append(
        _(
            "“{phrase}” does not agree with the clause that ends the game. The answer follows that clause: {end}.",
            phrase=excerpt(piece.phrase),
            end=draft.task.end,
        )
    )


def _read_winner(pieces: Sequence[Piece], winners: list[tuple[Piece, Winner]], implied: str, draft: Draft) -> None:
    plain = [(piece, winner) for piece, winner in winners if not winner.provided]
    for piece, winner in plain[1:]:
        if winner.last_mover != plain[0][1].last_mover:
            piece.trouble = contradiction().text
    if not winners:
        draft.warnings.append(_("The statement does not say who wins. As in the exam, the last mover is taken to."))
    elif plain and not plain[0][1].last_mover:
        draft.set(last_mover_wins="false")
    cases: list[tuple[bool, str]] = []
    for piece, winner in winners:
        with judging(piece):
            if winner.provided:
                case = _within_end(clear(winner.provided, draft.heaps, implied), draft.task.end)
                wins = case if winner.last_mover else negation(case)
                if cases and (bound(wins) or wins) != (bound(cases[0][1]) or cases[0][1]):
                    raise contradiction()
                cases.append((winner.last_mover, wins))
                draft.set(last_mover_wins=cases[0][1])
                agreeing = plain and plain[0][1].last_mover == winner.last_mover
                if agreeing and len(winners) == 2 and not any(map(_is_otherwise, pieces)):
                    raise DeclinedError(_("it is not said who wins otherwise"))
    for piece in filter(_is_otherwise, pieces):
        if len(cases) != 1:
            piece.trouble = stray().text
        elif any(isinstance(fact, Otherwise) and fact.last_mover == cases[0][0] for fact in piece.facts):
            piece.trouble = contradiction().text
        elif piece.has("otherwise the other"):
            piece.meaning = meanings.of_fact(Otherwise(not cases[0][0]), draft)


def _is_otherwise(piece: Piece) -> bool:
    return piece.has("otherwise the other") or any(isinstance(fact, Otherwise) for fact in piece.facts)


def _within_end(case: str, end: str) -> str:
    """A threshold that decides the winner must lie among the final positions; elsewhere it is another ending."""
    threshold, final = bound(case), bound(end)
    if not threshold or not final or threshold[0] != final[0]:
        return case
    if {">=": threshold[2] < final[2], "<=": threshold[2] > final[2]}.get(final[1], True):
        raise contradiction()
    return case
