"""Layer 6b: when the game ends and who wins. The clause that ends the game outranks a loose restatement of it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from solvers.heaps.language.expressions import (
    FALSE,
    MIRRORED,
    TRUE,
    Node,
    compared,
    number,
)
from solvers.locale import _
from solvers.statements.reading.assembly.conditions import bound, resolved
from solvers.statements.reading.assembly.draft import (
    DeclinedError,
    Draft,
    contradiction,
    judging,
    stray,
)
from solvers.statements.reading.clauses import Piece, found
from solvers.statements.reading.facts.conditions import (
    DIFFERENCE,
    HEAP,
    QUANTIFIERS,
    Hint,
    as_reached,
    hints_of,
    is_exact,
    opposite,
    subjects,
    unstressed,
)
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.rules import End, Gloss, Otherwise, Winner
from solvers.statements.reading.meanings import rules as meanings
from solvers.statements.reading.record import Missing, excerpt

_TOTALS = {Note.SUMMED: "sum", Note.MULTIPLIED: "product"}


def read_ending(pieces: Sequence[Piece], draft: Draft) -> None:
    """Set the task's `end` and `last_mover_wins`."""
    ends = found(pieces, End)
    stated = [(piece, end.condition) for piece, end in ends if end.condition]
    winners = found(pieces, Winner)
    only = winners[0][1] if len(winners) == 1 and not ends and not any(map(_is_otherwise, pieces)) else None
    if only and only.provided and not only.reached:
        # "Если после хода в куче 70 камней, игрок выиграл" is the end too.
        if Hint.AFTER_A_MOVE in hints_of(only.provided) or Note.MULTIPLIED in draft.notes:
            winners = [(winners[0][0], Winner(only.last_mover, only.provided))]
    elif not stated:
        winners = _with_a_window(winners, draft)
    else:
        winners = [(piece, _as_exception(winner, winners, stated[0][1], draft)) for piece, winner in winners]
    restated = [(piece, winner.reached) for piece, winner in winners if winner.reached]
    stated = stated or restated[:1]
    if not ends and not restated:
        draft.missing.append(Missing(_("the statement does not say when the game ends"), "ending"))
        return
    implied = "a"
    for piece, condition in stated[:1]:
        with judging(piece):
            implied = _read_end(piece, condition, [winner for _piece, winner in winners], draft)
    for piece, condition in stated[1:]:
        first, again = (_directed(said, draft) for said in (stated[0][1], condition))
        if (bound(again) or again) != (bound(first) or first):
            piece.trouble = contradiction().text
    for piece, winner in winners:
        with judging(piece):
            if winner.reached and winner.reached != stated[0][1] and not stated[0][0].trouble:
                _check_restatement(piece, winner.reached, implied, winner.restates, draft)
    for before, piece in pairwise(pieces):
        goal = any(winner.reached for _piece, winner in found([before], Winner))
        if any(winner.refers for _piece, winner in found([piece], Winner)) and not (goal or found([before], End)):
            piece.trouble = stray().text
        referred = any(winner.refers for _piece, winner in found([before], Winner))
        if piece.has(Note.ENDS_THERE) and not (goal or referred or found([before], End)):
            piece.trouble = stray().text
        if piece.has(Note.OTHER_LOSES) and not any(winner.last_mover for _piece, winner in found([before], Winner)):
            piece.trouble = stray().text
        for _piece, gloss in found([piece], Gloss):
            final = bound(draft.rules.end)
            sides = {final.value: True, final.value + (-1 if final.sign == ">=" else 1): False} if final else {}
            agrees = gloss.numbers[0] in sides and gloss.is_final in (None, sides[gloss.numbers[0]])
            if not agrees or not any(isinstance(fact, End | Winner) for fact in before.facts):
                piece.trouble = contradiction().text
    _read_winner(pieces, winners, implied, draft)


def _with_a_window(winners: list[tuple[Piece, Winner]], draft: Draft) -> list[tuple[Piece, Winner]]:
    """ "Whoever gets exactly 45, or 45 to 60, wins, and whoever gets more loses" ends the game at 45."""
    if len(winners) != 2 or draft.onward != ">=":
        return winners
    (first, goal), (second, fault) = winners
    window, over = goal.reached and unstressed(goal.reached), bound(fault.reached or fault.provided or TRUE)
    if not window or not over or not goal.last_mover or fault.last_mover or goal.provided:
        return winners
    if window.signs not in (("==",), ("<=", "<=")) or window.args[-1] != number(over.value - 1) or over.sign != ">=":
        return winners
    subject, least = window.args if len(window.args) == 2 else window.args[1::-1]
    if over.subject not in (HEAP, subject):
        return winners
    return [(first, replace(goal, reached=compared(subject, ">=", least))), (second, Winner(False, provided=over.node))]


def _as_exception(winner: Winner, winners: list[tuple[Piece, Winner]], end: Node, draft: Draft) -> Winner:
    """ "Whoever gets 50 or more loses", in a game that ends at 37 or where the last mover wins, is a new rule."""
    if not winner.reached or winner.restates or winner.provided:
        return winner
    usual = next(other for _piece, other in winners if not other.provided)
    own, final = bound(_directed(winner.reached, draft)), bound(_directed(end, draft))
    if not own or not final or own.subject not in (HEAP, final.subject):
        return winner  # "whoever gets an even number loses" may end the game sooner
    if (own.sign, own.value) == (final.sign, final.value):
        return winner  # it is about every end
    beyond = own.sign == final.sign != "==" and abs(own.value - final.value) > 1
    if winner.last_mover != usual.last_mover or (beyond and not winner.last_mover):
        return Winner(winner.last_mover, provided=winner.reached)
    return winner


def _directed(condition: Node, draft: Draft) -> Node:
    """ "Reaches" as a comparison, by the way in which the moves go."""
    if not (sign := draft.onward):
        return condition
    is_interval = condition.signs == ("<=", "<=") and condition.args[1].name in (HEAP.name, "sum")
    if is_interval and _is_never_passed(condition.args[0].value, condition.args[2].value, draft):
        return compared(condition.args[1], sign, condition.args[0 if sign == ">=" else 2])
    return condition.mapped(lambda node: compared(node.args[0], sign, node.args[1]) if node.op == "reaches" else node)


def _is_never_passed(low: int, high: int, draft: Draft) -> bool:
    """Whether no move jumps over an interval, as none does over the numbers of three digits."""
    if draft.onward == "<=":
        return low == 0 and not draft.rules.negative
    results = [action.made_of(low - 1) if action.target != "each" else None for action in draft.actions]
    return all(result and result <= high for result in results)


def _is_the_whole_table(condition: Node) -> bool:
    """ "На столе 70 камней" counts every heap."""
    return hints_of(condition) & (Hint.TABLE | Hint.ONE) == Hint.TABLE


def _read_end(piece: Piece, condition: Node, winners: list[Winner], draft: Draft) -> str:
    """Returns what the end measures, which is what "the heap" means in the clauses after it."""
    condition, onward = _directed(condition, draft), draft.onward
    restated = [winner.reached for winner in winners if winner.reached]
    named = list(dict.fromkeys(subject for said in (condition, *restated) for subject in subjects(said)))
    named = named or [total for note, total in _TOTALS.items() if note in draft.notes]
    implied = "a" if draft.heaps == 1 else next(iter(named), "sum")
    end = resolved(condition, draft.heaps, implied)
    draft.set(end=end)
    if onward and any(node.op == "and" or len(node.signs) > 1 for node in end.walk()) and len(named) < 2:
        raise DeclinedError(_("it is not said who wins otherwise"))
    if draft.heaps > 1 and not named and not all(map(_is_the_whole_table, (condition, *restated))):
        either = {"end": resolved(condition, draft.heaps, "any")}
        readings = [(_("in all the heaps together"), {"end": end}), (_("in any one heap"), either)]
        if Hint.BOTH in hints_of(condition):
            readings[1] = _("in each of the heaps"), {"end": resolved(condition, draft.heaps, "each")}
        draft.fork(piece, *readings)
    elif onward and (simple := bound(end)):
        n, past = simple.value, replace(simple, sign=onward).node
        if simple.sign not in ("==", onward) or n < 0:
            raise DeclinedError(_("no move leads towards this end"))
        if (simple.sign, n, end.signs) == ("<=", 0, ("<=",)) and draft.heaps == 1 and Note.ENOUGH not in draft.notes:
            draft.fork(
                piece,
                (_("a move past {n} is not allowed", n=n), {"negative": False}),
                (_("a move past {n} ends the game too", n=n), {"negative": True}),
            )
        if simple.sign == "==" and n and draft.rules.keep == TRUE:
            # A clause on going past the number shows that a move may do so.
            others = filter(None, (bound(w.reached or w.provided or TRUE) for w in winners))
            if any(other.sign == onward and abs(other.value - n) <= 1 for other in others):
                draft.set(end=past)
            else:
                short = replace(simple, sign=MIRRORED[onward]).node
                draft.fork(
                    piece,
                    (_("a move past {n} is not allowed", n=n), {"end": end, "keep": short}),
                    (_("a move past {n} ends the game too", n=n), {"end": past, "keep": TRUE}),
                )
    piece.meaning = _("the game is over once {condition}", condition=meanings.in_words(draft.rules.end, draft))
    return implied


def _check_restatement(piece: Piece, condition: Node, implied: str, marked: bool, draft: Draft) -> None:
    """Only what the text marks with "то есть" may be outranked by the clause that ends the game."""
    end = draft.rules.end
    insists = condition != unstressed(condition) and not is_exact(end)
    if draft.onward and not is_exact(end):  # "the first to get 65" means to reach it
        condition = as_reached(condition)
    again = resolved(_directed(condition, draft), draft.heaps, implied)
    first, second = bound(end), bound(again)
    if again == end:
        return
    if not first or not second:
        raise contradiction()
    loosely = replace(first, sign=second.sign) == second and "==" in (first.sign, second.sign) and not insists
    if first == second or loosely:
        return
    if not marked or (first.sign != second.sign and abs(first.value - second.value) > 1):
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
        draft.set(last_mover_wins=FALSE)
    for piece, winner in winners[:1]:  # with no word of the last mover, "второй игрок" may be a seat
        if winner.by_seat:
            piece.trouble = _("it is not clear who is meant")
    cases: list[tuple[bool, Node]] = []
    for piece, winner in winners:
        with judging(piece):
            if winner.provided:
                subject = _decider(winner.provided, implied, draft)
                case = _within_end(resolved(winner.provided, draft.heaps, subject), draft.rules.end)
                wins = case if winner.last_mover else opposite(case)
                if cases and (bound(wins) or wins) != (bound(cases[0][1]) or cases[0][1]):
                    raise contradiction()
                cases.append((winner.last_mover, wins))
                draft.set(last_mover_wins=cases[0][1])
                said, verdict = meanings.in_words(case, draft), meanings.verdict(winner.last_mover)
                piece.meaning = _("if at the end {condition}, {verdict}", condition=said, verdict=verdict)
                agreeing = plain and plain[0][1].last_mover == winner.last_mover
                if agreeing and len(winners) == 2 and not any(map(_is_otherwise, pieces)):
                    raise DeclinedError(_("it is not said who wins otherwise"))
    for piece in filter(_is_otherwise, pieces):
        if len(cases) != 1:
            piece.trouble = stray().text
        elif any(isinstance(fact, Otherwise) and fact.last_mover == cases[0][0] for fact in piece.facts):
            piece.trouble = contradiction().text
        elif piece.has(Note.OTHERWISE_THE_OTHER):
            piece.meaning = meanings.of_rule(Otherwise(not cases[0][0]), draft)


def _decider(condition: Node, implied: str, draft: Draft) -> str | None:
    """What "в куче" or "камней" measures in a clause on who has won: whatever ended the game, if that is stones."""
    if draft.heaps == 1:
        return implied
    hints = hints_of(condition)
    if implied in ("product", DIFFERENCE):
        return implied if hints & ~Hint.AFTER_A_MOVE == Hint.IT else None
    if (implied == "sum" and Hint.THIS_HEAP in hints) or (implied != "sum" and _is_the_whole_table(condition)):
        return None
    final = bound(draft.rules.end)
    ended_by_one = final and (final.subject.name, final.sign) in (("largest", ">="), ("smallest", "<="))
    return final.subject.name if final and (implied not in QUANTIFIERS or (implied == "any" and ended_by_one)) else None


def _is_otherwise(piece: Piece) -> bool:
    return piece.has(Note.OTHERWISE_THE_OTHER) or any(isinstance(fact, Otherwise) for fact in piece.facts)


def _within_end(case: Node, end: Node) -> Node:
    """A threshold that decides the winner must lie among the final positions; elsewhere it is another ending."""
    final = bound(end)
    if final and final.sign == ">=" and len(case.signs) == 2 and case.args[:2] == (number(final.value), final.subject):
        case = compared(final.subject, "<=", case.args[2])  # "от 70 до 90" in a game that ends at 70
    threshold = bound(case)
    if not threshold or not final or threshold.subject != final.subject:
        return case
    if {">=": threshold.value < final.value, "<=": threshold.value > final.value}.get(final.sign, True):
        raise contradiction()
    return case
