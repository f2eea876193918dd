"""Layer 1b: find the statement in a paste. Other tasks, solutions, printed answers and lines of furniture are set
aside, each by marks of its own; whatever has none stays to be read."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise

from solvers.core.pacing import checkpoint
from solvers.statements.reading.grammar.aside.subjects import GAME_WORDS
from solvers.statements.reading.grammar.signals import mentions
from solvers.statements.reading.record import Aside, AsideKind
from solvers.statements.reading.text.imprints import imprints
from solvers.statements.reading.text.keys import Key, keys_in
from solvers.statements.reading.text.pages import page_lines
from solvers.statements.reading.text.programs import CODE, COMMENTS, listings
from solvers.statements.reading.text.rulings import new_rules
from solvers.statements.reading.text.stumps import stumps
from solvers.statements.reading.text.tokens import lexemes

_MAX_MARKS = 60  # of each kind; the text at any more stays to be read
_SHORT = 200  # characters
_GAME = re.compile(
    r"(?i)\b(?:игрок|игра(?:ют|ть)|куч(?:[аеиу]|ами|ах|к\w+)?\b|выигр[аы]|побе[дж]|по очереди"
    r"|камн[ея]|соперник|поддавк|мизер)"
)
_OPENING = re.compile(r"(?i)\b(?:игрок|играют|по очереди|за (?:один )?ход|куч[аеи] (?:из|[а-я]+ей)|ходы:)")
_REQUEST = re.compile(
    r"\b(?:[Нн]айдите|[Уу]кажите|[Оо]пределите|[Нн]азовите|[Вв]ычислите|[Пп]еречислите|Найти|Определить|Сколько"
    r"|Найди|Укажи|Определи|(?:При|Для) как\w+|Как(?:ов|о[ей]|ие|им)\w?|Чему)\b"
    r"(?![^.?\n]{0,60}(?:из них|в ответ))(?<![Вв] ответе .{7})|\b(?:Кто|У кого)\b(?=[^.]{1,200}\?)"
)
# A question that has no verb: "21: наибольшее S, при котором".
_ASKED = re.compile(
    rf"{_REQUEST.pattern}|\b[A-Z],? (?:при|для) котор|\b(?:[Тт]ребуется|[Нн]ужно|[Нн]адо) найти"
    r"|: (?:при как|сколько)"
)
_ASKING = re.compile(rf"{_ASKED.pattern}|\b(?:сколько|при как|Для игры)|\?")
# A solution asks itself things too, but a question speaks of values.
_OF_VALUES = re.compile(r"[^.?]{0,300}?(?:котор|значени|возмож|[Кк]то|кого|кам(?:ен|н)|\b[A-Za-z]\b)")
_HEADING = re.compile(
    r"(?:\b(?:Задани[ея]|ЗАДАНИЕ|Задача|Тип|Вопрос) ?№? ?|№ ?(?=(?:19"
    r"|2[0-7])\b))(?P<titled>\d{1,6})(?P<span> ?[-–] ?2\d)?"
    r"|(?:^|(?<=[.?_] )(?=\d\d[.)] ))(?P<bare>1[6-9]|2[0-7])(?=[.)]?\s+(?:\d+\s+)?[А-ЯЁ(])",
    re.MULTILINE,
)
_LINE_START = re.compile(r"^[А-ЯЁ][^.\n]*", re.MULTILINE)
_SAME_GAME = re.compile(r"\b(?:Для (?:игры|условия)|Два игрока)\b")
_OTHER_TOPIC = re.compile(
    r"(?i)\b(робот|файл|исполнител|процесс|таблиц|клет[коа]|программ|алгоритм|последовательност|квадрат|команд|столб)"
)
_ON_A_GRID = re.compile("Исполнитель|Робот|Ладья")  # who makes moves too
_MANNER = (
    r"вручную|руками|ручное|(?:программ|код|аналитическ|теоретическ|электронн|таблиц|рекурси|способ|прог)\w*|задани\w"
    r"|задач\w|№|\d+|на|с|в|к|помощью|через|языке|при|помощи|использованием|[A-Z][a-z]\w*|C|Паскале|Питоне|от \w+"
    r"|и|пояснение|ответ"
)
_SOLUTION = re.compile(
    r"(?:(?:^|(?<=[.?!:)\d•] ))(?=[А-ЯЁ])|(?<=[.?]\n)|(?<=[.?]\n\n))"
    r"(?i:(?:привед[её]м )?(?:(?:\w+[ое]е|другой|мо[её]|наше|ответы? и) ){0,2}"
    r"(?:решение|решения(?=:?\n)|разбор|программа|код|способ(?= \d)|(?:\d(?:-й)?|первый|второй) способ|доказательство"
    r"|рассуждени[ея]|пояснение к решению|содержание верного ответа.*"
    r"|(?:критерии|система|указания по) оцен[а-я]+(?: [а-я]+){0,6}(?: Баллы)?"
    r"|(?:ход|идея|алгоритм|образец|пример|вариант) решения|(?:я |мы )?(?:рассужда|реша|счита)л[аи]? так"
    r"|рассуждаем(?: так)?|как (?:мы |я )?(?:рассужда|реша)(?:ли?|ла|ть(?=:|$))|лучший ответ(?=\n[^\d\n]))"
    rf"(?:[ -](?:{_MANNER})\b[+#]*)*)(?= ?[:.(]|$| [А-ЯЁa-z])",
    re.MULTILINE,
)
# These open a solution only if reasoning or code follows.
_PERHAPS_SOLUTION = re.compile(
    r"(?:^|(?<=[.?!] ))(?:Пояснение|(?:Пошаговое о|О)бъяснение|Обоснование|Решаем|Анализ|Шаг 1"
    r"|Комментарий|Идея|(?:Показать|Скрыть) (?:ответ и )?решение"
    r"|Заметим|Рассмотрим|Найд[её]м|Напишем|Составим|Построим|Решим|Определим|Перебер[её]м|Разбер[её]м|Обозначим"
    r"|Начн[её]м|Посмотрим|Проверим|Подумаем|Выясним|Посчитаем|Выпишем|Отметим|Пойд[её]м|Ид[её]м"
    r"|Будем (?:рассуждать|идти)|Рассуждаем|Смотрим|Считаем(?!,? что))\b",
    re.MULTILINE,
)
_REASONING = re.compile(
    r"(?i)\b(заметим|рассмотрим|найд[её]м|напишем|получ(?:им|аем)|значит,|следовательно|поэтому|таким образом|итак"
    r"|отсюда|очевидно|подходит|проверим|нам|тогда|начн[её]м|ид[её]м|пойд[её]м|посмотрим|выходит,|получается,"
    r"|стало быть|не хвата\w+)(?!\w)"
)
_OVER_A_QUESTION = re.compile(r"(?!.*(?:[Вв]ывод|[Пп]олуч|выигр|побе[дж])).{1,120}\n")
_CHANGING = re.compile(
    r"(?i)(?=.*\b(?:далее|дальше|теперь|замени\w+|добавим|увеличили|уменьшили)\b)(?!.*(?:найд|рассмотр|провер|перей))"
    r".*(?:ч[её]тн|\d)"
)
_RULING = re.compile(r"(?i)нельзя|запре[щт]|правил[оа]|теперь|повтор|пропуск")


@dataclass(frozen=True)
class Paste:
    """The statement, what was set aside, and the printed answers with their places in the statement. What a
    solution says that may be a rule is left in the statement, and is `doubted`."""

    statement: str
    asides: tuple[Aside, ...]
    keys: tuple[Key, ...]
    doubted: tuple[str, ...]
    mentioned: tuple[int, ...] = ()  # the numbers of the exam's questions, anywhere in the text


@dataclass(frozen=True, order=True)
class _Cut:
    start: int
    end: int
    kind: AsideKind


def find_statement(text: str) -> Paste:
    """For a clean text."""
    keys = sorted(islice(keys_in(text), _MAX_MARKS), key=lambda key: key.start)
    begin = _beginning(text, keys)
    end = _ending(text, begin, keys)
    begin, end = 0 if _may_be_a_rule(text[:begin]) else begin, len(text) if _may_be_a_rule(text[end:]) else end
    keys = [key for key in keys if begin <= key.start < end]
    solutions = list(_solutions(text[:end], begin, keys))
    stated = text[begin : solutions[0].start] if solutions else ""
    parts = [list(_without_rules(cut, text, stated)) for cut in solutions]
    doubted = tuple(" ".join(text[one.end : other.start].split()) for own in parts for one, other in pairwise(own))
    solutions = [part for own in parts for part in own]
    cuts = [_Cut(0, begin, "task"), *solutions, _Cut(end, len(text), "task")]
    for small in (
        *(_Cut(k.start, k.end, "answer" if k.entries else "heading") for k in keys),
        *(
            part
            for lines in islice(listings(text), _MAX_MARKS)
            for part in _without_rules(_Cut(*lines.span(), "solution"), text, text.replace(lines[0], ""))
        ),
        *(_Cut(*span, "task") for span in stumps(text)),
        *(_Cut(*span, "heading") for span in islice(page_lines(text), _MAX_MARKS)),
        *(_Cut(*span, "heading") for span in islice(imprints(text), _MAX_MARKS)),
    ):
        if not any(cut.start < small.end and small.start < cut.end for cut in cuts):
            cuts.append(small)
    cuts = sorted(cut for cut in cuts if cut.start < cut.end)
    statement, at, moved = "", 0, []
    for cut in cuts:
        statement += text[at : cut.start]
        moved += [
            replace(_numbered(key, text, cut), start=len(statement), end=len(statement))
            for key in keys
            if cut.start <= key.start < cut.end and key.entries
        ]
        # An imprint may stand in the middle of a sentence; anything else ends one.
        statement += "" if text[cut.end - 1] == "\n" and cut.kind == "heading" else ".\n"
        at = cut.end
    asides = tuple(Aside(text[cut.start : cut.end].strip(), cut.kind) for cut in cuts)
    return Paste(statement + text[at:], asides, tuple(moved), doubted)


def _number(heading: re.Match[str]) -> int:
    return int(heading["titled"] or heading["bare"])


def _beginning(text: str, keys: Sequence[Key]) -> int:
    """Where the task before the game ends: it has no word of games, and shows in two ways that it is a task."""
    opening = re.search(r"\bДва игрока\b", text) if _ON_A_GRID.search(text, 0, 2000) else None
    opening = opening or _OPENING.search(text)
    before = text[: opening.start()] if opening else ""
    asked = [match.end() for match in _REQUEST.finditer(before)]
    answered = [key.end for key in keys if key.end <= len(before)]
    headings = list(_HEADING.finditer(text, 0, len(before) + 1))
    last = max([0, *asked, *answered])
    later = [heading for heading in headings if heading.start() >= last]
    own = next((heading for heading in later if 19 <= _number(heading) <= 21), later[0] if later else None)
    cut = own.start() if own else max([0, *answered])
    numbered = any(heading.start() < cut for heading in headings)
    keyed = own and _number(own) == 19 and any(key.entries and key.end <= cut for key in keys)
    worked = keys and re.fullmatch(r"[\d\s]+", text[: keys[0].start])  # only the end of its table was copied
    signs = [asked or keyed or worked, answered, numbered, *set(map(str.lower, _OTHER_TOPIC.findall(before[:cut])))]
    return cut if sum(map(bool, signs)) >= 2 and not _GAME.search(before[:cut]) else 0


def _ending(text: str, begin: int, keys: Sequence[Key]) -> int:
    """Where the task after the game begins: at its number, or after a line's end if its subject shows twice."""
    request = _REQUEST.search(text, begin)
    if not request:
        return len(text)
    last = max([request.end(), *(match.end() for match in _GAME.finditer(text, begin))])
    for heading in islice(_HEADING.finditer(text, last), _MAX_MARKS):
        rest = text[heading.end() :]
        inside_key = any(key.start <= heading.start() < key.end for key in keys)
        signs = bool(_OTHER_TOPIC.search(rest)) + bool(_REQUEST.search(rest)) + (22 <= _number(heading) <= 27)
        if signs > 1 and not inside_key and _number(heading) not in (1, 2, 3, 19, 20, 21):
            return heading.start()
    code = CODE.search(text, last)
    for line in islice(_LINE_START.finditer(text, last, code.start() if code else len(text)), _MAX_MARKS):
        if _SOLUTION.match(line[0]):
            break
        topics = set(map(str.lower, _OTHER_TOPIC.findall(text, line.start(), line.start() + 1000)))
        if _OTHER_TOPIC.search(line[0]) and len(topics) >= 2 and not re.search("(?i)ответ|значени", line[0]):
            return line.start()
    return len(text)


def _solutions(text: str, begin: int, keys: Sequence[Key]) -> Iterator[_Cut]:
    """Each solution runs from its mark, after a question, to the next question."""
    opening = _OPENING.search(text, begin)
    request = _ASKED.search(text, opening.end() if opening else begin)
    if not request:
        return
    asked = request.end()
    sure = [*_SOLUTION.finditer(text, asked), *CODE.finditer(text, asked), *listings(text, asked)]
    perhaps = [*_PERHAPS_SOLUTION.finditer(text, asked), *COMMENTS.finditer(text, asked)]
    marks = [(*match.span(), True) for match in sure] + [(*match.span(), False) for match in perhaps]
    marks += [(key.end, key.end, False) for key in keys if key.entries and key.end > asked]
    at, numbers = begin, set[int]()
    in_order = sorted(marks, key=lambda mark: mark[0])
    for start, after, is_sure in islice((mark for mark in in_order if mark[0] >= at), _MAX_MARKS):
        checkpoint()
        seen = numbers | {_number(heading) for heading in _HEADING.finditer(text, at, start)}
        end = min(_next_question(text, after, seen, keys), _next_headed(text, after, seen, keys))
        end = _lead_in(text[:end], after, keys) if end < len(text) else end
        said = text[start:end]
        if (is_sure and not _may_be_a_rule(said)) or _is_reasoning(said):
            yield _Cut(start, end, "solution")
            at, numbers = end, seen


def _lead_in(text: str, start: int, keys: Sequence[Key]) -> int:
    """Where a solution that ends the text gives way to what may set the next question's rules: after its answer, in a
    comment under its code, or in a last sentence that changes something."""
    answered = max((key.end for key in keys if key.entries and start < key.end <= len(text)), default=len(text))
    coded = max((lines.end() for lines in listings(text, start)), default=len(text))
    for at in (answered, coded) if _OVER_A_QUESTION.fullmatch(text, coded) else (answered,):
        if not CODE.search(text[at:]) and mentions(lexemes(text[at:]), GAME_WORDS | {"изменить"}):
            return at
    last = max(text.rstrip().rfind("\n") + 1, text.rstrip().rfind(". ") + 2)
    return last if last > start and _OVER_A_QUESTION.match(text, last) and _CHANGING.match(text, last) else len(text)


def _without_rules(solution: _Cut, text: str, statement: str) -> Iterator[_Cut]:
    at = solution.start
    for start, end in islice(new_rules(text[solution.start : solution.end], statement), _MAX_MARKS):
        yield _Cut(at, solution.start + start, "solution")
        at = solution.start + end
    yield _Cut(at, solution.end, "solution")


def _may_be_a_rule(text: str) -> bool:
    """A short text with a word of rules is read, whatever marks it has."""
    return len(text) < _SHORT and bool(_RULING.search(text))


def _is_reasoning(text: str) -> bool:
    first = re.match(r"[^.]{0,25}\.?[^.]*", text)
    reasons = len(set(map(str.lower, _REASONING.findall(text))))
    reasons += (
        bool(re.match(r"\w+[.:]?\n", text)) and len(set(re.findall(r"\d+", text))) > 2
    )  # under a title of its own
    reasons += 2 * bool(re.search(r"\b[A-Z] ?= ?\d[^.]{0,40}\b(?:получ|утро|удво|выигр)", text))  # a value is tried
    rules = first and (_RULING.search(first[0]) or re.search(r"(?i)\bдалее|следующ\w+ (?:зада|вопрос)", first[0]))
    is_a_note = len(text) < _SHORT and not re.search(r"\d", text)
    return not rules and ((reasons >= 2 and not is_a_note) or bool(CODE.search(text)))


def _next_question(text: str, start: int, seen: set[int], keys: Sequence[Key]) -> int:
    """Where a question begins after a solution. With no heading it is taken to begin as early as it could, so that no
    word of it is lost; one whose number was met before is the solution's own quotation."""
    later = next((n for n in map(_number, _HEADING.finditer(text, start)) if n in {20, 21} - seen), 0)
    has_room = seen.isdisjoint({21, later - 1})  # for a question with no number
    for request in islice(_REQUEST.finditer(text, start), _MAX_MARKS):
        ends = [key.end for key in keys if start <= key.start and key.end <= request.start()]
        for code in CODE.finditer(text, start, request.start()):
            line_end = text.find("\n", code.end(), request.start())
            ends.append(request.start() if line_end < 0 else line_end)
        headings = list(_HEADING.finditer(text, start, request.end()))
        fresh = [heading for heading in headings if _number(heading) not in seen or heading["span"]]
        if fresh and (titled := [heading for heading in fresh if heading.start() >= max([start, *ends])]):
            return titled[0].start()
        if not headings and has_room and _OF_VALUES.match(text, request.start()):
            again = _SAME_GAME.search(text, max([start, *ends]), request.start())
            return again.start() if again else max([start, *ends])
        if fresh:
            return fresh[-1].start()
    return len(text)


def _next_headed(text: str, start: int, seen: set[int], keys: Sequence[Key]) -> int:
    """Where a new number heads a text that asks, in whatever words."""
    for heading in islice(_HEADING.finditer(text, start), _MAX_MARKS):
        fresh = _number(heading) in {20, 21} - seen and text[heading.start() - 1] == "\n"
        inside_key = any(key.start <= heading.start() < key.end for key in keys)
        if fresh and not inside_key and _ASKING.search(text, heading.end(), heading.end() + 400):
            return heading.start()
    return len(text)


def _numbered(key: Key, text: str, cut: _Cut) -> Key:
    """An answer inside a solution is to the question that the solution last named."""
    named = re.findall(r"(?:[Зз]адани[еяю]|[Зз]адач[аие]|№) ?№? ?(19|2[01])\b", text[cut.start : key.start])
    if not named or any(entry.number for entry in key.entries):
        return key
    return replace(key, entries=tuple(replace(entry, number=int(named[-1])) for entry in key.entries))
