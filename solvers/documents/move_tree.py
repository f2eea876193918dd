"""The student's workbook: the move tree for one value of S, and the steps to build it."""

from io import BytesIO
from typing import Any

from solvers.core.outcomes import Outcome, Players
from solvers.core.palette import DRAW, PLAYER_COLOURS, ink
from solvers.heaps import Solution
from solvers.heaps.language.expressions import HEAPS
from solvers.heaps.views.summary import rules_summary
from solvers.locale import Language, Text, _, verbatim
from solvers.teaching.methods.scans import heading
from solvers.teaching.methods.spreadsheet.building import building_steps, legend
from solvers.teaching.methods.spreadsheet.formulas import address, letter, quoted
from solvers.teaching.methods.spreadsheet.tree import PLIES, SCORES, MoveTree, move_trees

_INPUT = "#fff6c8"


def write_move_tree(solution: Solution, language: Language) -> bytes:
    """An XLSX file. Raises `Unavailable` for a game that has none."""
    import xlsxwriter

    trees, file = move_trees(solution), BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        for n, tree in enumerate(trees, 1):
            writer = _Writer(book, tree, solution.task.names, language)
            suffix = f" {n}" if len(trees) > 1 else ""
            writer.tree_page(book.add_worksheet(_("Move tree").to(language) + suffix))
            rules = rules_summary(solution.task.about(tree.answers[0].question))
            writer.steps_page(book.add_worksheet(_("How to build it").to(language) + suffix), rules)
    return file.getvalue()


def column_titles(tree: MoveTree, players: Players) -> list[tuple[Text, list[Text]]]:
    """For the start and each ply, a heading and those of its columns."""
    heaps = tree.setting.rules.heaps
    names = [_("heap {n}", n=n) for n in range(1, heaps + 1)] if heaps > 1 else [_("heap")]
    names += [verbatim(variable) for variable in tree.rules.variables if variable not in HEAPS]
    moves = [_("{player}, move {n}", player=players[ply % 2], n=ply // 2 + 1) for ply in range(PLIES)]
    return [(title, [*names, _("score")]) for title in (_("Starting position"), *moves[:-1])] + [
        (moves[-1], [_("score")])
    ]


class _Writer:
    def __init__(self, book: Any, tree: MoveTree, players: Players, language: Language) -> None:
        self.style, self.tree, self.players, self.language = book.add_format, tree, players, language

    def tree_page(self, page: Any) -> None:
        tree = self.tree
        page.set_column(0, 0, 13)
        page.set_column(1, tree.column(PLIES) - 1, 9 if len(tree.rules.variables) > 1 else 11)
        page.set_column(tree.column(PLIES), tree.column(PLIES), 14)
        page.set_landscape()
        page.set_paper(9)
        page.fit_to_pages(1, 0)
        page.freeze_panes(tree.top, 0)
        self._head(page)
        self._titles(page)
        note = self.style({"italic": True, "text_wrap": True, "valign": "vcenter"})
        page.merge_range(tree.top - 3, 0, tree.top - 3, tree.column(PLIES), "", note)
        page.write_string(tree.top - 3, 0, legend(self.players).to(self.language), note)
        page.set_row(tree.top - 3, 48)
        plain, ruled = self.style({"align": "center"}), self.style({"align": "center", "top": 1, "top_color": DRAW})
        for (row, column), cell in tree.cells.items():
            begins = (row - tree.top) % tree.height(2) == 0
            page.write_formula(row, column, "=" + cell.formula, ruled if begins else plain, cell.value)
        self._colours(page)

    def _head(self, page: Any) -> None:
        tree, language = self.tree, self.language
        label, result = self.style({"bold": True, "align": "right"}), self.style({"bold": True, "align": "center"})
        entry = self.style({"bold": True, "align": "center", "bg_color": _INPUT, "border": 1})
        for row, (unknown, value) in enumerate(tree.unknowns.items()):
            page.write_string(row, 0, f"{unknown} =", label)
            page.write_number(row, 1, value, entry)
            page.write_string(row, 2, _("← type another value here").to(language))
        row, score = len(tree.unknowns), tree.cells[tree.top, tree.score_column(0)].value
        words = {n: Outcome(claim.verdict, claim.last_ply).describe(self.players) for claim, n in SCORES.items()}
        words[0] = _("not decided within {n} {n:move|moves}", n=PLIES // 2)
        said = {n: words[n].to(language) for n in sorted(words)}
        root, over = address(tree.top, tree.score_column(0)), _("the game is over").to(language)
        formula = f'=IF({root}="",{quoted(over)},CHOOSE({root}+3,{",".join(map(quoted, said.values()))}))'
        page.write_string(row, 0, _("Outcome").to(language), label)
        page.write_formula(row, 1, formula, self.style({"bold": True}), said[score] if isinstance(score, int) else over)
        for at, (answer, cell) in enumerate(zip(tree.answers, tree.fitting, strict=True), row + 1):
            page.write_string(at, 0, _("Fits?").to(language), label)
            page.write_formula(at, 1, "=" + cell.formula, result, cell.value)
            page.write_string(at, 2, heading(answer.query, self.players).to(language))
        fits = {"type": "cell", "criteria": "==", "value": 1, "format": self._fill(PLAYER_COLOURS[0][0])}
        page.conditional_format(row + 1, 1, row + len(tree.answers), 1, fits)

    def _titles(self, page: Any) -> None:
        tree, below = self.tree, self.style({"align": "center", "bottom": 1, "italic": True})
        for ply, (title, columns) in enumerate(column_titles(tree, self.players)):
            fill = PLAYER_COLOURS[(ply - 1) % 2][3] if ply else DRAW
            above = self.style({"bold": True, "align": "center_across", "bg_color": fill})
            for at, words in enumerate(columns):
                page.write_blank(tree.top - 2, tree.column(ply) + at, None, above)
                page.write_string(tree.top - 1, tree.column(ply) + at, words.to(self.language), below)
            page.write_string(tree.top - 2, tree.column(ply), title.to(self.language), above)

    def _fill(self, colour: str) -> Any:
        return self.style({"bg_color": colour, "font_color": ink(colour)})

    def _colours(self, page: Any) -> None:
        """Scores in the players' colours; in grey, whatever follows the end of the game."""
        tree, last = self.tree, self.tree.top + self.tree.height(0) - 1
        final, ended, row = {claim.last_ply: n for claim, n in SCORES.items()}, list[str](), tree.top + 1
        for ply in range(PLIES + 1):
            column = tree.score_column(ply)
            if ended:
                rule = {"type": "formula", "criteria": f"=OR({','.join(ended)})", "stop_if_true": True}
                rule["format"] = self.style({"font_color": DRAW})
                page.conditional_format(tree.top, tree.column(ply), last, column, rule)
            for claim, score in SCORES.items():
                fill = self._fill(PLAYER_COLOURS[claim.side][claim.moves or 0])
                rule = {"type": "cell", "criteria": "==", "value": score, "format": fill}
                page.conditional_format(tree.top, column, last, column, rule)
            if ply:  # LOOKUP finds the nearest score at or above this row
                ended.append(f"LOOKUP(9,${letter(column)}${row}:${letter(column)}{row})={final[ply]}")

    def steps_page(self, page: Any, rules: Text) -> None:
        page.set_column(0, 0, 6)
        page.set_column(1, 1, 110)
        page.set_paper(9)
        page.fit_to_pages(1, 0)
        wrapped, bold = self.style({"text_wrap": True, "valign": "top"}), self.style({"bold": True, "valign": "top"})
        cell, code = (
            self.style({"align": "right", "valign": "top"}),
            self.style({"font_name": "Courier New", "indent": 1, "valign": "top", "text_wrap": True}),
        )
        rows = [("", bold, text.to(self.language), wrapped) for text in (rules, legend(self.players))]
        for n, step in enumerate(building_steps(self.tree, self.players), 1):
            rows.append((f"{n}.", bold, step.text.to(self.language), wrapped))
            rows += [(place, cell, formula, code) for place, formula in step.typed(self.language)]
        for answer in self.tree.answers:
            key = _(
                "To check yourself, the answer to question {name} is {values}.",
                name=answer.question.name,
                values=" ".join(map(str, answer.values[:50])) or "—",
            )
            rows.append(("", bold, key.to(self.language), wrapped))
        for row, (left, left_style, text, style) in enumerate(rows):
            page.write_string(row, 0, left, left_style)
            page.write_string(row, 1, text, style)
            page.set_row(row, 15 * (len(text) // 95 + 1) + 2)
