"""Which starts a script or a spreadsheet tries for each question."""

from dataclasses import dataclass, replace
from math import inf, prod

from solvers.core.errors import LimitError
from solvers.core.outcomes import Players
from solvers.heaps import Answer, Solution, Task, solve
from solvers.heaps.language.answers import All, Count, Extremes, Product, Sum, Winner
from solvers.heaps.language.claims import Claim
from solvers.heaps.language.expressions import (
    HEAPS,
    TRUE,
    Node,
    compared,
    every,
    in_heaps,
    operands,
    substituted,
)
from solvers.heaps.language.intervals import ALWAYS, NEVER, estimate
from solvers.heaps.language.model import Query, Setup
from solvers.heaps.solving.starts import Limits, Setting, Starts
from solvers.heaps.wording.claims import condition_in_words
from solvers.locale import Text, _, listed

MAX_TRIED = 300_000
_WIDE = 5000  # an open range is not tried up to a proved bound that is further off than this
_SPANS = (10, 100, 500, 5000, 50_000)  # tried in turn instead, and where no bound is proved


class Unavailable(LimitError):
    """A task that is in order, but has no script or no spreadsheet. The text says why."""


@dataclass(frozen=True, eq=False)
class Scan:
    """A question as loops over `limits`. Of the starts in them, those count that are `inside` and not final."""

    answer: Answer
    setting: Setting
    when: Node
    limits: Limits
    starts: Starts
    note: Text | None  # why an open range stops where it does

    @property
    def query(self) -> Query:
        return self.answer.query

    @property
    def is_usual(self) -> bool:
        """Whether the answer is of a kind that scripts and spreadsheets can give."""
        return type(self.query.kind) in (All, Count, Extremes, Product, Sum, Winner)

    @property
    def claims(self) -> tuple[Claim, ...]:
        return self.when.claims

    @property
    def unlimited(self) -> bool:
        """Whether the question asks who wins at all, with no limit on the moves."""
        return any(claim.moves is None for claim in self.query.claims)

    @property
    def all_count(self) -> bool:
        return len(self.starts) == _size(self.limits)

    @property
    def inside(self) -> Node:
        """What the limits leave unsaid of `where` and of heaps not being negative."""
        if self.all_count:
            return TRUE
        floor = self.setting.rules.floor
        not_negative = [compared(heap, ">=", int(floor)) for heap in self.setting.start if floor > -inf]
        parts = [*operands(self.in_unknowns(self.setting.where), "and"), *not_negative]
        return every(part for part in parts if estimate(part, self.limits) != ALWAYS)

    @property
    def may_have_ended(self) -> bool:
        return not self.all_count and estimate(self.in_unknowns(self.setting.rules.end), self.limits) != NEVER

    @property
    def reported(self) -> Node:
        """What the answer takes from each start that fits."""
        return self.in_unknowns(self.query.of) if self.query.of else self.query.reported

    def in_unknowns(self, node: Node) -> Node:
        return in_unknowns(self.query.setup, node)


def in_unknowns(setup: Setup, node: Node) -> Node:
    """An expression about the start, with its heaps written out."""
    return substituted(in_heaps(node, setup.rules.heaps), dict(zip(HEAPS, setup.start, strict=False)))


def heading(query: Query, players: Players) -> Text:
    asked = query.kind.title if query.question.when is None else condition_in_words(query.when, players)
    return _("Question {name}: {asked}.", name=query.question.name, asked=asked)


def scans(solution: Solution) -> list[Scan]:
    """A scan for each question. Raises `Unavailable` where one cannot be made."""
    return [scan_of(solution.task, answer) for answer in solution.answers.values()]


def scan_of(task: Task, answer: Answer) -> Scan:
    question = answer.question
    if not answer.decided:
        raise Unavailable(_("question {name} has no certain answer to compare with", name=question.name))
    setting = Setting(answer.query.setup)
    when = answer.query.when
    limits, cut = setting.limits(when)
    open_above = [unknown for unknown, (_low, high) in setting.declared.items() if high == inf]
    if cut or (open_above and _size(limits) > _WIDE):
        cut = open_above
        limits = _enough(task, answer, setting, limits, cut)
    else:
        limits |= {unknown: (limits[unknown][0], _rounded(limits[unknown][1])) for unknown in open_above}
    if _size(limits) > MAX_TRIED:
        raise Unavailable(_("question {name} has more than {n:,} starts to try", name=question.name, n=MAX_TRIED))
    starts = setting.starts(limits)
    if len(starts):
        limits = {unknown: (int(column.min()), int(column.max())) for unknown, column in starts.values.items()}
    tops = listed(f"{unknown} = {limits[unknown][1]}" for unknown in open_above)
    note = None
    if cut:
        note = _("The range has no upper end; the search stops at {tops}.", tops=tops)
    elif open_above:
        note = _("The range has no upper end, but nothing fits beyond {tops}.", tops=tops)
    return Scan(answer, setting, when, limits, starts, note)


def _enough(task: Task, answer: Answer, setting: Setting, limits: Limits, cut: list[str]) -> Limits:
    """The shortest round range that gives the answer which the solver found in its much longer one."""
    for span in _SPANS[len(cut) == 1 :]:
        tops = {unknown: min(_rounded(limits[unknown][0] + span), limits[unknown][1]) for unknown in cut}
        shorter = limits | {unknown: (limits[unknown][0], top) for unknown, top in tops.items()}
        if len(setting.starts(shorter)):
            found = solve(replace(task, questions=(setting.narrowed(answer.question, tops),)))
            if found.values.get(answer.question.name) == list(answer.values):
                return shorter
    return limits


def _rounded(top: int) -> int:
    """Up to one significant digit."""
    unit: int = 10 ** (len(str(top)) - 1)
    return -(-top // unit) * unit


def _size(limits: Limits) -> int:
    return prod(high - low + 1 for low, high in limits.values())
