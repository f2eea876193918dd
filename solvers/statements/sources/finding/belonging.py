"""Whether a passage is more of the problem before it, the beginning of another, or a task on another subject."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import dropwhile

from solvers.statements.sources.finding.asides import is_theory
from solvers.statements.sources.finding.cues import Cue, folded
from solvers.statements.sources.finding.marks import EXAM_NUMBERS, QUESTION, VARIANT, Mark
from solvers.statements.sources.finding.passages import Passage
from solvers.statements.sources.finding.problems import Problem
from solvers.statements.sources.finding.sentences import Sentence, cues_of, words_of

_OF_THE_RULES = re.compile(
    r"\d+|\b(?:од(?:ин|ну|ного)|дв[ае]|тр[иеё]|четыр|пят|шест|сем|вос|девят|десят|вдво|втро|удво|утро|добав|убр|увелич"
    r"|уменьш|нельзя|менее|более)"
)
_LATER_TASKS = range(22, 28)


@dataclass
class Place:
    """Where in the document the cutting stands."""

    current: Problem | None = None
    in_aside: bool = False
    outer: Mark | None = None  # of the last task or problem
    inner: Mark | None = None  # of the last item of a list inside it

    def is_next(self, passage: Passage) -> bool:
        """Whether it is numbered in the list of the problems, and not in a list inside one."""
        mark, outer = passage.mark, self.outer
        if not mark or not outer or mark.style != outer.style:
            return False
        if not mark.bare:
            return True
        if mark.serial == 1 or (self.inner and mark.follows(self.inner)):
            return False
        return mark.serial is None or outer.serial is None or mark.serial > outer.serial

    def is_out_of_turn(self, passage: Passage) -> bool:
        """«19.» after problem 6 is that problem's question."""
        return bool(passage.mark and self.outer and not passage.mark.follows(self.outer))

    def note(self, passage: Passage) -> None:
        if self.is_next(passage):
            self.outer, self.inner = passage.mark, None
        elif passage.mark and passage.mark.bare:
            self.inner = passage.mark


def goes_on(place: Place, problem: Problem, passage: Passage, following: Passage | None) -> bool:
    """Whether a passage is more of a problem's rules, or its next question."""
    if passage.is_solution or restarts(problem, passage):
        return False
    if passage.states_a_game:
        return _repeats_rules(place, problem, passage, following)
    if problem.announcement:
        return passage.asks and (passage.is_question or (passage.ranked is not None and not place.is_next(passage)))
    if place.in_aside:
        return passage.asks and bool(passage.ranked or Cue.REFERENCE in passage.cues or place.is_next(passage))
    if passage.mark and passage.mark.style == VARIANT:
        return False
    if _is_its_part(problem, passage):
        return True
    if place.is_next(passage) and Cue.SETTING in cues_of(passage.rules) and passage.asks and not passage.is_question:
        return False
    if passage.ranked and not passage.ranked.bare and Cue.OUTCOME in passage.cues:
        return True
    if not problem.questions and is_theory(problem, passage):
        return False
    if place.is_next(passage):
        if passage.asks:
            styles = [
                asked.mark.style for asked in problem.questions if asked.mark and not _is_a_condition(asked, problem)
            ]
            in_step = all(style == passage.marks[0].style for style in styles)
            ranked = passage.ranked is not None and (bool(problem.questions) or place.is_out_of_turn(passage))
            return in_step and (passage.is_question or ranked)
        cues = passage.cues & Cue.RULES
        adds_a_rule = bool(cues or Cue.RULING in passage.cues) and not cues & problem.cues & (Cue.MOVES | Cue.END)
        return not problem.questions and adds_a_rule
    if passage.asks:
        return passage.is_question or passage.mark is not None or not problem.questions
    return not problem.questions and not is_other_task(place, problem, passage)


def begins_problem(place: Place, passage: Passage, following: Passage | None) -> bool:
    if passage.is_solution:
        return False
    if passage.states_a_game:
        again = place.in_aside and place.current and not passage.mark and not passage.asks
        return not (again and place.current and _gist(place.current.rules) == _gist(passage.rules))
    if place.in_aside and not place.is_next(passage):
        return passage.asks and passage.ranked is not None and not _quotes(place.current, passage)
    if passage.mark is None:
        return passage.asks and not passage.is_question
    if passage.asks or (passage.is_about_playing and (place.is_next(passage) or not passage.mark.bare)):
        return True
    # An item of which nothing can be made is still a problem if both its neighbours are.
    between = place.current and place.current.mark and passage.mark.follows(place.current.mark)
    return bool(
        between and following and following.states_a_game and following.mark and following.mark.follows(passage.mark)
    )


def is_other_task(place: Place, problem: Problem, passage: Passage) -> bool:
    mark = passage.mark
    if mark is None or passage.is_solution or (mark.style == QUESTION and mark.serial not in _LATER_TASKS):
        return False
    if problem.questions and not place.in_aside and problem.passages[-1].is_unfinished:
        return False
    if place.is_next(passage):
        return not mark.rank or bool(words_of(passage.sentences) and Cue.OUTCOME not in passage.cues)
    if place.in_aside and mark.bare and place.outer and not place.outer.bare:
        return False  # a step of a solution, or a line of its program
    later = mark.serial in _LATER_TASKS and not (place.inner and mark.follows(place.inner))
    return later and bool(problem.questions) and not passage.is_about_playing


def repeats_number(problem: Problem, passage: Passage) -> bool:
    """Whether it only heads another slide or page of the same problem."""
    mark, own = passage.mark, problem.mark
    if not mark or not own or mark.bare or mark.rank or (mark.style, mark.number) != (own.style, own.number):
        return False
    return words_of(passage.sentences).strip("(). ").lower() in ("", "продолжение")


def restarts(problem: Problem, passage: Passage) -> bool:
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


def _repeats_rules(place: Place, problem: Problem, passage: Passage, following: Passage | None) -> bool:
    if problem.announcement:
        return False
    if not problem.questions:
        unfinished = not problem.cues & (Cue.MOVES | Cue.END) and Cue.OPENING not in passage.cues
        return unfinished and passage.mark is None
    if passage.mark and passage.mark.style == VARIANT:
        return False
    if passage.refers_back:
        return True
    if passage.ranked and Cue.OPENING not in passage.cues and not place.is_next(passage):
        return not passage.ranked.bare and passage.ranked.rank != EXAM_NUMBERS[0]
    if not passage.asks and (following is None or not following.ranked or restarts(problem, following)):
        return False
    return len(problem.questions) < len(EXAM_NUMBERS) and _gist(problem.rules) == _gist(passage.rules)


def _quotes(problem: Problem | None, passage: Passage) -> bool:
    asked = problem.questions if problem else []
    return any(words_of(passage.sentences[len(passage.rules) :][:1]) in words_of(own.sentences) for own in asked)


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


def _gist(rules: Iterable[Sentence]) -> list[str]:
    """The numbers and operations of the rules, which stay when their wording differs a little."""
    telling = [
        sentence
        for sentence in dropwhile(lambda sentence: not sentence.cues & (Cue.RULES | Cue.RULING), rules)
        if sentence.cues & (Cue.MOVES | Cue.END | Cue.START | Cue.RULING) or not sentence.words[:1].isupper()
    ]
    return _OF_THE_RULES.findall(folded(words_of(telling)))
