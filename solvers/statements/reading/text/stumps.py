"""What a careless selection takes of the problems before and after: words that the statement has too."""

import re
from collections.abc import Iterator

_HEAD = re.compile(r"\s*([а-яё][^.?\n]{0,120}[.?])\n+(?=[А-ЯЁ\d(№])")
_TAIL = re.compile(
    r"(?<=[.?\d]\n)\n?(?:(?:Задани[ея]|Задача|Тип|№|\d+[.)]?|\([^()\n]{1,40}\))\s*){0,6}([А-ЯЁ][^.?\n]{3,60})\Z"
)
_FIRST = re.compile(r"(?:Дв[ао]|[А-ЯЁ][а-яё]+ и )[^.]{0,60}играют[^.]*")


def stumps(text: str) -> Iterator[tuple[int, int]]:
    """The end of a question's sentence at the very start, and the start of the first sentence at the very end."""
    if (
        (head := _HEAD.match(text))
        and re.search("ходом|стания|возможна|Пети", head[1])
        and head[1] in text[head.end() :]
    ):
        yield head.span()
    if (
        (tail := _TAIL.search(text, max(len(text) - 400, 0)))
        and (first := _FIRST.search(text, 0, tail.start()))
        and first[0].startswith(tail[1])
    ):
        yield tail.span()
