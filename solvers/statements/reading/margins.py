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
_LINKING = lemma_set("являться служить носить следовать")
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
        counted = {at + step for at, t in enumerate(line) if t.keys & {"задание", "'№'"} for step in (1, 2)}
        return all(t.keys & subjects.FORM_TERMS or ("Number" in t.keys and at in counted) for at, t in enumerate(line))
    if rights + (len(line) == 2 and mentions(line, BAN_WORDS)) < 2 or mentions(line, {"ответ", "действие"}):
        return False
    parts = (line[part.start : part.stop] for part in _parts(line))
    others = [token for part in parts if not mentions(part, subjects.SMALL_PRINT) for token in part]
    return not _tells(others) and not any(t.keys & subjects.BEARING_WORDS or _is_small(t) for t in others)


def _is_small(token: Token) -> bool:
    return token.text.isdigit() and len(token.text) < 4


def _tells(words: Sequence[Token]) -> bool:
    """Whether they say that a thing does something, or say much in another language."""
    deeds = (thing for thing, deed in pairwise(words) if "Finite" in deed.keys and deed.keys.isdisjoint(_LINKING))
    acts = mentions(deeds, {"Noun", "Participle"})
    return acts or sum(word.text.isascii() and word.text.isalpha() for word in words) > 2


def _is_far(line: Sequence[Token], chart: Chart, far: set[int], in_block: bool) -> bool:
    """Whether it names things of schools or sites, beside too few unknown words to make a rule of."""
    strange = _strange(line, chart, far)
    words = [line[at] for at in strange]
    orders = [at for at in strange if "Imperative" in line[at].keys and "Noun" not in line[at].keys]
    if not (far or in_block) or len(words) > 2 * max(len(far), 1) or _may_bear(line, chart, words):
        return False
    if mentions(line, {"ответ", "решение"}) and (orders or len(words) > len(far) + (len(far) > 2) or not far):
        return False
    has_an_object = any(not mentions(line[at + 1 : at + 2], {"на", "в", "к"}) for at in orders)
    for part in _parts(line):  # a deed that is not said of such things may be the game's
        own = [line[at] for at in strange if at in part]
        is_theirs = len(far) + in_block > 1 and not far.isdisjoint(part)
        are_things = all(token.keys & {"Noun", "Adjective"} for token in own) and mentions(own[-1:], {"Noun"})
        if (has_an_object or len(own) > 1) and not is_theirs and not are_things:
            return False
    return True


def _strange(line: Sequence[Token], chart: Chart, far: set[int]) -> list[int]:
    """The places of the words that are not known, nor names, nor the numbers of far things."""
    known = {
        at for start in range(len(line)) for end, _ in chart.matches("far_remark", start) for at in range(start, end)
    }
    for at, token in enumerate(line):
        is_a_name = "Proper" in token.keys or (at and token.text.istitle())
        is_a_name = is_a_name and token.keys.isdisjoint(subjects.BEARING_WORDS | {"Number"})
        counts = at + 1 in far or (at - 1 in far and not mentions(line[max(at - 2, 0) : at - 1], {"в", "на"}))
        if is_a_name or "не" in token.keys or ("Number" in token.keys and counts):
            known.add(at)
    return [at for at in range(len(line)) if at not in known | far]


def _may_bear(line: Sequence[Token], chart: Chart, strange: Sequence[Token]) -> bool:
    telling = ("ruling_talk", "of_this_problem") if strange else ("ruling_talk",)
    return (
        _tells(strange)
        or mentions(strange, subjects.BEARING_WORDS | {"Number"})
        or mentions(line, subjects.GAME_WORDS - {"максимальный", "выигрышный"})
        or any(chart.matches(name, at) for name in telling for at in range(len(line)))
    )


def _parts(line: Sequence[Token]) -> list[range]:
    """The places between its marks of punctuation."""
    starts = [at for at, token in enumerate(line) if not at or (token.gap > Gap.SPACE and "Capital" not in token.keys)]
    return [range(start, end) for start, end in pairwise([*starts, len(line)])]
