"""The provisos that a move can be made at all: that there are enough stones, and that a division is exact."""

from solvers.heaps.language.expressions import applied, compared
from solvers.heaps.language.moves import Rounding
from solvers.statements.reading.facts.conditions import HEAP
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.rules import Restriction, Rounded, X
from solvers.statements.reading.grammar.lexicon import clause, rule, table, words
from solvers.statements.reading.grammar.moving.steps import Options


def _taking(moves: Options, n: int | None = None, each: bool = False) -> Options | None:
    """The moves as they are, if all that the proviso asks for is the stones that they take."""
    takes = all(move.value.op == "-" and not move.divisors for move in moves)
    fits = n is None or (moves[-1].value == applied("-", X, n) and each == (moves[-1].target == "each"))
    return moves if takes and fits else None


rule("taking", "sign=putting", lambda sign: sign == "-" or None)
words(
    own_heap="this_heap | в куча:sing из который ['их' | stone] (taking | shifting) [stone]",
    each_heap="в (каждый [heap | of_heaps] | all_heaps)",
    both_heaps="оба heap",
    in_stock="'есть' | найтись | набраться | иметься",
    of_stock="stone | они | be | at_present | own_heap | each_heap | в heap_letter [heap]"
    " | (для | на) ([этот | такой] (ход | taking) | он | 'этого' | 'это')",
    suffice="{хватать | хватить | достаточно | (достаточный | нужный | необходимый | требовать) count, [must],"
    " of_stock*} | {in_stock, (они | столько | [нужный | такой count] stone | own_heap)*}"
    " | наличие [stone] [own_heap] | [это] (возможный | возможно | 'можно' [do] ^)",
    short_of="{не (хватать | хватить) | недостаточно | недостаточный count | нехватка | недостаток"
    " | less [stone] чем (требоваться | must) (taking | для ход), of_stock*}",
    only_when="solely (when | при [условие])",
    bare_move="[такой | этот | данный | соответствовать | любой] act",
    unnamed_move="bare_move | taking [!Single stone] [из heap]",
    than_there_are="чем (there_now this_heap there_now | ['их'] !!be there_now ^)",
    not_too_many="не more [stone] than_there_are",
    too_many="putting [aim] (more [stone] | stone more) than_there_are",
)
rule(
    "feasible",
    "moves=action & ((proviso | [только] при) (['их'] suffice | (куча:sing | она | each=both_heaps) (непустой"
    " | не пустой)"
    " n=a_stone) ^ | [но] not_too_many)",
    _taking,
)
rule("a_stone", "", 1)
# A plain guard, "если в куче не менее двух камней", is read as one.
rule(
    "feasible",
    "moves=action & proviso !(guard ^) {[own_heap | each=each_heap], [in_stock],"
    " (хотя бы | не less [чем] | как минимум) n=Number [stone]} ^"
    " | moves=action & proviso {[own_heap | each=each_heap], in_stock, n=Number [stone]}",
    _taking,
)
clause(
    "{[use], unnamed_move, can_do} only_when ['их'] suffice ^ | {[use], unnamed_move, cannot_do, (when"
    " | при) short_of [то]}"
    " | {[use], unnamed_move (для | на | при) который short_of, cannot_do} | !!(Any* must) !!(Any* (heap"
    " | ход)) suffice !Any"
    " | {[mover] forbidden, too_many, [из heap]} | {putting, may} (только (тот count stone который | столько stone"
    " сколько) there_now this_heap there_now | not_too_many) | {из пустой heap, [ничто], putting [stone], forbidden}"
    " | count stone [в heap] [никогда] (не (мочь | must) be | не (бывать | be)) (отрицательный | less ноль)"
    " | отрицательный count stone [в heap] (быть не мочь | не бывать) | уходить в минус forbidden"
    " | {[use], ход [который] приводить к отрицательный count stone, cannot_do}",
    Note.ENOUGH,
)
clause(
    "which=permitted only_when ['их'] suffice ^",
    lambda which: (
        Restriction(which, compared(HEAP, ">=", which.amount)) if which.sign == "-" and which.amount else None
    ),
)

words(
    without_rest="нацело | без остаток",
    comes_out="(state_word | this_heap | это)* делиться evenly !на | делимость [нацело]"
    " | {деление | 'оно' | это, [may], [do | выполняться | производиться | происходить | получаться | возможный],"
    " without_rest} | {результат [деление] | частное | получаться, [при этом], [be], целый [count [stone]]}",
)
rule(
    "exact_division",
    "(proviso | [только] при [условие]) comes_out | [но] [только] если [это] (возможный | возможно) !на",
    Rounded(Rounding.EXACT, last=True),
)
rule("exact_division", "[только] без остаток", Rounded(Rounding.EXACT, last=True))
table(
    "division",
    {
        Rounded(Rounding.EXACT): "(деление | делить | разделить) [count [stone] | heap] | act | (уменьшать | уменьшить"
        " | уменьшение) [count [stone] | heap] в несколько раз",
        Rounded(Rounding.EXACT, last=True): "(такой | этот | данный | последний) act",
    },
)
rule("with_a_rest", "of=if_odd", lambda of: not of or None)
clause(
    "{[use], it=division, can_do | выполняться | производиться} (only_when comes_out | solely without_rest)"
    " | {[use], it=division, cannot_do, with_a_rest} | {[use], it=division (при | после) который"
    " получаться (нецелый | дробный) count [stone], cannot_do}",
    lambda it: it,
)
