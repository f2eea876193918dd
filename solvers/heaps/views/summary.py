"""A task's rules and questions in a few words, for headings and lists."""

from dataclasses import replace

from solvers.core.errors import InputError
from solvers.core.outcomes import Players
from solvers.heaps.language.expressions import FALSE, TRUE, Node, is_unknown
from solvers.heaps.language.model import Ban, Query, Ruleset, Setup
from solvers.heaps.language.notation import TEXTBOOK
from solvers.heaps.task import Task
from solvers.heaps.wording.claims import condition_in_words
from solvers.heaps.wording.conditions import condition, logic
from solvers.heaps.wording.formulas import Formulas
from solvers.heaps.wording.signs import moves_summary
from solvers.locale import Text, _, joined, verbatim

BANS = {
    Ban.OPPONENT: _("no repeating the opponent's move on the same heap"),
    Ban.OPPONENT_ANY_HEAP: _("no repeating the opponent's move on any heap"),
    Ban.OWN: _("no repeating one's own move on the same heap"),
    Ban.OWN_ANY_HEAP: _("no repeating one's own move on any heap"),
}
TOTALS = {
    "sum": _("the sum"),
    "product": _("the product"),
    "largest": _("the largest heap"),
    "smallest": _("the smallest heap"),
}


def question_summary(query: Query, players: Players) -> Text:
    asked = query.kind.title
    if query.of:
        asked = _("{asked} ({of})", asked=asked, of=query.of.spelt(TEXTBOOK))
    if query.question.start:
        asked = _("{asked}, starting from {start}", asked=asked, start=start_summary(query.setup))
    if query.question.moves is not None:
        asked = _("{asked}, with the moves {moves}", asked=asked, moves=moves_summary(query.setup.rules, players))
    if query.when == TRUE:
        return _("Find {asked}.", asked=asked)
    return _("{when:cap}. Find {asked}.", when=condition_in_words(query.when, players), asked=asked)


def rules_summary(task: Task) -> Text:
    """All the rules on one line, or what is wrong with them."""
    try:
        first = task.questions[0] if task.start is None and task.questions else None
        setup = Setup.parse(task, first and replace(first, moves=None))
    except InputError as error:
        return error.text
    rules, parts = setup.rules, []
    if task.start is not None:
        start = _("start {start}", start=start_summary(setup))
        where = setup.where and _condition(setup.where, rules)
        parts.append(_("{start}, where {range}", start=start, range=where) if where else start)
    parts.append(_("moves {moves}", moves=moves_summary(rules, task.names)))
    if rules.end != FALSE:
        parts.append(_("ends when {end}", end=_condition(rules.end, rules)))
    if rules.last_mover_wins == FALSE:
        parts.append(_("the last mover loses"))
    elif rules.last_mover_wins != TRUE:
        parts.append(_("the last mover wins only if {condition}", condition=_condition(rules.last_mover_wins, rules)))
    if rules.keep != TRUE:
        parts.append(_("always {condition}", condition=_condition(rules.keep, rules)))
    if rules.no_repeat:
        marked = tuple(replace(move, no_repeat=False) for move in rules.moves if move.no_repeat)
        only = moves_summary(replace(rules, moves=marked), task.names)
        parts.append(
            _("{ban} (only {moves})", ban=BANS[rules.no_repeat], moves=only) if marked else BANS[rules.no_repeat]
        )
    if rules.negative:
        parts.append(_("numbers may be negative"))
    return _("{text:cap}", text=joined(parts, " · "))


def start_summary(setup: Setup) -> str:
    heaps = ", ".join(heap.spelt(TEXTBOOK) for heap in setup.start)
    return f"({heaps})" if len(setup.start) > 1 else heaps


def _condition(whole: Node, rules: Ruleset) -> Text:
    subjects = TOTALS | ({"a": _("the heap's size")} if rules.heaps == 1 else {})

    def simple(node: Node) -> Text:
        if node.signs and all(map(is_unknown, node.names)):
            return verbatim(node.spelt(TEXTBOOK))
        if len(node.signs) == 1 and node.args[0].name in subjects and all(map(is_unknown, node.args[1].names)):
            return joined([subjects[node.args[0].name], TEXTBOOK.sign(node.signs[0]), node.args[1].spelt(TEXTBOOK)], "")
        return condition(node, Formulas(rules.heaps))

    return logic(whole, simple)
