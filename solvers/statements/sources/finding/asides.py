"""What stands under a title among the problems: theory and solutions, which are left out, or a note, which is not."""

import re

from solvers.statements.sources.finding.cues import Cue, folded, is_a_ban
from solvers.statements.sources.finding.passages import Passage, opens_aside
from solvers.statements.sources.finding.problems import Problem
from solvers.statements.sources.finding.rulings import is_a_rule
from solvers.statements.sources.finding.sentences import cues_of, words_of

_EXPLAINING = re.compile(r"^(?:теори|как решать|что нужно знать|справк)|называ[ею]т|назов[её]м|рассмотрим|удобно")
_SECTION = re.compile(r"(?i)(?:часть|раздел|блок|уровень|тема|игры|задачи|домашн\w+)\b")
_LONGEST_NOTE = 4  # sentences


def is_an_aside(problem: Problem, passage: Passage) -> bool:
    """A solution, or what stands under a title after the questions, is one; a list or a note is not."""
    mark = passage.mark
    titled = opens_aside(passage.sentences[0]) or (mark is not None and not mark.bare and not mark.rank)
    after_all = problem.questions and not problem.passages[-1].is_unfinished and not _may_be_a_note(passage)
    return passage.is_solution or bool(titled and after_all) or is_theory(problem, passage)


def is_theory(problem: Problem, passage: Passage) -> bool:
    """Whether a passage under a heading of its own explains something after a problem's whole rules."""
    first = passage.sentences[0]
    whole = Cue.MOVES | Cue.END | Cue.START in problem.cues
    return whole and first.is_title and not first.mark and _explains(passage) and not _may_be_a_note(passage)


def is_rule_of_a_section(passage: Passage, following: Passage | None) -> bool:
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


def _may_be_a_note(passage: Passage) -> bool:
    """Whether what stands under a title is short, and could bear on the game or on its last question."""
    if len(passage.sentences) > _LONGEST_NOTE:
        return False
    cues = cues_of(passage.sentences[1:])
    return bool(passage.cues & (Cue.RULING | Cue.NOTE)) or (Cue.RELEVANT in cues and not _explains(passage))


def _explains(passage: Passage) -> bool:
    return bool(_EXPLAINING.search(folded(words_of(passage.sentences))))
