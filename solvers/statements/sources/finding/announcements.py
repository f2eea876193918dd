"""Sentences that say to which problems the questions or the rule after them apply, or whose questions to take."""

import re
from dataclasses import dataclass

from solvers.statements.sources.finding.cues import folded, is_a_ban

PREVIOUS = "the problem before"
THE_ONLY = "the only problem above, as a worked example is"

_EXAM = r"(?:№ ?)?(?:19 ?[-–—] ?21|19, ?20(?:,| и) 21)"
_PROBLEMS = r"(?:задач|вариант|игр|задани|номер|пример)\w*"
_WHICH = r"(?:(?:все\w*|кажд\w+|любой|из|эт\w+|следующ\w+|последующ\w+|предыдущ\w+|остальн\w+|данн\w+|ниже\w*" \
    r"|привед[её]нн\w+|двум|тр[её]м|четыр[её]м|пяти|двух|тр[её]х) )*"  # fmt: skip
_FOR_QUESTIONS = re.compile(
    rf"^(?:общие )?(?:вопросы|задания)(?: {_EXAM})?,?(?: общие| одинаковы\w?)? (?:к|ко|для|во?) {_WHICH}{_PROBLEMS}"
    rf"|^общие вопросы|^(?:во?|для|к|ко) {_WHICH}{_PROBLEMS}[^.]{{0,60}}"
    r"(?:ответ(?:ьте|ить)|вопрос|выполнит[еь] (?:\w+ ){0,2}задани)"
    rf"|^(?:ответьте на|выполните) [^.]{{0,40}}(?:для|к|ко|во?) {_WHICH}{_PROBLEMS}"
)
_FOR_RULES = re.compile(
    r"^(?:(?:(?:обратите )?внимание|важно|примечание|замечание|напоминание|учтите|помните)"
    r"(?:[!:.]|, что|,) )?(?:сегодня )?"
    rf"(?P<lead>(?:(?:во?|для) {_WHICH}{_PROBLEMS}|общ[ие]е (?:правил[ао]|услови[ея])"
    rf"(?: (?:для|к|ко) {_WHICH}{_PROBLEMS})?|везде|всюду)"
    r"(?: (?:№ ?|с )?\d+(?:(?: ?[-–—,] ?| и | по )(?:№ ?)?\d+)*)?(?: ниже| далее| этого \w+| этой \w+)?[:,.]?) ?"
)
_MANY = re.compile(r"\b(?:все[мх]|кажд|любой|следующ|последующ|предыдущ|остальн|ниже|далее|общ[ие]е|везде|всюду|дальн)")
_SOURCE = re.compile(r"такие же|те же|прежние|\bкак\b|совпада|аналогичн|см\.|смотрите|берутся|(?<=вопросы )из\b")
_SOURCE_NUMBER = re.compile(r"[рp][-–]? ?\d+|\d+(?:\.\d+)?")
_CORRECTS = re.compile(r"(?:[\w ]{1,20}[:,] )?в (?:условии )?(?:задач[еи]|задани[ия]) (?:№ ?)?(\d+(?:\.\d+)?)\b")
_A_SLIP = re.compile(r"опечатк|исправ|следует читать")
_BORROWS = re.compile(r"^(?:вопросы|ответьте на (?:те же )?вопросы)\b")
_RANGE = re.compile(r"(\d{1,7})(?:(?: ?[-–—] ?| по )(?:№ ?)?(\d{1,7}))?")
_COUNTS = {"двум": 2, "двух": 2, "трем": 3, "трём": 3, "трех": 3, "трёх": 3, "четырем": 4, "четырём": 4, "пяти": 5}


@dataclass(frozen=True)
class Scope:
    """The problems with some numbers; or, with none given, the following ones or those above."""

    numbers: tuple[range, ...] = ()
    least: int = 0
    count: int | None = None
    above: bool = False
    every: bool = False  # «ко всем задачам»
    section: bool = False  # up to the next heading


@dataclass(frozen=True)
class Announcement:
    """Without a `scope` it is for the problem in which it stands. `source` is the number of the problem whose
    questions are taken, `PREVIOUS`, `THE_ONLY`, or None if they follow here. For a rule, `rule` is its words."""

    scope: Scope | None
    source: str | None = None
    rule: str | None = None


def announcement_in(sentence: str) -> Announcement | None:
    words = folded(sentence)
    source = _SOURCE.search(words) if "вопрос" in words else None
    number = _source(re.sub(_EXAM, "", words[source.end() :])) if source else None
    if _FOR_QUESTIONS.match(words):
        scope = _scope(
            re.sub(rf"(?:(?<=вопросы )|задани\w+ ){_EXAM}", "", words[: source.start()] if source else words)
        )
        return Announcement(scope, number) if scope or source else None
    if source and _BORROWS.match(words):
        return Announcement(None, number)
    if (match := _FOR_RULES.match(words)) and (scope := _scope(re.sub(_EXAM, "", match["lead"]))):
        onwards = not scope.numbers and scope.count != 1 and _MANY.search(match["lead"])
        if (onwards or sum(map(len, scope.numbers)) > 1) and "предыдущ" not in match["lead"]:
            return Announcement(scope, rule=sentence[match.end() :])
    return None


def corrected_in(sentence: str) -> str | None:
    """The number of the problem that an erratum or a late ban is for."""
    words = folded(sentence)
    named = _CORRECTS.match(words)
    return named[1] if named and (_A_SLIP.search(words) or is_a_ban(words)) else None


def numbers_in(words: str) -> tuple[range, ...]:
    return tuple(range(int(first), int(last or first) + 1) for first, last in _RANGE.findall(words))


def _source(words: str) -> str:
    """What follows «такие же»."""
    if number := _SOURCE_NUMBER.search(words):
        return number[0].upper()
    return PREVIOUS if "предыдущ" in words or not words.strip(".:) ") else THE_ONLY


def _scope(words: str) -> Scope | None:
    """None for «вопросы к задаче», which are its own."""
    numbers = numbers_in(words)
    onwards = _MANY.search(words) or "начиная" in words
    if numbers and not (onwards and len(numbers) == 1 and len(numbers[0]) == 1):
        return Scope(numbers)
    if not onwards and not re.search(r"[ая][мх]\b", words):
        return None
    count = next((_COUNTS[word] for word in words.split() if word in _COUNTS), None)
    if re.search(r"(?<!из )(?:следующей|предыдущей) ", words):
        count = 1
    above, below = bool(re.search("предыдущ|выше", words)), bool(re.search("следующ|ниже|дал[еь]|остальн", words))
    every = not below and bool(re.search("все[мх]|кажд|общ|везде|всюду", words))
    return Scope((), numbers[0].start if numbers else 0, count, above, every)
