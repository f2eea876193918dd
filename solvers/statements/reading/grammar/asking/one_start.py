"""Questions about one start: who wins it, and by which first moves."""

from solvers.heaps.language.answers import Count, Winner, WinningMoveCount, WinningMoves
from solvers.heaps.language.expressions import number
from solvers.statements.reading.facts.notes import Note
from solvers.statements.reading.facts.questions import Ask, Listed
from solvers.statements.reading.facts.rules import Start
from solvers.statements.reading.grammar.lexicon import clause, rule, words

words(
    who_of="кто [из (игрок | они | ребята | друг | мальчик | Player и Player)] | какой (игрок | из игрок)",
    whom_of="у (кто [из (игрок | они)] | какой (игрок | из игрок))",
    sure_win="[гарантированно | всегда] (win | (обеспечить | гарантировать) [себя] (победа | выигрыш))",
    starter="первый [игрок] | начинающий | начинать [игра] | (игрок | тот) [кто | который]"
    " (do первый ход | ходить первый | начинать) | Player",
    replier="второй [игрок] | ['его'] (rival | партнёр) | (игрок | тот) [кто | который] (do второй ход | ходить второй)"
    " | Player",
    in_this_game="в (этот | такой | данный) игра",
)
rule(
    "of_one_start",
    "[request] (who_of [in_this_game] [against] ([able] sure_win | (иметь | обладать) выигрышный стратегия"
    " | be победитель) | whom_of [быть | иметься] выигрышный стратегия) (against | in_this_game)*"
    " [starter или replier [against]] | request победитель [игра] [against]",
    Ask(Winner()),
)
rule("owner_named", "[у] p=named", lambda p: p)
rule(
    "first_moves",
    "[различный | разный] (выигрышный первый | первый выигрышный) ход [быть | иметься | существовать] p=owner_named"
    " | у p=named [быть] [различный | разный] (выигрышный первый | первый выигрышный) ход"
    " | [различный | разный] первый ход (p=after_which | p=named [который] ((вести | приводить) [он] к"
    " | обеспечивать him | гарантировать him) (победа | выигрыш))",
    lambda p: p,
)
clause("(request count | [request] сколько exist) p=first_moves", lambda p: Ask(WinningMoveCount(), player=p))


rule(
    "listed_move",
    "[Number] (action | (putting | changing) Number* (stone | в | из | раз | ordinal | heap | Number)*) и получить"
    " it=spot",
)
clause("возможный первый ход named results=listed_move+", lambda results: Listed(results))
clause(
    "[as_answer] put номер [весь] [первый] ход p=after_which [(или | либо) zero если (такой [ход] | они) нет]",
    lambda p: Ask(WinningMoves(), player=p),
)
rule("after_which", "после который (у it=named having выигрышный стратегия | it=named [able] sure_win [against])")
rule("zero", "n=Number", lambda n: n == 0 or None)
rule("given_start", "it=origin")
rule(
    "given_start",
    "(если | когда) [opening] (в куча:sing | на стол) [opening] be* n=Number stone | (при | для) n=Number stone",
    lambda n: (("a", number(n)),),
)
clause("ask=of_one_start", lambda ask: ask)
clause(
    "ask=of_one_start heaps=given_start [against] | heaps=given_start ask=of_one_start",
    lambda ask, heaps: (ask, Start(heaps)),
)
rule(
    "which_moves",
    "(какой | request [весь]) (выигрышный первый | первый выигрышный) ход [быть] p=owner_named",
    lambda p: p,
)
rule(
    "which_moves",
    "[request] какой первый ход (p=named (выигрывать | [являться] выигрышный"
    " | (вести | приводить) к (победа | выигрыш)) | (must do p=named | p=named must do) чтобы sure_win [against])",
    lambda p: p,
)
clause("p=which_moves", lambda p: Ask(WinningMoves(), player=p))
clause("верный ли что", Ask(Count(), yes_or_no=True))
clause(
    "как [он | для это] [must] [он] [для это] (играть | действовать) [чтобы win]"
    " | какой must быть первый ход (выигрывать игрок | победитель)"
    " | (описать:impr | указать:impr | привести:impr) ['его' | этот] [выигрышный] стратегия"
    " [выигрывать игрок | победитель] | (каков | какой) ['его'] [выигрышный] стратегия",
    Note.HOW_TO_PLAY,
)
