"""Many ways to ask each question, how questions are named, and questions with two fair readings."""
# ruff: noqa: E501

import pytest

from solvers.heaps import solve
from solvers.statements import load_task, read_statement
from tests.statements.samples import ONE_HEAP, SHRINKING, TWO_HEAPS, statement, understood
from tests.statements.test_rules import cases

ASK = "Найдите наименьшее S, при котором Петя побеждает сразу."


def only(text, base=ONE_HEAP, **parts):
    reading = understood(base, first=text, second="", third="", **parts)
    (question,) = reading.chosen().questions
    return question


@pytest.mark.parametrize(
    ("text", "when"),
    cases("""
    Петя побеждает одним ходом => W1
    Петя сможет выиграть уже своим первым ходом => W1
    Петя не может выиграть первым ходом => not W1
    Ваня мог выиграть первым ходом после ошибки Пети => can_win(second, 1)
    после неудачного первого хода Пети Ваня выигрывает своим первым ходом => can_win(second, 1)
    Петя ошибся, и Ваня выиграл первым же ходом => can_win(second, 1)
    Петя выиграл вторым ходом после неудачного хода Вани => can_win(first, 2)
    Ваня выигрывает за один ход вне зависимости от хода Пети => L1
    как бы ни сходил Петя, Ваня выиграет своим первым ходом => L1
    у Вани есть выигрышная стратегия в один ход => L1
    второй игрок гарантированно выигрывает своим первым ходом => L1
    Петя не выигрывает первым ходом, а Ваня выигрывает своим первым ходом при любом ходе Пети => L1
    Петя не может выиграть за 1 ход, но может выиграть своим 2-м ходом независимо от действий Вани => W2
    у Пети существует стратегия, гарантирующая победу вторым ходом, но не первым => W2
    Петя имеет выигрышную стратегию ровно в два хода => W2
    Петя может гарантированно выиграть не более чем за два хода => W1 or W2
    у Пети есть выигрышная стратегия, но он не может выиграть за один ход => W and not W1
    Ваня побеждает первым или вторым ходом при любой игре Пети => L1 or L2
    Ваня выигрывает не позднее второго хода при любой игре Пети, но не может гарантированно выиграть первым ходом => L2
    у Вани есть выигрышная стратегия за 1 или 2 хода, однако нет стратегии, позволяющей выиграть за 1 ход => L2
    Петя не может выиграть ни первым, ни вторым ходом, но выигрывает третьим ходом при любой игре Вани => W3
    у Вани есть выигрышная стратегия => L
    у Пети нет выигрышной стратегии => not W
    выигрышная стратегия есть у Вани => L
    Петя проигрывает при любой своей игре => L
    Ваня всегда выигрывает первым или вторым ходом и может выиграть первым ходом в случае ошибки Пети => L2 and can_win(second, 1)
    Петя выиграть за один ход не может, но любой его ход позволяет Ване выиграть первым ходом => L1
    Ваня выигрывает ответным ходом, каким бы ни был ход Пети => L1
    Петя сходил неудачно, после чего Ваня сделал свой первый ход и выиграл => can_win(second, 1)
    Петя гарантированно побеждает, сделав за партию всего один ход => W1
    Петя может выиграть вторым, но не первым ходом при любой игре Вани => W2
    Ваня выигрывает на четвёртом ходу игры, что бы ни делал Петя => L2
    у Вани есть стратегия, дающая победу первым или вторым ходом, но гарантировать победу первым ходом он не может => L2
    Петя наверняка выигрывает третьим ходом, но не может гарантированно выиграть раньше => W3
    """),
)
def test_claims(text, when):
    assert only(f"Найдите наименьшее значение S, при котором {text}.").when == when
    assert only(f"Известно, что {text}. При каком наименьшем S это возможно?").when == when


@pytest.mark.parametrize(
    ("text", "expected"),
    cases("""
    Укажите наименьшее из значений S, при которых {}. => min
    Чему равно максимально возможное значение S, при котором {}? => max
    Каково наибольшее S, для которого {}? => max
    Определите три наименьших значения S, при которых {}. => 3 smallest
    Найдите наибольшие два значения S, когда {}. => 2 largest
    Найдите наименьшее и наибольшее из таких значений S, при которых {}. => min max
    Найдите два значения S (наименьшее и наибольшее), при которых {}. => min max
    Найдите наибольшее и наименьшее S, при которых {}. Запишите их по убыванию. => min max descending
    Найдите минимальное и максимальное S, при которых {}. Сначала укажите максимальное, затем минимальное. => min max descending
    Найдите все значения S, при которых {}. Запишите их через пробел в порядке возрастания. => all
    При каких значениях S {}? => all
    Найдите два таких значения S, что {}. => all 2
    Найдите значение S, при котором {}. Если таких значений несколько, укажите наибольшее. => max
    Найдите значения S, при которых {}. В ответ запишите их сумму. => sum
    Найдите два значения S, при которых {}. В ответ запишите их сумму. => sum 2
    Найдите все S, при которых {}. В качестве ответа укажите количество найденных значений. => count
    Найдите все S, при которых {}. В ответе запишите наименьшее и наибольшее из них. => min max
    Сколько всего различных значений S, при которых {}? => count
    При скольких значениях S {}? => count
    Найдите число значений S, для которых {}. => count
    В ответе укажите наименьшее S, при котором {}. => min
    Какое наибольшее количество камней могло быть в куче, если {}? => max
    Определите и запишите все S, при которых {}. => all
    Найдите все S, при которых {}. В ответе укажите сначала минимальное, затем максимальное значение. => min max
    Найдите все S, при которых {}. Запишите сначала наибольшее, потом наименьшее. => min max descending
    Найдите два наименьших S, при которых {}. Укажите сначала минимальное, затем максимальное. => 2 smallest
    Найдите два значения S, при которых {}. В ответе укажите сначала меньшее, потом большее. => all 2
    Найдите S, при котором {}. Если таких значений несколько, укажите наименьшее значение S. => min
    Найдите S, при котором {}. В ответе запишите одно число — наибольшее значение S. => max
    Укажите два значения S в порядке убывания, при которых {}. => all 2 descending
    Существует несколько значений S, при которых {}. Укажите наименьшее из них. => min
    Сколько различных значений может принимать S, если {}? => count
    Найдите минимальное начальное количество камней в куче S, при котором {}. => min
    """),
)
def test_requests(text, expected):
    question = only(text.format("у Вани есть выигрышная стратегия"))
    said = [question.answer, question.expects, question.order == "descending" and question.order]
    assert " ".join(str(part) for part in said if part) == expected


@pytest.mark.parametrize(
    ("text", "answer"),
    cases("""
    Кто победит при правильной игре: начинающий или его соперник? Ответ обоснуйте. => winner
    Кто из игроков может обеспечить себе победу, и как ему для этого играть? => winner
    Может ли Петя выиграть при любой игре Вани? => count
    Сколько у Пети выигрышных первых ходов? => count winning moves
    Какой первый ход должен сделать Петя, чтобы выиграть? => winning moves
    """),
)
def test_questions_about_one_start(text, answer):
    assert only(text, start="Изначально в куче лежит 9 камней.").answer == answer
    assert read_statement(statement(first=text, second="", third="")).unread == ("19",)


@pytest.mark.parametrize(
    ("change", "moves"),
    cases("""
    В этом задании за ход можно добавить 1 камень или удвоить кучу. => +1 *2
    В этом задании игрок может также добавить 5 камней. => +2 *3 +5
    В этом задании утраивать нельзя. => +2
    В этом задании вместо утроения можно удвоить кучу. => +2 *2
    """),
)
def test_a_question_that_changes_the_moves(change, moves):
    task = understood(first=f"Задание 19. {change} {ASK}").task
    assert [question.moves for question in task.questions] == [tuple(moves.split()), None, None]
    assert task.moves == ("+2", "*3")


@pytest.mark.parametrize(
    ("second", "pointer", "unread"),
    [
        ("Изменим правила: теперь за ход можно добавить 1 камень или удвоить кучу.", "", ("21",)),
        ("Изменим правила: теперь за ход можно добавить 1 камень или удвоить кучу.", "Для игры из задания 19.", ()),
        ("В этом задании утраивать нельзя.", "Для игры из предыдущего задания.", ("21",)),
        ("В этом задании повторы исключены.", "Для игры из задания 20.", ("20", "21")),
        ("В этом задании можно добавить 5 камней.", "", ("20",)),
    ],
)
def test_changed_moves_are_not_carried_over_by_guess(second, pointer, unread):
    reading = read_statement(statement(second=f"Задание 20. {second} {ASK}", third=f"Задание 21. {pointer} {ASK}"))
    assert (reading.answerable, reading.unread) == (True, unread)


@pytest.mark.parametrize("wins", ["мог выиграть", "выигрывает"])
def test_a_bare_win_after_a_mistake_is_not_taken_for_a_forced_one(wins):
    story = "Задание 19. Ваня выиграл первым ходом после неудачного хода Пети."
    assert read_statement(statement(first=f"{story} Найдите наименьшее S, при котором Ваня {wins}.")).unread == ("19",)


def test_a_question_with_a_start_of_its_own():
    start = "Изначально в первой куче K камней, во второй S камней, 1 ≤ K ≤ 30, 1 ≤ S ≤ 30."
    question = only("При K = 7 найдите наименьшее S, при котором Петя побеждает сразу.", TWO_HEAPS, start=start)
    assert (question.start, question.where) == ("7, S", "1 <= S <= 30")
    question = only("Найдите наименьшее общее число камней, при котором Петя побеждает сразу.", TWO_HEAPS, start=start)
    assert (question.start, question.of) == (None, "K + S")


def test_an_unknown_threshold_with_the_start_inside_the_question():
    end = "Партия заканчивается, как только в куче окажется не менее N камней."
    text = "Найдите наибольшее N, при котором Петя побеждает первым ходом при игре из кучи, в которой 10 камней."
    assert solve(understood(end=end, start="", first=text, second="", third="").task).values == {"19": [30]}


def test_a_start_is_not_carried_over_by_guess():
    own = (
        "Задание 20. В начале в первой куче 9 камней, во второй S камней. Найдите S, при котором Петя побеждает сразу."
    )
    assert read_statement(statement(TWO_HEAPS, second=own)).unread == ("21",)


@pytest.mark.parametrize(
    ("headings", "names"),
    [
        (["", "", ""], "19 20 21"),
        (["Вопрос 1.", "Вопрос 2.", "Вопрос 3."], "19 20 21"),
        (["Задача 20"], "20"),
        (["№ 20.", "21."], "20 21"),
        (["Задание 19.3", "Задание 21.3"], "19 21"),
        (["Тип 21 № 12345"], "21"),
        (["а)", "б)"], "19 20"),
    ],
)
def test_names(headings, names):
    task = understood(first="\n".join(f"{heading} {ASK}" for heading in headings), second="", third="").task
    assert " ".join(question.name for question in task.questions) == names


def test_a_problem_number_is_not_a_question_number():
    task = understood(players=f"21) {ONE_HEAP['players']}", first=ASK, second=ASK, third=ASK).task
    assert [question.name for question in task.questions] == ["19", "20", "21"]


def test_rules_repeated_before_each_question():
    rules = statement(first="", second="", third="")
    heading, _dot, question = ONE_HEAP["second"].partition(". ")
    assert understood(second=f"{heading}. {rules} {question}").task == understood().task
    other = read_statement(statement(second=f"{heading}. {rules.replace('70', '80')} {question}"))
    assert (other.answerable, other.unread) == (True, ("20",))


def test_a_question_that_is_not_understood_is_left_out_and_named():
    text = statement(second="Задание 20. Найдите S, при котором у Пети ровно два выигрышных первых хода.")
    task, warnings = load_task(text.encode(), "task.txt")
    assert [question.name for question in task.questions] == ["19", "21"]
    assert "Question 20" in str(warnings[0])


def test_two_fair_readings_with_different_answers_are_both_offered():
    text = statement(first="Задание 19. Найдите наименьшее S, при котором Ваня может выиграть своим первым ходом.")
    reading = read_statement(text)
    (fork,) = reading.forks
    assert [solve(reading.chosen((n,))).values["19"] for n in range(len(fork.alternatives))] == [[22], [8]]
    task, warnings = load_task(text.encode(), "-")
    assert [question.name for question in task.questions] == ["20", "21"]
    assert "Question 19" in str(warnings[0])


def test_a_mistake_defined_as_missing_a_better_move_is_a_second_reading():
    story = "Ваня победил первым ходом после неудачного хода Пети. Найдите {} S, при котором это возможно. "
    story += "Неудачным называется ход, после которого он проиграет, хотя мог выиграть, или он проиграет быстрее, чем мог бы."
    assert only(story.format("наименьшее")).when == "can_win(second, 1)"
    assert len(understood(first=story.format("количество значений")).forks) == 1


def test_a_numbered_list_may_begin_in_the_middle_of_a_line():
    story = "Ваня победил первым ходом после неудачного хода Пети. Найдите наименьшее S, при котором это возможно. "
    story += "Неудачным называется ход, после которого 1) он проиграет, хотя мог выиграть, или\n2) он проиграет быстрее, чем мог бы."
    assert only(story).when == "can_win(second, 1)"


def test_two_readings_with_one_answer_are_answered():
    reading = understood(
        first="Задание 19. Найдите наибольшее S, при котором Петя выигрывает за два хода при любой игре Вани, но не может выиграть за один ход."
    )
    assert (reading.forks, reading.task.questions[0].when) == ((), "W2")


def test_an_unstated_rounding_is_a_fork_that_an_example_can_settle():
    moves = "За ход можно убрать 2 камня или уменьшить кучу в 3 раза."
    assert len(understood(SHRINKING, moves=moves).forks[0].alternatives) == 3
    settled = understood(SHRINKING, moves=f"{moves} Например, из 20 камней за один ход можно получить 18 или 7.")
    assert (settled.task.moves, settled.forks, settled.warnings) == (("-2", "/3 up"), (), ())


def test_the_essay_form_gives_the_rules_and_no_questions():
    reading = understood(first="Задание 1. Кто выигрывает при S = 20? Постройте дерево партий.", second="", third="")
    assert (reading.task.moves, reading.task.questions) == (("+2", "*3"), ())
    assert "ask for no number" in str(reading.warnings[0])


def test_players_are_known_by_being_named_again():
    text = statement(players="", turns="Аня и Боря ходят по очереди, начинает Аня.")
    reading = read_statement(text.replace("Пет", "Ан").replace("Ван", "Бор"))
    assert (reading.task.players, reading.task.questions) == (("Аня", "Боря"), understood().task.questions)


def test_a_first_move_that_leaves_only_losing_replies_may_be_no_win_at_once():
    winner = "Если итоговое количество чётно, выигрывает сделавший последний ход, а если нечётно — его соперник."
    first = "Задание 19. Сколько существует значений S, при которых Петя может выиграть первым ходом?"
    (fork,) = understood(winner=winner, first=first, second="", third="").forks
    assert [dict(reading.changes)["when"] for reading in fork.alternatives] == ["W1", "can_win(first, 1)"]


def test_an_order_that_is_taken_from_the_naming_is_warned_of():
    reading = understood(second="Задание 20. Найдите наибольшее и наименьшее S, при которых Петя побеждает сразу.")
    assert solve(reading.chosen()).values["20"] == [69, 24]
    assert "names the largest value first" in str(*reading.warnings)


@pytest.mark.parametrize("part", ["start", "first", "third"])
def test_a_reversed_order_that_may_be_for_another_question_stops_the_answers(part):
    text = statement(**{part: f"{ONE_HEAP[part]} Значения запишите по убыванию."})
    assert not read_statement(text).answerable


def test_a_range_that_lost_its_signs_is_read_with_a_warning():
    reading = understood(start="Изначально в куче лежит S камней, 1 S 69.")
    assert reading.task.where == "1 <= S <= 69"
    assert "lost its signs" in str(*reading.warnings)


def test_questions_keep_their_numbers_in_a_chat():
    asked = {part: ONE_HEAP[part].replace("Задание", "Ученик:") for part in ("second", "third")}
    assert [question.name for question in understood(first="", **asked).task.questions] == ["20", "21"]


def test_players_named_in_both_orders_with_no_first_mover_are_warned_of():
    assert "who moves first" in str(*understood(turns="Ваня и Петя ходят по очереди.").warnings)
    assert "who moves first" in str(*understood(turns="Ваня и Петя ходят по очереди, первый игрок начинает.").warnings)
    assert not understood(turns="Ваня и Петя ходят по очереди, начинает Петя.").warnings
