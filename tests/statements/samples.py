"""A statement in our own words, built from parts that a test can replace one at a time."""

from solvers.statements import read_statement

ONE_HEAP = {
    "players": "Петя и Ваня играют в такую игру.",
    "heaps": "На столе лежит куча камней.",
    "turns": "Ходят по очереди, начинает Петя.",
    "moves": "Своим ходом игрок может положить в кучу 2 камня или утроить число камней в ней.",
    "end": "Партия заканчивается, как только в куче окажется не менее 70 камней.",
    "winner": "Побеждает тот, кто ходил последним.",
    "start": "Изначально в куче лежит S камней, 1 ≤ S ≤ 69.",
    "first": "Задание 19. Определите наименьшее S, при котором Ваня побеждает первым ходом при любой игре Пети.",
    "second": "Задание 20. Определите два наибольших значения S, при которых Петя не может победить сразу, "
    "но побеждает вторым ходом, как бы ни играл Ваня.",
    "third": "Задание 21. Определите наибольшее S, при котором Ваня может гарантированно победить первым или вторым "
    "ходом, но не может гарантированно победить первым.",
}
TWO_HEAPS = ONE_HEAP | {
    "heaps": "На столе лежат две кучи камней.",
    "moves": "Своим ходом игрок может положить в любую кучу 2 камня или утроить число камней в любой куче.",
    "end": "Партия заканчивается, как только в двух кучах вместе окажется не менее 70 камней.",
    "start": "Изначально в первой куче лежит 4 камня, а во второй S камней, 1 ≤ S ≤ 65.",
}
SHRINKING = ONE_HEAP | {
    "moves": "Своим ходом игрок может взять из кучи 2 камня или уменьшить кучу втрое с округлением вниз.",
    "end": "Партия заканчивается, как только в куче останется не более 15 камней.",
    "start": "Изначально в куче лежит S камней, S > 15.",
}


def statement(base=ONE_HEAP, **parts):
    return "\n".join(part for part in (base | parts).values() if part)


def understood(base=ONE_HEAP, **parts):
    """The reading of a statement in which every phrase must be accounted for."""
    reading = read_statement(statement(base, **parts))
    troubles = [f"{c.phrase}: {c.meaning}" for c in reading.clauses if c.status in ("unknown", "skipped")]
    assert reading.answerable and not reading.unread, troubles or [str(text) for text in reading.obstacles]
    return reading
