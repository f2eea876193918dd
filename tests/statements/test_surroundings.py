"""What people copy along with a statement is set aside and recorded; printed answers are compared with ours."""

import textwrap

import pytest

from solvers.statements import load_task, read_statement
from tests.statements.samples import ONE_HEAP, statement, understood

CODE = "def f(s, m):\n    if s >= 70: return m % 2 == 0\n    return any(f(t, m - 1) for t in (s + 2, s * 3))\n"
ROBOT = "Робот идёт по клеткам вправо или вниз. Найдите наибольшую сумму монет."
PROCESSES = "В файле перечислены процессы. Определите, когда завершится последний."


def before(text):
    return {"players": f"{text}\n{ONE_HEAP['players']}"}


def after(text, part="third"):
    return {part: f"{ONE_HEAP[part]}\n{text}"}


@pytest.mark.parametrize(
    "parts",
    [
        before("№ 31415 Досрочная волна 2031 (Уровень: Базовый)"),
        before("Задача 1#10441\nМаксимум баллов за задание: 1"),
        before("Теория игр. Одна куча. Подборка #10441 & #10442"),
        before("МАОУ «Гимназия № 3». Информатика, 11 класс\nКонтрольная работа\nСоставитель: Сомова А.В.\nВариант 2"),
        before("(ЕГЭ 2031, Дальний Восток)"),
        before("Областной институт образования\nРепетиционный экзамен"),
        before("Интенсив по информатике\nДедлайн: пятница"),
        before("Ответом к заданию является цифра или последовательность цифр."),
        after("Потом игроки чередуются. Дальше ходы чередуются.", "players"),
        before("№ 4829 quiz2210 (Уровень: Средний)"),
        before("привет, помогите с 19-21 пожалуйста"),
        before("🔥 Задача дня\n#егэ #информатика"),
        after("Источник: example.ru\nПоказать ответ\nСледующая задача →"),
        after("Ответ: ______.\n9/14\nВариант № 1234567", "first"),
        {"winner": "Побеждает тот, кто\n– 12 –\nТренировочный вариант № 4\nходил последним."},
    ],
)
def test_furniture_changes_nothing(parts):
    assert understood(**parts).task == understood().task


@pytest.mark.parametrize(
    ("parts", "kinds"),
    [
        (before(f"18. {ROBOT}\nОтвет: 1204\n19."), ["task"]),
        (before(f"{ROBOT}\nОтвет: ____"), ["task"]),
        (after(f"22. {PROCESSES}\nОтвет: 17"), ["task"]),
        (after(PROCESSES), ["task"]),
        (after("88) (А. Сомов) Петя и Ваня игра"), ["task"]),
        (after(f"Решение:\n{CODE}"), ["solution"]),
        (after(CODE, "second"), ["solution"]),
        (after("Решение вручную\nИз 24 камней выигрывают утроением.", "first"), ["solution"]),
        (after("Заметим, что из 24 камней выигрывают утроением. Значит, 23 камня оставлять выгодно."), ["solution"]),
        (after("Разбор.\nЗадание 20. Найдите, куда ведут ходы Пети."), ["solution"]),
    ],
)
def test_other_tasks_and_solutions_are_set_aside(parts, kinds):
    for text in (statement(**parts), statement(**parts).replace("\n", "\r\n")):
        reading = read_statement(text)
        assert (reading.task, reading.answerable, reading.printed) == (understood().task, True, ())
        assert [aside.kind for aside in reading.set_aside] == kinds


def test_a_question_with_no_heading_after_a_solution_is_read_whole():
    first, second = (ONE_HEAP[part].partition(". ")[2] for part in ("first", "second"))
    text = statement(
        first=f"{first}\nРешение. Нужно утроить.\nОтвет: 22", second=f"Ваня ходит дважды. {second}", third=""
    )
    assert [clause.phrase for clause in read_statement(text).clauses if clause.status == "unknown"] == [
        "Ваня ходит дважды"
    ]


@pytest.mark.parametrize(
    "parts",
    [
        before("Задача 18. Повторы исключены."),
        before("Вариант 5, без повторов"),
        before("Игра до 50"),
        before("Внимание: три кучи"),
        before("Задание 1. Найдите ответ, помня, что повторы исключены. Задание 19."),
        after("Разбор. Ходы не повторяются."),
        after("В таблице указано, что квадраты пропускаются."),
        after("Все ответы запишите в порядке убывания."),
        after("Правила игры изменились.", "first"),
        after("Через пробел.", "moves"),
        after("22. Повторы исключены."),
        after("Заметим, что чётные числа пропускаются.\nОтвет: 19"),
        after("Пояснение: повторять ходы нельзя. Значит, нам нужна другая таблица."),
        after("Решение о ничьей принимает судья."),
        after("Ответ: 19\nПримечание. Сорок и больше — поражение."),
    ],
)
def test_a_rule_is_not_set_aside(parts):
    assert not read_statement(statement(**parts)).answerable


@pytest.mark.parametrize(
    "parts",
    [
        after("Ответ - 22", "first") | after("Ответ: 20; 21", "second") | after("Правильный ответ: 19."),
        after("Решение. Утроим.\nОтвет: S = 22", "first") | after("Ответ:\n2021", "second") | after("Ответ 19"),
        after("Ответы: 19) 22 20) 20 21 21) 19"),
        after("Ответ:\n22\n21 и 20\n19"),
        after("Задание\t19\t20\t21\nОтвет\t22\t20 21\t19"),
        after("Решение задания 19. Ясно. Ответ: 22\nРешение задания 20. Ответ: 20 21\nРешение задания 21. Ответ: 19"),
    ],
)
def test_printed_answers_go_to_their_questions(parts):
    reading = understood(**parts)
    assert [printed.question for printed in reading.printed] == ["19", "20", "21"]
    assert reading.cautions() == ()


def test_a_printed_answer_that_differs_is_named():
    text = statement(**after("Ответ: 61", "first"))
    (printed,) = read_statement(text).printed
    assert "is the same" in str(printed.verdict([61]))
    for layout in (text, text.replace("\n", " ")):
        _task, (warning,) = load_task(layout.encode(), "task.txt")
        assert "another answer to question 19: 61" in str(warning)


@pytest.mark.parametrize(("mark", "gap"), [("> ", "\n"), ("// ", "\n"), ("", "\n\n")])
def test_quoted_commented_and_double_spaced_lines(mark, gap):
    lines = [mark + line for part in ONE_HEAP.values() for line in textwrap.wrap(part, 37)]
    assert read_statement(gap.join(lines)).chosen() == understood().task


@pytest.mark.parametrize("width", [14, 24])
def test_a_narrow_statement_between_a_menu_and_a_footer(width):
    lines = [line for part in ONE_HEAP.values() for line in textwrap.wrap(part, width)]
    menu, footer = "Главная Каталог Войти Регистрация Поиск", "Поделиться Комментарии Подписаться Войти Наверх"
    assert read_statement("\n".join([*menu.split(), *lines, *footer.split()])).chosen() == understood().task


def test_numbers_that_a_pdf_gives_after_their_tasks():
    first, second, third = (ONE_HEAP[part].partition(". ")[2] for part in ("first", "second", "third"))
    again = "Для игры, описанной в задании 19, о"
    parts = {"first": f"{first}\n19", "second": f"{again}{second[1:]}\n20", "third": f"{again}{third[1:]}\n21"}
    assert understood(**parts).task == understood(**parts | {"first": first}).task == understood().task
    together = {"first": first, "second": second, "third": f"{third}\n19\n20\n21"}
    assert understood(**together).task == understood().task
    assert read_statement(statement(**parts).replace("\n", " ")).chosen() == understood().task


def test_a_mixed_up_name_is_read_with_a_warning():
    reading = understood(first=ONE_HEAP["first"].replace("Ваня", "Вася"))
    assert [str(warning) for warning in reading.warnings] == ["“Вася” was read as “Ваня”."]


def test_an_editors_numbers_of_lines():
    lines = (f"{n:2}  # {line}" for n, line in enumerate(ONE_HEAP.values(), 1))
    assert read_statement("\n".join(lines)).chosen() == understood().task


WORKED = (
    after("Ключевая клетка — 23, из неё выйдет 69.\nОтвет: 22", "first")
    | after("Туда попадают из 20 и из 21.\nОтвет: 20 21", "second")
    | after("Ответ: 19")
)


def test_unmarked_working_is_set_aside_when_every_printed_answer_agrees():
    reading = understood(**WORKED)
    assert reading.task == understood().task
    assert [aside.text for aside in reading.set_aside if aside.kind == "solution"] == [
        "Ключевая клетка — 23, из неё выйдет 69",
        "Туда попадают из 20 и из 21",
    ]


@pytest.mark.parametrize(
    "parts",
    [
        after("Ответ: 18"),
        after(""),
        after("Из 23 утраивать запрещено.\nОтвет: 19"),
        after("Палиндромы сгорают.\nОтвет: 19"),
    ],
    ids=["an answer differs", "an answer is missing", "a ban", "no numbers"],
)
def test_other_unmarked_text_is_read(parts):
    assert not read_statement(statement(**WORKED | parts)).answerable


@pytest.mark.parametrize(
    "mess", [str.lower, lambda text: text.replace(".\n", "\n")], ids=["no capitals", "no full stops"]
)
def test_sentences_are_told_apart_without_their_marks(mess):
    example = "Например, из 10 камней можно получить 12 или 30 камней. Других правил нет."
    text = statement(moves=f"{ONE_HEAP['moves']} {example}")
    for layout in (text, text.replace("\n", " ")) if mess is str.lower else (text,):
        assert read_statement(mess(layout)).chosen() == understood().task


def test_a_chat_names_its_author_before_each_number():
    lines = (f"Ученик: {ONE_HEAP[part].removeprefix('Задание ')}" for part in ("second", "third"))
    reading = understood(first="", second="\n".join(lines), third="")
    assert reading.task.questions == understood().task.questions[1:]
