"""Claims that leave the verb out, after one that has it."""

from solvers.statements.reading.facts import Fact
from solvers.statements.reading.facts.questions import SAME, SOONER, Assertion
from solvers.statements.reading.grammar.asking.circumstances import (
    ABLE,
    DENIED,
    FORCED,
    HEDGED,
    NO_WAY,
    Circumstances,
    on_moves,
)
from solvers.statements.reading.grammar.asking.claims import both, claim_of, claiming
from solvers.statements.reading.grammar.lexicon import clause, rule

# The verb is left out after a claim that has it: "..., а вторым может", "(первым не может)".
clause(
    "!Opens ([without_fail] said=timing [said=surely] [он] [said=denial] able !win [said=against]"
    " | [said=denial] able [said=surely | гарантировать что] (said=timing | said=bare_nth) [said=against]) ^",
    claiming(ABLE),
)
clause("!Opens [said=denial] able said=surely said=timing !!Edge", claiming(ABLE))
clause("!Opens [сам] p=named said=timing said=denial able ^", claiming(ABLE))
clause("!Opens p=named {able, said=against} ^", claiming(("moves", SAME)))
clause("!Opens !!(нет | не) said=lacking [только] said=timing ^", claiming(FORCED))  # of a strategy
clause("!Opens {said=timing, him, guaranteed} ^", claiming(FORCED))
# A verdict on a move, with the verb left out: "а первым — никак", "а вторым — обязательно".
rule("yes_or_no", "да | обязательно | наверняка | гарантированно | всегда | точно | guaranteed", (FORCED,))
rule("yes_or_no", "нет | никак | нельзя | не ('выйдет' | 'получится' | 'удастся' | 'получается')", (DENIED,))
rule("yes_or_no", "невозможно", (DENIED, NO_WAY))
rule("yes_or_no", "('получается' | 'выходит' | 'удаётся') not_always", (DENIED, HEDGED))
rule("not_surely", "не (обязательно | всегда | факт [что] | в весь случай)", (HEDGED,))
clause(
    "!Opens ^ [но | а [вот] | зато | однако] said=timing [him | он] [уже | ещё] (said=yes_or_no [said=against]"
    " | ^ said=against) ^",
    lambda said: None if {DENIED, FORCED} <= {*said} else claim_of(said),
    "clause",
)
clause("!Opens нет гарантия [тот] что said=subject [able] win said=timing", claiming(DENIED))
clause(
    "!Opens {гарантия | такой стратегия, (на | для) ns=nth ход, [у ('него' | 'неё')], нет}",
    lambda ns: claim_of((DENIED, *on)) if (on := on_moves(ns)) else None,
)
clause(
    "!Opens {более (быстрый | ранний | короткий) [a_win | стратегия], [у ('него' | 'неё')], нет}",
    Assertion(None, SOONER, denied=True),
)
clause(
    "!Opens (нельзя (гарантировать | утверждать) что [[он] win] said=timing"
    " | не (при | после) (любой | каждый | весь) his_play [он] [able] win said=timing)",
    claiming(DENIED),
)
rule("bare_nth", "!Word n=Number !Any | !Word n=ordinal ^", lambda n: on_moves((n,)))
clause(
    "(но | а [вот] | однако | причём | хотя [и] | пусть и | и никак | и !!(не 'раньше'))"
    " ((не !только [гарантированно] | said=not_surely) (said=timing | said=bare_nth)"
    " | без гарантия [a_win | win] said=timing"
    " | [гарантированно] said=timing ([гарантированно] [он] нет | !not_surely not_always | [him] said=not_surely)"
    " | said=timing [him] (не guaranteed | без гарантия)"
    " | нет гарантия что [[он] win] said=timing | не при whatever his_play said=timing | secure said=timing (нельзя"
    " | невозможно))",
    claiming(DENIED),
    "clause",
)


def _but_not(said: Circumstances, sooner: Circumstances, after: Circumstances) -> tuple[Fact, ...] | None:
    return both(claim_of(said + after), claim_of((DENIED, *sooner)))


clause("said=statement (но | а) не sooner=timing after=against", _but_not)
rule("not_then", "it=timing")
rule("not_then", "ns=nth", on_moves)
clause(
    "(said=subject said=around said=predicate | said=around said=winning said=subject) [причём] не sooner=not_then а"
    " after=timing after=around",
    lambda said, sooner, after: None if DENIED in said else _but_not(said, sooner, after),
)
clause(
    "!Opens {такой возможность, появляться | появиться | having, у p=named, [said=against]} ^",
    lambda p, said=(): claim_of((("player", p), ("early", True), *said)) if FORCED in said else None,
)
clause(
    "!Opens {[он], [able], реализовать, 'её', !!(только | лишь) said=timing} ^",  # of a strategy
    claiming(FORCED),
)
# "..., но при правильной игре Пети первым ходом выиграть не может."
rule("resisting", "it=best_play | it=some_play")
clause(
    "!Opens said=resisting & {[said=subject], said=timing, не (able | present), [!!Infinitive win]} ^", claiming(DENIED)
)
clause("{[said=subject], !!Infinitive win, said=timing, [при этом], не должный} ^", claiming(DENIED))
clause("!Opens без (гарантия | стратегия) [a_win | win] said=timing ^", claiming(DENIED))
clause(
    "!Opens ^ [said=timing] не (всегда | в весь случай) [said=timing] ^",
    lambda said=(): claim_of((DENIED, HEDGED, *said)) if said else None,
)
