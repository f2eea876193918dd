"""On which move a win comes."""

from solvers.statements.reading.facts.questions import SOONER
from solvers.statements.reading.grammar.asking.circumstances import MAX_DEPTH, Circumstances, on_moves
from solvers.statements.reading.grammar.lexicon import GRAMMAR, rule, table, words


def _up_to(n: int) -> Circumstances | None:
    return (("moves", tuple(range(n + 1))),) if 1 <= n <= MAX_DEPTH else None


def _listed(ns: tuple[int, ...], run: bool = False) -> Circumstances | None:
    """ "Один-три хода" and "первым или максимум третьим" may be runs, so no move may be skipped."""
    return on_moves(ns) if not run or max(ns) - min(ns) < len(ns) else None


words(at_worst="в крайний случай | максимум", up_to="[[ход] either | ход ^] at_worst | & ^", and_so_on="^ | !!Word")
rule("nth", "[свой | 'его' | 'её'] [самый] n=ordinal [же] [по счёт] [свой | ('его' | 'её') !!ход]", lambda n: (n,))
rule("nth", "[свой] !Word n=Number !!([either Number] 'ходом')", lambda n: (n,))
rule(
    "timing",
    "[уже | именно | ровно | либо | или | только | лишь | строго] [на | в | во | за | с] ns=nth"
    " (([ход] either | ход ^ !!([на] nth [ход] either) | run=up_to) [на | с] ns=nth)* (ход | попытка)"
    " | [уже | либо] [на | с] ns=nth ход either [на | с] ns=nth !ход",
    _listed,
)
rule(
    "timing",
    "[уже | именно | ровно | только] [на | с] !Player ns=nth (either [на | с] ns=nth)* !ход !игрок !bad !either"
    " (^^ | !!(но | а | однако | зато | причём | against | ^ (если | нет) | у)"
    " | !!(не (гарантированно | всегда | наверняка)) | !!(him guaranteed | нельзя | нет | не при любой)"
    " | !!([он] [гарантированно | ещё | уже | пока] [не] able | [он] [гарантированно] present))",
    lambda ns: on_moves(ns),
)
rule(
    "timing",
    "[свой] один [свой | единственный] ход:ablt | сразу [же] [!^ первый ход] | немедленно | тут же | тотчас"
    " | с один ход | моментально | мгновенно | с первый раз | сходу | с ходу | сразу [же] !^ один ход:ablt",
    on_moves((1,)),
)
rule(
    "timing",
    "[ровно | именно] !!('одним' | 'двумя' | 'тремя') ns=many ([ход] either ns=many)* (ход:ablt | ^ !either !ход"
    " | !!([он] [не] able))",
    on_moves,
)
rule("timing", "[свой] (ответный | следующий) [же] [свой] ход:ablt | на следующий [же] ход", (("early", True),))
rule("many", "[свой] n=Number [свой | собственный]", lambda n: (n,))
words(
    having_made="(потратить | затратить | использовать) [на это] | do [за (партия | игра | весь (партия | игра))]",
    merely="[всего | лишь | только | всего лишь]",
)
rule(
    "timing",
    "(за | в | do) ns=many ([ход] (either | run=and_so_on) [за | в] ns=many)+ [свой] ход"
    " | (just (за | в) | (за | в | having_made) just) ns=many ход",
    _listed,
)
# "Ход" is left out: "..., а за один не может", "..., но может за два".
rule(
    "timing",
    "за ns=many (^ | !!([гарантированно] ([не] (able | present) | win [он] не able) | against)) !ход",
    lambda ns: (on := on_moves(ns)) and (*on, ("loose", ns != (1,))),
)
words(or_sooner="either (ещё | даже)* ('быстрее' | 'раньше' | 'ранее' | less)")
rule("timing", "за n=Number [свой] ход or_sooner | за n=Number or_sooner ход", _up_to)
rule("timing", "[на] ns=nth ход or_sooner", lambda ns: _up_to(ns[0]))
rule(
    "timing",
    "(за | с) (любой | какой угодно | произвольный | некоторый | конечный) count ход | за сколько угодно ход"
    " | рано или поздно | (неважно | не важно | всё равно) (за сколько ход | [на] какой [по счёт] ход)"
    " | (на | в) любой по счёт ход | сколько бы ход {['ему' | 'ей'], [для это], ни (потребоваться | понадобиться)}"
    " | (regardless | без ограничение [на | по]) count ход | count ход (не важный | не ограничить | любой)",
    (("whenever", True),),
)
rule("timing", "!Initial в n=Number !Any", lambda n: on_moves((1,)) if n == 1 else None)
rule(
    "timing",
    "[уже | именно] !!('первым' | 'вторым' | 'третьим') ns=nth (either ns=nth)* (^ | !!Edge) !nth !either !ход",
    on_moves,
)
rule("timing", "если не ns=nth [ход] то ns=nth [ход] | ns=nth '/' ns=nth ход", on_moves)
rule("timing", "сразу either [на | с] второй [свой] ход", on_moves((1, 2)))
rule(
    "timing",
    "один из (n=Number [свой] первый | [свой] первый n=Number) [свой] ход",
    lambda n: on_moves(tuple(range(1, min(n, MAX_DEPTH + 1) + 1))),
)
rule("timing", "к ns=nth ход", lambda ns: (within := _up_to(ns[0])) and (*within, ("loose", True)))
rule("timing", "!(Initial !Word) в ns=many ^ !ход !either", lambda ns: on_moves(ns) if ns == (1,) else None)
rule("timing", "за ход", on_moves((1,)))
rule("timing", "в (предел | течение) [первый !!(Number свой)] n=Number [свой] ход", _up_to)
rule("timing", "(после | !!Gerund do) !!свой ns=nth ход | !!Gerund do !!(первый свой) ns=nth ход", on_moves)
rule("timing", "за ns=many (either [за] ns=many)+ (^ | !Any) !ход", on_moves)

rule("timing", "в ns=many ход", lambda ns: (on := on_moves(ns)) and (*on, ("counted", True)))
rule(
    "timing",
    "(merely за merely | having_made merely) ns=many ход [за (партия | игра)]",
    lambda ns: (on := on_moves(ns)) and (*on, ("loose", ns != (1,))),
)
rule(
    "timing",
    "[за | having_made] (не (more | 'длиннее') [чем] | максимум | самый больший) [за | в] [свой] n=Number [свой"
    " | собственный] (ход | !!against)",
    _up_to,
)
rule("timing", "[за | having_made] (less | 'быстрее') [чем] [за | в] n=Number [свой] ход", lambda n: _up_to(n - 1))
rule(
    "timing",
    "(не ('позже' | 'позднее') [чем] [на | за] | максимум | самый позднее) [на | с] ns=nth"
    " (ход | !!against | ^ !ход !either)",
    lambda ns: (within := _up_to(ns[0])) and (*within, ("loose", True)),
)
rule(
    "timing",
    "(по крайний мера | хотя бы) [на] ns=nth ход",
    lambda ns: (within := _up_to(ns[0])) and (*within, ("depends", True)),
)
rule("timing", "за меньший count ход | 'быстрее' | 'раньше' | 'ранее' ^", (("moves", SOONER),))
rule("timing", "('раньше' | 'ранее') ns=nth ход", lambda ns: _up_to(ns[0] - 1))
rule("timing", "ни ns=nth [ход] (ни ns=nth [ход])+ | ни за ns=many [ход] (ни за ns=many [ход])+", on_moves)


def _of_both(ns: tuple[int, ...]) -> Circumstances | None:
    """Moves that are numbered through the game, as one player's own."""
    own = on_moves(tuple((n + 1) // 2 for n in ns)) if len({n % 2 for n in ns}) == 1 else None
    return own and (*own, ("side", 1 - ns[0] % 2), ("counted", True))


# "Ходом П2" is the first player's second move, and "В1" the other's first.
GRAMMAR.idioms(first_seat="'п'")
table("seat_letter", {0: "first_seat", 1: "'в'"})
rule("coded_move", "!!Initial seat=seat_letter !^ n=Number", lambda seat, n: (2 * n - 1 + seat,))
rule("timing", "([свой] ход:ablt | на ход) ns=coded_move (either [ход] ns=coded_move)* | ^ ns=coded_move ^", _of_both)
rule("ply", "n=ordinal", lambda n: (n,))
rule("plies", "n=Number", lambda n: (n,))
words(
    by_both="считать ход (оба [игрок] | Player и Player) | (оба игрок | на двое) [вместе]"
    " | в общий сложность у оба [игрок] | ход оба игрок считаться [вместе]",
    game_move="по общий счёт ход | ход (по общий счёт | [от начало] ('игры' | 'партии') [by_both] | by_both)",
)
rule(
    "timing",
    "^ [причём] a_move_each | a_move_each и",
    lambda: _of_both((2,)),
)
words(
    a_move_each="(everyone | both) [успеть] !!(Past | Infinitive) do [just | merely] по один ход"
    " | (в | за) the_game [всего] быть do [just | merely] два ход [by_both | по один (у | от) каждый [игрок]]"
)
rule("timing", "[уже] [на] ns=ply (either [на] ns=ply)* game_move | just за ns=plies ход by_both", _of_both)
rule(
    "timing",
    "не ('позже' | 'позднее') [чем] [на] ns=ply game_move | не more чем за ns=plies ход by_both",
    lambda ns: (own := _of_both(ns)) and (within := _up_to((ns[0] + 1) // 2)) and (*within, *own[1:]),
)
