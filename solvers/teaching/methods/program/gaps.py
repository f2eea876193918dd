"""The short program built a line at a time, with a gap to fill in each. What is typed is parsed, never run."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from solvers.core.errors import InputError
from solvers.heaps import Solution
from solvers.heaps.language.evaluation import Column, numbers
from solvers.heaps.language.expressions import HEAPS, Node
from solvers.heaps.language.model import Ruleset
from solvers.heaps.language.parser import Parser
from solvers.heaps.wording.claims import claim_in_words
from solvers.heaps.wording.signs import moves_summary
from solvers.locale import Text, _, listed
from solvers.teaching.methods.plain import PlainMove
from solvers.teaching.methods.program.functions import Functions
from solvers.teaching.methods.program.templates import SHORT
from solvers.teaching.methods.program.writer import games, start_of, write_script
from solvers.teaching.methods.scans import Scan, Unavailable

BLANK = "____"
_SAMPLES = 40_000


@dataclass(frozen=True)
class Gap:
    """The `answer` stands between `before` and `after`. With `names` it is an expression, and any equal one will do."""

    title: Text
    prompt: Text
    hint: Text
    before: str
    answer: str
    after: str = ""
    names: tuple[str, ...] = ()

    def objection(self, typed: str) -> Text | None:
        """What is wrong with what was typed; None if it is right."""
        typed = typed.strip().removesuffix(":")
        if not self.names:
            if typed != self.answer and typed.lower() == self.answer.lower():
                return _("Nearly: Python tells capital letters from small ones.")
            return None if typed == self.answer else self.hint
        try:
            given, wanted = self._parsed(typed), self._parsed(self.answer)
            if stray := sorted(given.names - set(self.names)):
                return _("There is no {name} here: use {names}.", name=stray[0], names=listed(self.names))
            return self._difference(given, wanted)
        except InputError as error:
            return _("{text:cap}.", text=error.text)

    def _parsed(self, source: str) -> Node:
        parser = Parser(source, self.names)
        node = parser.number(0)
        parser.finish()
        return node

    def _difference(self, given: Node, wanted: Node) -> Text | None:
        scope = _samples(self.names, [given, wanted])
        rows = len(scope[self.names[0]])
        ours, theirs = numbers(wanted, scope, rows), numbers(given, scope, rows)
        if not (differs := np.flatnonzero(ours != theirs)).size:
            return None
        row = differs[0]
        return _(
            "For {values} that gives {given}, but it must be {wanted}. {hint}",
            values=listed(f"{name} = {column[row]}" for name, column in scope.items()),
            given=bool(theirs[row]) if given.is_condition else theirs[row],
            wanted=bool(ours[row]) if wanted.is_condition else ours[row],
            hint=self.hint,
        )


def _samples(names: tuple[str, ...], nodes: list[Node]) -> dict[str, Column]:
    """Small values, and those next to each number that is written, where two formulas are likeliest to differ."""
    written = sorted(
        {part.value for node in nodes for part in node.walk() if part.op == "number" and part.value < 10**9}
    )
    most = round(_SAMPLES ** (1 / len(names)))
    near = [max(n + step, 0) for step in (0, -1, 1, -2, 2, -3) for n in written]
    values = sorted(list(dict.fromkeys([1, 2, 0, *near, *range(most)]))[:most], key=lambda value: (not value, value))
    return dict(zip(names, np.array(list(product(values, repeat=len(names)))).T, strict=True))


def _is_simple(move: PlainMove) -> bool:
    return move.way.move.operation is not None and not move.k_range


class Exercise:
    """The program for a task, and its gaps. Raises `Unavailable` unless the program is of the simplest shape."""

    def __init__(self, solution: Solution) -> None:
        (functions, found), *others = games(solution, SHORT)
        rules, self._players = functions.rules, solution.task.names
        plain = any(map(_is_simple, rules.moves))
        if (
            others
            or not (functions.alone and functions.normal and plain)
            or len(rules.variables) > found[0].setting.rules.heaps
        ):
            raise Unavailable(_("its program needs more than the short template"))
        if not any(scan.claims for scan in found):
            raise Unavailable(_("no question is about the starts that are won within two moves"))
        self.code = write_script(solution, None)
        self.gaps = [
            *self._of_function(functions, found[0].query.setup.rules),
            *(gap for scan in found for gap in self._of_question(functions, scan)),
        ]
        self._spans, at = [], 0
        for gap in self.gaps:
            at = self.code.index(gap.before + gap.answer + gap.after, at) + len(gap.before)
            self._spans.append((at, at + len(gap.answer)))

    def so_far(self, step: int, filled: bool) -> str:
        """The program up to the line of a gap, with later gaps in that line hidden too."""
        code = self.code[: self.code.index("\n", self._spans[step][1])]
        for at, (start, stop) in reversed(list(enumerate(self._spans))):
            if stop <= len(code) and (at > step or (at == step and not filled)):
                code = code[:start] + (BLANK if at == step else "...") + code[stop:]
        return code

    def _of_function(self, functions: Functions, ruleset: Ruleset) -> Iterator[Gap]:
        names, rules = tuple(functions.names), functions.rules
        opening = _(
            "The function {call} answers one question: can our player force a win from this position within m "
            "moves, "
            "counting the moves of both? First it looks whether the game is over. Write that condition.",
            call=functions.call("f", names, "m"),
        )
        if "unlucky" in self.code:
            opening = _("{text} (The parameter unlucky is for later.)", text=opening)
        yield Gap(
            _("The end of the game"),
            opening,
            _("Read again when the game ends, and mind whether the boundary itself counts."),
            "    if ",
            functions.code(rules.end),
            ":",
            names,
        )
        yield Gap(
            _("Who has won"),
            _(
                "Each move takes 1 from m, and our player moves when m is odd. The game is over, and whoever moved "
                "last has won. "
                "Write the condition on m which says that this was our player."
            ),
            _("Our player moved from an odd m, so an even one is left. The remainder of a division is written with %."),
            "return ",
            SHORT.we_moved,
            "",
            ("m",),
        )
        yield Gap(
            _("No moves left"),
            _("No moves are left, and the game goes on. What does the function return: True or False?"),
            _("Our player had to win within m moves, and has not."),
            "        return ",
            "False",
        )
        last = list(filter(_is_simple, rules.moves))[-1]
        after, at = list(map(functions.code, last.after)), HEAPS.index(next(iter(last.way.changes)))
        move = moves_summary(replace(ruleset, moves=(last.way.move,)), self._players)
        yield Gap(
            _("The moves"),
            _(
                "The list h holds the function's answer after each move. Fill in the heap after this one: {move}.",
                move=move,
            ),
            _("In Python * multiplies, and // divides rounding down."),
            "f(" + "".join(f"{heap}, " for heap in after[:at]),
            after[at],
            "".join(f", {heap}" for heap in after[at + 1 :]) + ", m - 1)",
            names,
        )
        yield Gap(
            _("Our move"),
            _(
                "any(h) is true if at least one answer in h is, and all(h) if every one is. Which do we need on our "
                "own move?"
            ),
            _("We choose the move ourselves, so one good move is enough."),
            "    return ",
            "any",
            "(h)",
        )
        yield Gap(
            _("The opponent's move"),
            _("And which on the opponent's move?"),
            _("We do not choose the opponent's move, so we must win after each of them."),
            " else ",
            "all",
            "(h)",
        )

    def _of_question(self, functions: Functions, scan: Scan) -> Iterator[Gap]:
        if not (claim := scan.when.claim):
            return
        call, title = (
            "f(" + "".join(f"{heap}, " for heap in start_of(scan)),
            _("Question {name}", name=scan.answer.question.name),
        )
        prompt = _(
            "{claim:cap}. Which move of the whole game is that? This number is m.",
            claim=claim_in_words(claim, self._players),
        )
        if not claim.forced:
            prompt = _("{text} With unlucky=True, one bad first move is enough: any in place of all.", text=prompt)
        count = _(
            "Count the moves of both: {first} makes the 1st, {second} the 2nd, {first} the 3rd, and so on.",
            first=self._players[0],
            second=self._players[1],
        )
        yield Gap(title, prompt, count, call, str(claim.last_ply))
        if claim.forced and claim.last_ply > 2:
            prompt = _(
                "That call is true for faster wins too, and we must leave them out. With which m does the function "
                "tell that {player} wins one move sooner?",
                player=self._players[claim.side],
            )
            yield Gap(title, prompt, count, "not " + call, str(claim.last_ply - 2))
