"""A statement in a program's file: the marks that frame its lines, and the code beside it."""

import re
from collections.abc import Iterator

# Any of these is surely code. They are looked for in a clean text.
CODE = re.compile(
    r"(?m)^[ -~]{1,80}?(?= for \w+ in range)|\b(?:def \w+ ?\(|from \w+ import\b|import [a-z]+$"
    r"|for \w+ in range|lambda [\w, ]+:|class \w+:|while [ -~]+:$|setrecursionlimit|input\(|print ?\(|function \w+ ?\()"
    r"|@(?:lru_)?cache|#?include ?<|using (?:System|namespace)\b|public (?:static|class)\b"
    r"|\b(?:bool|int|void|long) \w+ ?\(|^[a-z_]\w*(?:, [a-z_]\w*)* ?= ?(?:[\[{]|(?:dict|set|list|range)\()"
    r"|^pass\b|^[A-Z_]{3,} = [\d\[{]|^[A-Z]\w* = range\(|^[a-z_]{3,}\([\d, ]*\)$"
    r"|^(?:var|program|uses|import|return|assert|const|let) [a-z\[(]|^begin$|^if name ?==|^Sub \w+\(|^=[А-ЯA-Z]{2,}\("
    r"|^алг\b.*\n+нач$"
)
# A program starts with its comments: after the string that holds the statement, in a paragraph with the code, or with a
# legend of its variables. None may be the end of a question.
_OF_A_QUESTION = "ответ|запиш|укаж|значени|наи[бм]|максим|миним|стратеги|ч[её]тное|может|задани|ходит|выигр|при этом"
_REMARK = rf"""(?!"{{3}}|'{{3}}|(?i:{_OF_A_QUESTION})|\bS\b)"""
COMMENTS = re.compile(
    rf"""(?:"{{3}}|'{{3}})$(?=(?:{_REMARK}[\s\S]){{0,600}}?^(?:def|from|import|for) )"""
    rf"|(?<=[.?]\n\n)(?=(?:(?=[^А-яЁё]|\w+ [-–—] )(?:{_REMARK}.){{1,120}}(?<![.;,])\n){{1,6}}(?:def|from|import|for) )"
    r"|^(?:[a-z_]\w* ?[-–—=:] (?:это )?(?:кол|число (?:кам|ход)|номер|ход|шаг|куча|позици|текущ|сч[её]тчик|камни)"
    r"|[Фф]ункци[яи] )",
    re.MULTILINE,
)
# Lines with no Russian but in their comments.
_LISTING = re.compile(
    r"(?:^(?=(?:import|from|return|break|continue|pass|end)\b|(?:[a-z_@]|[A-Z]{2}).*[=(:])[^А-яЁё#\n]+"
    r"(?:#.*)?(?:\n+|\Z))+",
    re.MULTILINE,
)
_OF_A_STATEMENT = r"[А-Яа-яё][а-яё]+,? (?:[а-яё]+,? )*(?:[Нн]айдите|[Уу]кажите|[Оо]пределите|[A-Z],? (?:при|когда))"
_ASKS = rf"(?:(?:19|2[01])\W+)?(?:{_OF_A_STATEMENT}|[Нн]ай[дт]и|[Уу]каж|[Оо]предел|[Нн]азов|Известно|При как|Сколько)"
# The statement's own words, where code holds them: after a line of it, or in a string that is printed or named.
_HELD = [
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in [
        (rf"^([ \t]*[a-z_][^А-яЁё#\n]+)#[ \t]*(?={_ASKS})", r"\1\n"),
        (r"""^[ \t]*(?:print\(|[A-Za-z_]\w* = )(["'])(?=.*[а-яё])([^"'\n{}]{60,})\1\)?$""", r"\2"),
        (r"""^[ \t]*print\((?="{3}|'{3})""", ""),
    ]
]
_NOTED_ANSWER = re.compile(r"""(?<=['"]{3}\n)\n?# ?(?!(?:19|2[01])$)(?=\d[\d ,]*$)""", re.MULTILINE)
_LEAST_NUMBERED = 6  # lines


def unframed(text: str) -> str:
    """Without the mark that a quotation, a comment or an editor puts on each line, or a blank line after each."""
    text = _unnumbered(text)
    for pattern, replacement in _HELD:
        text = pattern.sub(replacement, text)
    text = _NOTED_ANSWER.sub("Ответ: ", text)
    if re.search(r"^ */\*", text, re.MULTILINE):
        text = re.sub(r"^ *(?:/\*+|\*+/|\*(?= |$))| \*/$", "", text, flags=re.MULTILINE)
    if len(re.findall(r"^ *#\w+[ ,.]+[^#\n]{20}", text, re.MULTILINE)) > 1:  # comments, and no hashtags
        text = re.sub(r"^ *#+", "", text, flags=re.MULTILINE)
    for mark in (r"^ *>+(?: |$)", r"^ *//+(?: |$)"):
        if len(re.findall(mark, text, re.MULTILINE)) > 2:
            text = re.sub(mark, "", text, flags=re.MULTILINE)
    return text.replace("\n\n", "\n") if len(re.findall(r"[а-яё,]\n\n[а-яё]", text)) > 2 else text


def _unnumbered(text: str) -> str:
    """Without an editor's numbers, which count each line from some line to the last."""
    lines = text.rstrip().split("\n")
    labels = [re.match(r" *(\d{1,3})(?: +(?=#)|\t+| {2,}|$| (?=[a-z]+ ))", line) for line in lines]
    first = next((at for at, label in enumerate(labels) if label and (not at or label[1] == "1")), len(lines))
    numbers = [int(label[1]) if label else -1 for label in labels[first:]]
    if len(numbers) < _LEAST_NUMBERED or numbers != list(range(numbers[0], numbers[0] + len(numbers))):
        return text
    return "\n".join(line[label.end() if label else 0 :] for line, label in zip(lines, labels, strict=True))


def listings(text: str, start: int = 0) -> Iterator[re.Match[str]]:
    """The runs of lines that look like code, if any of them surely is."""
    return (lines for lines in _LISTING.finditer(text, start) if CODE.search(lines[0]))
