"""Starts Kamni under Wine in each way that a teacher does, and uses it in Chromium. .ci/windows runs this."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from playwright.sync_api import expect

from benchmarks.driver import browsing, serving, settle
from tests.browser.actions import answers, press

PYTHON, PROJECT, WORK = map(Path, sys.argv[1:])
VERSION = PYTHON.name.removeprefix("python-")
LAUNCHER = f'@if not "%1"=="-{VERSION}" exit /b 103\n@"Z:{PYTHON}/python.exe" %2 %3 %4\n'
PIPED = ("bash", "-o", "pipefail", "-c", 'echo | "$@" 2>&1 | cat', "-")


def windows(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def clicking(script: Path, *path: Path) -> list[str]:
    """The command that runs a script with these folders on PATH. Wine makes every failure's exit code 1."""
    return [
        "env",
        f"WINEPATH={';'.join(map(windows, path or [WORK]))}",
        *PIPED,
        "wine",
        "cmd",
        "/c",
        "call",
        windows(script),
    ]


def check(what: str, command: list[str], code: int, said: str) -> None:
    done = subprocess.run(command, cwd=WORK, stdout=subprocess.PIPE)
    readings = [done.stdout.decode(encoding, "replace") for encoding in ("utf-8", "cp1251")]  # Python's, and cmd's
    if done.returncode != code or not any(said in text for text in readings):
        sys.exit(f"FAILED: {what}: exit code {done.returncode}\n{readings[0]}")
    print(f"ok: {what}", flush=True)


def use(what: str, command: list[str], is_shared: bool = False) -> None:
    """Solves a task, has a program checked in the sandbox, and downloads a class set."""
    with TemporaryDirectory() as data, wine_stopped_after(), browsing(shutil.which("chromium") or "") as browser:
        # The scripts need no "app", and the data folder must be named as Windows names it.
        words = ["bash", "-c", 'exec "${@:1:$#-4}" "${@: -3}"', "-", "env", f"KAMNI_DATA={windows(Path(data))}"]
        with serving(command=[*words, *command], folder=WORK) as server:
            page = browser.new_context(locale="ru-RU").new_page()
            page.set_default_timeout(90_000)
            page.goto(server.url)
            expect(answers(page)).to_have_text(["14", "24", "26", "23"])
            expect(page.locator(".st-key-join")).to_have_count(int(is_shared))
            page.goto(f"{server.url}/heaps")
            settle(page)
            press(page, "Как решать")
            press(page, "Проверить мою программу")
            page.get_by_label("Ваша программа").fill("print('камни', 6 * 7)")
            press(page, "Запустить и проверить")
            expect(page.get_by_text("камни 42").first).to_be_attached()
            page.goto(f"{server.url}/variants")
            page.get_by_label("Список класса").fill("Орлова Алёна\nБелов Пётр")
            press(page, "Составить варианты")
            with page.expect_download(timeout=180_000) as download:
                press(page, "Скачать всё (ZIP)")
            archive = ZipFile(BytesIO(download.value.path().read_bytes()))
            assert archive.read("worksheets.pdf").startswith(b"%PDF") and "marking.xlsx" in archive.namelist()
            press(page, "Начать тест на устройствах")
            expect(page.locator(".k-join-code")).to_be_visible()
            assert Path(data, "tests.sqlite3").exists() and "Traceback" not in server.output(), server.output()
    print(f"ok: {what}", flush=True)


@contextmanager
def wine_stopped_after() -> Iterator[None]:
    """As closing the window does. It ends the programs of this WINEPREFIX alone."""
    try:
        yield
    finally:
        subprocess.run(["wineserver", "-k"])
        subprocess.run(["wineserver", "-w"])


def main(scratch: Path) -> None:
    script, store = PROJECT / "Kamni.bat", WORK / "store"
    for name in ("Kamni.bat", "Kamni-class.bat"):
        check(f"{name} inside an archive", clicking(Path(shutil.copy(PROJECT / name, scratch))), 1, "распакуйте")
        (scratch / name).unlink()
    check("no Python", clicking(script), 1, "нужен Python")
    check("only the Microsoft Store's stand-in", clicking(script, store), 1, "нужен Python")
    task = windows(PROJECT / "examples" / "task.toml")
    check("the libraries install, and a command runs", [*clicking(script, PYTHON), "solve", task], 0, "19: ")
    check(
        "the window waits after an error", [*clicking(script, PYTHON), "solve", "none.toml"], 1, "Нажмите любую клавишу"
    )
    (scratch / "py.bat").write_text(LAUNCHER, newline="\r\n")
    check("Python from a stand-in for py.exe", [*clicking(script, store, scratch), "solve", task], 0, "19: ")
    with installed_in_the_usual_folder():
        check("Python in its usual folder", [*clicking(script, store), "solve", task], 0, "19: ")
    use("the app from a double click", clicking(script, PYTHON))

    made, moved = scratch / "собрано", scratch / "Флешка учителя" / "Камни (11 класс)"
    check("the portable folder is made", [*clicking(script, PYTHON), "portable", windows(made)], 0, "Готово")
    os.renames(made, moved)
    with hidden(PYTHON), hidden(PROJECT):
        use("the app from the portable folder", clicking(moved / "Kamni-class.bat", store), is_shared=True)
    sizes = [path.stat().st_size for path in moved.rglob("*") if path.is_file()]
    print(f"The portable folder has {len(sizes)} files of {sum(sizes) // 10**6} MB")


@contextmanager
def installed_in_the_usual_folder() -> Iterator[None]:
    link = Path(os.environ["WINEPREFIX"], "drive_c", "Program Files", f"Python{VERSION.replace('.', '')}")
    link.symlink_to(PYTHON)
    try:
        yield
    finally:
        link.unlink()


@contextmanager
def hidden(folder: Path) -> Iterator[None]:
    away = folder.rename(folder.with_name(f"{folder.name} hidden"))
    try:
        yield
    finally:
        away.rename(folder)


if __name__ == "__main__":
    expect.set_options(timeout=90_000)
    with TemporaryDirectory(dir=WORK) as scratch:
        main(Path(scratch))
