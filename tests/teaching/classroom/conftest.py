import pytest

from solvers.teaching.classroom.database import database


@pytest.fixture(autouse=True)
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("KAMNI_DATA", str(tmp_path / "данные"))
    yield (opened := database())
    opened.close()
