"""The subject and the predicate of a claim: who wins, can win, or has a strategy."""

from solvers.statements.reading.facts.questions import RIVAL
from solvers.statements.reading.grammar.asking.circumstances import (
    ABLE,
    DENIED,
    FORCED,
    NO_WAY,
    PAST,
    REPLYING,
    on_moves,
)
from solvers.statements.reading.grammar.asking.claims import saying
from solvers.statements.reading.grammar.lexicon import rule, words

rule("subject", "[сам | игрок !!Player] p=named", lambda p: (("player", p),))
rule("subject", "'он' | 'она' | 'него' | 'неё' | 'ему' | 'ей' | 'они' | 'них'", ())
rule(
    "subject",
    "!!начинающий начинающий [игрок | the_game] | (игрок | тот) [кто | который] начинать [the_game]",
    (("player", 2),),
)
rule(
    "subject",
    "[игрок | тот] [кто | который] (ходить n=ordinal | do n=ordinal ход) [игрок] ^",
    lambda n: (("player", n + 1),) if n < 3 else None,
)
rule(
    "subject",
    "p=Player ^ n=ordinal игрок ^ | !Player n=ordinal игрок ^ p=Player ^",
    lambda p, n: (("player", p),) if p == n - 1 else None,
)
rule("subject", "his rival", (("player", RIVAL),))
words(
    a_chance="возможность | способ | шанс",
    negation="[и !!(не able ^)] не [всегда !!able | должный !!(иметь | быть | существовать)]",
)
rule("denial", "negation !(иметь [при этом] a_chance)", (DENIED,))
rule("denial", "negation !!(иметь [при этом] a_chance)", (DENIED, NO_WAY))
rule("winning", "present [игра:sing | партия]", ())
rule("predicate", "(стать | становиться | оказываться) победитель", ())
rule("winning", "!!Past ends_it in_his_favour | !!Past (стать | оказаться | выйти) победитель", (PAST,))
rule("predicate", "!!Past ends_it !in_his_favour !!timing", (PAST, ("finishes", True)))
rule("predicate", "[said=denial] !!Finite ends_it !in_his_favour !!timing", saying(("finishes", True)))
rule(
    "winning",
    "('выиграл' | 'выиграла') [игра:sing | партия] | ('победил' | 'победила') [в игра] | ('одержал'"
    " | 'одержала') победа | ('добился' | 'добилась') a_win",
    (PAST,),
)
words(
    secure="рассчитывать на assured a_win | (ручаться | поручиться) за a_win | [быть] (уверенный | уверить) в a_win"
    " | (гарантировать | обеспечить | обеспечивать | обещать) [себя] ([свой] a_win"
    " | !Opens ('её' | 'его' | 'этого') !!timing) | форсировать a_win",
    ends_it="(закончить | завершить | заканчивать | завершать | окончить) (игра | партия | 'её')",
    in_his_favour="[свой] (победа:ablt | выигрыш:ablt) | в свой польза",
    present="!Past !Plural (win | ends_it in_his_favour | (забирать | праздновать) победа)",
    able="мочь | смочь | суметь | способный | иметь возможность | в состояние | в сила | 'удаётся' | 'удастся'"
    " | успевать | успеть | уметь | 'получится' | 'получается' | 'выйдет' | по сила | под сила | 'удавалось'",
    a_win="выигрыш | победа",
    assured="гарантировать | обеспечить | форсировать | гарантированный | верный | форсированный | безусловный",
    yielding="гарантировать | обеспечивать | обеспечить | приносить | принести | давать | дать",
    by_which="(при | с помощь | следовать | благодаря | использовать | по | с | согласно | придерживаться | применять"
    " | пользоваться | (играть | действовать) по) который",
    him="['ему' | 'ей' | 'её' | 'им' | 'игроку']",
    enabling="(позволять | [который] [бы] [гарантированно] (позволить | позволять) [бы]) him"
    " | (by_which | который) [он] [able] | [который] (давать | дать) [him] возможность"
    " | [который] (гарантировать | обеспечивать) him возможность",
)
rule("predicate", "[said=denial] present", saying())
rule("predicate", "[said=denial] present (игра:sing | партия)", saying())
rule("predicate", "[said=denial] able said=around (win [игра:sing | партия] | ends_it in_his_favour)", saying(ABLE))
rule("predicate", "[said=denial] able said=around довести the_game до [свой] a_win", saying(ABLE))
rule("predicate", "!present said=winning", lambda said: said or None)
rule("predicate", "[said=denial] able said=around do ('это' | 'этого') !!([without_fail] timing)", saying(ABLE))
rule("predicate", "!!Finite (do 'это' | (достигать | добиваться) ('её' | 'этого')) !!timing", ())
rule("predicate", "a_win said=denial !!Finite (достигать | добиваться | одерживать)", saying())
rule("winning", "!!Past win бы", (("unsure", True),))
rule("winning", "'выигрывал' | 'выигрывала' | 'побеждал' | 'побеждала'", (("unsure", True),))
rule(
    "predicate",
    "((able do | having) [такой] [первый] ход (после который | что | чтобы) | able {plays, так} (что | чтобы)) [он]"
    " said=around [он] [able] win said=around !Player",
    lambda said: (REPLYING, *said) if FORCED in said else None,
)
rule("predicate", "'удалось' said=around win", saying(PAST))
rule("predicate", "[said=denial] able said=around ends_it", saying(ABLE, ("finishes", True)))
rule("finishing", "ends_it", (("finishes", True),))
rule("winner_named", "!Nominative p=named | p=named !!(around win)", lambda p: (("player", p),))
rule(
    "lacking",
    "нет | 'нету' | не [должный] having | отсутствовать | при отсутствие [у он] | лишить:past | не мочь быть"
    " | быть не должный",
    (DENIED,),
)
rule(
    "of_length",
    "(из | длина [в] | [который] (требовать [от он] | состоять из)) [just] ns=many ход",
    lambda ns: (on := on_moves(ns)) and (*on, ("counted", True)),
)
rule("having", "быть | иметь | иметься | существовать | обладать | найтись | находиться | располагать | владеть", ())
rule(
    "strategy",
    "([такой | никакой | ни один] [выигрышный | assured | победный] (стратегия | план игра)"
    " [[для] !Nominative said=winner_named !!(enabling | [который] yielding)] | такой !!(который | by_which | чтобы))"
    " [said=around enabling [said=winner_named] said=around [able] (win | said=finishing) [бы]"
    " | [для] [assured] a_win | [который] [бы] said=around yielding [бы] him [said=winner_named] [assured"
    " | гарантия] a_win | [который] [бы] said=around (приводить | вести | привести) [бы] [он] к [assured] a_win"
    " | [чтобы] said=around !!(Infinitive | Participle) win | said=of_length]",
    saying(FORCED),
)
rule("predicate", "(said=having | said=lacking) said=strategy | said=strategy said=having", saying())
# "У Пети нет выигрыша за один ход": a win that a player has is a forced one.
rule(
    "strategy",
    "(гарантия | assured) (a_win | [a_chance] !!Infinitive win) | 'выигрыш' | 'выигрыша' | победа !!timing",
    (FORCED,),
)
rule("predicate", "[said=denial] able said=around secure", saying(FORCED))
rule("predicate", "(said=having | said=lacking) (возможность | способ) said=around !!Infinitive secure", saying(FORCED))
rule(
    "predicate",
    "(said=having | said=lacking | появляться | появиться) a_chance said=around (win | said=finishing)",
    saying(ABLE, NO_WAY, ("chance", True)),
)
rule(
    "predicate",
    "(!Capital | !!(Any Any !Capital Word)) выигрышный ('стратегия' | 'стратегию')"
    " | !(гарантировать:INFN | обеспечить:INFN) secure",
    (FORCED,),
)
rule(
    "predicate",
    "having [такой] [первый] ход [который] (гарантировать | обеспечивать) him a_win !!timing",
    (FORCED,),
)
rule("predicate", "having (выигрывать | выигрышный | победный) ход:sing", ())
words(
    winning_at_once="[который] {сразу [же] | немедленно | тут же, (yielding him a_win"
    " | (приводить | вести) [он] к a_win | выигрывать)} | [который] (приводить | вести) [он] к at_once a_win"
)
rule(
    "predicate",
    "(said=having | said=lacking) [такой] (ход | ответ) winning_at_once",
    lambda said: (*said, ("moves", (1,))),
)
rule(
    "predicate",
    "(said=having | said=lacking) [такой] [выигрышный] (ход | ответ) [который] [сразу] !Infinitive said=finishing",
    saying(("moves", (1,))),
)
rule("infinitive", "!!Infinitive (win [игра:sing | партия] | ends_it in_his_favour) | стать победитель", ())
rule("infinitive", "рассчитывать на a_win", (FORCED,))
rule("infinitive", "secure", (FORCED,))
rule("gaining", "одержать | одерживать | добиться | добиваться | достичь | достигать | получить | праздновать", ())
rule("gaining", "(гарантировать | обеспечить | обеспечивать | обещать) [себя]", (FORCED,))
rule("gain", "a_win", ())
rule("gain", "'её' | 'его' | 'этого'", (("pronoun", True),))
words(guaranteed="!Infinitive !Finite !Participle !Gerund (гарантировать | обеспечить) | гарантироваться")
rule("any_move", "(любой | каждый | всякий | весь) it=his_play")
rule("at_once", "немедленный | мгновенный", on_moves((1,)))
