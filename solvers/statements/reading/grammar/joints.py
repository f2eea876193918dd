"""The joints of a question: words that announce its conditions, lead into them, or refer back to them."""

from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.questions import Announcement
from solvers.statements.reading.grammar.lexicon import clause, words

words(
    term_word="пункт | условие | утверждение | требование",
    hold="выполняться | выполнить | соблюдаться | верный | справедливый | истинный",
)
clause(
    "[одновременно | сразу] ([must] [одновременно] [быть] hold [одновременно] [сразу] [следующий] [n=Number | оба"
    " | весь] [следующий] term_word [сразу] | hold [следующий | 'следующее'] ^^ | [n=Number | оба] term_word hold"
    " | удовлетворять [одновременно] [следующий] [n=Number | оба] [следующий] term_word)"
    " [одновременно] | одновременно ^^",
    lambda n=None: None if n == 1 else Announcement(n or 1),
)
clause(
    "[пусть] ([также | ещё] известно [также] [что] | (оказаться | предположить | допустить) что"
    " | в (один из партия | один партия | некоторый партия) | дано что)",
    Note.GIVEN,
)
words(
    so="(такой | этот | описать | данный | подобный | указать) (ситуация | игра | партия | исход | утверждение"
    " | условие | развитие (событие | игра) | сценарий | результат) | это | такой | так",
    possible="[быть | мочь быть | оказаться] (возможный | возможно | справедливый | верный | выполняться)"
    " | мочь (произойти | случиться | возникнуть | сложиться | иметь место | получиться | быть) | произойти | случиться"
    " | иметь место | бывать",
)
clause(
    "so possible | possible so | возможный ситуация (когда | (в | при) который) | (для | в) такой ситуация"
    " | он able (это do | do это) | удовлетворять (этот | данный | такой) условие ^^",
    Note.REFERS_BACK,
)
