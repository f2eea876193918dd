"""What people and sites say around a problem: greetings, pleas for help, buttons, an invigilator's reminders.

Such a sentence addresses someone or names a thing of schools and sites, and has no word that a rule is written with.
Its only numbers count something that is not the game's, or are an answer that someone got. One that speaks
of the answer may ask for another, so it must be made wholly of known words. So must one that could tell of a rule in
words of its own: that says what is "in the problem", gives an unknown order, or has an unknown thing and an unknown
deed.
"""

from solvers.statements.reading.facts.notes import Heading, Note
from solvers.statements.reading.grammar.aside.subjects import BEARING_WORDS
from solvers.statements.reading.grammar.lexicon import GRAMMAR, clause, rule, words

_ADDRESSING = """я мой привет здравствуйте приветствовать пожалуйста 'пж' 'плиз' 'плз' 'пжл' 'спс' спасибо благодарить
благодарный 'ребята' 'ребят' 'народ' 'друзья' коллега помочь помогите подсказать скинуть 'скинь' понравиться
поделиться подписываться подписаться ставить:impr присылать прислать забыть:impr проверить:impr войти:impr удача
желать выручать выручить держать:impr извинить простить:impr уважение срочно 'давайте' 'давай' 'делитесь' 'пиши'
'пишите' 'ку' 'хелп' спасти:impr запутаться спрашивать:impr читать научиться 'хай' 'здрасте' 'салют' 'объясните'
помощь 'девочки' 'писал' 'писала' 'сдавал' 'сдавала'"""
_SUBJECTS = """задание задача задачка вопрос упражнение решение разбор видео видеоразбор решить решать разобрать
разбирать разобраться бланк поле код программа почта куратор сын дочь дочка внук внучка мама папа 'ответы' 'ответах'
листочек принцип"""
_VERBS = """составить решить решать решаться понять понимать знать получаться получиться выходить выйти сходиться
совпадать делать сделать писать написать сидеть мочь хотеть думать пытаться пробовать работать выдавать найти
перенести записать объяснить забыть забывать проверить посмотреть ввести успеть сдать сдавать задать ждать начать
вернуться перейти рассмотреть дать выполнить выполнять использовать прочитать изучить идти встречаться встретиться
появиться потренироваться"""
_THINGS = """'доступно' 'добавлено' 'простого' ответ ошибка таблица номер строка способ инструкция соответствие
соответствующий время вечер утро человек друг игра:plur верный интересный новый основа часто"""
_SMALL = """после также вы ваш мы наш весь каждый этот это такой тут здесь там где как что почему чтобы кто нибудь а
но или ли же бы у над под до уже ещё очень быть надо нужно рядом ниже свой да какой который сам"""

words(
    verb_of_talk=" | ".join(_VERBS.split()),
    occasion=" | ".join(f"{_ADDRESSING} {_SUBJECTS}".split())
    + " | provenance | school_thing | an_answer | exam_span | Handle | (какой | у кто) 'ответы' | весь Number problem"
    " | как это исправить | 'получаю' ошибка | (с | без) (объяснение | пояснение) | переписать с доска"
    " | добрый (день | вечер | утро) | (где | в что | найти:past) ошибка"
    " | написать мы"
    " | of_a_site | pleading | small_print | of_results | with_tools | marks | missing !Any | a_while"
    " | which_problems | tag | sent_answers | far_idiom"
    " | (на | в | по | с | к | до) теория игра | (в | про | по) игра:plur"
    " | система [он] не (принимать | засчитывать) | (бояться | не понимать) теория игра"
    " | читать (далее | дальше | полностью) | пройти (заново | ещё раз | снова) | выкладывать | exam_number case_ending"
    " | first_of_all"
    " | отстающий"
    " | продолжение следовать"
    " | (рассуждать | решать) с конец"
    " | !!Speaking !делать !сделать !использовать !выполнять !выполнить !идти !мочь"
    " (verb_of_talk | посмотреть | напоминать | переписывать)"
    " | (вот | итак | типичный | общий | 'возьмём') [типичный] условие | Number тыс | Number month | отправить с Word"
    " | (звучать | выглядеть) [он | она | оно] так"
    " | 'возьмём' Adjective problem | начать с ['простого'] пример | 'см' | !telling_word Speaking",
    known_talk=" | ".join(f"{_THINGS} {_SMALL}".split())
    + " | occasion | everyday | interface | verb_of_talk | not_managing | missing | a_while | which_problems"
    " | bound_word | first_of_all | of_this_game | должный содержать !!school_thing | кто нибудь | tool | of_code"
    " | !!Opens provenance Number ^ | (один | два | три) куча !stone | spelt_out"
    " | !Player !telling_word !!Capital Proper"
    " | система [он] не (принимать | засчитывать)"
    " | изменить:past !!(Number month) | я (ошибаться | ошибиться) | не так | ещё 'больше' задача | Brand | да нет"
    " | любой помощь | preposition"
    " | talk_word | topic | exam_span | exam_number | tag | Code | Handle | ')' | (ordinal | Number) ('%'"
    " | provenance | человек | час | верный [подряд]) | school_thing Number | ещё раз"
    " | весь условие | один условие | Number case_ending | Number (тыс"
    " | 'k') [раз] | (начать | начинать) с !!everyday | другой (ответ | число) !Any | с доска | идея перебор"
    " | (этот | такой | следующий) игра"
    " | кто [уже] (закончить | решить | справиться) ['раньше' | 'быстрее'] | дополнительный !!(problem | provenance)"
    " | '/' | '›' | '→' | '←' | '>' !(!Word Number) | Number '+' | в (начало | конец) !!(provenance | school_thing)"
    " | (выигрышный и проигрышный | выигрышный | проигрышный) позиция:plur | на (экран | доска) ^ | условие окончание",
    strange="!telling_word !bearing_word !everyday !school_thing !Player !Number !Letter Word",
    other_talk="[не] !(!Noun Imperative) strange",
    strange_thing="!Proper !!(Noun | Adjective | Participle) strange",
    strange_deed="!Speaking !Noun !Adjective !Participle !Adverb strange",
    further="[Any (!Edge Any)* !Edge]",  # in the same line
    may_tell_a_rule="!!(further strange_thing) further strange_deed | further !Adjective strange_thing strange_thing"
    " | further (в [этот | наш] (problem | условие | версия | вариант) | забыть:past)"
    " | further (problem | условие | версия | вариант) (с | на | за) strange",
    answering="ответ | нужно | надо | записать | ввести | написать | найти | бланк | поле | дать",
)
GRAMMAR.bag("bearing_word", " ".join(sorted(BEARING_WORDS)))
rule("exam_number", "n=Number", lambda n: 19 <= n <= 21 or None)
rule("the_first", "n=Number", lambda n: n == 19 or None)
rule("remark", "!titled !ruling_talk !'среднее' !'процентах' known_talk", ())
rule("remark", "it=titled")
rule("open_remark", "!answering it=remark")
rule("open_remark", "other_talk", ())
words(
    talk_starts="(!!Capital | !!Opens | !!Line !!of_a_site | !!'←' | (!!Edge | ^^) !!(occasion | у я | Speaking | ну)"
    " | ^ !!an_answer) !titled !Number"
    " | !!Line !!(exam_span | exam_number (я | мы) | which_problems)"
)


def _named(ns: tuple[int, ...] = ()) -> Heading | Note:
    return Heading(ns[0]) if len(set(ns)) == 1 else Note.HEADING


def _line_of(word: str, new_line: str = "Edge") -> str:
    """A pattern for such words within one line, one of which is an occasion."""
    more = f"(!{new_line} ns={word})*"
    return f"talk_starts [ns={word} {more} !{new_line}] !!occasion ns={word} {more} (line_end | !!Edge)"


clause(f"{_line_of('remark', '(!!Edge Capital)')} | !!Opens да нет !Any", _named, "chat")
# A line of its own needs no occasion if it has no pronoun, number, denial or deed, and is more than a manner or a
# choice: "Отдельно", "Самое близкое".
words(
    gist="!Adverb !Adjective Noun | talk_word | Brand | Speaking | попробовать | молодец | ура | супер | отлично | итак"
    " | 'важно' | 'понятно' | 'готово' | ок | ладно | увы | Imperative | Infinitive",
    idle="!pointing !answering !ruling_talk !verb_of_talk !Player"
    " (everyday | talk_word | preposition | Brand | ещё раз | попробовать | перейти к | сохранить | 'всё' | новый тип)",
)
clause(
    "(!!Opens | !!Edge !!Capital) !preposition !!(further gist) idle (!Edge idle)* (!Any | !!Edge !!Capital)",
    Note.HEADING,
    "chat",
)
# Words that only lead into a request. None may point to the values or the conditions of another question.
words(
    case_ending="'м' | 'е' | 'й' | 'го' | 'ом' | 'му' | 'ому' | 'ое'",
    pointing="он | она | они | оно | этот | это | такой | тот | так | данный | найти:past | предыдущий | прошлый"
    " | случай | ситуация | если | когда",
    before_a_request="!pointing !asking !titled !exam_number !(!для Gerund)"
    " !((до | после | от | с | у) (какой | сколько)) known_talk | последний | напоследок | ещё | сначала"
    " | самый"
    " | со звёздочка | вопрос в тот | от мы",
)
rule("leading_in", "before_a_request", ())
rule("leading_in", "(в | по | для | к | с) n=Number [case_ending]", lambda n: (n,) if 19 <= n <= 21 else None)
clause(
    "(!!Opens | !!Edge !!Capital) ns=leading_in+ !!(asking | ^^ wanted whereby)",
    lambda ns: Heading(ns[0], titled=False) if len(ns) == 1 else Note.HEADING,
    "chat",
)
# Advice on how to solve any game.
words(
    advising="найти | определить | начертить | проверить | хранить | запоминать | начать | начинать"
    " | отметить | выписать | рассуждать | идти"
    " | двигаться"
    " | использовать | воспользоваться"
    " | подумать | вспомнить | составить | заполнить | перебрать | нарисовать | разметить | анализировать",
    of_method="everyday | school_thing | preposition | сначала | весь | таблица | позиция:plur | выигрышный"
    " | проигрышный | конец | плюс | минус | на [числовой] прямая | (красный | зелёный | разный) цвет:ablt"
    " | дерево [игра] | программа | перебор значение | из который [игра] [можно] [игра] (win | закончить [игра]) [игра]"
    " (один ход | за один ход | сразу)",
)
clause(
    "^^ !ruling_talk !(of_method* (найти | определить) !(of_method* из который)) of_method* !!(Imperative"
    " | Infinitive) advising"
    " (of_method | Number school_thing)+ !Any",
    Note.HEADING,
    "chat",
)
clause(f"!may_tell_a_rule {_line_of('open_remark')}", lambda ns: (_named(ns), Note.TALK), "open_chat")
# Advice on the usual program. Its words can name no move, amount or limit.
GRAMMAR.idioms(
    a_program="Brand | программа | код | шаблон | функция | рекурсия | 'if'",
    of_the_program="a_program | [после] неудачный [ход] | при любой (игра | ход) | ход rival | the_first"
    " [case_ending] | problem | preposition | если | [знак в] условие [выход | окончание | завершение] [игра]"
    " | список ход:plur | (ещё один | новый) (аргумент | параметр) | знак [и ход:plur] ^ | граница перебор"
    " | менять | меняться | заменить | заменять | поменять | поменяться | ставить | оставить | писать | появиться"
    " | собирать | значить | означать | везде | тут | здесь | надо | нужно | достаточно | [не] забыть | [не] понимать"
    " | (вместо | а не | 'берём') !!a_program | только !!знак | everyday | Credit",
)
clause("(!!Opens | ^^) !!(further a_program) of_the_program+ !Any", Note.HEADING, "chat")
