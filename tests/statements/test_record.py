"""What the record gives a page to finish a statement that stopped."""

import pytest

from solvers.statements import read_statement
from solvers.statements.sources.document import UNREAD
from tests.statements.samples import ONE_HEAP, statement, understood


def stopping(reading):
    return [clause for clause in reading.clauses if clause.status in ("unknown", "skipped")]


@pytest.mark.parametrize(
    ("rule", "part"),
    [
        ("Судья иногда убирает камешки.", "moves"),
        ("Повторы исключены.", "bans"),
        ("Партия длится до обеда.", "ending"),
        ("Сорок и больше — поражение.", "winner"),
        ("Вначале судья прячет часть.", "start"),
    ],
)
def test_an_unread_phrase_names_its_part_and_can_be_dismissed(rule, part):
    text = statement(winner=f"{ONE_HEAP['winner']} {rule}")
    (clause,) = stopping(read_statement(text))
    assert (clause.phrase, clause.part, clause.question, clause.dismissible) == (rule[:-1], part, None, True)
    again = read_statement(text, [clause.phrase])
    assert (again.answerable, again.task) == (True, understood().task)
    assert [c.phrase for c in again.clauses if c.status == "dismissed"] == [clause.phrase]


def test_a_phrase_of_one_question_names_it():
    text = statement(second=f"{ONE_HEAP['second']} В ответе укажите сумму цифр.")
    (clause,) = stopping(read_statement(text))
    assert (clause.status, clause.part, clause.question) == ("skipped", "questions", "20")
    assert read_statement(text, [clause.phrase]).task == understood().task


def test_what_is_not_said_names_its_part():
    assert [missing.part for missing in read_statement(statement(moves="", end="")).missing] == ["moves", "ending"]


@pytest.mark.parametrize("part", ["players", "moves", "second"])
def test_an_unreadable_formula_stops_every_answer_and_cannot_be_dismissed(part):
    text = statement(**{part: f"{ONE_HEAP[part][:-1]} {UNREAD}."})
    reading = read_statement(text)
    assert any("type it in" in str(obstacle) for obstacle in reading.obstacles)
    assert not read_statement(text, [clause.phrase for clause in stopping(reading)]).answerable


def test_a_sentence_past_the_limit_names_it():
    (clause,) = stopping(read_statement(statement(heaps=f"На столе {'лежит ' * 700}куча.")))
    assert "at most 600 words" in str(clause.meaning)
    assert not clause.dismissible


def test_only_a_sentence_apart_with_no_word_of_rules_is_outside():
    third = f"{ONE_HEAP['third'][:-1]}, если повезёт.\nМудрец одобряет.\nДубли запрещены."
    text = f"На кону шаурма.\n{statement(third=third, winner=ONE_HEAP['winner'] + ' Судья молчит.')}"
    unread = {c.phrase: c.outside for c in read_statement(text).clauses if c.status in ("unknown", "skipped")}
    assert unread == {
        "На кону шаурма": True,
        "Судья молчит": False,
        "если повезёт": False,
        "Мудрец одобряет": True,
        "Дубли запрещены": False,
    }
