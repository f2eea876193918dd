"""A statement in a program's comments, whose lines would otherwise each be taken for a heading in Markdown."""

import re
from dataclasses import replace
from itertools import groupby

from solvers.statements.sources.document import Document

_LEAST_LINES = 3
_IN_SENTENCES = re.compile(r"^# [а-яё]|^.{60,}[.?]$")


def uncommented(document: Document) -> Document:
    """Without the marks of each run of comments in which a sentence goes on from line to line, or is too long
    for a heading."""
    plain = []
    for is_comment, group in groupby(document.paragraphs, lambda own: bool(re.match(r"#(?: |$)", own.text))):
        run = list(group)
        if is_comment and len(run) >= _LEAST_LINES and any(_IN_SENTENCES.search(own.text) for own in run):
            run = [replace(own, text=own.text[2:]) for own in run]
        plain += run
    return replace(document, paragraphs=tuple(plain))
