"""The nginx configuration of docs/school.md, with three processes behind it."""

import re
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from io import BytesIO
from types import SimpleNamespace

import openpyxl
import psutil
import pytest
from playwright.sync_api import expect

from benchmarks.driver import ROOT, serving
from solvers.teaching.variants import dump_set
from tests.browser.actions import choose, press
from tests.browser.test_class_test import answer
from tests.teaching.classroom.samples import SET

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
AROUND = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    log_format route '$kamni_browser $upstream_addr';
    access_log routes.log route;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path unused; uwsgi_temp_path unused; scgi_temp_path unused;
    include site.conf;
}
"""


@contextmanager
def proxy(folder, servers):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    site = re.search(r"(?s)```nginx\n(.*?)```", (ROOT / "docs" / "school.md").read_text("utf-8"))[1]
    site = re.sub(r":850(\d);", lambda found: f":{servers[int(found[1]) - 1].port};", site)
    (folder / "site.conf").write_text(site.replace("listen 80;", f"listen 127.0.0.1:{port};"))
    (folder / "nginx.conf").write_text(AROUND)
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            while process.poll() is None:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.05)
            yield SimpleNamespace(url=f"http://127.0.0.1:{port}")
        finally:
            process.kill()


def ports_of(context, folder):
    """Those of the processes that have answered this browser."""
    (secret,) = (cookie["value"] for cookie in context.cookies() if cookie["name"] == "kamni-browser")
    return {int(port) for port in re.findall(rf"(?m)^{secret} \S+:(\d+)$", (folder / "routes.log").read_text())}


@pytest.mark.skipif(not NGINX, reason="needs nginx")
def test_a_class_test_runs_across_processes(visit, browser, tmp_path):
    with ExitStack() as stack:
        servers = [stack.enter_context(serving(data=tmp_path)) for _process in range(3)]
        school = stack.enter_context(proxy(tmp_path, servers))
        teacher = visit("variants?source=open", at=school)
        saved = {"name": "set.json", "mimeType": "text/json", "buffer": dump_set(SET).encode()}
        teacher.locator("input[type=file]").set_input_files(saved)
        press(teacher, "Начать тест на устройствах")
        code = teacher.locator(".k-join-code").inner_text().replace(" ", "")

        by_port = {}  # browsers at one address, until each process has got one
        for _attempt in range(60):
            context = stack.enter_context(browser.new_context(locale="ru-RU"))
            context.request.get(school.url, headers={"Accept": "text/html"})
            for _request in range(2):  # nginx logs a request after answering it
                context.request.get(f"{school.url}/_stcore/health")
            by_port[ports_of(context, tmp_path).pop()] = context
            if len(by_port) == len(servers):
                break
        assert set(by_port) == {server.port for server in servers}

        (teachers,) = ports_of(teacher.context, tmp_path)
        elsewhere = next(server for server in servers if server.port != teachers)
        student = visit(f"exam?code={code}", at=school, context=by_port[elsewhere.port])
        choose(student, "Найдите себя в списке", "Орлова Алёна")
        press(student, "Начать тест")
        answer(student, 19, "14")
        expect(teacher.locator(".k-joined")).to_have_text("Орлова Алёна")
        assert ports_of(student.context, tmp_path) == {elsewhere.port}

        psutil.Process(elsewhere.pid).kill()
        student.reload()
        expect(student.get_by_text("Сохранено: 14")).to_be_visible()
        answer(student, 20, "24", "26")
        with teacher.expect_download() as download:
            press(teacher, "Результаты (XLSX)")
        sheet = openpyxl.load_workbook(BytesIO(download.value.path().read_bytes())).worksheets[0]
        assert {row[0]: row[9] for row in sheet.iter_rows(min_row=3, values_only=True)}["Орлова Алёна"] == 2
        assert ports_of(teacher.context, tmp_path) == {teachers}
        assert not any("Traceback" in server.output() for server in servers)
