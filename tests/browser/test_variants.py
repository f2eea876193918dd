"""A teacher makes a class set in the browser, downloads it, and opens it again."""

import json
import re
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from playwright.sync_api import expect
from pypdf import PdfReader

from benchmarks.driver import settle
from solvers.heaps import Question, Task, parse_task
from solvers.statements.writing import write_statement
from tests.reference import naive_answers

NAMES = ["Орлова Анна", "=1+1", "<b>Ли</b> *Ян*"]


def press(page, name, role="button"):
    page.get_by_role(role, name=name).click()
    settle(page)


def downloaded(page, name):
    with page.expect_download(timeout=90_000) as download:
        page.get_by_role("button", name=name).click()
    return Path(download.value.path()).read_bytes()


def test_a_named_set_is_made_downloaded_restored_and_opened(visit):
    page = visit("variants")
    page.get_by_label("Список класса").fill("\n".join(f"{at}.\t{name}\n" for at, name in enumerate(NAMES, 1)))
    press(page, "Составить варианты")
    expect(page.locator(".st-key-variants-students li")).to_have_text(NAMES)
    expect(page.get_by_role("img", name="Лист ученика, вариант 1")).to_be_visible()
    archive = ZipFile(BytesIO(downloaded(page, "Скачать всё")))
    assert {"worksheets.docx", "solutions.pdf", "marking.xlsx", "moodle.xml", "key.pdf"} < set(archive.namelist())
    answers = json.loads(archive.read("answers.json"))
    assert answers == {n: naive_answers(parse_task(archive.read(f"tasks/{n}.toml")), 1500) for n in ("01", "02", "03")}
    sheets = PdfReader(BytesIO(archive.read("worksheets.pdf"))).pages
    assert all(name in sheet.extract_text() for name, sheet in zip(NAMES, sheets, strict=True))

    again = visit(page.url, width=390)
    assert downloaded(again, "Набор, чтобы открыть позже") == archive.read("set.json")
    assert again.evaluate("document.documentElement.scrollWidth") <= 390

    other = visit("variants?source=open", locale="en-US")
    saved = {"name": "set.json", "mimeType": "application/json", "buffer": archive.read("set.json")}
    other.locator("input[type=file]").set_input_files(saved)
    expect(other.get_by_text("3 variants are ready")).to_be_visible()
    press(other, "Answer key", "radio")
    row = other.get_by_role("row").last.get_by_role("cell")
    expect(row).to_have_text(["3", NAMES[2], *(", ".join(map(str, values)) for values in answers["03"].values())])


def test_the_task_in_hand_is_printed_and_varied(visit):
    page = visit("variants?source=own")
    own = json.loads(downloaded(page, "Набор, чтобы открыть позже"))["variants"]
    assert len(own) == 1
    page = visit("variants?source=like")
    expect(page.get_by_role("radio", name="Похожие на мою")).to_be_checked()
    page.get_by_label("Сколько вариантов").fill("2")
    page.keyboard.press("Enter")
    settle(page)
    press(page, "Составить варианты")
    like = json.loads(downloaded(page, "Набор, чтобы открыть позже"))["variants"]
    assert [variant["task"]["questions"] for variant in like] == [own[0]["task"]["questions"]] * 2
    assert all(variant["answers"] != own[0]["answers"] for variant in like)


def test_an_unread_statement_is_listed(visit):
    questions = (Question(name="19", when="L1", answer="min"),)
    text = write_statement(Task(start="S", moves=("+1", "*2"), end="a >= 129", questions=questions), "ru")
    page = visit("variants?source=texts")
    page.get_by_label("Или вставьте условия").fill(f"{text}\n{text.replace('Запас', 'По вторникам не ходят. Запас')}")
    page.keyboard.press("Tab")
    press(page, "Составить ключи")
    expect(page.get_by_text(re.compile("Условие 2 .* В набор не вошло"))).to_be_visible()
    assert json.loads(downloaded(page, "Набор, чтобы открыть позже"))["variants"][0]["answers"] == {"19": [64]}


def test_a_bank_is_dropped_picked_from_and_its_key_printed(visit):
    asked = (Question(name="19", when="L1", answer="min"),)
    tasks = {n: Task(start="S", moves=("+1", "*2"), end=f"a >= {2 * n + 21}", questions=asked) for n in range(38, 43)}
    bank = "\n".join(f"{n}) {write_statement(task, 'ru')}" for n, task in tasks.items())
    page = visit("variants?source=texts")
    page.locator("input[type=file]").set_input_files({"name": "б.txt", "mimeType": "", "buffer": bank.encode("utf-8")})
    expect(page.get_by_text("Готов ключ к 5 задачам")).to_be_visible()
    page.get_by_label("Какие задачи").fill("39–40, 42")
    key = PdfReader(BytesIO(downloaded(page, "Ключ"))).pages[0].extract_text()
    assert " ".join(key.split()).endswith("19 39 49 40 50 42 52")
    page.reload()
    expect(page.get_by_text("Готов ключ к 3 задачам")).to_be_visible()
