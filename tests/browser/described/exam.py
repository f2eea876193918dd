from urllib.parse import urljoin

from tests.browser.actions import fill, press
from tests.browser.described import Described, Typed, button, classroom


def join(page):
    code = page.locator(".k-join-code").inner_text().replace(" ", "")
    page.goto(urljoin(page.url, f"exam?code={code}"))
    fill(page, "Ваши фамилия и имя", "Ли Ян")
    press(page, "Начать тест")


PAGE = Described(
    path=classroom.PAGE.path,
    shows=".k-saved",
    opening=(button("class-start-devices"), join),
    typed=(Typed("*-0-0", ("14", "15")), Typed("*-2-0", ("25", "26"))),
    clicks=(button("exam-save-0"), button("exam-save-1")),
)
