"""A teacher and three students, from the start of a test to its export; and a mock exam."""

import re
import time
from contextlib import ExitStack
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect

from benchmarks.driver import serving, settle
from solvers import dump_task
from solvers.core.links import pack
from solvers.heaps.presets import EXAMPLE
from solvers.teaching.classroom.database import database
from solvers.teaching.classroom.records import tests_where as stored_tests
from solvers.teaching.variants import dump_set
from tests.browser.actions import choose, fill, press
from tests.teaching.classroom.samples import SET, started

MARKUP = "<b>Ян</b> *x* [a](b) :smile:"
DECLINED = "входит в тест, который сейчас идёт"
SEED = 987654321


def answer(page, question, *numbers):
    for cell, number in enumerate(numbers, 1):
        page.get_by_label(f"Ответ на задание {question}, клетка {cell}").fill(number)
    box = page.locator(f".st-key-exam-question-{question - 19}")
    box.get_by_role("button", name="Сохранить ответ").click()
    expect(box).to_contain_text(f"Сохранено: {' '.join(numbers)}")


def is_connected(page, wanted):
    app = expect(page.get_by_test_id("stApp"))
    (app.to_have_attribute if wanted else app.not_to_have_attribute)(
        "data-test-connection-state", "CONNECTED", timeout=90_000
    )


@pytest.fixture
def servers(tmp_path, monkeypatch):
    monkeypatch.setenv("KAMNI_DATA", str(tmp_path))
    with ExitStack() as stack:
        yield stack
    database().close()


def test_a_class_test_from_start_to_export(visit, servers, tmp_path):
    server = servers.enter_context(serving(data=tmp_path))
    teacher = visit("variants?source=open", at=server)
    saved = dump_set(replace(SET, seed=SEED)).encode()
    teacher.locator("input[type=file]").set_input_files({"name": "set.json", "mimeType": "text/json", "buffer": saved})
    teacher.get_by_label("Время на тест, минут").fill("30")
    teacher.get_by_role("button", name="Начать тест на устройствах").dblclick()
    expect(teacher.locator(".k-join-code")).to_be_visible()
    (test,) = stored_tests("true")
    assert teacher.locator(".k-join-code").inner_text().replace(" ", "") == test.code
    assert test.key not in teacher.url + teacher.content()

    alyona = visit(f"exam?code={test.code}", at=server, width=390, height=844)
    choose(alyona, "Найдите себя в списке", "Орлова Алёна")
    press(alyona, "Начать тест")
    answer(alyona, 19, "14")
    alyona.reload()
    answer(alyona, 20, "24", "26")
    expect(alyona.get_by_text("Сохранено: 14")).to_be_visible()
    expect(alyona.get_by_role("timer")).to_contain_text(re.compile(r"2\d:\d\d"))
    answer(alyona, 21, "770077")

    pyotr, heard, lines = visit("", at=server), [], []
    pyotr.on("websocket", lambda socket: socket.on("framereceived", lambda frame: heard.append(frame)))
    pyotr.reload()
    press(pyotr, "Войти в тест по коду")
    fill(pyotr, "Код с экрана учителя", test.code)
    fill(pyotr, "Если вас нет в списке, введите фамилию и имя", "алена орлова")
    press(pyotr, "Начать тест")
    expect(pyotr.get_by_text("уже занято")).to_be_visible()
    choose(pyotr, "Найдите себя в списке", "=Белов Пётр")
    press(pyotr, "Начать тест")
    answer(pyotr, 19, "62")
    seen = b"".join(heard) + pyotr.evaluate("JSON.stringify([sessionStorage, localStorage, document.cookie])").encode()
    secrets = (test.key, str(SEED), "770077", "32 63", "[32, 63]", "kamni-browser")
    assert "Сохранено".encode() in seen and not [secret for secret in secrets if secret.encode() in seen]

    yan = visit("classroom?test=1", at=server)
    expect(yan.get_by_text("начат в другом браузере")).to_be_visible()
    assert yan.request.get(f"{server.url}/pulse/teacher/1").json() == {"stamp": "", "left": None}
    respelt = pack(dump_task(replace(EXAMPLE, moves=EXAMPLE.moves[::-1])))
    yan.goto(f"{server.url}/heaps?task={respelt}")
    for link in ("Решить", "Играть"):
        yan.locator(".st-key-menu").get_by_text(link, exact=True).click()
        settle(yan)
        expect(yan.get_by_text(DECLINED)).to_be_visible()

    def carry(socket):
        lines.append((socket, socket.connect_to_server()))

    yan.route_web_socket(re.compile("stream"), carry)
    yan.goto(f"{server.url}/exam?code={test.code}")
    fill(yan, "Ваши фамилия и имя", MARKUP)
    press(yan, "Начать тест")
    yan.get_by_label("Ответ на задание 19, клетка 1").fill("14")
    for end in lines[0]:
        end.close()
    while len(lines) < 2:
        yan.wait_for_timeout(200)
    is_connected(yan, True)
    expect(yan.get_by_text("Сохранено: 14")).to_be_visible()
    answer(yan, 20, "24", "27")
    expect(teacher.locator(".k-joined li")).to_have_text(["Орлова Алёна", "=Белов Пётр", MARKUP])

    assert "Traceback" not in server.output()
    servers.close()
    is_connected(pyotr, False)
    server = servers.enter_context(serving(port=server.port, data=tmp_path))
    for page in (teacher, alyona, pyotr, yan):
        is_connected(page, True)
        settle(page)
    answer(pyotr, 20, "32", "63")
    press(pyotr, "Сдать работу")
    expect(teacher.get_by_text("Подключились: 3. Сдали: 1")).to_be_visible()
    press(teacher, "Добавить 5 минут")
    expect(alyona.get_by_text("Верно.")).to_have_count(0)
    press(teacher, "Завершить тест")
    press(teacher, "Да, завершить")
    for page, score in ((alyona, 2), (pyotr, 1), (yan, 1)):
        expect(page.get_by_text(f"Ваш результат: {score} из 3")).to_be_visible()
    expect(pyotr.get_by_text("Верный ответ: 64.")).to_be_visible()
    press(yan, "Решить")
    expect(yan.locator(".st-key-answers .k-cells").first).to_be_visible()

    expect(teacher.locator(".st-key-class-grid td", has_text=MARKUP)).to_be_visible()
    teacher.locator(".st-key-class-slip-neighbour button").click()
    expect(teacher.get_by_text("Ответ ученика: 62")).to_be_visible()
    press(teacher, "На бумаге и дома")
    teacher.get_by_label("Или вставьте её ячейки").fill("Вариант\tИмя\t19\t20\t21\n2\tДома\t64\t3263\t62")
    press(teacher, "Проверить эти ответы")
    expect(teacher.get_by_text("Проверено работ: 1")).to_be_visible()

    laptop = visit(f"teacher/{test.key}", at=server)
    assert test.key not in laptop.url + laptop.content()
    with laptop.expect_download() as download:
        press(laptop, "Результаты (XLSX)")
    sheet = openpyxl.load_workbook(BytesIO(Path(download.value.path()).read_bytes())).worksheets[0]
    totals = {row[0]: row[9] for row in sheet.iter_rows(min_row=3, values_only=True)}
    assert totals == {"Орлова Алёна": 2, "=Белов Пётр": 1, MARKUP: 1, "Дома": 3}
    assert "Traceback" not in server.output()


def test_a_mock_exam_is_marked_at_the_end_and_shows_in_the_catalogue(visit):
    page = visit("practice", width=390, height=844)
    press(page, "Задачи прошлых лет")
    page.locator(".st-key-past-mock-demo-2024 button").click()
    answer(page, 19, "64")
    page.reload()
    answer(page, 20, "32", "63")
    expect(page.get_by_role("timer")).to_contain_text(re.compile(r"2[0-4]:\d\d"))
    press(page, "Завершить и узнать баллы")
    expect(page.get_by_text("Ваш результат: 2 из 3")).to_be_visible()
    press(page, "Все задачи прошлых лет")
    expect(page.locator(".st-key-past-demo-2024")).to_contain_text("решено 2 из 3")


def test_what_is_being_typed_at_the_handing_in_or_at_the_deadline_is_kept(visit, servers, tmp_path):
    server, teacher = servers.enter_context(serving(data=tmp_path)), started(minutes=10)
    page = visit(f"exam?code={teacher.test().code}", at=server)
    fill(page, "Если вас нет в списке, введите фамилию и имя", "Орлова Алёна")
    press(page, "Начать тест")
    first, last = (page.get_by_label(f"Ответ на задание {question}, клетка 1") for question in (19, 21))
    first.fill("14")
    press(page, "Сдать работу")
    press(page, "Вернуться к работе")
    expect(first).to_have_value("14")
    last.fill("25")
    with database().writing() as connection:
        connection.execute("UPDATE tests SET deadline = ?", (time.time() + 8,))
    expect(page.get_by_text("Сохранённые ответы уже у учителя")).to_be_visible()
    teacher.add_time(5)
    expect(last).to_have_value("25")
    settle(page)
    assert teacher.students()[0].typed == {"19": "14", "21": "25"}
