"""The wheel carries the whole app."""

import subprocess
import sys
import zipfile
from pathlib import Path

import psutil
from playwright.sync_api import expect

from benchmarks.driver import KAMNI, ROOT, serving
from tests.browser.actions import answers


def test_the_app_runs_from_a_wheel_in_another_folder(visit, tmp_path, monkeypatch):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    subprocess.run([*KAMNI, "variants", "--count", "2", "--seed", "1", "--out", "set"], cwd=tmp_path, check=True)
    with serving(folder=tmp_path) as server:
        page = visit("heaps", at=server)
        expect(answers(page)).to_have_text(["14", "24", "26", "23"])
        expect(page.get_by_role("heading", name="Задание 19")).to_be_visible()
        expect(page.get_by_test_id("stAppDeployButton")).to_have_count(0)
        assert Path(psutil.Process(server.pid).cwd()).samefile(tmp_path / "site" / "solvers" / "_app")
