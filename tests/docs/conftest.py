"""One built site and its browsers, for all the tests here."""

import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from tests.docs.hosting import Host
from tests.helpers import ROOT, program

NODE_MODULES = ROOT / "tests" / "javascript" / "node_modules"
QUIET = "gpu quic background-networking component-update sync".split()
FIREFOX = {
    # Firefox's default, which Playwright turns off: each file on disk has its own storage.
    "security.fileuri.strict_origin_policy": True,
    # No traffic of its own.
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.trr.mode": 5,
    "dom.push.connection.enabled": False,
    "browser.region.network.url": "",
    # Playwright waits for ever for a page that Back restores from memory.
    "browser.sessionhistory.max_total_viewers": 0,
    # Playwright's ``reduced_motion`` does not reach Firefox.
    "ui.prefersReducedMotion": 1,
    # No spare processes, which each new context would start and never use.
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtab.preload": False,
}
# The pages drop a tap that comes too soon. So that no test depends on its own speed, their clock
# moves only when a finger comes down, and then by ``window.gap`` milliseconds.
FINGER = """{
  let now = 0;
  addEventListener("pointerdown", () => (now += window.gap ?? 1000), true);
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => now });
  performance.now = () => now;
}"""
# As a module's ``pytestmark``, or on one test, this runs it in each browser.
each_browser = pytest.mark.parametrize("browser", ["chromium", "firefox"], indirect=True)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """What ``make docs`` builds, unless ``POKER10_SITE`` names a build.

    The first parallel worker to ask builds it; the others wait.
    """
    if built := os.environ.get("POKER10_SITE"):
        return Path(built).resolve()
    program(NODE_MODULES / ".bin" / "esbuild")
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


@pytest.fixture
def host(site):
    with closing(Host(site)) as host:
        yield host


def launch_options(name):
    """How Playwright starts the system's own Chromium, or its Firefox over WebDriver BiDi."""
    if name == "firefox":
        path = program("firefox-esr", "firefox")
        return {"executable_path": path, "channel": "moz-firefox", "firefox_user_prefs": FIREFOX}
    # The shell opens no window for each context, and so takes under half the time.
    path = program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    flags = ["--no-first-run", *(f"--disable-{name}" for name in QUIET)]
    return {"executable_path": path, "args": flags}


@pytest.fixture(scope="module")
def browser(request):
    """Chromium, unless the test is marked with ``each_browser``."""
    name = getattr(request, "param", "chromium")
    options = launch_options(name)
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright[name].launch(**options)


@pytest.fixture
def visit(browser, site):
    """Opens a page from disk, on a phone with no network. Nothing may go wrong in it."""
    faults, contexts = [], []

    def visit(path, **options):
        phone = {"viewport": {"width": 375, "height": 700}, "offline": True}
        contexts.append(browser.new_context(**phone | options))
        contexts[-1].set_default_timeout(120_000)  # For a loaded machine.
        contexts[-1].add_init_script(FINGER)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda r: r.url.startswith(("file:", "data:")) or faults.append(r))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.goto(f"{site.as_uri()}/{path}")
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
