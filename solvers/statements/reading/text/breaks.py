"""What the breaks of lines and pages may have done to a sentence. Only its reading can tell whether they did."""

import re
from collections.abc import Sequence, Set
from dataclasses import replace

from solvers.statements.reading.grammar.engine import Gap, Token
from solvers.statements.reading.text import lemmas


def unpaged(sentence: Sequence[Token]) -> list[Token]:
    """Without the numbers that stand alone between two full lines, as a page's does."""
    return [token for at, token in enumerate(sentence) if "Folio" not in token.keys or not 0 < at < len(sentence) - 1]


def enclosures(text: str) -> list[tuple[int, int | None]]:
    """For each place where it changes, the start of the bracket, quotation or labelled item that the text is in."""
    opened: list[int] = []
    marks: list[tuple[int, int | None]] = [(0, None)]
    label = None
    for mark in re.finditer(r"""(?m)([(«]|(?<!\S)")|([)»"])|^(?:\d\.|[•–—-]) """, text):
        if mark[1]:
            opened.append(mark.start())
        elif mark[2] and opened:
            opened.pop()
        elif mark[0] not in '»"':
            label = mark.start()
        marks.append((mark.end(), opened[-1] if opened else label))
    return marks


def closed_up(sentence: Sequence[Token], vocabulary: Set[str]) -> list[Token]:
    """With one word of the vocabulary for its two halves, though each is a word too: "раз а", "вы играть"."""
    tokens = [sentence[0]]
    for token in sentence[1:]:
        left = tokens[-1]
        whole = lemmas.plain(left.text + token.text)
        halves = token.gap == Gap.SPACE and "Word" in left.keys & token.keys and "Number" not in left.keys | token.keys
        if halves and lemmas.in_vocabulary(whole, vocabulary) and lemmas.keys_of(whole).isdisjoint(lemmas.NUMERALS):
            keys = left.keys - lemmas.keys_of(lemmas.plain(left.text)) | lemmas.keys_of(whole)
            tokens[-1] = replace(left, text=whole, end=token.end, keys=keys)
        else:
            tokens.append(token)
    return tokens
