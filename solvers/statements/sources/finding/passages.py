"""Sentences to passages: a new one begins at a mark, a title, a solution, an announcement, or the next rules."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from solvers.core.pacing import checkpoint
from solvers.statements.sources.finding.announcements import Announcement, announcement_in
from solvers.statements.sources.finding.cues import Cue, is_about_playing, states_a_game
from solvers.statements.sources.finding.marks import EXAM_NUMBERS, QUESTION, VARIANT, Mark
from solvers.statements.sources.finding.sentences import Sentence, cues_of, words_of

_LONGEST_RULES, _LONGEST_LEAD_IN = 40, 5  # sentences
_LONGEST_CAPTION = 80  # characters
_SECTION = re.compile(
    r"(?i)(?:теория|что нужно знать|как решать|задачи|домашнее задание|(?:часть|уровень|блок) \w+|критерии|ключи?)\b"
)
_OF_GAMES = re.compile(r"(?i)\b(?:ход|игр|кам[не]|куч|ответ|значени|s\b|подсказк)")
_OF_S = re.compile(r"\bS, (?:при|для) котор")
_OF_A_QUESTION = Cue.REQUEST | Cue.GIVEN | Cue.ANSWER | Cue.NOTE | Cue.SOLUTION


@dataclass(frozen=True, eq=False)
class Passage:
    sentences: Sequence[Sentence]
    disputed: bool = False  # it opens with a rule that may as well end the passage before it

    @cached_property
    def marks(self) -> list[Mark]:
        return [sentence.mark for sentence in self.sentences if sentence.mark]

    @property
    def mark(self) -> Mark | None:
        return self.marks[0] if self.marks else None

    @property
    def ranked(self) -> Mark | None:
        """The mark that would make it question 19, 20 or 21."""
        return next((mark for mark in reversed(self.marks) if mark.rank), None)

    @cached_property
    def cues(self) -> Cue:
        return cues_of(self.sentences)

    @cached_property
    def rules(self) -> Sequence[Sentence]:
        """What stands before the question."""
        stated = False
        for at, sentence in enumerate(self.sentences):
            if sentence.cues & (Cue.REQUEST | Cue.GIVEN) and (stated or not states_a_game(self.cues)):
                return self.sentences[:at]
            stated |= bool(sentence.cues & Cue.RULES)
        return self.sentences

    @property
    def states_a_game(self) -> bool:
        return states_a_game(cues_of(self.rules))

    @property
    def asks(self) -> bool:
        """Whether it holds a question about a game."""
        question = cues_of(self.sentences[len(self.rules) :])
        lists_conditions = self.ranked and self.is_unfinished and _OF_S.search(self.sentences[-1].words)
        return Cue.REQUEST in question and bool(self.cues & (Cue.OUTCOME | Cue.REFERENCE) or lists_conditions)

    @property
    def is_question(self) -> bool:
        """Whether it asks about a game without telling of one."""
        return self.asks and (Cue.REFERENCE in self.cues or not is_about_playing(words_of(self.rules)))

    @property
    def is_about_playing(self) -> bool:
        return is_about_playing(words_of(self.sentences))

    @property
    def refers_back(self) -> bool:
        """Whether it takes its game from elsewhere, whatever it changes in it."""
        return Cue.REFERENCE in cues_of(self.sentences[:2] if Cue.OPENING in self.cues else self.sentences)

    @property
    def is_unfinished(self) -> bool:
        last = self.sentences[-1]
        return last.words.endswith((":", ";", ",")) and Cue.ANSWER not in last.cues

    @property
    def is_solution(self) -> bool:
        return Cue.SOLUTION in self.sentences[0].cues

    @property
    def only_answers(self) -> bool:
        """Whether it has a task's number and an answer, but no rules and no request, as in a section of solutions."""
        return bool(self.mark) and self.cues & (Cue.ANSWER | Cue.REQUEST | Cue.OPENING | Cue.MOVES) == Cue.ANSWER

    @cached_property
    def announcement(self) -> Announcement | None:
        return _announcement(self.sentences[0])


def passages_of(sentences: Sequence[Sentence]) -> Iterator[Passage]:
    last = None
    for run in _runs(sentences):
        for passage in _cut_at_new_rules(run, _ends_a_question(run, last)):
            yield (last := passage)


def _runs(sentences: Sequence[Sentence]) -> Iterator[list[Sentence]]:
    run: list[Sentence] = []
    for sentence in sentences:
        if run and _begins_passage(sentence, run):
            yield run
            run = []
        run.append(sentence)
    if run:
        yield run


def _ends_a_question(run: Sequence[Sentence], before: Passage | None) -> bool:
    """Whether a run opens with an item of a question's list of conditions, or with a question that requests nothing."""
    mark, line = run[0].mark, [run[0], *takewhile(lambda sentence: not sentence.opens_line, run[1:])]
    if not mark or not before or is_caption(line) or cues_of(line) & Cue.RULES:
        return False
    if not cues_of(line) & (Cue.OUTCOME | Cue.RELEVANT):
        return False
    if mark.bare and before.mark and mark.follows(before.mark) and not before.cues & (Cue.RULES | Cue.REQUEST):
        return Cue.OUTCOME in before.cues
    if mark.bare:
        return before.is_unfinished and bool(before.cues & (Cue.REQUEST | Cue.OUTCOME))
    return mark.rank in EXAM_NUMBERS[1:] and Cue.OUTCOME in cues_of(line)


def opens_aside(sentence: Sentence) -> bool:
    """A heading, or the first words of a task on another subject."""
    if sentence.is_title and (sentence.heading or _SECTION.match(sentence.words)):
        return True
    return sentence.cues & ~Cue.RELEVANT == Cue.OTHER_TASK and not _OF_GAMES.search(sentence.words)


def is_caption(line: Sequence[Sentence]) -> bool:
    """Whether a line is a mark and a few words after it, as in «Задача 3. Две кучи»."""
    words = words_of(line)
    if not line[0].mark or any(sentence.opens_line for sentence in line[1:]) or len(words) > _LONGEST_CAPTION:
        return False
    return not words.endswith((".", "!", ",", ";")) and not cues_of(line) & ~(Cue.RELEVANT | Cue.THEORY | Cue.OUTCOME)


def _announcement(sentence: Sentence) -> Announcement | None:
    if not sentence.opens_line:
        return None
    return announcement_in(f"{sentence.mark.text} {sentence.words}" if sentence.mark else sentence.words)


def _begins_passage(sentence: Sentence, run: Sequence[Sentence]) -> bool:
    """Marks with nothing between them head one passage, as «3.» and «Тип 19 № 2741» do, unless one ends a task."""
    first = run[0]
    only_marks = len(run) <= 2 and all(earlier.mark and not earlier.words for earlier in run)
    if sentence.mark:
        if not first.mark or VARIANT in (sentence.mark.style, first.mark.style):
            return True
        if sentence.mark.style in (first.mark.style, QUESTION) or (first.mark.serial, sentence.mark.serial) == (18, 19):
            return True
        if first.mark.bare and first.mark.rank and not sentence.mark.rank and sentence.mark.style != "№":
            return True  # the last box of a grid for the answers
        titled = len(run) <= 2 and not first.mark.bare and is_caption(run) and sentence.mark.rank is not None
        return not (only_marks or titled)
    if first.mark and first.mark.style == VARIANT and (sentence.opens_line or not sentence.idle):
        return True
    if Cue.SOLUTION in sentence.cues or _announcement(sentence):
        return True
    return not only_marks and sentence.opens_line and opens_aside(sentence)


def _cut_at_new_rules(run: Sequence[Sentence], in_question: bool) -> Iterator[Passage]:
    """Games that follow one another with no mark between them."""
    begin, seen, disputed = 0, Cue.REQUEST if in_question else Cue.NONE, False
    for at, sentence in enumerate(run):
        checkpoint()
        if sentence.cues & Cue.RULES and at > begin and _rules_begin_anew(seen, run[at : at + _LONGEST_RULES]):
            cut = _lead_in(run, begin, at, seen)
            yield Passage(run[begin:cut], disputed)
            own_line = max((n for n in range(cut, at + 1) if run[n].opens_line), default=at)
            disputed = not run[cut].after_gap and Cue.RULING in cues_of(run[cut:own_line])
            begin, seen = cut, Cue.NONE
        seen |= sentence.cues
    yield Passage(run[begin:], disputed)


def _rules_begin_anew(seen: Cue, ahead: Sequence[Sentence]) -> bool:
    first = ahead[0]
    over = bool(seen & (Cue.REQUEST | Cue.SOLUTION))
    if first.cues & _OF_A_QUESTION or not (over or (first.opens_line and Cue.MOVES in seen)):
        return False
    coming = Cue.NONE
    for sentence in ahead:
        if Cue.REQUEST in sentence.cues:
            break
        coming |= sentence.cues
    if over:
        opens = first.cues & (Cue.OPENING | Cue.SETTING | Cue.MOVES) or first.opens_line
        return (
            bool(opens)
            and states_a_game(coming)
            and bool(coming & (Cue.MOVES | Cue.END | Cue.REQUEST) or first.opens_line)
        )
    whole = Cue.MOVES | Cue.END | Cue.START
    return Cue.MOVES | Cue.END in coming and (Cue.OPENING in first.cues or whole in seen & coming)


def _lead_in(run: Sequence[Sentence], begin: int, at: int, seen: Cue) -> int:
    """Where the game whose first cue is at `at` begins: with its line, and with the lines above it that are no part
    of a question."""
    above = range(at, max(begin, at - _LONGEST_LEAD_IN), -1)
    for before in takewhile(lambda before: not run[before].cues & _OF_A_QUESTION, above):
        apart = run[before].after_gap and run[before - 1].words.endswith((".", "?")) and not _ends_question(run[before])
        if apart and not any(sentence.after_gap for sentence in run[begin + 1 : before]):
            return before  # the only empty line
    line = cut = at
    for before in range(at, max(begin, at - _LONGEST_RULES), -1):
        sentence = run[before]
        if before < at and (sentence.cues & (_OF_A_QUESTION | Cue.OUTCOME | Cue.RULES) or _ends_question(sentence)):
            break
        line = before
        if sentence.opens_line:
            cut = before
            if sentence.after_gap or Cue.REQUEST not in seen or Cue.SOLUTION in seen:
                break
    return cut if run[cut].opens_line else line


def _ends_question(sentence: Sentence) -> bool:
    words = sentence.words.lower()
    return not sentence.words[:1].isupper() or any(word in words for word in ("ответ", "значени", "порядк", "из них"))
