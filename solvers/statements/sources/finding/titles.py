"""A title above a game that tells of a rule which the game's own text lacks."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from solvers.statements.sources.finding.cues import folded
from solvers.statements.sources.finding.notes import Note
from solvers.statements.sources.finding.sentences import Sentence

_ABOVE = 4  # sentences
_LONGEST = 60  # characters
# What a title says, and what shows that the game has such a rule.
_FEATURES = [
    (r"поддавк|мизер|проигрывает последний", r"проигр|поражени|поддавк"),
    (r"без повтор|запрет\w* (?:на )?повтор|не повторя", r"повтор|подряд|только что|предыдущ\w+ ход"),
    (r"пропуск\w* хода|с пасом", r"пропус|пас"),
    (r"суперход|одноразов|один раз\b", r"\bраз\b|однажды|единожды|суперход"),
    (r"запрет на|\bне (?:удва|утра|добавл)", r"нельзя|запре|только|\bне (?:разреш|может (?!выигр|побед|гарант))"),
    (r"(?:не)?ч[её]тн\w+ s\b|только (?:не)?ч[её]тн", r"ч[её]тн"),
    (r"с перебором$|верхн\w+ границ", r"проигр|не (?:более|больше|превы)|превы[шс]|иначе|противном"),
    (r"двоичн", r"двоичн"),
]
_BOUND = re.compile(r"(?:игра(?:ем)? до|порог|граница|ровно|не (?:больше|более)) (\d{2,9})(?: кам\w+)?$")
_FIRST = re.compile(r"(?:первым ходит|начинает|первый ход делает) (\w+)")


def titles_above(first_rule: int, sentences: Sequence[Sentence], stated: str) -> Iterator[Note]:
    """The notes that such titles make for the game whose rules begin there and are `stated` so. A title that lists
    several topics may be of other games too."""
    end = bisect_left(sentences, first_rule, key=lambda sentence: sentence.start)
    for sentence in reversed(sentences[max(end - _ABOVE, 0) : end]):
        if len(sentence.words) > _LONGEST or sentence.words.endswith((".", "?", ";")):
            return
        if "," not in sentence.words and _tells_more(folded(sentence.words), stated.lower()):
            yield Note(sentence.words, sentence.words)


def _tells_more(title: str, stated: str) -> bool:
    bound, first, stated_first = _BOUND.search(title), _FIRST.search(title), _FIRST.search(stated)
    return (
        any(re.search(sign, title) and not re.search(shown, stated) for sign, shown in _FEATURES)
        or bool(bound and not re.search(rf"\b{bound[1]}\b", stated))
        or bool(first and stated_first and first[1] != stated_first[1])
    )
