"""Printed answers, «Ответ: 61» and its relatives, and the blanks left for them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_MAX_ENTRIES = 20
_LEAD = re.compile(
    r"(?<![\w-])(?:(?:Правильны[йе]|Верны[йе]|Ваши?|Тво[йи]|Мо[йи]|Наши?|Лучший|Итоговый|Краткий|Предполагаемы[йе]"
    r"|Ожидаемы[йе]) ответы?"
    r"|(?:мо[йи]|наши) ответы?(?=:? \d)|Ответы?|ОТВЕТЫ?|Отв(?=[.:])\.?|Ключи?"
    r"|(?:Для (?:учителя|(?:само)?проверки)|Сверь(?:те)?(?:сь)?|Спойлер|Должно получиться|Ожида(?:лось|ется)"
    r"|Вывод(?: программы)?|Результаты?)(?=:\s?\d)|Должно получиться(?= \d)"
    r"|(?:Показать|Скрыть|Спрятать|Свернуть|Посмотреть|Смотреть|Открыть) ответы?(?=\n| \d))"
    r"(?: (?:на|к|для) (?:задани[еюя]|вопрос[уа]?|задач[еиу])(?: №)? ?(?P<named>\d\d?)"
    r"| (?:на |к )?№? ?(?P<bare>19|2[01])(?=:| [–—-] \d+$))?"
    r"(?: для (?:(?:само)?(?:проверки|контроля)|учителя)| учащихся|"
    r" (?:к|на) (?:задани|вопрос|задач)(?:ям|я|ы|ам|и)(?: 19 ?[-–] ?21)?)?"
    r"(?![\w])(?P<sign> ?[:.=–—−-])?",
    re.MULTILINE,
)
_NOT_A_HEADING = r"(?!(?:19|2[0-2])(?:[.)]? (?!Зада|Тип|Вопрос|Реш|Показ)[А-ЯЁ(]|[):])|[23]\) ?\d)"
_NAMED = r"(?:при |(?:(?:мин|макс)имальное |наи(?:мень|боль)шее )?(?:значение )?)[A-Z](?: ?= ?| равно )"
_VALUE = rf"(?:{_NAMED})?-?\d{{1,40}}(?![\w/]|\.\d)"
_LABEL = (
    r"(?:(?:Задание|Вопрос) )?(?:№ ?)?"
    r"(?:(?:\d\d?\.)?(?P<label>19|2[01]|[123])(?:(?<=\d\d)\.(?:[4-9]|\d\d))?|[АБВабв])"
    r"(?: ?[):] ?|\. | [–—|-] | \[|(?<=№\d\d) )"
)
_ENTRY = re.compile(
    rf"(?P<gap>(?:\.(?= \d\d?\.[123]\. | 2[01]\.\d\d?\. \d| 2[01][:)] ?\d))?"
    rf"[\s;,|/\]]*(?:(?:затем|потом) )?)(?:{_LABEL})?"
    rf"(?P<values>{_VALUE}(?:(?: ?[,&] ?| и | ){_NOT_A_HEADING}{_VALUE}){{0,60}})"
    r"(?: кам[а-я]{2,3})?(?=[.;,)|\]]|$| [А-ЯЁ№(\d#|/]| def )",
    re.MULTILINE,
)
_HEADING_NEXT = re.compile(r"\s*(?:19|2[0-2])(?:[.)]|(?=\s))\s*(?!Зада|Тип|Вопрос|Реш|Показ)(?:\d+\s+)?[А-ЯЁ(]")
_BLANK = re.compile(
    r"[ _.|–—-]*(?:(?:Петя|Ваня|[Пп]ервый|[Вв]торой|[Дд]а|[Нн]ет|кам[а-я]{2,3})(?: игрок)?\.?)?$|[ _.]+(?=[А-ЯЁ\d])",
    re.MULTILINE,
)
# The answers to choose from in a quiz.
_OPTIONS = re.compile(r"(?<=[.?]\n)\n?(?:(?:[A-DА-Гa-dа-г]\)|[◯•]) ?\d{1,9}(?:\s+|\Z)){3,6}(?:\d+ голос\w*)?")


@dataclass(frozen=True)
class Entry:
    """Numbers that stand together, with the question's number if they have one."""

    text: str
    values: tuple[int, ...]
    number: int | None = None


@dataclass(frozen=True)
class Key:
    """A printed answer's place in the text. A blank has no entries."""

    start: int
    end: int
    entries: tuple[Entry, ...]


def keys_in(text: str) -> Iterator[Key]:
    yield from (Key(*options.span(), ()) for options in _OPTIONS.finditer(text))
    for lead in _LEAD.finditer(text):
        entries: list[Entry] = []
        end, named = lead.end(), lead["named"] or lead["bare"]
        while len(entries) < _MAX_ENTRIES and (entry := _ENTRY.match(text, end)):
            if (entries or "\n" in entry["gap"]) and _HEADING_NEXT.match(text, end):
                break
            if entries and entry["gap"].count("\n") > 1 and not entry["label"]:  # a page's number
                break
            number, values = entry["label"] or named, tuple(map(int, re.findall(r"-?\d+", entry["values"])))
            entries.append(Entry(entry["values"], values, int(number) if number else None))
            end = entry.end()
        if entries:
            yield Key(lead.start(), end, tuple(entries))
        elif lead["sign"] and (blank := _BLANK.match(text, end)) and (lead["sign"].strip() == ":" or not blank[0]):
            yield Key(lead.start(), blank.end(), ())
