"""The rules of a game, one sentence each, and as the paragraphs of a statement."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from solvers.core.outcomes import Players
from solvers.heaps import Task
from solvers.heaps.language.expressions import FALSE, HEAPS, TRUE, Bound, Node, in_heaps, operands, total
from solvers.heaps.language.model import Ban, Ruleset
from solvers.heaps.language.moves import Move
from solvers.heaps.solving.starts import Setting
from solvers.heaps.wording.conditions import condition
from solvers.heaps.wording.formulas import Formulas
from solvers.heaps.wording.moves import move_words, stones
from solvers.locale import Text, _, joined


@dataclass(frozen=True)
class Rule:
    """A rule in plain words. `key` is the task's field that it tells of, or "note" for what follows from the others."""

    key: str
    text: Text


def describe_rules(task: Task) -> list[Rule]:
    """The rules in a statement's order. Each of "moves" is a phrase, in the task's order; the others are sentences."""
    settings = [Setting.of(task)] if task.start is not None or not task.questions else []
    settings += [
        Setting.of(task, replace(question, moves=None))
        for question in task.questions
        if question.start is not None or not settings
    ]
    rules = max((setting.setup.rules for setting in settings), key=lambda rules: rules.heaps)
    formulas = Formulas(rules.heaps)
    same_heaps = all(setting.rules.heaps == rules.heaps for setting in settings)
    found = [Rule("players", _opening(task, rules.heaps if same_heaps else 0))]
    found += [Rule("moves", move_words(move, formulas, task.names)) for move in rules.moves]
    found += [*_restrictions(rules, formulas, task.names), *_ending(rules, formulas)]
    if task.start is not None:
        found.append(Rule("start", _("At the start {heaps}.", heaps=starting_heaps(settings[0], formulas))))
    return found + [Rule("note", legend) for legend in formulas.legend()]


def rule_lines(task: Task) -> list[Text]:
    """The opening, the list of moves, then a paragraph of restrictions and the end, and one for the start."""
    opening, *rules = describe_rules(task)
    moves = [rule.text for rule in rules if rule.key == "moves"]
    if len(moves) == 1:
        lines = [joined([opening.text, _("In one move a player may {move}.", move=moves[0])])]
    else:
        lines = [joined([opening.text, _("In one move a player may do one of the following:")]), *items(moves)]
    start = next((at for at, rule in enumerate(rules) if rule.key == "start"), len(rules))
    strategy = _("A strategy is called winning if it brings victory whatever the opponent does.")
    return [
        *lines,
        joined(rule.text for rule in rules[len(moves) : start]),
        joined([*(rule.text for rule in rules[start:]), strategy]),
    ]


def items(texts: list[Text]) -> list[Text]:
    """The lines of a list that ends a sentence."""
    return [joined(["— ", text, ";" if at < len(texts) else "."], "") for at, text in enumerate(texts, 1)]


def starting_heaps(setting: Setting, formulas: Formulas) -> Text:
    """ "there are 5 stones in the first heap, S stones in the second heap; 1 ≤ S ≤ 53"."""
    places = Formulas(len(setting.start))
    heaps = [
        _("{stones} {place}", stones=stones(heap, formulas), place=places.place(name))
        for name, heap in zip(HEAPS, setting.start, strict=False)
    ]
    said = _("there {n:is|are} {heaps}", n=setting.start[0].value, heaps=joined(heaps, ", "))
    return joined([said, *([unknowns_range(setting, formulas)] if setting.unknowns else [])], "; ")


def unknowns_range(setting: Setting, formulas: Formulas) -> Text:
    if setting.where == TRUE:
        return joined([f"{name} ≥ {setting.declared[name][0]}" for name in setting.unknowns], ", ")
    parts = operands(setting.where, "and")
    said = [condition(part, formulas) for part in parts]
    if len(parts) > 1:
        said = [
            joined(["(", text, ")"], "") if p.op in ("or", "not") else text for p, text in zip(parts, said, strict=True)
        ]
    unbounded = [f"{name} ≥ 0" for name in setting.unknowns if name not in setting.where.names]
    return joined([*said, *unbounded], ", ")


def _opening(task: Task, heaps: int) -> Text:
    table = (
        _("Stones lie in heaps on the table."),
        _("A heap of stones lies on the table."),
        _("Two heaps of stones lie on the table."),
        _("Three heaps of stones lie on the table."),
        _("Four heaps of stones lie on the table."),
    )[heaps]
    first, second = task.names
    return _(
        "{first} and {second} play the following game. {table} The players take turns, and {first} moves first.",
        first=first,
        second=second,
        table=table,
    )


def _restrictions(rules: Ruleset, formulas: Formulas, players: Players) -> Iterator[Rule]:
    if rules.no_repeat:
        yield Rule("no_repeat", _ban(rules.no_repeat, rules, formulas, players))
    if rules.keep != TRUE:
        kept = condition(rules.keep, formulas)
        yield Rule("keep", _("A move is allowed only if, after it, {condition}.", condition=kept))
    signs = {one.sign if one else "=" for move in rules.moves for one in move.operations}
    if signs & {"+", "*", "="}:
        yield Rule("note", _("The players have an unlimited supply of stones."))
    if rules.negative:
        yield Rule("negative", _("The numbers of stones may be negative."))
    elif signs & {"-", "="}:
        yield Rule("note", _("Nobody may remove more stones than a heap holds."))


def _ban(no_repeat: Ban, rules: Ruleset, formulas: Formulas, players: Players) -> Text:
    move = _("their own previous move") if no_repeat.own else _("the move that the opponent has just made")
    if rules.heaps == 1:
        ban = _("A player may not repeat {move}.", move=move)
    elif no_repeat.any_heap:
        ban = _("A player may not repeat {move} on any of the heaps.", move=move)
    else:
        ban = _("A player may not repeat {move} on the same heap.", move=move)
    if marked := [move_words(move, formulas, players) for move in rules.moves if move.no_repeat]:
        ban = joined([ban, _("This ban holds only for the following: {moves}.", moves=joined(marked, "; "))])
    if any(move.k_range for move in rules.moves):
        return joined([ban, _("Moves of one kind count as the same move whatever their amounts.")])
    return ban


def _ending(rules: Ruleset, formulas: Formulas) -> Iterator[Rule]:
    if rules.end == FALSE:
        yield Rule("end", _("The game ends when no move can be made."))
    else:
        ends = condition(rules.end, formulas, becomes=True)
        yield Rule("end", _("The game ends as soon as {condition}.", condition=ends))
        if sum(_always_legal(move, rules) for move in rules.moves) <= bool(rules.no_repeat):
            yield Rule("note", _("It also ends when no move can be made."))
    if rules.last_mover_wins == TRUE:
        yield Rule("last_mover_wins", _("The player who made the last move wins."))
        return
    if rules.last_mover_wins == FALSE:
        yield Rule("last_mover_wins", _("The player who made the last move loses."))
    else:
        wins = _(
            "If at that moment {condition}, the player who made the last move wins; otherwise the opponent wins.",
            condition=condition(rules.last_mover_wins, formulas),
        )
        yield Rule("last_mover_wins", wins)
    if not _overshoot_is_avoidable(rules):
        yield Rule("note", _("A move after which every reply loses at once also counts as the winning move."))


def _always_legal(move: Move, rules: Ruleset) -> bool:
    """Whether a move is plainly legal in every position that has not ended."""
    if not move.is_plain or rules.keep != TRUE:
        return False
    if not move.changes:
        return True
    if not move.operation or (amount := move.operation.by_number) is None:
        return False
    if move.operation.sign != "-" or rules.negative:
        return True
    lowest = _threshold(rules.end, rules, "<")
    return lowest is not None and move.changes[0].heap == "x" and amount <= -(-(lowest + 1) // rules.heaps)


def _overshoot_is_avoidable(rules: Ruleset) -> bool:
    """Whether some move always adds too little to jump over the totals at which the last mover wins."""
    low, high = _threshold(rules.end, rules, ">"), _threshold(rules.last_mover_wins, rules, "<")
    if low is None or high is None:
        return False
    small = [
        m for m in rules.moves if m.operation and m.operation.sign == "+" and m.operation.amount.value <= high - low + 1
    ]
    return sum(_always_legal(move, rules) for move in small) > bool(rules.no_repeat)


def _threshold(node: Node, rules: Ruleset, side: str) -> int | None:
    """The N of `sum >= N` (side ">") or `sum <= N` (side "<"), if that is what the condition says."""
    bound = Bound.of(node)
    if not bound or bound.sign[0] != side or in_heaps(bound.subject, rules.heaps) != total("sum", rules.heaps):
        return None
    return bound.closed.value
