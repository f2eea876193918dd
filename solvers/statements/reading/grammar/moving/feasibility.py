"""The provisos that a move can be made at all: that there are enough stones, and that a division is exact."""

from solvers.heaps.language.expressions import applied, compared
from solvers.heaps.language.moves import Rounding
from solvers.statements.reading.facts.conditions import HEAP, remainder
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
    " of_stock*}",
    on_hand="suffice | {in_stock, (они | столько | [нужный | такой count] stone | own_heap)*}"
    " | ['их'] наличие [stone] [own_heap] | [это] (возможный | возможно | 'можно' [do] ^)",
    short_of="{не (хватать | хватить) | недостаточно | недостаточный count | нехватка | недостаток"
    " | less [stone] чем (требоваться | must) (taking | для ход), of_stock*}",
    only_when="solely (when | при [условие])",
    unnamed_move="[такой | этот | данный | соответствовать | любой] act | taking [!Single stone] [из heap]",
    than_there_are="чем (there_now this_heap there_now | ['их'] !!be there_now ^)",
    not_too_many="не more [stone] than_there_are",
    too_many="taking [aim] (more [stone] | stone more) than_there_are",
)
rule("not_empty", "непустой | не пустой", 1)
# A plain guard, "если в куче не менее двух камней", is read as one.
rule(
    "feasible",
    "moves=action & ((proviso | [только] при) (on_hand | (куча:sing | она | each=both_heaps) n=not_empty) ^"
    " | proviso {[own_heap | each=each_heap], in_stock, n=Number [stone]} | [но] not_too_many | proviso !(guard ^)"
    " {[own_heap | each=each_heap], [in_stock], (хотя бы | не less [чем] | как минимум) n=Number [stone]} ^)",
    _taking,
)
clause(
    "{[use], unnamed_move, can_do} (only_when | если) suffice (^ | !!и) | !!(Any* must) !!(Any* (heap"
    " | ход)) suffice !Any"
    " | {[use], unnamed_move, cannot_do, (when | при) short_of [то]} | {[mover] forbidden, too_many, [из heap]}"
    " | {[use], unnamed_move (для | на | при) который short_of, cannot_do} | уходить в минус forbidden"
    " | {taking, may} (только (тот count stone который | столько stone сколько) there_now this_heap there_now"
    " | not_too_many) | {из пустой heap, [ничто], taking [stone], forbidden}"
    " | count stone [в heap] [никогда] (не (мочь | must) be | не (бывать | be)) (отрицательный | less ноль)"
    " | отрицательный count stone [в heap] (быть не мочь | не бывать)"
    " | {[use], ход [который] приводить к отрицательный count stone, cannot_do}",
    Note.ENOUGH,
)
clause(
    "which=permitted only_when on_hand ^",
    lambda which: Restriction(which, compared(HEAP, ">=", which.amount or 1)) if which.sign == "-" else None,
)

words(
    without_rest="нацело | без остаток",
    comes_out="(state_word | this_heap | это)* делиться evenly !на | делимость [нацело]"
    " | {деление | 'оно' | это, [may], [do | выполняться | производиться | происходить | получаться | возможный],"
    " without_rest} | {результат [деление] | частное | получаться, [при этом], [be], целый [count [stone]]}",
)
rule(
    "exact_division",
    "(proviso | [только] при [условие]) comes_out | [но] [только] если [это] (возможный | возможно) !на"
    " | [только] без остаток",
    Rounded(Rounding.EXACT, last=True),
)
table(
    "division",
    {
        Rounded(Rounding.EXACT): "(деление | делить | разделить) [count [stone] | heap] | act | (уменьшать | уменьшить"
        " | уменьшение) [count [stone] | heap] в несколько раз",
        Rounded(Rounding.EXACT, last=True): "(такой | этот | данный | последний) act",
    },
)
rule(
    "feasible",
    "moves=action & ^ ([ход] can_do only_when | solely для) when=guard ^",
    lambda moves, when: (
        (*moves[:-1], moves[-1].only_if(when)) if {when} == {*map(remainder, moves[-1].divisors)} else None
    ),
)
rule("with_a_rest", "of=if_odd", lambda of: not of or None)
clause(
    "{[use], it=division, can_do | выполняться | производиться} (only_when comes_out | solely without_rest)"
    " | {[use], it=division, cannot_do, with_a_rest} | {[use], it=division (при | после) который"
    " получаться (нецелый | дробный) count [stone], cannot_do}",
    lambda it: it,
)
