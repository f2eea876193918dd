"""What `margins.py` may take as known in a line about something other than the problem."""

from solvers.statements.reading.grammar.lexicon import GRAMMAR, rule

GRAMMAR.idioms(
    # The problem itself, and whoever could change it.
    near_subject="вариант | версия | работа | тест | часть | уровень | линия | тур | этап | период | серия | блок"
    " | свойство | процент | алгоритм | постановка | раунд | группа | шаг | набор | среда | центр | модуль | качество"
    " | четверть | станция | Someone | Several | Adjective",
    far_subject="!near_subject (provenance | school_thing) | разбор | видео | видеоразбор | бланк | почта | магазин"
    " | 'веб' | 'вебу' | 'вебе' | 'веба' | 'комменты' | 'комментах' | 'закрепе' | спам | контент | сообщество"
    " | стикер | 'инфе' | оборот | оборотный"
    " | выпускник | Credit | Handle | !telling_word Noun a_year",
    of_this_problem="(в | по) [этот | наш] (problem | условие | версия | вариант) !Number | забыть:past"
    " | (problem | условие | версия | вариант) (с | со | на | за) strange",
    far_remark="remark | large_number | !Number figure"
    " | задание:plur Number Number | Number '/' Number | Number (голос | лайк | отзыв | способ)"
    " | (more | less) [чем] (половина | треть | Number ['%']) (выпускник | ученик | класс)"
    " | (логический | такой) игра | выигрышный стратегия [в игра] | развёрнутый ответ"
    # Words of rules that are bound to a far subject.
    " | ('больше' | без | ordinal | последний) !!far_subject | (только | лишь) !!(preposition [Adjective] far_subject)"
    " | можно !!([Infinitive] (в | на | по) [наш] far_subject) | последний раз !!Past | быть:impr первый !Any"
    " | (найти | заметить | увидеть) [ошибка или] (опечатка | ошибка) | (полный | демо | печатный) версия"
    " | (оставлять | оставить | кидать | кинуть | писать | отправлять) !!([свой] ['ответы'] в far_subject)"
    " | (взять:past | скопировать:past) !!((с | из) far_subject) | команда !!far_subject"
    " | номер Number | после (окончание | завершение) (тест | работа | far_subject)"
    " | Number !!(Adjective far_subject) | (старше | младше) Number год | 'больше' задача:plur | ставить:impr плюсик",
)
rule("large_number", "n=Number", lambda n: n > 1900 or None)
rule("a_year", "n=Number", lambda n: 2015 <= n <= 2040 or None)
