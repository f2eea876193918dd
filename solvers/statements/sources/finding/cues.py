"""Words that tell what a sentence is for. They only guide the cutting: what it means is for the reader to say."""

import re
from enum import Flag, auto


class Cue(Flag):
    NONE = 0
    OPENING = auto()  # who plays
    SETTING = auto()  # the heaps, or the turns
    MOVES = auto()
    END = auto()
    START = auto()
    RULING = auto()  # a ban or another rule that a game must not lose
    OUTCOME = auto()
    REQUEST = auto()
    GIVEN = auto()  # «Известно, что…»
    REFERENCE = auto()  # to a game told before
    ANSWER = auto()
    SOLUTION = auto()
    NOTE = auto()
    RELEVANT = auto()  # any word that could bear on a game or on a question
    OTHER_TASK = auto()
    THEORY = auto()

    RULES = OPENING | SETTING | MOVES | END | START


_PATTERNS = {
    Cue.OPENING: r"^(?:.{0,60}\) ?)?(?:два|двое) (?:игрок|друг|друз|брат|школьник|ученик)"
    r"|\b(?:играют|решили (?:по|сы)играть|придумали (?:\w+ )?игру|затеяли игру)\b"
    r"|^(?:\w+ и \w+|двое) (?:ходят )?по очереди",
    Cue.SETTING: r"по очереди|поочер[её]дно|перед (?:игроками|ними)|\b(?:лежит|лежат|имеется|имеются|есть) (?:\w+ )?куч"
    r"|перв(?:ый ход делает|ым ходит)",
    Cue.MOVES: r"^(?!например)(?:.*?\b(?:(?:за|на) (?:один |1 |свой |каждый )?ход|своим ходом|в свой ход"
    r"|каждым ходом|за (?:один )?раз)\b,? (?:\w+ ){0,3}"
    r"(?:мож|разреш|долж|надо|нужно|бер|добавл|убира|замен|кла|увелич|уменьш)\w*+"
    r"(?! (?:\w+ )?(?:получить|выигр|побед))"
    r"|.*?(?:\bходы:|ходить можно|следующи[ех] (?:ход|действи)"
    r"|ход (?:состоит|заключается)|(?:может|можно) за (?:один )?ход))",
    Cue.END: r"\b(?:игра|партия) (?:\w+ )?(?:заверш|заканч|оканч|конча|законч|оконч|продолжается|ид[её]т)(?!\w*лась)"
    r"|победителем (?:счита|станов|объявл|явля)|(?:выигрывает|побеждает|проигрывает|проигравшим считается)"
    r",? (?:тот|игрок)\b",
    Cue.START: r"в начальный момент|\b(?:изначально|первоначально|вначале|в начале(?: игры)?|сначала) "
    r"(?:\w+ ){0,4}(?:куч|был|леж)|начальн\w+ (?:позици|количеств|числ)\w+ (?:\w+ ){0,3}[-–—(]|\d ?[≤<] ?s ?[≤<] ?\d",
    Cue.RULING: r"нельзя|запре[щт]|не разреш|не (?:может|могут|долж\w+) (?:повтор|дела|сдела|использ|бра|взя|ход)"
    r"|повтор|исключ|поражени|пропус[кт]|подряд|поддавк|мизер|(?:один|одного) раза? за|последний ход|ходил последним"
    r"|округл|начинает|ходит перв|перв(?:ый ход делает|ым ходит)",
    Cue.OUTCOME: r"выигр|побед|побежд|проигр",
    Cue.REQUEST: r"\b(?:найди|укажи|определи|назови|вычисли|перечисли|посчитай|подсчитай|выясни)(?:те)?\b"
    r"|^(?:.{0,16}[.):] )?(?:найти|определить|указать|сколько|каков\w?|(?:при|для) как\w+)\b|\?$"
    r"|^для [^,]*игр[^.]{0,60}, (?:найти|определить|указать|сколько|(?:при|для) как\w+)\b",
    Cue.GIVEN: r"^(?:.{0,16}[.):] )?известно\b",
    Cue.REFERENCE: r"\b(?:для|в) (?:той же |этой же |этой |данной |такой же )?(?:игр[ые]|услови[яи]х?),? "
    r"(?:описан|из\b|задани|задач|предыдущ|привед|выше)|\b(?:для|в) (?:той же|этой же|описанной(?: выше)?) игр"
    r"|для этой игры|(?:правила|условия|игра) (?:игры )?(?:те же|та же|такие же|прежние)",
    Cue.ANSWER: r"^(?:\d+\) )?(?:правильный |верный |ваш |введите )?отв(?:еты?|\.)?(?: ?:|\.?$)",
    Cue.SOLUTION: r"^(?:• ?)?(?:(?:привед[её]м|друго[ей]|аналитическое|программное|ручное|подробное|авторское) )*"
    r"(?:решени[ея]|разбор|пояснение)\b(?! (?:запиш|нужно|надо|долж))"
    r"|^(?:способ №? ?1|1(?:-й)? способ|(?:аналитический|программный|ручной) способ)\b"
    r"|^(?:выводы|литература|комментарии \(\d+\)):?$|^(?:для )?само(?:контрол|проверк)\w:$"
    r"|^def \w+ ?\(|^from \w+ import|^@(?:lru_)?cache"
    r"|^не забудьте перенести|^(?:критерии|система|шкала) (?:оцен|перевода)|^указания (?:по|к) оцен"
    r"|^(?:дан|получен|указан) (?:верный|правильный) ответ"
    r"|^содержание верного ответа|^(?:о[цт]\w+ка:? |на (?:оценку )?)?[«\"][2-5][»\"] ?[-–—:]"
    r"|^(?:(?:правильные |верные )?ответы|ключи?|таблица ответов)(?: (?:к|для|и) [^.:]{1,40})?[:.]?$",
    Cue.NOTE: r"^\W*(?:примечани|замечани|внимание|важно|указание|при этом|учтите|считайте|кроме того|однако|но )",
    Cue.RELEVANT: r"\b(?:ход(?!е выполн)|камн|камен|игрок|значени|ответ[ае]?\b|порядк|услови|только|если|кроме|счита"
    r"|учит[ыа]|числ|не\b|ни\b|сумм|оба\b|из них|пет[яие]|ван[яие])|ч[её]тн|больш|меньш|[≤≥<>=]|\bs\b|стратеги",
    Cue.OTHER_TASK: r"\b(?:робот|файл|исполнител|процесс|программ|алгоритм|последовательност|таблиц)",
    Cue.THEORY: r"стратеги|\bдерев|позици[яию] (?:называ|счита)|(?:выигрыш|проигрыш)н\w+ (?:позици|называ)",
}
_COMPILED = [(cue, re.compile(pattern)) for cue, pattern in _PATTERNS.items()]
_PLAYING = re.compile(r"\b(ход(?:[аыу]|ов|ом|[ия]т)?\b|игр[аоеыу]|по очереди|куч[аеиу])|(выигр|побе[дж]|проигр)")
_BAN = re.compile(
    r"поддавк|(?:нельзя|запре[щт]|не разреш|повтор|пропус).*\bход|\bход.*(?:нельзя|запре[щт]|повтор|пропус)"
    r"|последний ход,? проигр|проигр[^.]{0,40}последний ход"
)
_TWINS = str.maketrans("aeopcxykmthb", "аеорсхукмтнв")
_MIXED_WORD = re.compile(r"\b(?=[a-z]*+[а-яё])[а-яё]*+[a-z]\w*")
_LONGEST = 1500  # characters of a sentence that are looked at


def folded(words: str) -> str:
    """In lower case, and with Russian letters for the Latin ones that stand in Russian words."""
    return _MIXED_WORD.sub(lambda word: word[0].translate(_TWINS), words[:_LONGEST].lower())


def cues_in(words: str) -> Cue:
    found, words = Cue.NONE, folded(words)
    for cue, pattern in _COMPILED:
        if pattern.search(words):
            found |= cue
    return found


def states_a_game(cues: Cue) -> bool:
    """Whether there is enough for rules, and not just a rule that a question changes."""
    return Cue.OPENING in cues or (cues & (Cue.MOVES | Cue.END | Cue.SETTING)).value.bit_count() >= 2


def is_a_ban(words: str) -> bool:
    return bool(_BAN.search(folded(words)))


def is_about_playing(words: str) -> bool:
    """Whether a text in none of the usual wordings speaks of a game and of who wins it."""
    matches = _PLAYING.findall(words.lower())
    return any(playing for playing, _winning in matches) and any(winning for _playing, winning in matches)
