"""When the game ends."""

from dataclasses import replace

from solvers.heaps.language.expressions import Bound, Node, compared, number
from solvers.statements.reading.facts.conditions import EMPTY, HEAP, about, as_reached, is_exact, opposite
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.rules import End
from solvers.statements.reading.grammar.game.conditions import Details, measured
from solvers.statements.reading.grammar.lexicon import clause, rule, words

words(
    finish="завершаться | завершиться | заканчиваться"
    " | закончиться | оканчиваться | окончиться | кончаться | кончиться | прекращаться | прекратиться | останавливаться"
    " | подходить к конец | 'заканчивают' | 'завершают' | 'прекращают' | 'останавливают' | 'конец' | остановиться"
    " | [считаться | быть] (завершить:past | окончить:past | закончить:past | оконченный | законченный | завершённый)",
    the_game="игра",
    over="{the_game, finish, [сразу [же] | немедленно | тут же | тогда]} | (конец | окончание) [игра]"
    " [наступать | происходить] | (условие | момент) (окончание | завершение | конец) [игра] | завершение игра"
    " | ('она' | !!Opens) !!Finite finish | 'всё' (finish | ^) | стоп [the_game finish]",
    end_is="((условие | момент) (окончание | завершение) [игра] | [сигнал [к]] (конец | окончание"
    " | завершение) игра) (deemed | служить)",
    final_one="финальный | заключительный | конечный | завершать | терминальный",
    a_move="[ни один | очередной | свой | следующий] ход",
    stuck="не (мочь | смочь) (do a_move [по правило] | ходить | сходить | походить)"
    " | не иметь (ход | возможность do a_move)",
    no_moves="[очередной | один из] player stuck | forbidden do a_move | {do, a_move} forbidden"
    " | a_move (невозможный | невозможно) | [возможный | допустимый] ход [больше] (не (остаться | оставаться) | нет)",
)


def reached_by(test: Node, details: Details = ()) -> Node | None:
    return measured(as_reached(test), details)


def _said_twice(test: Node, again: Node) -> Node | None:
    """ "Больше 69 (70 и более)"."""
    first, second = Bound.of(test), Bound.of(again)
    if test.args[::2] == (number(100), number(999)) and again == compared(HEAP, ">=", 100):  # "трёхзначным"
        return compared(test.args[1], ">=", 100)
    return test if first and second and replace(first, subject=HEAP).closed == second.closed else None


words(holds="[быть] (выполняться | выполниться | выполнить) [следующий] (условие | неравенство)")
words(some_player="[один из | любой из] player | кто (то | нибудь | либо) [из (игрок | они)]")
rule("ending", "it=condition | some_player [удаваться | удаться | суметь] it=reaching")
rule("ending", "test=condition ^ again=bound [stone] ^", _said_twice)
rule("cause", "[только | лишь | just] when [holds] it=ending")
rule("cause", "в (один | любой) из два случай !!(Any* either) it=condition")
rule("cause", "[тот] ход:ablt который it=reaching")
rule(
    "cause",
    "[сразу] (после | на | в) [тот | такой | первый] ход upon_which it=condition | (тот ход"
    " | ход:ablt) upon_which it=condition",
)
rule("cause", "(при | по | в момент) it=attainment")
rule("attainment", "(достижение | получение) [куча:ablt] test=test", reached_by)
rule("attainment", "(наличие | появление) [куча:sing из] it=condition")
rule("cause", "при !!(measure | count) it=condition")
rule(
    "cause",
    "(при [появление] | на [отметка]) !!([this_heap] Number [stone] or_so | comparison Number stone) it=condition",
)
words(upon_which="(после | в результат | на) который")
clause(
    "over (condition=cause | в тот момент condition=condition) | condition=cause [то] over",
    lambda condition: End(condition),
)
clause(
    "end_is (condition=attainment | ((момент | ситуация | позиция) wherein | ход upon_which) condition=condition)",
    lambda condition: End(condition),
)
clause(
    "(конец | окончание | финиш | критерий (окончание | завершение) | (конечный | финальный) позиция ^ любой wherein"
    " | (победный | конечный | финальный) позиция ^ | условие (окончание | завершение)) [игра] [при]"
    " condition=condition",
    lambda condition: End(condition),
)
words(
    become="стать | оказаться | остаться | reach | exceed | появиться | набраться | получиться | 'будет' | опустеть"
    " | накопиться | собраться | образоваться | arrive",
    goes_on="((the_game | так) (продолжаться | идти | длиться | вестись | !!(до тот)) | [people | они] (играть | ходить"
    " | do ход:plur) | the_game не finish | ход:plur (делаться | продолжаться)) [до [тот] (пора | момент)]",
)
rule(
    "until",
    "details=detail* не (reach n=limit [stone] или не exceed [that_number] | exceed или не (be equal"
    " | reach) n=limit [stone])",
    lambda n, details=(): measured(compared(HEAP, ">=", n), details),
)
rule("until", "some_player не it=reaching")
rule("until", "details=detail* не !!become test=test", reached_by)
rule(
    "until",
    "!(detail* не (become | be | finish)) !(a_few_words любой) test=test",
    lambda test: None if is_exact(test) else opposite(test),
)
rule(
    "until",
    "[this_heap] (быть | иметься | оставаться) stone [this_heap] | [this_heap] не (кончиться | закончиться) stone"
    " | stone не (кончиться | закончиться)",
    about(EMPTY, "sum"),
)
clause(
    "goes_on (пока condition=until | (до [тот | первый] момент (когда | как) | до тот как) condition=condition)",
    lambda condition: End(condition),
)
clause(
    "(goes_on | the_game !!(до (measure | Number ([stone] or_so | ^^ someone | ^^ кто)))) до [достижение] test=test",
    lambda test: End(as_reached(test)),
)
clause(
    "{final_one, deemed | is_called, [любой] позиция} (wherein | если) condition=condition"
    " | [любой] позиция wherein condition=condition deemed final_one",
    lambda condition: End(condition),
)
clause(
    "(для (завершение | окончание) the_game | чтобы over) details=detail* must test=test",
    lambda test, details=(): End(placed) if (placed := measured(test, details)) else None,
)
# After the moves, in the same sentence: "…или утраивают, пока камней не станет 70 или больше".
clause(
    "^ !Opens [до тот пора] пока !!(detail* не become) condition=until (^^ | !Any)",
    lambda condition: End(condition),
    "aside",
)
clause("^ !Opens до !!(Number [stone] or_so) condition=test ^", lambda condition: End(condition), "aside")
clause("{closing_one, deemed | is_called, [тот] ход} upon_which condition=condition", lambda condition: End(condition))
clause(
    "(ходить | do ход) may (только | лишь) [до тот пора] пока !(detail* не become) condition=until",
    lambda condition: End(condition),
)
clause(
    "^ (считаться | учитываться | складываться | суммироваться) ([stone] [в] all_heaps | весь stone) [вместе] ^",
    Note.SUMMED,
)
clause("^ [здесь] [считаться] [именно] произведение а не сумма !Any", Note.MULTIPLIED)
clause("over when no_moves | when no_moves [то] over", End(None))
clause("over (и | также) when no_moves", Note.ALSO_WHEN_STUCK)
clause(
    "{победный | выигрышный, is_called, и | также, [такой] ход upon_which любой (ответ | ход) rival [сразу] lose}",
    Note.WINNING_MOVE,
)
