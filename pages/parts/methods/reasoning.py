"""The derivation, or the table of outcomes where there is none."""

from itertools import groupby

import streamlit as st

from pages.parts import tables
from pages.parts.methods.markup import regret, styled
from pages.visitor.cache import cached
from pages.visitor.in_hand import game_of, solution_of
from pages.visitor.language import as_html, md
from solvers.heaps import Task
from solvers.heaps.views import table
from solvers.heaps.views.board import Board
from solvers.locale import _, listed
from solvers.teaching.methods.by_hand import Reasoning, Step, derive


def by_reasoning(task: Task) -> None:
    if not task.questions:
        regret(_("the task asks no question"))
    found = _derived(task)
    if steps := [(step, step is one.steps[-1]) for one in found.values() for step in one.steps]:
        styled("".join(_step(step, concludes) for step, concludes in steps))
        st.caption(md("Each step has been checked against a full search of the game."))
    stuck = [question for question in task.questions if found[question.name].obstacle]
    for (_game, obstacle), run in groupby(stuck, lambda one: (task.about(one), found[one.name].obstacle)):
        names = tuple(question.name for question in run)
        which = _("Question {name}", name=names[0]) if len(names) == 1 else _("Questions {names}", names=listed(names))
        st.info(md("{which}. {obstacle} Read the answers from the table.", which=which, obstacle=obstacle))
        board, rows = _outcomes(task, names)
        tables.table(
            _("Who wins from each start"),
            table.header(board, False),
            [table.cells(board, row, tables.outcome_badge(row.outcome, task.names)) for row in rows],
            marked=[at for at, row in enumerate(rows) if row.questions],
            opens_at=next((at for at, row in enumerate(rows) if row.questions), None),
        )


def _step(step: Step, concludes: bool) -> str:
    body = ""
    for level, lines in groupby(step.lines, lambda line: line[0]):
        tag = "li" if level else "p"
        items = "".join(f"<{tag}>{as_html(text)}</{tag}>" for _level, text in lines)
        body += f"<ul>{items}</ul>" if level else items
    return (
        f'<section class="k-step{" k-conclusion" if concludes else ""}"><h3>{as_html(step.title)}</h3>{body}</section>'
    )


@cached
def _derived(task: Task) -> dict[str, Reasoning]:
    return derive(solution_of(task))


@cached
def _outcomes(task: Task, questions: tuple[str, ...]) -> tuple[Board, list[table.Row]]:
    """The page of the table that holds an answer."""
    answers = [solution_of(task).answers[name] for name in questions]
    board = Board(game_of(task, answers[0].question), answers)
    pages = table.Pages.of(board)
    shown = pages.rows(pages.of_answers)
    return board, table.rows(board, shown.start, len(shown))
