"""A variant's worked solution, as plain data for the PDF's template."""

from collections.abc import Iterable
from dataclasses import replace
from functools import singledispatch

from solvers.battle import solve as solve_battle
from solvers.battle.analysis import choices, optimal_game
from solvers.battle.commentary import score
from solvers.core.outcomes import Players, Verdict
from solvers.core.palette import PLAYER_COLOURS, UNDECIDED, shade
from solvers.core.strategy import Strategy, in_words
from solvers.documents.typesetting import Data
from solvers.heaps import Position, Solution, Task, solve
from solvers.heaps.language.answers import Extremes
from solvers.heaps.views.reasons import in_ranges
from solvers.locale import Language, Text, _, joined, listed
from solvers.teaching.methods.by_hand import Reasoning, derive
from solvers.teaching.variants import Variant
from solvers.teaching.variants.battles import BattleVariant
from solvers.teaching.variants.evidence import Case, Evidence, confirm
from solvers.teaching.variants.variant import HeapVariant

_MAX_ROWS, _MAX_PLIES = 52, 7  # of a tree that fits a page
_MAX_LINES = 14  # of a strategy in words; the tree tells the rest
_STRIP = 160  # roughly, the digits and gaps in a row of the table


@singledispatch
def worked(variant: Variant, language: Language) -> Data:
    """`strips` and `legend` are the table around the answers; `parts` has the reasoning for each question."""
    raise NotImplementedError(type(variant))


@worked.register
def _heaps(variant: HeapVariant, language: Language) -> Data:
    task = variant.task
    found = {item.answer.question.name: item for item in variant.evidence or confirm(solve(task))}
    reasoning = derive(Solution(task, {name: item.answer for name, item in found.items()}))
    tables = {id(item.table): item for item in found.values() if item.table}
    shades = {shade(outcome, task.names) for item in tables.values() for outcome in item.table.values()}
    return {
        "strips": [strip for item in tables.values() for strip in _strips(item, found, task, language)],
        "legend": sorted(
            (
                {"label": s.label.to(language), "fill": s.fill, "ink": s.ink, "text": s.meaning.to(language)}
                for s in shades
            ),
            key=lambda entry: (not entry["label"][-1:].isdigit(), entry["label"][-1:], entry["fill"]),
        ),
        "parts": [_part(found.get(q.name), reasoning.get(q.name, Reasoning()), task, language) for q in task.questions],
    }


def _strips(item: Evidence, found: dict[str, Evidence], task: Task, language: Language) -> list[Data]:
    """Rows of the table. A cell of None stands for values that are skipped."""
    unknown = next(iter(item.cases[0].unknowns)) if item.cases else "S"
    cells: list[Data | None] = []
    for value, outcome in item.table.items():
        if cells and value - 1 not in item.table:
            cells.append(None)
        look = shade(outcome, task.names)
        marks = [
            name[:4]
            for name, other in found.items()
            if other.table is item.table and any(case.unknowns[unknown] == value for case in other.cases)
        ]
        cells.append(
            {"value": str(value), "label": look.label.to(language), "fill": look.fill, "ink": look.ink}
            | {"marks": ", ".join(marks)}
        )
    own = item.answer.question.start
    rows = -(-len(cells) * (max(len(str(max(item.table))), 3) + 5) // _STRIP)
    size = -(-len(cells) // rows)
    name = unknown if own is None else f"({own})"
    return [{"name": name, "cells": cells[at : at + size]} for at in range(0, len(cells), size)]


def _part(item: Evidence | None, reasoning: Reasoning, task: Task, language: Language) -> Data:
    if item is None:
        return {"lead": [_("The answer could not be worked out.").to(language)], "cases": []}
    answer, lead = item.answer, []
    if answer.count and item.cases[0].unknowns:
        it = answer.question.of or ", ".join(item.cases[0].unknowns)
        if not reasoning.steps and (answer.question.of or len(item.cases[0].unknowns) == 1):
            lead.append(_("The condition holds for {it} = {values}.", it=it, values=in_ranges(answer.fitting, 20)))
        if answer.count > len(item.cases) and not isinstance(answer.query.kind, Extremes):
            lead.append(
                _("Of the {n:,} starts that fit, the first {shown} are shown.", n=answer.count, shown=len(item.cases))
            )
    lead += [_("{text:cap}", text=warning) for warning in answer.warnings]
    cases = [_block(step.title, step.lines, language) for step in reasoning.steps]
    cases += [_case(case, task.names, language) for case in item.cases]
    return {"lead": [text.to(language) for text in lead], "cases": cases}


def _block(title: Text, lines: Iterable[tuple[int, Text]], language: Language, tree: Data | None = None) -> Data:
    """A title over lines, each with its indentation."""
    return {"title": title.to(language), "lines": [[level, text.to(language)] for level, text in lines], "tree": tree}


def _case(case: Case, players: Players, language: Language) -> Data:
    start = listed(f"{name} = {value}" for name, value in case.unknowns.items()) if case.unknowns else case.start
    lines: list[tuple[int, Text]] = []
    title = joined([start, "."], "")
    if case.line:
        steps = [
            _("{player} gets {position} ({move})", player=players[ply % 2], position=option.position, move=option.move)
            for ply, option in enumerate(case.line)
        ]
        lines.append((0, _("The game may go like this: {steps} and wins.", steps=joined(steps, ", "))))
    if not case.tree:
        return _block(title, lines, language)
    outcome = case.tree.outcome
    title = _("{start}: {outcome}.", start=start, outcome=outcome.describe(players))
    words = in_words(case.tree, players)
    if len(words) > _MAX_LINES // 2 + 1:
        words = in_words(_pruned(case.tree, 3 if outcome.verdict is Verdict.WIN else 2), players)
    lines += words[:_MAX_LINES]
    if len(words) > _MAX_LINES:
        lines.append((0, _("The other moves are met likewise.")))
    if outcome.decisive and (outcome.moves or 0) > 1:
        lines.append((0, _no_faster(case.tree, players)))
    return _block(title, lines, language, _tree(case, case.tree, players, language))


def _no_faster(tree: Strategy[Position], players: Players) -> Text:
    if tree.outcome.verdict is Verdict.WIN:
        return _("No first move of {player} forces a faster win.", player=players[0])
    longest = max(tree.children, key=lambda child: child.outcome.plies or 0, default=tree)
    return _(
        "{player} cannot be sure to win faster: {other} may start by getting {position}.",
        player=players[1],
        other=players[0],
        position=longest.position,
    )


def _pruned(tree: Strategy[Position], plies: int) -> Strategy[Position]:
    return replace(tree, children=tuple(_pruned(child, plies - 1) for child in tree.children) if plies else ())


def _tree(case: Case, whole: Strategy[Position], players: Players, language: Language) -> Data | None:
    """Nodes on a grid, a column to a ply and a row to a leaf; cut where the page would not hold more."""
    trees = (_pruned(whole, plies) for plies in range(_MAX_PLIES, 0, -1))
    tree = next((t for t in trees if sum(not node.children for _path, node in t.walk()) <= _MAX_ROWS), None)
    if tree is None or not tree.children:
        return None
    rows: dict[tuple[int, ...], float] = {}
    walked = list(tree.walk())
    leaves = [path for path, node in walked if not node.children]
    for path, node in reversed(walked):
        last = len(node.children) - 1
        rows[path] = (rows[*path, 0] + rows[*path, last]) / 2 if node.children else leaves.index(path)
    nodes = []
    for path, node in walked:
        mover = (len(path) - 1) % 2
        label = f"{node.position}{' …' if node.cut else ''}"
        fill = PLAYER_COLOURS[mover][1 if node.outcome.plies == 0 else 3] if path else UNDECIDED
        nodes.append([len(path), rows[path], rows.get(path[:-1]), label, case.signs.get(path, ""), fill])
    plies = max(map(len, leaves))
    heads = [_("{player}, move {n}", player=players[ply % 2], n=ply // 2 + 1).to(language) for ply in range(plies)]
    return {
        "nodes": nodes,
        "rows": len(leaves),
        "heads": [_("Starting position").to(language), *heads],
        "label": max(len(str(node[3])) for node in nodes),
        "sign": max(len(str(node[4])) for node in nodes),
    }


@worked.register
def _battle(variant: BattleVariant, language: Language) -> Data:
    battle, cast = variant.task, variant.cast
    solution = solve_battle(battle.rules, battle.turns)
    game = [
        _(
            "{player}: {move}. The armies are now {first} and {second}.",
            player=cast.players[stage.before.turn],
            move=cast.move(stage.move),
            first=stage.after.armies[0],
            second=stage.after.armies[1],
        )
        for stage in optimal_game(solution, battle.start)
    ]
    game.append(_("The result is {result}.", result=cast.result(solution.payoffs(battle.start))))
    moves = battle.rules.moves(battle.start)
    rated = [
        joined([f"{moves.index(choice.move) + 1})", cast.move(choice.move), "—", score(choice.payoffs)])
        for choice in choices(solution, battle.start)
    ]
    cases = [(_("A game of best moves:"), game), (_("The score that each first move leads to, best first:"), rated)]
    parts = [{"lead": [], "cases": [_block(title, [(0, line) for line in lines], language)]} for title, lines in cases]
    return {"strips": [], "legend": [], "parts": parts}
