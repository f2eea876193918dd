"""Finds where each statement begins in a text that holds many."""

import re

from solvers.core.pacing import checkpoint
from solvers.statements.reading.text.cleaning import clean

_SENTENCE = re.compile(r"[^\s.?!][^\n.?!]*[.?!]*")
_OPENING = re.compile(
    r"(?:Два|Двое) (?:игрок|друг)|[А-ЯЁ][а-яё]+ и [А-ЯЁ][а-яё]+(?: [А-ЯЁ][а-яё]+)?,? (?:играют|решили)"
)
_RULES = re.compile(r"За один ход игрок|Перед игроками")  # where a collection gives the opening only once
_REQUEST = re.compile(r"(?i)найдите|укажите|определите|назовите|сколько существует|при каком|кто выигр|какое наи")
_LATER = re.compile(r"(?i)(?:^|задание|задача|вопрос|№|тип) ?№? ?2[01]\b(?!\))", re.MULTILINE)
_CONTENT = re.compile(r"(?i)ход|выигр|значени|камн|стратег|запишите|услови|возможн|порядке|из них|(?-i:^[а-яё]{3,} )")
_MAX_HEADING = 300


def statement_starts(text: str) -> list[int]:
    """The offset of each statement: of the sentence that introduces the players, or of the heading above it."""
    starts: list[int] = []
    asked, heading, in_heading = 0, 0, True
    last_rules, in_rules = "", False
    for sentence in _SENTENCE.finditer(text):
        checkpoint()
        words = clean(sentence[0])
        if _OPENING.search(words) or (not in_rules and _RULES.search(words)):
            begin = heading if in_heading and sentence.start() - heading <= _MAX_HEADING else sentence.start()
            rules = _rules(text[sentence.start() : sentence.start() + 1500])
            later = _LATER.search(text[begin : sentence.end()])
            repeats = asked < 3 and (rules == last_rules or (later and _largest(rules) == _largest(last_rules)))
            if not starts or not repeats:
                starts.append(begin if starts or begin > _MAX_HEADING else 0)
                asked, last_rules = 0, rules
            in_heading, in_rules = False, True
        elif _CONTENT.search(words) or _REQUEST.search(words):
            if _REQUEST.search(words) and not re.search("(?i)ответе|из них", words):
                asked, in_rules = asked + 1, False
            in_heading = False
        elif not in_heading:
            heading, in_heading = sentence.start(), True
    return starts or [0]


def _rules(rules: str) -> str:
    """What tells one game from another: its text up to the first question, without signs."""
    head = re.split(
        r"(?i)будем говорить|известно|найдите|укажите|определите|сколько сущ|задание|для игры", clean(rules)
    )[0]
    return " ".join(re.findall(r"\w+", head))[:900]


def _largest(rules: str) -> int:
    return max(map(int, re.findall(r"[0-9]{1,15}", rules)), default=0)
