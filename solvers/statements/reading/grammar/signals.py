"""Words that tell what a phrase is about even when it is not understood. They decide how much it stops."""

from collections.abc import Iterable, Set

from solvers.statements.reading.grammar.engine import Token


def _lemmas(text: str) -> frozenset[str]:
    return frozenset(text.split())


REQUEST_WORDS = _lemmas("найти:impr указать:impr определить:impr назвать:impr вычислить:impr сколько каков какой кто")
ESSAY_WORDS = _lemmas("описать:impr построить:impr обосновать:impr обосновывать:impr развернутый развернуть")
OUTCOME_WORDS = _lemmas("выиграть выигрывать победить побеждать выигрышный стратегия выигрыш проиграть проигрывать")
REFERRING_WORDS = _lemmas("найти:past 'них' этот указать:past")
# A phrase with one of these may change the game, wherever it stands.
RULE_WORDS = _lemmas(
    "добавить добавлять прибавить положить убрать убирать взять брать забрать забирать увеличить увеличивать уменьшить"
    " уменьшать удвоить удваивать утроить утраивать удвоение утроение умножить умножать умножение разделить делить"
    " деление переложить перекладывать пропустить пропускать повторять повторить нельзя запретить запрещаться запрещено"
    " разрешить разрешаться разрешено завершаться заканчиваться победитель правило теперь ничья ограничение подряд"
    " обязать обязанный допускаться отныне дополнительно поддавки поддавок мизер мизерный"
)
GAME_WORDS = RULE_WORDS | OUTCOME_WORDS | _lemmas("ход ходить камень игрок Player не только кроме если каждый")
_RELATIVE = _lemmas("сколько какой кто")
_LABELS = _lemmas(
    "Proper Number Code Credit '№' '/' '©' страница стр из класс вариант год г автор источник номер уровень сложность"
    " базовый средний сложный повышенный тренировочный работа пробный пробник сборник ответ задание задача"
    " примечание внимание учебный егэ фипи"
)
_TOPICS = _LABELS | _lemmas("теория игра выигрышный стратегия куча камень поиск анализ к на с и тип тема текст условие")


def mentions(tokens: Iterable[Token], lemmas: Set[str]) -> bool:
    return any(not token.keys.isdisjoint(lemmas) for token in tokens)


def asks(tokens: Iterable[Token]) -> bool:
    """Whether the words hold a request. A question word counts only where it is not a relative pronoun."""
    words = list(tokens)
    return any(
        token.keys & REQUEST_WORDS
        and ("Capital" in words[max(at - 1, 0)].keys | token.keys or not token.keys & _RELATIVE)
        for at, token in enumerate(words)
    )


def is_label(tokens: Iterable[Token]) -> bool:
    """Whether the words are only names, numbers and the words of a page's furniture."""
    return all(token.keys & _LABELS or (len(token.text) == 1 and token.text.isupper()) for token in tokens)


def is_topic(tokens: Iterable[Token]) -> bool:
    """Whether the words only name the subject, as the title of a handout does."""
    return all(token.keys & _TOPICS for token in tokens)
