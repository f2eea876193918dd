"""Questions: claims about who wins, how surely and on which move."""

from typing import Literal

from solvers.heaps.language.answers import Count
from solvers.statements.reading.facts import Fact
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.questions import NEXT, Ask, Assertion, Blunder, Chooses
from solvers.statements.reading.facts.rules import Start
from solvers.statements.reading.grammar.circumstances import Circumstances, on_moves
from solvers.statements.reading.grammar.lexicon import clause, rule, words

_SHADES = {
    "depends": Note.DEPENDS,
    "able": Note.ABLE,
    "unsure": Note.UNSURE,
    "counted": Note.COUNTED,
    "finishes": Note.FINISHES,
}
_FORCED: Circumstances = (("manner", "forced"),)

rule("subject", "p=named", lambda p: (("player", p),))
rule("subject", "'он' | 'она' | 'него' | 'неё' | 'ему' | 'ей'", ())
rule("denial", "не [всегда !!able | должный !!(иметь | быть | существовать)]", (("denied", True),))
rule("winning", "present [игра:sing | партия]", ())
rule("predicate", "(стать | становиться | оказываться) победитель", ())
rule("winning", "(закончить | завершить) (игра | партия) [свой] победа", ())
rule("winning", "'выиграл' | 'выиграла' | 'победил' | 'победила' | ('одержал' | 'одержала') победа", (("past", True),))
words(
    secure="рассчитывать на assured a_win | (ручаться | поручиться) за a_win | быть уверенный в a_win"
    " | (гарантировать | обеспечить | обеспечивать) [себя] (выигрыш | победа | !Opens ('её' | 'его'"
    " | 'этого') !!timing)",
    present="!Past win",
    able="мочь | смочь | суметь | способный | иметь возможность | в состояние | в сила | 'удаётся' | 'удастся'",
    a_win="выигрыш | победа",
    assured="гарантировать | обеспечить | форсировать | гарантированный",
    him="['ему' | 'ей' | 'её' | 'им' | 'игроку']",
    enabling="(позволять | [который] [гарантированно] (позволить | позволять) [бы]) him"
    " | ([при | с помощь | следовать | благодаря | использовать] который) [он] [able]"
    " | [который] (давать | дать) [him] возможность | [который] (гарантировать | обеспечивать) him возможность",
)
rule("predicate", "[said=denial] present", lambda said=(): said)
rule("predicate", "[said=denial] present (игра:sing | партия)", lambda said=(): said)
rule(
    "predicate",
    "[said=denial] able said=around (win [игра:sing | партия] | (закончить | завершить) (игра | партия) [свой] победа)",
    lambda said: (("able", True), *said),
)
rule("predicate", "!present said=winning", lambda said: said or None)
rule(
    "predicate", "[said=denial] able said=around do ('это' | 'этого') !!timing", lambda said=(): (("able", True), *said)
)
rule("winning", "'выигрывал' | 'выигрывала' | 'побеждал' | 'побеждала'", (("unsure", True),))
rule(
    "predicate",
    "((able do | having) [такой] [первый] ход после который | able plays так (что | чтобы)) [он] said=around [он]"
    " [able] win said=around !Player",
    lambda said: said if _FORCED[0] in said else None,
)
rule("predicate", "'удалось' said=around win", lambda said: (("past", True), *said))
rule(
    "predicate",
    "[said=denial] able said=around (закончить | завершить) the_game",
    lambda said: (("able", True), ("finishes", True), *said),
)


def _enough(n: int, said: Circumstances = ()) -> Circumstances | None:
    within = on_moves(tuple(range(1, n + 1))) if 0 < n < 10 else None
    never = ("denied", True) in said and _FORCED[0] in said  # "мало при любой игре" denies more than a forced win
    return (*within, ("able", True), *said) if within and not never else None


words(enough="достаточно | хватать | хватить", for_a_win="для a_win | чтобы win")
rule("sufficing", "enough", ())
rule("sufficing", "не [всегда] enough | enough не всегда | мочь не enough | 'мало' | недостаточно", (("denied", True),))
rule("predicate", "{said=sufficing, n=Number ход, for_a_win}", _enough)
rule("statement", "n=Number ход said=subject {said=sufficing, for_a_win} said=around", _enough)
# "..., а одного может не хватить", "..., но двух хватает".
clause(
    "(а | но | однако) {n=Number [ход], ['ему' | 'ей'], said=sufficing} [said=against] ^",
    lambda n, said: _claim(claim) if (claim := _enough(n, said)) else None,
    "clause",
)
rule("winner_named", "!Nominative p=named", lambda p: (("player", p),))
rule("lacking", "нет | не [должный] having | отсутствовать", (("denied", True),))
rule("having", "быть | иметь | иметься | существовать | обладать | найтись | располагать | владеть", ())
rule(
    "strategy",
    "([такой] [выигрышный | гарантировать] стратегия | 'такой' !!который) [said=around enabling [said=winner_named]"
    " said=around win | [для] [assured] (выигрыш | победа)"
    " | [который] said=around (гарантировать | обеспечивать | обеспечить | приносить | давать"
    " | дать) [бы] him (выигрыш | победа)"
    " | [который] said=around (приводить | вести) [бы] [он] к (выигрыш | победа) | чтобы said=around win]",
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
    "(said=having | said=lacking) (возможность | способ) said=around win",
    lambda said: (("able", True), ("chance", True), *said),
)
rule(
    "predicate",
    "(!Capital | !!(Any Any !Capital Word)) выигрышный стратегия | !(гарантировать:INFN | обеспечить:INFN) secure",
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
    if not moves and "early" in known:
        moves = NEXT
    side = known.get("side")
    assert isinstance(moves, tuple) and isinstance(player, int | None) and isinstance(side, int | None)
    loose, mistake = bool(known.get("loose")), "mistake" in known
    facts: list[Fact] = [Assertion(player, moves, manner, "denied" in known, loose, mistake, side=side)]
    facts += [note for shade, note in _SHADES.items() if shade in known]
    return (*facts, Start(start)) if isinstance(start := known.get("start"), tuple) else tuple(facts)


rule("statement", "[[у] said=subject said=around] said=predicate said=around", lambda said: said)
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
    "[said=subject] said=around said=infinitive said=around [said=subject] said=around [said=denial] able",
    lambda said: (("able", True), *said),
)
rule("infinitive", "выиграть:INFN | победить:INFN", ())
rule("infinitive", "a_win said=around (гарантировать:INFN | обеспечить:INFN) [себя]", lambda said: (*_FORCED, *said))
rule("infinitive", "secure", (("manner", "forced"),))
rule("at_once", "немедленный | мгновенный", on_moves((1,)))
rule(
    "statement",
    "(любой | каждый) ([первый] ход said=opponent | ('его' | 'её') [первый] ход) (позволять | давать [возможность])"
    " p=named [возможность] said=around win said=around",
    lambda p, said: (("player", p), ("manner", "forced"), *said),
)
rule(
    "statement",
    "said=around (игра:sing | партия) said=around said=winning !!Nominative p=named said=around",
    lambda p, said: (("player", p), *said),
)
rule(
    "statement",
    "p=named для гарантировать (победа | выигрыш) (нужно | требоваться | необходимо) just ns=many ход",
    lambda p, ns: (on := on_moves(ns)) and (("player", p), ("manner", "forced"), *on),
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
    "(любой | каждый) ([первый] ход said=opponent | ('его' | 'её') [первый] ход) (приводить"
    " | вести) к [said=at_once] a_win p=named said=around",
    lambda p, said: (("player", p), ("manner", "forced"), *said),
)
clause(
    "(любой | каждый) [первый] ход first=opponent (приводить | вести) к тот что said=statement",
    lambda first, said: None if ("denied", True) in said else _claim((*_FORCED, *first, *said)),
)
rule("statement", "said=strategy said=around у said=subject (said=lacking | said=having)", lambda said: said)
rule(
    "statement",
    "a_win said=around said=subject [said=denial] (гарантировать | обеспечить)"
    " | said=subject said=denial secure said=around",
    lambda said: (*_FORCED, *said),
)
rule(
    "statement",
    "(возможный a_win | the_game !!Past finish a_win) p=named [(на | после) ('его' | 'её') !!(первый ход)] said=around",
    lambda p, said: (("player", p), ("past", True), *said),
)
rule(
    "statement",
    "(bad [первый] ход | ошибка) said=opponent (позволить | позволять | дать возможность) p=named said=around win"
    " said=around",
    lambda p, said: (("player", p), ("manner", "happened"), ("mistake", True), *said),
)
# The verb is left out after a claim that has it: "..., а вторым может", "(первым не может)".
clause(
    "!Opens ([гарантированно] said=timing [гарантированно] [он] [said=denial] able !win [said=against]"
    " | [said=denial] able [гарантированно] said=timing [said=against]) ^",
    lambda said: _claim((("able", True), *said)),
)
clause(
    "p=named [said=denial] !!Gerund иметь возможность said=around win said=around & then=statement",
    lambda p, said, then: _both(_claim((("player", p), *said)), _claim(then)) if ("denied", True) in said else None,
)
clause("[that_is] said=statement", _claim)
clause(
    "!Opens said=denial (позволять | давать возможность) him said=around win said=around",
    lambda said: _claim((*_FORCED, *said)),
)
rule("bare_nth", "!Word n=Number !Any", lambda n: on_moves((n,)))
clause(
    "(но | а | однако) (не [гарантированно | обязательно | всегда] (said=timing | said=bare_nth)"
    " | [гарантированно] said=timing ([гарантированно] [он] нет | не (всегда | наверняка | гарантированно) (^ | !Any))"
    " | без гарантия a_win said=timing | a_win said=timing [him] не гарантироваться"
    " | нет гарантия что [[он] win] said=timing | secure said=timing (нельзя | невозможно))",
    lambda said: _claim((("denied", True), *said)),
    "clause",
)


def _but_not(said: Circumstances, sooner: Circumstances, after: Circumstances) -> tuple[Fact, ...] | None:
    return _both(_claim(said + after), _claim((("denied", True), *sooner)))


def _both(first: tuple[Fact, ...] | None, second: tuple[Fact, ...] | None) -> tuple[Fact, ...] | None:
    return first and second and first + second


clause("said=statement но не sooner=timing after=against", _but_not)


def _whether(said: Circumstances) -> tuple[Fact, ...] | None:
    claim = _claim(said)
    return claim and (Ask(Count(), yes_or_no=True), *claim)


clause(
    "(able ли said=subject said=around (win | secure) | (быть | иметься | существовать) ли у said=subject said=strategy"
    " | иметь ли said=subject said=strategy) said=around",
    _whether,
)
clause(
    "[request] какой ask=wanted (гарантировать | обеспечивать) p=named a_win said=around",
    lambda ask, p, said: (claim := _claim((("player", p), *_FORCED, *said))) and (ask, *claim),
)
clause(
    "[request] какой ask=wanted (позволять | позволить) p=named said=around win said=around",
    lambda ask, p, said: (claim := _claim((("player", p), ("able", True), *said))) and (ask, *claim),
)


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


def _loss(p: int, said: Circumstances = ()) -> Assertion | None:
    """ "Петя проигрывает": at all, or by his own first move whatever it is."""
    known = dict(said)
    if not known.keys() <= {"manner", "moves"} or known.get("manner", "forced") != "forced":
        return None
    if "moves" not in known:
        return Assertion(p ^ 1, manner="forced")
    return Assertion(p ^ 1, (0,), "forced", side=1) if known == {"manner": "forced", "moves": (1,)} else None


clause("!!Nominative p=named said=around 'проигрывает' said=around", _loss)
clause("(любой | каждый) первый ход p=named сразу lose", lambda p: Assertion(p ^ 1, (0,), "forced", side=1))
clause("позиция [быть | являться] проигрышный для p=named", lambda p: Assertion(p ^ 1, manner="forced"))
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
    "(p=named (able | !!Past) (plays | do [свой] [первый] ход) так (что | чтобы)"
    " | у p=named having [такой] [первый] ход после который) said=statement",
    _after_some_move,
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
    blunders="[специально | намеренно] [[на | в] [свой] первый ход] (ошибиться [на | в] [свой] первый ход"
    " | допустить ошибка [(на | в) первый ход] | [первый ход] неудачно (сходить | походить | сыграть)"
    " | do [свой] (bad [первый] | первый bad) ход | ошибиться | ошибаться | поддаться | поддаваться"
    " | [первый ход] (сходить | походить | сыграть | do [свой] [первый] ход) (неудачно | плохо | ошибочно | неверно"
    " | неправильно | неоптимально | не (хороший | лучший | наилучший) образ))",
    chooses="able (выбирать | выбрать | решать | решить) [на] какой ход",
)
clause(
    "([p=named] blunders | [первый] ход p=named be bad) [после (который | что | этот) | (в результат | из за) что"
    " | ([и] это | что) (позволить | дать возможность) | и (тогда | поэтому | в результат | в итог)]",
    lambda p=None: Blunder(p),
)
rule(
    "statement",
    "p=named do [только | всего | ровно] один ход (после который over и | и) [p=named] said=winning",
    lambda p, said: (("player", p), ("moves", (1,)), *said),
)
clause("p=named chooses win q=named", lambda p, q: Chooses(p) if p != q else None)
clause(
    "p=named chooses win q=named [на] первый или [на] второй",
    lambda p, q: (Assertion(q, (1, 2), "forced"), Assertion(q, (1,), denied=True), Chooses(p)) if p != q else None,
)
