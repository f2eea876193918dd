"""A question in words: which starts fit, and what to find among them."""

from solvers.core.outcomes import Players, Verdict
from solvers.heaps import Question, Task
from solvers.heaps.claims import Claim, Report
from solvers.heaps.rules import TRUE, said_of
from solvers.heaps.starts import Setting
from solvers.heaps.syntax import Node, is_outcome, parse_condition, parse_number
from solvers.locale import Name, Text, _, joined, listed, verbatim
from solvers.statements.writing.conditions import condition, logic, operands
from solvers.statements.writing.formulas import Formulas
from solvers.statements.writing.rules import items, starting_heaps, unknowns_range

_COUNTS = {2: _("two"), 3: _("three"), 4: _("four")}
_NTH = {1: Name("первым", "first"), 2: Name("вторым", "second"), 3: Name("третьим", "third")}


def question_title(question: Question) -> Text:
    if question.name.isdecimal():
        return _("Task {number}", number=question.name)
    return _("Task “{name}”", name=question.name)


def describe_question(task: Task, question: Question) -> Text:
    """The question in full sentences, without its title. Several conditions come as a list, one to a line."""
    with said_of(_("question {name}", name=question.name)):
        setting = Setting(task, question)
        report, formulas = Report.parse(question.answer), Formulas(setting.rules.heaps)
        when = setting.checked(parse_condition(question.when or "true", formulas.heaps, True))
        of = None if question.of is None else setting.checked(parse_number(question.of, formulas.heaps))
    before = []
    if question.start is not None:
        before = [_("In this task, at the start, {heaps}.", heaps=starting_heaps(setting, formulas))]
    elif question.where is not None:
        before = [_("In this task, {range}.", range=unknowns_range(setting, formulas))]
    clause = _clause(when, formulas, task)
    if report.kind == "winner":
        known = [] if when == TRUE else [_("It is known that {clause}.", clause=clause)]
        return joined([*before, *known, _who_wins(task.names), *formulas.legend()])
    if not setting.unknowns and report.kind == "count":
        ask = _("Is it true that {clause}? Write 1 if it is, and 0 if not.", clause=clause)
        return joined([*before, ask, *formulas.legend()])
    wanted, one = _wanted(question, report, setting.unknowns, of, formulas)
    lines = _ask(wanted, one, when, formulas, task)
    after = []
    if not one and report.kind in ("ends", "all"):
        descending = question.order == "descending"
        after = [
            _("Write the values in descending order.") if descending else _("Write the values in ascending order.")
        ]
    if not _needs_a_move(when):
        after.append(_("Starts at which the game is already over do not count."))
    after += formulas.legend()
    lines[0] = joined([*before, lines[0]])
    return joined([*lines, *([joined(after)] if after else [])], "\n" if len(lines) > 1 else " ")


def _who_wins(players: Players) -> Text:
    return _(
        "Find who has a winning strategy. Write 1 if {first} does, 2 if {second} does, and 0 if neither does.",
        first=players[0],
        second=players[1],
    )


def _wanted(
    question: Question, report: Report, unknowns: tuple[str, ...], of: Node | None, formulas: Formulas
) -> tuple[Text, bool]:
    """What to find, and whether that is a single value of the unknown."""
    if report.kind == "count":
        if len(unknowns) > 1:
            return _("the number of combinations ({names})", names=", ".join(unknowns)), False
        return _("the number of values of {it}", it=unknowns[0]), False
    it = verbatim(", ".join(unknowns)) if of is None else formulas.show(of)
    if report.kind in ("sum", "product"):
        values = _("all the values of {it}", it=it) if of is None else _("all the distinct values of {it}", it=it)
        total = _("the sum of {values}", values=values)
        return total if report.kind == "sum" else _("the product of {values}", values=values), False
    if report.smallest and report.largest:
        return _("the smallest and the largest values of {it}", it=it), False
    n = report.smallest or report.largest or question.expects
    if n is None:
        return _("all values of {it}", it=it), False
    count = _COUNTS.get(n, verbatim(n))
    if report.smallest:
        some = _("the {count} smallest {n:value|values} of {it}", count=count, n=n, it=it)
        return _("the smallest value of {it}", it=it) if n == 1 else some, n == 1
    if report.largest:
        some = _("the {count} largest {n:value|values} of {it}", count=count, n=n, it=it)
        return _("the largest value of {it}", it=it) if n == 1 else some, n == 1
    some = _("the {count} {n:value|values} of {it}", count=count, n=n, it=it)
    return _("the value of {it}", it=it) if n == 1 else some, n == 1


def _ask(wanted: Text, one: bool, when: Node, formulas: Formulas, task: Task) -> list[Text]:
    players = task.names

    def find(clause: Text) -> Text:
        if one:
            return _("Find {value} for which {clause}", value=wanted, clause=clause)
        return _("Find {values} for which {clause}", values=wanted, clause=clause)

    if one and when.name == "can_win(second, 1)":
        story = _(
            "After an unlucky first move by {first}, {second} won with {move}.",
            move=_own_move(players[1], 1),
            first=players[0],
            second=players[1],
        )
        return [joined([story, " ", find(_("this is possible")), "."], "")]
    if when.op not in ("and", "or"):
        return [joined([find(_clause(when, formulas, task)), "."], "")]
    lead = _("all of these hold:") if when.op == "and" else _("at least one of these holds:")
    return [find(lead), *items([_clause(part, formulas, task) for part in operands(when, when.op)])]


def _clause(when: Node, formulas: Formulas, task: Task) -> Text:
    def simple(node: Node) -> Text:
        if is_outcome(node.name):
            return _claim(Claim.within(node)[0], task.names, task.last_mover_wins.strip() != "true")
        if node.op != "not" or not Claim.within(node):
            return condition(node, formulas)
        inner = node.args[0]
        if is_outcome(inner.name) and (denial := _denial(Claim.within(inner)[0], task.names)):
            return denial
        return _("it is not true that {p}", p=joined(["(", logic(inner, simple), ")"], ""))

    return logic(when, simple)


def _claim(claim: Claim, players: Players, early: bool) -> Text:
    """`early`: the loser may end the game, so that the winner never gets to make the move."""
    player, other = players if claim.verdict is Verdict.WIN else players[::-1]
    n = claim.moves
    if claim.verdict is Verdict.DRAW:
        return _("neither player has a winning strategy")
    if n is None:
        return _("{player} has a winning strategy", player=player)
    if not claim.forced:
        return _("some game is possible in which {player} wins with {move}", player=player, move=_own_move(player, n))
    by = _move_at_the_latest if early else _own_move
    exam_wordings = {
        "L0": _("any first move by {other} loses at once", other=other),
        "W1": _("{player} can win with {move}", player=player, move=_own_move(player, 1)),
        "L1": _(
            "{other} cannot win with one move, but after any move by {other}, {player} can win with {move}",
            move=by(player, 1),
            player=player,
            other=other,
        ),
        "W2": _(
            "{player} cannot win with one move, but can win with {move} however {other} plays",
            move=by(player, 2),
            player=player,
            other=other,
        ),
        "L2": _(
            "{player} has a strategy that wins with {move} however {other} plays, "
            "but no strategy that is sure to win with the first move",
            move=by(player, 1, 2),
            player=player,
            other=other,
        ),
    }
    return exam_wordings.get(claim.name) or _(
        "{player} has a strategy that wins in at most {n} own {n:move|moves} however {other} plays, "
        "but no strategy that is sure to win in fewer",
        player=player,
        other=other,
        n=n,
    )


def _denial(claim: Claim, players: Players) -> Text | None:
    player = players[claim.verdict is not Verdict.WIN]
    if claim.name in ("W", "L"):
        return _("{player} has no winning strategy", player=player)
    if claim.name == "W1":
        return _("{player} cannot win with {move}", player=player, move=_own_move(player, 1))
    if not claim.forced:
        return _("in no game does {player} win with {move}", player=player, move=_own_move(player, claim.moves or 0))
    return None


def _own_move(player: Name, *numbers: int) -> Text:
    """ "his first or second move". Only a Russian name tells its gender."""
    nth = listed([_NTH.get(n) or Name(f"{n}-м", f"{n}{_suffix(n)}") for n in numbers], "or")
    if player.ru.isascii():
        return _("their {nth} move", nth=nth)
    return _("{player:his/her} {nth} move", player=player, nth=nth)


def _move_at_the_latest(player: Name, *numbers: int) -> Text:
    russian = "не позднее своего первого хода" if numbers[-1] == 1 else "не позднее своего второго хода"
    return verbatim(Name(russian, f"{_own_move(player, numbers[-1])} at the latest"))


def _suffix(n: int) -> str:
    return "th" if 11 <= n % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(n % 10, "th")


def _needs_a_move(when: Node) -> bool:
    """Whether the wording itself rules out starts at which the game is over."""
    if when.op in ("and", "or"):
        return (any if when.op == "and" else all)(map(_needs_a_move, when.args))
    return is_outcome(when.name)
