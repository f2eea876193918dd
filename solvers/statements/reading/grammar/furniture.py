"""Headings, titles, credits and the furniture of sites and papers, each known by what it is made of."""

from solvers.statements.reading.facts.notes import Heading, Note
from solvers.statements.reading.grammar.lexicon import clause, rule, words

rule("numbered", "it=Number")
rule("numbered", "code=Code", lambda code: int(code.partition(".")[0][:9]))
words(
    problem="задание | линия | тип | задача | вопрос | упражнение | пункт",
    line_end="^^ | !!Capital | !!Line | !!'№' | !!'#' | !!Credit",
    tag="('№' | '#') (Number | Code) | Credit | Number балл | продолжение",
)
clause(
    "^ problem ['№' | номер] n=numbered [& !^^ tag] | ^ n=numbered ['е' | 'ое'] problem",
    lambda n: Heading(n),
    "clause",
)
clause(
    "('№' | !!Line) n=numbered (^^ | !!Capital | !!Credit | !!'№' | !!'#')",
    lambda n: Heading(n, titled=False),
    "clause",
)
# A list flattened into one line.
clause("^^ !Word n=Number !Any", lambda n: Heading(n, titled=False) if 19 <= n <= 21 else None, "aside")
rule("exam_span", "n=Number [и] [Number [и]] m=Number", lambda n, m: 19 <= n < m <= 21 or None)
clause("(^ problem ['№'] | '№' | !!Line) exam_span [к следующий задача] ^", Note.HEADING, "clause")

# The words of schools, exams and sites. None of them can state a rule.
_EXAMS = """егэ егкр фипи кегэ огэ гиа ким мцко статград демо демоверсия апробация пересдача досрок пробник резерв
демонстрационный открытый тренировочный диагностический пробный типовой экзаменационный контрольный самостоятельный
проверочный домашний авторский реальный практический итоговый досрочный резервный основной волна период этап единый
государственный экзамен информатика икт вариант версия работа тест сборник банк подборка прототип каталог подготовка
тренировка тренажёр олимпиада контест турнир тур кодификатор спецификация дальний восток сибирь центр федеральный
региональный муниципальный областной городской мониторинг репетиционный марафон интенсив"""
_SCHOOLS = """школа лицей гимназия мбоу маоу гбоу моу сош класс урок занятие кружок математический математика листок
учитель преподаватель ученик курс вебинар модуль раздел глава часть блок учебник учебный пособие год месяц неделя день
январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь дата фамилия имя 'дз' практика оценка
критерий балл первичный автор составитель издательство москва образование качество институт университет факультатив
дедлайн понедельник вторник среда четверг пятница суббота воскресенье"""
_SITES = """сайт портал образовательный онлайн форум канал блог статья яндекс школково умскул фоксфорд вебиум сотка
компегэ 'решу' 'сдам' источник страница 'стр' уровень сложность базовый средний сложный лёгкий повышенный высокий
низкий трудный гроб статус свойство просмотр комментарий рейтинг статистика процент аналог минута 'мин' секунда чтение
главная пользователь справиться файл линия Brand"""
_TALK = """задание задача вопрос упражнение тип тема условие текст пример примечание замечание указание подсказка
внимание разбор решение видеоразбор видеорешение видеокурс видео помощь показать скрыть спрятать проверить сохранить
посмотреть смотреть открыть отправить узнать ответить цитировать поделиться наверх назад далее избранное избранный
следующий предыдущий похожий краткий подробный правильный верно решить решать выполнение попробовать рассуждать
помочь помогите подсказать объяснить пожалуйста 'пж' 'плиз' спасибо заранее здравствуйте привет добрый вечер ребята
удача желать успех хороший дом сегодня завтра 'вот' подписаться подписываться описание общий"""

words(
    provenance=" | ".join(f"{_EXAMS} {_SCHOOLS} {_SITES}".split())
    + " | (максимум | максимальный) балл | Number ('г' | 'уч' 'г') | весь право защитить",
    talk=f"!titled ({' | '.join(_TALK.split())}) | (ввести | писать | написать | ваш | правильный | краткий | тип"
    f" | формат"
    " | показать | скрыть | проверить | отправить | сохранить | посмотреть | узнать) [свой | ваш | правильный] ответ"
    " | формат ответ [целый] число | ^ ответ | не (решить | понимать | понять | получаться | сходиться [[с] ответ])"
    " | с что начать | [ограничение] время [нет] | сообщить (о | об) ошибка | добавить в (избранное | избранный"
    " | вариант)"
    " | рассуждать с конец | [примерный] время выполнение | файл к задание нет | [этот] задание решать Number раз"
    " | с он справиться Number | разбор и ответ | простой line_end | problem с звёздочка"
    " | ответ:ablt к задание являться (число | цифра) [или последовательность (число | цифра)]"
    " | такой игра | номер figure | Number из Number",
    topic="теория игра | [поиск] выигрышный стратегия | (дерево | анализ) игра | !!Capital игра:plur | [игра (с | на)]"
    " (один | два | три | !Word Number) heap [stone] | игра (с | в) stone | игра с heap stone | камень и heap"
    " | [problem] ['№'] exam_span [выполняться по один условие] | перекладывание stone | (описание"
    " | правило) игра:sing !!(Capital | Edge) | [умение] (анализ | анализировать) алгоритм логический игра",
    figure="!Word !Line !titled !exam_span (Number | Code) | ('№' | '#') (Number | Code) | '/' | '&' | '%' | '©'"
    " | '→' | '›'"
    " | '>' | '@' | Credit | Initial | Handle",
    proper="!Player !поддавки !поддавок !мизер !!Capital (Proper | Unknown)",
    person="!Player Initial [Initial] !Player !!Capital Word | proper Initial [Initial] | proper (proper"
    " | !Player !!Capital !поддавки !мизер Noun)",
    preposition="по | с | к | на | для | из | в | от | о | за | и",
    # A line of these is no part of the sentence that a page break has put it in.
    imprint="!!(Capital | !Word Any | Brand) (Number | figure | topic | person)* provenance (provenance | figure"
    " | topic"
    " | person | proper | preposition)* [talk] | Number ('/' | из) Number",
    filler="figure | !^^ proper | preposition",
)
rule(
    "titled",
    "problem ['№'] !exam_span n=Number | !Word n=Number задание:sing",
    lambda n: (n,) if 19 <= n <= 21 else None,
)
rule("trimming", "provenance | talk | topic | person | tag | 'i'", ())
rule("trimming", "it=titled")
clause(
    "(!!Capital | !!Line | !!Opens | ^ !!provenance | !!tag | !!'i') [Number | Handle | '©'] ns=trimming"
    " (filler* ns=trimming)* (figure | !^^ proper)* (line_end | !!Edge)",
    lambda ns: Heading(ns[0]) if len(set(ns)) == 1 else Note.HEADING,
    "aside",
)
clause("Credit | !!Opens Handle figure* (line_end | !!Edge)", Note.HEADING, "clause")
clause(
    "(выполнить | решить) [следующий] [Number] (задание | задача) | (ответить | (дать"
    " | найти) ответ) на [следующий] [Number] вопрос"
    " | выполнить задание exam_span | (вписать | записать) правильный ответ | дать ответ на задание"
    " | прочитать (текст | условие | описание игра) и (выполнить задание | ответить на вопрос) [exam_span]",
    Note.HEADING,
)
