"""A whole claim, in each order of its subject, its predicate and its circumstances."""

from solvers.heaps.language.answers import Count
from solvers.statements.reading.facts import Fact
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.questions import Ask
from solvers.statements.reading.grammar.asking.circumstances import (
    ABLE,
    ANYHOW,
    DENIED,
    FORCED,
    HEDGED,
    PAST,
    Circumstances,
    on_moves,
)
from solvers.statements.reading.grammar.asking.claims import both, claim_of, claiming, saying
from solvers.statements.reading.grammar.lexicon import clause, rule, words

rule(
    "statement",
    "[[у | для !!(subject (having | lacking))] said=subject said=around] said=predicate said=around",
    saying(),
)
rule("statement", "said=strategy said=around (said=having | said=lacking) у said=subject said=around", saying())
rule(
    "statement",
    "said=subject (утверждать | уверять | заявить | заявлять) что [он] said=around said=predicate said=around",
    saying(),
)
rule("statement", "said=subject хотеть said=around win said=around", lambda said: said if FORCED in said else None)
rule(
    "statement", "(said=predicate | said=winning) said=around ((у | !!Nominative) p=named | 'он') said=around", saying()
)
rule("statement", "(said=having | said=lacking) у p=named said=strategy said=around", saying())
rule(
    "statement",
    "(!circumstance | !!timing | !!гарантированно | !!subject)"
    " {[[у] said=subject], said=circumstance*, [said=denial] able | said=no_way, said=infinitive}",
    saying(ABLE),
)
# "Победу вторым ходом он может себе обеспечить", "но может одержать её вторым ходом".
rule(
    "statement",
    "!against {[said=subject], said=circumstance*, [said=denial] able [себя], !!Infinitive said=gaining, said=gain}",
    saying(ABLE),
)
rule("statement", "!against {[said=subject], said=circumstance*, !!Finite said=gaining, a_win}", saying())
rule(
    "statement",
    "(said=any_move | [при] любой свой [первый] ход) (позволять | позволить"
    " | (давать | дать | оставлять) [возможность]) p=named [возможность] said=around win said=around",
    saying(FORCED),
)
rule(
    "statement", "said=around (игра:sing | партия) said=around said=winning !!Nominative p=named said=around", saying()
)
rule("statement", "[said=subject] present said=denial (всегда | гарантированно) !Any", saying())
rule(
    "statement",
    "(способ | возможность) said=around win said=around у said=subject said=lacking",
    lambda said: said if FORCED in said else None,
)
rule(
    "statement",
    "p=named do ns=nth ход и said=winning",
    lambda p, ns, said: (on := on_moves(ns)) and (("player", p), *on, *said),
)
rule(
    "statement",
    "(said=any_move | !Opens (любой | каждый) свой [первый] ход:ablt !!(отдавать | дарить)) ((приводить | вести"
    " | привести) к [said=at_once] a_win p=named | (отдавать | дарить | приносить | давать"
    " | обеспечивать) {[said=at_once] a_win, p=named}) said=around",
    saying(FORCED),
)
clause(
    "(first=any_move (приводить | вести) (к тот что | (к | в) position_where)"
    " | !Opens ((любой | каждый) свой [первый] ход (создавать | оставлять) position_where"
    " | [он] (вынужденный | вынудить) (do ход после который | plays так что) !!(around named))) said=statement",
    lambda said, first=(): None if DENIED in said else claim_of((FORCED, *first, *said)),
)
rule(
    "statement",
    "[[у] said=subject] said=strategy said=around [[у] said=subject] [при этом | уже | всё же]"
    " (said=lacking | said=having)",
    saying(),
)
rule(
    "statement",
    "!against {[said=subject], said=circumstance*, ['его' | 'её'] a_win, [said=denial] [быть] (guaranteed"
    " | являться assured)} | said=subject said=denial secure said=around",
    saying(FORCED),
)
rule(
    "statement",
    "возможный a_win p=named [после !!(his первый ход)] said=around",
    saying(PAST),
)
rule(
    "statement",
    "the_game !!Past finish [уже] ([на | после] ns=nth | [на] второй [по счёт] ход that_is [на]"
    " !!([свой] первый) ns=nth !!(ход !Nominative second_mover)) ход p=named [his a_win] said=around",
    lambda p, ns, said: (on := on_moves(ns)) and (("player", p), PAST, ("finishes", True), *on, *said),
)


def _of_the_outcome(p: int, said: Circumstances = ()) -> Circumstances | None:
    known = dict(said)
    return (("player", p), ("unsure", True), *said) if known.keys() & {"manner", "moves"} else None


def _ends_so(p: int, said: Circumstances = (), own: Circumstances = ()) -> Circumstances | None:
    """A game that ends "на втором ходу" may be counted in both players' moves, unless they are the winner's `own`."""
    known = dict(said)
    if known.get("moves", (1,)) not in ((1,), (1, 2)) and "side" not in known:
        return None
    return (("player", p), *said, *own) if PAST in said else _of_the_outcome(p, said + own)


rule("his_move", "!!([уже] [на | в | за | с] [Number | ordinal] (his | свой)) it=timing")
rule("his_move", "после !!his ns=nth ход", on_moves)
rule("ending_so", "!Past finish", ())
rule("ending_so", "!!Past finish", (PAST,))
rule("ending_so", "мочь finish", (("manner", "possible"),))
rule(
    "statement",
    "the_game said=around said=ending_so said=around a_win p=named said=around [own=his_move said=around]",
    _ends_so,
)
rule("statement", "a_win (достаться | доставаться) p=named said=around", _of_the_outcome)
clause(
    "!Opens ^ said=denial !!Gerund иметь [при этом] (возможность said=around win | said=strategy) said=around ^",
    claiming(ABLE),
)
clause(
    "p=named [said=denial] !!Gerund иметь (возможность said=around win | said=strategy) said=around & then=statement",
    lambda p, said, then: both(claim_of((("player", p), *said)), claim_of(then)) if DENIED in said else None,
)
clause("[that_is | хотя [и]] said=statement (^ | !timing !(!!Infinitive win))", claim_of)
clause(
    "p=named (хотя | хоть) [и] said=statement & then=statement",
    lambda p, said, then: both(claim_of((("player", p), *said)), claim_of(then)) if DENIED in said else None,
)


def _untrue(said: Circumstances) -> tuple[Fact, ...] | None:
    """Only a forced win can be denied from outside; one on the first move of the game is such."""
    known = dict(said)
    at_once = known.get("player") in (0, 2) and known.get("moves") == (1,) and "manner" not in known
    return (
        claim_of((DENIED, *said)) if DENIED not in said and "moves" in known and (FORCED in said or at_once) else None
    )


words(position_where="(позиция | ситуация) (из | в) который")
words(such_cases="[тот] (случай:plur | значение:plur [unknown] | ситуация:plur | вариант:plur) whereby")
clause(
    "(неверно | нельзя (утверждать | сказать | гарантировать)) что said=statement"
    " | (исключая | исключить | кроме | за исключение | не (считать | учитывать)) such_cases said=statement"
    " | such_cases said=statement (не (учитываться | учитывать | рассматриваться | рассматривать | подходить"
    " | считаться) | исключаться | {учитывать | рассматривать, не (нужно | надо | следует)}) !Any",
    _untrue,
)
clause(
    "!Opens [(ни один | никакой) [из] [his] стратегия | который | 'она'] said=denial ((позволять"
    " | давать [возможность]) him said=around win | yielding him [гарантия] a_win) said=around",
    claiming(FORCED),
)
# "Выиграть первым ходом он может не всегда."
words(
    not_always="не (всегда | в (весь | каждый | любой) (случай | партия | вариант) | при (любой | каждый | весь"
    " | всякий) [his_play | игра] | наверняка | гарантированно) (^ | !Any)"
)
rule("statement", "!against {[[у] said=subject], said=timing, [able], win} not_always", saying(DENIED, HEDGED))
rule("statement", "{a_win, said=timing, возможный} not_always", saying(DENIED, HEDGED))
rule("statement", "{(для a_win | чтобы win) said=timing, стратегия, у said=subject, нет}", saying(FORCED, DENIED))
rule("letting", "(приводить | вести) к a_win p=named said=around", saying(("unsure", True)))
rule(
    "letting",
    "допускать a_win p=named said=around",
    lambda p, said: saying(("unsure", True))(said, p) if dict(said).get("moves") or "mistake" in dict(said) else None,
)
rule("letting", "(гарантировать | обеспечивать) p=named a_win said=around", saying(FORCED))
rule(
    "letting",
    "(позволять | позволить | (давать | дать) [возможность]) p=named [возможность] said=around win said=around",
    saying(ABLE),
)
clause("ask=asking [который] said=letting", lambda ask, said: (claim := claim_of(said)) and (ask, *claim))
clause(
    "before=circumstance before=around & said=statement",
    lambda before, said: (
        None if DENIED in said and dict(before).keys() - {"loose"} != {"moves"} else claim_of(before + said)
    ),
)
clause(
    "(возможный [такой] ситуация | (возможный | существовать) [такой] (партия | игра)) ((в | при) который | где | что"
    " | когда) said=statement",
    lambda said: None if DENIED in said else claim_of((("manner", "possible"), *said)),
)
rule(
    "statement",
    "p=named do [только | всего | ровно] один ход (после который over и | и) [p=named] said=winning",
    saying(("moves", (1,))),
)
# "Обозначения: П1 — Петя выигрывает первым ходом".
words(abbreviation="Initial Number ^ (statement | named (timing | nth))")
clause("обозначение abbreviation+ !Any", Note.DEFINITION)


def _whether(said: Circumstances) -> tuple[Fact, ...] | None:
    claim = claim_of(said)
    return claim and (Ask(Count(), yes_or_no=True), *claim)


clause(
    "(able ли said=subject said=around (win | secure) | (быть | иметься | существовать) ли у said=subject said=strategy"
    " | иметь ли said=subject said=strategy) said=around",
    _whether,
)
rule(
    "statement",
    "the_game said=around !Past said=ending_so [на] ns=nth ход p=named said=around ^",
    lambda p, ns, said: (on := on_moves(ns)) and _of_the_outcome(p, (*said, ("finishes", True), *on, ANYHOW)),
)
rule(
    "statement",
    "!against {a_win, said=circumstance*, !!Past (одержать | праздновать), !!Nominative p=named}",
    saying(PAST),
)
# "Стратегия есть у Вани, и она приводит к победе за один ход."
rule(
    "serving",
    "(((приводить | вести) [он] к | yielding him) a_win | (позволять | позволить) him said=around win) said=around",
    lambda said: said if "moves" in dict(said) else None,
)
clause("(!Opens 'она' | (этот | данный) стратегия) said=serving", claiming(FORCED))
rule("statement", "said=strategy having у said=subject и said=serving", saying())
clause(
    "(!Opens | said=subject) не (able (гарантировать | утверждать | быть (уверенный | уверить)) | уверенный"
    " | уверить) [в тот] что [он] [able] win said=timing",
    claiming(DENIED),
)
rule("statement", "said=subject said=around said=timing !!Finite said=finishing !in_his_favour ^", saying())
rule("second_mover", "p=named", lambda p: p in (1, 3) or None)
rule(
    "start_at",
    "в [initial] позиция parts=position",
    lambda parts: None if any(p[2] for p in parts) else (("start", tuple(p[:2] for p in parts)),),
)
rule("start_at", "в initial позиция", ())
# Only straight after the request: further on, a position may be one that a move has led to.
clause(
    "(ask=asking whereby | !!Opens известно что) said=start_at & said=statement",
    lambda said, ask=Note.GIVEN: both((ask,), claim_of(said)),
)
