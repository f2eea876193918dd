"""What may change the game and is not understood stops the answer; no text crashes or hangs the reader."""

import contextlib
import random
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers.core.errors import InputError, LimitError
from solvers.locale import LANGUAGES
from solvers.statements import load_task, read_statement
from solvers.statements.reading.grammar import GRAMMAR
from tests.statements.samples import ONE_HEAP, SHRINKING, TWO_HEAPS, statement, understood

UNKNOWN_RULES = [
    "Каждый третий ход игрок пропускает.",
    "Утраивать кучу три хода подряд нельзя.",
    "Игрок может также разделить кучу на две части.",
    "Раз в игру можно поменять кучи местами.",
    "Если число камней оказалось квадратом, игрок ходит ещё раз.",
    "После каждого хода судья забирает один камень.",
    "Ваня не может добавлять камни.",
    "Первым ходом утраивать нельзя.",
    "Петя ходит два раза.",
    "Игра длится не более пяти ходов.",
    "Если в куче ровно 33 камня, объявляется ничья.",
    "Если в куче 33 камня, то выигрывает его противник.",
    "Выигрывает также игрок, получивший ровно 20 камней.",
    "У каждого игрока есть 10 камней.",
    "У каждого игрока есть ограниченное количество камней.",
    "Игроки ходят не по очереди.",
    "Игрок не может выиграть первым ходом.",
    "Ваня выигрывает, если в куче чётное число камней.",
    "Если Петя добавил 2 камня, то Ваня не может добавить 2 камня.",
    "Например, игрок может один раз пропустить ход.",
    "Например, из кучи в 10 камней нельзя получить 30 камней.",
    "Стратегия называется выигрышной, если она приводит к победе при некоторых ходах противника.",
    "Игра завершается, когда в куче становится не менее 50 камней.",
    "Первый ход делает Ваня.",
    "Игрок, первым получивший 42 камня, считается победителем.",
    "Так делать запрещено.",
    "Чётные числа пропускаются.",
    "Each player may pass once.",
    "Повторы исключены.",
    "Сорок и больше — поражение.",
    "Без утроений.",
    "Игра до 50.",
    "Мизер.",
    "Не больше трёх ходов.",
    "Ходы не повторяются.",
    "Всё наоборот.",
    "У Вани два хода.",
    "Он не должен делать тот ход, который делал противник.",
]
CONDITIONS = [
    ", если Петя не против",
    ", но только на своём первом ходу",
    ", кроме первого хода",
    " (не чаще чем через ход)",
    ", если это не приводит к победе",
    " при чётном номере хода",
    " и забрать один себе",
    " не",
]
BASES = [ONE_HEAP, TWO_HEAPS, SHRINKING]


# Each place is a part of the statement and a text for it, with `{}` for the rule as a sentence and `[]` as a phrase.
EXAMPLE = "Например, из 10 камней за один ход можно получить 12 или 30 камней"
DEFINITION = "Описать стратегию игрока — значит описать, какой ход он должен сделать в любой ситуации"
PLACES = [
    ("players", "{}\n@"),
    ("players", "Вариант 3. {} Задание 19. @"),
    ("players", "Теория игр ([])\n@"),
    ("turns", "@ {}"),
    ("moves", "@ {}"),
    ("moves", f"@ {EXAMPLE}, а []."),
    ("moves", f"@ {EXAMPLE} ([])."),
    ("moves", f"@ {EXAMPLE}. {{}}"),
    ("moves", "@ Например, []."),
    ("winner", "@ {}"),
    ("start", f"@ {DEFINITION}, и []."),
    ("start", "@ Примечание. {}"),
    ("start", "@ ([])"),
    ("first", "@ {}"),
    ("first", "@\nОтвет: 22\n{}"),
    ("second", "Задание 20. Известно, что []. Найдите S, при котором Петя побеждает сразу."),
    ("second", "Задание 20. Найдите S, при котором Петя побеждает сразу ([])."),
    ("second", "Задание 20. Найдите S, при котором Петя побеждает сразу, если во всех заданиях []."),
    ("third", "@ {}"),
    ("third", "@\nИсточник: пробный вариант\n{}"),
]


@pytest.mark.parametrize("rule", UNKNOWN_RULES)
def test_an_unknown_rule_is_never_dropped_wherever_it_stands(rule):
    """No question is answered as if the rule were not there."""
    plain = replace(understood().task, questions=())
    for part, place in PLACES:
        phrase = rule[0].lower() + rule[1:-1] if not rule.startswith(("Петя", "Ваня")) else rule[:-1]
        text = statement(**{part: place.replace("{}", rule).replace("[]", phrase).replace("@", ONE_HEAP[part])})
        reading = read_statement(text)
        assert not reading.answerable or replace(reading.task, questions=()) != plain, text


@pytest.mark.parametrize("condition", CONDITIONS)
def test_an_unknown_condition_stops_the_answer(condition):
    for base in BASES:
        for part in ("turns", "moves", "end", "winner", "start"):
            assert not read_statement(statement(base, **{part: f"{base[part][:-1]}{condition}."})).answerable, part


@pytest.mark.parametrize("condition", [*CONDITIONS, " и не утраивая кучу", ", причём S чётное и простое число ходов"])
def test_an_unknown_condition_leaves_its_question_out(condition):
    reading = read_statement(statement(second=f"{ONE_HEAP['second'][:-1]}{condition}."))
    assert "20" not in [question.name for question in reading.task.questions]
    assert "20" in reading.unread


def test_an_inserted_negation_is_never_dropped():
    text = statement(TWO_HEAPS)
    original = understood(TWO_HEAPS).task
    for space in re.finditer(" ", text):
        reading = read_statement(f"{text[: space.start()]} не{text[space.start() :]}")
        assert not reading.answerable or reading.task != original, text[space.start() - 30 : space.end() + 30]


def test_a_typo_between_two_numbers_is_not_mended():
    assert not read_statement(statement().replace("2 камня", "депять камней")).answerable


@pytest.mark.parametrize(
    "text",
    [
        statement(
            moves=f"{ONE_HEAP['moves']} {EXAMPLE}.",
            winner="Побеждает сделавший последний ход, то есть первым получивший 70 или больше камней.",
            second="Задание 20. Найдите 2 наибольших S, при которых Петя наверняка побеждает ровно за 2 хода.\nОтвет:"
            " 20 21",
        ),
        statement(
            TWO_HEAPS,
            moves="За ход можно выполнить одно из 2 действий: положить в любую кучу 2 камня; увеличить любую кучу в 3"
            " раза. "
            "Пусть в одной куче 4 камня, а в другой 5; такую позицию обозначим (4, 5). Тогда за ход можно получить"
            " любую "
            "из 4 позиций: (6, 5), (12, 5), (4, 7), (4, 15).",
        ),
        statement(
            SHRINKING,
            moves=f"{SHRINKING['moves']} Например, если в куче 20 камней, Петя может взять 2 камня и получить 18"
            f" камней.",
            winner="Если при этом в куче не менее 9 камней, побеждает тот, кто ходил последним, иначе его соперник.",
        ),
    ],
    ids=["one heap", "two heaps", "shrinking"],
)
def test_every_number_counts(text):
    """Changing a number changes the task, stops the answer or brings a warning."""
    original = read_statement(text)
    assert (original.obstacles, original.unread, original.cautions()) == ((), (), ())
    for number in re.finditer(r"(?<!Задание )\b\d+", text):
        for change in (1, 7):
            reading = read_statement(text[: number.start()] + str(int(number[0]) + change) + text[number.end() :])
            assert reading.task != original.task or reading.obstacles or reading.cautions(), text[: number.end()]


def test_the_message_names_the_clause():
    with pytest.raises(InputError, match="Каждый третий ход игрок пропускает"):
        load_task(statement(winner=f"{ONE_HEAP['winner']} {UNKNOWN_RULES[0]}").encode(), "task.txt")


@pytest.mark.parametrize("part", ["moves", "end"])
def test_a_missing_rule_stops_the_answer(part):
    assert not read_statement(statement(**{part: ""})).answerable


def test_two_different_lists_of_moves_stop_the_answer():
    assert not read_statement(statement(start=f"{ONE_HEAP['start']} За ход можно добавить 1 или 5 камней.")).answerable


def test_a_question_cut_short_is_left_out():
    cut = "Задание 21. Найдите S, при котором выполняются два условия: Ваня не может выиграть первым ходом;"
    assert read_statement(statement(third=cut)).unread == ("21",)


def test_the_ending_outranks_its_restatement():
    reading = understood(winner="Побеждает сделавший последний ход, то есть первым получивший 75 или больше камней.")
    assert reading.task.end == "a >= 70"
    assert "does not agree with the clause that ends the game" in str(reading.warnings[0])


def test_an_example_that_contradicts_the_rules_warns():
    reading = understood(moves=f"{ONE_HEAP['moves']} Например, из 10 камней за один ход можно получить 12 или 20.")
    assert reading.task.moves == ("+2", "*3")
    assert "they lead to 12 and 30, and the example has 12 and 20" in str(reading.warnings[0])


@pytest.mark.parametrize(
    ("text", "error", "message"),
    [
        (" \n\u200b", InputError, "empty"),
        ("Мама мыла раму. Найдите наименьшее число.", InputError, "no game"),
        ("Two players take turns adding stones.", InputError, "no game"),
        ("камень " * 8000, LimitError, "100 KB"),
    ],
    ids=["empty", "prose", "english", "long"],
)
def test_plain_messages(text, error, message):
    with pytest.raises(error, match=message):
        read_statement(text)


def survive(text):
    with contextlib.suppress(InputError):
        reading = read_statement(text)
        for said in (*reading.obstacles, *reading.warnings, *reading.doubts, *(c.meaning for c in reading.clauses)):
            assert all(said.to(language) for language in LANGUAGES)
        assert reading.answerable == (not reading.obstacles)
        assert not reading.answerable or all(clause.status != "unknown" for clause in reading.clauses)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.text(max_size=60), st.integers(0, 700))
def test_any_characters_survive(junk, at):
    text = statement()
    survive(text[:at] + junk + text[at:])


def test_a_long_line_with_no_spaces_survives():
    survive(f"{statement()}\n{'a' * 20_000}")


def test_shuffled_words_survive():
    chance = random.Random(4)
    pool = [
        *sorted(GRAMMAR.lemmas),
        *["0", "1", "2", "007", "99999999999999999999", "S", "K", "(", ")", ".", ",", ";", "≤", "(3,S)", "Петя", "Ваня"]
        * 15,
    ]
    for _round in range(80):
        words = statement(chance.choice(BASES)).split()
        for _change in range(chance.randint(1, 5)):
            at = chance.randrange(len(words))
            words[at : at + chance.randint(0, 3)] = chance.choices(chance.choice([pool, words]), k=chance.randint(0, 3))
        survive(" ".join(words))


@pytest.mark.parametrize("unit", ["1, ", "или 2 камня ", "в куче ", "(", "ыъ", "например 5 ", "не ", "Петя и "])
def test_long_repetitions_survive(unit):
    survive(statement(moves=f"За ход можно добавить {unit * 250}."))


@pytest.mark.parametrize(
    ("wording", "meant"),
    [
        ("Во всех заданиях {}.", "19 20 21"),
        ("Для всех вопросов: {}.", "19 20 21"),
        ("Примечание. {}.", "19 20 21"),
        ("Внимание: {}.", "19 20 21"),
        ("P.S. {}.", "19 20 21"),
        ("Примечание к заданиям 19–21. {}.", "19 20 21"),
        ("В заданиях 20 и 21 {}.", "20 21"),
        ("В задании 20 {}.", "20"),
        ("В первом вопросе {}.", "19"),
        ("Для последнего вопроса: {}.", "21"),
    ],
)
def test_a_bound_reaches_the_questions_that_it_names_or_stops_the_answer(wording, meant):
    plain = understood().task.where
    for part in ("start", "first", "second", "third"):
        reading = read_statement(statement(**{part: f"{ONE_HEAP[part]}\n{wording.format('S > 10')}"}))
        task = reading.chosen()
        for question in task.questions if reading.answerable else ():
            assert ((question.where or task.where) != plain) == (question.name in meant), (part, question)


def test_a_request_for_every_question_is_not_taken_for_the_last():
    assert not read_statement(
        statement(third=f"{ONE_HEAP['third']} В каждом задании: найдите наибольшее S.")
    ).answerable


@pytest.mark.parametrize(
    "guess",
    [
        "Мне кажется, S чётное.",
        "Я проверял S от 1 до 15.",
        "Подсказка: S меньше 15.",
        "В демоверсии S от 1 до 15.",
        "Я думаю, Ваня выигрывает вторым ходом.",
        "Не понимаю, как найти количество S.",
    ],
)
def test_a_guess_does_not_become_a_part_of_the_statement(guess):
    alone = "Найдите все S, при которых Петя не может победить сразу, но наверняка побеждает вторым ходом."
    for base in (ONE_HEAP, ONE_HEAP | {"first": "", "second": "", "third": alone}):
        for part in ("start", "third"):
            assert not read_statement(statement(base, **{part: f"{base[part]}\n{guess}"})).answerable, part
