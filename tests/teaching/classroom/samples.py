"""A class set whose answers are known, and the ways into a test on it."""

from solvers import solve
from solvers.heaps.presets import EXAMPLE, PRESETS
from solvers.teaching.classroom.student import Door
from solvers.teaching.classroom.teacher import start_test
from solvers.teaching.variants import ClassSet
from solvers.teaching.variants.variant import HeapVariant

SITE = "http://127.0.0.1:8501/"


def variant(task, student=""):
    return HeapVariant(task, {name: tuple(values) for name, values in solve(task).values.items()}, student)


# The keys: 14, 24 26, 25; and 64, 32 63, 62.
SET = ClassSet((variant(EXAMPLE, "Орлова Алёна"), variant(PRESETS["demo-2024"].task, "=Белов Пётр")), "11А")


def started(class_set=SET, **settings):
    return start_test("teacher", class_set, SITE, **settings)


def joined(teacher, name, browser=None):
    pupil = Door().enter(browser or name, teacher.test().code, "")
    pupil.join(name)
    return pupil
