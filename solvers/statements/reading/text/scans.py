"""What the recognition of a scan, or a PDF's fonts, do to letters and digits. Each is mended only where the text as it
stands would mean nothing."""

import re
from collections.abc import Callable

from solvers.statements.reading.text.lemmas import NUMERALS, is_known, plain

_AS_LETTERS = str.maketrans("0346", "озчб")
_AS_DIGITS = str.maketrans("ОOоoЗзбlI|", "0000336111")
_IN_LATIN = {"no": "по", "ero": "его", "npu": "при", "ux": "их", "unu": "или", "u": "и"}
_COUNTED = r"(?:раза?|кам(?:ень|ня|ней))\b"
_THE_UNKNOWN = r"[$§58]"

_SLIPS: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"(?<=[а-яё])¬ ?\n?(?=[а-яё])", ""),  # Word's soft hyphen
    (r"(?<=\w)‚", ","),
    (r"\A\s*в?а игрока\b", "Два игрока"),  # selected from its second letter
    (r"\(cid:\d{1,4}\)(?= [А-Яа-я])|^(?:3⁄4|[~\ue001-\uf8ff])(?= (?:[а-я]+ть|у|[А-ЯЁ][а-я]+) )", "•"),
    # The Symbol font, and TeX's "less or equal", copied by their codes.
    (r"(?<=\d) [£6] ([A-Z]) [£6] (?=\d)|(?<=\d)£([A-Z])£(?=\d)", r" ≤ \1\2 ≤ "),
    (r"(?<=\b[A-Z]) ?£ ?(?=\d)", " ≤ "),
    (r"(?<=\bS) \^3 (?=\d)", " ≥ "),
    (r"^(?:1 9|2 [01]|2[ОO])(?=[.)] [А-ЯЁ])", lambda number: number[0].replace(" ", "").translate(_AS_DIGITS)),
    (
        r"^❖(?= )|^[✖✕](?= (?:у )?[А-ЯЁ][а-яё]+ нет?\b)"
        r"|(?<=[:;]\n)[eе+«»°®©\ufffd](?= (?:у )?[А-ЯЁ][а-яё]+ (?:не|мож|есть))",
        "•",
    ),
    (rf"(?<=[а-яё,] )(?:{'|'.join(_IN_LATIN)})(?=\s[А-Яа-яё]{{4}})(?! камн)", lambda word: _IN_LATIN[word[0]]),
    (r"(?:^|(?<=[.!?] ))3а(?=\s[а-яё]{3})", "За"),
    (r"(?<=[а-яё] )3а(?=\s(?:один|1|два|свой|ход)\b)", "за"),
    # Letters in a number.
    (
        rf"(?<=[а-яё] )(?:З|(?<=\b[вс] )[зб]|l)(?= {_COUNTED})|(?<![\w|])[lI|](?= ?[≤<] ?[A-Z] ?[≤<])"
        r"|(?<=[а-яё≤<>≥] )(?:[1-9]\d?[ОO]\d?|З\d\d?)(?=[.,;]| кам| или|$)",
        lambda number: number[0].translate(_AS_DIGITS),
    ),
    (r"(?<=[а-я])[óá](?=[а-я])", lambda letter: "о" if letter[0] == "ó" else "а"),  # stressed
    # Signs and digits for S.
    (rf"({_THE_UNKNOWN})( камней[,;]\s1 ?[≤<] ?)\1(?= ?[≤<] ?\d)", r"S\2S"),
    (r"(?<=[а-я–—≤<,] )[$§](?= камн| ?[≤<]=? ?\d)|(?<=<= )\$(?= <=)|(?<=\d[≤<])[$§](?=[≤<]\d)", "S"),
    (rf"(?<=значени[еяй]\s){_THE_UNKNOWN}(?=,\s(?:при\sкотор|когда|для\sкотор))", "S"),
]
_COMPILED = [(re.compile(pattern, re.MULTILINE), replacement) for pattern, replacement in _SLIPS]
_STOP_FOR_A_COMMA = re.compile(
    r"(?<=[а-яS])\.(?= (?:когда|(?:при |в )?котор\w+|но|как будет|сделавш\w+|то есть|причём|что|позволяющ\w+) )"
)
_WITH_A_DIGIT = re.compile(r"\b(?:[А-Яа-яё]+[0346][а-яё]+|[0346][а-яё]{3,}|[А-Яа-яё]{2,}0)\b")
_NAMES = {
    "Пет": re.compile(r"\b(?:[НИЛ]ет|П[сэ]т|Пег)(?=(?:[яиею]|ей)\b)"),
    "Ван": re.compile(r"\b(?:[БЗ]ан|В[эз]н|Ва[пи])(?=(?:[яиею]|ей)\b)"),
}
_SPACED_OUT = re.compile(r"(?<!\S)[А-Яа-яё](?: [а-яё]){2,20}\b")


def mended(text: str) -> str:
    """The text without such slips."""
    for pattern, replacement in _COMPILED:
        text = pattern.sub(replacement, text)
    if re.search(r"\d ?[≤<] ?С ?[≤<] ?\d", text):  # the unknown in Cyrillic, which elsewhere may be a preposition
        text = re.sub(r"(?<=[а-я≤<] )С(?= ?[≤<,.?]| кам)|(?<=[≤<])С", "S", text)
    if len(re.findall(r"\. [А-ЯЁ]", text)) > 2:
        text = _STOP_FOR_A_COMMA.sub(",", text)
    if re.search("камнеи|первыи|начальныи|Наидите|котор[оы]и", text):
        text = re.sub(r"\b[А-Яа-я]{0,20}[аеиоуы]и[а-я]{0,20}\b", _with_its_breve, text)
    text = _WITH_A_DIGIT.sub(_spelt, text)
    for name, misread in _NAMES.items():
        if text.count(name) > 2:
            text = misread.sub(name, text)
    return _SPACED_OUT.sub(_closed, text)


def _spelt(found: re.Match[str]) -> str:
    """A digit may also be glued to a word of its own: "3раза"."""
    word, rest = found[0].translate(_AS_LETTERS), re.split(r"\d", found[0])[1]
    if not is_known(plain(word)) or (len(rest) > 2 and is_known(plain(rest)) and "0" not in found[0]):
        return found[0]
    opens = found[0][0].isdigit() and re.search(
        r"(?:\A|[.!?]\s+)\Z", found.string[max(found.start() - 4, 0) : found.start()]
    )
    return word.capitalize() if opens else word


def _with_its_breve(found: re.Match[str]) -> str:
    word = re.sub("(?<=[аеиоуы])и", "й", found[0])
    return word if is_known(plain(word)) and not is_known(plain(found[0])) else found[0]


def _closed(found: re.Match[str]) -> str:
    """A word that is spaced out may follow a preposition of one letter."""
    word = found[0].replace(" ", "")
    if word[0] in "вВ" and word[1:] in NUMERALS:
        return f"{word[0]} {word[1:]}"
    return word if is_known(plain(word)) else found[0]
