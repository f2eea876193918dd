"""A task as a form worded like the exam, and back. What the words cannot hold stays an expression."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace

from solvers.core.errors import InputError
from solvers.heaps.language.answers import KINDS, OfOneStart
from solvers.heaps.language.claims import L1, L2, L3, UNLUCKY, W1, W2, W3, D, L, W
from solvers.heaps.language.expressions import FALSE, HEAPS, MIRRORED, TOTALS, TRUE, Bound, Node, is_unknown, name
from solvers.heaps.language.moves import Move, parse_move
from solvers.heaps.language.parser import heaps_typed, parse_condition, unknowns_typed
from solvers.heaps.task import Question, Task

OWN = "own"  # in any list of choices: the user's own expression
STUCK = "stuck"  # as the end of the game: only when no move is left
MOVE_SPELLINGS = {"+": "+{}", "-": "-{}", "*": "*{}", "down": "/{} down", "up": "/{} up", "exact": "/{} exact"}
CONDITIONS = {claim.name: claim for claim in (UNLUCKY, L1, W1, W2, L2, W3, L3, W, L, D)}
_SPARE_HEAP = "5"


@dataclass
class MoveRow:
    kind: str = "+"  # a key of MOVE_SPELLINGS, "pass" or OWN
    amount: str = "1"
    formula: str = ""
    banned: bool = False  # whether the ban on repeats holds for this move and not for all

    @staticmethod
    def of(move: str) -> "MoveRow":
        with suppress(InputError):
            parsed = parse_move(move, 2)
            plain = replace(parsed, no_repeat=False)
            if plain == Move():
                return MoveRow("pass", banned=parsed.no_repeat)
            if (done := plain.operation) and (done.by_number or 0) > 0 and plain == Move().doing(done, "x"):
                return MoveRow(str(done.rounding or done.sign), str(done.amount), banned=parsed.no_repeat)
        return MoveRow(OWN, formula=move)

    def spelt(self, under_ban: bool = True) -> str:
        if self.kind == OWN:
            return self.formula.strip()
        move = MOVE_SPELLINGS.get(self.kind, self.kind).format(as_number(self.amount))
        return f"{move} no repeat" if self.banned and under_ban else move

    def choose(self, kind: str) -> None:
        """An expression begins as what the words said, unless one was typed before. So it is everywhere below."""
        if kind == OWN and not self.formula:
            self.formula = self.spelt()
        self.kind = kind


@dataclass
class QuestionRow:
    name: str
    when: str = "W2"  # a key of CONDITIONS, or OWN
    condition: str = ""
    answer: str = "min"
    order: str = "ascending"
    expects: str = ""
    start: str = ""
    where: str = ""
    of: str = ""
    moves: str = ""  # its own, one to a line

    @staticmethod
    def of_question(question: Question) -> "QuestionRow":
        parsed = _parsed(question.when or "", outcomes=True)
        when = parsed.name if parsed and parsed.name in CONDITIONS else OWN
        return QuestionRow(
            name=question.name,
            when=when,
            condition=(question.when or "") if when == OWN else "",
            answer=question.answer,
            order=question.order,
            expects=str(question.expects or ""),
            start=question.start or "",
            where=question.where or "",
            of=question.of or "",
            moves="\n".join(question.moves or ()),
        )

    @property
    def needs_condition(self) -> bool:
        return not isinstance(KINDS.get(self.answer), OfOneStart)

    def choose(self, when: str) -> None:
        if when == OWN and not self.condition:
            self.condition = self.when
        self.when = when

    def question(self) -> Question:
        usual = self.when if self.needs_condition else ""
        return Question(
            name=self.name.strip(),
            when=(self.condition.strip() if self.when == OWN else usual) or None,
            answer=self.answer,
            order=self.order,
            expects=whole_number(self.expects),
            start=self.start.strip() or None,
            where=self.where.strip() or None,
            of=self.of.strip() or None,
            moves=tuple(filter(None, map(str.strip, self.moves.splitlines()))) or None,
        )


@dataclass
class Form:
    """Every field holds what was typed in it, well formed or not, in sight or not."""

    count: int = 1
    heaps: list[str] = field(default_factory=lambda: [_SPARE_HEAP] * len(HEAPS))  # the first `count` are in the game
    low: str = "1"
    high: str = ""
    own_range: bool = False
    range_condition: str = ""
    moves: list[MoveRow] = field(default_factory=list)
    end: str = "sum"  # one of TOTALS, STUCK or OWN
    sign: str = ">="
    goal: str = ""
    end_condition: str = ""
    winner: str = "true"  # "true", "false", "overshoot" or OWN
    most: str = ""
    winner_condition: str = ""
    keep: str = ""
    no_repeat: str = ""
    negative: bool = False
    move_limit: str = ""
    players: list[str] = field(default_factory=lambda: ["", ""])
    questions: list[QuestionRow] = field(default_factory=list)

    @staticmethod
    def of(task: Task) -> "Form":
        heaps = heaps_typed(task.start or "")
        form = Form(
            count=len(heaps),
            moves=[MoveRow.of(move) for move in task.moves],
            keep="" if task.keep == "true" else task.keep,
            no_repeat=task.no_repeat or "",
            negative=task.negative,
            move_limit=str(task.move_limit or ""),
            players=list(task.players or ("", "")),
            questions=[QuestionRow.of_question(question) for question in task.questions],
        )
        form.heaps[: len(heaps)] = heaps
        form._fill_ending(task)
        form._fill_range(task.where or "")
        return form

    def task(self) -> Task:
        """The task that the form describes. `form_problems` says whether it makes sense."""
        first, second = (player.strip() for player in self.players)
        return Task(
            start=", ".join(heap.strip() for heap in self.heaps[: self.count]) or None,
            where=self._where() or None,
            moves=tuple(row.spelt(bool(self.no_repeat)) for row in self.moves),
            end=self._end(),
            last_mover_wins=self._winner(),
            keep=self.keep.strip() or "true",
            no_repeat=self.no_repeat or None,
            negative=self.negative,
            move_limit=whole_number(self.move_limit),
            players=(first, second) if first or second else None,
            questions=tuple(row.question() for row in self.questions),
        )

    @property
    def unknowns(self) -> list[str]:
        """Those that the heaps and the rules' expressions name, even while some field is malformed."""
        texts = [*self.heaps[: self.count], *(row.formula for row in self.moves if row.kind == OWN), self.keep]
        own = ((self.end, self.end_condition), (self.winner, self.winner_condition))
        return unknowns_typed(" ".join([*texts, *(text for kind, text in own if kind == OWN)]))

    @property
    def has_plain_range(self) -> bool:
        return len(self.unknowns) == 1 and not self.own_range

    def set_count(self, count: int) -> None:
        """A lone unknown stays in the last heap, as on the exam. The heaps out of sight keep their numbers."""
        *others, last = self.heaps[: self.count]
        if is_unknown(last.strip()) and not unknowns_typed(" ".join(others)):
            self.heaps.insert(count - 1, self.heaps.pop(self.count - 1))
        self.count = count

    def choose_range(self, own: bool) -> None:
        if own and not self.range_condition:
            self.range_condition = self._where()
        self.own_range = own

    def choose_end(self, end: str) -> None:
        if end == OWN and not self.end_condition:
            self.end_condition = self._end()
        self.end = end

    def choose_winner(self, winner: str) -> None:
        if winner == OWN and not self.winner_condition:
            self.winner_condition = self._winner()
        self.winner = winner

    def ban_only(self, rows: tuple[int, ...]) -> None:
        for at, row in enumerate(self.moves):
            row.banned = at in rows

    def add_move(self) -> None:
        taken = {row.spelt(under_ban=False) for row in self.moves}
        self.moves.append(MoveRow("+", next(str(n) for n in range(1, len(taken) + 2) if f"+{n}" not in taken)))

    def add_question(self, title: str | None = None) -> None:
        taken = {row.name.strip() for row in self.questions}
        title = title or next(str(number) for number in range(19, 20 + len(taken)) if str(number) not in taken)
        if title not in taken:
            self.questions.append(QuestionRow(title, {"19": UNLUCKY.name, "20": "W2", "21": "L2"}.get(title, "W3")))

    def _fill_range(self, source: str) -> None:
        unknown = name(self.unknowns[0]) if len(self.unknowns) == 1 else None
        match where := _parsed(source):
            case Node("compare", (Node("number") as low, it, Node("number") as high)) if it == unknown and (
                set(where.signs) <= {"<", "<="}
            ):
                self.low = str(Bound(it, MIRRORED[where.signs[0]], low.value).closed.value)
                self.high = str(Bound(it, where.signs[1], high.value).closed.value)
            case Node("compare", (it, Node("number") as low), signs=(">" | ">=" as sign,)) if it == unknown:
                self.low = str(Bound(it, sign, low.value).closed.value)
            case _:
                self.own_range, self.range_condition = bool(source.strip()), source

    def _fill_ending(self, task: Task) -> None:
        whole = ("a", "sum") if self.count == 1 and task.start else ("sum",)
        end, wins = _parsed(task.end), _parsed(task.last_mover_wins)
        subjects = whole if self.count == 1 else TOTALS
        match end:
            case Node("compare", (it, Node("number") as goal), signs=(sign,)) if sign != "!=" and it.name in subjects:
                self.end, self.sign, self.goal = "sum" if it.name in whole else it.name, sign, str(goal)
            case _ if end == FALSE:
                self.end = STUCK
            case _:
                self.end, self.end_condition = OWN, task.end
        if wins in (TRUE, FALSE):
            self.winner = str(wins)
        elif wins and (most := Bound.of(wins)) and most.sign == "<=" and most.subject.name in whole:
            self.winner, self.most = "overshoot", str(most.value)
        else:
            self.winner, self.winner_condition = OWN, task.last_mover_wins

    def _where(self) -> str:
        unknowns = self.unknowns
        if not self.has_plain_range:
            return self.range_condition.strip() if self.own_range or unknowns else ""
        low, high = as_number(self.low) or "1", as_number(self.high)
        return f"{low} <= {unknowns[0]} <= {high}" if high else f"{unknowns[0]} >= {low}"

    def _total(self, total: str) -> str:
        return "a" if self.count == 1 and self.heaps[0].strip() else total

    def _end(self) -> str:
        if self.end == OWN:
            return self.end_condition.strip()
        return "false" if self.end == STUCK else f"{self._total(self.end)} {self.sign} {as_number(self.goal)}"

    def _winner(self) -> str:
        if self.winner == "overshoot":
            return f"{self._total('sum')} <= {as_number(self.most)}"
        return self.winner_condition.strip() if self.winner == OWN else self.winner


def as_number(text: str) -> str:
    """A number as an expression spells it, though it was typed with a long minus or with its thousands set apart."""
    return re.sub(r"(?<=[0-9])\s(?=[0-9]{3}\b)", "", re.sub("^[−–—]", "-", text.strip()))


def whole_number(text: str) -> int | None:
    return int(as_number(text)) if re.fullmatch("-?[0-9]{1,100}", as_number(text)) else None


def _parsed(source: str, outcomes: bool = False) -> Node | None:
    """A condition, unless it is malformed: then the form shows it as it was typed."""
    with suppress(InputError):
        return parse_condition(source, len(HEAPS), outcomes)
    return None
