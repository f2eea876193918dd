"""The range of an unknown, as an inequality or in words."""

from solvers.heaps.language.expressions import Node, between, compared, name, number
from solvers.statements.reading.facts.conditions import about, is_exact, is_vague
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.rules import Fixed, Range
from solvers.statements.reading.grammar.lexicon import clause, rule, table, words

table("relation", {"<=": "'≤'", "<": "'<'", ">=": "'≥'", ">": "'>'", "!=": "'≠'"})
rule("signed", "it=formula")
rule("signed", "'-' n=Number", lambda n: number(-n))
rule("chain", "x=formula sign=relation y=signed", lambda x, sign, y: compared(x, sign, y))
rule(
    "chain",
    "x=signed s=relation y=formula t=relation z=signed",
    lambda x, s, y, t, z: Node("compare", (x, y, z), signs=(s, t)),
)
words(
    whole="(целый | натуральный | положительный | любой | некоторый | произвольный)+ [число | значение]",
    varies="be | выбираться | браться | мочь быть | [мочь] принимать | пробегать | мочь равняться | изменяться"
    " | меняться | варьироваться | заключить",
    satisfies="(удовлетворять | ограничить | подчиняться) [двойной | следующий] (неравенство | условие | ограничение)",
)


def bounded_by(x: str, bound: Node, natural: bool = False) -> Node | None:
    if natural and bound.signs == ("<=",) and bound.args[0].name:
        return between(1, name(x), bound.args[1])
    return None if is_vague(bound) or is_exact(bound) else about(bound, x)


rule("range", "[unknown satisfies] it=chain")
rule("natural", "!!([любой] [целый] (натуральный | положительный)) whole | '∈' 'n'")
rule("range", "x=unknown ^ natural до n=Number включительно", lambda x, n: between(1, name(x), n))
rule("range", "x=unknown '∈' 'n'", lambda x: compared(name(x), ">=", 1))
rule(
    "range",
    "[[допустимый | возможный | рассматриваться] значение | число | диапазон [значение]] x=unknown [varies]"
    " [(natural=natural | !natural whole) [и [varies]] | значение | [один] из (число:plur | значение:plur) !!от]"
    " bound=bounds",
    bounded_by,
)
rule("range", "x=unknown [целый] (натуральный | положительный) [целый] [число]", lambda x: compared(name(x), ">=", 1))
rule("range", "x=unknown [целый] неотрицательный [целый] [число]", lambda x: compared(name(x), ">=", 0))
clause(
    "[где | !Opens that_is | при | для | this_task | we_say | гарантироваться что | [про unknown"
    " | о unknown] известно [лишь | только] что | [[мы] быть] (рассматриваться | рассматривать | допускаться) [только]"
    " | ограничение [на unknown] ^^ | [(для | на) unknown] (выполняться | выполнить | справедливый | верный | наложить"
    " | действовать) [двойной] [неравенство | условие | ограничение] | ^ (такой что | при условие что | с (условие"
    " | ограничение)) !!chain] bounds=range",
    lambda bounds: Range(bounds) if bounds.names else None,
)
clause("(opening | initial) !!unknown bounds=range", lambda bounds: Range(bounds), "aside")
clause(
    "^ [где] !Word low=Number & !Dash !Tight x=unknown !^ !Word high=Number ^ !stone",
    lambda low, x, high: (Range(between(low, name(x), high)), Note.SIGNS_LOST) if low < high else None,
    "aside",
)
clause("^ ['само'] unknown {divisible Number | быть property, мочь} ^", Note.WHOLE)
clause("[где | известно что | число] unknown [be] (целый [число] | [некоторый] параметр [задача] ^)", Note.WHOLE)
clause("^ that_is [opening] the_game ещё не finish ^", Note.KNOWN_SIZE)
clause("[при | если | пусть | для] x=unknown ('=' | равный) n=Number", lambda x, n: Fixed(x, n))
