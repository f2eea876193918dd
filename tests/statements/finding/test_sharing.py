"""Questions and rules that a document states once for several problems."""

import pytest

from solvers.statements import games_in_text
from tests.statements.finding.parts import (
    OPENING,
    OTHER,
    SOLUTION,
    THEORY,
    answers,
    answers_in,
    game,
    key,
    questions,
    rules,
)

FOLLOWING = "Вопросы 19-21 к следующим задачам:"


def problem(number):
    return f"{number}) {rules(60 + number)}"


@pytest.mark.parametrize(
    "announcement",
    [
        FOLLOWING,
        "Вопросы к задаче {} и следующим:",
        "Для каждой из следующих игр ответьте на вопросы.",
        "Общие вопросы",
    ],
)
def test_a_block_reaches_to_the_next_one(announcement):
    found = answers_in(
        announcement.format(1),
        questions(),
        problem(1),
        problem(2),
        announcement.format(3),
        questions(OTHER),
        problem(3),
    )
    assert found == {"1": key(61), "2": key(62), "3": key(63, OTHER)}


@pytest.mark.parametrize(
    "announcement", ["Вопросы к задачам 1–2", "Вопросы к задачам 1 и 2:", "Вопросы к следующим двум задачам:"]
)
def test_a_block_is_for_the_problems_that_it_names(announcement):
    games = games_in_text("\n".join([announcement, questions(), problem(1), problem(2), problem(3)]))
    assert answers(games) == {"1": key(61), "2": key(62), "3": []} and games[2].needs_look


@pytest.mark.parametrize(
    "announcement", ["Вопросы к задачам 1–2", "Вопросы ко всем задачам:", "Вопросы к предыдущим задачам:"]
)
def test_a_block_after_its_problems(announcement):
    assert answers_in(problem(1), problem(2), announcement, questions()) == {"1": key(61), "2": key(62)}


def test_questions_taken_from_a_worked_example():
    example = [f"Р-00. {game(70)}", "Решение задания 19.", *[SOLUTION] * 100, f"P-01. {game(80, OTHER)}", SOLUTION]
    announcement = "Вопросы 19-21 к задаче 1 и следующим задачам такие же, как и в задаче P00."
    found = answers_in(THEORY, *example, "Задачи для тренировки", announcement, problem(1), f"2) {rules(62, '')}")
    assert found == {"Р-00": key(70), "P-01": key(80, OTHER), "1": key(61), "2": key(62)}


def test_an_example_lends_its_questions_without_its_answers():
    answered = questions().replace("\n", "\nОтвет: 1\n")
    games = games_in_text(f"Пример 1. {rules(70)}\n{answered}\n5) {rules(65)}\nВопросы такие же, как в примере 1.")
    assert answers(games[1:]) == {"5": key(65)} and not games[1].warnings


def test_an_example_without_a_number_must_be_the_only_one():
    like = "Вопросы к следующим задачам такие же, как в разобранном примере."
    assert answers_in(game(70), like, problem(1))["1"] == key(61)
    assert answers_in(game(70), game(80, OTHER), like, problem(1))["1"] == []


def test_a_problem_takes_no_questions_unless_it_is_told_to():
    lines = [f"1) {game(61)}", problem(2), f"3) {game(63, OTHER)}", f"{problem(4)}\nВопросы те же, что в задаче 1."]
    lines.append(f"{problem(5)}\nВопросы те же, что в задаче 9.")
    assert answers_in(*lines) == {"1": key(61), "2": [], "3": key(63, OTHER), "4": key(64), "5": []}


def test_own_questions_prevail_and_do_not_pass_on():
    found = answers_in(FOLLOWING, questions(), problem(1), f"2) {game(62, OTHER)}", problem(3))
    assert found == {"1": key(61), "2": key(62, OTHER), "3": key(63)}


def test_a_missing_announcement_is_a_doubt_where_the_document_always_makes_one():
    block = [FOLLOWING, questions()]
    lines = [*block, problem(1), f"2) {game(62, OTHER)}", *block, problem(3), f"4) {game(64, OTHER)}", problem(5)]
    games = games_in_text("\n".join(lines))
    assert [found.label for found in games if found.task is None] == ["5"] and "shared" in str(games[4].error)


def test_an_announcement_in_unusual_words_gives_no_wrong_answer():
    lines = [FOLLOWING, questions(), problem(1), problem(2), "Дальше в задачах меняются вопросы.", questions(OTHER)]
    assert answers_in(*lines, problem(3)) == {"1": key(61), "2": None, "3": None}


def test_theory_after_a_problem_without_questions():
    assert answers_in(FOLLOWING, questions(), problem(1), THEORY, problem(2)) == {"1": key(61), "2": key(62)}


@pytest.mark.parametrize(
    ("above", "banned"),
    [
        ("Во всех задачах нельзя повторять ход соперника.", [True, True, True]),
        ("В задачах 2–3 нельзя повторять ход соперника.", [False, True, True]),
        ("Нельзя повторять ход соперника.", [True, True, True]),
        ("Во всех задачах ответом будет целое число.", [False, False, False]),
    ],
)
def test_a_rule_above_the_problems_is_not_lost(above, banned):
    games = games_in_text("\n".join([above, *(f"{n}) {game(60 + n)}" for n in (1, 2, 3))]))
    assert [bool(found.safe_task().no_repeat) for found in games] == banned


def test_a_rule_inside_a_game_stays_there():
    inside = f"1) {rules(61)}\nВо всех заданиях нельзя повторять ход соперника.\n{questions()}"
    first, second = games_in_text(f"{inside}\n2) {game(62)}")
    assert "нельзя" in first.text and answers([second]) == {"2": key(62)}


def test_a_game_told_in_passing_lends_no_rule():
    aside = "Двое по очереди двигают фишку. Кто сделал последний ход, тот проиграл."
    assert answers_in(aside, f"1) {game(61)}", f"2) {game(62)}") == {"1": key(61), "2": key(62)}


def test_players_introduced_once():
    opening = OPENING.replace("начинает Петя", "начинает Ваня")
    games = games_in_text("\n".join([opening, *(f"{n}) {rules(60 + n, '')}" for n in (1, 2))]))
    assert [found.safe_task().players for found in games] == [("Ваня", "Петя")] * 2


def test_a_ban_under_a_heading_is_for_its_section():
    ban = "Повторять ход соперника нельзя."
    lines = [f"1) {game(70)}", "Часть 2", ban, f"2) {game(80)}", f"3) {game(85)}", "Часть 3", f"4) {game(90)}"]
    games = games_in_text("\n".join(lines))
    assert [(ban in found.text, bool(found.task.no_repeat)) for found in games] == [
        (n in (2, 3),) * 2 for n in range(1, 5)
    ]


@pytest.mark.parametrize(
    "note", ["В задаче 1 опечатка: камней должно быть 75.", "Примечание: в задаче 1 повторять ход соперника нельзя."]
)
def test_a_correction_at_the_end_reaches_its_problem(note):
    first, second, _last = games_in_text("\n".join([*(f"{n}) {game(70)}" for n in (1, 2, 3)), "Ответы", note]))
    assert note in first.text and answers([first]) != {"1": key(70)} and answers([second]) == {"2": key(70)}


def test_a_ban_under_another_heading_stays_with_the_game_above():
    found = answers_in(f"1) {game(70)}", "Ещё одно условие", "Повторять ход соперника нельзя.", f"2) {game(80)}")
    assert found["1"] != key(70) and found["2"] == key(80)
