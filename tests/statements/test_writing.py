"""Tasks as statements: the wording of each kind of rule and question, and that nothing is dropped."""

import json
import re
from itertools import product

import pytest

from solvers.core.errors import InputError
from solvers.heaps import Question, Task
from solvers.heaps.language.moves import parse_move
from solvers.heaps.wording.formulas import Formulas
from solvers.heaps.wording.moves import move_words
from solvers.statements.writing import describe_rules, write_question, write_rules, write_statement

PLAIN = {"start": "S", "where": "1 <= S <= 40", "moves": ("+1", "*2"), "end": "a >= 41"}


def task(**changes):
    return Task(**PLAIN | changes)


def test_a_whole_statement():
    questions = (Question(name="19", when="L1", answer="min"), Question(name="20", when="W2", expects=2))
    written = write_statement(task(start="21, S", end="sum >= 62", questions=questions), "ru")
    assert written == (
        "Петя и Ваня играют в следующую игру. На столе лежат две кучи камней. Игроки ходят по очереди, первым ходит "
        "Петя. За один ход игрок может сделать одно из следующих действий:\n"
        "— добавить в одну из куч 1 камень;\n"
        "— увеличить количество камней в одной из куч в 2 раза.\n"
        "Запас камней у игроков не ограничен. Игра заканчивается, как только суммарное количество камней в кучах "
        "становится не менее 62. Побеждает игрок, сделавший последний ход.\n"
        "В начале игры в первой куче 21 камень, во второй куче S камней; 1 ≤ S ≤ 40. Стратегия называется "
        "выигрышной, если она приводит к победе при любых ходах противника.\n\n"
        "Задание 19. Найдите наименьшее значение S, при котором Петя не может выиграть за один ход, но после любого "
        "хода Пети Ваня может выиграть своим первым ходом.\n\n"
        "Задание 20. Найдите два значения S, при которых Петя не может выиграть за один ход, но может выиграть своим "
        "вторым ходом при любой игре Вани. Запишите найденные значения в порядке возрастания.\n"
    )


@pytest.mark.parametrize(
    ("source", "heaps", "russian"),
    [
        ("+22", 1, "добавить в кучу 22 камня"),
        ("-11", 2, "убрать из одной из куч 11 камней"),
        ("*5", 1, "увеличить количество камней в куче в 5 раз"),
        ("/3 up", 1, "уменьшить количество камней в куче в 3 раза с округлением вверх"),
        ("b = 3 + b", 2, "добавить во вторую кучу 3 камня"),
        ("x = x - k for k in 1..21", 1, "убрать из кучи от 1 до 21 камня"),
        ("x = x - k for k in 1..4", 1, "убрать из кучи от 1 до 4 камней"),
        ("x = x - 2; y = y + 2", 2, "переложить 2 камня из одной кучи в другую"),
        ("a = a + 1; c = c - 1", 3, "переложить 1 камень из третьей кучи в первую кучу"),
        ("x = x + y", 2, "добавить в одну из куч столько камней, сколько их в другой куче"),
        ("x = x + x // 2", 1, "сделать количество камней в куче равным x + (x div 2)"),
        ("x = 5 - x", 1, "сделать количество камней в куче равным 5 − x"),
        ("+1 if not 3 < x", 1, "добавить в кучу 1 камень, если перед ходом количество камней в куче не более 3"),
        ("+1 if x % 2 != 1", 1, "добавить в кучу 1 камень, если перед ходом количество камней в куче чётно"),
        ("pass by second", 1, "пропустить ход (этот ход может делать только Ваня)"),
    ],
)
def test_moves(source, heaps, russian):
    assert move_words(parse_move(source, heaps), Formulas(heaps), Task().names).to("ru") == russian


def test_players_decline_and_agree():
    girls = task(players=("Оля", "Марина"))
    assert "первой ходит Оля" in write_rules(girls, "ru")
    question = Question(name="19", when="can_win(second, 1)", answer="min")
    assert "хода Оли Марина выиграла своим первым ходом" in write_question(girls, question, "ru")
    assert "won with her first move" in write_question(girls, question, "en")
    assert "won with their first move" in write_question(task(players=("Kim", "Sam")), question, "en")


def test_a_win_may_come_early_where_the_loser_can_overshoot():
    question = Question(name="19", when="L1", answer="min")
    overshoot = task(last_mover_wins="a <= 60")
    assert "выиграть не позднее своего первого хода" in write_question(overshoot, question, "ru")
    assert "win with his first move at the latest" in write_question(overshoot, question, "en")


def test_every_symbol_of_a_formula_is_explained():
    rules = write_rules(task(start="3, S", end="sum % 7 + largest // 2 > 30"), "en")
    assert "((a + b) mod 7) + (max(a, b) div 2) > 30" in rules
    assert all(f"{symbol} is " in rules for symbol in ("a", "b", "div", "mod"))


@pytest.mark.parametrize(
    ("changes", "stuck"),
    [
        ({}, False),
        ({"moves": ("-3", "-5"), "end": "a <= 2"}, False),
        ({"moves": ("-3", "-5"), "end": "a < 2"}, True),
        ({"moves": ("-3",), "start": "9, S", "end": "sum <= 3"}, True),
        ({"moves": ("+1",), "no_repeat": "opponent"}, True),
        ({"keep": "a % 2 == 1"}, True),
    ],
)
def test_having_no_move_is_mentioned_where_it_can_happen(changes, stuck):
    assert ("when no move can be made" in write_rules(task(**changes), "en")) == stuck


MOVES = ["+2", "-2", "*2", "/2 down", "/2 up", "/2 exact", "a = a + 2", "b = b + 2", "x = 2*x + 1", "pass"]
MOVES += ["x = x + k for k in 1..2", "x = x * k for k in 1..2", "a = 2*a; b = 2*b", "x = x - y", "x = y"]
TAILS = ["", " once", " once each", " by first", " by second"]
CONDITIONS = [
    f"{left} {sign} {right}" for left, right in ("a9", "b9", "ab") for sign in ["<", "<=", ">", ">=", "==", "!="]
]
CONDITIONS += ["sum > 9", "product > 9", "largest > 9", "largest < 9", "smallest > 9", "smallest < 9", "prime(a)"]
CONDITIONS += ["a % 2 == 0", "a % 2 == 1", "a % 3 == 0", "a % 3 != 0", "a % 3 == 1", "a % 3 != 1", "3 < a <= 9"]
CONDITIONS += ["a > 1 and b > 1 or a > 5", "a > 1 and (b > 1 or a > 5)", "not (a > 1 and b > 1)", "not prime(a)"]
CLAIMS = [
    *["W", "L", "D", "L0", "W1", "L1", "W2", "L2", "W3", "L3", "W21"],
    "can_win(first, 1)",
    "can_win(second, 1)",
    "can_win(second, 12)",
]
WHENS = [*CLAIMS, *(f"not {claim}" for claim in CLAIMS), "W1 or L2", "W1 and L2", "W2 and S % 2 == 0"]
ANSWERS = ["min", "max", "min max", "2 smallest", "5 largest", "all", "count", "sum", "product"]


def differing_tasks():
    two = {"start": "3, S", "end": "sum >= 41"}
    yield from (task(**two, moves=("+1", move + tail)) for move, tail in product(MOVES, TAILS))
    for condition in CONDITIONS:
        yield task(**two, moves=("+1", f"*2 if {condition}"))
        yield from (task(**two | {key: condition}) for key in ("end", "keep", "last_mover_wins"))
    yield from (task(**two, no_repeat=ban) for ban in ("own", "opponent", "own, any heap", "opponent, any heap"))
    yield from (task(questions=(Question(name="1", when=w, answer=a),)) for w, a in product(WHENS, ANSWERS))
    extras = [{"order": "descending"}, {"expects": 1}, {"expects": 3}, {"of": "2*S"}, {"start": "2*S"}]
    extras += [{"where": "S > 3"}, {"start": "K, S", "answer": "count"}, {"start": "7", "answer": "winner"}]
    yield from (task(questions=(Question(name="1", when="W2", **extra),)) for extra in extras)


@pytest.mark.parametrize("language", ["ru", "en"])
def test_different_tasks_never_read_the_same(language):
    seen = {}
    for one in differing_tasks():
        written = write_statement(one, language)
        assert seen.setdefault(written, one) == one, json.dumps([seen[written].to_dict(), one.to_dict()])
        foreign = r"[а-я]|[{}]" if language == "en" else r"\b(?!div|mod|min|max|prime)[a-z]{2,}|[{}]"
        assert not re.search(foreign, written), written


def test_rules_name_their_fields():
    rules = describe_rules(task(no_repeat="own", keep="a < 90", last_mover_wins="a <= 60"))
    keys = [rule.key for rule in rules if rule.key != "note"]
    assert keys == ["players", "moves", "moves", "no_repeat", "keep", "end", "last_mover_wins", "start"]


def test_a_malformed_task_is_refused_with_its_place():
    with pytest.raises(InputError, match="Question 20"):
        write_statement(task(questions=(Question(name="20", when="W2 +"),)), "en")
