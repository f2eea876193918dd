"""An example in a free order of words that can tell of nothing but a move: a position, and then every one that it
leads to. It does not count as announced, so the game must bear out each of its numbers."""

from solvers.statements.reading.facts.examples import Example, Positions, Suppose, Turn
from solvers.statements.reading.grammar.lexicon import clause, rule, words

words(
    of_a_move="в | из | до | к | от | у | за | при | для | с | после | перед | если | 'то' | когда | тогда"
    " | сейчас | и | либо | или | heap | stone | a_place | [один | первый | следующий] ход | mover | rival | Player"
    " | они | be | get | may | сделать | turning | result_is | иметь | результат | последовать | следовать | попасть"
    " | for_instance | такой | следующий | '→' | '-' '>' | один из | count | equal | так чтобы | opening"
    " | в (некоторый | какой то) момент | at_present | 'увеличить' | вариант",
)
rule("a_result", "!!(Number !operator) n=Number", lambda n: ((n,),))
rule("a_result", "it=bracket")
rule(
    "a_result",
    "x=Number sign=operator y=Number '=' n=Number | n=Number ^ x=Number sign=operator y=Number",
    lambda x, sign, y, n: ((n,),) if {"+": x + y, "-": x - y, "*": x * y}[sign] == n else None,
)
rule("how_many", "!!Word it=Number (ход | вариант | исход | продолжение | позиция | результат) [ход]")


def _all_results(source: Positions, results: Positions, n: int | None = None, again: Positions = ()) -> Example | None:
    if len(results) < 2 or n not in (None, len(results)) or not {*again} <= {*source}:
        return None
    return Example((Suppose(source), Turn("may", results=results)))


clause(
    "(for_example | !!Opens) of_a_move* [unknown '='] (source=a_result | source=pair | !!one_of_heaps source=situation)"
    " of_a_move* [n=how_many] (of_a_move* [again=a_result '→'] results=a_result)+ [stone] [и {ничего, 'больше'}] !Any",
    _all_results,
    "loose_example",
)
