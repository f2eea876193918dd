"""The exam-style script. Its code is made from parsed expressions; users' words reach only comments and labels."""

import json
import textwrap
from collections.abc import Sequence
from itertools import groupby

from solvers.core.outcomes import Verdict
from solvers.heaps import Solution, Task
from solvers.heaps.language.answers import Count, Extremes, Product, Sum, Total, Winner
from solvers.heaps.language.claims import Claim
from solvers.heaps.language.expressions import TRUE, Node, every, name, number, substituted
from solvers.heaps.language.notation import PYTHON
from solvers.heaps.wording.claims import condition_in_words
from solvers.locale import Language, Text, _, joined
from solvers.teaching.methods.plain import PlainRules
from solvers.teaching.methods.program.cost import cost
from solvers.teaching.methods.scans import Scan, Unavailable, scans

_WIDTH = 79
_SAFE_PLIES = 150  # within Python's default limit on recursion, at up to five frames a ply

Line = str | tuple[int, Text]  # code, or a comment and its indentation


def write_script(solution: Solution, language: Language) -> str:
    """A program for Python 3.8 that prints a line per question. Raises `Unavailable` where there is none."""
    if not (found := scans(solution)):
        raise Unavailable(_("the task asks no question"))
    if unusual := [scan.answer.question.name for scan in found if not scan.is_usual]:
        raise Unavailable(_("question {name} is of a kind that has no script", name=unusual[0]))
    games = [
        _Game(solution.task, list(group)) for _heaps, group in groupby(found, lambda scan: scan.setting.rules.heaps)
    ]
    imports: list[Line] = []
    if any(scan.query.kind == Product() for scan in found):
        imports.append("from math import prod")
    if any(game.cached or game.unlimited for game in games):
        imports.insert(0, "from functools import lru_cache")
    if (plies := max(game.plies for game in games)) > _SAFE_PLIES:
        imports += ["from sys import setrecursionlimit", "", f"setrecursionlimit({(plies // 200 + 2) * 1000})"]
    blocks = [imports, *(block for game in games for block in game.blocks())]
    return "\n\n\n".join("\n".join(_shown(line, language) for line in block) for block in blocks if block) + "\n"


def _shown(line: Line, language: Language) -> str:
    if isinstance(line, str):
        return line
    words = "".join(char if char.isprintable() else " " for char in line[1].to(language))
    margin = " " * line[0] + "# "
    return textwrap.fill(words, _WIDTH, initial_indent=margin, subsequent_indent=margin)


def _python(node: Node) -> str:
    return node.spelt(PYTHON)


def _row(items: Sequence[Node]) -> str:
    return _python(items[0]) if len(items) == 1 else f"({', '.join(map(_python, items))})"


def _range(low: Node, high: Node) -> str:
    stop = number(high.value + 1) if high.op == "number" else Node("+", (high, number(1)))
    return f"range({_python(low)}, {_python(stop)})"


def _assignment(opening: str, parts: list[str], closing: str, separator: str = " ") -> list[Line]:
    """On one line if that fits; otherwise a part to a line."""
    line = opening + separator.join(parts) + closing
    if len(line) > _WIDTH:
        line = opening + (separator.rstrip() + "\n" + " " * len(opening)).join(parts) + closing
    return [line]


class _Game:
    """The functions for one number of heaps, and the questions that use them."""

    def __init__(self, task: Task, found: list[Scan]) -> None:
        self.task, self.scans, self.rules = task, found, PlainRules(found[0].setting.rules)
        costs = [cost(scan, self.rules.may_stick) for scan in found]
        self.plies, self.cached = max(c.plies for c in costs), any(c.needs_cache for c in costs)
        self.cache = ["@lru_cache(None)"] if self.cached else []
        self.unlimited = any(scan.unlimited for scan in found)
        self.normal = self.rules.last_mover_wins == TRUE
        self.alone = len(self.rules.variables) == 1
        self.p, self.q = ("a", "x") if self.alone else ("p", "q")

    def blocks(self) -> list[list[Line]]:
        claims = [claim for scan in self.scans for claim in scan.claims if claim.moves is not None]
        functions = [
            self._moves(),
            self._test("over", _("Is the game over?"), self._end()),
            [] if self.normal else self._test("last_wins", _LAST_WINS, self.rules.last_mover_wins),
            self._win() if any(claim.forced for claim in claims) else [],
            self._can_win() if any(not claim.forced for claim in claims) else [],
            self._wins() if self.unlimited else [],
        ]
        questions = [line for scan in self.scans for line in ("", *self._question(scan))][1:]
        code = [line for block in (*functions, questions) for line in block if isinstance(line, str)]
        return [_PRIME if any("prime(" in line for line in code) else [], *functions, questions]

    def _head(self, function: str, comment: Text) -> list[Line]:
        unpack = [] if self.alone else [f"    {', '.join(self.rules.variables)} = p"]
        return [f"def {function}({self.p}):", (4, comment), *unpack]

    def _test(self, function: str, comment: Text, condition: Node) -> list[Line]:
        return [*self._head(function, comment), f"    return {_python(condition)}"]

    def _end(self) -> Node:
        if not self.rules.may_stick:
            return self.rules.end
        stuck = Node("not", (name(f"moves({self.p})"),))
        return stuck if self.rules.end == Node("truth") else Node("or", (self.rules.end, stuck))

    def _moves(self) -> list[Line]:
        rules = self.rules
        lines = self._head("moves", _("All the positions that one move can make."))
        lines[2:2] = [(4, joined([f"{variable}:", meaning])) for variable, meaning in rules.memory.items()]
        free = [_row(move.after) for move in rules.moves if move.legal == TRUE and not move.k_range]
        if len(free) == len(rules.moves) and rules.keep == TRUE:
            return lines + _assignment("    return [", free, "]", ", ")
        lines += _assignment("    result = [", free, "]", ", ")
        for move in rules.moves:
            heads = [f"for k in {_range(*move.k_range)}:"] if move.k_range else []
            if move.legal != TRUE:
                heads.append(f"if {_python(move.legal)}:")
            if heads:
                heads.append(f"result.append({_row(move.after)})")
                lines += ["    " * level + head for level, head in enumerate(heads, 1)]
        if rules.keep == TRUE:
            return [*lines, "    return result"]
        row = _row([name(variable) for variable in rules.variables])
        return lines + _assignment("    return [", [row, f"for {row} in result", f"if {_python(rules.keep)}"], "]")

    def _win(self) -> list[Line]:
        p, q = self.p, self.q
        about = _(
            "Can our player force a win within m moves, counting both players' moves? "
            "When m is odd it is our player's turn."
        )
        if self.normal:
            ending: list[Line] = [(8, _("Whoever moved last has won.")), "        return m % 2 == 0", "    if m == 0:"]
        else:
            ending = [
                f"        return m % 2 == (0 if last_wins({p}) else 1)",
                (4, _("One move more is tried, since the opponent may lose by their own move.")),
                "    if m < 0:",
            ]
        return [
            *self.cache,
            f"def win({p}, m):",
            (4, about),
            f"    if over({p}):",
            *ending,
            "        return False",
            f"    results = (win({q}, m - 1) for {q} in moves({p}))",
            (4, _("We need one good move of ours (any), and a win after every move of the opponent (all).")),
            "    return any(results) if m % 2 == 1 else all(results)",
        ]

    def _can_win(self) -> list[Line]:
        p, q = self.p, self.q
        about = _("Can move number m win the game, if the opponent may play badly? So it is any for both players.")
        return [
            *self.cache,
            f"def can_win({p}, m):",
            (4, about),
            f"    if over({p}):",
            "        return m == 0" if self.normal else f"        return m == 0 and last_wins({p})",
            f"    return m > 0 and any(can_win({q}, m - 1) for {q} in moves({p}))",
        ]

    def _wins(self) -> list[Line]:
        p, q = self.p, self.q
        return [
            "@lru_cache(None)",
            f"def wins({p}):",
            (4, _("Can the player to move force a win, however long it takes?")),
            f"    if over({p}):",
            "        return " + ("False" if self.normal else f"not last_wins({p})"),
            f"    return any(not wins({q}) for {q} in moves({p}))",
        ]

    def _claim(self, claim: Claim, start: str) -> Node:
        if claim.verdict is Verdict.DRAW:
            return Node("truth")  # `cost` has shown that every game ends
        if claim.moves is None:
            wins = name(f"wins({start})")
            return wins if claim.verdict is Verdict.WIN else Node("not", (wins,))
        if not claim.forced:
            return name(f"can_win({start}, {claim.last_ply})")
        wins, sooner = name(f"win({start}, {claim.last_ply})"), claim.last_ply - 2
        return every([wins, Node("not", (name(f"win({start}, {sooner})"),))]) if sooner >= self.normal else wins

    def _question(self, scan: Scan) -> list[Line]:
        question, kind = scan.answer.question, scan.query.kind
        unknowns = [name(variable) for variable in self.rules.variables if variable in scan.setting.unknowns]
        start = _row([*scan.setting.start, *unknowns, *[number(0)] * len(self.rules.memory)])
        not_over = Node("not", (name(f"over({start})"),))
        counts = not_over if scan.may_have_ended or (self.rules.may_stick and not scan.all_count) else TRUE
        fits = substituted(scan.in_unknowns(scan.when), {c.name: self._claim(c, start) for c in scan.claims})
        condition = every([scan.inside, counts, fits])
        value = _python(scan.reported)
        if any(node.is_condition for node in scan.reported.walk()):
            value = f"int({value})"
        if kind == Winner():
            value = f"1 if wins({start}) else 2"
        elif kind == Count() and scan.limits:
            value = _row([name(unknown) for unknown in scan.limits])
        loops = [f"for {unknown} in {_range(*map(number, ends))}" for unknown, ends in scan.limits.items()]
        test = [] if condition == TRUE else [f"if {_python(condition)}"]
        parts = [value, *loops, *test]
        if not loops:
            search: list[Line] = [f"fit = [{value}] {test[0]} else []" if test else f"fit = [{value}]"]
        elif kind == Count() or [value] == list(scan.limits):
            search = _assignment("fit = [", parts, "]")
        else:
            search = _assignment("fit = sorted({", parts, "})")
        asked = _WINNER if question.when is None else condition_in_words(scan.when, self.task.names)
        plain_name = question.name.isascii() and question.name.isprintable()
        label = question.name if plain_name else f"#{self.task.questions.index(question) + 1}"
        return [
            (0, _("Question {name}: {asked}.", name=question.name, asked=asked)),
            *([(0, scan.note)] if scan.note else []),
            *search,
            f"print({json.dumps(label + ':')}, {_printed(scan)})",
        ]


def _printed(scan: Scan) -> str:
    """The arguments of `print` that turn the ascending list `fit` into the answer."""
    kind, descending, values = scan.query.kind, scan.query.descending, "fit"
    match kind:
        case Count():
            return "len(fit)"
        case Total() if scan.answer.count:
            return "sum(fit)" if kind == Sum() else "prod(fit)"
        case Extremes(smallest, largest) if len(scan.answer.values) == smallest + largest:
            if max(smallest, largest) == 1:
                ends = ["min(fit)"] * smallest + ["max(fit)"] * largest
                return ", ".join(reversed(ends) if descending else ends)
            values = f"fit[:{smallest}]" if smallest else f"fit[-{largest}:]"
    return f"*reversed({values})" if descending else f"*{values}"


_LAST_WINS = _("Has the player who moved last won? If not, the other player has.")
_WINNER = _("who wins: 1 is the first player, 2 is the second")
_PRIME: list[Line] = ["def prime(n):", "    return n > 1 and all(n % d for d in range(2, int(n ** 0.5) + 1))"]
