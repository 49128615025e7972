"""One built site and one browser, for all the tests here."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.helpers import ROOT, program

QUIET = "gpu quic background-networking component-update sync".split()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """What ``make docs`` builds, unless ``POKER10_SITE`` names a build.

    The first parallel worker to ask builds it; the others wait.
    """
    if built := os.environ.get("POKER10_SITE"):
        return Path(built).resolve()
    shared = tmp_path_factory.getbasetemp()
    folder = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / "site"
    status = folder.with_name("site-status")
    try:
        folder.mkdir()
    except FileExistsError:
        deadline = time.monotonic() + 900
        while not status.exists() and time.monotonic() < deadline:
            time.sleep(0.2)
    else:
        plain = {name: value for name, value in os.environ.items() if name != "POKER10_SOURCE"}
        command = [sys.executable, "-m", "tools.site", folder]
        done = subprocess.run(command, cwd=ROOT, env=plain, capture_output=True, text=True)
        (folder / "log").write_text(f"{done.returncode}{done.stderr}")
        (folder / "log").rename(status)
    assert status.read_text() == "0"
    return folder


@pytest.fixture(scope="module")
def browser():
    chromium = program("chromium", "chromium-browser", "google-chrome")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        flags = ["--no-first-run", *(f"--disable-{name}" for name in QUIET)]
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture
def visit(browser, site):
    """Opens a page from disk, on a phone with no network. Nothing may go wrong in it."""
    faults, contexts = [], []

    def visit(path, **options):
        phone = {"viewport": {"width": 375, "height": 700}, "offline": True}
        contexts.append(browser.new_context(**phone | options))
        contexts[-1].set_default_timeout(120_000)  # For a loaded machine.
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("request", lambda r: r.url.startswith(("file:", "data:")) or faults.append(r))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.goto(f"{site.as_uri()}/{path}")
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
