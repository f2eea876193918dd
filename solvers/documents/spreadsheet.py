"""A workbook that solves a one-heap game with live formulas. A layer reads only the one before, so moves may loop."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

from solvers.core.outcomes import Outcome, Verdict, initials
from solvers.core.pacing import checkpoint
from solvers.core.palette import PLAYER_COLOURS
from solvers.heaps import Solution
from solvers.heaps.language.answers import All, Count, Extremes, Total
from solvers.heaps.language.claims import Claim
from solvers.heaps.language.expressions import TRUE, Node, compared, every, name, number, substituted
from solvers.locale import Language, Text, _, joined, verbatim
from solvers.teaching.methods.plain import PlainMove
from solvers.teaching.methods.scans import Scan, heading
from solvers.teaching.methods.spreadsheet.formulas import check_length, counted, formula_of, letter, quoted
from solvers.teaching.methods.spreadsheet.model import MAX_ROWS, Positions, Row

_EXACT = 10**15
_ROW = "\0"  # stands for the row's number in a column's formula


def write_spreadsheet(solution: Solution, language: Language) -> bytes:
    """An XLSX file. Raises `Unavailable` for a game that has none."""
    import xlsxwriter

    table, file = _Table(solution, language), BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        summary = book.add_worksheet(_("Answers and notes").to(language))
        table.write_positions(book, book.add_worksheet(table.title))
        table.write_summary(book, summary)
    return file.getvalue()


def check_spreadsheet(solution: Solution) -> None:
    """Raise `Unavailable` where `write_spreadsheet` would, at a fraction of its cost."""
    _Table(solution, "en")


def _whole(column: int) -> str:
    return f"${letter(column)}:${letter(column)}"


class _Table:
    """The columns of the sheet of positions: a heading, a formula (or None for plain numbers) and the values."""

    def __init__(self, solution: Solution, language: Language) -> None:
        self.task, self.language, self.sheet = solution.task, language, Positions(solution)
        self.title = _("Outcomes of positions").to(language)
        self.first, self.second = (verbatim(initial).to(language) for initial in initials(self.task.names))
        self.columns: list[tuple[Text, str | None, Sequence[object]]] = []
        self._add_positions()
        self.outcome = self._add(_("Who wins"), None, [])
        self._add_moves()
        self._add_layers()
        self.finishes = self._add_finishes()
        self.fitting = {scan: self._add_question(scan) for scan in self.sheet.asked}
        for _heading, formula, _values in self.columns:
            check_length((formula or "").replace(_ROW, str(MAX_ROWS)))

    def _add(self, heading: Text, formula: str | None, values: Sequence[object]) -> int:
        self.columns.append((heading, formula, values))
        return len(self.columns) - 1

    @staticmethod
    def _cell(column: int) -> str:
        return f"${letter(column)}{_ROW}"

    def _label(self, outcome: Outcome | None) -> str:
        return outcome.label(self.task.names).to(self.language) if outcome else ""

    def _key(self, parts: Sequence[str]) -> str:
        """A position as the first column spells it: the heap, or all its variables in a row."""
        return parts[0] if len(parts) == 1 else '&"; "&'.join(f"({part})" for part in parts)

    @staticmethod
    def _spelt(row: Row | None) -> object:
        return "" if row is None else row[0] if len(row) == 1 else "; ".join(map(str, row))

    def _add_positions(self) -> None:
        variables, rows = self.sheet.rules.variables, self.sheet.rows
        keyed = len(variables) > 1
        self.cells = {variable: self._cell(at + keyed) for at, variable in enumerate(variables)}
        if keyed:
            self._add(_("Full position"), '&"; "&'.join(self.cells.values()), list(map(self._spelt, rows)))
        for at, variable in enumerate(variables):
            self._add(verbatim(variable) if at else _("Stones (a)"), None, [row[at] for row in rows])

    def _add_moves(self) -> None:
        sheet = self.sheet
        ended = list(map(int, sheet.ended))
        over = self._cell(self._add(_("Game over?"), f"IF({formula_of(sheet.rules.end, self.cells)},1,0)", ended))
        self.moves: list[tuple[str, PlainMove]] = []
        for at, move in enumerate(sheet.moves):
            after = self._key([formula_of(counted(value), self.cells) for value in move.after])
            if move.legal != TRUE:
                after = f'IF({formula_of(move.legal, self.cells)},{after},"")'
            values = [self._spelt(options[at]) for options in sheet.options]
            column = self._add(_("Move to {heap}", heap=move.after[0]), f'IF({over}=1,"",{after})', values)
            self.moves.append((self._cell(column), move))

    def _over_moves(self, function: str, column: int, test: str) -> str:
        """OR or AND of a test on what a column says of each legal move; `{}` in the test stands for that."""
        tests = []
        for cell, move in self.moves:
            # Not VLOOKUP: its range would span the outcomes, which Excel takes for a circular reference.
            found = test.replace("{}", f"INDEX({_whole(column)},MATCH({cell},$A:$A,0))", 1)
            skipped = "FALSE" if function == "OR" else "TRUE"
            tests.append(found if move.legal == TRUE else f'IF({cell}="",{skipped},{found})')
        return f"{function}({','.join(tests)})"

    @staticmethod
    def _won_by(initial: str, cell: str = "{}") -> str:
        return f"LEFT({cell},{len(initial.encode('utf-16-le')) // 2})={quoted(initial)}"

    def _add_layers(self) -> None:
        final, *layers = self.sheet.layers
        ending = lost = quoted(self._label(Outcome(Verdict.LOSS, 0)))
        if (last_wins := self.sheet.rules.last_mover_wins) != TRUE:
            ending = f"IF({formula_of(last_wins, self.cells)},{lost},{quoted(self._label(Outcome(Verdict.WIN, 0)))})"
        no_move = "&".join(cell for cell, _move in self.moves) + '=""'
        labels = list(map(self._label, final.known))
        self.final = column = self._add(_("No move left"), f'IF({no_move},{ending},"")', labels)
        for layer in layers:
            if layer.adds.verdict is Verdict.WIN:
                found = self._over_moves("OR", column, self._won_by(self.second))
            else:
                found = self._over_moves("AND", column, self._won_by(self.first))
            before, label = self._cell(column), self._label(layer.adds)
            formula = f'IF({before}<>"",{before},IF({found},{quoted(label)},""))'
            labels = list(map(self._label, layer.known))
            column = self._add(_("Finding {label}", label=label), formula, labels)
        self.last = column
        rest = self._label(Outcome(Verdict.DRAW if self.sheet.settled and "" in labels else Verdict.UNDECIDED))
        formula = f'IF({self._cell(column)}="",{quoted(rest)},{self._cell(column)})'
        self.columns[self.outcome] = (self.columns[self.outcome][0], formula, [label or rest for label in labels])

    def _add_finishes(self) -> list[int]:
        columns, test = [self.final], "{}=" + quoted(self._label(Outcome(Verdict.LOSS, 0)))
        for plies, values in enumerate(self.sheet.finishes, 1):
            formula = f'IF({self._cell(self.final)}<>"",0,IF({self._over_moves("OR", columns[-1], test)},1,0))'
            heading = _("Can be won on move {n} of the game", n=plies)
            columns.append(self._add(heading, formula, list(map(int, values))))
            test = "{}=1"
        return columns

    def _claim(self, claim: Claim) -> str:
        if not claim.forced:
            return f"{self._cell(self.finishes[claim.last_ply])}=1"
        if claim.verdict is Verdict.DRAW:
            return f'{self._cell(self.last)}=""'
        initial, cell = self.first if claim.verdict is Verdict.WIN else self.second, self._cell(self.outcome)
        if claim.moves is None:
            return self._won_by(initial, self._cell(self.last))
        return f"{cell}={quoted(f'{initial}{claim.moves}')}"

    def _add_question(self, scan: Scan) -> int:
        unknown, heap = scan.reported.name, name("a")
        low, high = map(number, scan.limits[unknown])
        fresh = [compared(name(variable), "==", number(0)) for variable in self.sheet.rules.memory]
        counts = every([Node("compare", (low, heap, high), signs=("<=", "<=")), *fresh, scan.inside])
        cells = self.cells | {claim.name: self._claim(claim) for claim in scan.claims}
        counts_here, fits = (
            formula_of(substituted(node, {unknown: heap}), cells) for node in (counts, scan.in_unknowns(scan.when))
        )
        formula = f'IF(AND({self._cell(self.final)}="",{counts_here}),IF({fits},{cells["a"]},""),"")'
        fitting = {value for value in scan.answer.fitting if value <= high.value}
        values = [row[0] if row[0] in fitting and not any(row[1:]) else "" for row in self.sheet.rows]
        return self._add(_("Fits question {name}", name=scan.answer.question.name), formula, values)

    def write_positions(self, book: Any, page: Any) -> None:
        heading = book.add_format({"bold": True, "text_wrap": True, "align": "center", "valign": "top", "bottom": 1})
        page.set_column(0, len(self.columns) - 1, 12, book.add_format({"align": "center"}))
        page.set_row(0, 64)
        page.freeze_panes(1, self.outcome + 1)
        page.set_landscape()
        page.set_paper(9)
        page.fit_to_pages(1, 0)
        for column, (title, formula, values) in enumerate(self.columns):
            checkpoint()
            page.write_string(0, column, title.to(self.language), heading)
            for row, value in enumerate(values, 1):
                if formula is None:
                    page.write_number(row, column, value)
                else:
                    page.write_formula(row, column, "=" + formula.replace(_ROW, str(row + 1)), None, value)
        for initial, colour in ((self.first, PLAYER_COLOURS[0][2]), (self.second, PLAYER_COLOURS[1][2])):
            for left, right in ((self.outcome, self.outcome), (self.final, self.last)):
                rule = {"type": "formula", "criteria": "=" + self._won_by(initial, f"{letter(left)}2")}
                rule["format"] = book.add_format({"bg_color": colour, "font_color": "#000000"})
                page.conditional_format(1, left, len(self.sheet.rows), right, rule)

    def write_summary(self, book: Any, page: Any) -> None:
        bold, wrapped = (
            book.add_format({"bold": True, "valign": "top"}),
            book.add_format({"text_wrap": True, "valign": "top"}),
        )
        page.set_column(0, 0, 70)
        page.set_landscape()
        page.set_paper(9)
        lines = [heading(scan.query, self.task.names) for scan in self.fitting]
        for row, line in enumerate([*lines, verbatim(""), *self._notes()] if lines else self._notes()):
            text = line.to(self.language)
            page.write_string(row, 0, text, wrapped)
            page.set_row(row, 15 * (len(text) // 65 + 1) + 4)
        for row, (scan, column) in enumerate(self.fitting.items()):
            cells = f"'{self.title}'!{_whole(column)}"
            fitting = [value for value in self.columns[column][2] if isinstance(value, int)]
            for place, (formula, value) in enumerate(_answer(scan, cells, fitting), 1):
                page.write_formula(row, place, "=" + formula, bold, value)

    def _notes(self) -> list[Text]:
        first, second = self.task.names
        notes = [
            _(
                "The sheet “{title}” has a row for each position. The “Move” columns hold the positions one move "
                "away; each “Finding” column looks them up in the column to its left.",
                title=self.title,
            ),
            _(
                "{label}: {player}, who is to move, wins in 2 moves. One move (OR) must lead to a “{mark}” row.",
                label=f"{self.first}2",
                player=first,
                mark=self.second,
            ),
            _(
                "{label}: {player}, who moves next, wins in 2 moves. All moves (AND) must lead to “{mark}” rows.",
                label=f"{self.second}2",
                player=second,
                mark=self.first,
            ),
            _("{label}: the player to move has already lost.", label=f"{self.second}0"),
            _(
                "For another game, change the formulas under “Game over?” and “Move”, and the range under “Fits”. "
                "#N/A means that a row is missing."
            ),
        ]
        if not self.sheet.settled:
            notes.append(_("“?” marks a position that is {outcome}.", outcome=self._beyond()))
        notes += [joined([f"{variable}:", meaning]) for variable, meaning in self.sheet.rules.memory.items()]
        for scan in self.sheet.scans:
            if remark := scan.note if scan in self.fitting else _BY_HAND:
                notes.append(_("Question {name}: {warning}", name=scan.answer.question.name, warning=remark))
        for scan in self.sheet.others:
            notes.append(_("Question {name}: {warning}", name=scan.answer.question.name, warning=_OTHER_GAME))
        return notes

    def _beyond(self) -> Text:
        return Outcome(Verdict.UNDECIDED, self.sheet.layers[-1].adds.plies).describe()


_OTHER_GAME = _("it is about another game, which this sheet does not hold.")
_BY_HAND = _("it is not about the size of the heap alone, so read its answer from the outcomes.")


def _answer(scan: Scan, cells: str, fitting: list[int]) -> list[tuple[str, object]]:
    """A formula and its value for each number of the answer."""
    kind, count = scan.query.kind, len(fitting)
    if isinstance(kind, Count):
        return [(f"COUNT({cells})", count)]
    if isinstance(kind, Total):
        (total,) = kind.of(fitting, count) or [0]
        if total >= _EXACT:
            return [('"> 10^15"', "> 10^15")]
        return [(f'IF(COUNT({cells})=0,"",{kind.spelling.upper()}({cells}))', total if count else "")]
    ends = kind if isinstance(kind, Extremes) else Extremes(count)
    smallest = min(ends.smallest, count)
    picks = [("SMALL", n, fitting[n - 1]) for n in range(1, smallest + 1)]
    picks += [("LARGE", n, fitting[-n]) for n in range(min(ends.largest, count - smallest), 0, -1)]
    if scan.query.descending:
        picks.reverse()
    formulas: list[tuple[str, object]] = [(f'IFERROR({pick}({cells},{n}),"")', value) for pick, n, value in picks]
    if kind == All() or not formulas:  # shows when an edit of the rules makes more values fit
        formulas.append((f'IF(COUNT({cells})>{count},"…","")', ""))
    return formulas
