"""Who has won: a verdict on the player who ended the game."""

from dataclasses import replace

from solvers.statements.reading.facts import Fact
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.rules import End, Gloss, Heaps, Moves, NoRepeat, Otherwise, Winner
from solvers.statements.reading.grammar.lexicon import clause, rule, table, words

words(
    deemed="[быть] (считаться | признаваться | объявляться | признать | объявить) | be | 'это' | 'считают'"
    " | 'объявляют' | is_called | [мы] быть считать | 'назовём' | 'признают' | 'выходит'",
    victor="победитель | победительница | выигравший",
    beaten="!!Plural (победить | побеждать) !'те' | (победить | побеждать) ('того' | 'игрока')",
)
table(
    "verdict",
    {
        True: "[!'игра' !'партия' the_game | the_game !!('выиграна')] !beaten win"
        " | !beaten win ('её' | [в] the_game | и (забирать | получать | съедать) [себя] ('всё' | весь stone"
        " | [весь] (plain | heap)) [себя] (^^ | !Any)) | victor [[в] [этот] the_game | наоборот | при этом"
        " | в этот случай | тогда] [deemed] | deemed (victor [игра] | win) | (выиграть:past | победить:past) deemed"
        " | the_game deemed 'выигранной' | кто win ^^ !!тот | (plain | heap) (забирать | получать) that_is win"
        " | (забирать | получать) [весь] (plain | heap) и (win | deemed victor) | лавр победитель (получать | awarded)"
        " | победитель определяться (просто | так) [это] | (победа | выигрыш) (awarded | [оставаться] за | у !!тот)"
        " | (забирать | получать | праздновать) победа",
        False: "(lose | побеждённый | терпеть поражение) ['её' | [в] the_game] [deemed] | deemed (lose | побеждённый)"
        " | (поражение | проигрыш) awarded",
    },
)
words(
    thereby="сразу [же] | немедленно | автоматически | тут же | тем самый | of_course",
    awarded="присуждаться | доставаться | достаться | засчитываться | принадлежать",
    next_mover="someone ([кто | который] [бы] [thereupon] {must | предстоять, [быть], [бы]} {ходить"
    " | do [следующий] ход, [следующий | thereupon | дальше | далее]} | к (кто | который) {перейти"
    " | переходить, [бы], [thereupon], ход | очередь [ход | ходить]} | чей очередь [ходить | do ход] {наступить"
    " | наступать, [бы], [thereupon]})",
)
table("the_other", {"rival": "['его' | 'её'] rival | 'другой' !!verdict", "seat": "второй игрок | 'второй' !!verdict"})


def _judged(wins: bool, end: Winner) -> Winner:
    return replace(end, last_mover=wins)


rule(
    "judgement",
    "[в этот (случай | момент) | тогда | в [этот] the_game] wins=verdict [of_course] end=finisher"
    " | end=finisher [тот] [и] [thereby] wins=verdict",
    _judged,
)
rule("judgement", "wins=verdict не someone who last_move а the_other", lambda wins: Winner(not wins))
rule("judgement", "wins=verdict (rival (игрок | тот) who | someone who не) last_move", lambda wins: Winner(not wins))
rule(
    "judgement",
    "wins=verdict someone (перед whose_move | к whose_move | к начало whose_move) reached=condition",
    lambda wins, reached: Winner(not wins, reached),
)
rule(
    "judgement",
    "wins=verdict someone (чей rival | rival (который | кто))"
    " (last_move | !(чей | у | после | on_whose_move) reached=reaching)",
    lambda wins, reached=None: Winner(not wins, reached),
)
rule(
    "judgement",
    "someone (кто | который) [перед ['его' | свой] ход] (достаться | доставаться) [result wherein] reached=condition"
    " [({не (мочь | смочь), do, ход} | stuck) и] wins=verdict",
    lambda wins, reached: Winner(not wins, reached),
)
rule(
    "judgement",
    "someone (кто | который) (достаться | доставаться) that_goal (heap | позиция) [(stuck | ход не do) и] wins=verdict"
    " | {wins=verdict, someone who [уже] stuck since the_game [уже] finish}",
    lambda wins: Winner(not wins, refers=True),
)
rule(
    "judgement",
    "этот ход [и] приносить wins=bringing тот who ('его' do | do 'его')",
    lambda wins: Winner(wins, refers=True),
)
# Said of a loser, it is a rule on going past the end.
rule("crosser", "someone who firstly (пересечь | преодолеть) that_number")
rule(
    "judgement", "wins=verdict crosser | crosser wins=verdict", lambda wins: Winner(True, refers=True) if wins else None
)
rule("judgement", "next_mover wins=verdict | wins=verdict next_mover", lambda wins: Winner(not wins))

clause(
    "it=judgement [([и] (на | после) ('этом' | 'этого') | после 'чего') over"
    " | (и | ^) the_game [на 'этом' | при 'этом'] [thereby] finish !when !cause]",
    lambda it: it,
)
clause(
    "если condition=ending [то] it=judgement и over ^",
    lambda condition, it: (
        None if it.reached or it.provided or not it.last_mover else (End(condition), replace(it, refers=False))
    ),
)
clause(
    "it=judgement (а | ^) (the_other [соответственно | thereby] (wins=verdict | wins=title) | (wins=verdict"
    " | wins=title) the_other) ^^",
    lambda it, wins: it if wins != it.last_mover else None,
)
rule("title", "victor")
# A letter may stand for the only heap: "победа при S ≥ 70".
rule("lettered", "[позиция] unknown !!relation it=bound")
clause("over (при | when [holds]) condition=lettered", lambda condition: (End(condition), Heaps(1)))
clause(
    "(победа | выигрыш) (при | when) end=lettered | win [someone] (who firstly obtain | on_whose_move) end=lettered",
    lambda end: (Winner(True, end), Heaps(1)),
)
clause("после каждый ход count stone в all_heaps (перемножать | перемножаться) ^", Note.MULTIPLIED)
words(in_favour="победа | выигрыш:ablt | в польза")
clause("over in_favour it=finisher", lambda it: it)
clause(
    "over condition=cause ^ !!('победой' | 'выигрышем' | в) in_favour it=finisher"
    " | over in_favour it=finisher condition=cause",
    lambda condition, it: None if it.reached else (End(condition), replace(it, refers=False)),
)
clause(
    "!!Opens must !!Infinitive end=reaching ^^ it=judgement",
    lambda end, it: replace(it, reached=end, refers=False) if it.refers and it.last_mover else None,
)
clause(
    "!!Opens (['его' | 'её'] rival | (другой | второй) из игрок) [при этом | соответственно | thereby] [deemed] (lose"
    " | побеждённый) !Any",
    Note.OTHER_LOSES,
)
clause("(условие (победа | выигрыш) | цель [игра | [каждый] игрок]) ^ !!Infinitive last_move", Winner(True))
clause(
    "((цель | задача) [[каждый] игрок | игра] | выигрыш | победа) (deemed | служить | ^) получение"
    " [result wherein] end=condition | (для (победа | выигрыш) | чтобы win) must чтобы после ход игрок end=condition"
    " | победный (deemed [тот] ход | ход [это] [тот | такой]) upon_which end=condition"
    " | ход upon_which end=condition ([завершать the_game и] приносить победа | [deemed] победный)",
    lambda end: Winner(True, end),
)
clause(
    "(someone who | 'кто') end=reaching [тот] (заканчивать | завершать) the_game и wins=verdict"
    " | when [один из] player end=reaching [то] over ('его' | 'её') wins=bringing | !!Opens player wins=verdict"
    " ^ !!(firstly Gerund) end=reaching | 'стоит' игрок end=reaching (как | и) он [thereby] wins=verdict"
    " | over [победа] when [один из] player end=reaching [и] он wins=verdict"
    " | (если (player | [после] ход игрок) | when (один из player | кто то [из игрок]))"
    " end=reaching [то] он wins=verdict | ^^ !!(Past Number) end=reaching ^ ['ты'] !!Past wins=verdict"
    " | player wins=verdict when [он] end=reaching | player wins=verdict when после ('его' | свой) ход end=condition"
    " | если после ход player end=condition [то] [over и] (он | этот игрок) wins=verdict [и over]",
    lambda end, wins: Winner(wins, end),
)
words(thereupon="на 'этом' | после 'этого'")
clause("^ (thereupon over | the_game thereupon finish) ^", Note.ENDS_THERE)
clause(
    "!!Opens (thereupon | далее | дальше) [больше] (ход:plur [больше] не (делаться | do) | 'никто' [больше] не ходить)"
    " !Any",
    Note.ENDS_THERE,
)
clause(
    "(иначе | в противный случай) (ход (переходить | передаваться) [к] rival | the_game продолжаться) ^^",
    Note.ENDS_THERE,
)
clause("!!Opens {that_goal позиция, is_called, final_one} !Any", Note.ENDS_THERE)
clause(
    "если [же] (случиться | произойти | получиться) перебор [то] it=outcome !Any",
    lambda it: None if it.reached or it.last_mover else Otherwise(False),
)
clause("!Opens (и | а) over !Any", Note.ENDS_THERE, "aside")
clause(
    "condition=cause [то] over in_favour it=finisher | !если condition=cause [то] it=judgement",
    lambda condition, it: None if it.reached else (End(condition), replace(it, refers=False)),
)
table("bringing", {True: "победа | выигрыш", False: "поражение | проигрыш"})
table("decisive", {True: "победный | выигрышный", False: "проигрышный"})
clause(
    "последний [!!Participle do] ход ((приносить | давать | означать | '=' | это) [игрок] wins=bringing"
    " [!!Participle do 'его' [игрок]]"
    " | (!!Finite wins=verdict | [deemed] wins=decisive) (^^ | !!Edge))",
    lambda wins: Winner(wins),
)
clause(
    "(для (победа | выигрыш) | чтобы win) [игрок] (must | достаточно | требоваться) end=reaching"
    " | !!Infinitive win [это] (значит | значить | означать) end=reaching"
    " | !!Opens must !!первый end=reaching | [каждый] mover (стремиться | стараться | пытаться) !!первый end=reaching"
    " | (цель | задача | условие победа | победа | выигрыш) [игра | [каждый] игрок | каждый | который]"
    " [это | состоять в том чтобы] end=reaching | (победа | выигрыш | цель | условие победа) [достигаться | наступать]"
    " ([при | when] !Player end=condition | (при | по) end=attainment)",
    lambda end: Winner(True, end),
)
clause(
    "they (соревноваться | состязаться | выяснять | спорить) [в том] кто !!(первый | 'раньше' | 'быстрее')"
    " end=reaching",
    lambda end: (Winner(True, end), Note.PLAYERS),
)
clause("[это] игра (идти | вестись) в поддавки ^^ | это [игра в] поддавки ^^", Winner(False))


def _stuck(wins: bool) -> tuple[Fact, ...]:
    return End(None), Winner(not wins)


words(
    stuck_player="(someone who | кто) stuck | [someone] (кто | который) (нечего putting | (некуда | нечем) ходить)"
    " | (someone who | кто) остаться без ход | [someone] не !!Participle иметь ход | [someone] у (кто | который)"
    " (нет | не (остаться | оставаться | быть)) [ни один] [возможный | допустимый | доступный] ход",
)
clause(
    "wins=verdict stuck_player | stuck_player [тот] [и] wins=verdict | если player stuck [то] он wins=verdict"
    " | when no_moves [то] ((игрок | тот) to_play wins=verdict | wins=verdict (игрок | тот) to_play)",
    _stuck,
)


def _may_be_said_again(fact: Fact) -> bool:
    """A second end, winner, ban or list of moves is held against the first."""
    return (
        isinstance(fact, End | NoRepeat)
        or (isinstance(fact, Winner) and not fact.provided)
        or (isinstance(fact, Moves) and fact.opens)
    )


clause(
    "^ (that_is | такой образ) facts=linked",
    lambda facts: facts if all(map(_may_be_said_again, facts)) else None,
    "aside",
)

rule("gloss_part", "!Word n=Number", lambda n: (n,))
rule(
    "gloss_part",
    "state_word | changing_to | measure | place | result | wherein | comparison | equal | больший | either | more"
    " | less | get"
    " | первый | someone | кто | !!Word Number | в | и",
    (),
)
clause(
    "^ [just] n=Number [stone] (тоже | также | уже) (считаться | подходить | достаточно | победа) ^",
    lambda n: Gloss((n,), is_final=True),
)
clause(
    "^ ([just] n=Number [stone] ([это] ещё не (победа | конец) | [для победа] недостаточно)) ^",
    lambda n: Gloss((n,), is_final=False),
)
clause(
    "^ {не обязательно, [get] just n=Number [stone]} ^ | !!Opens (count [stone] | stone) мочь ([be] [и] more"
    " | exceed) n=Number !Any",
    lambda n: (Gloss((n,), is_final=True), Note.ANY_OVERSHOOT),
)
clause(
    "^ (перебор (may | не страшный) | may [и] с перебор | (насколько | на сколько) [именно] [быть] exceed (порог"
    " | that_number) (значение не иметь | не иметь значение | не важный | 'неважно')) ^",
    Note.ANY_OVERSHOOT,
)
clause(
    "that_is (!(!Player !Letter Capital) numbers=gloss_part)+",
    lambda numbers: Gloss(numbers) if len(numbers) == 1 else None,
    "aside",
)
