"""A document as sentences, each with its place in the text, its mark and its cues."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from solvers.core.pacing import checkpoint
from solvers.statements.reading.text.cleaning import clean
from solvers.statements.sources.document import UNREAD, Document, Paragraph
from solvers.statements.sources.finding.cues import Cue, cues_in
from solvers.statements.sources.finding.marks import EXAMPLE, Mark, mark_of

_FULL_STOP = re.compile(r"(?<=[.?!])(?<!\b[А-ЯЁг]\.)(?:\**\s+(?=[А-ЯЁA-Z(№*#\d])|(?=[А-ЯЁ][а-яё]))")
_OPEN_END = re.compile(
    r"(?:(?<![-=])(?<!- )[,≤≥<>=(–-]|\b(?:[вксуи]|на|из|до|от|по|менее|более|чем|или|задани[ия]|задач[еи]))\s*$"
)
_GOES_ON = re.compile(r"\s*(?:[а-яёa-z](?![).])|\d+ [а-яё])")
_EMPHASIS = re.compile(r"^[*_ ]+|^[-=~ ]{3,}|(?<![-=~ ])[-=~ ]{3,}+$")
_HYPHEN = re.compile(r"(?<=[а-яё])-\n(?=[а-яё])")
_PAGE_AFTER_DOTS = re.compile(r"(?:[.…] ?){4}\d{1,3}$")
_MAX_HEADING = 120


@dataclass(frozen=True, slots=True)
class Sentence:
    start: int
    end: int
    words: str  # cleaned, on one line, without the mark
    mark: Mark | None
    cues: Cue
    opens_line: bool
    after_gap: bool  # an empty line stands before it
    heading: bool
    page: int | None

    @property
    def idle(self) -> bool:
        """Whether it has no word of games. It may still be a rule in unusual words."""
        return not self.cues & ~(Cue.OTHER_TASK | Cue.THEORY) and UNREAD not in self.words

    @property
    def is_title(self) -> bool:
        """Whether it is set as a title: on a line of its own, and with no full stop."""
        if not self.opens_line or self.words.endswith((".", "!", ";", ",")) or len(self.words) > _MAX_HEADING:
            return False
        return self.idle or (self.heading and not self.cues & ~(Cue.RELEVANT | Cue.THEORY | Cue.OUTCOME))


def sentences_of(document: Document) -> Iterator[Sentence]:
    """The places are those in `document.text`."""
    after_gap = False
    for start, line, paragraph in _lines(document):
        if not line.strip():
            after_gap = True
            continue
        heading = len(line) <= _MAX_HEADING and (paragraph.heading or line.startswith("#"))
        stops = list(_FULL_STOP.finditer(line))
        begins, ends = [0, *(stop.end() for stop in stops)], [*(stop.start() for stop in stops), len(line)]
        opens_line, in_contents = True, _PAGE_AFTER_DOTS.search(line[-30:])
        for begin, end in zip(begins, ends, strict=True):
            checkpoint()
            words = _words(line[begin:end])
            if not words:
                continue
            mark = None if in_contents else mark_of(words, opens_line)
            words = words[len(mark.text) :].lstrip(" *") if mark else words
            yield Sentence(
                start + begin, start + end, words, mark, cues_in(words), opens_line, after_gap, heading, paragraph.page
            )
            opens_line = after_gap = False


def cues_of(sentences: Iterable[Sentence]) -> Cue:
    cues = Cue.NONE
    for sentence in sentences:
        cues |= sentence.cues
    return cues


def words_of(sentences: Iterable[Sentence]) -> str:
    return " ".join(sentence.words for sentence in sentences if sentence.words)


def lines_of(sentences: Sequence[Sentence]) -> list[list[Sentence]]:
    lines: list[list[Sentence]] = []
    for sentence in sentences:
        if sentence.opens_line or not lines:
            lines.append([])
        lines[-1].append(sentence)
    return lines


def _words(sentence: str) -> str:
    """Cleaned and on one line. The reader's cleaning drops the number of an example, by which problems refer to it."""
    number = match[0] if (match := EXAMPLE.match(sentence.lstrip())) else ""
    rest = _HYPHEN.sub("", clean(sentence.replace(number, "", 1)))
    return _EMPHASIS.sub("", " ".join(f"{number} {rest}".split()))


def _lines(document: Document) -> Iterator[tuple[int, str, Paragraph]]:
    """Each paragraph with its place; the lines of a sentence that was wrapped come as one."""
    start = 0
    lines: list[str] = []
    first = Paragraph("")
    for paragraph in document.paragraphs:
        line = paragraph.line if paragraph.label else paragraph.text
        if lines and (paragraph.label or paragraph.heading or first.heading or not _is_wrapped(lines[-1], line)):
            yield start, "\n".join(lines), first
            start += sum(len(done) + 1 for done in lines)
            lines = []
        if not lines:
            first = paragraph
        lines.append(line)
    yield start, "\n".join(lines), first


def _is_wrapped(line: str, following: str) -> bool:
    if not line.strip() or not following.strip() or line.rstrip().endswith((".", "?", "!", ":", ";")):
        return False
    return bool(_OPEN_END.search(line[-20:]) or _GOES_ON.match(following))
