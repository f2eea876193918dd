"""Passages to problems. Text is left out of a game only where the document's structure puts it elsewhere; what is in
doubt stays in, for the reader to decline."""

import re
from collections.abc import Sequence
from itertools import pairwise

from solvers.core.errors import LimitError
from solvers.core.pacing import checkpoint
from solvers.locale import _
from solvers.statements.sources.document import UNREAD
from solvers.statements.sources.finding.announcements import Announcement, Scope
from solvers.statements.sources.finding.asides import is_an_aside, is_rule_of_a_section
from solvers.statements.sources.finding.belonging import (
    Place,
    begins_problem,
    goes_on,
    is_other_task,
    repeats_number,
    restarts,
)
from solvers.statements.sources.finding.cues import Cue, folded
from solvers.statements.sources.finding.marks import EXAM_NUMBERS, VARIANT, Mark
from solvers.statements.sources.finding.passages import Passage
from solvers.statements.sources.finding.problems import Problem
from solvers.statements.sources.finding.sentences import words_of

MAX_PROBLEMS = 2000

_NAMED = re.compile(r"(?:игр[ые]|услови[яи])[^.\d]{0,40}(?:задани|задач)\w+ (?:№ ?)?(\d+(?:\.\d+)?)")
_EARLIER_TASKS = range(16, 19)
_PICTURED_TASKS = re.compile(rf"\b17[ {UNREAD}]+18[ {UNREAD}]*$")
_LAST_SENTENCES = 8  # of a passage, in which those are looked for
_MAX_TITLE = 100
_NEARBY = 200  # problems, among which one that is referred to is looked for


def problems_in(passages: Sequence[Passage]) -> list[Problem]:
    """The problems and the shared blocks, in the document's order."""
    cutter = _Cutter()
    for passage, following in pairwise([*passages, None]):
        checkpoint()
        if passage:
            cutter.take(passage, following)
        if len(cutter.problems) > MAX_PROBLEMS:
            raise LimitError(_("the document holds more than {n:,} games", n=MAX_PROBLEMS))
    return cutter.problems


class _Cutter(Place):
    def __init__(self) -> None:
        super().__init__()
        self.problems: list[Problem] = []
        self.variant: Mark | None = None
        self.title = ""
        self.prose: Passage | None = None  # the passage just before, if it belongs to nothing
        self.after_other_task = False
        self.keeps_exam_numbers = False  # it says «задание 19» of problems that it numbers otherwise

    def take(self, passage: Passage, following: Passage | None) -> None:
        prose, self.prose = self.prose, None
        self._turn_back(passage)
        if passage.mark and passage.mark.style == VARIANT and not passage.cues & Cue.RULES:
            self._take_variant(passage, passage.mark)
        elif self.current and repeats_number(self.current, passage):
            self.current.set_aside(passage)
        elif passage.announcement and not passage.states_a_game:
            self._take_announcement(passage, passage.announcement, following)
        elif is_rule_of_a_section(passage, following):
            self._open(Problem([], announcement=Announcement(Scope(section=True), rule="")), passage)
        elif self.current and goes_on(self, self.current, passage, following):
            self._continue(self.current, passage)
        elif begins_problem(self, passage, following):
            self._begin(passage, prose)
        elif self.current and not is_other_task(self, self.current, passage):
            self._keep(self.current, passage)
        else:
            self._pass(passage)
        first = passage.sentences[0]
        is_title = first.is_title and not first.mark and (first.heading or len(passage.sentences) == 1)
        self.title = first.words if is_title and len(words_of(passage.sentences)) <= _MAX_TITLE else ""

    def _turn_back(self, passage: Passage) -> None:
        """Where questions are sorted by their kind, each names its game, and follows another game's question."""
        number = _named_number(passage)
        if number and number not in map(str, EXAM_NUMBERS) and passage.is_question and not passage.states_a_game:
            self.current = self._numbered(number) or self.current

    def _numbered(self, number: str) -> Problem | None:
        nearby = filter(None, (self.current, *reversed(self.problems[-_NEARBY:])))
        return next((earlier for earlier in nearby if earlier.has_number(number)), None)

    def _take_variant(self, passage: Passage, mark: Mark) -> None:
        """A variant ends the game before it, unless it may be a running head: the same again, or the first."""
        if self.variant and self.variant.number != mark.number:
            self.current = self.outer = None
        if self.current and self.in_aside:
            self.current.set_aside(passage)
        elif self.current:
            self.current.add(passage)
        if not self.variant or self.variant.number != mark.number:
            self.variant = mark

    def _take_announcement(self, passage: Passage, announcement: Announcement, following: Passage | None) -> None:
        current, scope = self.current, announcement.scope
        if current and scope and announcement.rule is not None and not self.in_aside:
            before_game = following is not None and (following.states_a_game or following.announcement is not None)
            if not current.announcement and (not before_game or scope.every):
                current.add(passage)  # it may be this game's own
                if passage.asks or (following and following.is_question):
                    return
        if scope:
            self._open(Problem([], variant=self.variant, announcement=announcement), passage)
        elif self.current:
            self.current.borrows = announcement.source
            self.current.set_aside(Passage(passage.sentences[:1]))
            if len(passage.sentences) > 1:
                self.current.add(Passage(passage.sentences[1:]))

    def _continue(self, problem: Problem, passage: Passage) -> None:
        owner = self._owner(problem, passage)
        if owner is None:
            self._begin(passage, None)
            return
        owner.add(passage)
        self.current, self.in_aside = owner, False
        self.note(passage)

    def _owner(self, problem: Problem, passage: Passage) -> Problem | None:
        """The problem that a question names as its game. «Задание 19» is also said of any game's first question."""
        number = _named_number(passage)
        if not number or problem.announcement:
            return problem
        owner = self._numbered(number)
        if number not in map(str, EXAM_NUMBERS):
            return owner or (None if problem.mark else problem)
        self.keeps_exam_numbers |= owner is None
        is_sibling = owner and owner.mark and passage.mark and owner.mark.style == passage.mark.style
        return problem if owner is problem or not is_sibling or self.keeps_exam_numbers or passage.ranked else None

    def _begin(self, passage: Passage, prose: Passage | None) -> None:
        before = self.current
        if before and passage.disputed:
            before.disputed = True
        if before and passage.is_question and not passage.states_a_game:
            self._doubt_last_question(before, passage)
            prose = before.give_up_other_game() if restarts(before, passage) else None
        title = _title(passage) or self.title
        problem = Problem([], title, self.variant, self.after_other_task, disputed=passage.disputed)
        if title.lower() == "или":  # unless the game before is whole, the next questions may be either alternative's
            anew = passage.ranked is not None and passage.ranked.rank == EXAM_NUMBERS[0]
            problem.disputed |= not before or len(before.questions) < len(EXAM_NUMBERS) - anew
            problem.in_paper |= bool(before and before.in_paper)
        if prose and passage.mark and passage.states_a_game:
            self.problems.append(Problem([prose], cues=prose.cues))  # it may introduce them all
        elif prose and (Cue.RULING in prose.cues or ((prose.is_about_playing or before) and not passage.states_a_game)):
            problem.add(prose)
        self._open(problem, passage)
        self.outer, self.inner, self.after_other_task = passage.mark, None, False
        if passage.mark and passage.mark.style == VARIANT:
            self.outer, problem.variant = None, passage.mark

    def _doubt_last_question(self, problem: Problem, passage: Passage) -> None:
        """Where games are listed first and their questions after them, the first such question is not the last
        game's."""
        if len(self.problems) < 2 or not passage.ranked:
            return
        before = self.problems[-2]
        if passage.ranked.rank == EXAM_NUMBERS[0]:
            problem.disputed |= not before.questions and Cue.MOVES | Cue.START in before.cues
        elif len(before.questions) < len(problem.questions):
            problem.disputed = True

    def _open(self, problem: Problem, passage: Passage) -> None:
        problem.add(passage)
        self.problems.append(problem)
        self.current, self.in_aside = problem, False

    def _keep(self, problem: Problem, passage: Passage) -> None:
        if self.in_aside or is_an_aside(problem, passage):
            problem.set_aside(passage)
            self.in_aside = True
        else:
            problem.add(passage)
        self.note(passage)

    def _pass(self, passage: Passage) -> None:
        self.current, self.in_aside = None, False
        if _PICTURED_TASKS.search(words_of(passage.sentences[-_LAST_SENTENCES:])):
            self.after_other_task = True
        elif not passage.mark and not self.outer:
            self.prose = passage
        if passage.mark:
            self.after_other_task |= passage.mark.serial in _EARLIER_TASKS
            self.outer = passage.mark


def _named_number(passage: Passage) -> str | None:
    named = _NAMED.search(folded(words_of(passage.sentences[: len(passage.marks) + 2])))
    return named[1] if named else None


def _title(passage: Passage) -> str:
    first = passage.sentences[0]
    return first.words if first.is_title and not first.mark and len(first.words) <= _MAX_TITLE else ""
