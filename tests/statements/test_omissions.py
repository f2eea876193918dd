"""A text that shows that a part of it is missing says so."""

import pytest

from solvers.statements import read_statement
from tests.statements.samples import statement, understood

CLAIM = "Задание 21. Найдите наибольшее S, при котором Ваня выигрывает первым или вторым ходом при любой игре Пети"


@pytest.mark.parametrize(
    "end", ["…", "…\nПоказать полностью", ";\nЧитать далее", ", при этом", "\nПродолжение на следующей странице"]
)
def test_a_question_that_is_cut_short_is_not_answered(end):
    reading = read_statement(statement(third=CLAIM + end))
    assert not reading.answerable or "21" in reading.unread


def test_a_whole_question_before_a_button():
    assert len(understood(third=f"{CLAIM}.\nЧитать далее").task.questions) == 3


@pytest.mark.parametrize(
    ("labels", "skipped"),
    [(("а)", "б)"), None), (("1.", "2."), None), (("а)", "в)"), "в"), (("1.", "3."), "3"), (("2)", "3)"), "2")],
)
def test_a_skipped_label_in_the_list_of_moves_warns(labels, skipped):
    reading = understood(moves="За ход можно:\n{} добавить 2 камня;\n{} утроить кучу.".format(*labels))
    assert reading.task == understood().task
    assert [f"“{skipped}”" in str(warning) for warning in reading.warnings] == [True] * bool(skipped)
