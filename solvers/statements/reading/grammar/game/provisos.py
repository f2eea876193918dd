"""Verdicts that depend on the last position: an overshoot, a parity, and "otherwise"."""

from dataclasses import replace

from solvers.heaps.language.expressions import Node
from solvers.statements.reading.facts import Fact
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.rules import Otherwise, Winner
from solvers.statements.reading.grammar.lexicon import clause, rule, words

rule("outcome", "it=judgement")
rule(
    "outcome",
    "wins=verdict seat=the_other | seat=the_other wins=verdict",
    lambda wins, seat: Winner(not wins, by_seat=seat == "seat"),
)
rule("outcome", "wins=verdict (он | этот игрок) | (он | этот игрок) wins=verdict", lambda wins: Winner(wins))
rule("outcome", "(этот | такой) ход [deemed] проигрышный", Winner(False))
clause(
    "(если [же] | при !!property) first=condition [то] it=judgement [а] (если [же] | при !!property) second=condition"
    " [то] the_other",
    lambda first, it, second: (replace(it, provided=first), Winner(not it.last_mover, provided=second)),
)
clause(
    "если [же] first=condition [то] (end=finisher wins=verdict | wins=verdict end=finisher) [а] если [же]"
    " second=condition [то] then=verdict (^^ | !Any)",
    lambda first, end, wins, second, then: (
        replace(end, last_mover=wins, provided=first),
        Winner(then, provided=second),
    ),
)
clause("it=judgement ^ перебор ^", lambda it: None if it.last_mover else it)
clause(
    "(!!Opens | !!Line) !!(Number [stone] or_so | comparison Number) provided=condition ^ [это] wins=bringing !Any",
    lambda provided, wins: Winner(wins, provided) if wins else Winner(wins, provided=provided),
)
clause(
    "outcome=outcome & [но] [только] (если | при условие что) provided=condition"
    " | (за исключение | кроме) случай когда provided=condition [тогда | в этот случай] outcome=outcome"
    " | ([перебор ^^] если [же] [[случиться | произойти | получиться] перебор] | при перебор) provided=condition [то]"
    " [[это] перебор [и]] outcome=outcome",
    lambda outcome, provided: replace(outcome, provided=provided, refers=False),
)
clause(
    "(иначе | в противный случай | в остальной случай) [перебор] outcome=outcome",
    lambda outcome: None if outcome.reached else Otherwise(outcome.last_mover),
)
clause("(иначе | в противный случай) the_other", Note.OTHERWISE_THE_OTHER)

clause(
    "end=finisher wins=verdict если first=condition (и | а | но) then=verdict если second=condition",
    lambda end, wins, first, then, second: (
        replace(end, last_mover=wins, provided=first, refers=False),
        Winner(then, provided=second),
    ),
)
clause(
    "если [же] (он | этот игрок) [при этом] obtain provided=condition [то] outcome=outcome",
    lambda provided, outcome: None if outcome.reached else replace(outcome, provided=provided, refers=False),
)
clause("и wins=verdict (иначе | в противный случай)", lambda wins: Otherwise(wins), "clause")
clause(
    "считаться что {[его] rival | он, do [свой] ход | win [свой] [очередной | следующий] ход,"
    " [при этом | в этот случай]} | [этот | такой] победа (засчитываться | считаться) ([как | за] ход [его] rival"
    " | [его] rival (как | за) [выигрыш | победа] ['его' | свой] [очередной | следующий] ход)",
    Note.COUNTS_AS_A_MOVE,
)


def _up_to(limit: Node, it: Winner, beyond: Fact) -> tuple[Fact, ...] | None:
    """ "Если больше" is the case beyond a limit from above."""
    return (replace(it, provided=limit), beyond) if limit.signs == ("<=",) else None


words(if_beyond="если [же] (['их' | stone] more | перебор | exceed) | при перебор")
clause(
    "если [же] limit=condition [то] it=judgement [а] if_beyond [то] outcome=outcome",
    lambda limit, it, outcome: None if outcome.reached else _up_to(limit, it, Otherwise(outcome.last_mover)),
)
clause(
    "если [же] limit=condition [то] it=judgement [а] if_beyond [то] the_other",
    lambda limit, it: _up_to(limit, it, Note.OTHERWISE_THE_OTHER),
)
clause(
    "it=outcome если limit=condition (и | а) wins=verdict if_beyond ^",
    lambda it, limit, wins: _up_to(limit, replace(it, refers=False), Otherwise(wins)),
)
