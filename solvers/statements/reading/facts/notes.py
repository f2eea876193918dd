"""Facts that set no key of the task: remarks, examples and headings."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Note:
    """A clause or a turn of phrase that sets no key of the task. Later layers look for some kinds by name."""

    kind: str


@dataclass(frozen=True)
class Example:
    """A worked example, or with `sequel` a sentence that is one only right after another. One that `shows` a
    restriction or a winner is harmless only in a game that has the like."""

    sequel: bool = False
    shows: Literal["", "restriction", "winner"] = ""


@dataclass(frozen=True)
class Heading:
    """`titled` tells "Задание 19" from a bare number, which may be a page's or a problem's."""

    number: int | None
    titled: bool = True
