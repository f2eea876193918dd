"""Moves that carry stones from one heap to another."""

from dataclasses import replace

from solvers.heaps.language.expressions import applied
from solvers.heaps.language.moves import Change
from solvers.statements.reading.facts.rules import Y
from solvers.statements.reading.grammar.lexicon import rule, words
from solvers.statements.reading.grammar.moving.amounts import Amounts
from solvers.statements.reading.grammar.moving.steps import Options, steps


def _shifted(amounts: Amounts, source: str, goal: str) -> Options | None:
    taken = steps("-", amounts)
    if not taken or ((source, goal) != ("any", "other") and {source, goal} not in ({"a", "b"}, {"smaller", "larger"})):
        return None
    return tuple(
        replace(
            action,
            target=source,
            move=replace(action.move, changes=(*action.move.changes, Change("y", applied("+", Y, amount.value)))),
        )
        for action, amount in zip(taken, amounts, strict=True)
    )


words(
    shifting="переложить | перекладывать | перенести | переносить | переместить | перекладывание | перекинуть"
    " | перекидывать"
)
rule("source", "из it=target | из один", lambda it="any": "any" if it == "filled" else it)
rule("action", "{shifting, amounts=quantities, source=source, в goal=target, [by_choice]}", _shifted)
rule(
    "action",
    "{взять | брать | забрать, amounts=quantities, source=source} и (положить | класть | добавить | shifting)"
    " ['их' | 'его'] в goal=target",
    _shifted,
)
rule(
    "action",
    "{shifting, amounts=quantities, из куча:sing в куча:sing}",
    lambda amounts: _shifted(amounts, "any", "other"),
)
