"""Questions: claims about who wins, how surely and on which move."""

from typing import Literal

from solvers.heaps.language.answers import Count
from solvers.statements.reading.facts import Fact
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.questions import NEXT, RIVAL, SOONER, Ask, Assertion, Blunder, Chooses
from solvers.statements.reading.facts.rules import Start
from solvers.statements.reading.grammar.asking.circumstances import Circumstances, on_moves
from solvers.statements.reading.grammar.lexicon import clause, rule, words

_SHADES = {
    "depends": Note.DEPENDS,
    "able": Note.ABLE,
    "unsure": Note.UNSURE,
    "counted": Note.COUNTED,
    "finishes": Note.FINISHES,
    "whenever": Note.ANY_LENGTH,
}
_FORCED: Circumstances = (("manner", "forced"),)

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
rule("subject", "his rival", (("player", RIVAL),))
rule("denial", "не [всегда !!able | должный !!(иметь | быть | существовать)]", (("denied", True),))
rule("winning", "present [игра:sing | партия]", ())
rule("predicate", "(стать | становиться | оказываться) победитель", ())
rule("winning", "!Past ends_it in_his_favour", ())
rule("winning", "!!Past ends_it in_his_favour | !!Past (стать | оказаться | выйти) победитель", (("past", True),))
rule("predicate", "[said=denial] !!Finite ends_it !in_his_favour !!timing", lambda said=(): (("finishes", True), *said))
rule("winning", "'выиграл' | 'выиграла' | 'победил' | 'победила' | ('одержал' | 'одержала') победа", (("past", True),))
words(
    secure="рассчитывать на assured a_win | (ручаться | поручиться) за a_win | [быть] (уверенный | уверить) в a_win"
    " | (гарантировать | обеспечить | обеспечивать) [себя] (выигрыш | победа | !Opens ('её' | 'его'"
    " | 'этого') !!timing) | форсировать a_win",
    ends_it="(закончить | завершить | заканчивать | завершать | окончить) (игра | партия | 'её')",
    in_his_favour="[свой] (победа:ablt | выигрыш:ablt) | в свой польза",
    present="!Past win",
    able="мочь | смочь | суметь | способный | иметь возможность | в состояние | в сила | 'удаётся' | 'удастся'"
    " | успевать | успеть | уметь | 'получится' | 'получается' | по сила | под сила | 'удавалось'",
    a_win="выигрыш | победа",
    assured="гарантировать | обеспечить | форсировать | гарантированный | верный | форсированный | безусловный",
    yielding="гарантировать | обеспечивать | обеспечить | приносить | принести | давать | дать",
    by_which="(при | с помощь | следовать | благодаря | использовать | по | с | согласно | придерживаться | применять"
    " | пользоваться | (играть | действовать) по) который",
    him="['ему' | 'ей' | 'её' | 'им' | 'игроку']",
    enabling="(позволять | [который] [гарантированно] (позволить | позволять) [бы]) him"
    " | (by_which | который) [он] [able]"
    " | [который] (давать | дать) [him] возможность | [который] (гарантировать | обеспечивать) him возможность",
)
rule("predicate", "[said=denial] present", lambda said=(): said)
rule("predicate", "[said=denial] present (игра:sing | партия)", lambda said=(): said)
rule(
    "predicate",
    "[said=denial] able said=around (win [игра:sing | партия] | ends_it in_his_favour)",
    lambda said: (("able", True), *said),
)
rule("predicate", "!present said=winning", lambda said: said or None)
rule(
    "predicate", "[said=denial] able said=around do ('это' | 'этого') !!timing", lambda said=(): (("able", True), *said)
)
rule("winning", "'выигрывал' | 'выигрывала' | 'побеждал' | 'побеждала'", (("unsure", True),))
rule(
    "predicate",
    "((able do | having) [такой] [первый] ход (после который | что | чтобы) | able plays так (что | чтобы)) [он]"
    " said=around [он]"
    " [able] win said=around !Player",
    lambda said: said if _FORCED[0] in said else None,
)
rule("predicate", "'удалось' said=around win", lambda said: (("past", True), *said))
rule(
    "predicate",
    "[said=denial] able said=around ends_it",
    lambda said: (("able", True), ("finishes", True), *said),
)


def _enough(n: int, said: Circumstances = ()) -> Circumstances | None:
    within = on_moves(tuple(range(1, n + 1))) if 0 < n < 10 else None
    never = ("denied", True) in said and _FORCED[0] in said  # "мало при любой игре" denies more than a forced win
    sure = _FORCED if ("sure", True) in said else ()
    return (*within, ("able", True), *sure, *said) if within and not never else None


words(
    enough="достаточно | хватать | хватить",
    needed="нужно | нужный | требоваться | необходимо | необходимый | понадобиться | потребоваться",
    making_do="(уложиться | укладываться) в | (управиться | управляться | справиться | справляться) за | обойтись"
    " | обходиться | ограничиться",
)
rule("for_winning", "для (a_win | 'этого') | чтобы win", ())
rule(
    "for_winning",
    "для assured a_win | чтобы (гарантированно | наверняка | точно) win | чтобы secure",
    (("sure", True),),
)
rule("sufficing", "enough", ())
rule("sufficing", "не [всегда] enough | enough не всегда | мочь не enough | 'мало' | недостаточно", (("denied", True),))
rule("statement", "{[said=subject], said=sufficing, n=Number [свой] ход, said=for_winning, said=against*}", _enough)
rule(
    "statement",
    "{[said=subject], needed, (не more [чем] | максимум) n=Number [свой] ход, said=for_winning, said=against*}",
    _enough,
)
# "Ваня укладывается в два хода", "но одним ходом обойтись не может".
rule(
    "statement",
    "{[said=subject], said=circumstance*, [[said=denial] able | said=no_way], making_do n=Number [свой] ход"
    " | n=Number ход:ablt making_do}",
    lambda n, said=(): (
        _enough(n, said) if "moves" not in dict(said) and (_FORCED[0] in said or ("denied", True) in said) else None
    ),
)
rule("no_way", "нельзя | невозможно | (не | не всегда) ('удаётся' | 'удастся' | 'получится')", (("denied", True),))
# "..., причём иногда ему нужен второй ход": then the first is not sure to win.
clause(
    "{иногда | порой | [хотя бы] (в | при) (один | некоторый) (вариант | случай | партия | his_play)"
    " | мочь, ['ему' | 'ей'], [действительно | всё же | всё таки], needed, [именно] второй ход}",
    Assertion(None, (1,), denied=True),
)
# "..., а одного может не хватить", "..., но двух хватает".
clause(
    "(а | но | однако | причём | хотя | ^) {n=Number [ход], ['ему' | 'ей'], said=sufficing} [said=against] ^",
    lambda n, said: _claim(claim) if (claim := _enough(n, said)) else None,
    "clause",
)
rule("winner_named", "!Nominative p=named", lambda p: (("player", p),))
rule("lacking", "нет | не [должный] having | отсутствовать | лишить:past | не мочь быть", (("denied", True),))
rule("having", "быть | иметь | иметься | существовать | обладать | найтись | располагать | владеть", ())
rule(
    "strategy",
    "([такой] [выигрышный | assured | победный] (стратегия | план игра) | такой !!(который | by_which | чтобы))"
    " [said=around enabling [said=winner_named] said=around [able] win [бы] | [для] [assured] a_win"
    " | [который] said=around yielding [бы] him [said=winner_named] [assured] a_win"
    " | [который] said=around (приводить | вести | привести) [бы] [он] к [assured] a_win"
    " | [чтобы] said=around !!(Infinitive | Participle) win]",
    lambda said=(): (("manner", "forced"), *said),
)
rule("predicate", "(said=having | said=lacking) said=strategy | said=strategy said=having", lambda said: said)
# "У Пети нет выигрыша за один ход": a win that a player has is a forced one.

rule("strategy", "(гарантия | assured) (a_win | !!Infinitive win) | 'выигрыш' | 'выигрыша' | победа !!timing", _FORCED)
rule(
    "predicate",
    "[said=denial] able said=around secure",
    lambda said=(): (("manner", "forced"), *said),
)
rule(
    "predicate",
    "(said=having | said=lacking) (возможность | способ | шанс) said=around win",
    lambda said: (("able", True), ("chance", True), *said),
)
rule(
    "predicate",
    "(!Capital | !!(Any Any !Capital Word)) выигрышный ('стратегия' | 'стратегию')"
    " | !(гарантировать:INFN | обеспечить:INFN) secure",
    (("manner", "forced"),),
)


def _claim(said: Circumstances = ()) -> tuple[Fact, ...] | None:
    known = dict(said)
    if len(known) < len(set(said)):
        return None
    player, moves = known.get("player"), known.get("moves", ())
    if player is not None and player == known.get("against"):
        return None
    manner: Literal["", "forced", "happened", "possible"] = ""
    if known.get("manner") in ("forced", "possible"):
        manner = "forced" if known["manner"] == "forced" else "possible"
    elif "manner" in known or "past" in known:
        manner = "happened"
    if "chance" in known and not manner:  # "has a chance to win": by force, or if the opponent errs?
        if "denied" in known and (player not in (0, 2) or moves != (1,)):
            return None
        known["unsure"] = True
    if "early" in known and not manner:  # "wins after Petya's first move": after any, or after some?
        known["unsure"] = True
    if ("pronoun" in known and not moves) or ("whenever" in known and moves):
        return None
    if not moves and "early" in known:
        moves = NEXT
    side = known.get("side")
    assert isinstance(moves, tuple) and isinstance(player, int | None) and isinstance(side, int | None)
    loose, mistake = bool(known.get("loose")), "mistake" in known
    facts: list[Fact] = [Assertion(player, moves, manner, "denied" in known, loose, mistake, side=side)]
    facts += [note for shade, note in _SHADES.items() if shade in known]
    return (*facts, Start(start)) if isinstance(start := known.get("start"), tuple) else tuple(facts)


rule(
    "statement",
    "[[у | для !!(subject (having | lacking))] said=subject said=around] said=predicate said=around",
    lambda said: said,
)
rule(
    "statement", "said=strategy said=around (said=having | said=lacking) у said=subject said=around", lambda said: said
)
rule(
    "statement",
    "said=subject (утверждать | уверять | заявить | заявлять) что [он] said=around said=predicate said=around",
    lambda said: said,
)
rule("statement", "said=subject хотеть said=around win said=around", lambda said: said if _FORCED[0] in said else None)
rule(
    "statement",
    "(said=predicate | said=winning) said=around (у | !!Nominative) p=named said=around",
    lambda p, said: (("player", p), *said),
)
rule(
    "statement",
    "(said=having | said=lacking) у p=named said=strategy said=around",
    lambda p, said: (("player", p), *said),
)
rule(
    "statement",
    "(!circumstance | !!timing | !!гарантированно | !!subject) {[[у] said=subject], said=circumstance*,"
    " [said=denial] able | said=no_way,"
    " said=infinitive}",
    lambda said: (("able", True), *said),
)
rule("infinitive", "!!Infinitive (win [игра:sing | партия] | ends_it in_his_favour) | стать победитель", ())
rule("infinitive", "рассчитывать на a_win", _FORCED)
rule("infinitive", "secure", _FORCED)
rule("gaining", "одержать | одерживать | добиться | добиваться | достичь | достигать | получить | праздновать", ())
rule("gaining", "(гарантировать | обеспечить | обеспечивать) [себя]", _FORCED)
rule("gain", "a_win", ())
rule("gain", "'её' | 'его' | 'этого'", (("pronoun", True),))
# "Победу вторым ходом он может себе обеспечить", "но может одержать её вторым ходом".
rule(
    "statement",
    "!against {[said=subject], said=circumstance*, [said=denial] able [себя], !!Infinitive said=gaining, said=gain}",
    lambda said: (("able", True), *said),
)
rule("statement", "!against {[said=subject], said=circumstance*, !!Finite said=gaining, a_win}", lambda said: said)
words(guaranteed="!Infinitive !Finite !Participle !Gerund (гарантировать | обеспечить) | гарантироваться")
rule("any_move", "(любой | каждый | всякий) it=his_play")
rule("at_once", "немедленный | мгновенный", on_moves((1,)))
rule(
    "statement",
    "(said=any_move | [при] любой свой [первый] ход) (позволять | позволить"
    " | (давать | дать | оставлять) [возможность])"
    " p=named [возможность] said=around win said=around",
    lambda p, said=(): (("player", p), ("manner", "forced"), *said),
)
rule(
    "statement",
    "said=around (игра:sing | партия) said=around said=winning !!Nominative p=named said=around",
    lambda p, said: (("player", p), *said),
)
rule(
    "statement",
    "{said=subject, said=for_winning, said=against*, needed, just ns=many ход}",
    lambda said, ns: (on := on_moves(ns)) and (*said, *on, *(_FORCED if ("sure", True) in said else ())),
)
rule("statement", "[said=subject] present said=denial (всегда | гарантированно) !Any", lambda said: said)
rule("statement", "[said=subject] said=timing present said=denial !!(при любой) said=against", lambda said: said)
rule(
    "statement",
    "(способ | возможность) said=around win said=around у said=subject said=lacking",
    lambda said: said if _FORCED[0] in said else None,
)
rule(
    "statement",
    "p=named do ns=nth ход и said=winning",
    lambda p, ns, said: (on := on_moves(ns)) and (("player", p), *on, *said),
)
rule(
    "statement",
    "said=any_move ((приводить | вести | привести) к [said=at_once] a_win p=named"
    " | (отдавать | дарить | приносить | давать | обеспечивать) {[said=at_once] a_win, p=named}) said=around",
    lambda p, said: (("player", p), ("manner", "forced"), *said),
)
clause(
    "first=any_move (приводить | вести) к тот что said=statement",
    lambda first, said: None if ("denied", True) in said else _claim((*_FORCED, *first, *said)),
)
rule(
    "statement",
    "[[у] said=subject] said=strategy said=around [[у] said=subject] [при этом | уже | всё же]"
    " (said=lacking | said=having)",
    lambda said: said,
)
rule(
    "statement",
    "!against {[said=subject], said=circumstance*, a_win, [said=denial] [быть] guaranteed}"
    " | said=subject said=denial secure said=around",
    lambda said: (*_FORCED, *said),
)
rule(
    "statement",
    "(возможный a_win | the_game !!Past finish [уже] a_win) p=named [после !!(his первый ход)] said=around",
    lambda p, said: (("player", p), ("past", True), *said),
)
rule(
    "statement",
    "the_game !!Past finish [уже] [на | после] ns=nth ход p=named [his a_win] said=around",
    lambda p, ns, said: (on := on_moves(ns)) and (("player", p), ("past", True), ("finishes", True), *on, *said),
)
rule(
    "statement",
    "the_game said=around finish a_win p=named said=around | a_win (достаться | доставаться) p=named said=around",
    lambda p, said: (("player", p), *said) if _FORCED[0] in said or ("mistake", True) in said else None,
)
rule("predicate", "having (выигрывать | выигрышный | победный) ход:sing", ())
words(
    winning_at_once="[который] {сразу [же] | немедленно | тут же,"
    " (yielding him a_win | (приводить | вести) [он] к a_win | выигрывать)}"
)
rule(
    "predicate",
    "(said=having | said=lacking) [такой] (ход | ответ) winning_at_once",
    lambda said: (*said, ("moves", (1,))),
)


def _no_first_win(p: int, said: Circumstances = (("moves", (1,)),)) -> tuple[Fact, ...] | None:
    """A win that is impossible is more than one that cannot be forced, except on the first move of the game."""
    return (Assertion(p, (1,), denied=True),) if p in (0, 2) and said == (("moves", (1,)),) else None


clause(
    "{a_win, [для | у] p=named, said=timing, невозможный | недостижимый | исключить:past | недоступный}"
    " | (ни один | никакой) [первый] ход p=named не [сразу] (yielding him a_win | (приводить | вести) [он] к a_win"
    " | выигрывать) [сразу]"
    " | у p=named нет [ни один] (выигрывать | победный) ход:sing !!(но | а | зато)",
    _no_first_win,
)
# A winning first move may only start a longer win, unless the other player is then said to win.
words(first_winner="(выигрывать | выигрышный | победный) первый ход | первый (выигрывать | выигрышный | победный) ход")
clause("у p=named нет first_winner !!((а | но | зато) [against] [у] Player)", _no_first_win)
clause(
    "у p=named нет (first_winner | выигрывать ход) (а | но) у q=named (он | такой ход) having said=against",
    lambda p, q, said: _both(_no_first_win(p), _claim((("player", q), ("moves", (1,)), *said))),
)
rule(
    "statement",
    "the_game мочь finish a_win p=named said=around",
    lambda p, said: (("player", p), ("manner", "possible"), *said),
)
clause(
    "^ named [при этом] carelessly [в том число не (воспользоваться | использовать) возможность win сразу] !Any",
    Note.REFERS_BACK,
)
clause(
    "p=named (able do [свой] первый ход (не lose | и не lose) | не lose [свой] первый [же] ход)",
    lambda p: Assertion(p ^ 1, (0,), denied=True, side=1),
)
clause(
    "!Opens ^ said=denial !!Gerund иметь [при этом] (возможность said=around win | said=strategy) said=around ^",
    lambda said: _claim((("able", True), *said)),
)
rule(
    "statement",
    "said=slip ((позволить | позволять | (дать | давать) возможность | помочь | дать | давать) p=named"
    " [возможность | шанс] said=around win"
    " | (принести | дать | подарить) p=named a_win | (привести | приводить) к a_win p=named) said=around",
    lambda p, said: (("player", p), ("manner", "happened"), ("mistake", True), *said),
)
# The verb is left out after a claim that has it: "..., а вторым может", "(первым не может)".
clause(
    "!Opens ([гарантированно] said=timing [гарантированно] [он] [said=denial] able !win [said=against]"
    " | [said=denial] able [гарантированно | гарантировать что] (said=timing | said=bare_nth) [said=against]) ^",
    lambda said: _claim((("able", True), *said)),
)
clause("!Opens [said=denial] able гарантированно said=timing !!Edge", lambda said: _claim((("able", True), *said)))
clause(
    "p=named [said=denial] !!Gerund иметь возможность said=around win said=around & then=statement",
    lambda p, said, then: _both(_claim((("player", p), *said)), _claim(then)) if ("denied", True) in said else None,
)
clause("[that_is | хотя [и]] said=statement", _claim)
clause("!Opens p=named able said=against ^", lambda p, said: _claim((("player", p), ("early", True), *said)))
clause("!Opens {said=timing, him, guaranteed} ^", lambda said: _claim((*_FORCED, *said)))
clause(
    "(неверно | нельзя (утверждать | сказать | гарантировать)) что said=statement",
    lambda said: (
        None
        if ("denied", True) in said or "moves" not in dict(said) or _FORCED[0] not in said
        else _claim((("denied", True), *said))
    ),
)
clause(
    "!Opens said=denial (позволять | давать [возможность]) him said=around win said=around",
    lambda said: _claim((*_FORCED, *said)),
)
# A verdict on a move, with the verb left out: "а первым — никак", "а вторым — обязательно".
rule("yes_or_no", "да | обязательно | наверняка | гарантированно | всегда | точно | guaranteed", _FORCED)
rule(
    "yes_or_no",
    "нет | никак | нельзя | невозможно | не ('выйдет' | 'получится' | 'удастся' | 'получается')"
    " | ('получается' | 'выходит' | 'удаётся') not_always",
    (("denied", True),),
)
clause(
    "!Opens ^ [но | а [вот] | зато | однако] said=timing [him | он] [уже | ещё] said=yes_or_no [said=against] ^",
    lambda said: None if {("denied", True), *_FORCED} <= {*said} else _claim(said),
    "clause",
)
clause(
    "!Opens {гарантия | такой стратегия, (на | для) ns=nth ход, [у ('него' | 'неё')], нет}",
    lambda ns: _claim((("denied", True), *on)) if (on := on_moves(ns)) else None,
)
clause(
    "!Opens {(более быстрый | более ранний) (a_win | стратегия), [у ('него' | 'неё')], нет}",
    Assertion(None, SOONER, denied=True),
)
clause(
    "!Opens (нельзя (гарантировать | утверждать) что [[он] win] said=timing"
    " | не (при | после) (любой | каждый | весь) his_play [он] [able] win said=timing)",
    lambda said: _claim((("denied", True), *said)),
)
rule("bare_nth", "!Word n=Number !Any | !Word n=ordinal ^", lambda n: on_moves((n,)))
clause(
    "(но | а [вот] | однако | причём | хотя [и] | пусть и) (не [гарантированно | обязательно | всегда]"
    " (said=timing | said=bare_nth)"
    " | [гарантированно] said=timing ([гарантированно] [он] нет | not_always)"
    " | без гарантия [a_win | win] said=timing"
    " | said=timing [him] (не guaranteed | без гарантия | не обязательно | не факт)"
    " | нет гарантия что [[он] win] said=timing | secure said=timing (нельзя | невозможно))",
    lambda said: _claim((("denied", True), *said)),
    "clause",
)


def _but_not(said: Circumstances, sooner: Circumstances, after: Circumstances) -> tuple[Fact, ...] | None:
    return _both(_claim(said + after), _claim((("denied", True), *sooner)))


def _both(first: tuple[Fact, ...] | None, second: tuple[Fact, ...] | None) -> tuple[Fact, ...] | None:
    return first and second and first + second


clause("said=statement но не sooner=timing after=against", _but_not)
rule("not_then", "it=timing")
rule("not_then", "ns=nth", on_moves)
clause(
    "said=subject said=around said=predicate не sooner=not_then а after=timing after=around",
    lambda said, sooner, after: None if ("denied", True) in said else _but_not(said, sooner, after),
)
# "Выиграть первым ходом он может не всегда."
words(
    not_always="не (всегда | при (любой | каждый | весь | всякий) [his_play | игра] | наверняка | гарантированно)"
    " (^ | !Any)"
)
rule(
    "statement",
    "!against {[[у] said=subject], said=timing, able, !!Infinitive win} not_always",
    lambda said: (("denied", True), *said),
)
# Moves counted through the whole game: whoever makes the last one wins.
clause(
    "(the_game !!Past ((длиться | продлиться | продолжаться | занять | состоять из) | finish за)"
    " | (в | за) the_game [всего] быть do) [just | merely] [за] n=Number ход [by_both | по один (у"
    " | от) каждый [игрок]]",
    lambda n: (Assertion(3, (1,), "possible"), Note.FINISHES) if n == 2 else None,
)


def _whether(said: Circumstances) -> tuple[Fact, ...] | None:
    claim = _claim(said)
    return claim and (Ask(Count(), yes_or_no=True), *claim)


clause(
    "(able ли said=subject said=around (win | secure) | (быть | иметься | существовать) ли у said=subject said=strategy"
    " | иметь ли said=subject said=strategy) said=around",
    _whether,
)
rule(
    "letting",
    "(гарантировать | обеспечивать) p=named a_win said=around",
    lambda p, said: (("player", p), *_FORCED, *said),
)
rule(
    "letting",
    "(позволять | позволить | (давать | дать) [возможность]) p=named [возможность] said=around win said=around",
    lambda p, said: (("player", p), ("able", True), *said),
)
clause("ask=asking [который] said=letting", lambda ask, said: (claim := _claim(said)) and (ask, *claim))


def _hindered(p: int, said: Circumstances, unable: Circumstances = (), q: int | None = None) -> tuple[Fact, ...] | None:
    """A win that the opponent can prevent is not a forced one, and one that he cannot is."""
    if q not in (None, p ^ 1) or dict(said).keys() != {"moves"}:
        return None
    forced = (("player", p ^ 1), *_FORCED, *said)
    return _claim(forced if unable else (*forced, ("denied", True)))


clause(
    "!!Nominative p=named ([unable=denial] able помешать | able не (дать | позволить)) ('ему' | 'ей' | q=named) win"
    " said=timing",
    _hindered,
)


clause(
    "!!Nominative p=named able (оттянуть | отсрочить | отложить | затянуть)"
    " ([свой] (поражение | проигрыш) | the_game) до второй ход q=named",
    lambda p, q: _hindered(p, (("moves", (1,)),), q=q),
)
clause(
    "!!Nominative p=named able (избежать (поражение | проигрыш) | не lose | продержаться) (после | на) первый ход"
    " q=named",
    lambda p, q: _hindered(p, (("moves", (1,)),), q=q),
)


def _loss(p: int, said: Circumstances = ()) -> Assertion | None:
    """ "Петя проигрывает": at all, or by his own first move whatever it is."""
    known = dict(said)
    if not known.keys() <= {"manner", "moves"} or known.get("manner", "forced") != "forced":
        return None
    if "moves" not in known:
        return Assertion(p ^ 1, manner="forced")
    return Assertion(p ^ 1, (0,), "forced", side=1) if known == {"manner": "forced", "moves": (1,)} else None


clause("!!Nominative p=named said=around ('проигрывает' | 'проиграет') said=around", _loss)
clause("(любой | каждый) [первый] ход p=named [оказываться] проигрышный", lambda p: Assertion(p ^ 1, manner="forced"))
clause("(любой | каждый) первый ход p=named сразу lose", lambda p: Assertion(p ^ 1, (0,), "forced", side=1))
clause(
    "позиция [быть | являться] проигрышный для p=named | p=named обречь:past [на (поражение | проигрыш)]",
    lambda p: Assertion(p ^ 1, manner="forced"),
)
clause("позиция [быть | являться] выигрышный для p=named", lambda p: Assertion(p, manner="forced"))
clause(
    "before=circumstance before=around & said=statement",
    lambda before, said: (
        None if ("denied", True) in said and dict(before).keys() - {"loose"} != {"moves"} else _claim(before + said)
    ),
)
clause(
    "(возможный | существовать) (партия | игра) (в | при) который said=statement",
    lambda said: None if ("denied", True) in said else _claim((("manner", "possible"), *said)),
)


def _after_some_move(p: int, said: Circumstances) -> tuple[Fact, ...] | None:
    """After some move the rival wins at once, which is possible; or cannot, and so has no forced win."""
    known = dict(said)
    if known.get("moves") != (1,) or "player" not in known or "manner" in known:
        return None
    return _claim((("against", p), *said) if "denied" in known else (("manner", "possible"), ("against", p), *said))


clause(
    "(p=named [[свой] первый ход] (able | !!Past) (plays | do [свой] [первый] ход | подставиться | ошибиться)"
    " (так [badly] | такой образ) (что | чтобы)"
    " | p=named able do [такой] [первый] ход (после который | что)"
    " | p=named !!Past (do [свой | какой то | некоторый] [первый] ход | сходить) (после (что | который) | и | а)"
    " | (у p=named having [такой] [первый] ход | having [такой | хотя бы один] [первый] ход p=named) после который)"
    " said=statement",
    _after_some_move,
)
clause(
    "(у p=named having [такой] [первый] ход | having [такой | хотя бы один] [первый] ход p=named) [который]"
    " said=letting",
    lambda p, said: None if "denied" in dict(said) else _after_some_move(p, said),
)
clause(
    "у p=named said=lacking [такой] ход [который] сразу (приводить | вести) к a_win",
    lambda p, said: _claim((("player", p), ("moves", (1,)), *said)) if p in (0, 2) else None,
)
clause(
    "ни у (один | кто) [из игрок] нет выигрышный стратегия",
    lambda: (Assertion(2, denied=True), Assertion(3, denied=True)),
)
words(
    blunders="{[специально | намеренно | случайно | нечаянно | к сожаление | увы | [по] невнимательность"
    " | (поторопиться | поспешить | отвлечься | растеряться | задуматься | зазеваться) [и]],"
    " [[уже] [на | в] [свой] первый [же] ход | в [самый] начало [игра"
    " | партия]"
    " | перед это | до это | сначала | сразу], ошибиться | ошибаться | поддаться | поддаваться | промахнуться"
    " | оплошать | просчитаться | зевнуть | сплоховать | подставиться | сглупить"
    " | (тупить | тупануть) [that_is do slip] | дать маху"
    " | (do | допустить | допускать | выбрать) slip"
    " | {plays | начать [игра | партия] | (do | выбрать) [свой] [первый] ход, badly}}",
    chooses="able (выбирать | выбрать | решать | решить) [на] какой ход",
)
rule(
    "erred",
    "it=named able (do slip | plays badly) !!(и named) | [перед это | до это | сначала | [на] [свой] первый [же] ход"
    " | в [самый] начало] it=named blunders"
    " | {[первый] ход it=named, be, bad | badly}"
    " | у it=named having [такой] slip",
)
clause(
    "([since | пусть] p=erred | blunders) [и [в итог | поэтому] !!Past lose]"
    " [после (который | что | этот) | owing_to что | ([и] это | что) (позволить | дать возможность)"
    " | [и] (тогда | поэтому | потому | в результат | в итог | в ответ | затем | owing_to это) | так что]",
    lambda p=None: Blunder(p),
)
rule(
    "statement",
    "p=named do [только | всего | ровно] один ход (после который over и | и) [p=named] said=winning",
    lambda p, said: (("player", p), ("moves", (1,)), *said),
)
# "Обозначения: П1 — Петя выигрывает первым ходом".
words(abbreviation="Initial Number ^ (statement | named (timing | nth))")
clause("обозначение abbreviation+ !Any", Note.DEFINITION)
clause("p=named chooses win q=named", lambda p, q: Chooses(p) if p != q else None)
clause(
    "p=named chooses win q=named [на] первый или [на] второй",
    lambda p, q: (Assertion(q, (1, 2), "forced"), Assertion(q, (1,), denied=True), Chooses(p)) if p != q else None,
)
