"""Rules in known words that could be taken for other rules: they get no answer."""

import pytest

from solvers.statements import read_statement
from tests.statements.samples import ONE_HEAP, SHRINKING, TWO_HEAPS, statement

USUAL = "За ход можно добавить 2 камня или утроить кучу"


@pytest.mark.parametrize(
    "more",
    [
        " (плюс 1).",
        ", минус один камень.",
        ", один камень сверху.",
        ". Также каждый ход куча растёт на 1 камень.",
        ". Кроме того, каждым ходом игрок добавляет 1 камень.",
        ". Кроме того, за каждый ход игрок должен убрать 1 камень.",
        ". Чётную кучу нужно удвоить, а нечётную учетверить.",
        ", если в куче есть 30 камней.",
        ". Превышать 10 камней нельзя.",
        ". Утраивать можно, только если в куче есть 30 камней.",
    ],
)
def test_what_follows_the_moves_is_not_just_one_more(more):
    assert read_statement(statement(moves=f"{USUAL}.")).answerable
    assert not read_statement(statement(moves=USUAL + more)).answerable


@pytest.mark.parametrize(
    ("base", "part", "text"),
    [
        (
            ONE_HEAP,
            "moves",
            "Можно добавить 1 или 2 камня, утроить кучу. Второе действие возможно только при чётном числе.",
        ),
        (ONE_HEAP, "moves", "Можно утроить кучу убрав 1 камень или добавить 2 камня."),
        (ONE_HEAP, "moves", "Игрок по своему выбору делает два хода: добавить 2 камня или утроить кучу."),
        (ONE_HEAP, "moves", "Игрок нажимает две кнопки: «+2» и «×3»."),
        (ONE_HEAP, "moves", "За ход игрок увеличивает кучу: добавляет 2 камня, утраивает её."),
        (ONE_HEAP, "winner", "Выигрывает тот, на чьём ходу в куче уже лежит не менее 70 камней."),
        (ONE_HEAP, "turns", "Первым отдыхает Петя."),
        (ONE_HEAP, "turns", "Ване уступил первый ход Петя."),
        (ONE_HEAP, "winner", "Если камней чётное число, выигрывает второй игрок."),
        (ONE_HEAP, "winner", "Проигрывает тот, кто попал в такую позицию."),
        (TWO_HEAPS, "moves", "Можно добавить в одну из куч 2 камня или утроить числа."),
        (TWO_HEAPS, "moves", "Ходы: S+2 или 3S."),
        (TWO_HEAPS, "moves", "За ход камней становится на 2 больше или в 3 раза больше."),
        (TWO_HEAPS, "moves", "Можно добавить 2 камня или утроить любую кучу, а утраивать можно только меньшую."),
        (TWO_HEAPS, "moves", "Можно добавить в любую кучу 1 камень или столько камней, сколько во второй куче."),
    ],
)
def test_a_rule_with_two_meanings_is_declined(base, part, text):
    assert not read_statement(statement(base, **{part: text})).answerable


@pytest.mark.parametrize(("unit", "read"), [("килограмма", True), ("килотонны", False)])
def test_a_story_has_one_unit(unit, read):
    parts = {
        "heaps": "",
        "moves": f"За ход можно добавить 2 {unit} или утроить массу.",
        "end": "Игра заканчивается, когда в мешке не менее 70 килограммов.",
        "start": "В мешке S килограммов, 1 ≤ S ≤ 69.",
    }
    assert read_statement(statement(**parts)).answerable == read


@pytest.mark.parametrize(
    "rounding", ["(в последнем случае округляем вверх)", "(если число камней не кратно 3, округляем вверх)"]
)
def test_a_rounding_of_one_division_leaves_the_other_open(rounding):
    (fork,) = read_statement(statement(SHRINKING, moves=f"Можно уменьшить кучу в 2 или в 3 раза {rounding}.")).forks
    assert [dict(reading.changes)["moves"][1] for reading in fork.alternatives] == ["/3 up"] * 3


@pytest.mark.parametrize(
    ("base", "moves"),
    [
        (TWO_HEAPS, "Можно добавить в каждую кучу от 1 до 3 камней."),
        (ONE_HEAP, "Если камней меньше 10, игрок добавляет 1 камень, если меньше 20 — 3 камня."),
        (SHRINKING, "Можно разделить кучу на 2 или на 3 (при нечётном количестве с округлением вверх)."),
    ],
)
def test_amounts_and_cases_that_may_overlap_or_differ(base, moves):
    assert not read_statement(statement(base, moves=moves)).answerable


@pytest.mark.parametrize(
    "moves",
    [
        "Можно добавить 1 камень или утроить кучу, если {} не больше 50, иначе удвоить её.",
        "Можно добавить 1 камень или умножить число камней на 3, если {} не больше 50, и на 2 иначе.",
        "Можно добавить 1 камень, удвоить кучу или утроить кучу, если {} не больше 50, а вот удваивать нельзя.",
    ],
)
def test_a_bound_on_the_result_of_one_move_is_not_handed_to_another(moves):
    assert "*2 if x > 50" in read_statement(statement(moves=moves.format("число камней"))).task.moves
    assert not read_statement(statement(moves=moves.format("результат"))).answerable


def test_a_listed_move_that_comes_again_under_a_condition():
    more = USUAL + ". Если число камней чётно, доступен {}."
    assert read_statement(statement(moves=more.format("третий ход: добавить 5 камней"))).answerable
    assert not read_statement(statement(moves=more.format("второй ход: утроить кучу"))).answerable


@pytest.mark.parametrize(("move", "read"), [("первым", True), ("вторым", False)])
def test_a_later_win_in_some_play_beside_a_forced_one(move, read):
    third = (
        "Задание 21. Найдите все S, при которых Ваня выигрывает первым или вторым ходом при любой игре Пети, "
        f"причём при некоторой игре Пети выигрывает {move} ходом."
    )
    assert len(read_statement(statement(third=third)).chosen().questions) == 2 + read
