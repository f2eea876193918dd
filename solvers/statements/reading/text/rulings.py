"""Sentences of a pasted solution that may state a rule which the statement lacks. They stay to be read."""

import re
from collections.abc import Iterator

from solvers.statements.reading.text.lemmas import NUMERALS
from solvers.statements.reading.text.tokens import lexemes

_NEAR = r"\W+(?:\w+\W+){0,3}"
_OPERATIONS = {
    "+": r"(?:до|при)бав|полож[иен]|док[ли]|увелич|сложени",
    "-": r"уб[ие]?ра|взять|брать|забр|уменьш|отн[яи]|выч[еи][ст]|исчеза",
    "*": r"удв[оа]|утр[оа]|умнож|увелич",
    "/": r"(?:раз|по)?дели(?!тся)|уменьш|делени",
}
_MOVE = rf"(?:{'|'.join(_OPERATIONS.values())})\w*"
_BAN = r"(?:нельзя|запрещ\w+|не разреш\w+|не допуск\w+|не име\w+ права|недоступ\w+|не умее\w+|отмен[её]н\w*)"
_DEED = rf"\b(?:{_MOVE}|ходить|делать|использовать|применять)"
_AMOUNT = rf"(?P<n>\d{{1,15}}|{'|'.join(NUMERALS)})\b"
_OVER = r"(?:больше|более|свыше|превы[шс]\w+)"
_NEVER = "$^"
# It gives no reason, and says nothing of who wins: so it is no step of an argument.
_BARE = r"^(?!.*(?:так как|поскольку|поэтому|потому|иначе|значит|чтобы|выигр|побед[аи]т|проигр|получ))"
# Each is a rule's sign, and what shows that the statement has a rule of that kind.
_KINDS = [
    (re.compile(sign, re.IGNORECASE), re.compile(stated, re.IGNORECASE))
    for sign, stated in [
        (
            rf"повтор(?!им\b|ив\b)\w*{_NEAR}ход|\bход\w*{_NEAR}повтор|(?:раза|ход[аы]|дважды) подряд|только что сделан"
            rf"|(?:обязан|долж)\w+ чередова",
            "повтор|подряд|только что",
        ),
        (rf"пропус[кт]\w*{_NEAR}ход|\bход\w*{_NEAR}пропус|пропускаются|\bс?пасова", "пропус|пасова|суперход"),
        (
            rf"\b(?:раза?|единожды|однажды){_NEAR}(?:игру|партию)\b|(?:лишь|только) (?:однажды|единожды)"
            rf"|{_BARE}(?=.*{_DEED}).*(?:лишь|только|не более) (?:один|одного) раз",
            r"\bраз\b|единожды|однажды",
        ),
        (
            rf"^(?!.*(?:иначе|получ))(?:.*{_BAN}{_NEAR}{_DEED}|.*{_DEED}[^,]{{0,40}}{_BAN})|{_BARE}.*(?:запрещ"
            rf"|недоступ)",
            rf"{_BAN}|если в|(?<!как )только|уб[ие]?ра|взять|брать",
        ),
        (
            rf"{_BARE}(?=.*{_DEED})(?=.*(?:разреш|доступ|можно|может))"
            r".*(?:только|лишь),? (?:если|когда|для|при|(?-i:[А-ЯЁ][а-яё]))"
            rf"|{_BARE}(?=.*{_DEED}).*(?:разреш\w+ (?:только|лишь)|после \w+ения \w+ обязательно)"
            rf"|{_BARE}.*\bход\w* обязательно|засчитыва\w+ (?:только|лишь)",
            r"(?<!как )только|лишь|если в|ч[её]тн|кратн|делится",
        ),
        (
            r"последний (?:ход|камень)\W+(?:\w+\W+)?проигр|проигр\w+ [^.]{0,30}последний (?:ход|камень)|поддавк|мизер"
            r"|(?:выигрыва|побежда)ет (?:соперник|противник)[^.]{0,30}последний ход"
            r"|(?:переш[её]л|перешедш|превыс|достиг)\w* (?:\w+ )?(?:границ|порог)\w+, проигр"
            r"|\d или (?:больше|более)(?: кам\w+)?, проигр",
            "проигр",
        ),
        (
            r"опечатк|уточнени|поправк|забыл|(?:нов|дополнительн|ещё одн)\w+ (?:правил|услови|ограничени)|\bUPD\b"
            r"|в условии (?:\w+ )?(?:ошибка|пропущ|не указан|не сказан|должно быть)|услови\w+ (?:измен|исправл)[её]н"
            r"|изменим (?:игру|правил|услови)|усложним|в другую игру"
            r"|в (?:заданиях|следующ\w+ (?:задани|вопрос))[^.]*(?:вместо (?!an|al)|считайте|разреш|нельзя|[≤≥<>])"
            r"|в оригинале|в этой версии|автор имел в виду|указан\w? неверно|вместо \w+ения (?:использ|разреш)"
            r"|порог\w* (?:\w+ )?\d+, а не \d",
            _NEVER,
        ),
        (r"после каждого хода (?!Пети|Вани|мы|провер)|\bсудь[яи]\b|\bничь[яе]|исчеза", "после каждого хода|ничь"),
        (
            rf"{_BARE}.*(?:по условию|(?:рассматрива|бер[её])\w+ только|не (?:может|должн\w) быть|всегда оста[её]тся)"
            r"[^,]{0,25}(?:ч[её]тн|кратн)(?!\w+ ход)"
            rf"|{_BARE}.*\bS\b[^,]{{0,15}}должно делиться",
            "ч[её]тн|кратн|делится",
        ),
        (r"в запасе (?:всего|только|лишь|по) \d+ кам", "запас|всего"),
        (
            r"в ответе? (?:нужно |надо )?(?:запи[сш]|ука[зж])\w+ (?:их )?(?:сумму|произведение)",
            r"сумм[уа]\b|произведение",
        ),
    ]
]
# A rule with a number, which is new if the statement has no such number.
_NUMBERED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in [
        rf"\bпорог (?:теперь )?(?:равен|составляет) {_AMOUNT}",
        rf"превысивш\w+ {_AMOUNT}[^.]{{0,15}}проигр",
        rf"{_BARE}.*{_OVER} {_AMOUNT} кам\w+ быть не должно",
        rf"(?:получивш|набравш|кто получит)[^.]{{0,30}}{_OVER} {_AMOUNT}[^.]{{0,30}}проигр",
        rf"{_OVER} {_AMOUNT}[^.]{{0,12}}(?:побежда|выигрыва)ет (?:его )?(?:соперник|противник)(?! [а-я])",
        rf"{_BARE}.*куч\w (?:\w+ )?не (?:должн\w|может) (?:\w+ )?{_OVER} {_AMOUNT}",
        rf"игра (?:(?:заверша|заканчива)ется\W+(?:когда|если|при)\D{{0,80}}|(?:ид[её]т|длится) до ){_AMOUNT}(?! ?ход)",
    ]
]
# Where moves are listed, or one is added to them.
_ALLOWING = re.compile(
    rf"(?i)(?:(?:кроме того|также|ещё|еще|дополнительно|за (?:один )?ход){_NEAR}(?:игрок\w* мо[жг]\w+|можно|разреш\w+)"
    rf"{_NEAR}|(?:есть|доступен){_NEAR}ход: )(?={_MOVE})(?P<moves>[^,;(]*)|\b(?:ходы:"
    rf"|доступен ход) (?P<signs>(?:[+*/−-]\d+[, ]*)+)$"
)
_FACTORS = {"вдвое": 2, "удвоить": 2, "удваивать": 2, "пополам": 2, "втрое": 3, "утроить": 3, "утраивать": 3}
_FIRST = re.compile(
    r"(?:[Пп]ервым (?:ходит|играет)|[Пп]ервый ход делает|[Нн]ачинает(?: здесь| игру)?) (?P<name>[А-ЯЁ][а-яё]+)"
)


def new_rules(solution: str, statement: str) -> Iterator[tuple[int, int]]:
    """Where each such sentence of the solution starts and ends."""
    statement = " ".join(statement.split())
    for sentence in re.finditer(r"(?:[^.!?\n]|\n(?=[а-яё])){1,600}", solution):
        said = " ".join(sentence[0].split())
        of_a_new_kind = any(sign.search(said) and not stated.search(statement) for sign, stated in _KINDS)
        amounts = [match["n"].lower() for pattern in _NUMBERED if (match := pattern.search(said))]
        has_a_new_bound = any((int(n) if n.isdigit() else NUMERALS[n]) not in _numbers(statement) for n in amounts)
        if of_a_new_kind or has_a_new_bound or _has_a_new_move(said, statement) or _turns_the_order(said, statement):
            yield sentence.span()


def may_hold_a_rule(text: str, statement: str) -> bool:
    return any(new_rules(text, statement))


def _has_a_new_move(said: str, statement: str) -> bool:
    """Whether it allows an operation or an amount that the statement's sentences on moves do not have."""
    if not (allowed := _ALLOWING.search(said)):
        return False
    told = re.sub(r"(?i)один ход|(?:выигр|получ|побед|и тогда).*", "", allowed["moves"] or allowed["signs"])
    moves = re.sub(r"(?i)один ход", "", " ".join(re.findall(rf"(?i)(?:\b{_MOVE}|[+*×/−-]\d)[^.]*", statement)))
    kinds = [signs for signs in _OPERATIONS.values() if re.search(signs, told)]
    is_known_kind = not kinds or not re.search(_MOVE, moves) or any(re.search(signs, moves) for signs in kinds)
    return not (is_known_kind and _amounts(re.sub(r"\b(?:до|из|при) \d+|=.*", "", told)) <= _amounts(moves))


def _amounts(moves: str) -> set[tuple[int, bool]]:
    """Each number, and whether it is a factor or a divisor."""
    factors = re.findall(
        r"(?i)(?:[*×/] ?|(?:умнож|дели)[^\d,]{0,40} на )\w+|\w+ раз|\b(?:в[дт]|удв|утр|попол)\w+", moves
    )
    others = re.sub("|".join(map(re.escape, factors)) or _NEVER, "", moves)
    return {(n, True) for n in _values(" ".join(factors))} | {(n, False) for n in _values(others)}


def _turns_the_order(said: str, statement: str) -> bool:
    """An argument may let either player move first from a position that it names."""
    told, stated = _FIRST.search(said), _FIRST.search(statement)
    return bool(
        told and stated and told["name"] != stated["name"] and not re.search(r"(?i)\d|позици|теперь|если", said)
    )


def _numbers(text: str) -> set[int]:
    """With the neighbours of the large ones, as "more than 69" may be retold as "70"."""
    values = _values(text)
    return values | {n + step for n in values if n > 10 for step in (-1, 1)}


def _values(text: str) -> set[int]:
    worded, tokens = NUMERALS | _FACTORS, list(lexemes(text))
    values = {token.value for token in tokens if isinstance(token.value, int)}
    return values | {worded[key] for token in tokens for key in token.keys & worded.keys()}
