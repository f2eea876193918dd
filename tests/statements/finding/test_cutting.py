"""Where one game ends and the next begins, and what each is called."""

import textwrap

import pytest

from solvers.core.errors import InputError, LimitError
from solvers.core.pacing import supervised
from solvers.statements import chosen_games, games_in_text
from tests.statements.finding.parts import (
    ALIEN,
    OTHER,
    QUESTIONS,
    SOLUTION,
    THEORY,
    USUAL,
    answers,
    answers_in,
    game,
    key,
    other_task,
    questions,
    rules,
)

FIRST, SECOND, THIRD = (QUESTIONS[kind] for kind in USUAL)
BACK = "Для игры, описанной в задании {},"


def lower(text):
    return text[0].lower() + text[1:]


@pytest.mark.parametrize(
    "heading",
    ["{}) ", "{}.\n", "Задача {}\n", "Задание №{}. ", "Вариант {}\n", "(№ {}) ", "### № {}\n", "**Задача {}.** ",
     "Задача {}. Одна куча\n", "Задание 19 (№{}).\n", "19 20 21 (№ {}) ", "{} задание\n", "Задание {} из 60\n",
     "--- Задача {} ---\n", "Карточка {}\nФ.И. ________ Класс ___\n"],
)  # fmt: skip
def test_the_documents_own_numbers_are_kept(heading):
    asked = f"{FIRST}\n{questions(USUAL[1:], first=20)}" if "19" in heading else questions()
    found = answers_in(*(f"{heading.format(n)}{rules(goal)}\n{asked}" for n, goal in [(7, 70), (8, 80), (52, 90)]))
    assert found == {"7": key(70), "8": key(80), "52": key(90)}


@pytest.mark.parametrize("joint", ["\n\n", "\n", " "])
@pytest.mark.parametrize("heading", ["Задание {}.", ""])
def test_games_without_numbers_go_by_their_places(joint, heading):
    text = joint.join(f"{rules(goal)}\n{questions(heading=heading)}" for goal in (70, 80))
    games = games_in_text(text)
    assert answers(games) == {"#1": key(70), "#2": key(80)} and {found.number for found in games} == {None}


def test_numbers_19_to_21_in_a_list_are_problems():
    found = answers_in(*(f"{n}) {game(50 + n)}" for n in range(18, 23)))
    assert found == {str(n): key(50 + n) for n in range(18, 23)}


def test_a_number_that_comes_twice_is_not_claimed():
    games = games_in_text(f"Вариант 1\n1) {game(70)}\n2) {game(75)}\nВариант 2\n1) {game(80)}\n2) {game(85)}")
    assert [(found.number, found.label) for found in games[1:3]] == [(None, "Вариант 1, 2"), (None, "Вариант 2, 1")]


def test_wrapped_lines_make_no_numbers():
    text = f"1. {game(70)}\n2. {game(80)}".replace("≤ 69.", "≤\n69.")
    assert answers_in(*(textwrap.fill(line, 40) for line in text.split("\n"))) == {"1": key(70), "2": key(80)}


@pytest.mark.parametrize("heading", ["{}) ", "Вариант {}\n", ""])
def test_a_game_that_opens_otherwise_keeps_its_questions(heading):
    other = rules(80, "Имеется куча камней. Петя и Ваня ходят по очереди, первым ходит Петя.")
    found = answers_in(
        heading.format(1) + game(70, USUAL[:1]), f"{heading.format(2)}{other}\n{questions(OTHER[1:], first=20)}"
    )
    assert list(found.values()) == [key(70, USUAL[:1]), key(80, OTHER[1:])]


@pytest.mark.parametrize("heading", ["{}) ", "Задача {}. ", "Вариант {}\n", ""])
def test_an_unreadable_game_costs_no_other_and_gives_none_its_questions(heading):
    texts = [game(70, USUAL[:2]), f"{ALIEN}\n{questions()}", game(90)]
    games = games_in_text("\n".join(heading.format(n) + text for n, text in enumerate(texts, 1)))
    assert list(answers(games).values()) == [key(70, USUAL[:2]), None, key(90)]
    assert [found.needs_look for found in games] == [False, True, False] and ALIEN in games[1].text


def test_an_unreadable_game_with_the_next_question_costs_no_other():
    found = answers_in(f"Тип 19 № 101\n{rules(70)}\n{FIRST}", f"Тип 20 № 102\n{ALIEN}\n{SECOND}")
    assert found == {"101": key(70, USUAL[:1]), "102": None}


def test_a_game_of_another_kind_is_listed():
    sticks = "Двое по очереди ломают палочки. Кто победит при правильной игре?"
    assert list(answers_in(game(70), sticks, game(80)).values()) == [key(70), None, key(80)]


def test_a_problem_that_is_a_picture_is_listed():
    assert answers_in(f"1) {game(70)}", "2) \ufffd", f"3) {game(90)}") == {"1": key(70), "2": None, "3": key(90)}


@pytest.mark.parametrize("heading", ["{}. ", "Тип {0} № 40{0}\n", ""])
def test_rules_repeated_before_each_question(heading):
    lines = [
        f"{heading.format(n)}{rules(goal)}\n{QUESTIONS[kind]}" for goal in (70, 80) for n, kind in enumerate(USUAL, 19)
    ]
    assert list(answers_in(*lines).values()) == [key(70), key(80)]


def test_a_change_of_rules_is_a_new_game():
    found = answers_in(f"Тип 19 № 1\n{rules(70)}\n{FIRST}", f"Тип 20 № 2\n{rules(70, add=4)}\n{SECOND}")
    assert found == {"1": key(70, USUAL[:1]), "2": key(70, USUAL[1:2], add=4)}


def test_three_problems_to_a_game():
    lines = []
    for n, goal in [(1, 70), (4, 80), (19, 90), (22, 100)]:
        lines += [f"Задача {n}", rules(goal), FIRST, f"Задача {n + 1}"]
        lines += [f"Для игры, описанной в предыдущем задании, {lower(SECOND)}"]
        lines += [f"Задача {n + 2}", f"{BACK.format(19)} {lower(THIRD)}"]
    assert answers_in(*lines) == {"1": key(70), "4": key(80), "19": key(90), "22": key(100)}


def test_a_question_goes_to_the_game_that_it_names():
    games = [f"Задача {n}. {rules(goal)} {FIRST}" for n, goal in [(1, 70), (2, 80)]]
    asked = [f"Задача {n}. {BACK.format(named)} {lower(SECOND)}" for n, named in [(3, 1), (4, 9)]]
    assert answers_in(*games, *asked) == {"1": key(70, USUAL[:2]), "2": key(80, USUAL[:1]), "4": None}


def test_questions_listed_after_all_the_games_are_not_the_last_games():
    games = [f"Задание 19. {rules(goal)} {FIRST}" for goal in (70, 80)]
    found = answers_in(*games, *[f"Задание 20. {BACK.format(19)} {lower(SECOND)}"] * 2)
    assert list(found.values()) == [key(70, USUAL[:1]), None, None]


def paper(goal, task="{n}. {text}"):
    own = {
        19: f"{rules(goal)}\n{FIRST}",
        20: f"{BACK.format(19)} {lower(SECOND)}",
        21: f"{BACK.format(19)} {lower(THIRD)}",
    }
    own[26] = "Победителем олимпиады считается тот, кто набрал больше баллов. Определите число победителей."
    return "\n".join(task.format(n=n, text=own.get(n) or other_task(n)) for n in range(1, 28))


def test_a_whole_paper_and_one_with_two_variants():
    assert answers_in(paper(70)) == {"19": key(70)}
    both = answers_in("Вариант ИН01", paper(70), "Вариант ИН02", paper(80), "Ответы", "19 22", "20 7 21")
    assert both == {"Вариант ИН01": key(70), "Вариант ИН02": key(80)}


@pytest.mark.parametrize(
    "task",
    ["В{n}. {text}", "{n}. {text}\nМесто для черновика", "Тип {n} № 70{n} \ufffd i\n{text}",
     "Вопрос {n}\nНе завершено, вес {n},00\n{text}", "{n}. {text}\nОтвет:\n\ufffd",
     "{n}. {text}\nУказания по оцениванию\nДан верный ответ",
     "Задача {n}\n{text}\nРешение\n1. def f(s):\n23. return s"],
)  # fmt: skip
def test_what_every_task_of_a_paper_has_is_no_part_of_its_game(task):
    assert list(answers_in(paper(70, task)).values()) == [key(70)]


@pytest.mark.parametrize("line", ["Синие вне игры.", "\ufffd"])
def test_what_only_the_game_has_or_a_picture_stays_in_it(line):
    task = "{n}. {text}\nМесто для черновика".replace("{text}", "\ufffd\n{text}" if line == "\ufffd" else "{text}")
    assert answers_in(paper(70, task).replace(FIRST, f"{line}\n{FIRST}")) == {"19": None}


@pytest.mark.parametrize(("line", "answer"), [("Больше разборов у нас в канале!", key(70)), ("Синие вне игры.", None)])
def test_a_papers_task_ends_with_the_place_for_its_answer(line, answer):
    assert answers_in(paper(70).replace(FIRST, f"{FIRST}\nОтвет: ____\n{line}")) == {"19": answer}


def test_a_running_head_cuts_no_question_short():
    head = "Вариант № 5"
    asked = questions().replace(
        "Задание 21. Определите наибольшее S, при", f"Задание 21. Определите наибольшее S,\n{head}\nпри"
    )
    assert answers_in(head, f"1) {rules(70)}", asked, f"2) {game(80)}") == {"1": key(70), "2": key(80)}


def test_theory_and_solutions_between_problems():
    solved = "\n".join(f"{line}\n{SOLUTION}" for line in questions().split("\n"))
    found = answers_in(THEORY, f"1) {rules(70)}", solved, THEORY, f"2) {game(80)}", SOLUTION, f"3) {game(90)}")
    assert found == {"1": key(70), "2": key(80), "3": key(90)}


def test_a_list_of_moves_is_no_list_of_problems():
    listed = game(70).replace(
        "может положить в кучу 2 камня или утроить", "может:\n1) Положить в кучу 2 камня;\n2) Утроить"
    )
    assert answers_in(f"1) {listed}", f"2) {game(80)}") == {"1": key(70), "2": key(80)}


@pytest.mark.parametrize(
    "rule", ["Сорок и больше не годится.", "Примечание\nПо вторникам ходят дважды.", "Синие вне игры."]
)
def test_a_rule_in_unusual_words_is_never_cut_off(rule):
    assert answers_in(f"1) {game(70)}", rule, f"2) {game(80)}") == {"1": None, "2": key(80)}
    assert answers_in(f"1) {game(70)}", f"2) {rule}\n{game(80)}") == {"1": key(70), "2": None}


def test_a_rule_after_an_empty_line_is_the_next_games():
    found = answers_in(game(70), "", "Кто взял сорок, тот проиграл.", game(80))
    assert found == {"#1": key(70), "#2": None}


@pytest.mark.parametrize("sign", [";", "."])
def test_the_last_condition_of_a_question_does_not_head_the_next_game(sign):
    listed = (
        f"Задание 21. Определите наибольшее S, при котором одновременно:\n1) Ваня может выиграть первым или вторым "
        f"ходом при любой игре Пети{sign}\n2) Ваня не может гарантированно выиграть первым ходом."
    )
    assert answers_in(game(70, USUAL[:2]), listed, game(80)) == {"#1": key(70), "#2": key(80)}


def test_a_rule_between_two_games_is_not_guessed_to_be_eithers():
    games = games_in_text(f"{game(70)}\nПовторять ход соперника нельзя.\n{game(80)}")
    assert [(found.task, "not clear where" in str(found.doubt)) for found in games] == [(None, True)] * 2
    assert games[0].repaired(games[0].text).task is not None


@pytest.mark.parametrize(
    "text", ["", " \n", "Купить хлеба.", other_task(1) * 100], ids=["empty", "blank", "short", "long"]
)
def test_a_text_with_no_game(text):
    with pytest.raises(InputError, match=r"empty|no game"):
        games_in_text(text)


def test_too_many_games_are_refused_before_any_is_read():
    with pytest.raises(LimitError, match="more than 2,000 games"):
        games_in_text("1) Петя и Ваня играют.\n" * 2001)


def test_progress_is_told_and_the_work_can_be_stopped():
    text, told = f"1) {game(70)}\n2) {game(80)}", []
    games_in_text(text, lambda *step: told.append(step))
    assert told == [(1, 2), (2, 2)]

    def stop_after_the_first():
        if len(told) == 3:
            raise LimitError("stopped")

    with supervised(stop_after_the_first), pytest.raises(LimitError):
        games_in_text(text, lambda *step: told.append(step))


def test_games_are_chosen_by_their_numbers():
    games = games_in_text("\n".join(f"{n}) {game(70)}" for n in (39, 40, 45, 52, 53)))
    assert [found.number for found in chosen_games(games, "№39 – 45, 52; 40")] == ["39", "40", "45", "52"]
    for choice in ("41", "39-", "1-3", "все"):
        with pytest.raises(InputError, match="there is no game"):
            chosen_games(games, choice)


@pytest.mark.parametrize(
    "after",
    ["Ответ: 18 | 17 30 | 34", "14\n3 12\n39", "19\n20\n21", "Ответ: ☐☐", "Ответы для самопроверки:\n№ 1: 18; 17 30",
     "Критерии оценивания: «5» – 6 баллов.", "Следующая задача немного сложнее.",
     "Не забудьте перенести все ответы в бланк.", "Оценка: «5» – 3 верных ответа, «4» – 2.", "отв: 18", "✂ - - - -",
     "Проверил ________ Подпись ______", "Подсказка: начните с конца игры."],
)  # fmt: skip
def test_what_follows_the_questions_costs_no_answer_and_no_number(after):
    assert answers_in("Задача 1", game(70), after, "Задача 2", game(80), after) == {"1": key(70), "2": key(80)}


@pytest.mark.parametrize(("heading", "names"), [("{}. ", ["I", "II"]), ("[{}] ", ["7", "8"]), ("{}*. ", ["3", "4"])])
def test_roman_bracketed_and_starred_numbers(heading, names):
    found = answers_in(heading.format(names[0]) + game(70), heading.format(names[1]) + game(80))
    assert found == {names[0]: key(70), names[1]: key(80)}


def test_a_sites_codes_do_not_part_the_three_questions():
    tasks = (f"Задача {n} #{n * 411}\n{rules(70)}\n{QUESTIONS[kind]}" for n, kind in enumerate(USUAL, 19))
    assert list(answers_in(*tasks).values()) == [key(70)]


def test_questions_sorted_by_their_kind_go_to_the_games_that_they_name():
    firsts = [f"19.{n}. {rules(goal)} {FIRST}" for n, goal in ((1, 70), (2, 80))]
    seconds = [f"20.{n}. {BACK.format(f'19.{n}')} {lower(SECOND)}" for n in (1, 2)]
    assert answers_in(*firsts, *seconds) == {"19.1": key(70)[:2], "19.2": key(80)[:2]}


def test_the_last_of_two_listed_games_does_not_take_the_first_ones_questions():
    assert not any(answers_in(rules(70), rules(80), questions(), questions(OTHER)).values())


def test_slides_that_repeat_the_problems_number():
    slides = [f"Задача 4. Вопрос {n}\n{QUESTIONS[kind]}" for n, kind in enumerate(USUAL, 1)]
    assert answers_in("Задача 4", rules(70), *slides, "Задача 5", game(80)) == {"4": key(70), "5": key(80)}


def test_three_numbers_head_a_game():
    lines = (f"{n}-{n + 2}. {rules(goal)}\n{questions(heading='{}.', first=n)}" for n, goal in [(61, 70), (64, 80)])
    assert answers_in(*lines) == {"61": key(70), "64": key(80)}


@pytest.mark.parametrize(
    ("first", "second"), [("19. ", f"20. {BACK.format(19)} нужно"), ("7. ", "7.1. Петя победил вторым ходом, и нужно")]
)
def test_a_question_in_unusual_words_stays_with_its_game(first, second):
    [found] = games_in_text(f"18. {other_task(18)}\n{first}{rules(70)}\n{second} узнать S.")
    assert second in found.text


def test_a_question_that_tells_how_a_game_ended_changes_no_rule():
    asked = [FIRST, "Игра закончилась за два хода, и победил Ваня. Найдите наименьшее S, при котором это возможно."]
    assert len(games_in_text("\n".join(f"{n}. {rules(70)}\n{text}" for n, text in enumerate(asked, 19)))) == 1


def test_a_solution_that_recalls_the_rules_is_no_game():
    solution = "Решение.\nЗа один ход можно получить только две позиции. Игра завершается, когда камней много."
    lines = (f"{line}\n{solution}" for line in questions().split("\n"))
    assert answers_in(f"1) {rules(70)}", *lines, f"2) {game(80)}") == {"1": key(70), "2": key(80)}


def test_alternatives_do_not_take_each_others_questions():
    second = f"{BACK.format(19)} {lower(SECOND)}"
    found = answers_in(f"19. {rules(70)}", FIRST, "ИЛИ", rules(80), FIRST, f"20. {second}", "ИЛИ", second)
    assert list(found.values()) == [key(70)[:2], key(80)[:2]]


@pytest.mark.parametrize(
    ("first", "second", "keys"),
    [
        ([rules(80), FIRST], [], [key(70), key(80)]),
        ([QUESTIONS["L1 max"]], [], [key(70), key(70, ("L1 max", *USUAL[1:]))]),
        ([], [QUESTIONS["W2 low"]], [key(70), key(70, ("L1 min", "W2 low", "L2 max"))]),
        ([rules(80), FIRST], [SECOND, "ИЛИ", SECOND], [key(70)[:1], None]),
    ],
)
def test_each_alternative_is_a_game_if_they_pair_off(first, second, keys):
    first, second = (["ИЛИ", *own] if own else [] for own in (first, second))
    lines = [f"18. {other_task(18)}", f"19. {rules(70)}", FIRST, *first, f"20. {SECOND}", *second, f"21. {THIRD}"]
    assert list(answers_in(*lines, f"22. {other_task(22)}").values()) == keys


def test_or_between_whole_games_or_between_moves():
    assert list(answers_in(game(70), "ИЛИ", f"Задание 19. {game(80).replace('Задание 19. ', '')}").values()) == [
        key(70),
        key(80),
    ]
    assert answers_in(paper(70).replace(" или утроить", "\nили\nутроить")) == {"19": key(70)}


def test_conditions_that_are_numbered_under_two_questions():
    second = "Найдите два наибольших S, при которых:\n1) Петя не может выиграть за один ход;\n2) Петя может выиграть "
    second += "вторым ходом при любой игре Вани.\nЗначения укажите в порядке возрастания."
    third = "Найдите наибольшее S, при котором:\n1) Ваня может выиграть первым или вторым ходом при любой игре Пети;\n"
    third += "2) Ваня не может гарантированно выиграть первым ходом."
    lines = [f"Задание 19\n{rules(goal)}\n{FIRST}\nЗадание 20\n{second}\nЗадание 21\n{third}" for goal in (70, 80)]
    assert list(answers_in(*lines).values()) == [key(70), key(80)]


def test_a_question_between_two_solutions_is_not_lost():
    count = (
        f"{BACK.format(19)} сколько существует значений S, при которых верны оба условия:\n"
        "• Петя не может победить сразу;\n• Петя побеждает вторым ходом, как бы ни играл Ваня."
    )
    solution = "Решение:\nНапишем программу.\ndef f(x):\nreturn 1"
    solved = [f"Задание {n}\n{question}\n{solution}" for n, question in enumerate([FIRST, count, THIRD], 19)]
    assert answers_in(f"1) {rules(70)}", *solved, f"2) {game(80)}")["1"] == [[22], [2], [19]]


def test_an_example_yields_its_number_to_a_problem():
    assert answers_in(f"Пример 1. {game(70)}", f"Задача 1. {game(80)}") == {"Пример 1": key(70), "1": key(80)}


@pytest.mark.parametrize(
    "after",
    [
        "✍ Решение:\nНарисуем таблицу ходов.",
        "Способ 1. Ручной\nИгра заканчивается, когда в куче 65 камней.",
        f"{SOLUTION}\nОбратите внимание: Ваня не обязан утраивать кучу.",
        "Больше задач в нашем канале. Подписывайся: @ege",
        "Выводы\nБывает, что ход повторять нельзя.",
        "Комментарии (1)\nИван\nА почему Ваня не может утроить кучу?",
    ],
)
def test_what_sites_and_schools_print_after_a_game(after):
    assert answers_in(f"Прототип 1. {game(70)}", after, f"Прототип 2. {game(80)}") == {"1": key(70), "2": key(80)}


def test_an_advertisement_that_speaks_of_the_game_stays_in_it():
    assert answers_in(f"1) {game(70)}", "На вебинаре Ваня ходил дважды.", f"2) {game(80)}")["1"] is None


def test_an_item_of_a_memo_takes_no_problems_number():
    memo = "Памятка\n1. Пишите ручкой.\n2. Выигрышный ход обведите."
    assert answers_in(memo, f"№1 {game(70)}", f"№2 {game(80)}") == {"1": key(70), "2": key(80)}
