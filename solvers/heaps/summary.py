"""A task's rules and questions in a few words, for headings and lists."""

from solvers.core.outcomes import Players
from solvers.heaps.task import Question, Task
from solvers.locale import Text, _, joined, verbatim


def conditions(players: Players) -> dict[str, Text]:
    """The usual conditions of questions, as the exam words them."""
    first, second = players
    return {
        "can_win(second, 1)": _(
            "{second} wins with the first move after an unlucky move by {first}", first=first, second=second
        ),
        "L1": _("{second} wins with the first move after any move by {first}", first=first, second=second),
        "W1": _("{player} wins with the 1st move", player=first),
        "W2": _("{player} wins with the 2nd move, no sooner", player=first),
        "L2": _("{player} wins by the 2nd move, no sooner", player=second),
        "W3": _("{player} wins by the 3rd move, no sooner", player=first),
        "L3": _("{player} wins by the 3rd move, no sooner", player=second),
        "W": _("{player} has a winning strategy", player=first),
        "L": _("{player} has a winning strategy", player=second),
        "D": _("nobody has a winning strategy"),
    }


ANSWERS = {
    "min": _("the smallest value"),
    "max": _("the largest value"),
    "min max": _("the smallest and the largest"),
    "2 smallest": _("the two smallest values"),
    "2 largest": _("the two largest values"),
    "all": _("all the values"),
    "count": _("how many values fit"),
    "sum": _("the sum of the values"),
    "product": _("the product of the values"),
    "winner": _("who wins (1, 2, or 0 for a draw)"),
}


def question_summary(question: Question, players: Players) -> Text:
    asked = ANSWERS.get(question.answer, verbatim(question.answer))
    if question.of:
        asked = _("{asked} ({of})", asked=asked, of=question.of)
    if question.start:
        asked = _("{asked}, starting from {start}", asked=asked, start=question.start)
    if question.when is None:
        return _("Find {asked}.", asked=asked)
    when = conditions(players).get(question.when, _("the condition is {when}", when=question.when))
    return _("{when:cap}. Find {asked}.", when=when, asked=asked)


def rules_summary(task: Task) -> Text:
    """All the rules on one line."""
    start = task.start or "—"
    parts = [_("start {start}", start=f"({start})" if "," in start else start)]
    parts += [verbatim(_signs(task.where))] if task.where else []
    parts.append(_("moves {moves}", moves=joined(map(_move, task.moves), ", ")))
    parts += [_("ends when {end}", end=_condition(task.end, task))] if task.end != "false" else []
    if task.last_mover_wins == "false":
        parts.append(_("the last mover loses"))
    elif task.last_mover_wins != "true":
        parts.append(_("the last mover wins only if {condition}", condition=_condition(task.last_mover_wins, task)))
    parts += [_("always {condition}", condition=_condition(task.keep, task))] if task.keep != "true" else []
    parts += [BANS[task.no_repeat]] if task.no_repeat in BANS else []
    return _("{text:cap}", text=joined(parts, " · "))


BANS: dict[str | None, Text] = {
    "opponent": _("no repeating the opponent's move on the same heap"),
    "opponent, any heap": _("no repeating the opponent's move on any heap"),
    "own": _("no repeating one's own move on the same heap"),
    "own, any heap": _("no repeating one's own move on any heap"),
}


def _signs(expression: str) -> str:
    for typed, shown in ((">=", "≥"), ("<=", "≤"), ("!=", "≠"), ("==", "="), ("**", "^"), ("*", "×"), ("-", "−")):
        expression = expression.replace(typed, shown)
    return expression


def _move(move: str) -> Text:
    divisor, _space, rounding = move.removeprefix("/").partition(" ")
    words = {"down": _("rounding down"), "up": _("rounding up"), "exact": _("only if it divides")}
    if move.startswith("/") and rounding in words:
        return _("÷{n} ({rounding})", n=divisor, rounding=words[rounding])
    return {"pass": _("pass the turn"), "pass once": _("pass the turn (once in the game)")}.get(
        move, verbatim(_signs(move))
    )


def _condition(condition: str, task: Task) -> Text:
    subject, _space, rest = condition.partition(" ")
    words = {"sum": _("the sum"), "product": _("the product"), "largest": _("the largest heap")}
    words |= {"smallest": _("the smallest heap")} | (
        {"a": _("the heap's size")} if "," not in (task.start or ",") else {}
    )
    if subject in words and rest[:1] in tuple("<>=!"):
        return joined([words[subject], _signs(rest)])
    return verbatim(_signs(condition))
