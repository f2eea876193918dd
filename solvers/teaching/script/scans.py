"""Which starts a script or a spreadsheet tries for each question."""

from dataclasses import dataclass, replace
from math import inf, prod

from solvers.core.errors import LimitError
from solvers.heaps import Answer, Question, Solution, Task, solve
from solvers.heaps.claims import Claim, Report
from solvers.heaps.intervals import ALWAYS, NEVER, estimate
from solvers.heaps.rules import TRUE
from solvers.heaps.starts import Limits, Setting, Starts
from solvers.heaps.syntax import HEAPS, Node, parse_condition, parse_number
from solvers.locale import Text, _, listed
from solvers.teaching.script.plain import compared, conjuncts, every, in_heaps, name, number, substituted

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
    def report(self) -> Report:
        return Report.parse(self.answer.question.answer)

    @property
    def claims(self) -> list[Claim]:
        return Claim.within(self.when)

    @property
    def unlimited(self) -> bool:
        """Whether the question asks who wins at all, with no limit on the moves."""
        return self.report.kind == "winner" or any(claim.moves is None for claim in self.claims)

    @property
    def all_count(self) -> bool:
        return len(self.starts) == _size(self.limits)

    @property
    def inside(self) -> Node:
        """What the limits leave unsaid of `where` and of heaps not being negative."""
        if self.all_count:
            return TRUE
        not_negative = [compared(heap, ">=", number(0)) for heap in self.setting.start]
        parts = [*conjuncts(self.in_unknowns(self.setting.where)), *not_negative]
        return every(part for part in parts if estimate(part, self.limits) != ALWAYS)

    @property
    def may_have_ended(self) -> bool:
        return not self.all_count and estimate(self.in_unknowns(self.setting.rules.end), self.limits) != NEVER

    @property
    def reported(self) -> Node:
        """What the answer takes from each start that fits."""
        if (of := self.answer.question.of) is not None:
            return self.in_unknowns(parse_number(of, self.setting.rules.heaps))
        return name(self.setting.unknowns[0]) if len(self.setting.unknowns) == 1 else number(0)

    def in_unknowns(self, node: Node) -> Node:
        """An expression about the start, with its heaps written out."""
        return substituted(in_heaps(node, self.setting.rules.heaps), dict(zip(HEAPS, self.setting.start, strict=False)))


def scans(solution: Solution) -> list[Scan]:
    """A scan for each question. Raises `Unavailable` where one cannot be made."""
    return [_scan(solution.task, answer) for answer in solution.answers.values()]


def condition_of(question: Question, setting: Setting) -> Node:
    return TRUE if question.when is None else parse_condition(question.when, setting.rules.heaps, True)


def narrowed(question: Question, setting: Setting, tops: dict[str, int]) -> Question:
    """The question, asked only of the starts whose unknowns are at most these."""
    bounds = [f"{setting.declared[unknown][0]} <= {unknown} <= {top}" for unknown, top in tops.items()]
    bounds += [f"{unknown} >= {setting.declared[unknown][0]}" for unknown in setting.unknowns if unknown not in tops]
    return replace(question, where=" and ".join([f"({setting.where})", *bounds]))


def _scan(task: Task, answer: Answer) -> Scan:
    question = answer.question
    if not answer.decided:
        raise Unavailable(_("question {name} has no certain answer to compare with", name=question.name))
    setting = Setting(task, question)
    when = condition_of(question, setting)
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
            found = solve(replace(task, questions=(narrowed(answer.question, setting, tops),)))
            if found.values.get(answer.question.name) == list(answer.values):
                return shorter
    return limits


def _rounded(top: int) -> int:
    """Up to one significant digit."""
    unit: int = 10 ** (len(str(top)) - 1)
    return -(-top // unit) * unit


def _size(limits: Limits) -> int:
    return prod(high - low + 1 for low, high in limits.values())
