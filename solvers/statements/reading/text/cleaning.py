"""Layer 1: undo what web pages, PDF files and Markdown do to a text. Words and line breaks stay."""

import html
import re
import unicodedata

from solvers.statements.reading.text.keys import OTHER_KEYS, TABBED_KEYS
from solvers.statements.reading.text.markup import MARKUP
from solvers.statements.reading.text.programs import unframed
from solvers.statements.reading.text.scans import mended
from solvers.statements.sources.document import UNREAD

_SIGNS = str.maketrans(
    {"⩽": "≤", "≦": "≤", "⩾": "≥", "≧": "≥", "\uf0a3": "≤", "\uf0b3": "≥", "Ѕ": "S", "×": "*", "⋅": "*", "∙": "*"}
    | dict.fromkeys("‐‑", "-")
    | dict.fromkeys("―‒⎯─\uf02d\uf0be", "–")
    | dict.fromkeys("●▪▫■◦○‣⁃►▸▶▷➤➢➣◆◇♦✓\uf0b7\uf0a7", "•")
    | dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n")
    # NFKC would turn these into plain digits and letters, and 2² into 22.
    | {power: f"^{digit}" for power, digit in zip("⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ", "0123456789n", strict=True)}
    | {"№": "\ue000"}
)
_SPELT_OUT = re.compile(r"\n(?:(?:\d{1,9}|[^\s\dА-Яа-яЁё])\n){1,30}")
_TWICE = re.compile(r"(?<![\w≤≥<>])(?=[\d≤≥<>(,]{0,9}[A-Z])([\dA-Z(][\dA-Z≤≥<>(),]{0,24}?)\1(?![\w≤≥<>])")
_THRICE = re.compile(r"(?<![\w≤≥<>])[\dA-Z](?:[\dA-Z≤≥<> ]|\\[lg]e(?:q(?:slant)?)?){1,90}[\dA-Z](?!\w)")
_BARE_NUMBER = re.compile(r"(?:^|(?<=[._] ))(?:19|2[01])(?=$| +[А-ЯЁ])", re.MULTILINE)
_ASKING = (
    "(?i:най[тд]и|известно|укаж|определ|при как|скольк|наим|наиб|мин|макс|два |все [a-zз]|сумм[ау]"
    " |как(?:о[ей]|ие|ов)|чему"
    "|сам[оы]е |[a-z],? (?:при|когда))"
)
_REWRITES = [
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in [
        (r"(?<=[A-Za-z\d)])\*\*(?=\d(?!\d*[.)]?\*\*))", "^"),
        *MARKUP,
        # A number or an item was a picture, and is lost.
        (
            r"(?:(?<=\d,)|(?<=ень,)|(?<=мня,)|(?<=ней,)) +(?=,)|(?<=\d,)(?=,)|(?<=;\n[–—-]) ?(?=;\n)"
            r"|(?<=\d,) {2,}(?=или \d)|(?<=[:;]\s[1-9а-е]\)) ?(?=; ?\n?[2-9б-е]\))",
            f" {UNREAD} ",
        ),
        *TABBED_KEYS,
        (r"[^\S\n]+", " "),
        (r"^ ?(?:#+(?!\d{3}|[а-яёa-z])|>(?= ?[^\d ])|>$) ?| $|^ ", ""),
        (r"&%\w{1,30}&%|^[-=_]{3,}$", ""),
        # The running heads and feet of exam papers, which a page break can put in the middle of a sentence.
        (r"Информатика\. ?\d+ класс\. ?Вариант [А-ЯA-Z]*\d+(?: (?:[–—-] )?\d{1,3}\b(?: ?/ ?\d+)?)?", ""),
        (
            r"(?:(?:Демонстрационный|Открытый) вариант(?: ЕГЭ)?(?: \d{4} г\.)? )?ИНФОРМАТИКА(?: и ИКТ)?(?:, 11"
            r" класс\.?)? \d+(?: ?/ ?\d+)?",
            "",
        ),
        (
            r"© ?(?:СтатГрад [\d –−-]{4,12}уч\. ?г\.|\d{4}(?:\sФедеральная\sслужба\sпо\sнадзору\sв\sсфере"
            r"\sобразования\sи\sнауки)?)",
            "",
        ),
        (
            r"Публикация в [иИ]нтернете[\w\s]{0,40}?без\sписьменного\sсогласия[\w\s]{1,30}?запрещена"
            r"|Копирование не допускается|Разрешается свободное копирование[\w\s]{1,50}?целях",
            "",
        ),
        # A worksheet's line for the student's name, who would be taken for a player.
        (
            r"^(?:Фамилия|Ф\.?И\.?О\.?)(?:,? (?:и|имя|отчество|класс|ученика))*:?(?: [А-ЯЁ\d][\w.-]*){0,5}$"
            r"|^Ф\.? ?И\.?:? ?$|^(?:Начало|Конец) формы$",
            "",
        ),
        (r"^[ABCАВС](?=(?:19|2[01])[.)\s])|^[РP]-\d\d\b|(?<=^19|^2[01])_\d+\b", ""),
        (r"[☐□▢⬜]", "_"),
        (r" ?[⚑⚐▾▴▼▲⏱≡☰]", ""),  # a page's icons
        # Labels in English, in a notebook, as keycaps, and bare before a request.
        (r"^(?:Task|Question|Problem|Подзадача)(?= ?№? ?\d)", "Задание"),
        (r"^(?i:task|ex|q|zad[a-z]*|зад|з\.)[ _]?(?=(?:19|2[01])\b)", ".\nЗадание "),
        *OTHER_KEYS,
        (r"(?<=[.?]) [(\[](?:задание |№ ?)?(?:19|2[01])[)\]]$", ""),  # it heads no question after it
        (r"^In ?\[[\d ]*\]:", ""),
        (r"(\d)\u20e3", r"\n\1."),
        (rf"^(?:[*•-] |№ ?)?(19|2[01])(?: [–—-])? (?={_ASKING})", r"\1) "),
        (r"^(?:№ ?)?(19|2[01])(?: ?(?:→|->|=>)|-?(?:е|ое|й|я)(?: (?:стандартн|обычн)\w+)? ?[:—–])", r"\1) "),
        (r"^(?:задание|задача|вопрос|номер) ?№? ?(19|2[01])[.:)]? (?=[а-яёА-ЯЁ])", r".\nЗадание \1. "),
        # Items numbered "(2)" and "II)".
        (r"(?:^|(?<=[:;] )|(?<=или ))\(([1-9])\)(?= [а-яА-Я])", r"\1)"),
        *((rf"(?:^|(?<=[:;] )){'I' * n}\)(?= [а-яА-Я])", f"{n})") for n in (1, 2, 3)),
        (r"^Переслано от:?|^(?:Лицевая сторона|Front):", ""),
        # A file's name and an error's say nothing of the game.
        (r"\b[A-Za-z\d][\w/-]{0,40}\.(?:py|txt|cs|cpp|pas|java|js|kt|md|ipynb|xlsx?|docx?|pdf|png|jpe?g)\b", "Файл"),
        (r"\bPascal ?ABC(?:\.(?i:net))?", "Паскаль"),
        (r"\b[A-Z][a-z]+Error\b(?:: [a-z ]{1,80})?", "ошибку"),
        (r"\b[A-ZА-Я]\d ?[–-] ?[A-ZА-Я]\d(?= выполня| относ)", "Задания 19-21"),
        (r"(?<=Вариант )([А-ЯA-Z]{2,4})-(?=\d{4})", r"\1"),
        # The head of a message in a chat.
        (
            r"^\[[\d.,: ]{0,12}\d:\d\d[\d.,: ]{0,12}\] ?(?:[\w-]++ ?){1,3}:|^(?:[\w-]++ ?){1,3}, \[[\d.,: ]{4,20}\]$",
            ".",
        ),
        (r"^([А-ЯЁ][а-яё]+): (?=(?:19|2[01])[.)] [А-Яа-я])", r".\n\1.\n"),  # its author, before a question's number
        (r"\b(наим|наиб|мин|макс)\.(?= ?(?:[A-Za-z]\b|и |знач|кол|числ|возм|из ))", r"\1"),
        (r"\bзнач\.", "значение"),
        (r"\b(?<=при )кот\.", "котором"),
        (r"\b([Нн])ач\.(?= [а-я])", r"\1ачальный"),
        (r"\bзаканч\.", "заканчивается"),
        (r"\b([Нн])апр\.", r"\1апример"),
        (r"(?<=\d) ?· ?(?=\d+ ?[=)])", " * "),
        (r"\bЗад\. ?(?=№? ?\d)", "Задание "),
        (r"\b[Дд]/[Зз]\b", "ДЗ"),
        (r"^(?:[КСПЛ]/[рР]\b\.?|[КСПЛ]Р[ -](?=№? ?\d))", "Работа "),
        (r"(?<=\d )кл\.", "класс"),
        (r"(?<=[\d)]) ?-> ?(?=[\d(])", " → "),
        (r"(?<=Вариант )[А-ЯA-Z]{1,4}-(?=\d{1,3}\b)", ""),
        (r"^[А-ЯЁ][а-яё]+(?: [А-ЯЁ][а-яё]*\.?)?,? (?:(?:вчера|сегодня),? )?(?:в )?\d\d?:\d\d$", "."),
        (r"\((?:docx?|pdf|zip|rar|pptx?|DOCX?|PDF),? [\d,.]+ ?[КМ][Бб]\)", ""),
        (
            r"\b[\w.-]{1,40}@[a-z\d.-]{1,40}\.[a-z]{2,4}\b|\bТел(?:\.|ефон):? ?[+\d][\d ()-]{6,20}"
            r"|(?:\+7|\b8) \(\d{3}\) \d{3}-\d\d-\d\d",
            "Контакты",
        ),
        (r"^г\. ?[А-ЯЁ][а-яё-]+,? 20\d\d(?: г\.)?$", ""),
        (r"(?<=\d)(?<![+*/−-]\d)(?<![+*/−-]\d\d) ?[✗✘❌]$", ""),
        (r"(?<=\d)÷(?=\d+ кам)", "–"),
        (
            r"^(?:От(?: кого)?|Кому|Копия|From|To): [^\n\d]{0,40}?(?:\d\d? ?[А-Я]|[А-ЯЁA-Z][\w.@-]+)$"
            r"|^[A-Za-z]\w{2,30} (?:на)?пи(?:сал|шет)(?:а|\(а\))?:$",
            ".",
        ),
        (
            r"^(?=.{3,20}[•:])(?:• ?\d[\d,.]*+[KkКк]? ?){1,6}(?:\d\d:\d\d)?$|^[Ии]зменено [\d:]+$|^Прочитано$",
            "",
        ),  # a post's counters and state
        (r"(?:(?<=на )|(?<=[а-я], )|(?<=\d, ))с\.(?= ?\d)", "стр."),
        (r"(?:^|(?<=[.?!] ))(?:P\. ?S|PS|[ЗП]\. ?[ЫС])\b[.:]*", ".\nПримечание."),
        (r"(?<=[а-яё])\(+$|(?<=[а-яё]) ?(?:\(\(+|:-?\(+)(?=\s|$)", "."),  # a sad face opens no bracket
        # What problem banks print under a statement.
        (
            r"(?:^|(?<=\. ))(?:Раздел кодификатора|Кодификатор ФИПИ|Аналоги к заданию|Статус задания"
            r"|КЭС:|Тип ответа:).{0,160}$",
            "",
        ),
        (r"^(?:УДК|ББК|ISBN) \d[\w.:() -]{0,30}$|(?<=[.,]) [–—-] (?:М|СПб|Ростов н/Д)\.?: [^\n]{1,40} \d+ с\.$", ""),
        (r"Версия для печати и копирования в MS Word", ""),
        (r"(?<=\d)-(?:ти|ми|ух|ёх|ех|х|и|мя)\b|(?<=[2-4])-[ае](?= раза)", ""),
        (r"\bпосл\.(?= ход)", "последний"),
        (r"\bгарант\.(?= [а-я])", "гарантированно"),
        (r"(?:(?<=\d или )|(?<=\d[,;] )|^):(?=\d)", "/"),
        (r"\n{3,}", "\n\n"),
        (r"(?<=.{35}[а-яё,])\n\n(?=(?:Пет|Ван)[яиеюй]+\b(?! [ис] )|S\b)", "\n"),  # a page ends before a capital
    ]
]


def _undoubled(text: str) -> str:
    """A site's formula is copied twice: sign by sign on lines of their own and then whole, or whole both times. A
    doubled unknown shows which. A tripled one has its source between the two."""
    if re.search(r"^([KMNS])\n\1\b", text, re.MULTILINE):
        return _SPELT_OUT.sub(_without_spelling, text)
    if re.search(r"\b([KMNS])( ?)\1\2\1\b", text):
        once = _THRICE.sub(_without_source, text)
        return once if re.search(r"(\d{2,})\1\1", text) or not re.search(r"\b(\d)\1\1\b", text) else text
    once = _TWICE.sub(r"\1", text) if re.search(r"\b([KMNS])\1\b", text) else text
    return text if re.search(r"\b(\d+)\1\b", once) else once  # 7070 may be 70, and 22 may be 2


def _without_source(found: re.Match[str]) -> str:
    """The formula once, if the text is just that three times."""
    signs = re.sub(r"\\(?:le|ge)(?:q(?:slant)?)?", lambda sign: "≤" if sign[0][1] == "l" else "≥", found[0]).replace(
        " ", ""
    )
    third = signs[: len(signs) // 3]
    return third if third * 3 == signs else found[0]


def _without_spelling(found: re.Match[str]) -> str:
    lines, after = found[0].split(), found.string[found.end() : found.end() + 80]
    for count in range(len(lines), 0, -1):
        formula, rest = "".join(lines[:count]), "".join(f"{line}\n" for line in lines[count:])
        if re.match(" ?".join(map(re.escape, formula)) + r"(?!\w)", rest + after):
            return f" {rest}"
    return found[0]


def clean(text: str) -> str:
    """The text with one spelling for each sign, and without markup or invisible characters."""
    text = re.sub(r"&(?:amp;)?(#?\w{2,7};)", lambda entity: html.unescape(f"&{entity[1]}"), text.replace("\r\n", "\n"))
    text = re.sub(r"[<>]\u0332|(?<=\w )[<>]_(?= \w)", lambda sign: "≤" if "<" in sign[0] else "≥", text)  # underlined
    text = re.sub(r"(?<=\d)(?=[₀-₉])", "^", text)  # a base of notation is no digit of the number
    text = re.sub(r"\xad[ \t]*\n", "-\n", text)
    text = unicodedata.normalize("NFKC", text.translate(_SIGNS)).replace("\ue000", "№")
    invisible = (c for c in set(text) - {"\n", "\t"} if unicodedata.category(c) in ("Cf", "Cc", "Cs", "Mn"))
    text = text.translate(dict.fromkeys(map(ord, invisible)))
    text = mended(_undoubled(unframed(text)))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return _without_trailing_numbers(text.strip())


def _without_trailing_numbers(text: str) -> str:
    """A paper's PDF may give each number after its task. Without them, the questions are named in their order."""
    text = re.sub(r"(?<=[._:?])\n+19\s+20\s+21\Z", "", text)
    second = re.search(r"Для игры, описанной в (?:задании 19|предыдущем)", text)
    first, rest = (text[: second.start()], text[second.start() :]) if second else ("", "")
    if len(re.findall("Укажите|Найдите|Определите", first)) != 1 or re.search(
        r"\b2[01]\b", first[first.rfind("ите ") :]
    ):
        return text
    later = next((number for number in _BARE_NUMBER.finditer(rest) if number[0] == "20"), None)
    if re.search(r"(?:\n|[._] )19\s+\Z", first) or (later and "Для игры" in rest[later.end() :]):
        return _BARE_NUMBER.sub("", text).strip()
    return text
