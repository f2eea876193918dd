"""Definitions of a strategy, of an unlucky move and of the way in which positions are written."""

from solvers.heaps.language.expressions import Node
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.grammar.lexicon import clause, rule, words

words(
    a_sure_win="win | (приводить | вести) [он | игрок] к a_win | yielding him a_win"
    " | (гарантировать | обеспечить) себя a_win",
    surely_wins="{[он | она | игрок], [(следовать | придерживаться | играть по | пользоваться) she],"
    " [able [plays так (чтобы | что)] | позволять him | [у он] having (возможность | способ) !!(around win)],"
    " [гарантированно | всегда | обязательно], a_sure_win, against, [за конечный count ход]}"
    " | rival {[никакой ход | никак], не able} помешать him win",
    one_that="если | [это] [тот | такой] [позиция] !!(из который)",
    she="'ей' | 'её' | 'ней' | 'ею'",
    right_away="[свой] (следующий | ответный) [же] ход | сразу [же] | немедленно | тут же | [за] один ход",
    is_called="[мы] [быть] (называться | называть | назвать | пониматься | понимать | считаться | считать"
    " | подразумеваться | подразумевать)",
)
clause(
    "[we_say] (player (иметь | обладать | располагать) | у player [быть | иметься | существовать] | наличие [у player])"
    " выигрышный стратегия [у player] [тогда | в тот случай] (если | когда | означать что | значить что) surely_wins"
    " [that_is against] | [we_say] [под] {[такой] (стратегия [игрок] | способ игра | план игра),"
    " [is_called | являться | это], выигрышный} [(это | is_called | ^) [такой] [стратегия | [способ] игра"
    " | план (игра | действие) | правило [выбор ход] | алгоритм [игра | действие] | набор (правило | ход) | план"
    " | последовательность (ход | действие)]] ([в тот случай | тогда] (если | когда) | !!Participle | enabling"
    " | возможность | способ | умение | [способ] (ходить | играть | действовать) так чтобы) surely_wins"
    " | (иметь | обладать) выигрышный стратегия [это] (значить | означать) surely_wins"
    " | [we_say] {позиция, is_called, выигрышный} если (игрок | тот) [(который | кто) {[из она], ходить | do ход}]"
    " surely_wins [(и | а) проигрышный (в противный случай | иначе) | иначе [она] проигрышный]"
    " | [we_say] {позиция, is_called, проигрышный} если (игрок | тот) (который | кто) {[из она], [предстоять], ходить"
    " | do ход} lose при best игра rival [(и | а) выигрышный (в противный случай | иначе)]"
    " | !!Opens выигрышный стратегия yielding [игрок] a_win against !Any | если surely_wins [то] [we_say] ((он"
    " | игрок) (иметь | обладать) | у (он | игрок) having) выигрышный стратегия",
    Note.DEFINITION,
)
clause(
    "(неудачный [ход] [игрок | Player] [здесь] is_called [такой | любой] ход [игрок | Player] | ход is_called неудачный"
    " | is_called ход неудачный | неудачный is_called ход | под неудачный ход is_called [такой | любой] ход"
    " | неудачный ход [это] [такой] ход) ((после который | в результат который | если после он) ((rival"
    " | Player) [able | получать возможность] | у (rival | Player) (появляться | having) возможность) [right_away] win"
    " | (после который | если после он) у rival (появляться | having) выигрышный ход"
    " | [который] (приводить | вести) к ((проигрыш | поражение) [игрок !!Participle do (этот ход | 'его')]"
    " | a_win rival)) [right_away]",
    Note.DEFINITION,
)
words(
    dragging="[стараться | стремиться] (затянуть | затягивать) the_game",
    loses_sooner="(он | игрок) lose ('быстрее' | 'раньше' | за меньший count ход)+ чем мочь [бы] [если [бы] dragging]",
)
clause(
    "[в (задача | задание) (такой | этот) тип] неудачный [ход] is_called [такой] ход [игрок | Player] после который он"
    " lose хотя мочь [бы] win или [loses_sooner]",
    Note.REAL_MISTAKE,
)
clause("loses_sooner", Note.DEFINITION)
words(
    lets_win="[который] (позволять | давать) (rival | Player) [возможность] [right_away] win [right_away]",
    by_default="если {не (сказать | оговорить | указать), иной | противный | обратный, [в условие]}",
)
clause(
    "({неудачный, [такой] ход [игрок], is_called | это} | неудачный ход [это] [такой] ход) [если он] lets_win"
    " | {стратегия, [is_called | являться], выигрышный} если она (yielding | приводить к) a_win"
    " | [слово | выражение] гарантированно win [это] (значить | означать) win against"
    " | we_say player win если он able (secure | win) against"
    " | [слово | выражение] при любой игра [rival] (значить | означать) что rival мочь plays как угодно"
    " | под n=ordinal ход is_called n=ordinal ход [сам | этот] игрок !Any"
    " | под n=ordinal ход (Player | игрок) is_called (his | свой) [собственный] n=ordinal ход !Any",
    Note.DEFINITION,
)
words(
    everyone="[оба] (mover | игрок | соперник) | оба | каждый [player | из игрок]",
    erring_not="['больше'] не (ошибаться | (do | допускать) ошибка)",
    striving="стремиться | стараться | хотеть | пытаться",
    wanting_to_win="striving (win | к победа)",
    playing_best="plays (well | рационально | внимательно | (хороший | оптимальный) [для себя] образ"
    " | наилучший для себя образ) [that_is без ошибка | и erring_not] | erring_not"
    " | (выбирать | использовать) (оптимальный | наилучший | хороший) (стратегия | ход)",
    quickly="(как можно | возможно) ('быстрее' | 'скорее' | 'раньше') | за (минимальный | наименьший) count ход",
    slowly="как можно ('дольше' | 'позже')",
)
clause(
    "[we_say] [теперь | здесь [и далее | уже] | далее | дальше | by_default] everyone [больше]"
    " [(умный | опытный | внимательный | знать (правило [игра] | сколько stone this_heap)"
    " | wanting_to_win) и] [всегда] playing_best [и wanting_to_win [quickly]] [by_default]",
    Note.BEST_PLAY,
)
# Said of the second player, it leaves the first free to err.
clause("!!Opens теперь p=named playing_best !Any", lambda p: None if p % 2 else Note.BEST_PLAY)
clause(
    "[we_say] [теперь | далее | by_default] everyone [(умный | опытный | внимательный | знать правило [игра]) и]"
    " [всегда] wanting_to_win | цель everyone [это] (win | a_win) !Any",
    Note.DEFINITION,
)
clause(
    "(!!Participle win [игрок] | победитель | (тот | игрок) (кто | который) (able win | present)) striving"
    " {win | ends_it | do это, quickly} [а] (!!Participle lose [игрок] | [his] rival)"
    " {[striving], [slowly], dragging | 'её' затянуть | lose !!slowly | продержаться}",
    Note.BEST_PLAY,
)
clause("the_game (обязательно | всегда | рано или поздно) finish [за конечный count ход] !Any", Note.NO_DRAW)
clause(
    "[весь] позиция [в [простой | такой] игра] (делиться | разбиваться | делить) на выигрышный и проигрышный"
    " | (из выигрышный [позиция] | {позиция, [is_called], выигрышный} one_that) {[из (она | который)], [всегда] having}"
    " [хотя бы один] ход [вести] в проигрышный [позиция] | (из проигрышный [позиция]"
    " | {позиция, [is_called], проигрышный} one_that) {[из (она | который)], (весь | любой) ход} (вести"
    " | приводить) [только] в выигрышный [позиция]",
    Note.DEFINITION,
)
words(
    any_case="(в | для) whatever [возможный] (ситуация | позиция) [[который] {[он], [мочь], встретиться | встречаться"
    " | возникнуть | возникать | сложиться, [в [ход] игра]} | в который он мочь оказаться]"
    " [при (различный | разный | любой) play rival] | (на | при | в ответ на) whatever his_play",
    what_to_do="(какой ход | что) {[он | игрок], [must], do | выбрать | выбирать} | как {[он | игрок], [must], plays}"
    " | ['его'] (ход | ответ | действие) [игрок] | [игрок] ход который он must do",
    following_it="(играть | следовать | следующий | придерживаться) [по] (она | [этот | данный] стратегия)",
    its_player="[following_it] (игрок | он) [following_it]",
    not_winning="[который] [для its_player] не (являться [для its_player] [безусловно | заведомо] выигрышный"
    " | (yielding him | (приводить | вести) [он] к) [assured] a_win) [against]",
    left_out="не [must | следовать] (включать | включаться | указывать | приводить)",
)
clause(
    "((описать | задать) [выигрышный] стратегия [игрок] [это] (значит | значить | означать) (описать | указать"
    " | задать | перечислить) | стратегия [игрок] это правило указывать) (what_to_do any_case | any_case what_to_do)"
    " | {(в | при) описание [выигрышный] стратегия | в описание, left_out,"
    " ход [its_player] not_winning [that_is not_winning]}",
    Note.DEFINITION,
)


# "Позицию будем обозначать (x, y), где x — число камней в первой куче": the letters stand for any sizes.
def _is_symbolic(sizes: tuple[Node, ...] | None) -> bool | None:
    return sizes is None or all(size.name for size in sizes) or None


rule("letters", "sizes=Position", _is_symbolic)
words(
    letter="Letter | 'х' | 'у' | 'а'",
    letters="letter letter",
    in_heap="в (один | другой | heap_letter) [heap]",
    in_both="в (all_heaps | первый и [в] второй heap) [соответственно]",
    legend="[где | когда | в который | что] (in_heap [be] letter [stone] ([а | и] in_heap [be] letter [stone])+"
    " | letter [это] count [stone] in_heap ([а | и] letter [это] [count [stone]] in_heap)+"
    " | letter и letter [это] count [stone] in_both"
    " | [это] count stone in_both"
    " | первый [число] [это] count [stone] in_heap [а | и] второй [число] [count [stone]] in_heap)",
    denoting="[мы] [быть] (обозначить | обозначать | обозначаться | записывать | записываться | задавать | задаваться"
    " | описывать | описываться | записать) | (условиться | договориться) (обозначать | записывать)",
)
clause(
    "{[удобно | для (краткость | удобство)], denoting, [игровой | текущий | каждый] позиция [в игра],"
    " [как | через | в вид] (скобка | пара [число] [letters] [в скобка] | letters),"
    " [legend | в который в heap letter и letter stone]} [^^ legend] | notation позиция"
    " | (запись | пара | позиция) letters (означать | обозначать) legend"
    " | [игровой] позиция [в игра] [это | задаваться | определяться]"
    " (count stone в (heap | all_heaps) | пара [число] [letters] [legend]) ^^",
    Note.DEFINITION,
)
clause(
    "[для (краткость | удобство)] {ход:plur Player, denoting} [как | через] (ns=coded_move [и])+ [и так далее] [а]"
    " ход:plur Player [как | через] (ns=coded_move [и])+ [и так далее]",
    lambda ns: Note.DEFINITION if max(ns) == len(set(ns)) else None,
)
clause(
    "[под] n=ordinal ход p=named (это | is_called) m=ordinal [по счёт] ход [в] the_game ^",
    lambda n, p, m: Note.DEFINITION if m == 2 * n - 1 + p % 2 else None,
)
clause("{ход:plur ([у] каждый игрок | игрок), нумероваться | считаться, отдельно | раздельно}", Note.DEFINITION)
clause(
    "(count ход [до a_win | за который он win] | длина the_game) [в весь Number problem | при этом]"
    " (мочь быть любой | не ограничиваться | не важный | значение не иметь | не иметь значение)",
    Note.ANY_LENGTH,
)
