"""What a file of any kind is read into."""

import re
from collections.abc import Callable
from dataclasses import dataclass

UNREAD = "\ufffd"
"""Stands where something could not be read, such as a formula that is a picture. Its game gets no answer."""

_LOST_RANGE = re.compile(r"\b(1 ?)\?( ?[A-Z] ?)\?(?= ?\d)")
_LOST_SIGN = re.compile(r"(?<=[\dA-Z][ \xa0])\?(?=[ \xa0](?:\d|[A-Z]\b))")

Progress = Callable[[int, int], None]
"""Told how much of a long file is done, and out of how much."""


@dataclass(frozen=True, slots=True)
class Paragraph:
    """A paragraph on one line; in a text file, a line. A table is its cells' paragraphs, row by row."""

    text: str
    label: str = ""
    """What stands before the text without being typed in it: an automatic "52)", "а)" or "•", or "19" in the margin.
    A typed number stays in the text, and in a PDF an automatic one looks typed."""
    heading: bool = False
    """It has a heading's style, or is short and bold or large throughout."""
    page: int | None = None
    """The page of a PDF on which it begins, from 1."""

    @property
    def line(self) -> str:
        """The paragraph as one would type it. A bare number gets a full stop, to part it from the text."""
        label = f"{self.label}." if self.label.isdigit() else self.label
        return f"{label} {self.text}".strip()


@dataclass(frozen=True, slots=True)
class Document:
    """Paragraphs in the order of reading, without running heads, page numbers, watermarks and deleted text.
    Only a text file has empty ones."""

    paragraphs: tuple[Paragraph, ...]

    @classmethod
    def from_text(cls, text: str) -> "Document":
        """Windows-1251 has no ≤ and ≥, and Notepad saves them as "?". Only a range from 1 tells which it was."""
        text = _LOST_SIGN.sub(UNREAD, _LOST_RANGE.sub(r"\1≤\2≤", text))
        return cls(tuple(map(Paragraph, text.split("\n"))))

    @property
    def text(self) -> str:
        return "\n".join(p.line if p.label else p.text for p in self.paragraphs)
