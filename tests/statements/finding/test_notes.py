"""What a document says of its games' rules outside them."""

import pytest

from solvers.statements import games_in_text
from tests.statements.finding.parts import (
    SOLUTION,
    THEORY,
    answers,
    answers_in,
    game,
    key,
    other_task,
    questions,
    rules,
)

BAN = "нельзя повторять ход соперника"


def touched(note, at, after=""):
    """The games of three whose answers are not those of their own text alone."""
    lines = [f"Задача {n}. {game(60 + n)}{after}" for n in (1, 2, 3)]
    lines.insert(at, note)
    games = games_in_text("\n".join(lines))
    return [n for n, found in enumerate(games, 1) if found.task != games_in_text(game(60 + n))[0].task]


@pytest.mark.parametrize("at", [0, 1, 3])
@pytest.mark.parametrize(
    "note",
    [
        "Обратите внимание: сегодня во всех играх первым ходит Ваня.",
        "Сделавший последний ход проигрывает во всех задачах.",
        f"Если не сказано иное, {BAN}.",
        "Правила для всех игр:\n• в куче не может быть больше 100 камней",
        "В каждой игре Ваня один раз может не ходить.",
        "В каждой задаче в ответе укажите сумму найденных значений.",
        "Для всей подборки: за утроение игрок отдаёт следующий ход.",
        "В каждой задаче S < 30.",
        "Решите задачи для случая, когда начинает Ваня.",
        "В каждой задаче в ответ пишите S - 1.",
        "Ваня младше, поэтому первым во всех играх ходит он.",
        f"Во всех играх {BAN}, например утраивать после утроения.",
    ],
)
def test_a_note_for_all_games_reaches_them_from_any_place(note, at):
    assert touched(note, at) == [1, 2, 3]


@pytest.mark.parametrize("at", [0, 3])
@pytest.mark.parametrize(
    "note",
    [
        "В задачах 2-3 выигрывает тот, кто не ходил последним.",
        "Игру начинает Ваня (№2 и №3).",
        "Для задач 2 и 3 порог увеличен на 10.",
    ],
)
def test_a_note_reaches_the_games_that_it_names(note, at):
    found = touched(note, at, f"\n{SOLUTION}")
    assert found == [2, 3]


@pytest.mark.parametrize("note", ["Теперь первым ходит Ваня.", "Внимание! Дальше S чётно.", f"С этого места {BAN}."])
def test_a_note_after_a_solution_reaches_the_games_below(note):
    assert touched(note, 1, f"\n{SOLUTION}") == [2, 3]


@pytest.mark.parametrize(
    "note",
    [
        "Первым ходит Ваня.",
        "Домашнее задание\nРазрешается один раз пропустить ход.",
        "Договоримся, что тот, кто получил больше 100 камней, проиграл.",
        "Петя уступает первый ход Ване.",
        "В ответах указывайте не сами значения S, а их количество.",
        "Жребий выпал Ване, ему и ходить.",
        "Куча вмещает 100 камней.",
        "Решайте, полагая, что Петя ждёт, пока сходит Ваня.",
        "Тема: выигрышная стратегия\nИгроки дали слово не повторяться.",
        "Ваня ходит дважды",
        f"{THEORY}\nВо всех задачах ниже Ване доступно только сложение.",
        f"{THEORY}\nИтак, во всех задачах Ваня опережает Петю.",
        f"Не забывайте, что {BAN}.",
        "Как обычно, утраивать кучу можно только один раз.",
        "Повторять свой ход запрещено, об этом часто забывают.",
        "Если камней вышло больше 90, надо считать победителем другого.",
        "Рассмотрим случай, когда начинает Ваня.",
        f"Как решать\nПусть ходит Петя. Помните, что {BAN}.",
        "На этом занятии добавим ещё ход +5.",
        "Берите только позиции, где S меньше 30.",
        "Ищите ответ среди кратных трём.",
        "Петя и Ваня обменялись ролями.",
        "Решайте с учётом того, что утроение стоит двух ходов.",
    ],
)
def test_a_rule_at_the_top_needs_to_name_no_game(note):
    assert touched(note, 0) == [1, 2, 3]


@pytest.mark.parametrize("at", [0, 1, 3])
@pytest.mark.parametrize(
    "note",
    [
        "P. S. В задаче 2 не 62, а 90.",
        "Во второй задаче 62 исправьте на 90.",
        "В задаче 2 пусть будет 90.",
        "В задаче 2 найдите наименьшее S.",
        "Выводы\nВ задаче 2 ошибка, порог равен 90.",
    ],
)
def test_a_correction_reaches_the_game_that_it_names(note, at):
    assert 2 in touched(note, at)


@pytest.mark.parametrize(("at", "games"), [(1, [2, 3]), (3, [1, 2, 3])])
def test_a_rule_that_opens_like_a_game(at, games):
    assert touched("Ребята играют по очереди, но первым ходит Ваня.", at) == games


def test_an_advertisement_with_a_correction_is_kept():
    assert touched("Подписывайтесь на канал! Там поправка: 90 вместо 63.", 3) == [3]
    assert touched("Подписывайтесь на канал!", 3) == []


@pytest.mark.parametrize(
    "line",
    [
        "Не выходит? Проверьте, не зациклилась ли рекурсия.",
        "Удачи! Сдать не позже чем в пятницу, до 18:00.",
        "Далее пойдут две кучи. Код менять почти не придётся.",
        "Подсказка: начните с позиций, где до победы один ход.",
        "Для самопроверки:\n1) 20\n2) 6 18",
        "Поехали!\n\nУровень 2\n",
    ],
)
def test_talk_of_the_lesson_after_the_questions_costs_no_game(line):
    assert touched(line, 1) == []


@pytest.mark.parametrize(
    "line",
    [
        "Выберите простое. Удачи!",
        "Ответы перемножьте и пришлите в чат.",
        "В коде замените сложение вычитанием.",
        "На уроке было иначе: здесь утроения нет.",
        "Подсказка: в таблице учтите, что Ваня пасует.",
    ],
)
def test_a_change_among_such_talk_stops_the_answer(line):
    assert 1 in touched(line, 1)


@pytest.mark.parametrize(
    ("advice", "answer"), [("Строгий знак легко спутать с нестрогим.", key(80)), ("Ваня здесь не утраивает.", None)]
)
def test_advice_under_its_heading_above_an_unnumbered_game(advice, answer):
    found = answers_in("# Ловушка 1", game(70), "# Ловушка 2", advice, game(80))
    assert list(found.values()) == [key(70), answer]


def test_a_story_among_one_games_rules_is_no_note_for_the_others():
    story = game(70).replace("На столе", "Сегодня у Вани два помощника. На столе")
    assert answers_in(f"1) {story}", f"2) {game(80)}")["2"] == key(80)


def test_a_rule_among_numbered_instructions():
    lines = ["1. Работайте молча.", "2. Выигрывает тот, кто не делал последнего хода.", f"Задача 1. {game(70)}"]
    assert not any(answers_in(*lines, f"Задача 2. {game(80)}").values())


def test_the_doubt_quotes_the_note_and_confirming_the_text_lifts_it():
    note = "Ваня ходит первым, если не оговорено иное."
    first, _second = games_in_text("\n".join([note, f"1) {game(70)}", f"2) {game(80)}"]))
    assert note in str(first.doubt) and note in first.doubt.to("ru")
    assert answers([first.repaired(first.text)]) == {"1": key(70)}


@pytest.mark.parametrize(
    "text",
    [
        THEORY,
        "Первым ходит Петя.",
        "Во всех задачах речь идёт об одной куче камней.",
        "Внимание! Не путайте «неудачный ход Пети» и «любой ход Пети».",
        "Как решать\nВ задании 20 Петя выигрывает вторым ходом. Из проигрышной позиции нельзя сделать ход в такую же.",
        "Урок 14. Теория игр: одна куча, запрет повторного хода",
        "Пользоваться телефоном в ходе работы запрещено.",
        "В некоторых задачах повторять ход нельзя: читайте условие внимательно.",
        "Если повторять ход нельзя, храните последний ход в параметре.",
        "В каждой задаче постройте дерево игры и опишите стратегию Пети.",
        "В задачах 1–2 одна куча. За каждую задачу даётся 3 балла.",
        "Выясните, кто ходит первым и когда игра заканчивается.",
        "Немного теории\nВ заданиях 19–21 Петя и Ваня меняют число камней. Ване должно повезти дважды.",
        "Как решать\nВажно! Смотрите, какое S нужно. «Не более» значит «меньше или равно».",
        "Стратегия — это план. Пусть за ход можно добавить 5 камней. Тогда позиция 3 выигрышная.",
        "Содержание\n1. Одна куча\n2. Игры с ограничением на ходы",
        "Частые ошибки\n• не замечают, что Петя не должен выигрывать первым ходом.",
        "Теория\nЕсли и сильнейший ход мал, за один ход выиграть нельзя.",
        "Сначала попробуйте сыграть за Петю.",
        "Сегодня у нас в гостях Петя и Ваня.",
        "Когда куча убывает, о нуле нередко не думают.",
        "Условия различаются, например, ход повторять нельзя.",
        "В задаче 2 можно получить 3 балла. В задаче 3 уложитесь в 10 минут.",
        "Игрок — участник игры. Желаем побед!",
        "7. В коде только две буквы: S и X. Первый ход ведёт из узла 1. Определите длину кода.",
    ],
)
def test_theory_advice_and_a_note_that_changes_nothing_cost_no_game(text):
    assert touched(text, 0) == []


@pytest.mark.parametrize(
    ("top", "task", "answer"),
    [
        ("В заданиях 19–21 первым ходит Ваня.", "", None),
        ("", "Петя перебирает все варианты слов, в которых буквы не могут повторяться.", key(70)),
        ("", "Примечание. Робот не может ходить сквозь стены.", key(70)),
    ],
)
def test_in_a_paper(top, task, answer):
    lines = [top, f"17. {other_task(17)}\n{task}", f"18. {other_task(18)}", f"19. {rules(70)}"]
    assert answers_in(*lines, questions(heading="{}.").removeprefix("19. ")) == {"19": answer}


@pytest.mark.parametrize(
    "title", ["Поддавки", "Без повторов", "Первым ходит Ваня", "Игра до 50", "Только чётные S", "Утроение один раз"]
)
def test_a_title_that_tells_of_a_rule_which_the_game_lacks(title):
    assert 2 in touched(title, 1)


@pytest.mark.parametrize("title", ["Одна куча", "Игра до 62", "Начинает Петя", "Повторение"])
def test_a_title_that_the_game_bears_out(title):
    assert 2 not in touched(title, 1)


def variants(top):
    return [top, *(line for n in (1, 2) for line in (f"Вариант {n}", rules(60 + n), questions()))]


@pytest.mark.parametrize(
    "top", ["Поддавки", "Везде ответ записывайте в порядке убывания.", "Ответы пишите от большего к меньшему."]
)
def test_what_stands_above_the_variants_concerns_each(top):
    assert [game.task for game in games_in_text("\n".join(variants(top)))] == [None, None]


@pytest.mark.parametrize("top", ["Одна куча", "Ответы записывайте в порядке возрастания."])
def test_what_the_variants_bear_out_stops_none(top):
    assert [len(game.task.questions) for game in games_in_text("\n".join(variants(top)))] == [3, 3]
