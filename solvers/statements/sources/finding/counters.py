"""Headings that count a paper's tasks, as test sites print them: «Задание 19 / 27», «Шаг 19 из 27», «19 из 27».
Also «Задание N19», typed without the sign №."""

import re
from dataclasses import replace

from solvers.statements.sources.document import Document
from solvers.statements.sources.finding.cues import is_about_playing

_COUNTER = re.compile(
    r"(?:(?P<title>(?i:задание|задача|вопрос|шаг|№)) ?[№N]? ?)?"
    r"(?P<number>\d\d?)(?: ?(?:/|из) ?2[2-9]|(?<=N\d\d))(?=[.:]?$|[.:]? [^а-яё\d])"
)


def with_plain_numbers(document: Document) -> Document:
    """Each becomes «Задание 19». Pages are counted alike, so a bare one does only if the games begin under 19."""
    paragraphs = document.paragraphs
    counters = {at: match for at, own in enumerate(paragraphs) if (match := _COUNTER.match(own.text))}
    first = next((at for at, match in counters.items() if match["number"] == "19"), None)
    if first is None:
        return document
    following = next((at for at in counters if at > first), len(paragraphs))
    before = max((at for at in counters if at < first), default=0)
    above, under = (
        is_about_playing(" ".join(own.text for own in part))
        for part in (paragraphs[before:first], paragraphs[first:following])
    )
    plain = list(paragraphs)
    for at, match in counters.items():
        if match["title"] or (under and not above):
            plain[at] = replace(plain[at], text=f"Задание {int(match['number'])}{plain[at].text[match.end() :]}")
    return replace(document, paragraphs=tuple(plain))
