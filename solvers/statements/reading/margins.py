"""Layer 4b: lines beside the statement that the grammar cannot read, but that are about something else."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, islice, pairwise

from solvers.core.pacing import checkpoint
from solvers.statements.reading.clauses import Piece, found
from solvers.statements.reading.facts.notes import Heading, Note
from solvers.statements.reading.facts.questions import Ask
from solvers.statements.reading.grammar import GRAMMAR
from solvers.statements.reading.grammar.aside import subjects
from solvers.statements.reading.grammar.engine import Chart, Gap, Token, TooAmbiguousError
from solvers.statements.reading.grammar.signals import BAN_WORDS, lemma_set, mentions
from solvers.statements.reading.outline import EXAM_NUMBERS

_MAX_MARGINS = 12
_LONGEST = 400  # tokens in one
_BLOCK = 3  # lines about schools or sites, beside which a label needs no such word of its own
_LOOSE = (Note.HEADING, Note.TALK, Note.LAYOUT, Note.FORMAT)
_BESIDE_FIGURES = lemma_set("A B C D А Б В Г K К голос голоса голосов")
_ARITHMETIC = lemma_set("'+' '-' '*' '<' '>' '≤' '≥' '=' '≠' '^' '→' '÷' Position Interval")


def pass_over_margins(text: str, pieces: Sequence[Piece]) -> None:
    """Mark as talk the unread pieces of each line that says nothing that could bear on a game."""
    for start, end in islice(_margins(text, pieces), _MAX_MARGINS):
        checkpoint()
        margin, above = pieces[start:end], start == 0
        lines = _lines([token for piece in margin for token in piece.tokens][:_LONGEST])
        with suppress(TooAmbiguousError):
            charts = [Chart(GRAMMAR, line) for line in lines]
            fars = [_far(chart, line) for chart, line in zip(charts, lines, strict=True)]
            in_block = sum(map(bool, fars)) >= _BLOCK
            outside = above or (bool(found(pieces[:start], Ask)) and margin[0].starts_sentence)
            passed = {
                token
                for line, chart, far in zip(lines, charts, fars, strict=True)
                if (outside and _is_figures(line))
                or _is_small_print(line, above)
                or _is_far(line, chart, far, in_block)
                for token in line
            }
            for piece in margin:
                unread = not piece.facts or (above and piece.has(Note.LAYOUT, Note.FORMAT))
                if unread and passed.issuperset(piece.tokens) and not _hides_a_heading(piece):
                    piece.facts = (Note.HEADING, Note.TALK)


def _margins(text: str, pieces: Sequence[Piece]) -> Iterator[tuple[int, int]]:
    """The runs of whole lines that hold only headings and unread pieces."""
    for is_loose, group in groupby(range(len(pieces)), lambda at: _is_loose(pieces[at])):
        places = list(group)
        breaks = [at for at in (*places, places[-1] + 1) if at in (0, len(pieces)) or _opens_line(text, pieces, at)]
        if is_loose and breaks and not all(piece.facts for piece in pieces[breaks[0] : breaks[-1]]):
            yield breaks[0], breaks[-1]


def _is_loose(piece: Piece) -> bool:
    return not piece.trouble and all(isinstance(f, Heading) or f in _LOOSE for f in piece.facts)


def _opens_line(text: str, pieces: Sequence[Piece], at: int) -> bool:
    """A line that goes on with a sentence, or is an item of a list, opens nothing."""
    first = pieces[at].tokens[0]
    between = text[pieces[at - 1].tokens[-1].end : first.start]
    return "\n" in between and (first.gap == Gap.SENTENCE or not (first.text[:1].islower() or {*between} & {*",;:"}))


def _lines(tokens: Sequence[Token]) -> list[Sequence[Token]]:
    """Sentences, and the lines of one that start with a capital."""
    starts = [at for at, token in enumerate(tokens) if token.gap == Gap.SENTENCE or {"Edge", "Capital"} <= token.keys]
    return [tokens[start:end] for start, end in pairwise(sorted({0, *starts, len(tokens)}))]


def _hides_a_heading(piece: Piece) -> bool:
    numbers = [at for at, token in enumerate(piece.tokens) if token.value in EXAM_NUMBERS]
    if len(numbers) != 1 or mentions(piece.tokens[max(numbers[0] - 1, 0) : numbers[0]], {"'/'"}):
        return False
    return not mentions(piece.tokens[: numbers[0]], {"'задания'", "'заданию'", "задание:plur"})


def _far(chart: Chart, line: Sequence[Token]) -> set[int]:
    """The places of the words that name a thing of schools or sites."""
    named = subjects.CONTROLS | subjects.SMALL_PRINT
    return {at for at, token in enumerate(line) if token.keys & named or chart.matches("far_subject", at)}


def _is_figures(line: Sequence[Token]) -> bool:
    """Counters, options to choose from, or the numbers of a paper's tasks."""
    words = (token for token in line if "Word" in token.keys)
    return not mentions(line, _ARITHMETIC) and all(token.text in _BESIDE_FIGURES for token in words)


def _is_small_print(line: Sequence[Token], above: bool) -> bool:
    """A notice of rights, or above the game a paper's instruction on filling in its form."""
    if mentions(line, subjects.GAME_WORDS | {"игра"}):
        return False
    rights, form = (sum(bool(t.keys & words) for t in line) for words in (subjects.SMALL_PRINT, subjects.FORM_WORDS))
    if above and form > 1:
        return all(t.keys & subjects.FORM_TERMS or t.keys.isdisjoint(subjects.BEARING_WORDS) for t in line)
    parts = (line[part.start : part.stop] for part in _parts(line))
    others = [token for part in parts if not mentions(part, subjects.SMALL_PRINT) for token in part]
    if _tells(others) or any(t.keys & subjects.BEARING_WORDS or (t.text.isdigit() and len(t.text) < 4) for t in others):
        return False
    return rights + (len(line) == 2 and mentions(line, BAN_WORDS)) > 1 and not mentions(line, {"ответ"})


def _tells(words: Sequence[Token]) -> bool:
    """Whether they say that a thing does something, or say much in another language."""
    acts = any(thing.keys & {"Noun", "Participle"} and "Finite" in deed.keys for thing, deed in pairwise(words))
    return acts or sum(word.text.isascii() and word.text.isalpha() for word in words) > 2


def _is_far(line: Sequence[Token], chart: Chart, far: set[int], in_block: bool) -> bool:
    """Whether it names things of schools or sites, beside too few unknown words to make a rule of."""
    places = range(len(line))
    known = {at for start in places for end, _ns in chart.matches("far_remark", start) for at in range(start, end)}
    known |= far | {
        at for at in places if "не" in line[at].keys or ("Number" in line[at].keys and {at - 1, at + 1} & far)
    }
    strange = [at for at in places if at not in known]
    words = [line[at] for at in strange]
    if not (far or in_block) or len(words) > 2 * max(len(far), 1):
        return False
    if _tells(words) or mentions(words, subjects.BEARING_WORDS | {"Number"}):
        return False
    if mentions(line, subjects.GAME_WORDS - {"максимальный"}) or any(chart.matches("ruling_talk", at) for at in places):
        return False
    if words and any(chart.matches("of_this_problem", at) for at in places):
        return False
    orders = any("Imperative" in word.keys and "Noun" not in word.keys for word in words)
    if mentions(line, {"ответ", "решение"}) and (orders or len(words) > len(far) + (len(far) > 2) or not far):
        return False
    for part in _parts(line):  # a deed that is not said of such things may be the game's
        own = [line[at] for at in strange if at in part]
        is_theirs = len(far) + in_block > 1 and not far.isdisjoint(part)
        if not is_theirs and (orders or len(own) > 1) and not all(t.keys & {"Noun", "Adjective"} for t in own):
            return False
    return True


def _parts(line: Sequence[Token]) -> list[range]:
    """The places between its marks of punctuation."""
    starts = [at for at, token in enumerate(line) if not at or (token.gap > Gap.SPACE and "Capital" not in token.keys)]
    return [range(start, end) for start, end in pairwise([*starts, len(line)])]
