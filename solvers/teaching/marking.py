"""How a student's typed answer is read and marked, wherever it is typed."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate, combinations, islice, pairwise

from solvers.core.errors import InputError
from solvers.heaps import Answer, Question
from solvers.heaps.language.answers import parse_kind
from solvers.locale import Text, _

MAX_CHARACTERS = 4000
_NOTHING = ("-", "нет", "none")
_BETWEEN = re.compile(r"(?:[\s,;]|(?<![^\W\d])(?:и|and)(?![^\W\d])|\.(?!\d))+", re.IGNORECASE)
_DASHES = str.maketrans("−–—", "---")
_MOST_JOINED = 6
_MOST_ACCEPTED = 100


def cell_count(answer: Answer) -> int | None:
    """How many cells the form has; None for one line that takes any number of values, so as to give nothing away."""
    count = min(answer.query.kind.cells(answer.question.expects) or 0, len(answer.values))
    return count or None


def read_answer(typed: str, key: Sequence[int], count: int | None = None) -> tuple[int, ...]:
    """The numbers in "21 36", "21,36", "21 и 36" or "21 36."; none for a dash. Anything else raises `InputError`.

    The `key` serves only to part numbers written together, as "2136". `count` is how many the question asks for.
    """
    if len(typed) > MAX_CHARACTERS:
        raise InputError(_("an answer is at most {n:,} characters long", n=MAX_CHARACTERS))
    words = list(filter(None, _BETWEEN.split(unicodedata.normalize("NFC", typed).translate(_DASHES))))
    if not words:
        raise InputError(_("write your answer first"))
    if all(word.lower() in _NOTHING for word in words):
        return ()
    for word in words:
        if not re.fullmatch(r"[-+]?[0-9]+", word):
            raise InputError(_("“{word}” is not a whole number. Write digits only", word=word[:30]))
    if len(words) == 1 and words[0].isdigit() and (parts := _parted(words[0], key, count or len(key))):
        return parts
    return tuple(map(int, words))


def has_the_numbers(answer: Answer, given: Sequence[int]) -> bool:
    """Whether the numbers are right, in whatever order."""
    return answer.query.kind.accepts(given, answer.values, answer.question.expects)


def wrong_order(answer: Answer, given: Sequence[int]) -> Text | None:
    """What to say of right numbers that the exam would not take in this order."""
    if list(given) == sorted(given, reverse=answer.query.descending):
        return None
    order = _("descending") if answer.query.descending else _("ascending")
    return _("The numbers are right, but the exam wants them in {order} order.", order=order)


def is_right(answer: Answer, given: Sequence[int]) -> bool:
    return is_accepted(answer.question, answer.values, given)


def is_accepted(question: Question, key: Sequence[int], given: Sequence[int]) -> bool:
    """Whether the numbers are right, and in the key's order."""
    rest = iter(key)
    return parse_kind(question.answer).accepts(given, key, question.expects) and all(value in rest for value in given)


def accepted_answers(question: Question, key: Sequence[int]) -> list[tuple[int, ...]]:
    """The key, and where the question asks for some of many values, the first so many ways to choose them."""
    some = islice(combinations(key, question.expects or len(key)), _MOST_ACCEPTED)
    return list(dict.fromkeys([tuple(key), *(given for given in some if is_accepted(question, key, given))]))


def _parted(digits: str, key: Sequence[int], count: int) -> tuple[int, ...] | None:
    """The key's own values, in any order; or, for a number far too large to be one value, pieces of their lengths."""
    if count < 2 or len(key) < count:
        return None
    words = [str(value) for value in key]
    if digits == "".join(words[:count]):
        return tuple(key[:count])
    if count <= _MOST_JOINED and (found := _made_of(digits, set(words), count)):
        return found
    cuts = [0, *accumulate(map(len, words[:count]))]
    if cuts[-1] == len(digits) and int(digits) > 10 * max(key):
        return tuple(int(digits[start:end]) for start, end in pairwise(cuts))
    return None


def _made_of(digits: str, words: set[str], count: int) -> tuple[int, ...] | None:
    if count == 1:
        return (int(digits),) if digits in words else None
    for length in sorted({len(word) for word in words}):
        first = digits[:length]
        if first in words and (rest := _made_of(digits[length:], words - {first}, count - 1)):
            return (int(first), *rest)
    return None
