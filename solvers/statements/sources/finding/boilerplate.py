"""What a site or a template prints with every task of a paper: «Место для решения», «Баллов: 1,00», an icon."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from solvers.statements.sources.document import UNREAD
from solvers.statements.sources.finding.cues import Cue
from solvers.statements.sources.finding.passages import Passage
from solvers.statements.sources.finding.problems import Problem
from solvers.statements.sources.finding.sentences import Sentence

_LEAST_TASKS = 6
_HARMLESS = Cue.RELEVANT | Cue.OTHER_TASK | Cue.NOTE
_FIGURE = re.compile(r"\b\w*\d\w*")


def boilerplate_of(passages: Sequence[Passage], problems: Sequence[Problem]) -> set[str]:
    """The shapes of the sentences that many tasks on other subjects have too, and so are no part of a game."""
    if not any(problem.in_paper for problem in problems):
        return set()
    own = {sentence.start for problem in problems for passage in problem.passages for sentence in passage.sentences}
    others = (passage for passage in passages if passage.sentences[0].start not in own and not passage.is_about_playing)
    shapes = Counter(shape for passage in others for shape in set(map(_shape, passage.sentences)))
    return {shape for shape, count in shapes.items() if shape and count >= _LEAST_TASKS}


def without(shapes: set[str], sentences: Sequence[Sentence], text: str) -> tuple[list[Sentence], str]:
    """The sentences that are left, and the text with spaces for the others. A task's number stays."""
    kept, letters = [], list(text)
    for sentence in sentences:
        mark = sentence.mark.text if sentence.mark else ""
        if _shape(sentence) not in shapes or not text.startswith(mark, sentence.start):
            kept.append(sentence)
            continue
        end = sentence.start + len(mark)
        letters[end : sentence.end] = " " * (sentence.end - end)
        if mark:
            kept.append(replace(sentence, end=end, words="", cues=Cue.NONE))
    return kept, "".join(letters)


def _shape(sentence: Sentence) -> str:
    """Its words whatever its numbers; nothing, if it may bear on a game. A picture is an icon only beside a number."""
    shape = _FIGURE.sub("0", sentence.words)
    is_icon = UNREAD in shape and sentence.mark is not None and not sentence.mark.bare
    in_list = sentence.mark is not None and sentence.mark.bare and not sentence.mark.rank
    if sentence.cues & ~_HARMLESS or in_list or not (is_icon or re.search(r"[^\W\d]", shape)):
        return ""
    return shape
