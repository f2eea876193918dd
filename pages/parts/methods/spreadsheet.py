"""The student's spreadsheet with the steps to build it, and the full one."""

import streamlit as st

from pages.parts import inputs
from pages.parts.methods.markup import regret, styled
from pages.parts.methods.state import Methods
from pages.visitor.cache import cached
from pages.visitor.in_hand import solution_of
from pages.visitor.language import as_html, language, md
from solvers.core.outcomes import Players
from solvers.core.palette import PLAYER_COLOURS, ink
from solvers.documents.move_tree import column_titles, write_move_tree
from solvers.documents.spreadsheet import check_spreadsheet, write_spreadsheet
from solvers.heaps import Task
from solvers.locale import Text, _, listed
from solvers.teaching.methods import Unavailable
from solvers.teaching.methods.spreadsheet.building import building_steps, legend
from solvers.teaching.methods.spreadsheet.formulas import letter
from solvers.teaching.methods.spreadsheet.tree import PLIES, SCORES, MoveTree, move_trees

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_MOST_ROWS = 64
_SHORT_FORMULA = 14


def by_spreadsheet(task: Task) -> None:
    try:
        _student_sheet(task, _trees(task))
    except Unavailable as error:
        regret(_("there is no move tree for this task: {cause}", cause=error.text))
    if obstacle := _obstacle(task):
        st.caption(md("There is no full sheet: {cause}.", cause=obstacle))
        return
    st.caption(md("The full sheet has a row for each position, and finds all the answers at once."))
    label = _("Download the full sheet")
    inputs.download(
        label, "exam-spreadsheet", lambda: write_spreadsheet(solution_of(task), language()), "game.xlsx", _XLSX
    )


def _student_sheet(task: Task, trees: list[MoveTree]) -> None:
    tree = trees[0]
    if len(trees) > 1:
        names = {at: listed(answer.question.name for answer in one.answers) for at, one in enumerate(trees)}
        tree = trees[inputs.choice(_("The question"), inputs.bind(Methods.get(), "sheet"), names, "buttons")]
    st.markdown(
        md("Type a value into one cell, and the tree of moves tells who wins. {legend}", legend=legend(task.names))
    )
    covered = {answer.question for one in trees for answer in one.answers}
    if others := [question.name for question in task.questions if question not in covered]:
        st.caption(md("A tree of four moves is not enough for: {names}.", names=listed(others)))
    styled(_grid(tree, task.names))
    label = _("Download the spreadsheet")
    inputs.download(label, "exam-tree", lambda: write_move_tree(solution_of(task), language()), "tree.xlsx", _XLSX)
    st.markdown(f"**{md('How to build it in Excel or LibreOffice Calc')}**")
    steps = ""
    for step in building_steps(tree, task.names):
        entries = "".join(
            f'<div class="{"k-long" if len(formula) > _SHORT_FORMULA else ""}"><dt>{cell}</dt>'
            f"<dd><code>{as_html(formula)}</code></dd></div>"
            for cell, formula in step.typed(language())
        )
        steps += f"<li>{as_html(step.text)}<dl>{entries}</dl></li>"
    styled(f'<ol class="k-building">{steps}</ol>')


def _grid(tree: MoveTree, players: Players) -> str:
    """The top of the tree, with a spreadsheet's letters and row numbers."""
    titles, columns = column_titles(tree, players), range(tree.column(PLIES) + 1)
    fills = {score: PLAYER_COLOURS[claim.side][claim.moves or 0] for claim, score in SCORES.items()}
    scores = set(map(tree.score_column, range(PLIES + 1)))

    def cell(row: int, column: int) -> str:
        value = tree.cells[row, column].value if (row, column) in tree.cells else ""
        fill = fills.get(value) if column in scores and isinstance(value, int) else None
        return f'<td style="background:{fill};color:{ink(fill)}">{value}</td>' if fill else f"<td>{value}</td>"

    def line(number: object, cells: str) -> str:
        return f'<tr><th class="k-ruler">{number}</th>{cells}</tr>'

    rows = [
        line("", "".join(f'<th class="k-ruler">{letter(column)}</th>' for column in columns)),
        line(tree.top - 1, "".join(f'<th colspan="{len(own)}">{as_html(title)}</th>' for title, own in titles)),
        line(tree.top, "".join(f"<td>{as_html(name)}</td>" for _title, own in titles for name in own)),
    ]
    for row in range(tree.top, tree.top + min(tree.height(0), _MOST_ROWS)):
        rows.append(line(row + 1, "".join(cell(row, column) for column in columns)))
    title = as_html(_("Move tree"))
    return f'<div class="k-grid" tabindex="0" role="region" aria-label="{title}"><table>{"".join(rows)}</table></div>'


@cached
def _trees(task: Task) -> list[MoveTree]:
    return move_trees(solution_of(task))


@cached
def _obstacle(task: Task) -> Text | None:
    try:
        check_spreadsheet(solution_of(task))
    except Unavailable as error:
        return error.text
    return None
