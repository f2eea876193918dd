"""Plainer words for a turn of phrase, or none for an idle one. They serve every pattern, so each is replaced only where
it cannot bear on the game: "именно тогда" is "тогда", but "именно 70" is not "70"."""

from solvers.statements.reading.grammar.lexicon import GRAMMAR


def _say(plain: str, phrase: str, after: str = "") -> None:
    """The word that the phrase must come `after` is kept."""
    lemmas = set(GRAMMAR.lemmas)  # a story may still use these words
    GRAMMAR.rule("paraphrase", f"({after}) ({phrase})" if after else phrase, (bool(after), plain))
    GRAMMAR.lemmas = lemmas


_say(
    "",
    "именно !!(when | тот | он | Player | игрок) | автоматически | непосредственно | фактически | попросту"
    " | ^ (конечно [же] | разумеется | естественно | собственно [говоря] | как известно | по суть) ^"
    " | (по | согласно) ('правилам' | 'условию' | 'условиям') (игра | задача ^)"
    " | (соответственно | такой образ | следовательно) ^ !!(verdict | из [позиция] Position) | самый !!первый",
)
_say("", "(быть | стать) !!Infinitive !!(состоять | содержать | be | equal | deemed | finish | иметь | превышать)")
_say("", "же", after="ordinal | другой | Player | игрок | куча | камень | count | victor")
_say("", "'правилами' [игра]", after="запретить | запрещаться | разрешить | разрешаться | допускаться | предусмотреть")
_say("", "в [этот | данный] игра", after="ход | последний | victor | выиграть | выигрывать | победить | побеждать")

# What the heaps and the stones are anyway.
_say(
    "",
    "([уже] !!Participle иметься | данный | наш | текущий) !!([Number] (heap | stone)) | наш !!(игрок | игра)"
    " | игровой !!(стол | heap | позиция | ситуация | ход | действие | правило) | штука !!stone"
    " | !!Participle (лежать | находиться | иметься | содержаться) !!(в | на)",
)
_say("", "который (лежать | находиться | иметься | содержаться) !!(в | на)", after="камень")
_say("", "(свой | такой же | новый | дополнительный) !!stone", after="Number")
_say("", "!^ !Single камень:plur", after="куча")
_say("", "при 'этом'", after="камень | куча | count | игрок")
_say("", "тоже | также", after="или | либо")
_say("", "'всех' !!stone", after="сумма | count")
_say("", "(по | на) [свой | собственный] (выбор | усмотрение) [игрок] | выбрать ('им' | 'игроком') ^", after="куча")

_say("первый", "один ('й' | 'ый' | 'м' | 'ым' | 'ой' | 'ую' | 'ю')")
_say("второй", "два ('й' | 'ой' | 'м' | 'ым' | 'ую' | 'ю')")
_say("некоторый", "некий")
_say("после", "по (итог | результат | окончание | завершение) !!([этот | его | свой | очередной] ход)")
_say("чтобы", "для тот чтобы | с тот чтобы")
_say("последний", "крайний !!ход")
_say("этот", "данный !!(act | count | условие | позиция)")
_say("или", "ну или")
_say("когда", "в тот время когда")
_say("а", "тогда как | в тот время как | ну а")
_say("в этом случае", "в такой случай | в данный случай")
