"""The players and their turns, and what lies before them."""

from solvers.heaps.language.expressions import between, compared
from solvers.statements.reading.facts import Fact
from solvers.statements.reading.facts.conditions import HEAP
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.rules import FirstMover, Heaps, Range
from solvers.statements.reading.grammar.lexicon import clause, rule, table, words

words(
    stop="^ | !!Edge | !!Line",  # a pause, or the end of a line
    both="Player (и | с) Player",
    story="!telling_word (Adverb | (Gerund | Past | Finite) ([preposition] (plain | provenance))* [и])"
    " | [plain] (вечер:ablt | утро:ablt | день:ablt) | от plain | чтобы !telling_word Infinitive [время]"
    " | чтобы коротать время | как то [раз | Adverb | вечер]",
    people="игрок | друг | подруга | школьник | ученик | ученица | человек | ребята | мальчик | девочка | приятель"
    " | брат | сестра | одноклассник | студент | участник | соперник | ребёнок | одноклассница | школьница | девушка",
    company="(два | двое) [plain] [people] [[назвать они | по имя] both] | [people] both",
    plain_place="(на | в | у | после | за | около | по | в время) (plain | provenance)+",
    in_turn="[строго] (по очередь | поочерёдно | попеременно) [один за другой | друг за друг] | один за другой",
    they="people | они | company",
    play_verb="[решить | [очень] любить | сесть | договориться | собраться | захотеть] (играть | поиграть | сыграть)"
    " | 'делят' | затеять | придумать | устроить | начать | вести | соревноваться | развлекаться | коротать время за"
    " | увлечься | (проводить | коротать) (время | вечер) за",
    setting="однажды | как то раз | снова | опять | сегодня | вчера | часто | вдвоём | между себя | друг (с"
    " | против) друг | story | plain_place | на (перемена | board) | !Word Number класс | !!Gerund do ход in_turn",
    rules_follow="(по | с) (следующий | такой) правило | (суть | правило) который (заключаться | состоять) в следующий"
    " | правило который (таков | таковой | такой | следующий | told ниже) | told ниже",
)
rule(
    "heaps",
    "[[весь] тот же] [n=Number] [большой | небольшой | общий | отдельный | разный] heap [[с"
    " | из [некоторый count]] [одинаковый] stone]",
    lambda n=1: n if 1 <= n <= 4 else None,
)
rule("heaps", "пара куча:plur [stone] | два heap [stone] (левый и правый | первый и второй) ^", 2)
rule("heaps", "[один] куча:sing [stone] (в который [be] | состоять из) (some_stones | !Single stone) ^", 1)
words(
    some_stones="(некоторый count | несколько) stone",
    where_it_lies="!!Participle (lie before_them+ | written на board)",
)
rule("counted_heaps", "!!Number it=heaps")
words(
    a_game="[в] (следующий | такой | один | этот | интересный | простой | новый | математический | логический"
    " | plain)* игра | соревнование | в stone | в игра !поддавки !поддавок Capital",
)


def _introduced(n: int | None = None) -> tuple[Fact, ...]:
    return (Note.PLAYERS, Heaps(n)) if n else (Note.PLAYERS,)


# "Петя (ходит первым) и Ваня", "Петя (первый игрок) и Ваня (второй игрок)".
clause(
    "[[два] игрок | играть] p=Player ^ ([он] (ходить первый | начинать) | первый [игрок])"
    " (и | ^ !!(Player [ходить] второй)) Player [ходить второй | второй [игрок]] [play_verb (a_game"
    " | [a_game] с n=heaps)]",
    lambda p, n=None: (FirstMover(p), *_introduced(n)),
)
words(introduction="{company, play_verb, [a_game], setting*}")
clause(
    "{they, play_verb | in_turn do ход, [a_game], [с (число [на board] | n=counted_heaps | [heap] stone"
    " | heap) [where_it_lies]], [rules_follow], [in_turn], setting*} | {Player, play_verb, (с"
    " | против) Player, [a_game], setting*} | игрок звать both | company [это] [plain | хороший] people ^"
    " | [и] два игрок both ^ | (участник | !!Opens) both ^ | company придумать [себя] (развлечение | забава) ^"
    " | Player предложить Player play_verb [a_game] | {в [этот] игра, участвовать"
    " | принимать участие, company} | [в [этот] игра] (быть | иметься | !!Opens) два игрок [both] ^"
    " | игрок [двое] both ^ | [this_task] [рассмотреть | рассматриваться | дать"
    " | предлагаться] a_game ([для] company | в который играть company) [с n=heaps] [устроить (так"
    " | следующий образ)] | the_game (вестись | идти | начинаться) (с | на) n=heaps ^",
    _introduced,
)
# What the players do, with no amount: the moves are yet to come.
words(
    handling="(менять | изменять | преобразовывать | 'преобразуют' | changing) (куча:sing [stone]"
    " | count [stone] [this_heap | на board] | ['её'] размер [heap] | 'её' | 'его') [where_it_lies]"
    " | {putting | складывать | строить | собирать, !Single stone | куча:sing из stone, [(в | из) ([один | общий] heap"
    " | 'него' | 'неё') | с стол]} | вводить команда:plur | подходить к (куча:sing | стол | board)",
    taking_turns="[быть | договориться | решить] ходить [быть] | играть | do [свой | по один] ход | ход do",
    piling="собрать | найти | сложить | взять | насыпать | выложить | разложить | приготовить | положить",
)
clause(
    "{they, !!Past piling, n=heaps | stone (в | на) n=counted_heaps | !Single stone !!(и play_verb),"
    " (setting | для игра | на стол | перед себя)*}"
    " [и play_verb [a_game]] | stone (разложить | лежать | находиться) (в | на | по) n=counted_heaps",
    _introduced,
)
clause("company !!Finite handling ^ | company сидеть за стол", Note.PLAYERS)
clause("в игра с n=heaps ^ | в игра с n=heaps !!they | на который lie n=heaps", lambda n: Heaps(n))
clause("{they, use | !!Finite putting | 'едят', 'их', in_turn} ^", Note.TURNS)
clause("из который they in_turn putting !Single stone", Note.TURNS)
clause(
    "presented n=Number непустой heap [stone]",
    lambda n: (Heaps(n), Range(compared(HEAP, ">=", 1))) if 1 <= n <= 4 else None,
)
clause("{company, in_turn, taking_turns | !!Finite handling}", Note.PLAYERS)
clause(
    "{[!company they | который], in_turn, taking_turns | !!Finite handling, [затем | далее | потом | дальше"
    " | после что]} | {ход:plur, they, do, in_turn} | [далее | затем | потом | дальше] they (чередоваться"
    " | чередовать ход | сменять друг друг) | [далее | затем | потом | дальше] ход"
    " (делаться | чередоваться | совершаться | выполняться | осуществляться | производиться) [игрок] [in_turn]"
    " | [и] так далее [in_turn] | (далее | дальше) in_turn | ход in_turn"
    " | [затем | далее] ход переходить (от один игрок к другой | к rival)",
    Note.TURNS,
)
clause("{[набор] ход:plur | возможность:plur, [у] игрок, разный | различный | различаться}", Note.OWN_MOVES)
clause(
    "рассмотреть [следующий | такой] игра [два игрок] | правило [игра] (таков | таковой | такой | следующий | простой)"
    " | правило игра ^^ | игра (состоять | заключаться) в следующий | игра (вестись | проходить) rules_follow",
    Note.HEADING,
)
clause(
    "{p=named, первый [ход:sing] | ход первый, [всегда | по жребий], do | ходить | начинать [игра] | !!Finite (putting"
    " | pressing)} | {p=named, начинать | начать | открывать, [игра | партия | ходить], [всегда]}"
    " | очерёдность [ход] p=named !!(затем | потом) | {[право] первый ход:sing, [всегда], [за | у | принадлежать"
    " | иметь | доставаться | достаться | предоставляться | получать | обладать | ^] p=named} ^ | p=named (иметь"
    " | получать | обладать) право первый ход | ('первым' | 'первой' | 'первый'"
    " | первый ход) !!Nominative p=named (stop | !!(затем | потом)) | p=named ('первый' | 'первая'"
    " | 'первым') stop | начиная с p=named | (начинать | ходить первый) (выпасть | достаться) p=named"
    " | сначала ходить p=named | сначала !!Nominative p=named !!(^ (затем | потом))",
    lambda p: FirstMover(p) if p < 3 else None,
    "leader",
)
rule("linked", "it=leader")
clause("company in_turn ^ first=leader (taking_turns | !!Finite handling) ^", lambda first: (*first, Note.PLAYERS))
clause(
    "второй [ход] [do | ходить | за] p=Player | p=Player [ходить] ('вторым' | 'второй' | 'вторая') stop"
    " | ((затем | потом | за он | после он) [ходить] | отвечать) p=Player (stop | !!и)",
    lambda p: FirstMover(1 - p),
    "follower",
)
rule(
    "linked",
    "first=leader (^ | !!(затем | потом)) [а] second=follower [(затем | потом) (снова"
    " | опять) again=Player !!(и так далее)]",
    lambda first, second, again=None: first if first == second and again in (None, first[0].player) else None,
)

words(
    before_them="(перед | между) they | на стол | в [один] ряд | у (people | они | both) | в игра"
    " | в распоряжение игрок | plain_place | для игра",
    lie="лежать | находиться | иметься | быть | расположить | располагаться | дать | стоять | использоваться | выложить"
    " | насыпать | сложить | нужный | понадобиться",
    written="записать | написать | выписать | гореть | высвечиваться | храниться | отображаться | показать | вывести",
    presented="{lie, before_them*, [opening]} | {before_them+, [opening]}",
    on_board="[у игрок быть | before_them lie] board ((на | в) который written | с) | (на | в) board [written]",
)
clause(
    "{n=heaps, lie, before_them*, [opening]} | presented n=heaps | (^^ | !!Edge | !!Line) n=counted_heaps ^"
    " | (^^ куча | count 'куч') n=Number ^ !stone",
    lambda n: Heaps(n) if 1 <= n <= 4 else None,
)
table(
    "numbers", {1: "[один] [целый | натуральный] число", 2: "(пара | два) (целый | натуральный | положительный)* число"}
)
clause("(on_board | дать) n=numbers", lambda n: Heaps(n))
clause(
    "on_board (пара | два) [целый] неотрицательный [целый] число", lambda: (Heaps(2), Range(compared(HEAP, ">=", 0)))
)
clause(
    "count stone в [каждый] (all_heaps | heap) [opening] положительный | (оба | весь) heap непустой"
    " | в каждый [из (они | который | куча) | heap] [be] (не less | хотя бы | как минимум) [по] один stone",
    Range(compared(HEAP, ">=", 1)),
)
clause(
    "count который известный [игрок] | в куча:sing [be] some_stones ^ | на board written count stone [в heap] ^^",
    Note.KNOWN_SIZE,
)

# Stones of two colours in one heap are two heaps.
clause(
    "presented heap (содержать | из | с) colours stone | (складывать | класть) в [один] heap colours stone",
    lambda: (Heaps(2), Note.COLOURS),
)
clause("opening в heap мочь быть от m=Number до n=Number stone каждый цвет", lambda m, n: Range(between(m, HEAP, n)))
clause(
    "{opening | в initial heap, [в heap], мочь быть, any_of count [комбинация] [colours] stone}"
    " (в том число | включая) (zero | [heap мочь быть] (без stone | пустой))",
    Range(compared(HEAP, ">=", 0)),
)
