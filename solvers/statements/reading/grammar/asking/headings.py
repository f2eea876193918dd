"""The headings that number the questions."""

from solvers.statements.reading.facts.notes import Heading
from solvers.statements.reading.grammar.lexicon import clause, rule, table

rule("problem_number", "it=Number")
table("spelt_out", {19: "девятнадцатый", 20: "двадцатый", 21: "двадцать первый"})
rule("problem_number", "code=Code", lambda code: int(code.partition(".")[0][:9]))
clause(
    "^ problem ['№' | номер] n=problem_number [& !^^ tag | из Number]"
    " | ^ n=problem_number ['е' | 'ое' | 'й' | 'я'] (problem | 'номер') | !!Opens n=ordinal problem ^",
    lambda n: Heading(n),
    "clause",
)
clause(
    "('№' | !!Line) n=problem_number (^^ | !!Capital | !!Credit | !!'№' | !!'#')",
    lambda n: Heading(n, titled=False),
    "clause",
)
clause(
    "!!Opens [а | наконец] в (n=Number (('м' | 'ом') [problem] | problem | ^ !Number) | n=spelt_out [problem])"
    " (^ | !!(request | it_says | named | нужный | нужно | надо | спрашиваться))"
    " | (!!Opens | !!Edge !!Capital) [а | наконец] в [problem] n=Number [problem] !!(order_to | it_says | asking)"
    " | !!Opens [что order_to] в [problem] n=Number ^ !!(wanted whereby)",
    lambda n: Heading(n) if 19 <= n <= 21 else None,
    "clause",
)
# "Б1.", "Вопрос А."
clause(
    "!!Opens (Initial !^ Number | problem ('а' | 'б' | 'в') | problem Initial"
    " | !!Initial ('а' | 'б' | 'в' | 'с' | 'i')) !Any",
    Heading(None),
    "aside",
)
# A list flattened into one line.
clause("^^ !Word n=Number !Any", lambda n: Heading(n, titled=False) if 19 <= n <= 21 else None, "aside")
# Questions that are labelled by the mark that they earn.
clause("!!Opens на [оценка] n=Number ^^", lambda n: Heading(None) if 3 <= n <= 5 else None, "aside")
