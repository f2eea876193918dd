"""Lines of a script. Code is made from parsed expressions; users' words reach only comments and labels."""

import textwrap
from collections.abc import Iterable

from solvers.heaps.language.expressions import Node, applied, number
from solvers.heaps.language.notation import PYTHON
from solvers.locale import Language, Text

WIDTH = 79

Line = str | tuple[int, Text]  # code, or a comment and its indentation


def listing(blocks: Iterable[list[Line]], language: Language | None) -> str:
    """The script, with comments in a language or with none."""
    shown = ([text for line in block if (text := _shown(line, language)) is not None] for block in blocks if block)
    return "\n\n\n".join(map("\n".join, shown)) + "\n"


def _shown(line: Line, language: Language | None) -> str | None:
    if isinstance(line, str):
        return line
    if language is None:
        return None
    words = "".join(char if char.isprintable() else " " for char in line[1].to(language))
    margin = " " * line[0] + "# "
    return textwrap.fill(words, WIDTH, initial_indent=margin, subsequent_indent=margin)


def python(node: Node) -> str:
    return node.spelt(PYTHON)


def row(items: list[str]) -> str:
    return items[0] if len(items) == 1 else f"({', '.join(items)})"


def closed_range(low: Node, high: Node) -> str:
    stop = number(high.value + 1) if high.op == "number" else applied("+", high, 1)
    return f"range({python(low)}, {python(stop)})"


def wrapped(opening: str, parts: list[str], closing: str, separator: str = " ") -> str:
    """On one line if that fits; otherwise a part to a line."""
    line = opening + separator.join(parts) + closing
    if len(line) <= WIDTH:
        return line
    return opening + (separator.rstrip() + "\n" + " " * len(opening)).join(parts) + closing
