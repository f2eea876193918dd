"""A token on an endless strip of numbered cells: the number of its cell is the heap, and forward is up."""

from solvers.heaps.language.expressions import compared, name, number
from solvers.statements.reading.facts.conditions import HEAP
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.rules import Doubt, Heaps, Keep, Start
from solvers.statements.reading.grammar.lexicon import clause, rule, table, words
from solvers.statements.reading.grammar.moving.amounts import Amount, Amounts
from solvers.statements.reading.grammar.moving.steps import Options, steps, with_heaps

words(
    strip="[длинный | бесконечный [вправо] | клетчатый | игровой] (полоска | полоса | лента | дорожка)"
    " | (числовой | координатный) (прямая | прямой | ось | луч)",
    cell="клетка | ячейка | поле | точка",
    cell_number="номер | координата",
    numbered="(пронумеровать | занумеровать) [слева направо] [[натуральный] число] [слева направо]"
    " [один ^ два [^ third] [и так далее] | (начиная | начинать) с один]",
    at_cell="(в | на) cell [с] [[целый] cell_number]",
)
rule("third", "n=Number", lambda n: n == 3 or None)
clause(
    "cell strip numbered ^ | ([иметься | 'есть' | дать] strip ((разбить | разделить) на | [состоять] из) cell"
    " | [иметься | 'есть' | дать] strip cell который) [который] numbered (^ | !!Capital)",
    Note.KNOWN_SIZE,
)
clause(
    "cell strip (пронумеровать | занумеровать) [слева направо] [число] от один до n=Number"
    " | [иметься | 'есть' | дать] strip [состоять] из n=Number cell numbered",
    lambda n: (Keep(compared(HEAP, "<=", n)), Note.SHORT_STRIP),
)
clause(
    "{выходить | выйти | выводить | уходить, за (край | предел | граница | конец) [strip], [фишка], forbidden}",
    Note.STAYS_ON_STRIP,
)
clause("{фишка, stands, at_cell x=unknown, [opening], [[на] strip]}", lambda x: (Start((("a", name(x)),)), Heaps(1)))

table("way", {"+": "вправо | вперёд", "-": "влево | назад | к ноль"})
rule("cells", "на n=Number [cell]", lambda n: (Amount(number(n)),))
rule("stride", "amounts=cells ((^ | either) amounts=cells)* | на amounts=quantities", lambda amounts: amounts)


def _strides(amounts: Amounts, sign: str = "") -> Options | None:
    """With no word on the way, it is forward if the story says so."""
    moves, doubt = with_heaps(1, steps(sign or "+", amounts)), Doubt.FORWARD if sign else Doubt.UNDIRECTED
    return moves if sign == "-" or not moves else tuple(move.doubted(doubt) for move in moves)


rule("action", "{carry, [token], amounts=stride [cell], sign=way}", _strides)
rule(
    "action",
    "{carry, [token], !!(на Number ((^ | either) [на] Number)* cell) amounts=stride [cell]} !way",
    _strides,
)
rule(
    "action",
    "{[carry], [token], (в | на) cell"
    " (с moves=comparative cell_number | с cell_number moves=comparative | номер который moves=comparative)}",
    lambda moves: with_heaps(1, moves),
)
rule("reaching", "firstly (carry | поставить | довести) token (в | на | до) cell [с] [cell_number] it=bound")
rule("timed_test", "фишка (be | попасть | попадать) at_cell it=bound | номер cell [с фишка] [be] it=bound")
