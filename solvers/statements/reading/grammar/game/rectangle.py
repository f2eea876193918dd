"""A rectangle, whose two sides are the heaps and whose area is their product."""

from solvers.statements.reading.facts.rules import Heaps
from solvers.statements.reading.grammar.game.starts import start_in_order
from solvers.statements.reading.grammar.lexicon import GRAMMAR, clause, rule

GRAMMAR.idioms(
    rectangle="прямоугольник [из stone]",
    dimension="длина | ширина | высота",
    area="[his] площадь [rectangle] [^ [that_is] произведение [длина] сторона ^]",
)
rule("side_size", "[be] [equal | '='] size=size", lambda size: (size,))
rule(
    "sides",
    "[с] [целый] сторона:plur [be] [equal] it=in_order | один сторона it=side_size [а | и] другой it=side_size"
    " | [his] dimension it=side_size [а | и] dimension it=side_size",
)
clause("[(presented | on_board | у) rectangle] [opening] sizes=sides", lambda sizes: start_in_order(sizes, Heaps(2)))
clause("(presented | on_board) rectangle [с целый сторона]", Heaps(2))
