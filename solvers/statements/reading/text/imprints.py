"""The running heads and feet of pages, which a page break can put in the middle of a sentence."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from solvers.core.pacing import checkpoint
from solvers.statements.reading.grammar import GRAMMAR
from solvers.statements.reading.grammar.aside.subjects import BEARING_WORDS, SMALL_PRINT
from solvers.statements.reading.grammar.engine import Chart, Token, TooAmbiguousError
from solvers.statements.reading.grammar.signals import BAN_WORDS, mentions
from solvers.statements.reading.text.tokens import lexemes

# A notice of rights may be wrapped.
_LINE = re.compile(
    r"^(?:[^а-яё\n]|стр\b|https?:).{0,160}(?:\n(?:письменного |разрешения |согласия )+[\w ]{1,50}(?:допускается"
    r"|запрещен[оа])\.?)?(?:\n+|\Z)",
    re.MULTILINE,
)
_OWN_NUMBER = re.compile(r"(?i)(?<!ариант )(?<!№ )(?<![\w.-])\d{1,3}\b(?![.\d]| класс)")
_FOLIO = r"^(?!19\n|2[01]\n)\d{1,3}\n+"
_TELLING = re.compile(
    r"(?i)\b(?:игрок|играют|ход(?:ит|ят|ил|ом)|за (?:один )?ход|побежда|леж[иа]т|заканчива|заверша|с \w+ куч)"
)
_PAGE_MARK = re.compile(
    r"(?:[–—-] ?\d+ ?[–—-]|[ –—-]*(?:Page|[Сс]тр(?:\.|аница)) ?\d+(?: (?:of|из) \d+)?[ –—-]*"
    r"|(?:Scanned (?:by|with)|[ОС]\w+но с(?: помощью)?) CamScanner"
    r"|\d\d\.\d\d\.\d{4} \d+ ?/ ?\d+|(?:\d+ )?(?:https?://|www\.)[!-~]+(?: \d+(?:/\d+)?)?)\s*"
)


def imprints(text: str) -> Iterator[tuple[int, int]]:
    """Where each whole line stands that names a source, an author or a page, with the page's number beside it if
    it has none of its own."""
    end = 0
    for line in _LINE.finditer(text):
        checkpoint()
        if line.start() >= end and _is_an_imprint(line[0]):
            if _OWN_NUMBER.search(line[0]):
                end = line.end()
                yield line.span()
                continue
            before = re.compile(rf"(?m){_FOLIO}\Z").search(text, max(end, line.start() - 6), line.start())
            after = re.compile(rf"(?m){_FOLIO}").match(text, line.end())
            start = before.start() if before and _is_mid_sentence(text, before.start()) else line.start()
            end = after.end() if after and not before and _is_mid_sentence(text, start) else line.end()
            yield start, end


def _is_mid_sentence(text: str, at: int) -> bool:
    """Whether a full line of a sentence comes before: a site's formula on a line of its own has shorter neighbours."""
    return bool(re.search(r".{30}[а-яё,;≤]\n+\Z", text[max(at - 50, 0) : at]))


def _is_an_imprint(line: str) -> bool:
    tokens = [] if _TELLING.search(line) else list(lexemes(line))
    if _PAGE_MARK.fullmatch(line) or _is_a_notice(tokens):
        return True
    if tokens and not re.search(r"(?<![\d.])(?:19|2[01])(?![\d/]|\.\d\d)|Зада[чн]\w+ ?№? ?\d|Вопрос", line):
        with suppress(TooAmbiguousError):
            return any(end == len(tokens) for end, _value in Chart(GRAMMAR, tokens).matches("imprint", 0))
    return False


def _is_a_notice(tokens: Sequence[Token]) -> bool:
    """Whether it is about rights, with no word by which the statement could go on in it."""
    rights = sum(bool(token.keys & SMALL_PRINT) for token in tokens)
    of_rights = BAN_WORDS | {"без", "допускаться", "только"} if rights > 1 else set()
    opens = mentions(tokens[:1], {"'©'"}) or (rights > 2 and mentions(tokens[:1], SMALL_PRINT))
    return opens and not mentions(tokens, BEARING_WORDS - of_rights - {"'-'"} | {"ответ"})
