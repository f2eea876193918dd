"""The menus, sidebars and footers of a site's page that was copied whole."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby

from solvers.core.pacing import checkpoint
from solvers.statements.reading.grammar import GRAMMAR
from solvers.statements.reading.grammar.aside.subjects import BEARING_WORDS, CONTROLS, GAME_WORDS, SMALL_PRINT
from solvers.statements.reading.grammar.engine import Chart, Token, TooAmbiguousError
from solvers.statements.reading.grammar.signals import asks, mentions
from solvers.statements.reading.text.lemmas import MAX_WORD, keys_of, plain
from solvers.statements.reading.text.tokens import lexemes

_LEAST_CONTROLS = 3  # different ones, each on a line of its own
_LEAST_LINES = 5
_LABEL = 12  # words, in a link
_MAX_LINES = 600
_NUMBERED = re.compile(
    r"(?<![\d.:/])(?:19|2[01])(?![\d/:]|\.\d\d| (?:янв|фев|мар|апр|ма[яй]|ию[нл]|авг|сен|окт|ноя|дек))"
)
_VERBS = {"Finite", "Past", "Imperative", "Infinitive"}
_OF_A_PROBLEM = {"условие:sing", "'ответе'", "'варианте'", "'задаче'", "'задании'", "'меня'", "нужно", "надо"}
_Line = tuple[re.Match[str], list[Token]]


def page_lines(text: str) -> Iterator[tuple[int, int]]:
    """Where each stretch of a page's own lines starts and ends. They stand among a site's controls, or between those
    and an end of the text. A line that could tell of the game stays to be read."""
    found = list(re.finditer(r".+\n*", text))
    words = (keys_of(plain(word[:MAX_WORD])) for word in set(re.findall(r"\w{3,}", text)))
    if (
        not _LEAST_LINES < len(found) <= _MAX_LINES
        or sum(bool(keys & CONTROLS) for keys in words) < _LEAST_CONTROLS - 1
    ):
        return
    lines = [(line, list(lexemes(line[0]))) for line in found]
    checkpoint()
    for stated, group in groupby(lines, _is_of_the_game):
        run = list(group)
        controls = [at for at, (_line, tokens) in enumerate(run) if mentions(tokens, CONTROLS)]
        named = {min(token.keys & CONTROLS) for _line, tokens in run for token in tokens if token.keys & CONTROLS}
        if stated or min(len(controls), len(named)) < _LEAST_CONTROLS or len(run) < _LEAST_LINES:
            continue
        at_the_end = run[-1] is lines[-1]
        page = run[0 if run[0] is lines[0] else controls[0] : None if at_the_end else controls[-1] + 1]
        heading = None if at_the_end else next((line for line in run[::-1] if _NUMBERED.search(line[0][0])), None)
        marked = [(line[0], line is heading or _may_bear(line)) for line in page]
        for stays, part in groupby(marked, lambda own: own[1]):
            spans = [line.span() for line, _stays in part]
            if not stays:
                yield spans[0][0], spans[-1][1]


def _is_of_the_game(line: _Line) -> bool:
    """An entry of a catalogue is not: "Две кучи"."""
    with suppress(TooAmbiguousError):
        entries = Chart(GRAMMAR, line[1]).matches("catalogue_entry", 0) if len(line[1]) <= _LABEL else []
        return mentions(line[1], GAME_WORDS) and all(end < len(line[1]) for end, _value in entries)
    return True


def _may_bear(line: _Line) -> bool:
    """A link may have a word of rules for its own sake: "Добавить комментарий". A sentence is no link."""
    text, tokens = line[0][0].rstrip(), line[1]
    is_a_control = mentions(tokens, CONTROLS)
    if asks(tokens) or (text.endswith(".") and (text.isascii() or mentions(tokens, _VERBS))):
        return True
    if mentions(tokens, _OF_A_PROBLEM) and (mentions(tokens, {"Number", "Imperative"}) or not is_a_control):
        return True
    bearing = sum(bool(token.keys & BEARING_WORDS - GAME_WORDS) for token in tokens)
    bearing += mentions(tokens, {"Number"}) and mentions(tokens, {"Word"}) and not mentions(tokens, {"Noun"})
    with suppress(TooAmbiguousError):
        chart = Chart(GRAMMAR, tokens)
        is_far = mentions(tokens, SMALL_PRINT) or any(chart.matches("far_subject", at) for at in range(len(tokens)))
        return bearing > (2 if is_a_control else is_far)
    return True
