"""What people and sites say around a problem: greetings, pleas for help, buttons, an invigilator's reminders.

Such a sentence addresses someone or names a thing of schools and sites, and has no word that a rule is written with.
Its only numbers count something that is not the game's, or are an answer that someone got.
"""

from solvers.statements.reading.facts.notes import Heading, Note
from solvers.statements.reading.grammar.lexicon import clause, rule, words

_ADDRESSING = """я мой привет здравствуйте приветствовать пожалуйста 'пж' 'плиз' 'плз' 'пжл' 'спс' спасибо благодарить
благодарный 'ребята' 'ребят' 'народ' 'друзья' коллега помочь помогите подсказать скинуть 'скинь' понравиться
поделиться подписываться подписаться ставить:impr присылать прислать забыть:impr проверить:impr войти:impr удача
желать"""
_SUBJECTS = """задание задача задачка вопрос упражнение решение разбор видео видеоразбор решить решать разобрать
разбирать разобраться бланк поле код программа почта куратор"""
_VERBS = """решить решать решаться понять понимать знать получаться получиться выходить выйти сходиться совпадать
делать сделать писать написать сидеть мочь хотеть думать пытаться пробовать работать выдавать найти перенести записать
объяснить забыть забывать проверить посмотреть ввести успеть сдать сдавать задать ждать начать вернуться перейти
рассмотреть дать выполнить выполнять использовать прочитать изучить идти встречаться встретиться появиться
потренироваться"""
_THINGS = """ответ ошибка таблица номер строка способ инструкция соответствие соответствующий время вечер утро человек
друг игра:plur простой верный интересный новый основа часто"""
_SMALL = """вы ваш мы наш весь каждый этот это такой тут здесь там где как что почему чтобы кто нибудь а но или ли же
бы у над под до уже ещё очень быть надо нужно рядом ниже свой да какой который сам"""

words(
    verb_of_talk=" | ".join(_VERBS.split()) + " | !telling_word (Infinitive | Past | Speaking)",
    an_answer="(у я | мой (код | программа | ответ | решение)) [получаться | получиться | выходить | выйти | выдавать]"
    " [ответ] Number [[и] Number] [(а | но) (в (ответ | ключ) | на сайт | [правильный] ответ | должно быть)"
    " Number [[и] Number]]",
    occasion=" | ".join(f"{_ADDRESSING} {_SUBJECTS}".split())
    + " | provenance | an_answer | добрый (день | вечер | утро) | (где | в что) ошибка | !telling_word Speaking",
    counted="(ordinal | Number) ('%' | provenance | человек | час | plain) | exam_span | exam_number | tag | Code"
    " | Handle",
    chatter=" | ".join(f"{_THINGS} {_SMALL}".split())
    + " | [не] verb_of_talk | не так | да нет | любой помощь | preposition | talk_word | topic | counted | ')'"
    " | !telling_word !Player !Number !Letter Word",
)
rule("exam_number", "n=Number", lambda n: 19 <= n <= 21 or None)
rule("remark", "!Edge !titled (occasion | chatter)", ())
rule("remark", "!Edge it=titled")
clause(
    "(!!Capital | !!Opens | !!Edge !!occasion) !titled (occasion | !Number chatter ns=remark* !Edge !titled occasion)"
    " ns=remark* (line_end | !!Edge)",
    lambda ns=(): Heading(ns[0]) if len(set(ns)) == 1 else Note.HEADING,
    "chat",
)
clause("!!Opens да нет !Any", Note.HEADING, "chat")
