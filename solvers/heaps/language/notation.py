"""The ways in which an expression is spelt: for a task file, for Python, and as a textbook prints it."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Notation:
    """`signs` replace the task file's, with the spaces around them. `cautious` brackets a quotient or a remainder
    within other arithmetic: few readers know how tightly div and mod bind."""

    signs: Mapping[str, str] = field(default_factory=dict)
    cautious: bool = False

    def sign(self, op: str) -> str:
        return self.signs.get(op) or _WORDS.get(op, f" {op} ")


_WORDS = {"true": "true", "false": "false", "neg": "-", "not": "not "}

FILE = Notation()
PYTHON = Notation({"true": "True", "false": "False"})
TEXTBOOK = Notation(
    {"**": "^", "*": "·", "//": " div ", "%": " mod ", "-": " − ", "neg": "−"}
    | {">=": " ≥ ", "<=": " ≤ ", "==": " = ", "!=": " ≠ "},
    cautious=True,
)
