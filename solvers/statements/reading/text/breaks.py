"""What the breaks of lines and pages may have done to a sentence. Only its reading can tell whether they did."""

from collections.abc import Sequence, Set
from dataclasses import replace

from solvers.statements.reading.grammar.engine import Gap, Token
from solvers.statements.reading.text import lemmas


def unpaged(sentence: Sequence[Token]) -> list[Token]:
    """Without the numbers that stand alone between two full lines, as a page's does."""
    return [token for at, token in enumerate(sentence) if "Folio" not in token.keys or not 0 < at < len(sentence) - 1]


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
