"""Passages to problems. Text is left out of a game only where the document's structure puts it elsewhere; what is in
doubt stays in, for the reader to decline."""

import re
from collections.abc import Iterable, Sequence
from itertools import dropwhile, pairwise

from solvers.core.errors import LimitError
from solvers.core.pacing import checkpoint
from solvers.locale import _
from solvers.statements.sources.document import UNREAD
from solvers.statements.sources.finding.announcements import Announcement, Scope
from solvers.statements.sources.finding.cues import Cue, folded, is_a_ban
from solvers.statements.sources.finding.marks import EXAM_NUMBERS, QUESTION, VARIANT, Mark
from solvers.statements.sources.finding.passages import Passage, opens_aside
from solvers.statements.sources.finding.problems import Problem
from solvers.statements.sources.finding.rulings import is_a_rule
from solvers.statements.sources.finding.sentences import Sentence, cues_of, words_of

MAX_PROBLEMS = 2000

_NAMED = re.compile(r"(?:игр[ые]|услови[яи])[^.\d]{0,40}(?:задани|задач)\w+ (?:№ ?)?(\d+(?:\.\d+)?)")
_OF_THE_RULES = re.compile(
    r"\d+|\b(?:од(?:ин|ну|ного)|дв[ае]|тр[иеё]|четыр|пят|шест|сем|вос|девят|десят|вдво|втро|удво|утро|добав|убр|увелич"
    r"|уменьш|нельзя|менее|более)"
)
_EARLIER_TASKS, _LATER_TASKS = range(16, 19), range(22, 28)
_EXPLAINING = re.compile(r"^(?:теори|как решать|что нужно знать|справк)|называ[ею]т|назов[её]м|рассмотрим|удобно")
_SECTION = re.compile(r"(?i)(?:часть|раздел|блок|уровень|тема|игры|задачи|домашн\w+)\b")
_PICTURED_TASKS = re.compile(rf"\b17[ {UNREAD}]+18[ {UNREAD}]*$")
_MAX_TITLE = 100
_LONGEST_NOTE = 4  # sentences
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


class _Cutter:
    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.current: Problem | None = None
        self.in_aside = False
        self.variant: Mark | None = None
        self.title = ""
        self.outer: Mark | None = None  # of the last task or problem
        self.inner: Mark | None = None  # of the last item of a list inside it
        self.prose: Passage | None = None  # the passage just before, if it belongs to nothing
        self.after_other_task = False
        self.keeps_exam_numbers = False  # it says «задание 19» of problems that it numbers otherwise

    def take(self, passage: Passage, following: Passage | None) -> None:
        prose, self.prose = self.prose, None
        self._turn_back(passage)
        if passage.mark and passage.mark.style == VARIANT and not passage.cues & Cue.RULES:
            self._take_variant(passage, passage.mark)
        elif self.current and _repeats_number(self.current, passage):
            self.current.set_aside(passage)
        elif passage.announcement and not passage.states_a_game:
            self._take_announcement(passage, passage.announcement, following)
        elif _is_rule_of_a_section(passage, following):
            self._open(Problem([], announcement=Announcement(Scope(section=True), rule="")), passage)
        elif self.current and self._goes_on(self.current, passage, following):
            self._continue(self.current, passage)
        elif self._begins_problem(passage, following):
            self._begin(passage, prose)
        elif self.current and not self._is_other_task(self.current, passage):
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

    def _goes_on(self, problem: Problem, passage: Passage, following: Passage | None) -> bool:
        """Whether a passage is more of a problem's rules, or its next question."""
        if passage.is_solution or _restarts(problem, passage):
            return False
        if passage.states_a_game:
            return self._repeats_rules(problem, passage, following)
        if problem.announcement:
            return passage.asks and (passage.is_question or (passage.ranked is not None and not self._is_next(passage)))
        if self.in_aside:
            return passage.asks and bool(passage.ranked or Cue.REFERENCE in passage.cues or self._is_next(passage))
        if passage.mark and passage.mark.style == VARIANT:
            return False
        if _is_its_part(problem, passage):
            return True
        if (
            self._is_next(passage)
            and Cue.SETTING in cues_of(passage.rules)
            and passage.asks
            and not passage.is_question
        ):
            return False
        if passage.ranked and not passage.ranked.bare and Cue.OUTCOME in passage.cues:
            return True
        if not problem.questions and _is_theory(problem, passage):
            return False
        if self._is_next(passage):
            if passage.asks:
                styles = [
                    asked.mark.style
                    for asked in problem.questions
                    if asked.mark and not _is_a_condition(asked, problem)
                ]
                in_step = all(style == passage.marks[0].style for style in styles)
                ranked = passage.ranked is not None and (bool(problem.questions) or self._is_out_of_turn(passage))
                return in_step and (passage.is_question or ranked)
            cues = passage.cues & Cue.RULES
            adds_a_rule = bool(cues or Cue.RULING in passage.cues) and not cues & problem.cues & (Cue.MOVES | Cue.END)
            return not problem.questions and adds_a_rule
        if passage.asks:
            return passage.is_question or passage.mark is not None or not problem.questions
        return not problem.questions and not self._is_other_task(problem, passage)

    def _repeats_rules(self, problem: Problem, passage: Passage, following: Passage | None) -> bool:
        if problem.announcement:
            return False
        if not problem.questions:
            unfinished = not problem.cues & (Cue.MOVES | Cue.END) and Cue.OPENING not in passage.cues
            return unfinished and passage.mark is None
        if passage.mark and passage.mark.style == VARIANT:
            return False
        if passage.refers_back:
            return True
        if passage.ranked and Cue.OPENING not in passage.cues and not self._is_next(passage):
            return not passage.ranked.bare and passage.ranked.rank != EXAM_NUMBERS[0]
        if not passage.asks and (following is None or not following.ranked or _restarts(problem, following)):
            return False
        return len(problem.questions) < len(EXAM_NUMBERS) and _gist(problem.rules) == _gist(passage.rules)

    def _is_next(self, passage: Passage) -> bool:
        """Whether it is numbered in the list of the problems, and not in a list inside one."""
        mark, outer = passage.mark, self.outer
        if not mark or not outer or mark.style != outer.style:
            return False
        if not mark.bare:
            return True
        if mark.serial == 1 or (self.inner and mark.follows(self.inner)):
            return False
        return mark.serial is None or outer.serial is None or mark.serial > outer.serial

    def _is_out_of_turn(self, passage: Passage) -> bool:
        """«19.» after problem 6 is that problem's question."""
        return bool(passage.mark and self.outer and not passage.mark.follows(self.outer))

    def _begins_problem(self, passage: Passage, following: Passage | None) -> bool:
        if passage.is_solution:
            return False
        if passage.states_a_game:
            again = self.in_aside and self.current and not passage.mark and not passage.asks
            return not (again and self.current and _gist(self.current.rules) == _gist(passage.rules))
        if self.in_aside and not self._is_next(passage):
            return passage.asks and passage.ranked is not None and not self._quotes(passage)
        if passage.mark is None:
            return passage.asks and not passage.is_question
        if passage.asks or (passage.is_about_playing and (self._is_next(passage) or not passage.mark.bare)):
            return True
        # An item of which nothing can be made is still a problem if both its neighbours are.
        between = self.current and self.current.mark and passage.mark.follows(self.current.mark)
        return bool(
            between
            and following
            and following.states_a_game
            and following.mark
            and following.mark.follows(passage.mark)
        )

    def _quotes(self, passage: Passage) -> bool:
        asked = self.current.questions if self.current else []
        return any(words_of(passage.sentences[len(passage.rules) :][:1]) in words_of(own.sentences) for own in asked)

    def _is_other_task(self, problem: Problem, passage: Passage) -> bool:
        mark = passage.mark
        if mark is None or passage.is_solution or (mark.style == QUESTION and mark.serial not in _LATER_TASKS):
            return False
        if problem.questions and not self.in_aside and problem.passages[-1].is_unfinished:
            return False
        if self._is_next(passage):
            return not mark.rank or bool(words_of(passage.sentences) and Cue.OUTCOME not in passage.cues)
        if self.in_aside and mark.bare and self.outer and not self.outer.bare:
            return False  # a step of a solution, or a line of its program
        later = mark.serial in _LATER_TASKS and not (self.inner and mark.follows(self.inner))
        return later and bool(problem.questions) and not passage.is_about_playing

    def _continue(self, problem: Problem, passage: Passage) -> None:
        owner = self._owner(problem, passage)
        if owner is None:
            self._begin(passage, None)
            return
        owner.add(passage)
        self.current, self.in_aside = owner, False
        self._note(passage)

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
            prose = before.give_up_other_game() if _restarts(before, passage) else None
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
        """A solution, or what stands under a title after the questions, is an aside; a list or a note is not."""
        titled = opens_aside(passage.sentences[0]) or (
            passage.mark is not None and not passage.mark.bare and not passage.mark.rank
        )
        after_all = problem.questions and not problem.passages[-1].is_unfinished and not _may_be_a_note(passage)
        if passage.is_solution or self.in_aside or (titled and after_all) or _is_theory(problem, passage):
            problem.set_aside(passage)
            self.in_aside = True
        else:
            problem.add(passage)
        self._note(passage)

    def _note(self, passage: Passage) -> None:
        if self._is_next(passage):
            self.outer, self.inner = passage.mark, None
        elif passage.mark and passage.mark.bare:
            self.inner = passage.mark

    def _pass(self, passage: Passage) -> None:
        self.current, self.in_aside = None, False
        if _PICTURED_TASKS.search(words_of(passage.sentences[-_LONGEST_NOTE * 2 :])):
            self.after_other_task = True
        elif not passage.mark and not self.outer:
            self.prose = passage
        if passage.mark:
            self.after_other_task |= passage.mark.serial in _EARLIER_TASKS
            self.outer = passage.mark


def _repeats_number(problem: Problem, passage: Passage) -> bool:
    """Whether it only heads another slide or page of the same problem."""
    mark, own = passage.mark, problem.mark
    if not mark or not own or mark.bare or mark.rank or (mark.style, mark.number) != (own.style, own.number):
        return False
    return words_of(passage.sentences).strip("(). ").lower() in ("", "продолжение")


def _is_rule_of_a_section(passage: Passage, following: Passage | None) -> bool:
    """A section's heading and a ban under it, just above a numbered game."""
    title, *rest = passage.sentences
    if not following or not following.mark or not following.states_a_game or passage.mark or not opens_aside(title):
        return False
    is_plain = _SECTION.match(title.words) and not passage.cues & (Cue.REQUEST | Cue.MOVES)
    return (
        bool(is_plain)
        and len(rest) < _LONGEST_NOTE
        and any(is_a_ban(own.words) or is_a_rule(own.words) for own in rest)
    )


def _is_its_part(problem: Problem, passage: Passage) -> bool:
    """«2.1» under problem 2, or «20» that refers back under 19, is its question in whatever words it asks."""
    mark, own = passage.mark, problem.mark
    if not mark or not own or Cue.MOVES not in problem.cues:
        return False
    return mark.number.startswith(f"{own.number}.") or bool(own.rank and mark.rank and Cue.REFERENCE in passage.cues)


def _is_a_condition(passage: Passage, problem: Problem) -> bool:
    """Whether it is an item of a question's list, which asks only by the words after it."""
    before = problem.passages[: problem.passages.index(passage)]
    opener = next((own for own in reversed(before) if not own.mark or not own.mark.bare or own.mark.rank), None)
    return bool(
        passage.mark and passage.mark.bare and not passage.ranked and opener and opener.asks and opener.is_unfinished
    )


def _named_number(passage: Passage) -> str | None:
    named = _NAMED.search(folded(words_of(passage.sentences[: len(passage.marks) + 2])))
    return named[1] if named else None


def _title(passage: Passage) -> str:
    first = passage.sentences[0]
    return first.words if first.is_title and not first.mark and len(first.words) <= _MAX_TITLE else ""


def _restarts(problem: Problem, passage: Passage) -> bool:
    """Whether a question's number shows that the problem has had that question already."""
    mark = passage.ranked
    if not mark or not mark.rank or not problem.questions:
        return False
    last = problem.questions[-1]
    if last.mark and passage.mark and passage.mark.follows(last.mark) and passage.mark is mark:
        return False
    earlier = [asked.ranked for asked in problem.questions if asked.ranked and asked.ranked.style == mark.style]
    if any((other.rank or 0) >= mark.rank for other in earlier):
        return True
    leads_in = last.is_unfinished and not last.ranked
    return mark.rank == EXAM_NUMBERS[0] and mark.style != QUESTION and not leads_in


def _may_be_a_note(passage: Passage) -> bool:
    """Whether what stands under a title is short, and could bear on the game or on its last question."""
    if len(passage.sentences) > _LONGEST_NOTE:
        return False
    cues = cues_of(passage.sentences[1:])
    return bool(passage.cues & (Cue.RULING | Cue.NOTE)) or (Cue.RELEVANT in cues and not _explains(passage))


def _explains(passage: Passage) -> bool:
    return bool(_EXPLAINING.search(folded(words_of(passage.sentences))))


def _is_theory(problem: Problem, passage: Passage) -> bool:
    """Whether a passage under a heading of its own explains something after a problem's whole rules."""
    first = passage.sentences[0]
    whole = Cue.MOVES | Cue.END | Cue.START in problem.cues
    return whole and first.is_title and not first.mark and _explains(passage) and not _may_be_a_note(passage)


def _gist(rules: Iterable[Sentence]) -> list[str]:
    """The numbers and operations of the rules, which stay when their wording differs a little."""
    telling = [
        sentence
        for sentence in dropwhile(lambda sentence: not sentence.cues & (Cue.RULES | Cue.RULING), rules)
        if sentence.cues & (Cue.MOVES | Cue.END | Cue.START | Cue.RULING) or not sentence.words[:1].isupper()
    ]
    return _OF_THE_RULES.findall(folded(words_of(telling)))
