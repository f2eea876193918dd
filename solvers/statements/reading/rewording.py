"""Layer 4: a sentence in plainer words, for when it cannot be read as it stands."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from solvers.statements.reading.grammar import GRAMMAR
from solvers.statements.reading.grammar.engine import Chart, Gap, Token, TooAmbiguousError
from solvers.statements.reading.text.tokens import lexemes

_OF_THE_PLACE = frozenset({"Opens", "Edge", "Line", "Capital", "Dash"})


def reworded(sentence: Sequence[Token]) -> list[Token]:
    """The tokens with each paraphrase applied, and a full stop before each question's number. They still span the
    whole text of the sentence."""
    tokens, chart = list(sentence), Chart(GRAMMAR, sentence)
    with suppress(TooAmbiguousError):
        for at in range(1, len(sentence)):
            if chart.matches("run_on_number", at):
                tokens[at] = replace(tokens[at], gap=Gap.SENTENCE)
    for start, end, kept, plain in reversed(list(_edits(sentence, chart))):
        first, last = tokens[start], tokens[end - 1]
        if plain:
            word, *rest = (
                Token(w.text, first.start, last.end, Gap.SPACE, w.keys - _OF_THE_PLACE) for w in lexemes(plain)
            )
            tokens[start:end] = _in_place_of(first, word), *rest
        elif start and first.gap < Gap.ITEM and (kept or end == len(tokens)):
            tokens[start - 1 : end] = [replace(tokens[start - 1], end=last.end)]
        elif end < len(tokens):
            tokens[start : end + 1] = [_in_place_of(first, tokens[end])]
    return tokens


def _edits(sentence: Sequence[Token], chart: Chart) -> Iterator[tuple[int, int, bool, str]]:
    """Where each phrase starts and ends, whether it goes on from the word before it, and its plainer words."""
    at = 0
    with suppress(TooAmbiguousError):
        while at < len(sentence):
            doubled = at + 1 < len(sentence) and _is_doubled(*sentence[at : at + 2])
            end, (kept, plain) = max(chart.matches("paraphrase", at), default=(at + 1 + doubled, (True, "")))
            if at + kept < end:
                yield at + kept, end, kept, plain
            at = end


def _is_doubled(first: Token, second: Token) -> bool:
    """A slip such as "в в кучу". A number or a denial that is said twice may mean more."""
    harmless = "Word" in second.keys and second.keys.isdisjoint({"Number", "не", "Letter"})
    return harmless and second.gap == Gap.SPACE and first.text.lower() == second.text


def _in_place_of(old: Token, new: Token) -> Token:
    return replace(new, start=old.start, gap=max(old.gap, new.gap), keys=new.keys | old.keys & _OF_THE_PLACE)
