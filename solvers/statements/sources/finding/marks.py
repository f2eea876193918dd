"""The numbers that head the parts of a document: «52)», «Задание 19», «Тип 20 № 5011», «Вариант 2», «Р-00»."""

import re
from dataclasses import dataclass

EXAM_NUMBERS = (19, 20, 21)
VARIANT, QUESTION = "вариант", "вопрос"

_NUMBER = r"(?P<number>\d{1,7}(?:\.\d{1,3}(?!\d|\.\d))?)"
_SPAN = r"(?P<span>(?<=19)(?: ?[-–—] ?21|[.,)]? 20[.,)]? (?:и )?21))?"
_CODE = r"(?:\.? ?\(?[№#] ?(?P<code>\d{1,7})\)?)?"
_NO_MORE_WORDS = r"(?![\d%]|\.\d|[.):]? ?[а-яё]{2}| ?[,;=<>≤≥+/^]| ?[-–—] ?\d)"
_TITLED = re.compile(
    r"(?P<style>(?i:задани[ея]|задач[аи]|вопрос|тип|прототип|пример|упражнение|игра|номер|№|#)) ?(?:№ ?|N ?)?"
    rf"{_NUMBER}{_SPAN}(?: из \d+$)?{_CODE}{_NO_MORE_WORDS}[.):]?"
)
_NUMBER_FIRST = re.compile(rf"{_NUMBER}{_SPAN}(?:-?[ея])? (?P<style>(?i:задани[ея]|задача)){_CODE}[.:]?$")
_THREE = re.compile(r"(?P<number>\d{1,3}) ?[-–—] ?(?P<last>\d{1,3})(?P<style>[.)])(?=$| [А-ЯЁ(])")
_BRACKETED = re.compile(rf"\((?P<style>№) ?{_NUMBER}\)")
_SQUARE = re.compile(rf"\[{_NUMBER}\]")
_BARE = re.compile(
    rf"(?:[АВСABC](?=\d\d[.)]))?{_NUMBER}{_SPAN}\*{{0,3}}(?P<style>[.)]|(?<=\.\d)|(?<=[-– ]21)){_NO_MORE_WORDS}"
    r"(?:(?<=21) \(№ ?(?P<code>\d{1,7})\))?"
)
_UNPUNCTUATED = re.compile(r"(?P<number>19|2[0-2])(?=$| [А-ЯЁ][а-яё]| \()")
_ROMAN = re.compile(rf"(?P<number>[IVX]{{1,5}})[.)]{_NO_MORE_WORDS}")
EXAMPLE = re.compile(r"(?P<number>[РP][-–]?\d\d)\b[.)]?(?! ?[а-яё=])")
_VARIANT = re.compile(
    r"(?:(?:[А-ЯЁ][а-яё]+ый )?(?i:вариант|билет|карточка) ?(?:№ ?)?(?P<number>[А-ЯA-Z]{0,3}\d{1,10}|[IVX]{1,4})\b"
    r"|(?P<before>\d{1,3}|[IVX]{1,4})(?:-?й)? (?i:вариант)(?=\.?$))[.:]?"
)


@dataclass(frozen=True)
class Mark:
    """`style` is the word before the number, or the sign after a bare one. `code` is a site's number for the task."""

    text: str
    style: str
    number: str
    code: str | None = None

    @property
    def bare(self) -> bool:
        return self.style in (".", ")")

    @property
    def serial(self) -> int | None:
        return int(self.number) if self.number.isdecimal() else None

    @property
    def rank(self) -> int | None:
        """Which of the exam's three questions it would head."""
        if self.style == QUESTION and self.serial in (1, 2, 3):
            return EXAM_NUMBERS[int(self.number) - 1]
        whole = self.number.partition(".")[0]
        return int(whole) if whole.isdecimal() and int(whole) in EXAM_NUMBERS and self.style != VARIANT else None

    def follows(self, other: "Mark") -> bool:
        """Whether it is the next in the same list."""
        return self.style == other.style and other.serial is not None and self.serial == other.serial + 1


def mark_of(words: str, opens_line: bool) -> Mark | None:
    """The mark with which a sentence begins. Inside a line, only the plainest ones count."""
    if match := _VARIANT.match(words):
        return Mark(match[0], VARIANT, match["number"] or match["before"])
    if match := _TITLED.match(words) or (_NUMBER_FIRST.match(words) if opens_line else None):
        style = re.sub("^задания$", "задание", match["style"].lower())
        return Mark(match[0], style, match["number"], match["code"])
    if opens_line and (match := _SQUARE.match(words)):
        return Mark(match[0], "[", match["number"])
    if match := _BRACKETED.match(words) or _BARE.match(words):
        mark = Mark(match[0], match["style"] or ".", match["number"], match.groupdict().get("code"))
        return mark if opens_line or mark.style != "." or mark.rank else None
    if opens_line and (match := _THREE.match(words)) and int(match["last"]) == int(match["number"]) + 2:
        return Mark(match[0], match["style"], match["number"])
    if opens_line and (match := EXAMPLE.match(words)):
        return Mark(match[0], "р", match["number"])
    if opens_line and (match := _ROMAN.match(words)):
        return Mark(match[0], "i", match["number"])
    if opens_line and (match := _UNPUNCTUATED.match(words)):
        return Mark(match[0], ".", match["number"])
    return None


def same_number(one: str, other: str) -> bool:
    """«Р00», «P-00» and «Р–00» are one number, in either alphabet."""
    return re.sub("[-– ]", "", one).replace("P", "Р") == re.sub("[-– ]", "", other).replace("P", "Р")
