"""Unmarked working is set aside only where every printed answer bears it out."""

from types import SimpleNamespace

from solvers.statements import read_statement
from solvers.statements.reading import working

TEXT = (
    "За ход можно добавить 1 камень или удвоить кучу. Выигрывает тот, кто первым получит не менее 30 камней. "
    "В начале в куче S камней. Найдите S, при котором Ваня выигрывает первым ходом при любой игре Пети.\nОтвет: 14"
)


def test_a_question_that_is_not_decided_bears_out_nothing(monkeypatch):
    reading = read_statement(TEXT)
    assert working.is_borne_out(reading)
    monkeypatch.setattr(working, "solve", lambda _task: SimpleNamespace(values={}))
    assert not working.is_borne_out(reading)
