import os
import shutil

import pytest


def program(purpose, *names):
    """The path of a program that a test needs. Without it the test is skipped, except in CI."""
    for name in names:
        if path := shutil.which(name):
            return path
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{purpose} need {names[0]} on PATH")


@pytest.fixture(scope="session")
def libreoffice():
    return program("Document tests", "soffice", "libreoffice")


@pytest.fixture(scope="session")
def chromium():
    """The headless shell, where there is one, is the same engine with no windows to build."""
    return program(
        "Browser tests", "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"
    )


@pytest.fixture(autouse=True)
def english_console(monkeypatch):
    """The command speaks the system's language; tests must not depend on the system."""
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


@pytest.fixture(autouse=True, scope="session")
def own_data_folder(tmp_path_factory):
    """No test reads or writes the class tests of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KAMNI_DATA", str(tmp_path_factory.mktemp("data")))
        yield
