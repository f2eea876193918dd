"""What the real server sends to whom during a class test, heard with no browser."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from benchmarks import class_tests
from benchmarks.driver import serving
from benchmarks.tab import opened, pulse
from solvers import dump_task
from solvers.core.links import pack
from solvers.heaps.presets import EXAMPLE
from solvers.teaching.classroom.database import database
from solvers.teaching.classroom.teacher import start_test
from tests.teaching.classroom.samples import SET, joined

TEACHER, STUDENT, STRANGER = (letter * 32 for letter in "tsx")
SEED = 987654321
TASK = f"task={pack(dump_task(replace(EXAMPLE, moves=EXAMPLE.moves[::-1])))}"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("tests")
    with pytest.MonkeyPatch.context() as patch, serving(data=data) as server:
        patch.setenv("KAMNI_DATA", str(data))
        yield server
        database().close()


@pytest.fixture
def teacher(server):
    seen = len(server.output())
    yield (teacher := start_test(TEACHER, replace(SET, seed=SEED), server.url, 30))
    teacher.delete()
    assert "Traceback" not in server.output()[seen:], server.output()[seen:]


def awaited(coroutine):
    """In a thread of its own: after any browser test, Playwright's loop is running in this one."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, coroutine).result()


def drawn(server, browser, page, query, *buttons):
    async def draw():
        async with opened(server, browser, page, query) as tab:
            await tab.act()
            for button in buttons:
                await tab.act(button=button)
            return tab

    return awaited(draw())


def test_a_student_hears_no_key_no_seed_and_no_other_answer_until_the_end(server, teacher):
    test = teacher.test()
    joined(teacher, "Орлова Алёна").save("19", ["770077"])
    names = drawn(server, STUDENT, "exam", f"code={test.code}")
    assert names.shows("Белов") and not names.shows("Орлова") and not names.shows("камн")
    joined(teacher, "Белов Пётр", STUDENT).save("19", ["62"])
    sheet = drawn(server, STUDENT, "exam", f"code={test.code}")
    secrets = (test.key, STUDENT, str(SEED), "770077", "Орлова", "32 63", "32, 63", "ерный ответ", "Неверно")
    assert sheet.shows("Сохранено: 62") and not list(filter(sheet.shows, secrets))
    teacher.end()
    marks = drawn(server, STUDENT, "exam", f"code={test.code}")
    assert marks.shows("Верный ответ: 32 63") and marks.shows("0 из 3") and not list(filter(marks.shows, secrets[:5]))
    assert not drawn(server, STRANGER, "exam", f"code={test.code}").shows("камн")


def test_the_teachers_screen_is_the_teachers_alone_and_never_holds_the_key(server, teacher):
    test, name = teacher.test(), "<b>Ян</b>"
    joined(teacher, name, STUDENT).save("19", ["770077"])
    refused = drawn(server, STUDENT, "classroom", f"test={test.id}")
    assert refused.shows("в другом браузере") and not refused.shows("Ян")
    assert [awaited(pulse(server, who, f"teacher/{test.id}")) for who in (STUDENT, TEACHER)] == ["", "2"]
    projector = drawn(server, TEACHER, "classroom", f"test={test.id}&projector=1")
    assert projector.shows(test.code) and not list(filter(projector.shows, (test.key, TEACHER, str(SEED), "770077")))
    grid = drawn(server, TEACHER, "classroom", f"test={test.id}", "class-end-yes")
    assert grid.shows("770077") and grid.shows("<td>&lt;b&gt;Ян") and not grid.shows(test.key)
    example = drawn(server, TEACHER, "classroom", f"test={test.id}&projector=1", "class-slip-other")
    assert example.shows("Ответ ученика: 770077") and not example.shows("Ян<") and not example.shows("Ян&")


def test_a_students_stamp_changes_only_with_what_concerns_them(server, teacher):
    def stamp():
        return awaited(pulse(server, STUDENT, f"student/{teacher.test_id}"))

    joined(teacher, "Белов Пётр", STUDENT)
    before = stamp()
    joined(teacher, "Орлова Алёна").save("19", ["1"])
    assert stamp() == before
    teacher.add_time(5)
    assert stamp() not in ("", before)


@pytest.mark.parametrize(
    ("page", "query"),
    [
        ("heaps", TASK),
        ("play", TASK),
        ("lesson", f"mode=reveal&{TASK}"),
        ("lesson", f"mode=program&{TASK}"),
        ("practice", TASK),
        ("variants", "set=" + pack(json.dumps({"source": "own", "made": True})) + f"&{TASK}"),
    ],
    ids=lambda value: value[:11],
)
def test_the_other_pages_decline_its_game_though_the_teacher_has_just_solved_it(server, teacher, page, query):
    declined = "входит в тест"
    assert not drawn(server, TEACHER, page, query).shows(declined)
    assert drawn(server, STUDENT, page, query).shows(declined)
    teacher.end()
    assert not drawn(server, STUDENT, page, query).shows(declined)


def test_students_who_hand_in_at_once_lose_no_answer(server, monkeypatch):
    monkeypatch.setattr(class_tests, "JOINING", 0)
    assert awaited(class_tests.lesson(server, SET, None))
