import socket
import threading
from contextlib import contextmanager
from dataclasses import dataclass

import pytest
import uvicorn
from homes import copied_home
from playwright.sync_api import sync_playwright
from scripted_model import ScriptedModel

from buckstop.design.workbench import Workbench
from buckstop.team.accounts import add_user
from buckstop.team.local_worker import local_worker
from buckstop.web.app import create_app

PASSWORD = "correct horse 电池"


@dataclass
class Site:
    url: str
    model: ScriptedModel


@pytest.fixture(scope="module")
def site(seeded_database, tmp_path_factory):
    """A real server with a worker, an engineer and a reviewer."""
    model = ScriptedModel("Done.")
    with (
        copied_home(seeded_database, tmp_path_factory.mktemp("site")),
        Workbench() as bench,
        local_worker(bench.database),
        socket.create_server(("127.0.0.1", 0)) as listener,
    ):
        for role in ("engineer", "reviewer"):
            add_user(bench.database, role, role, PASSWORD)
        server = uvicorn.Server(uvicorn.Config(create_app(bench, None, model.client()), log_level="warning", ws="none"))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield Site(f"http://127.0.0.1:{listener.getsockname()[1]}", model)
        server.should_exit = True
        thread.join()
    model.close()


@pytest.fixture(scope="module")
def browser(chromium):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def logged_in(browser, site):
    """Gives a page. On leaving, there must have been no console error and no request to another host."""

    @contextmanager
    def opened(name, locale="en-US"):
        context = browser.new_context(base_url=site.url, locale=locale, viewport={"width": 1440, "height": 900})
        context.set_default_timeout(90_000)
        page, faults = context.new_page(), []
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda each: each.url.startswith((f"{site.url}/", "data:")) or faults.append(each.url))
        page.goto("/")
        page.fill("[name=name]", name)
        page.fill("[name=password]", PASSWORD)
        with page.expect_navigation():
            page.keyboard.press("Enter")
        yield page
        context.close()
        assert faults == []

    return opened
