"""When the game ends, and who has won."""

from typing import Any

from solvers.heaps.language.expressions import (
    Node,
)
from solvers.statements.reading.facts import Fact
from solvers.statements.reading.facts.conditions import (
    EMPTY,
    EQUAL_HEAPS,
    about,
    as_reached,
)
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.rules import End, Gloss, Otherwise, Winner
from solvers.statements.reading.grammar.conditions import measured
from solvers.statements.reading.grammar.lexicon import clause, rule, table, words

words(
    finish="завершаться | завершиться | заканчиваться | закончиться | оканчиваться | кончаться | прекращаться"
    " | останавливаться"
    " | считаться (завершить | окончить | закончить | оконченный | законченный | завершённый)",
    the_game="игра | партия",
    stuck="не [мочь | смочь] [do] [очередной | свой] ход | не (мочь | смочь) ходить",
    no_moves="[очередной] player stuck | (forbidden do [ни один | очередной] ход | do ход forbidden"
    " | ход (не остаться | больше нет))",
)
clause(
    "the_game finish [сразу] when condition=condition | the_game finish в тот момент condition=condition"
    " | when condition=condition [то] the_game finish",
    lambda condition: End(condition),
)


def _reached(test: Node, details: tuple[tuple[str, str], ...] = ()) -> Node | None:
    return measured(as_reached(test), details)


rule("until", "details=detail* не !!become test=test", _reached)
words(become="стать | оказаться | остаться | reach | exceed")
clause("the_game (продолжаться | идти) [до тот пора] пока condition=until", lambda condition: End(condition))
clause("the_game finish when no_moves", End(None))
clause(
    "the_game finish when ([один из] player | кто то из игрок) get [result wherein] condition=condition",
    lambda condition: End(condition),
)
clause("the_game finish (и | также) when no_moves", Note.ALSO_WHEN_STUCK)
clause("победный считаться и ход после который любой ответ rival сразу lose", Note.WINNING_MOVE)

words(
    someone="тот [player | из игрок] | player",
    who="[кто | который]",
    firstly="[первый | впервые]",
    result="[такой] [игровой | суммарный] (позиция | heap | пара [число] | ситуация)",
    wherein="(в | при | для) который | что | где | когда | [состоять] из | содержать | с | чтобы",
    last_move="(do (последний | завершать | заключительный) ход [в игра] | завершить игра | последний do ход"
    " | (ходить | сходить | походить) последний"
    " | чей ход [be] последний)",
)
rule(
    "reaching",
    "firstly get firstly [result [wherein | в]] it=condition | после ход (который | кто) it=condition"
    " | после чей ход it=condition",
)
rule("reaching", "firstly (довести | do) details=detail+ [до] test=test", _reached)
rule("reaching", "firstly (сравнять | уравнять) count stone в all_heaps", EQUAL_HEAPS)
rule(
    "reaching",
    "(забрать | взять | убрать | съесть) [из heap] последний stone [из heap]",
    about(EMPTY, "sum"),
)
rule("reaching", "do ход ([который] привести к | после который) it=condition")
rule("reaching", "firstly get пустой heap", about(EMPTY, "sum"))
rule(
    "finisher",
    "[someone] who last_move [that_is [someone] who firstly get такой (heap | позиция | count stone) ^^]",
    (),
)
rule(
    "finisher",
    "[someone] who last_move ([that_is | и] [someone] who condition=reaching | после который condition=condition)"
    " | someone who condition=reaching [that_is who last_move]",
    lambda condition: (condition,),
)
rule("finisher", "last_move player", ())
table(
    "verdict",
    {
        True: "win | (победитель | выигравший) [в игра] [считаться | be | признаваться | объявляться]"
        " | (считаться | be | объявляться) (победитель [игра] | выиграть)"
        " | выиграть:past (считаться | be) | победа (присуждаться | доставаться)",
        False: "lose [считаться | be | признаваться | объявляться] | (считаться | be | объявляться) проиграть",
    },
)
words(the_other="[его] rival | второй игрок")
rule("outcome", "wins=verdict end=finisher | end=finisher wins=verdict", lambda wins, end: (wins, *end))
rule("outcome", "wins=verdict the_other [игрок last_move] | the_other wins=verdict", lambda wins: (not wins,))
rule("outcome", "wins=verdict он | он wins=verdict", lambda wins: (wins,))


def _winner(outcome: tuple[Any, ...], provided: Node | None = None) -> Winner:
    return Winner(outcome[0], outcome[1] if len(outcome) == 2 else None, provided)


clause("the_game finish победа end=finisher", lambda end: _winner((True, *end)))
clause("(для победа | чтобы win) [игрок] must end=reaching | цель игра end=reaching", lambda end: Winner(True, end))
clause("wins=verdict end=finisher | end=finisher [тот] [и] wins=verdict", lambda wins, end: _winner((wins, *end)))
clause("outcome=outcome & [но] [только] (если | при условие что) provided=condition", _winner)
clause("если [же] provided=condition [то] outcome=outcome", _winner)
clause(
    "(иначе | в противный случай | в остальной случай) outcome=outcome",
    lambda outcome: None if outcome[1:] else Otherwise(outcome[0]),
)
clause("(иначе | в противный случай) the_other", Note.OTHERWISE_THE_OTHER)
clause(
    "wins=verdict end=finisher а the_other [считаться] lose ^^",
    lambda wins, end: _winner((True, *end)) if wins else None,
)
clause(
    "wins=verdict end=finisher (на | после) ('этом' | 'этого') the_game finish", lambda wins, end: _winner((wins, *end))
)
clause("считаться что rival do [свой] ход", Note.COUNTS_AS_A_MOVE)


def _stuck(wins: bool) -> tuple[Fact, ...]:
    return End(None), Winner(not wins)


clause("wins=verdict someone who stuck | someone who stuck wins=verdict", _stuck)

rule("gloss_part", "!Word n=Number", lambda n: (n,))
rule(
    "gloss_part",
    "state_word | measure | place | result | wherein | comparison | either | more | less | get | первый | someone"
    " | кто | !!Word Number | в | и",
    (),
)
clause(
    "that_is (!(!Player !Letter Capital) numbers=gloss_part)+",
    lambda numbers: Gloss(numbers) if len(numbers) == 1 else None,
    "aside",
)
