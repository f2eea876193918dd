"""How a division is rounded."""

from solvers.heaps.language.moves import Rounding
from solvers.statements.reading.facts.rules import Rounded
from solvers.statements.reading.grammar.lexicon import clause, rule, table, words

table(
    "direction",
    {
        Rounding.DOWN: "вниз | (до | к) [близкий] меньший [целый] [число | значение] | в меньший сторона"
        " | с недостаток | (вниз | в меньший сторона) до [близкий] целый [число]"
        " | до [близкий] целый [число] (вниз | в меньший сторона)",
        Rounding.UP: "вверх | (до | к) [близкий] больший [целый] [число | значение] | в больший сторона | с избыток"
        " | (вверх | в больший сторона) до [близкий] целый [число]"
        " | до [близкий] целый [число] (вверх | в больший сторона)",
    },
)
words(
    quotient="(count [stone] [в heap] | результат [деление] | частное | получить | дробный | нецелый | при [этом"
    " | деление | необходимость] | остаться | полученный | (после | в результат) (деление | уменьшение)"
    " | при уменьшение | значение | stone | в [этот] случай | он | 'оно' | всегда | деление [производиться"
    " | выполняться])*",
    if_odd="([в случай] если (state_word | в heap | уменьшаться в два раз | результат [деление] | be"
    " | при деление)* (нечётный | (не divisible | некратный | 'некратно') [Number] evenly | не делиться evenly"
    " | нецелый | дробный | не целый) state_word* [то] | при нечётный [count] [stone] [в heap]"
    " | при нецелый результат | в случай нечётный count [stone] [в heap])",
)
rule(
    "rounding",
    "[if_odd] quotient [с] (округляться | округление | округлить | округлять) [производиться | выполняться"
    " | происходить | must | идти] quotient it=direction [результат]",
)
rule(
    "rounding",
    "[if_odd] quotient ((остаток [от деление] | дробный часть) [при (деление | этом)] (отбрасываться | отбросить"
    " | отбрасывать | не учитываться) | (с отбрасывание | отбросить | отбрасывать) (остаток [от деление]"
    " | дробный часть))",
    Rounding.DOWN,
)
rule(
    "rounding",
    "[if_odd] quotient [count stone в Number раз] [оставаться count stone equal результат] целочисленный деление"
    " [текущий count на Number] | деление целочисленный | целочисленный деление | деление [производиться"
    " | выполняться] нацело !!(остаток | дробный) | 'целочисленно' | quotient (браться | оставаться | взять"
    " | оставить) [только] целый часть [от] [результат | частное | деление]"
    " | if_odd сначала putting один stone [а] затем уменьшать в два раз",
    Rounding.DOWN,
)
words(
    is_left="if_odd [в heap] (оставаться | остаться) [в heap] на один [stone]",
    than_taken="[stone] чем (убираться | убрать)",
)
# These say what is left of a halved heap, so they suit "убрать половину" too.
table(
    "half_left",
    {
        Rounding.UP: "is_left more than_taken | if_odd (оставаться | остаться) больший (часть | половина)",
        Rounding.DOWN: "is_left less than_taken | if_odd (оставаться | остаться) меньший (часть | половина)",
    },
)
rule(
    "rounding",
    "[но] [только] если [оно | count [stone] [в heap] | это] (делиться evenly | возможный | возможно) !на"
    " | [только] без остаток",
    Rounding.EXACT,
)
clause("mode=rounding", lambda mode: Rounded(mode))
