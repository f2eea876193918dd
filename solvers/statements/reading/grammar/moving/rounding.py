"""How a division is rounded."""

from dataclasses import replace
from functools import partial

from solvers.heaps.language.moves import Rounding
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.rules import Rounded
from solvers.statements.reading.grammar.lexicon import clause, rule, table, words

words(to_whole="(до | к) [близкий] целый [число | значение] [stone]")
table(
    "rounding_way",
    {
        Rounding.DOWN: "вниз | в (меньший (сторона | ^) | сторона (уменьшение | ноль | нуль | меньший [целый] [число]))"
        " | с недостаток",
        Rounding.UP: "вверх | в (больший (сторона | ^) | сторона (увеличение | больший [целый] [число])) | с избыток",
    },
)
rule("direction", "{it=rounding_way, [to_whole]} [that_is it=rounding_way]")
table(
    "direction",
    {
        Rounding.DOWN: "(до | к) [близкий] меньший [целый] [число | значение] | to_whole снизу | до целый часть"
        " | до (наибольший | близкий) целый [число] не exceed (результат [деление] | частное | 'его')",
        Rounding.UP: "(до | к) [близкий] больший [целый] [число | значение] | to_whole сверху",
    },
)
Scope = tuple[int | str, ...]  # the divisors that some words name, "last" for the last division, "rest" for what stays


def _scoped(mode: Rounding, of: Scope = ()) -> Rounded:
    return Rounded(
        mode, frozenset(n for n in of if isinstance(n, int)), "last" in of, "rest" if "rest" in of else "quotient"
    )


def _rounding(mode: Rounding, pattern: str) -> None:
    rule("rounding", pattern, partial(_scoped, mode))


def _half_left(mode: Rounding, pattern: str) -> None:
    """It says what is left of a halved heap, and so suits "убрать половину" too."""
    rule("rounding", pattern, lambda of=(): replace(_scoped(mode, of), of="left"))


def _scope(name: str, pattern: str) -> None:
    rule(name, pattern, lambda of=(): of)


rule("divisor", "n=Number", lambda n: (n,))
table("odd", {(2,): "нечётный"})
table("in_half", {(2,): "пополам | 'надвое'"})
_scope("by_what", "на of=divisor | в of=divisor раз | of=in_half")
_scope(
    "dividing",
    "(при | после | в результат) [выполнение] (деление [с остаток] | уменьшение) [count stone"
    " | куча:gent] [of=by_what]",
)
# The words for what a division gives, in any order.
_scope(
    "quotient_word",
    "count [stone] [в heap] | результат [деление]"
    " | частное | [который] (получить | получать | получиться | получаться) | дробный | нецелый"
    " | итоговый | новый | 'все' | of=dividing | при [этом] | (при | в случай) необходимость | если 'нужно'"
    " | !Participle остаться"
    " | полученный | (после | в результат) ход | значение | stone | в случай | он | 'оно' | 'она'"
    " | 'его' | 'её' | всегда | деление [производиться | выполняться] | в (оба | весь) случай"
    " | делиться !!(с округление)"
    " | остаток (на стол | !!(direction | округляться | округлять)) | of=odd !!count",
)
rule("quotient_word", "!!Participle (остаться | оставаться)", ("rest",))
rule("quotient_word", "в (этот | последний) случай", ("last",))
rule("quotient_word", "!!(треть | половина | четверть) share=share", lambda share: share[1:])
_scope("quotient", "of=quotient_word*")
_scope(
    "uneven",
    "of=odd | (не divisible | некратный | 'некратно') [of=divisor] evenly | дробь | нецелый | дробный"
    " | не [be] целый | {[of=by_what | поровну], [нацело | без остаток], не делиться}"
    " | {разделить | поделить, поровну | нацело, не (удаваться | получаться) | нельзя | невозможно}"
    " | [of=by_what] (получаться | возникать | оставаться) остаток",
)
_scope(
    "if_odd",
    "[в случай] если (state_word | 'он' | this_heap | be | возникать | уменьшаться of=by_what | [в] результат [деление]"
    " | получить | при деление)* of=uneven state_word* [то] | (при | в случай) ([получение] !не of=uneven | не кратный"
    " of=divisor) [count [stone] | результат | частное | значение] [в heap] | при невозможность деление нацело",
)
words(
    discarded="отбрасываться | отбросить | отбрасывать | выбрасывать | выбрасываться | выкидывать | откидывать"
    " | откидываться | не (учитываться | учитывать | считаться | считать) | игнорироваться | игнорировать | пропадать"
    " | теряться | отсекаться | пренебрегать",
    leftover="(остаток | дробный часть) [[от] (деление | результат [деление] | частное)]",
)
rule("bare_rounding", "mode=direction [that_is округлять mode=direction]", _scoped)
rule(
    "rounding",
    "[of=if_odd] of=quotient [с [последующий] | must | быть | производиться | выполняться | использоваться"
    " | применяться] (округляться | округление | округлить | округлять | 'округл' | 'окр') [при этом] [производиться"
    " | выполняться | происходить | must | идти] [по правило] of=quotient mode=direction [результат] [of=if_odd]",
    _scoped,
)
_rounding(
    Rounding.DOWN,
    "[of=if_odd] of=quotient ((leftover | (при наличие | если [при деление] (be | возникать)) остаток [то] (он"
    " | 'его')) [при (деление | этом)] (discarded | (убираться | удаляться) [из heap]) | (с отбрасывание | без учёт"
    " | отбросить | отбрасывать) leftover)"
    " [^ this_heap оставаться частное]",
)
_rounding(
    Rounding.DOWN,
    "[of=if_odd] of=quotient [(count stone | уменьшить) of=by_what] [оставаться count stone equal результат]"
    " целочисленный деление"
    " [текущий count of=by_what] | деление [считаться | be] целочисленный | 'целочисленно'"
    " | (под деление пониматься | использоваться | выполняться | применяться) целочисленный деление"
    " | деление [производиться | выполняться] нацело !!(остаток | дробный)",
)
_rounding(
    Rounding.DOWN,
    "[of=if_odd] [от] of=quotient [this_heap]"
    " (браться | брать | взять | оставаться | оставить | оставлять | учитываться) [только | count stone equal] ['его']"
    " (целый часть [от] [результат [деление] | частное | ['его'] деление [count stone] [of=by_what]]"
    " | неполный частное) | ^ (неполный частное | целый часть) ^",
)
_rounding(
    Rounding.DOWN,
    "(неполный | нецелый) stone отбрасываться | (!!(Any* остаток) of=if_odd лишний stone"
    " | лишний stone (остаться (при | после | от) | мешать) деление) [тоже] (отбрасываться | выбрасываться | убираться)"
    " | !!(Any* нечётный) [of=quotient] of=if_odd ({сначала, putting, один stone, [из (она | heap)]} [а] (затем"
    " | потом) (уменьшать в два раз | делить [остаться | остаток | heap] пополам) | {перед деление, putting, один"
    " stone, [из (она | heap)]})",
)
table("floor", {Rounding.DOWN: "'⌊'", Rounding.UP: "'⌈'"})
rule(
    "rounding",
    "[из unknown [stone] result_is] mode=floor unknown '/' of=divisor ('⌋' | '⌉')",
    _scoped,
)
_rounding(Rounding.DOWN, "^ unknown '/' '/' of=divisor ^")
clause("[где] '⌊' unknown '⌋' [это] целый часть [число] unknown", Note.WHOLE)
table("nearest", {Rounding.DOWN: "близкий меньший целый [число]", Rounding.UP: "близкий больший целый [число]"})
rule(
    "rounding",
    "[of=if_odd] of=quotient [this_heap] (браться | брать | оставаться | заменяться [на]) mode=nearest",
    _scoped,
)
rule("rounding", "it=exact_division")
_scope("is_left", "of=if_odd [this_heap] (оставаться | остаться) [this_heap] на один [stone]")
words(
    is_taken="убираться | забираться | удаляться | убирать | забирать | съедать | вытаскивать | вынимать",
    a_half="[из [два] [почти равный]] (часть | половина)",
    than_taken="[stone] чем (убираться | убрать)",
)
_half_left(
    Rounding.UP,
    "of=if_odd {лишний stone, оставаться, [this_heap]} | of=is_left more than_taken"
    " | of=if_odd [this_heap] ((оставаться | остаться) больший | is_taken меньший) a_half"
    " | !!(Any* нечётный) of=if_odd {сначала | перед деление, добавить | добавлять"
    " | добавляться, один stone, [в heap]}",
)
_half_left(
    Rounding.DOWN,
    "!(Any* остаток) of=if_odd {лишний [stone], [mover], [тоже | также], is_taken | выбрасываться}"
    " | of=is_left less than_taken | of=if_odd [this_heap] ((оставаться | остаться) меньший | is_taken больший) a_half",
)
rule(
    "rounding",
    "[of=if_odd] {count [stone] | половина | часть, !!Participle putting [stone], округляться | округлять"
    " | [с] округление}"
    " mode=direction",
    lambda mode, of=(): replace(_scoped(mode, of), of="share"),
)
clause("(дробный | нецелый) [count] stone (не бывать | быть не мочь)", Note.WHOLE)
clause("[that_is | since | '/' '/' [это] ^] said=rounding", lambda said: said)
clause("of=dividing !!деление said=rounding", lambda of, said: replace(said, by=said.by | _scoped(said.mode, of).by))
