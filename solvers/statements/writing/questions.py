"""A question in words: which starts fit, and what to find among them."""

from collections.abc import Callable

from solvers.core.outcomes import Players
from solvers.heaps import HeapGame, Question, Task
from solvers.heaps.language.answers import Asked, Count, OfOneStart, OfStarts
from solvers.heaps.language.claims import UNLUCKY
from solvers.heaps.language.expressions import TRUE, Node, operands
from solvers.heaps.language.model import Query
from solvers.heaps.solving.starts import Setting
from solvers.heaps.views.reasons import numbered_moves
from solvers.heaps.wording.claims import condition_in_full, own_move
from solvers.heaps.wording.formulas import Formulas
from solvers.heaps.wording.moves import move_words
from solvers.locale import Text, _, joined
from solvers.statements.writing.game import items, starting_heaps, unknowns_range


def question_title(question: Question) -> Text:
    if question.name.isdecimal():
        return _("Task {number}", number=question.name)
    return _("Task “{name}”", name=question.name)


def describe_question(task: Task, question: Question) -> Text:
    """The question in full sentences, without its title. Several conditions come as a list, one to a line."""
    query = Query.parse(task, question)
    setting, formulas, kind, when = Setting(query.setup), Formulas(query.setup.rules.heaps), query.kind, query.when
    before = []
    if question.start is not None:
        before = [_("In this task, at the start, {heaps}.", heaps=starting_heaps(setting, formulas))]
    elif question.where is not None:
        before = [_("In this task, {range}.", range=unknowns_range(setting, formulas))]
    if question.moves is not None:
        moves = joined((move_words(move, formulas, task.names) for move in query.setup.rules.moves), "; ")
        before.insert(0, _("In this task the only moves are: {moves}.", moves=moves))
    players, early = task.names, query.setup.rules.last_mover_wins != TRUE

    def said(part: Node) -> Text:
        return condition_in_full(part, formulas, players, early)

    clause = said(when)
    if isinstance(kind, OfOneStart):
        known = [] if when == TRUE else [_("It is known that {clause}.", clause=clause)]
        request = kind.request(players, lambda: numbered_moves(HeapGame(task, question)))
        order = [_order(query)] if kind.promised(None) is None else []
        return joined([*before, *known, request, *order, *formulas.legend()])
    assert isinstance(kind, OfStarts)
    if not setting.unknowns and kind == Count():
        ask = _("Is it true that {clause}? Write 1 if it is, and 0 if not.", clause=clause)
        return joined([*before, ask, *formulas.legend()])
    wanted = kind.wanted(Asked(setting.unknowns, formulas.show(query.of) if query.of else None, question.expects))
    one = kind.lists_values and kind.promised(question.expects) == 1
    lines = _ask(wanted, one, when, said, players)
    after = []
    if kind.lists_values and not one:
        after = [_order(query)]
    if not _needs_a_move(when):
        after.append(_("Starts at which the game is already over do not count."))
    after += formulas.legend()
    lines[0] = joined([*before, lines[0]])
    return joined([*lines, *([joined(after)] if after else [])], "\n" if len(lines) > 1 else " ")


def _order(query: Query) -> Text:
    return _("Write the values in descending order.") if query.descending else _("Write the values in ascending order.")


def _ask(wanted: Text, one: bool, when: Node, said: Callable[[Node], Text], players: Players) -> list[Text]:
    def find(clause: Text) -> Text:
        if one:
            return _("Find {value} for which {clause}", value=wanted, clause=clause)
        return _("Find {values} for which {clause}", values=wanted, clause=clause)

    if one and when.claim == UNLUCKY:
        story = _(
            "After an unlucky first move by {first}, {second} won with {move}.",
            move=own_move(players[1], 1),
            first=players[0],
            second=players[1],
        )
        return [joined([story, " ", find(_("this is possible")), "."], "")]
    if when.op not in ("and", "or"):
        return [joined([find(said(when)), "."], "")]
    lead = _("all of these hold:") if when.op == "and" else _("at least one of these holds:")
    return [find(lead), *items([said(part) for part in operands(when, when.op)])]


def _needs_a_move(when: Node) -> bool:
    """Whether the wording itself rules out starts at which the game is over."""
    if when.op in ("and", "or"):
        return (any if when.op == "and" else all)(map(_needs_a_move, when.args))
    return when.claim is not None
