"""Formatted text to plain text that means what the eye sees."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby
from typing import Literal, NamedTuple

from solvers.statements.sources.document import UNREAD

Trait = Literal[
    "bold", "hidden", "deleted", "struck", "twice struck", "white", "underlined", "script", "shift", "typeface"
]
Look = dict[Trait, int]
"""The traits that a style or a run sets; `|` lays one look over another. Script and shift are above 0 when raised."""

LETTERS, SYMBOL, DINGBATS = range(3)
_SYMBOLS = {sign: sign for sign in " !#%&()+,./0123456789:;<=>?[]_{|}"} | dict(
    zip("*-£³¹´¸·×±®¾Þ\xa0", "*–≤≥≠×÷•·±→–⇒ ", strict=True)
)
_PRIVATE = re.compile("[\ue000-\uf8ff]")
_MATH_LETTERS = re.compile("[\U0001d400-\U0001d7ff]+")
_INVISIBLE = re.compile("[\0-\x08\x0e-\x1f\xad\u200b-\u200f\u2060-\u2064\ufeff]")
_UNDERLINED = {"<": "≤", ">": "≥", "+": "±"}
_DINGBAT = "\uf8ff"


class Run(NamedTuple):
    text: str
    look: Look


def typeface(font: str) -> int:
    """Whether a font draws letters, or signs of its own in their places."""
    if re.search(r"(?i)dings|dingbats|MT.?Extra|Marlett", font):
        return DINGBATS
    return SYMBOL if re.search(r"""(?i)(?:^|[+"'])Symbol""", font) else LETTERS


def shift(points: float) -> int:
    """Text moved off the line by less than two points has only been aligned."""
    return int(points / 2)


def is_shown(look: Look) -> bool:
    return not (look.get("hidden") or look.get("deleted") or look.get("struck") or look.get("twice struck"))


def is_bold(runs: Iterable[Run]) -> bool:
    return all(run.look.get("bold") for run in runs if any(map(str.isalnum, run.text)))


def grouped(text: str) -> str:
    """An exponent or an index, in brackets unless it is one number or one letter."""
    return text if re.fullmatch(r"\d+|\w", text) else f"({text})"


def spell(runs: Iterable[Run]) -> str:
    """The text of the shown runs of one paragraph."""
    shown = _without_white([Run(_signs(run), run.look) for run in runs if is_shown(run.look)])
    text = ""
    for height, level in groupby(shown, _height):
        stretches = groupby(level, lambda run: bool(run.look.get("underlined")))
        part = "".join(_underlined(_joined(stretch)) if under else _joined(stretch) for under, stretch in stretches)
        if height and (core := part.strip()) and not re.fullmatch(r"-?[а-яё]{1,3}|[.,;:]", core):
            part = ("^" if height > 0 else "_") + grouped(core) + ("\0" if part == part.rstrip() else " ")
        text += part
    text = _INVISIBLE.sub("", re.sub(r"\0(?=\w)", " ", text))
    text = _MATH_LETTERS.sub(lambda letters: unicodedata.normalize("NFKC", letters[0]), " ".join(text.split()))
    text = _PRIVATE.sub(UNREAD, re.sub(f"^{_DINGBAT}(?= ?[^\\W\\d]{{2}}| у )", "•", text))
    return re.sub(f"{UNREAD}(?: ?{UNREAD})+", UNREAD, text)


def _without_white(runs: list[Run]) -> list[Run]:
    """White words among others may be hidden, as an answer often is, or stressed on a dark ground."""
    inked = _joined(run for run in runs if not run.look.get("white")).strip()
    if not inked:
        return runs
    mark = "" if re.fullmatch(r"Ответ\W*", inked) else UNREAD
    return [Run(mark, {}) if run.look.get("white") and run.text.strip() else run for run in runs]


def _joined(runs: Iterable[Run]) -> str:
    return "".join(run.text for run in runs)


def _height(run: Run) -> int:
    height = run.look.get("script") or run.look.get("shift", 0)
    return max(-1, min(height, 1))


def _signs(run: Run) -> str:
    face = run.look.get("typeface", LETTERS)
    if face == LETTERS and not _PRIVATE.search(run.text):
        return run.text
    return "".join(_sign(character, face) for character in run.text)


def _sign(character: str, face: int) -> str:
    code = ord(character)
    if 0xF020 <= code <= 0xF0FF:
        character = chr(code - 0xF000)
    elif face == LETTERS or code > 0xFF or character.isspace():
        return character
    return _DINGBAT if face == DINGBATS else _SYMBOLS.get(character, _DINGBAT)


def _underlined(text: str) -> str:
    """People underline < to type ≤. In a longer underlined stretch it may be either."""
    if sign := _UNDERLINED.get(text.strip()):
        return text.replace(text.strip(), sign)
    return re.sub("[<>](?!=)", UNREAD, text)
