"""Parts to build documents from, and what a naive search says of their games."""

from functools import cache

from solvers import solve
from solvers.statements import games_in_text
from tests.statements.samples import ONE_HEAP

OPENING = "Два игрока, Петя и Ваня, играют в такую игру. На столе лежит куча камней. Ходят по очереди, начинает Петя."
QUESTIONS = {
    "L1 min": ONE_HEAP["first"][12:],
    "W2 top": ONE_HEAP["second"][12:],
    "L2 max": ONE_HEAP["third"][12:],
    "L1 max": ONE_HEAP["first"][12:].replace("наименьшее", "наибольшее"),
    "W2 low": ONE_HEAP["second"][12:].replace("наибольших", "наименьших"),
    "L2 min": ONE_HEAP["third"][12:].replace("наибольшее", "наименьшее"),
}
USUAL, OTHER = ("L1 min", "W2 top", "L2 max"), ("L1 max", "W2 low", "L2 min")
ALIEN = "Оля и Юля по очереди ломают шоколадку, и проигрывает та, кому ломать нечего."
SOLUTION = (
    "Решение.\n1) Рассмотрим позиции, из которых игрок выигрывает одним ходом.\n"
    "2) Значит, Ваня побеждает, когда Петя вынужден туда пойти.\n3) Переберём их в таблице."
)
THEORY = (
    "Теория\nПозиция называется выигрышной, если из неё есть ход в проигрышную.\n"
    "• для примера: два игрока по очереди берут спички, за ход можно взять одну или две; выигрывает тот, кто взял всё\n"
    "Дерево игры удобно рисовать сверху вниз."
)


def rules(goal, opening=OPENING, add=2):
    return (
        f"{opening} За один ход игрок может положить в кучу {add} камня или утроить число камней в ней. Игра "
        f"заканчивается, как только в куче окажется не менее {goal} камней. Побеждает тот, кто ходил последним. "
        f"Изначально в куче лежит S камней, 1 ≤ S ≤ {goal - 1}."
    ).strip()


def questions(kinds=USUAL, heading="Задание {}.", first=19):
    return "\n".join(f"{heading.format(n)} {QUESTIONS[kind]}".strip() for n, kind in enumerate(kinds, first))


def game(goal, kinds=USUAL, **how):
    return f"{rules(goal, **how)}\n{questions(kinds)}"


def other_task(number):
    return (
        f"Исполнитель читает из файла {number + 100} чисел и выполняет команды:\n1. Прибавить 1\n2. Умножить на 2\n"
        "Определите наибольшее число, которое напечатает программа.\nОтвет: ________."
    )


def key(goal, kinds=USUAL, add=2):
    @cache
    def plies(heap):
        """Positive for a win of the player to move."""
        after = [0 if new >= goal else plies(new) for new in (heap + add, heap * 3)]
        losing = [-n for n in after if n <= 0]
        return min(losing) + 1 if losing else -max(after) - 1

    starts = {"L1": -2, "W2": 3, "L2": -4}
    picks = {"min": slice(1), "max": slice(-1, None), "low": slice(2), "top": slice(-2, None)}
    return [[s for s in range(1, goal) if plies(s) == starts[kind[:2]]][picks[kind[3:]]] for kind in kinds]


def answers(games):
    """Each game's answers by its label; None for one that gets none."""
    return {found.label: found.task and list(solve(found.task).values.values()) for found in games}


def answers_in(*lines):
    return answers(games_in_text("\n".join(lines)))
