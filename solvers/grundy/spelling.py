"""Reads what users type: games, heaps and decks."""

import re
import unicodedata
from collections import Counter

from solvers.core.errors import InputError, LimitError
from solvers.grundy.takeaway import GRUNDY, NIM, NONE, ONE, Rule
from solvers.locale import _

MAX_CODE_DIGITS = 32
MAX_SET_SIZE = 100
MAX_TAKE = 10_000
MAX_HEAP = 10**18
MAX_HEAPS = 12
MAX_CARD = 100
MAX_CARD_KINDS = 13
MAX_COPIES = 20
_MAX_CHARACTERS = 1000

# Names as they are compared: in lower case, letters only.
_NAMED = {
    "nim": ("nim", "ним"),
    "grundy": ("grundy", "grundysgame", "гранди", "играгранди"),
    "0.77": ("kayles", "кейлс", "кегли"),
    "0.137": ("dawson", "dawsonchess", "dawsonschess", "доусон", "шахматыдоусона"),
    "0.07": ("dawsonkayles", "dawsonskayles", "кеглидоусона"),
}
_RANGE = r"([0-9]+)(?:-([0-9]+))?"
_SUPERSCRIPTS = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹]+")


def parse_rule(text: str) -> Rule:
    """A game from its name, its octal code (0.77) or its subtraction set (2,4,7)."""
    text = _tidy(text)
    if not re.search("[0-9]", text):
        letters = "".join(filter(str.isalpha, text))
        text = next((code for code, names in _NAMED.items() if letters in names), text)
    if text in ("nim", "grundy"):
        return NIM if text == "nim" else GRUNDY
    if match := re.fullmatch(r"([0-9]*)[.·]([0-9]+)|(0),([0-9]+)|(4)\.()", text):
        return _octal(*(group for group in match.groups() if group is not None))
    if match := re.fullmatch(r"(?:s|sub|subtraction)? ?[{(\[](.*)[})\]]|(?:s|sub|subtraction) ?[:= ](.*)", text):
        return _subtraction(match[1] or match[2] or "")
    if re.fullmatch("[0-9]+", text):
        raise InputError(
            _("a number alone is ambiguous: write an octal code with its point (0.77), a set as 2,4,7 or as sub:7")
        )
    if re.fullmatch(r"[-0-9,; ]+", _ranges(text)):
        return _subtraction(text)
    raise InputError(_("expected an octal code such as 0.77, a set such as 2,4,7, or a name: nim, kayles, grundy"))


def _octal(before: str, after: str) -> Rule:
    if before not in ("", "0", "4"):
        raise InputError(_("an octal code has 0 or 4 before its point"))
    if wrong := re.search("[89]", after):
        raise InputError(_("an octal code has only the digits 0 to 7, not {digit}", digit=wrong[0]))
    if len(after.rstrip("0")) > MAX_CODE_DIGITS:
        raise LimitError(_("an octal code may have at most {n} digits after its point", n=MAX_CODE_DIGITS))
    return Rule("octal", tuple((k, int(digit)) for k, digit in enumerate((before or "0") + after) if digit != "0"))


def _subtraction(text: str) -> Rule:
    takes: set[int] = set()
    for word in _words(_ranges(text)):
        match = re.fullmatch(_RANGE, word)
        if not match:
            raise InputError(_("“{word}” is not a positive whole number or a range such as 1-3", word=word))
        takes.update(_span(match, MAX_TAKE))
    if not takes:
        raise InputError(_("the set is empty"))
    if len(takes) > MAX_SET_SIZE:
        raise LimitError(_("a set may have at most {n} numbers", n=MAX_SET_SIZE))
    return Rule("subtraction", tuple((taken, NONE | ONE) for taken in sorted(takes)))


def parse_size(text: str) -> int:
    """The stones in one heap: 25, 1 000 000, 10^18, 1e18, 10^18-1."""
    word = re.sub(r" ?(\^|\*\*|[-+*×]) ?", r"\1", _tidy(text))
    if re.fullmatch(r"[0-9]{1,3}([ ,_][0-9]{3})+", word):
        word = re.sub("[ ,_]", "", word)
    match = re.fullmatch(r"(?:([0-9]+)[*×])?([0-9]+)(?:(\^|\*\*|e\+?)([0-9]+))?([-+][0-9]+)?", word)
    if not word:
        raise InputError(_("the number of stones is missing"))
    if not match:
        raise InputError(_("“{word}” is not a number of stones; write it as 25 or 10^18", word=word))
    factor, base, sign, power, extra = match.groups("")
    too_large = LimitError(_("a heap may have at most 10¹⁸ stones"))
    if int(power or 1) > 64:
        raise too_large
    size = int(base) * 10 ** int(power) if sign.startswith("e") else int(base) ** int(power or 1)
    size = int(factor or 1) * size + int(extra or 0)
    if size < 0:
        raise InputError(_("a heap cannot have fewer than 0 stones"))
    if size > MAX_HEAP:
        raise too_large
    return int(size)


def parse_sizes(text: str) -> tuple[int, ...]:
    """Several heaps, set apart by spaces, commas or semicolons, in brackets or not."""
    words = _words(re.sub(r" ?(\^|\*\*) ?", r"\1", _unbracketed(text)))
    if not words:
        raise InputError(_("write the sizes of the heaps, such as 3 5 7"))
    if padded := next((word for word in words if re.fullmatch("0[0-9]+", word)), None):
        raise InputError(_("“{word}” looks like part of a number; write each heap without spaces", word=padded))
    if len(words) > MAX_HEAPS:
        raise LimitError(_("there may be at most {n} heaps", n=MAX_HEAPS))
    return tuple(map(parse_size, words))


def parse_deck(text: str) -> tuple[tuple[int, int], ...]:
    """Each card's value with its number of copies, from "1-6 x4", "1 1 2 5" or "1-3x2, 10"."""
    deck: Counter[int] = Counter()
    for word in _words(re.sub(r" ?[xх×*] ?", "x", _ranges(_unbracketed(text)))):
        match = re.fullmatch(_RANGE + "(?:x([0-9]+))?", word)
        if not match or int(match[3] or 1) == 0:
            raise InputError(_("“{word}” is not a card; write 5, a range 1-6, or 1-6x4 for four of each", word=word))
        deck.update(dict.fromkeys(_span(match, MAX_CARD), int(match[3] or 1)))
    if not deck:
        raise InputError(_("the deck is empty"))
    if len(deck) > MAX_CARD_KINDS:
        raise LimitError(_("a deck may have at most {n} different values", n=MAX_CARD_KINDS))
    if max(deck.values()) > MAX_COPIES:
        raise LimitError(_("a deck may have at most {n} cards of one value", n=MAX_COPIES))
    return tuple(sorted(deck.items()))


def _tidy(text: str) -> str:
    if len(text) > _MAX_CHARACTERS:
        raise LimitError(_("this is longer than {n} characters", n=_MAX_CHARACTERS))
    text = unicodedata.normalize("NFKC", _SUPERSCRIPTS.sub(r"^\g<0>", text)).lower()
    return " ".join(re.sub("[–—−]", "-", text).split()).strip("'\"")


def _unbracketed(text: str) -> str:
    return re.sub(r"^[(\[{](.*)[)\]}]$", r"\1", _tidy(text))


def _ranges(text: str) -> str:
    return re.sub(r"(?<=[0-9])(?: - | ?\.{2,3} ?)(?=[0-9])", "-", text)


def _words(text: str) -> list[str]:
    return re.findall("[^ ,;]+", text)


def _span(match: re.Match[str], most: int) -> range:
    first, last = int(match[1]), int(match[2] or match[1])
    if first > last:
        raise InputError(_("the range {first}-{last} runs backwards", first=first, last=last))
    if first == 0:
        raise InputError(_("the numbers must be at least 1"))
    if last > most:
        raise LimitError(_("the numbers may be at most {n:,}", n=most))
    return range(first, last + 1)
