"""What the pages rely on in Streamlit's private parts and in its markup. An upgrade that breaks one fails here."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect
from streamlit.proto.BackMsg_pb2 import BackMsg

from benchmarks.classroom import heaviest_task
from benchmarks.driver import serving, settle
from solvers.core.links import pack
from solvers.heaps import dump_task
from solvers.heaps.presets import EXAMPLE, PRESETS
from tests.browser.actions import answers, choose, fill
from tests.browser.described import button, field, option, section


def test_the_log_tells_back_from_a_link(visit):
    page = visit("")
    page.get_by_role("link", name="Решить мою задачу").click()
    choose(page, "Пример", "Пример: демоверсия ФИПИ 2026")
    page.go_back()
    page.wait_for_selector(".st-key-uses")
    settle(page)
    expect(answers(page)).to_have_text(["124", "127", "128", "132"])


def test_heavy_work_gives_way_to_the_next_click(visit, server):
    page = visit("heaps")
    page.goto(f"{server.url}/heaps?task={pack(dump_task(heaviest_task(0)))}")
    expect(page.get_by_text("Решаем")).to_be_visible()
    page.click(button("language-switch"))
    expect(page.get_by_text("Solving")).to_be_visible()
    page.get_by_role("combobox").first.click()
    page.get_by_role("option", name="FIPI demo 2026").click()
    expect(answers(page)).to_have_text(["124", "127", "128", "132"])


def test_edits_are_answered_with_patches_that_end_as_a_whole_drawing_would(visit):
    page, frames, counts, warnings = visit("heaps"), [], [], set()
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    page.reload()
    page.click(section("view-form_open"))
    page.mouse.move(0, 0)  # under the pointer a folding box shows another icon
    for goal in range(60, 66):
        settle(page)
        frames.clear()
        fill(page, "Число камней для конца игры", str(goal))
        counts.append(len(frames))
        warnings.add(page.locator(".st-key-answers").get_by_role("alert").count())
    assert min(counts) < 50 and len(warnings) > 1
    patched = page.get_by_test_id("stMain").inner_text()
    page.reload()
    expect(page.get_by_test_id("stMain")).to_have_text(patched, use_inner_text=True)


@pytest.mark.parametrize(("scheme", "colour"), [("light", "rgb(11, 98, 164)"), ("dark", "rgb(42, 120, 189)")])
def test_the_theme_is_sent_again_with_each_page(visit, scheme, colour):
    page = visit("", color_scheme=scheme)
    page.get_by_role("link", name="Решить мою задачу").click()
    expect(page.get_by_test_id("stBaseButton-primary").first).to_have_css("background-color", colour)


def test_a_box_stays_open_and_an_input_filled_though_streamlit_is_told_no_values(visit):
    page = visit("heaps")
    page.click(section("view-form_open"))
    fill(page, "Число камней для конца игры", "77")
    page.click(button("language-switch"))
    expect(page.get_by_label("Stones that end the game")).to_have_value("77")
    page.click(section("view-form_open"))
    expect(page.locator(f"{field('form-goal')} input")).to_have_count(0)


def test_a_folding_box_is_the_same_one_in_another_language(visit):
    page, sent = visit("heaps"), []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(BackMsg.FromString(frame))))
    page.reload()
    for target in (section("view-form_open"), button("language-switch")) * 3:
        page.click(target)
        settle(page)
    states = [one for message in sent for one in message.rerun_script.widget_states.widgets if "form_open" in one.id]
    assert len({one.id for one in states}) == 1 and {one.bool_value for one in states} == {True, False}


def test_an_upload_is_taken_each_time(visit):
    page = visit("heaps")
    file = {"name": "t.toml", "mimeType": "text/plain", "buffer": dump_task(PRESETS["add-four"].task).encode("utf-16")}
    for _time in range(2):
        page.locator("input[type=file]").set_input_files(file)
        expect(answers(page)).to_have_text(["29", "28", "48", "44"])
        choose(page, "Пример", "Пример: демоверсия ФИПИ 2026")


def test_text_that_was_not_sent_outlives_a_reload_but_not_another_link(visit, server):
    page = visit("heaps")
    page.click(section("view-form_open"))
    goal = page.locator(f"{field('form-goal')} input")
    goal.fill("77")
    page.reload()
    expect(answers(page).first).to_have_text("18")
    goal.fill("88")
    page.goto(f"{server.url}/heaps?task={pack(dump_task(replace(EXAMPLE, end='sum >= 64')))}")
    settle(page)
    expect(goal).to_have_value("64")


def test_copying_works_with_no_clipboard_interface(visit):
    page = visit("heaps")
    page.add_init_script("delete Navigator.prototype.clipboard")  # as on a plain-http address
    page.reload()
    page.click(option("view-tab", 4))
    code = page.get_by_test_id("stCode").first
    code.hover()
    code.get_by_role("button").click()
    box = page.locator(f"{field('statement-text')} textarea")
    link = code.locator("code").inner_text()
    box.press("Control+V")
    expect(box).to_have_value(link)


def test_a_lost_connection_and_a_missing_page_are_told_in_russian(visit):
    with serving() as server:
        page = visit("nowhere", at=server)
        expect(page.get_by_role("dialog")).to_contain_text("Такой страницы нет")
    notice = "getComputedStyle(document.querySelector('[data-testid=stApp]'), '::before').content"
    page.wait_for_function(f"{notice}.includes('Нет связи')")
    expect(page.get_by_role("dialog")).to_have_count(0)
