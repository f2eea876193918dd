"""Sentences of a pasted solution that may state a rule which the statement lacks. They stay to be read."""

import re
from collections.abc import Iterator

from solvers.statements.reading.text.lemmas import NUMERALS
from solvers.statements.reading.text.tokens import lexemes

_NEAR = r"\W+(?:\w+\W+){0,3}"
_MOVE = r"(?:(?:до|при)бав|полож|уб[ие]?ра|взять|брать|забр|увелич|уменьш|удв[оа]|утр[оа]|умнож|(?:раз|по)?дели)\w*"
_BAN = r"(?:нельзя|запрещ\w+|не разреш\w+|не допуск\w+|не име\w+ права)"
_DEED = rf"\b(?:{_MOVE}|ходить|делать|использовать|применять)"
_AMOUNT = rf"(?P<n>\d{{1,15}}|{'|'.join(NUMERALS)})\b"
# Each is a rule's sign, and what shows that the statement has a rule of that kind.
_KINDS = [
    (re.compile(sign, re.IGNORECASE), re.compile(stated, re.IGNORECASE))
    for sign, stated in [
        (rf"повтор\w*{_NEAR}ход|\bход\w*{_NEAR}повтор|(?:раза|хода|дважды) подряд", "повтор|подряд|только что"),
        (rf"пропус[кт]\w*{_NEAR}ход|\bход\w*{_NEAR}пропус|пропускаются|\bс?пасова", "пропус|пасова|суперход"),
        (rf"\b(?:раза?|единожды|однажды){_NEAR}(?:игру|партию)\b", r"\bраз\b|единожды|однажды"),
        (rf"{_BAN}{_NEAR}{_DEED}|{_DEED}{_NEAR}{_BAN}", rf"{_BAN}|если в|(?<!как )только|уб[ие]?ра|взять|брать"),
        (r"последний (?:ход|камень)\W+(?:\w+\W+)?проигр|проигр\w+ [^.]{0,30}последний (?:ход|камень)", "проигр"),
        (r"опечатк|уточнени|поправк|забыл|(?:нов|дополнительн|ещё одн)\w+ (?:правил|услови)|\bUPD\b", "$^"),
        (r"после каждого хода (?!Пети|Вани|мы|провер)|\bсудь[яи]\b|\bничь[яе]", "после каждого хода|ничь"),
    ]
]
# A rule with a number, which is new if the statement has no such number.
_NUMBERED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in [
        rf"(?:кроме того|также|ещё|еще|дополнительно|за (?:один )?ход){_NEAR}(?:игрок\w* мо[жг]\w+|можно|разреш\w+)"
        rf"{_NEAR}{_MOVE}(?: (?:в|из|на|кучу|кучи|ещё))* {_AMOUNT}",
        rf"(?:получивш|набравш|кто получит)[^.]{{0,30}}(?:больше|более|свыше) {_AMOUNT}[^.]{{0,30}}проигр",
        rf"игра (?:заверша|заканчива)ется\W+(?:когда|если|при)\D{{0,80}}{_AMOUNT}(?! ?ход)",
    ]
]
_FACTORS = {"вдвое": 2, "удвоить": 2, "удваивать": 2, "пополам": 2, "втрое": 3, "утроить": 3, "утраивать": 3}


def new_rules(solution: str, statement: str) -> Iterator[tuple[int, int]]:
    """Where each such sentence of the solution starts and ends."""
    for sentence in re.finditer(r"(?:[^.!?\n]|\n(?=[а-яё])){1,600}", solution):
        said = " ".join(sentence[0].split())
        of_a_new_kind = any(sign.search(said) and not stated.search(statement) for sign, stated in _KINDS)
        amounts = [match["n"].lower() for pattern in _NUMBERED if (match := pattern.search(said))]
        if of_a_new_kind or any((int(n) if n.isdigit() else NUMERALS[n]) not in _numbers(statement) for n in amounts):
            yield sentence.span()


def may_hold_a_rule(text: str, statement: str) -> bool:
    return any(new_rules(text, statement))


def _numbers(text: str) -> set[object]:
    """With the neighbours of the large ones, as "more than 69" may be retold as "70"."""
    worded = NUMERALS | _FACTORS
    tokens = list(lexemes(text))
    values = {token.value for token in tokens} | {worded[key] for token in tokens for key in token.keys & worded.keys()}
    return values | {n + step for n in values if isinstance(n, int) and n > 10 for step in (-1, 1)}
