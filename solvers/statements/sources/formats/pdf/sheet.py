"""What a PDF's page holds, turned upright: x runs along the text, and y down the page. Lengths are in points."""

from dataclasses import dataclass, field
from typing import NamedTuple

RECTANGLE = 5
"""The most segments that a rectangle has."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def touches(self, other: "Box") -> bool:
        """Whether the boxes are within two points of each other."""
        both = self.with_box(other)
        return both.width < self.width + other.width + 2 and both.height < self.height + other.height + 2

    def with_box(self, other: "Box") -> "Box":
        return Box(
            min(self.left, other.left),
            min(self.top, other.top),
            max(self.right, other.right),
            max(self.bottom, other.bottom),
        )


@dataclass(frozen=True, slots=True)
class Pen:
    """How a stretch of text is drawn."""

    size: float
    bold: bool = False
    typeface: int = 0
    pale: bool = False
    order: int = 0
    """Its place among the things drawn on the page."""


@dataclass(slots=True)
class Glyph:
    text: str
    left: float
    right: float
    y: float
    """Of the baseline."""
    pen: Pen
    spaced: bool = False
    """The file has a space before it."""
    underlined: bool = False

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2


@dataclass(frozen=True)
class Font:
    name: str
    bold: bool
    typeface: int
    coded: list[tuple[Glyph, int]] = field(default_factory=list)
    """Its glyphs on the page whose codes fit in a byte."""


class Drawing(NamedTuple):
    box: Box
    order: int
    picture: bool = False
    """An image, rather than a path."""
    segments: int = 0
    fill: float | None = None
    """How light an opaque filling is, from 0 to 1."""


@dataclass
class Sheet:
    number: int
    box: Box
    glyphs: list[Glyph]
    drawings: list[Drawing]
    corrections: list[Box]
    """Where someone has struck out or typed over the text in a viewer."""
