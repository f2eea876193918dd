"""Moves that are told by their result: "камней становится вдвое больше", "заменить n на 2n"."""

from dataclasses import replace

from solvers.heaps.language.expressions import Node, applied, name, substituted
from solvers.heaps.language.moves import Rounding
from solvers.statements.reading.facts.rules import Action, X, Y
from solvers.statements.reading.grammar.lexicon import rule, table, words
from solvers.statements.reading.grammar.moving.steps import Options, aimed, changed, step

table(
    "than_before",
    {
        "+": "'больше' | 'большую' | 'большим' | 'большее' | 'большей' | 'выше' | 'длиннее'",
        "-": "'меньше' | 'меньшую' | 'меньшим' | 'меньшее' | 'меньшей' | 'ниже' | 'короче'",
    },
)
words(
    than_it_was="чем (['оно' | 'она' | 'их'] be | be this_heap | 'раньше') ^ | предыдущий | прежний | текущий"
    " | исходный | стереть:past | !чем"
)
rule("comparative", "n=times_over [число]", lambda n: (step("*", n),))
rule("comparative", "{degrees=degree, sign=than_before} than_it_was", changed)
# "Камней становится вдвое больше" tells what a move does, but is none by itself.
rule(
    "effect",
    "{stone | count [stone] | 'их' | куча:sing | 'она', [count [stone] | stone], [this_heap],"
    " [must] (стать | становиться | оказаться | остаться), [either] it=comparative}",
)
rule(
    "effect",
    "{['их'] count [stone] | куча:sing | 'она', [this_heap], !!(Past | Finite) sign=changing, degrees=degree}",
    changed,
)
rule("effect", "{count [stone] | куча:sing | 'она', [this_heap], n=multiplying}", lambda n: (step("*", n),))
rule("action", "do так (чтобы | что) it=effect")
rule(
    "action",
    "{оставить | оставлять, aims=object*, !!factors degrees=degree sign=than_before than_it_was}",
    lambda sign, degrees, aims=(): changed(sign, degrees, aims) if sign == "-" else None,
)
rule(
    "action",
    "([sign=putting] aim* столько [stone] | (sign=putting aim* !Single stone | (дополнить | пополнить) object) так)"
    " чтобы moves=effect",
    lambda moves, sign="+": moves if (moves[0].sign in "+*") == (sign == "+") else None,
)
rule(
    "action",
    "({replacing, [some_heap из] число | 'его' | куча:sing} [на] | {стирать | стереть, [some_heap из] число | 'его'}"
    " и {writing_down, [вместо 'него']}) [either] [новый | другой] [число] [который]"
    " [either] moves=comparative ((either | ^) ([на] [число] moves=comparative | moves=part_of_quotient))*",
    lambda moves: moves,
)
rule(
    "action",
    "{сделать | делать, aims=object*, degrees=degrees sign=than_before than_it_was | sign=than_before degrees=degrees}",
    changed,
)
rule(
    "action",
    "((сделать | делать | get) (куча:sing | число) [который] | сделать ['её' | 'его']) [either] moves=comparative"
    " (& either moves=comparative)+",
    lambda moves: moves,
)

# "Заменить одно из чисел на их сумму", "заменить число n на n + 1 или 2n".
words(replacing="(заменить | заменять) !the_numbers", writing_down="писать | написать | записывать | записать")
table(
    "new_value",
    {
        applied("+", X, Y): "сумма (of_both | оба | [count] stone в all_heaps) | они сумма",
        applied("*", X, Y): "произведение of_both | они произведение",
        applied("abs", applied("-", X, Y)): "модуль (разность of_both | они разность)",
        applied("-", name("sum"), X): "сумма [Number] (другой | остальной) [Number] [число]",
    },
)
rule(
    "action",
    "{replacing, aims=object+, [на] value=new_value} | (стирать | стереть) aims=object+ и {writing_down, вместо 'него'}"
    " value=new_value",
    lambda value, aims: aimed((Action.making(value),), aims),
)


def by_formulas(values: tuple[Node, ...], x: str | None = None) -> Options | None:
    """Moves that are told by what becomes of one letter."""
    x = x or min(values[0].names, default="")
    fits = all(value.names == {x} and value.args for value in values)
    actions = (_by_formula(substituted(value, {x: X})) for value in values)
    return tuple(replace(action, heaps=1 if x == "S" else None) for action in actions) if fits else None


def _by_formula(value: Node) -> Action:
    """Only "целая часть" brings a division into a formula."""
    action = step("*", value.args[0]) if value.op == "*" and value.args[1] == X else Action.making(value)
    return replace(action, rounding=Rounding.DOWN) if action.divisors else action


rule("formulas", "[на | в | к | [heap] из] [число | позиция] value=formula", lambda value: (value,))
rule("formulas", "[на | в | из] [число | позиция] x=unknown !!Dash n=Number", lambda x, n: (applied("-", name(x), n),))
rule(
    "formulas",
    "[на | в | из] (целый часть [от] [число | частное] x=unknown | x=unknown '/') '/' n=Number"
    " | [на | в | [heap] из] '⌊' x=unknown '/' n=Number '⌋' [^ целый часть ^]",
    lambda x, n: (applied("/", name(x), n),) if n > 1 else None,
)
rule(
    "action",
    "((replacing | замена) [число] x=unknown | число x=unknown заменяться | если this_heap [be] x=unknown stone"
    " то {[per_move | после ход], [mover], [из 'неё' | this_heap], may (get | сделать) | [мочь] (стать | оказаться"
    " | быть)} [heap из] | x=unknown '=' !!(unknown operator | Number ('*' | !!Tight) unknown) | (перейти | переходить)"
    " от [число] x=unknown | x=unknown '→' | (превратить | превращать) [heap из | число] x=unknown [stone] в [heap из]"
    " | (перевести | переводить) (heap из | число | позиция) x=unknown [stone] в [heap из] | [get] из [heap (из | в)"
    " | число | позиция] x=unknown [stone] [per_move] [may] [get | (перейти | переход) в] [heap (из | в)"
    " | позиция]) [either] values=formulas (& (either | ^ | и !!(formulas !Any)) !(unknown ('→'"
    " | '=')) values=formulas)* [stone]",
    by_formulas,
)
