"""The players and their turns, with the story around them.

A scene is any run of phrases that say who plays, with what, where and in which order. It has no number but that of
the players or the heaps, no negation and no condition, and names one player alone only to say who starts.
"""

from solvers.statements.reading.facts import Fact
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.rules import FirstMover, Heaps, Moves, Winner
from solvers.statements.reading.grammar.lexicon import clause, rule, table, words
from solvers.statements.reading.grammar.moving.steps import Options

Scene = tuple[str | FirstMover | Heaps | Winner | Note, ...]  # the roles of its phrases, and the facts that they state

words(
    stop="^ | !!Edge | !!Line",  # a pause, or the end of a line
    both="Player (и [['его' | 'её'] [plain | хороший] (plain | people)] | [вместе] с [свой people]) Player",
    people="игрок | участник | 'играющие' | 'играющих' | друг | подруга | школьник | ученик | ученица | человек"
    " | приятель | брат | сестра | одноклассник | студент | соперник | ребёнок | одноклассница | школьница | лицо"
    " | противник | товарищ | сосед | соперница",
    naming="[который | они] [по традиция] (звать | назвать | называть) [они] | по имя | с имя:plur"
    " | [пусть] это ['будут']",
    company="(двое [plain] [people] | (два | пара) ([plain | известный | хороший | старый] people | plain | !!both))"
    " [[naming] both] | people [двое | naming] both | both [это] [plain | хороший] people | both [это] [большой"
    " | больший] любитель a_game | both | первый [игрок] и второй игрок | игрок первый и второй"
    " | (обозначить | назвать) игрок:plur both | игрок один и [игрок] два | !!Someone plain !Line Player и [plain]"
    " Player !!(in_turn | Plural) | [наш] (старый | хороший | добрый)+ (знакомый | people) both | [уже"
    " | хорошо] (знакомый | известный) (мы | вы) [people] both | Adjective и Adjective people ^ both | (people"
    " | plain) и (people | plain) ^ both | [plain] !!Several plain both",
    they="people | они | company",
    scenery="!!Any !Capital (plain | provenance | school_thing)",
    plain_place="(на | в | у | после | за | около | по | в время | возле | посреди | под | среди) [один !!Adjective]"
    " (plain | provenance)+",
    in_turn="[строго] (по очередь | поочерёдно | попеременно | 'поочереди' | последовательно | в порядок очередь)"
    " [один за другой | друг за друг] | один (за | после) другой | друг (за | после) друг",
    play_verb="играть | иметь дело | !!Plural (начать | начинать) !!a_game | поиграть | сыграть | затеять"
    " | придумать | устроить | вести | соревноваться | развлекаться | сражаться"
    " | состязаться | сразиться | увлечься | увлекаться | участвовать | принимать участие | 'делят' | разыгрывать"
    " | превратить 'это' !!(в a_game) | (проводить | коротать) (время | вечер | перемена | scenery)",
    a_game="(следующий | такой | один | этот | интересный | простой | новый | математический | логический | некоторый"
    " | данный | необычный | очередной | (известный | знакомый) [мы | вы] | свой | любимый | пошаговый | стратегический"
    " | !!Adjective plain | !!Participle (told ниже | ниже told))* [один из разновидность] (игра | соревнование"
    " | развлечение | забава | турнир [по игра]) [[который называться | под название | с название] !поддавки !поддавок"
    " !Player !Edge !!Capital (plain | stone | heap)]",
    as_follows="(заключаться | состоять) в следующий | [очень | довольно | предельно] (простой | несложный) | таков"
    " | таковой | такой | следующий | told (ниже | далее) | (устроить | проходить | вестись | идти | выглядеть) (так"
    " | следующий образ)",
    the_rules="правило:plur | условие:plur | суть | смысл",
    rules_follow="(по | с) (следующий | такой | простой | told ниже) правило | [the_rules] который as_follows"
    " | told ниже | устроить (так | следующий образ) | соблюдать (следующий | такой) правило"
    " | который {[сам], [они], придумать}",
    taking_turns="[продолжать] ходить | чередоваться | чередовать ход | сменять друг друг"
    " | do [свой | по один] ход:plur | do (свой | по один | один) ход | наносить ход:plur | do это | это do"
    " | do действие:plur | действовать | работать | ход do !!in_turn",
    working="выкладывать | резать | дуть | бить | стрелять | тянуть | копать | грузить | лепить | рисовать | писать"
    " | 'ест'",
    handling="steering | working | putting | throwing | changing | складывать | строить | собирать | наполнять"
    " | заполнять | 'едят' | браться | взяться | найти | увидеть | заметить | обнаружить | принести | собрать | сложить"
    " | разложить | раскладывать | расставлять | приготовить | выложить | разбирать | запасать | заготавливать",
    doing="!!(Plural | Gerund) | (решить | стать | начать | любить | сесть | договориться | быть | приняться) [in_turn]"
    " !!Infinitive",
    # Deeds that cannot be a move of their own.
    steering="replacing | altering | pressing | преобразовывать | 'преобразуют' | use | carry | (вводить | отдавать"
    " | давать) ['ему' | 'ей'] команда:plur | принимать решение:plur | подходить | сидеть | стоять | готовиться к"
    " (provenance | plain) | говорить !!in_turn | называть !!число:plur | (командовать | управлять) ['им' | 'ей']",
)

rule(
    "both", "p=Player ^ !Opens Player (!!^^ | !!(^ counted_heaps))", lambda p: p == 0 or None
)  # in the other order, they may be the turns

# Who starts.
words(
    starting="начинать | начать | открывать | стартовать",
    leading="всегда | of_course | пусть | как plain | именно | сначала !!первый | по (жребий | старшинство"
    " | договорённость | уговор) | быть | [в] игра | 'это' | 'её' | являться | выступать в роль | из они | номер:ablt"
    " | [в] каждый игра | должный | игрок !Player | который",
    stepping="do [[свой] ход !!(Player | stop | foremost)] | выполняться | делаться | ходить | 'его' 'получает'"
    " | вступать | вступить | работать | пойти | идти | играть | starting | действовать | включаться"
    " | !Past !Infinitive (handling | называть [число]) [(к | на) ([один] heap | board | стол | кнопка)"
    " | !Single stone]",
    first_move="право (начать | начинать) [игра] | [право | очередь] (первый | начальный | стартовый)"
    " ([свой] 'ход' | 'хода' !Player) | 'ход' первый | первый из они !!принадлежать | право (ходить первый"
    " | первый ходить)",
    foremost="'первым' | 'первой' | 'первый' | 'первая' | один ('й' | 'м' | 'ым' | 'я') | 'раньше' stop",
)
rule("the_named", "[[plain] people [по имя]] !(!Nominative Player) it=named")  # "соперник Пети" is not Petya
rule(
    "leader",
    "{!!Nominative p=named, foremost, (всегда | of_course)+} stop"
    " | первый [ход] (за | у | !!Owned) p=Player stop | ('первым' | 'первой') working !!Nominative p=Player stop"
    " | кто (ходить | starting) [первый] ^^ [сначала] !!Nominative p=named",
    lambda p: FirstMover(p),
)
rule(
    "leader",
    "{p=the_named, foremost | first_move, stepping, leading*} | {p=the_named, starting, [ходить], leading*}"
    " | {p=named, выпасть | достаться | предстоять | ^ !!Dash, starting | ходить foremost | foremost ходить,"
    " [по жребий]} | {!Nominative p=Player, !!Infinitive starting, [всегда]} stop | {p=named, foremost, выпасть"
    " | достаться, ходить, [по жребий]} | (первый ход [do] | foremost ходить | ходить foremost"
    " | starting) ^^ !!Nominative p=Player stop | (тот | игрок) (кто | который) (ходить foremost | starting) (звать"
    " | назвать | ^ [это] !!Nominative) p=Player | {[за | у] p=named, first_move, [принадлежать | иметь | доставаться"
    " | предоставляться | получать | обладать | оставаться | предоставить | достаться | выпасть"
    " | закрепить], leading*} ^ | {!!Nominative p=named, foremost [игрок], [он | она | быть]} (stop | !!(затем"
    " | потом)) | {звать | назвать, первый [игрок], p=Player} | начиная с p=named | сперва ходить p=named"
    " | игра начинаться [с] [первый] ход p=Player | {p=Player, являться | выступать в роль, первый игрок} | (старший"
    " | младший) ^ p=Player (ходить foremost | starting) | Player ходить после !Nominative p=Player stop"
    " | нечётный ход (do | за | у) p=Player !!(^ [а] чётный) | p=Player do нечётный ход !!([а] Player чётный)"
    " | !!Nominative Player (уступить | уступать | отдать | отдавать) first_move !Nominative p=Player | (сначала"
    " | сперва) {ход, do, p=named} | (сначала | сперва) !!Nominative p=Player stop | !!Nominative p=Player [ходить]"
    " 'раньше' !Nominative Player stop | очерёдность [ход] p=named !!(затем | потом) | сначала (ходить p=named"
    " | !!Nominative p=named !!(^ (затем | потом))) | p=Player ^ он (ходить первый | starting)",
    lambda p: FirstMover(p) if p < 3 else None,
)
rule(
    "follower",
    "{p=Player, ('вторым' | 'второй' | 'вторая' | 'второго') [ход | игрок], [do | ходить | за | звать],"
    " [который | он | она | соответственно | всегда]} (stop | !!и | !!Plural) | {p=Player, отвечать ['ему' | 'ей']"
    " | продолжать} stop | (чётный | следующий) [ход] [do | за | у] p=Player stop | p=Player чётный [ход] stop"
    " | ('вторым' | 'второй') [ходить] ^^ !!Nominative p=Player stop | ['его'] rival [звать] !!Nominative p=Player"
    " stop",
    lambda p: FirstMover(1 - p),
)
words(
    next_up="(затем | потом | за он | после (он | 'этого' | что) | далее) [ходить | (ход | очередь) переходить к | ход]"
)
rule("next_player", "it=follower")
rule("next_player", "next_up p=Player (stop | !!и)", lambda p: FirstMover(1 - p))
rule(
    "order",
    "first=leader"
    " [(^ | !!(затем | потом | и)) [а | и] second=next_player [[а] (next_up | третий [ход] [do | за]) [снова"
    " | опять] again=Player !!(и так)]]",
    lambda first, second=None, again=None: first if second in (None, first) and again in (None, first.player) else None,
)
rule(
    "order",
    "p=Player ^ q=Player p=Player q=Player (!!(и так далее) | !Any)"
    " | (очерёдность [ход] | порядок ход) ^^ p=Player ^ q=Player !Any",
    lambda p, q: FirstMover(p) if p != q else None,
)


def _pair(first: FirstMover, p: int | None = None, second: FirstMover | None = None) -> Scene | None:
    return ("cast", first) if first.player != p and second in (None, first) else None


table(
    "scene_part",
    {
        ("cast",): "[[для | между] !!(два | двое) | у !!([people] both) | между] !swapped company"
        " | между both идти !!a_game | Player (play_verb (с | против) | против"
        " | [play_verb a_game и] (предложить | предлагать | позвать | пригласить) [свой people]) Player",
        ("they",): "!company (people | 'они' | 'который' | 'которые' | оба [игрок] | каждый !!do)",
        ("play",): "play_verb",
        ("verb",): "taking_turns | ходить по один раз | !!Plural ходить через раз",
        ("deed",): "!!Plural replacing ('его' | [этот | written] число) [на] (новый | другой) [число] stop"
        " | !!Infinitive altering !!count | doing steering",
        ("deed", "tale"): "doing !steering handling",
        (
            "deed",
            "story",
            "tale",
        ): "!telling_word (Plural | Gerund) !(друг друг) | чтобы !telling_word Infinitive [время]"
        " | (отдохнуть | отвлечься) от [подготовка к] (provenance | подготовка | учёба) | чтобы !!play_verb"
        " | стать 'скучно' | !!Plural (остаться | прийти | пойти | поехать) | !!Gerund возвращаться"
        " | [решить (выяснить | проверить)] кто [из они] ('лучше' | 'сильнее' | 'умнее' | 'лучший' plain) [играть"
        " | считать] | ждать | пока (идти | длиться) (перемена | scenery) | устать (решать задача | от (задача"
        " | решение задача))",
        ("turns",): "in_turn | [и так] до конец игра stop | и так до конец stop | и так [они] чередоваться | ход:plur"
        " чередовать | [очередь | право] ход чередоваться | и (далее | так [далее]) (по круг | in_turn)"
        " | ход:plur [строго] (чередоваться | делаться | совершаться | выполняться | осуществляться | производиться"
        " | идти !!in_turn) | ход:plur !!(in_turn | they | [строго] do) | [очередь | право]"
        " ход (переходить | передаваться) (!!in_turn | от (один | [один] игрок) к (другой | игрок) | к rival)"
        " | !!(Plural | Gerund) (чередоваться | чередовать ход | сменять друг друг)"
        " | (очерёдность [ход] | порядок ход) (такой | таков | следующий | [строго] соблюдаться)",
        ("verb", "so on"): "и так далее",
        ("game",): "[в | за] a_game [в который | два (игрок | лицо)] | с полный информация"
        " | [в] игра !!(участвовать | быть | два) | rules_follow | но [на этот раз] правило:plur [немного"
        " | чуть] другой stop",
        (
            "there",
        ): "[this_task] (речь идти о | рассмотреть | рассматриваться | дать | предлагаться | иметься | 'есть' | вестись"
        " | ниже (описать | привести описание) | рассчитать на | предназначить | пусть | у мы)",
        (
            "things",
        ): "!(куча:plur Plural | по куча:sing) [в | из | с | к | на | перед | над | у | по] ([общий | plain] heap"
        " | [новый | одинаковый | plain] (!Single | !!камень:plur) stone | [натуральный | целый] число !Number"
        " | [общий] board | стол | кнопка:plur | 'неё' | 'ней' | 'него' | 'их' | 'её' | 'его' | 'туда' | 'оттуда'"
        " | count) [where_it_lies | !!Participle lie в [один] куча:sing] | [из | в | к] any_heap [stone] | (текущий"
        " | этот | written [на board]) [натуральный | целый] число | значение переменный | [общий] счёт | о (правило"
        " | 'правилах') | !!(от heap plain) от heap plain | на перемена | (из | в | с | к) который !!(they | play_verb)"
        " | из который | фишка !!way | [размер | с] rectangle | за ('неё' | 'него' | heap) | (новый | другой) число"
        " | 'запасных'",
        ("story",): "[в | на | у | после | за | около | по | из | к | от | для | возле | у | под | в время | с помощь]"
        " scenery | !!Opens plain_place | [plain]"
        " (вечер:ablt | утро:ablt | день:ablt | лето:ablt | зима:ablt | осень:ablt | весна:ablt) | !Word Number класс",
        ("pastime",): "!telling_word Infinitive",
        ("manner",): "!telling_word Adverb | как то [раз | Adverb | вечер]",
        (): "и | а | затем | далее | потом | дальше | после что | однажды | снова | опять | сегодня | вчера"
        " | часто | of_course | вдвоём | заодно | [между | перед] себя | друг (с | против) друг | [очень] любить"
        " | от нечего делать | как и в (другой | предыдущий) задача:plur | решить | продолжать | продолжить | сесть"
        " | !!Plural (договориться | условиться | решить) что | и что | садиться | договориться | собраться | захотеть"
        " | !!Plural (стать | начать | быть) | за стол | для игра | (где | в который) must !!in_turn | по один (раз"
        " | кнопка | клавиша | нажатие | ход | команда) [за ход] ['каждый'] | на этот раз | в очередной раз"
        " | в свободный время | вместо тот чтобы do урок:plur | вновь | из 'этого' !!игра | by_choice",
    },
)
rule("scene_part", "[с | в | на | из | перед | между | по !один] n=counted_heaps", lambda n: ("things", n))
rule(
    "scene_part",
    "!Player people ^ !!Nominative p=Player (затем | потом) q=Player stop",
    lambda p, q: ("cast", FirstMover(p)) if p != q else None,
)
rule(
    "scene_part",
    "!!Nominative p=Player [а] (затем | потом | за он) !!Nominative q=Player !!in_turn",
    lambda p, q: ("cast", FirstMover(p)) if p != q else None,
)
rule("scene_part", "[в | из | с | к] свой куча:sing", ("things", Heaps(1)))
rule("scene_part", "в [игра] (поддавки | поддавок)", ("game", Winner(False)))
rule("scene_part", "на уменьшение [heap | count stone] stop", ("game", Note.NO_ADDING))
rule("scene_part", "на увеличение [heap | count stone] stop", ("game", Note.NO_TAKING))
rule("scene_part", "вправо | вперёд", ("things", Note.NO_TAKING))
rule("swapped", "p=Player и Player", lambda p: p == 1 or None)
rule("scene_part", "[между] swapped", ("cast", Note.NAMES_SWAPPED))
rule("scene_part", "first=order", lambda first: (first,))
rule("scene_part", "first=leader (и p=Player | (и | ^) !!Player second=follower)", _pair)
rule(
    "scene_part",
    "p=Player play_verb (с | против) q=Player [a_game] и (ходить foremost | starting)",
    lambda p, q: _pair(FirstMover(p), q),
)
words(
    scene_end="stop | !!(и | а | либо | перед | за | игрок | первый | ходить | lead_in | heaps contents"
    " | [с | в | из | к] heaps holding Letter | [с] пара число Position | sides | цель который | Letter stone"
    " | в куча:sing there Letter)",
)
rule("scene", "parts=scene_part ((& | !!(both | Player ^ foremost)) parts=scene_part)*", lambda parts: parts)


def _told(scene: Scene) -> tuple[Fact, ...] | None:
    """Words that the grammar does not know may stand only beside the players' names, or for what they do in turn."""
    facts = [part for part in scene if not isinstance(part, str)]
    roles = {part for part in scene if isinstance(part, str)}
    kinds = [type(fact) for fact in dict.fromkeys(facts)]
    if len(kinds) > len(set(kinds)) or ("pastime" in roles and not {"cast", "play"} <= roles):
        return None
    if "cast" in roles:
        fits = "manner" not in roles or bool(roles & {"play", "deed"})
    elif "turns" in roles:
        fits = "manner" not in roles and ("story" not in roles or "deed" in roles)
    elif "they" in roles and "play" in roles:
        fits = True
    elif "they" in roles and "deed" in roles:
        fits = "things" in roles and not roles & {"manner", "story"}
    elif {"play", "game"} == roles:
        fits = True
    else:
        fits = FirstMover in kinds and roles <= {"they", "verb", "so on"}
    if not fits:
        return None
    note = Note.PLAYERS if roles & {"cast", "play"} else Note.TURNS
    facts += [Note.STORY] if "tale" in roles else []
    return (*sorted(set(facts), key=repr), note) if roles else tuple(facts[:1])


def _with_moves(scene: Scene, moves: Options) -> tuple[Fact, ...] | None:
    facts = _told(scene) if "turns" in scene and not {"deed", "story", "things"} & {*scene} else None
    return facts and (Moves(moves, True), *facts)


clause("scene=scene scene_end", _told)
clause(
    "(тот | игрок) (кто | который) (starting | ходить foremost) is_called первый [игрок] [а] ([his] rival | другой)"
    " второй [игрок] stop",
    FirstMover(2),
)
clause("{starting | ходить foremost | first_move [do | за | у], первый [игрок]} stop", FirstMover(2), "aside")
clause(
    "(после (этот | [каждый] ход | ход один [игрок]) | затем | потом)"
    " ({ходить | do ход, другой [игрок] | rival} | (ход | (очередь | право) [ход]) (переходить"
    " | передаваться) [к] rival) stop | [а | и] (затем | потом | после что) передавать ход [rival] stop"
    " | игра (пошаговый | 'пошаговая' | (идти | проходить) (in_turn | по ход:plur)) stop",
    Note.TURNS,
)
clause(
    "!!Opens (исполнитель [Capital] (преобразовывать | 'преобразует') число на board | ('есть' | иметься) [целый"
    " | натуральный] число:sing | у they having общий счёт) stop",
    Heaps(1),
)
clause(
    "и !!Plural (решить | сесть | стать | начать | договориться | захотеть) !!Infinitive play_verb [с ('ней' | 'ними')]"
    " [в a_game] [rules_follow] (^^ | !Any)",
    Note.PLAYERS,
    "aside",
)
clause("'их' звать both stop", Note.PLAYERS)
clause(
    "[они] (бросить | кинуть | подбросить | тянуть) (монетка | жребий | кубик) [и] first=leader stop",
    lambda first: first,
)
clause("granted first=leader stop", lambda first: first)
clause(
    "first=leader play_verb (с | против) p=Player stop",
    lambda first, p: (first, Note.PLAYERS) if first.player != p else None,
)
clause("[причём] first=follower", lambda first: first, "aside")
# "Петя и Ваня по очереди (Петя первый) добавляют камень", "... ходят по очереди, добавляя камень".
clause("scene=scene [choosing и] [either] !!(object* (Plural | Gerund | Infinitive)) moves=option", _with_moves)
clause("ordinal kind_of_act* ход зависеть от чётность [count stone] ^^ !!Any", Note.TURNS)
clause("{счёт | heap, 'общий' | 'общая', [у (игрок | они) | на двое]} !Any", Note.TURNS)
clause(
    "{(набор | выбор | список) kind_of_act* ход | kind_of_act* ход,"
    " зависеть от (чётность [count stone | heap] | count stone | тот сколько stone)} [this_heap] ^^",
    Note.TURNS,
)
clause(
    "{[набор] ход:plur | возможность:plur, [у] (игрок | они), разный | различный | различаться}"
    " | у каждый [игрок | из (игрок | они)] свой (набор ход | ход:plur)",
    Note.OWN_MOVES,
)
clause(
    "{ход:plur | правило:plur, (для | у | в) [разный | каждый] куча, [may | доступный],"
    " разный | различный | различаться | свой} ^^",
    Note.OWN_HEAP_MOVES,
)
clause(
    "!!Opens игра [самый] (обычный | стандартный | классический) ^^"
    " | (рассмотреть | дать | рассматриваться) [следующий | такой] игра | ('опишем' | 'напомним'"
    " | 'приведём') ['её'] правило [игра] (^^ | !Any) | ['её' | на этот раз] the_rules [игра] as_follows"
    " | правило игра ^^ | вот как (она | игра) устроить | в отличие от (обычный | стандартный | классический) (игра"
    " | задача | правило) !!(^ (judgement | verdict)) | исключение ^^ !!если | игра !такой !простой as_follows ^^"
    " | (суть | смысл) игра в следующий | игра (вестись | проходить) rules_follow",
    Note.HEADING,
)
