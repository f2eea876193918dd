"""The words that open a list of moves: who moves, when, that they may, and among how many moves they choose.

They come in any order. Each phrase has a role, and the roles together must say that a choice of moves follows.
"""

from dataclasses import replace

from solvers.statements.reading.facts.rules import Moves
from solvers.statements.reading.grammar.lexicon import rule, table, words

Lead = tuple[str | int, ...]  # the roles of its phrases, and the number of moves if one announces it

words(
    per_move="(за | в | на | в (время | течение | рамка) | при !!(свой | каждый)) (один | свой | каждый | очередной)*"
    " (ход | раз | действие | подход | приём | заход) | получить [свой] (ход | право ход) !!(игрок | каждый | он)"
    " | (на | за) (каждый | один) шаг [игра] | (один | свой | каждый | очередной)+ (ход | нажатие:ablt | команда:ablt)"
    " | каждый раз | !!Gerund do [свой | очередной] ход | в качество [свой] ход | в 'ходе' игра | чтобы do ход"
    " | для ход !!игрок | для (совершение | выполнение) ход | в свой очередь | когда {наступать | приходить | подходить"
    " | доходить, ['его' | 'её'] (очередь | ход) [ходить | игрок], [до (игрок | 'него')]}",
    to_play="чей [сейчас] (очередь [ходить] | ход) | !!Participle do ход | (кто | который) [сейчас]"
    " (!Past ходить | !Past do ход | (выпасть | предстоять) ходить | принадлежать (ход | очередь [ход]))",
    mover="[каждый | любой | очередной | ходить | текущий | активный] player [to_play]"
    " | (каждый | любой) из (они | people) | каждый !heap | он | она | они | 'ты' | оба [игрок] | 'ходящий'"
    " | 'ходящего' | 'ходящему' | тот to_play | и Player и Player | Player или Player !!(may | per_move)",
    allowing="позволять | разрешать | допускать",
    pressing="нажать | нажимать | произнести | произносить",
    special_move="суперход | (особый | специальный | бонусный) ход",
    choosing="(выбрать | выбирать | выбор | выбираться | взять !!(любой | один) | брать !!(любой | один)"
    " | указывать на) [ровно | только] (some_heap* куча:sing | some_heap of_heaps) [by_choice]",
    modal="may ['было' | быть !!(changing | putting | multiplying | scaling)] | must | позволяться | предлагаться"
    " | способный | уметь | (быть | иметься | даваться | предоставляться) (возможность | право) !!([either] aim*"
    " Infinitive)",
    any_heap="[любой !!один] some_heap (of_heaps | куча:sing)",
    on_some_heap="(с | над) (some_heap of_heaps | [любой] [один] куча:sing | 'ней' | 'ним')",
    circumstance_of_move="!((из | с) (any_heap | [выбрать] куча:sing | 'неё') (modal | mover | per_move"
    " | either)* adding) !(any_heap factor either factor target) any_circumstance",
    any_circumstance="per_move | by_choice | в [этот | процесс | время] игра | of_course | [по] правило [игра]"
    " | также | ещё !один | in_turn | для 'этого' !!(per_move | may) | !(в куча:plur) (в | из | к | с | над)"
    " [выбрать] куча:sing | счёт | ^ 'любую' ^ | ^ [но] только один ^ | [выбрать] 'кучу'"
    " | !'кучи' !!Single куча:sing | 'куча' | 'ход' !!(may | 'делают') | [в | из | к | с | над] any_heap"
    " | [текущий | этот] 'число' | token | (в | из | к | с) ('неё' | 'ней' | 'него' | 'нему') | просто"
    " | [к | из | от] (count stone | 'их' count) [в (куча:sing | any_heap)] | !!Gerund choosing | вместо ('этого'"
    " | добавление [stone]) | обычный ход:ablt | в любой (позиция | ситуация | случай) !!([mover] may) | всегда !!may"
    " | 'его' !!modal | !!с on_some_heap",
    lead_in="{modal, [mover], circumstance_of_move*} | {per_move, mover}"
    " | правило [игра] (позволять | разрешать) [mover] [per_move] | [каждый] ход [игрок] (состоять | заключаться) в"
    " (том (что | чтобы) [mover] [may] | следующий ^^) | do ход [это] (значит | значить | означать)",
    kind_of_act="следующий | возможный | такой | доступный | допустимый | разрешить | различный"
    " | (перечислить | указать | привести | описать | представить | предложить) [ниже | далее] | нижеперечисленный"
    " | арифметический | этот | обычный | один и тот же",
    means="act | способ | манипуляция | образ:plur | кнопка | клавиша | вид | тип | опция | заклинание",
    of_one_move="действие | операция | шаг | команда | манипуляция | преобразование",
    exactly="один и только !!один | just | 'всего' | только | лишь",
)
table("said_of_acts", {("deeds",): "!!of_one_move means", (): "!of_one_move means"})
rule("acts", "it=said_of_acts [ход | действие | do ход | игрок] [!!Participle kind_of_act ^^]")
table(
    "lead",
    {
        ("may",): "modal | [правило:plur] allowing",
        (
            "who",
        ): "у исполнитель | [у | перед | в распоряжение | для] mover [в распоряжение] | (у | в распоряжение) both"
        " | company",
        ("when",): "per_move | in_turn",
        ("chosen",): "by_choice | (в | из) (любой | каждый) (позиция | ситуация | момент)",
        (): "!per_move !by_choice !in_turn circumstance_of_move | для any_heap | !!Opens 'всего' !!у",
        ("do", "chosen"): "pressing [на] | давать ['ему' | 'ей'] !!команда",
        ("do",): "use [ход !^^] | ходить | сходить | походить | поступить | поступать | делаться | совершаться"
        " | производиться",
        (
            "do",
            "thus",
        ): "(изменить | изменять | менять | заменять | заменить | changing)"
        " [exactly] (count [stone] | куча:sing | (любой | один)+ (of_heaps | число | куча:sing)) [this_heap | на доска"
        " | [exactly] в any_heap] [do над он] !!(Any* (either | ^^ Any+ ^^ Any) | один | так | следующий | per_move"
        " | may)",
        ("choose",): "[сам] (выбирать | выбрать | решить | решать) [что do | какой [из два] ход do | между]"
        " | (быть | иметься | стоять) выбор | выбор ^^"
        " | выбор [у mover] (невеликий | 'невелик' | небольшой | простой) ^^ | что !!lead_in",
        ("exist",): "доступный | допустимый | возможный | быть | иметься | иметь | существовать | предусмотреть"
        " | предоставляться | предоставить | даваться | дать | исправный | работать | бывать | одинаковый",
        ("one",): "[exactly] один (действие | операция | команда) !!Any !из | что (то | нибудь) один !!(^^ Any | option"
        " | either) | из который {[per_move], use, [mover], [exactly] один} | [что то] один из (следующий"
        " | перечислить)",
        ("thus",): "так | следующий образ | 'двояко' | 'следующее' | такой | таков | следующий ^^",
        ("is",): "[каждый | один | обычный | допустимый] ход [игрок]"
        " ((состоять | заключаться) (в [выполнение | выбор | том (что | чтобы) | следующий] | из !!один | !!(either в))"
        " | это | считаться | являться | называться) | под ход is_called | [каждый] ход [игрок]"
        " (представлять себя | сводиться к | (выполняться | делаться | совершаться) (путь | 'путём') | !!(^ один из))"
        " | 'всё' что {may, do, [mover], [per_move]} [это] | [каждый] ход [игрок] [мочь] быть !!один"
        " | [каждый] ход [игрок] (выглядеть | устроить) !!(так | следующий)"
        " | (суть | правило)"
        " ход | (do ход | !!Infinitive (ходить | сходить | походить)) [это] (значит | значить | означать)",
        ("heap",): "([сначала] [mover] choosing | ход состоять из выбор heap и действие (над | с) 'ней'"
        " | (altering | работать) [exactly] [с] один куча:sing | ход (затрагивать | касаться) [exactly] один куча:sing"
        " | ход делаться [exactly] (в | с | над) any_heap [by_choice] | [сам] (выбирать | решать) какой (of_heaps"
        " | куча:sing) altering) (и | после что | [а | и] затем | ^^ !!Any !(aim modal)) [modal]",
    },
)
rule(
    "lead",
    "[на] [exactly] some_heap [means] из kind_of_act* (n=Number kind_of_act* [acts] | acts | список)",
    lambda n=0: ("one", n),
)
rule(
    "lead",
    "[exactly] (kind_of_act* !один n=Number kind_of_act* said=acts"
    " | kind_of_act* ход:plur [бывать | exactly] n=Number [вид | тип] | ход (бывать | мочь быть) n=Number (вид | тип)"
    " | (kind_of_act+ | !!(ход:plur | действие:plur | операция:plur | команда:plur | кнопка:plur | вариант ход))"
    " !Single said=acts | (набор | список | перечень) kind_of_act* (ход | действие))",
    lambda n=0, said=(): ("all", n, *said),
)
rule(
    "lead",
    "kind_of_act+ [n=Number] said=acts | n=Number (kind_of_act+ said=acts | способ | (вид | тип) ход)"
    " | ход:plur n=Number (вид | тип)",
    lambda n=0, said=(): ("free", "all", n, *said),
)
rule("leads", "said=lead (& said=lead)*", lambda said: said)


def _opened(said: Lead, marked: bool = False) -> Moves | None:
    """A list that is `marked` by a colon or a dash needs fewer words. "Делает два действия" may mean both at once."""
    counts = {role for role in said if isinstance(role, int) and role}
    roles = {*said}
    if len(counts) > 1 or ("all" in roles and not marked):
        return None
    if "all" in roles:
        fits = "do" not in roles or "free" in roles or len(roles & {"may", "chosen"}) > len(counts)
    elif "do" in roles:
        fits = bool(roles & {"one", "heap"}) or (marked and bool(roles & {"thus", "choose", "may"}))
    elif roles & {"exist", "thus"}:
        fits = marked and bool(roles & {"one", "is", "may"})
    else:
        fits = bool(roles & {"may", "one", "is", "heap"}) or {"who", "when"} <= roles
        fits |= marked and bool(roles & {"when", "choose"})
    deeds = {"do", "deeds"} <= roles and not roles & {"one", "exist", "chosen", "choose"}
    return Moves((), True, min(counts, default=None), deeds=deeds) if fits else None


def _for_one(p: int, said: Lead) -> Moves | None:
    opener = _opened(said, marked=True) if "may" in said and "who" not in said else None
    return opener and replace(opener, by=p)


words(listing="^^ !!Any | ^ !!([either] option) | !!shorthand")
rule("opener", "said=leads", _opened)
rule("opener", "said=leads listing", lambda said: _opened(said, marked=True))
rule(
    "opener",
    "!!Opens [[у] mover | в игра] (существовать | быть | иметься | возможный | доступный) n=Number kind_of_act* acts"
    " !Any | !!Opens [mover] may (ходить | сходить | do ход) n=Number способ !Any",
    lambda n: Moves((), True, n),
)
rule(
    "opener",
    "{p=named, circumstance_of_move*} !!([either] aim* !may Finite) | (ход:plur | действие:plur) p=named ^"
    " | [для] p=named (доступный | разрешить | разрешаться) [act] | (у | в распоряжение) p=named [тоже | также] [be]"
    " ([Number] kind_of_act* acts (^^ | !!shorthand) | два ^^ | ^ !!shorthand)",
    lambda p: Moves((), True, by=p),
)
rule(
    "opener",
    "[said=leads] p=named said=leads (^^ | !!([только] [either] (option | если))) [только]",
    _for_one,
)
rule(
    "opener",
    "!('её' | 'его' | 'их') {mover | company, circumstance_of_move*} !!([either] aim* !may Finite)"
    " | [по правило [игра]] per_move [[exactly] !(в куча:plur) ([в] куча:sing | any_heap | count stone)"
    " !!(either | Finite)] !!([either] object* [unknown] [either] !may Finite) | {per_move, circumstance_of_move*}"
    " !!([either] aim* shorthand | aim* (!may !use Infinitive | !may Speaking | shorthand))"
    " | (!!Opens | ^^) [обычный] ход [игрок] ^ !!option"
    " | [в игра | у игрок] (быть | иметься | доступный | существовать) [ещё [и] [один] | и"
    " | также] special_move ^ [это]"
    " | !!Opens ход [тут | здесь | игрок] (простой | необычный | обычный | стандартный | такой | несложный) ^^"
    " | !!Opens ((что | как) {may, do | ходить, [per_move], [mover]} | какой (быть | бывать) ход) !Any"
    " | !!Opens (первый ((вариант | вид | тип | способ) [ход] | ^^) | act (один | 'а')"
    ") ^ [это] !!option | !!Opens"
    " {mover, [per_move], [may]} (do [свой] ход | (changing | altering) (куча:sing | count stone | [любой] any_heap))"
    " ^ !!([either] Gerund) | ^ {per_move, circumstance_of_move*} !!either | !!Opens"
    " !!Single ход !!Finite !!(putting | changing | turning) | !!Opens 'ходят' [in_turn] ^ !!([either] Gerund)"
    " | !!Opens первый (кнопка | клавиша | команда | операция | действие) !!Finite | !!Opens {denoting, [кратко], этот"
    " ход:plur} [как | так] !!shorthand | !!Opens хотеть ^ !!Imperative | (!!Capital | возможный"
    " | доступный) ход:plur !!(Infinitive | shorthand) | ^ ход ^^ !!shorthand | !!Opens операция:plur ^^",
    Moves((), True),
)
