"""Which heap an action is on, and the words for its stones as the object of a verb."""

from solvers.statements.reading.grammar.lexicon import rule, table, words
from solvers.statements.reading.grammar.moving.steps import AT_ONCE, CHOSEN, RESULT, TABLE

table(
    "target",
    {
        "any": "!'любые' [любой | произвольный | понравиться ['ему'] | тот или (другой | иной)"
        " | какой угодно | какой (хотеть | захотеть) | один | [любой | один] выбрать ['им' | 'игроком']"
        " | этот [же] | какой (то | либо | нибудь) [один] | любой один | один любой] куча:sing"
        " | какой (то | либо | нибудь) один ^ | (любой один | один любой) of_heaps | some_heap of_heaps | ('неё'"
        " | 'ней') [же] | some_heap из [два] координата [фишка] | (любой | один из [два]) число [пара]"
        " | тот куча:sing [aiming] (который | какой) [он] (выбрать | захотеть | пожелать)"
        " | (меньший или [aiming] больший"
        " | больший или [aiming] меньший) куча:sing | !!('любую' | 'любой') любой (!heap !из !count | ^ но (только"
        " | лишь) один куча:sing)",
        "filled": "[любой | один] непустой куча:sing | some_heap из непустой heap",
        "each": "каждый (heap | of_heaps) | 'каждой' | 'каждую' | оба heap | весь [Number] куча:plur | 'обе' | 'обеих'",
        "smaller": "[тот] куча:sing с (меньший | наименьший) count stone | (меньший | наименьший | самый маленький)"
        " [heap | of_heaps | число] | [тот] (куча:sing | of_heaps) (где | в который) {[stone], 'меньше'} !Number !чем",
        "larger": "[тот] куча:sing с (больший | наибольший) count stone | (больший | наибольший | самый большой)"
        " [heap | of_heaps | число] | [тот] (куча:sing | of_heaps) (где | в который) {[stone], 'больше'} !Number !чем",
        "other": "(другой | 'оставшуюся' | соседний) [куча:sing | число]",
    },
)
rule("target", "it=heap_letter [heap | число | координата]")
table("target", {"a": "абсцисса [фишка] | координата ('x' | 'х')", "b": "ордината [фишка] | координата ('y' | 'у')"})
words(from_the_supply="из [свой | общий | boundless] !heap (запас | мешок)")
words(whither="!'куче' !!Single куча:sing | 'одну' | 'любую' | 'каждую' | 'первую' | 'вторую' | 'неё'")
table("aiming", {"+": "к | в !!whither", "-": "из | от | у | с", "+-": "в !whither"})
rule("aim", "[[но] (только | лишь)] !(в куча:plur) signs=aiming t=target", lambda signs, t: ((signs, t),))
rule("aim", "на !!(some_heap (of_heaps | куча:sing)) target", (("+", "any"),))
rule(
    "aim",
    "(на | с) доска | к ('нему' | 'ним' !!Number) | (из | от | в) 'него' | на ('неё' | 'него') | туда | оттуда | сверху"
    " | на куча:sing",
    (),
)
rule(
    "aim",
    "(к | из | от) [уже] [иметься [this_heap] | текущий | этот | written]"
    " (count [stone] | значение | счёт | !Single stone)",
    (),
)
rule(
    "aim",
    "к тот stone (что | который) [уже] [this_heap] (be | 'есть') [this_heap]"
    " | per_move | ^ (оба | весь) [stone] в один [и тот же] куча:sing ^ | просто | 'ему' | (с помощь | !!('волшебством'"
    " | 'заклинанием')) (волшебство | заклинание)",
    (),
)
rule("aim", "сразу | одновременно", (("+-", AT_ONCE),))
rule("aim", "(к | из | от) outcome_of_step", (("+-", RESULT),))
rule("object", "outcome_of_step", (("+-", RESULT),))
words(
    outcome_of_step="[!!Participle (получить | получиться)] результат | !!Participle (получить | получиться) (куча:sing"
    " | count [stone])"
)
rule("aim", "(на | с) (стол | счёт | [игровой] поле)", (("+-", TABLE),))
rule(
    "aim",
    "by_choice | ^ ('неважно' | не 'важно' | 'всё' 'равно') ([в | из] какой | aiming (больший"
    " | меньший) или [aiming] (больший | меньший)) ^ | ^ [тоже | также] любой !heap !из !count"
    " | ^ не обязательно [aiming] тот же [самый] [heap] ^",
    (("+-", CHOSEN),),
)
rule("aim", "from_the_supply", (("+", "any"),))
rule("aim", "!^ (один | любой) цвет [в соответствовать куча:sing]", (("+-", "any"),))
rule("aim", "в сторона !count", (("-", "any"),))
rule("aim", "для !!some_heap t=target", lambda t: (("+-", t),))
rule("object", "it=aim")
rule("object", "общий count stone !!(в куча:sing)", ())
rule(
    "object",
    "['их'] общий count [stone] !(stone | в куча:sing) | [весь | текущий | этот] счёт | (весь"
    " | тот) что [be] на стол [be]",
    (("+-", TABLE),),
)
rule(
    "object",
    "[весь | уже] [иметься [this_heap] | текущий | этот | накопить | [последний] записать | 'их']"
    " !счёт count [stone] [[уже] (иметься | находиться | лежать) [this_heap] [stone]] | count stone в 'кучи' | 'их'"
    " | 'его' | 'её' | значение | !Single stone | [тот] count [stone] который [уже | сейчас] (this_heap be"
    " | be this_heap) | at_present | перед ['его' | свой] ход | весь что [be] !на this_heap"
    " | !(Any* стол) тот что {[this_heap], [уже], 'есть' | be} ^ | 'имеющееся' ^ | содержимое (куча:gent"
    " | !!some_heap any_heap) | ('её' | 'его') показание | ('её' | 'его') (содержимое | размер) | (показание"
    " | значение) board | (весь | иметься | текущий) куча:sing [целиком] | от (текущий | прежний) [count [stone]]"
    " | (по сравнение с | относительно) ((текущий | прежний | предыдущий | иметься) [count [stone]] | тот что 'было')",
    (),
)
rule(
    "object",
    "(размер | высота | !куча:plur)"
    " !(('первый' | 'второй' | 'третий' | 'второе' | 'первое') ^ | ('первая' | 'вторая' | 'третья' | 'первое'"
    " | 'второе' | 'третье') (Finite | ^ degree)) t=target",
    lambda t: (("+-", t),),
)
