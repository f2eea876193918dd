"""Printed answers, «Ответ: 61» and its relatives, and the blanks left for them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_MAX_ENTRIES = 20
_LEAD = re.compile(
    r"(?<![\w-])(?:(?:Правильны[йе]|Верны[йе]|Ваши?|Тво[йи]|Мо[йи]|Наши?|Лучший|Итоговый|Краткий|Предполагаемы[йе]"
    r"|Ожидаемы[йе]) ответы?"
    r"|(?:мои|наши) ответы(?=:? \d)|Ответы?|ОТВЕТЫ?|Отв(?=[.:])\.?|Ключи?"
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
_OPTIONS = re.compile(
    r"(?<=[.?]\n)\n?(?:(?:(?:[A-DА-Гa-dа-г]\)|[◯•]) ?\d{1,9}(?:\s+|\Z)){3,6}|(?:[1-5]\) ?\d{1,9}(?:\s+|\Z)){4,5})"
    r"(?:\d+ голос\w*)?"
)

# Other ways to print them, each with its usual spelling, for the cleaning of a text. First the tables with tabs.
_ALL_THREE = r"Ответы: 19) \1 20) \2 21) \3"
TABBED_KEYS = [
    (
        r"^(?:(?:Ключи?|Ответы):?\n+)?(?:№ ?)?(?:[Зз]адани[ея]|[Вв]опроса?|Номер(?: задания)?"
        r"|№)[\t ]+(?:Правильный о|О)твет$",
        "Ответы:",
    ),
    (r"^(?:[А-ЯЁ№][^\t\n]{0,20}\t)?19\t20\t21\n+(?:[А-ЯЁ]\w+\t)?([\d ,;]+)\t([\d ,;]+)\t([\d ,;]+)$", _ALL_THREE),
    (r"(?<=[.?])\"?\t(?=\d[\d,; ]*$)", "\nОтвет: "),
    (r"^(19|2[01])\t(?=\d[\d,; ]*$)", r"\1) "),
]
_OUTPUT = r":? \[?(\d[\d, ]{0,40})\]?"
# Not years, a telephone or four options.
_FIGURES = r"(?![\d ,]*(?:\b20\d\d\b|\d{3} \d{3} \d\d \d)|.*\b4\))\d[\d ,;:)/–—-]{0,40}"
_LAST_LINES = rf"""(?!19\s20\s21|1\s2\s3\b)(?:(?:{_FIGURES}\n+){{2}}|(?=.*?\d,? \d)){_FIGURES}[\s'"]*\Z"""
OTHER_KEYS = [
    (r"^(?:[Aa]nswers?|ans|[Oo]tvet|Out ?\[\d+\]|ответы?|отв\.?)(?=:| \d+$)", "Ответ"),
    (r"^(?:answer|ans|otvet)_?(19|2[01]|[123]) = (?=\d[\d, ]*$)", r"Ответ на вопрос \1: "),
    (r"^>> \w+\(\)\n\[?(?=\d)|^(?:Оборот|Back): (?=\d)", "Ответ: "),
    (r"^(19|2[01]) (?:задание[.:]? )?[Оо]твет:", r"Ответ \1:"),
    (rf"^(?:Вывод:\n)?19{_OUTPUT}\n20{_OUTPUT}\n21{_OUTPUT}$", _ALL_THREE),
    (rf"""(?<=[.?'"])\n+(?={_LAST_LINES})""", "\nОтветы:\n"),
    (r"(?<=[.?])\n+(?=19\) \d[\d ,;]* 20\) \d[\d ,;]* 21\) \d[\d ,]*\.?$)", "\nОтветы: "),
    (r"(?:(?<=[.?])\n+(?:[-=]*>|Получилось|Вышло)|(?<=[а-яё.?]) (?:→|[-=]+>)) ?(?=\d[\d ,]*$)", ".\nОтвет: "),
    (r"^(?:Ответы?(?: под спойлером)?: )?\|\|(\d[\d,; ]{0,80})\|\|$", r"Ответы: \1"),  # under a chat's spoiler
    (r"^\| ?(?:Задание|Вопрос|Номер|№) ?\| ?Ответ ?\|\n[|: -]+$", "Ответы:"),  # a table in Markdown
    (r"^\| ?(19|2[01]) ?\| ?(\d[\d, ]{0,40}?) ?\|$", r"\1) \2"),
]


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
