"""What people say to each other around a problem: greetings, pleas for help, an invigilator's reminders.

Such a sentence has a word that addresses someone, and otherwise only words of solving and sites, small words and plain
ones. It has no word of the game, and no number but a task's, a date's or that of an answer that someone got.
"""

from solvers.statements.reading.facts.notes import Heading, Note
from solvers.statements.reading.grammar.lexicon import clause, rule, words

_ADDRESSING = """я мой привет здравствуйте приветствовать пожалуйста 'пж' 'плиз' 'плз' 'пжл' спасибо благодарить
ребята 'ребят' 'народ' 'друзья' коллега помочь помогите подсказать скинуть 'скинь' понравиться поделиться
подписываться подписаться ставить:impr присылать прислать забыть:impr проверить:impr комментарий бланк удача желать
разобрать разбирать разобраться поле"""
_SOLVING = """решить решать решаться понять понимать знать получаться получиться выходить выйти сходиться совпадать
делать сделать писать написать сидеть мочь хотеть думать пытаться пробовать работать выдавать найти перенести записать
объяснить забыть забывать проверить посмотреть ввести успеть сдать сдавать задать ждать начать"""
_THINGS = """ответ ошибка код программа таблица номер друг строка почта способ рука инструкция соответствие
соответствующий питон Brand вечер утро"""
_SMALL = """вы ваш мы наш весь каждый этот это такой тут здесь там где как что почему чтобы кто кто нибудь а но или ли
же бы у над под до уже ещё никак вообще очень совсем быть надо нужно рядом ниже новый свой"""

words(
    addressing=" | ".join(_ADDRESSING.split()) + " | добрый (день | вечер | утро)",
    solving=" | ".join(_SOLVING.split()),
    an_answer="(у я | мой (код | программа | ответ | решение)) [получаться | получиться | выходить | выйти | выдавать]"
    " [ответ] Number [[и] Number] [(а | но) (в (ответ | ключ) | на сайт | [правильный] ответ | должно быть)"
    " Number [[и] Number]]",
    chatter=" | ".join(f"{_THINGS} {_SMALL}".split())
    + " | [не] solving | не так | preposition | provenance | talk_word | topic | tag | Code | Handle | an_answer"
    " | plain | !telling_word (Adverb | Speaking) | (ordinal | Number) (день | час | год | класс) | ')'",
)
rule("remark", "!Edge (addressing | !titled chatter)", ())
rule("remark", "!Edge it=titled")
clause(
    "(!!Capital | !!Opens) (addressing | an_answer | chatter ns=remark* !Edge (addressing | an_answer)) ns=remark*"
    " (line_end | !!Edge)",
    lambda ns=(): Heading(ns[0]) if len(set(ns)) == 1 else Note.HEADING,
    "aside",
)
