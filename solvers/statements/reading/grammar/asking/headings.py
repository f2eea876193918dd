"""The headings that number the questions, on a line of their own or inside a run-on sentence."""

from solvers.statements.reading.facts.notes import Heading
from solvers.statements.reading.grammar.lexicon import clause, rule, table, words

rule("problem_number", "it=Number !(!^ первый (^^ | problem))")
table("spelt_out", {19: "девятнадцатый", 20: "двадцатый", 21: "двадцать первый"})
rule("problem_number", "code=Code", lambda code: int(code.partition(".")[0][:9]))
rule("in_digits", "!Word n=Number", lambda n: n if 19 <= n <= 21 else None)
rule("question_number", "[problem | номер] ['№'] (it=in_digits [case_ending] | it=spelt_out) [!^ (problem | номер)]")
words(
    moving_on="а | и | ну | наконец | затем | потом | далее | теперь | сначала | для начало",
    a_request="request | asking | wanted whereby | it_says",
    a_question="a_request | named | [для | в] that_game | известно",
)

clause(
    "^ (problem ['№' | номер] (n=problem_number | n=spelt_out) [& !^^ tag | из Number]"
    " | (n=problem_number ['е' | 'ое' | 'й' | 'я'] | n=spelt_out) (problem | 'номер')) | !!Opens (n=ordinal problem"
    " | problem !!Word n=ordinal) ^ | !!Opens n=spelt_out ^^",
    lambda n: Heading(n),
    "clause",
)
clause(
    "('№' | !!Line) n=problem_number (^^ | !!Capital | !!Credit | !!'№' | !!'#')"
    " | (!!Line | ^^ | '№') n=in_digits [case_ending] !!a_question",
    lambda n: Heading(n, titled=False),
    "clause",
)
# "В 20-м: ...", "Что спрашивают в 21?", "Затем (задание 20) найдите ...".
clause(
    "!!Opens moving_on* в n=question_number (^ !Number | !!(a_question | нужный | нужно | надо | спрашиваться))"
    " | (!!Opens | !!Edge | ^^) moving_on* ([что [order_to | быть]] в | для | по | на | [это] !!(problem | '№'))"
    " n=question_number !!a_request"
    " | !!Opens moving_on* что [order_to | быть] в n=question_number !Any"
    " | !!Line (Code | Number) ^ (соответствовать | аналог | ныне) n=question_number ^"
    " | ^ (ныне | теперь это | сейчас это) n=question_number ^"
    " | !!Opens problem Number !!Tight ('а' | 'б' | 'в') ^ !!problem n=question_number ^"
    " | !'№' n=run_on_number",
    lambda n: Heading(n),
    "clause",
)
rule(
    "run_on_number",
    "[а | и] в it=question_number !!a_request | '№' it=in_digits !!a_question | !^ it=in_digits ^ !!(wanted whereby)",
)
# "Б1.", "Вопрос А."
clause(
    "!!Opens (Initial !^ Number | Number !!Tight ('а' | 'б' | 'в') | problem ('а' | 'б' | 'в') | problem Initial"
    " | !!Initial ('а' | 'б' | 'в' | 'с' | 'i')) !Any",
    Heading(None),
    "aside",
)
# A list flattened into one line.
clause("^^ n=in_digits !Any", lambda n: Heading(n, titled=False), "aside")
# Questions that are labelled by the mark that they earn.
clause("!!Opens на [оценка] n=Number ^^", lambda n: Heading(None) if 3 <= n <= 5 else None, "aside")
# "В 20 два значения S, при которых ...": the number stands for the verb.
clause(
    "moving_on* ((в | '№' | !!Line) n=question_number) [of_course] !^^ ask=wanted (whereby | ^^)",
    lambda n, ask: (Heading(n), ask),
    "aside",
)
