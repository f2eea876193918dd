"""Wins that came of the opponent's mistake, or of some one move of his."""

from solvers.statements.reading.facts import Fact
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.questions import Assertion, Blunder
from solvers.statements.reading.grammar.asking.circumstances import DENIED, FORCED, PAST, Circumstances
from solvers.statements.reading.grammar.asking.claims import claim_of, saying
from solvers.statements.reading.grammar.lexicon import clause, rule, words

words(
    blunders="{[решить | специально | намеренно | случайно | нечаянно | к сожаление | увы | [по] невнимательность"
    " | (поторопиться | поспешить | отвлечься | растеряться | задуматься | зазеваться) [и]],"
    " [[уже] [на | в] [свой] первый [же] ход | в [самый] начало [игра | партия] | перед это | до это | при этом"
    " | сначала | сразу], ошибиться | ошибаться | поддаться | поддаваться | промахнуться | оплошать | просчитаться"
    " | зевнуть | сплоховать | подставиться | сглупить | (тупить | тупануть) [that_is do slip] | дать маху"
    " | (do | допустить | допускать | выбрать) slip | {plays | начать [игра | партия]"
    " | (do | выбрать) [свой] [первый] ход, badly, [[в] первый раз]}}",
    chooses="able (выбирать | выбрать | решать | решить) [на] какой ход",
)
rule(
    "erred",
    "it=named able blunders !!(и [тогда] named) | [перед это | до это | сначала | [на] [свой] первый [же] ход"
    " | в [самый] начало] it=named [!!Gerund начинать игра] blunders | {[первый] ход it=named, be, bad | badly}"
    " | у it=named having [такой] slip",
)
rule("lost_by_a_slip", "it=named !!Past lose (после | owing_to) slip ^^")
clause(
    "([since | пусть] p=erred | blunders | p=lost_by_a_slip) [и [в итог | поэтому"
    " | сразу [же] | тут же] !!Past lose] [после (который | что | этот) | owing_to (что | который) | ([и] это"
    " | что) (позволить | дать возможность) | !!(Gerund | Participle) позволить | [и] (тогда | поэтому | потому"
    " | в результат | в итог | в ответ | затем | owing_to это) | так что]",
    lambda p=None: Blunder(p),
)
clause(
    "^ [[даже] если] (named | 'игроки' | оба [игрок]) [при этом] carelessly"
    " [в том число не (воспользоваться | использовать) возможность win сразу] (!Any | !!(и named))",
    Note.ANY_PLAY,
)
rule(
    "statement",
    "[!!Nominative said=opponent] said=slip [мочь] ((позволить | позволять | (дать | давать) возможность | помочь"
    " | дать | давать) p=named [возможность | шанс] said=around win | (принести | дать | подарить) p=named a_win"
    " | (привести | приводить) к a_win p=named) said=around",
    saying(("manner", "happened"), ("mistake", True)),
)
clause(
    "p=erred ([и] это | что | который) (привести к | обернуться | принести | дать) {a_win, q=named} said=around",
    lambda p, q, said: claim_of((("player", q), ("against", p), ("mistake", True), PAST, *said)),
)
clause(
    "p=erred (и | а) q=named {воспользоваться, 'этим' | (этот | his) (ошибка | промах)} !Any",
    lambda p, q: Assertion(q, manner="happened", after_mistake=True) if p != q else None,
)
rule(
    "statement",
    "!Opens 'чем' [и] {воспользоваться, p=named} ([и] said=around said=winning | said=around !!Gerund win) said=around",
    saying(PAST),
)
rule("has_a_move", "у it=named having [такой] [bad] [первый] ход | having [такой | хотя бы один] [первый] ход it=named")


def _after_some_move(said: Circumstances, p: int | None = None) -> tuple[Fact, ...] | None:
    """After some move the rival wins at once, which is possible; or cannot, and so has no forced win."""
    known = dict(said)
    if known.get("moves") != (1,) or "player" not in known or "manner" in known:
        return None
    return claim_of((("against", p), *said) if "denied" in known else (("manner", "possible"), ("against", p), *said))


clause(
    "(p=named [[свой] первый ход] (able | !!Past) (plays | do [свой] [первый] ход | подставиться"
    " | ошибиться | поддаться) (так [badly] | такой образ) (что | чтобы)"
    " | p=named able do [такой] [bad] [первый] ход (после который | что)"
    " | p=named !!Past (do [свой | какой то | некоторый] [первый] ход | сходить [один раз]) (после (что | который)"
    " | и | а) | p=named {[свой] первый ход, able} (создать | получить | оставить) [такой] position_where"
    " | !Opens !!Past plays так что | p=has_a_move ((после | при) который | что)) said=statement",
    _after_some_move,
)
clause(
    "p=has_a_move [который] said=letting",
    lambda p, said: None if "denied" in dict(said) else _after_some_move(said, p),
)
clause(
    "p=has_a_move [который] не (позволять | позволить | давать) q=named [возможность] win (сразу | [свой] первый ход)",
    lambda p, q: Assertion(q, (1,), denied=True) if p != q else None,
)
clause(
    "!Opens (p=has_a_move после который | p=named able {plays, так} (что | чтобы)) q=named needed (второй | два) ход",
    lambda p, q: (Assertion(q, (1, 2), "forced"), Assertion(q, (1,), denied=True)) if p != q else None,
)
clause(
    "p=named [[свой] первый ход] !!Past (дать | предоставить | подарить) q=named (возможность | шанс) said=around win"
    " said=around [и (q=named | он | тот) ('ею' | 'им' | 'этим') воспользоваться]",
    lambda p, q, said: claim_of((("player", q), ("against", p), ("mistake", True), PAST, *said)),
)


def _after_a_good_move(said: Circumstances, p: int | None = None) -> tuple[Fact, ...] | None:
    """ "..., но существует такой его ход, что при любом ответе Вани Петя выигрывает вторым ходом"."""
    known = dict(said)
    later = known.get("moves") == (2,) or ("early" in known and "moves" not in known)
    if not later or FORCED not in said or DENIED in said or (p is not None and known.get("player", p) != p):
        return None
    return claim_of(saying()(said, p))


clause(
    "(!Opens ([у он] having такой ['его' | 'её'] [первый] ход | у он having [первый] ход) | p=has_a_move)"
    " (что | после который) said=around said=statement",
    _after_a_good_move,
)
rule("erred", "начинающий [игрок] blunders", 2)
rule(
    "no_win_at_once", "!!Nominative it=named {не ('выиграл' | 'выиграла' | 'победил' | 'победила'), [свой] первый ход}"
)
# The second player's win on his first move already says that the game went on.
clause(
    "p=no_win_at_once (а | но | и | зато | после что) said=statement",
    lambda p, said: claim_of(said) if p in (0, 2) and {PAST, ("moves", (1,)), ("player", p + 1)} <= {*said} else None,
)
