"""Expressions as a textbook prints them, and the sentence that explains their symbols."""

from solvers.heaps.language.expressions import HEAPS, Node, in_heaps, is_unknown
from solvers.heaps.language.notation import TEXTBOOK
from solvers.locale import Text, _, joined, verbatim

_PLACES = (_("in the first heap"), _("in the second heap"), _("in the third heap"), _("in the fourth heap"))


def is_amount(node: Node) -> bool:
    """Whether an expression is a number that does not depend on the position."""
    return not node.is_condition and all(map(is_unknown, node.names))


class Formulas:
    """Prints the formulas of one passage, and remembers which symbols the reader must be told about."""

    def __init__(self, heaps: int) -> None:
        self.heaps = heaps
        self._symbols: set[str] = set()

    def show(self, node: Node) -> Text:
        node = in_heaps(node, self.heaps)
        self._symbols |= {part.name or part.op for part in node.walk()}
        if any(arg.is_condition for part in node.walk() if _is_arithmetic(part) for arg in part.args):
            self._symbols.add("truth")
        return verbatim(node.spelt(TEXTBOOK))

    def place(self, heap: str) -> Text:
        """Where the stones of `a`, `b`, `x` or `y` lie: "in the first heap"."""
        if self.heaps == 1:
            return _("in the heap")
        if heap in HEAPS:
            return _PLACES[HEAPS.index(heap)]
        return _("in the chosen heap") if heap == "x" else _("in the other heap")

    def count(self, heap: str) -> Text:
        return _("the number of stones {place}", place=self.place(heap))

    def legend(self) -> list[Text]:
        """The sentence that explains the symbols shown so far, if they need one."""
        return [_("In the formulas, {meanings}.", meanings=joined(used, "; "))] if (used := self.meanings()) else []

    def meanings(self) -> list[Text]:
        meanings = {
            name: _("{name} is the number of stones {place}", name=name, place=self.place(name))
            for name in (*HEAPS, "x", "y")
        } | {
            "//": _("div is division rounded down"),
            "%": _("mod is the remainder of a division"),
            "**": _("^ raises to a power"),
            "abs": _("abs is the absolute value"),
            "prime": _("prime tests whether a number is prime"),
            "truth": _("a condition counts as 1 when it holds and as 0 when it fails"),
        }
        return [meaning for symbol, meaning in meanings.items() if symbol in self._symbols]


def _is_arithmetic(node: Node) -> bool:
    return node.op not in ("and", "or", "not")
