"""Other words for the same game give the same task; words that are nearly the same and change it are declined."""

import pytest

from solvers.statements import read_statement
from tests.statements.samples import ONE_HEAP, TWO_HEAPS, statement, understood

SECOND = "Задание 20. Определите два наибольших значения S, при которых "
THIRD = "Задание 21. Определите наибольшее S, при котором "
SAME = {
    "players": [
        "Два пирата, Петя и Ваня, нашли кучу камней и придумали игру. Пираты ходят по очереди.",
        "Теория игр. Выигрышная стратегия. Одна куча\nПетя с Ваней играют в игру с такими правилами.",
        "Тип 19 № 1234\ni\nДва друга, Петя и Ваня, решили поиграть в камни. Правила игры таковы.",
    ],
    "turns": [
        "Ходят мальчики попеременно, первым ходит Петя, вторым – Ваня.",
        "Ходы совершаются по очереди, первый ход принадлежит Пете.",
    ],
    "moves": [
        "Ходом считается добавление двух камней или утроение кучи.",
        "За ход можно:\nдобавить 2 новых камня\nсделать так, чтобы камней стало втрое больше",
        "Во время хода игрок может по своему выбору положить 2 камня или сделать кучу втрое больше.",
        "Ход состоит в добавлении двух камней либо в увеличении кучи втрое.",
        "За ход можно увеличить кучу либо на 2, либо в 3 раза. Пропускать ход нельзя.",
        "За ход можно прибавить к числу камней 2 или умножить его на\n3. Камней у игроков всегда достаточно.",
    ],
    "end": ["Партия считается завершённой, когда в куче набирается не менее 70-ти камней."],
    "winner": [
        "Победу одерживает тот, кто ходил последним, а его соперник проигрывает.",
        "Для победы нужно первым собрать не менее 70 камней.",
    ],
    "start": [
        "Пусть S – исходное число камней, 1 ≤ S ≤ 69. Во всех случаях обосновывайте свой ответ.",
        "Игра начинается с S камней, 1 ≤ S ≤ 69.",
    ],
    "second": [
        "Задание 20. В условиях прошлой задачи определите два наибольших значения S, при которых у Пети нет "
        "возможности победить сразу, однако он побеждает вторым, как бы ни играл Ваня.",
        ONE_HEAP["second"] + " Каждое число впишите в отдельную ячейку таблицы.\nПоказать ответ и решение",
    ],
    "third": [
        THIRD + "Ваня может гарантированно победить 1 или 2 ходом, но наверняка победить сразу он не может.",
        THIRD + "верны оба утверждения: (а) Ваня всегда побеждает либо первым, либо вторым ходом и (б) Ваня не может "
        "обеспечить себе победу первым ходом.",
        ONE_HEAP["third"] + "\nВаш ответ:\nПроверить\nРаздел кодификатора: 1.2 Игры",
    ],
}


@pytest.mark.parametrize(("part", "text"), [(part, text) for part, texts in SAME.items() for text in texts])
def test_other_words_give_the_same_task(part, text):
    assert understood(**{part: text}).task == understood().task


@pytest.mark.parametrize("mistake", ["в случае ошибки Пети", "если Петя ошибётся", "хотя бы при одном ходе Пети"])
def test_a_win_that_needs_a_mistake(mistake):
    reading = understood(first=f"Определите наименьшее S, при котором Ваня победит первым ходом {mistake}.")
    assert reading.task.questions[0].when == "can_win(second, 1)"


@pytest.mark.parametrize(
    ("base", "part", "text"),
    [
        (ONE_HEAP, "players", "Поддавки. Петя и Ваня играют в такую игру."),
        (ONE_HEAP, "players", "Петя и Ваня играют в игру «Поддавки»."),
        (ONE_HEAP, "turns", "Ходят по очереди, начинает Петя, затем Петя."),
        (ONE_HEAP, "moves", "За ход Петя может положить в кучу 2 камня или утроить её."),
        (
            ONE_HEAP,
            "moves",
            "За ход можно положить 2 камня или пропустить ход. Других ходов нет. Пропуск хода запрещён.",
        ),
        (ONE_HEAP, "moves", ONE_HEAP["moves"] + " Например, из 5 камней выйдет 7 или 15, и соперник берёт 1 камень."),
        (ONE_HEAP, "moves", ONE_HEAP["moves"] + " Например, из 4 камней выйдет 6 или 12 (утроение доступно не всем)."),
        (ONE_HEAP, "turns", ONE_HEAP["turns"] + " Описать стратегию значит описать ходы, меняясь местами."),
        (ONE_HEAP, "moves", "За ход можно положить 2 камня или утроить кучу, убрав один камень."),
        (ONE_HEAP, "moves", "За ход можно положить 2 камня или утроить кучу (увеличив её на 1)."),
        (ONE_HEAP, "winner", "Побеждает тот, кто первым соберёт ровно 70 камней."),
        (ONE_HEAP, "start", "Перед ходом Вани в куче лежит S камней, 1 ≤ S ≤ 69."),
        (TWO_HEAPS, "moves", "За ход можно положить в первую кучу 2 камня или утроить число камней в ней."),
        (TWO_HEAPS, "moves", "За ход можно выбрать первую кучу и положить в неё 2 камня или утроить её."),
    ],
)
def test_a_near_miss_in_the_rules_stops_the_answer(base, part, text):
    assert not read_statement(statement(base, **{part: text})).answerable


def _answered(text):
    reading = read_statement(text)
    return {question.name: question for question in reading.chosen().questions} if reading.answerable else {}


@pytest.mark.parametrize(
    "text",
    [
        SECOND + "выполняется одно условие: Петя побеждает сразу; Петя побеждает вторым ходом при любой игре Вани.",
        "Задание 20. Определите наименьшее S, при котором Петя побеждает сразу. В ответе запишите два числа.",
        SECOND + "у Вани нет возможности победить первым ходом.",
        "Задание 20. Ваня победил первым ходом после ошибки Пети. Определите наименьшее конечное число камней в куче.",
        "Задание 20. Ваня победил первым ходом после ошибки Пети. Определите наименьшее число камней перед ходом Вани.",
    ],
)
def test_a_near_miss_leaves_its_question_out(text):
    assert "20" not in _answered(statement(second=text))


@pytest.mark.parametrize("headings", [True, False])
@pytest.mark.parametrize(
    "postscript", ["В ответе укажите сумму цифр.", "Ответ запишите в двоичной системе.", "При этом S > 22."]
)
def test_a_sentence_after_a_question_is_not_handed_to_the_next(postscript, headings):
    text = statement(first=f"{ONE_HEAP['first']} {postscript}")
    if not headings:
        text = text.replace("Задание 20. ", "").replace("Задание 21. ", "")
    answered, usual = _answered(text), _answered(statement())
    assert answered.get("19") != usual["19"]
    assert answered.get("20") == usual["20"] if headings else "20" not in answered
