"""Words that tell what a phrase is about even when it is not understood. They never make it harmless."""

from collections.abc import Iterable, Sequence, Set
from itertools import pairwise

from solvers.statements.reading.grammar.engine import Token
from solvers.statements.reading.record import Part


def lemma_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


REQUEST_WORDS = lemma_set(
    "найти:impr указать:impr определить:impr назвать:impr вычислить:impr перечислить:impr посчитать:impr"
    " подсчитать:impr сколько каков какой кто"
)
ESSAY_WORDS = lemma_set("описать:impr построить:impr обосновать:impr обосновывать:impr развернутый развернуть")
OUTCOME_WORDS = lemma_set("выиграть выигрывать победить побеждать выигрышный стратегия выигрыш проиграть проигрывать")
REFERRING_WORDS = lemma_set("найти:past 'них' этот указать:past")
BAN_WORDS = lemma_set(
    "повторять повторить повторяться повтор повторение подряд нельзя запретить запрещаться запрещено запрет исключить"
    " пропускаться ограничение"
)
MOVE_WORDS = lemma_set(
    "добавить добавлять прибавить положить убрать убирать взять брать забрать забирать увеличить увеличивать уменьшить"
    " уменьшать удвоить удваивать утроить утраивать удвоение утроение умножить умножать умножение разделить делить"
    " деление переложить перекладывать пропустить пропускать поменять менять прибавлять класть докладывать удалять"
    " вынимать отнимать вычитать съедать бросать снимать"
)
PASSIVE_WORDS = lemma_set(
    "добавляться прибавляться класться увеличиваться уменьшаться удваиваться утраиваться умножаться"
)
PASSIVE_WORDS |= lemma_set("убираться удаляться забираться вычитаться отниматься")
_ENDING_WORDS = lemma_set("завершаться завершиться заканчиваться закончиться кончаться окончание конец длиться")
RULE_WORDS = (BAN_WORDS | MOVE_WORDS | _ENDING_WORDS) | lemma_set(
    "разрешить разрешаться разрешено победитель правило теперь ничья обязать обязанный допускаться отныне"
    " дополнительно поддавки поддавок мизер мизерный"
)
# The grammar reads none of these, but a title that holds one may be telling of a rule.
TWISTING_WORDS = RULE_WORDS | lemma_set(
    "обратный обратно наоборот противоположный перевернутый перевернуть зеркальный симметричный инверсия реверс фора"
    " инвертировать лимит штраф бонус двойной тройной удвоенный пас случайный случайно исключение судья ничей отмена"
    " откат возврат обмен очередность порог перебор максимум дополнение поправка опечатка изменение вычет отрицательный"
    " двоичный троичный восьмеричный шестнадцатеричный счисление десяток сотня дюжина трое втроем четверо трижды"
    " медиана факториал размах куб корень"
    " логарифм разряд роль обменяться обмениваться чет нечет четность кратность повторный повторно запретный особый"
    " ограниченный модификация наизнанку изнанка перевертыш гандикап потолок антипод одноразовый"
    " исправить исправление численность неодинаковый неравный разновеликий равномощный равномерно равномерный"
    " тождественный эквивалентный кооперативный вслепую"
    " утроитель удвоитель единичка двойка тройка четверка пятерка шестерка семерка восьмерка девятка десятка"
)
# In the order in which they decide.
_PARTS: dict[Part, frozenset[str]] = {
    "bans": BAN_WORDS - {"нельзя"},
    "ending": _ENDING_WORDS,
    "moves": MOVE_WORDS,
    "winner": OUTCOME_WORDS | lemma_set("победитель победа поражение проигрыш ничья поддавки поддавок мизер"),
    "start": lemma_set("начальный начало вначале изначально исходный первоначально сначала начинать лежать Letter"),
}
# Words in which one can ask about a game, and cannot change it.
_OF_A_QUESTION = (REQUEST_WORDS | OUTCOME_WORDS) | lemma_set(
    "Player Number Letter Position в во у с на за из к о по при для после от до и а но или либо не ни нет что чтобы как"
    " который такой этот он она они свой быть есть мочь иметь существовать возможный возможно возможность ровно хотя"
    " бы причем лишь значение число количество сумма произведение разность среднее арифметический цифра модуль"
    " наименьший наибольший минимальный максимальный больший меньший более менее разный различный единственный способ"
    " вариант первый второй третий четвертый пятый ход ошибка неудачный ошибиться гарантированно гарантировать"
    " обеспечивать позволять победа записать написать ввести 'ответ' 'ответе' 'ответа' качество порядок возрастание"
    " убывание двоичный система счисление найти известно известный"
)
_BEYOND_ONE = lemma_set("весь каждый остальной следующий далее дальше последующий другой ниже предыдущий 'заданиях'")
_RELATIVE = lemma_set("сколько какой кто")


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


def only_asks(phrase: Sequence[Token], sentence: Sequence[Token]) -> bool:
    """Whether a phrase is made of a question's words, in a sentence that asks, or tells what is known of a win."""
    known = mentions(sentence, {"известно", "известный"}) and mentions(sentence, OUTCOME_WORDS)
    asking = asks(sentence) or mentions(sentence, {"ответ:sing"}) or (known and mentions(phrase, {"Player"}))
    return asking and all(token.keys & _OF_A_QUESTION for token in phrase)


def is_confined(sentence: Sequence[Token]) -> bool:
    """Whether it says "в этом задании", and has no word that may point to other questions."""
    this_one = any(
        word.keys & {"этот", "данный"} and noun.keys & {"задание:sing", "вопрос:sing"}
        for word, noun in pairwise(sentence)
    )
    return this_one and not mentions(sentence, _BEYOND_ONE)


def part_of(phrase: Sequence[Token], sentence: Sequence[Token]) -> Part:
    """The part of the game that a phrase probably speaks of."""
    guesses = (part for tokens in (phrase, sentence) for part, lemmas in _PARTS.items() if mentions(tokens, lemmas))
    return next(guesses, "moves")
