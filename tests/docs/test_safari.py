"""The site for Safari 15.4: what its files use, and the players' main jobs in WebKit.

Debian's WebKit is recent, so each page first loses every API that Safari 15.4 lacks.
"""

import json
import os
import re
import shutil
import signal
import subprocess

import pytest

from poker10_ref import bots, wire
from poker10_ref.text import Words
from tests.docs import safari
from tests.docs.conftest import FINGER, NODE_MODULES
from tests.docs.test_practice import KEY, game_of
from tests.helpers import program
from tests.web.driving import OVERFLOW, keys

pytestmark = pytest.mark.slow

# Without these, a page only looks a little plainer, or is printed with other margins.
ORNAMENTS = {"font-variant-emoji", "forced-color-adjust", "text-wrap", "user-select"}
ORNAMENTS |= {"scrollbar-color", "scrollbar-width", "page", "size"}
LOOKBEHIND = r"""RegExp\(["'`][^"'`]*\(\?<[=!]"""  # In a string, where esbuild may have put it.
FAULTS = """const faults = [];
addEventListener("error", ({ message }) => faults.push(message));
addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));"""


@pytest.fixture
def loaded(site):
    """The files that the players' pages load, which are those that the worker keeps."""
    names = re.findall(r'"(fr/_static/[^"]+)"', (site / "worker.js").read_text("utf-8"))
    return [site / name for name in sorted(set(names))]


def test_the_built_scripts_have_no_newer_syntax_or_static_method(site, loaded):
    def printed(script, target):
        command = [program(NODE_MODULES / ".bin" / "esbuild"), f"--target={target}"]
        # esbuild doubts these only for the properties that Unicode has added since.
        command.append("--supported:regexp-unicode-property-escapes=true")
        # Without this, it moves some of the theme's brackets.
        command.append("--supported:function-or-class-property-access=true")
        return subprocess.check_output(command, input=script.read_bytes())

    scripts = [site / "worker.js", *(file for file in loaded if file.suffix == ".js")]
    assert {"practice.js", "search.js", "furo.js"} <= {file.name for file in scripts}
    assert [
        one.name for one in scripts if printed(one, "safari15.4") != printed(one, "esnext")
    ] == []
    newer = {".".join(path).removesuffix("_static") for path in safari.missing_apis()}
    assert {"AbortSignal.timeout", "Object.groupBy"} <= newer
    for script in scripts:
        source = script.read_text("utf-8")
        assert set(re.findall(r"\b[A-Z]\w+\.\w+", source)) & newer == set(), script.name
        assert not re.search(LOOKBEHIND, source), script.name


def test_the_style_sheets_use_nothing_newer(loaded):
    bad = "@container (width: 1px) { a:popover-open { top: 1cqw; color: color-mix(); zoom: 1 } }"
    assert safari.missing_css(bad) == {"container", "popover-open", "cqw", "color-mix"}
    sheets = [file for file in loaded if file.suffix == ".css"]
    assert {"practice.css", "rulebook.css"} <= {file.name for file in sheets}
    for sheet in sheets:
        assert safari.missing_css(sheet.read_text("utf-8")) - ORNAMENTS == set(), sheet.name


@pytest.fixture(scope="module")
def webkit():
    """Selenium's driver of Debian's WebKit, on a screen of its own."""
    command = [program("xvfb-run"), "--auto-servernum", program("WebKitWebDriver")]
    from selenium import webdriver
    from selenium.webdriver.common.utils import free_port, is_url_connectable
    from selenium.webdriver.remote.client_config import ClientConfig
    from selenium.webdriver.remote.remote_connection import RemoteConnection

    port = free_port()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    plain = os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}  # There is no graphics card.
    server = subprocess.Popen([*command, f"--port={port}"], env=plain, process_group=0, **quiet)
    try:
        until(lambda: is_url_connectable(port))
        link = RemoteConnection(client_config=ClientConfig(f"http://127.0.0.1:{port}"))
        with webdriver.Remote(link, options=webdriver.WebKitGTKOptions()) as driver:
            driver.implicitly_wait(60)
            yield driver
    finally:
        os.killpg(server.pid, signal.SIGTERM)
        server.wait()


def until(condition):
    from selenium.webdriver.support.wait import WebDriverWait

    return WebDriverWait(None, 120, 0.05).until(lambda _: condition())


class Phone:
    """Each page is left only if nothing went wrong in it."""

    def __init__(self, driver, host):
        self.driver, self.host = driver, host

    def open(self, path):
        self.check()
        self.driver.get(f"{self.host.url}{path}")

    def check(self):
        assert self.run("typeof faults === 'undefined' ? [] : faults") == []

    def run(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def tap(self, *selectors):
        for selector in selectors:
            element = self.find(selector)
            self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", element)
            element.click()

    def texts(self, selector):
        return self.run(f"[...document.querySelectorAll({selector!r})].map((e) => e.textContent)")


@pytest.fixture
def phone(webkit, host):
    host.first = f"{safari.REMOVE % json.dumps(safari.missing_apis())}; {FAULTS}; {FINGER}"
    yield (phone := Phone(webkit, host))
    phone.check()


def visit_then_lose_the_network(phone):
    phone.open("fr/index.html")
    assert (
        phone.run("[[].toSorted, AbortSignal.timeout, document.body.checkVisibility]") == [None] * 3
    )
    until(lambda: phone.run("navigator.serviceWorker.controller !== null"))
    phone.host.reachable = False


def test_a_pot_game_is_scored_with_no_network(phone):
    visit_then_lose_the_network(phone)
    phone.open("fr/score-pad.html")
    phone.find("[name=name]").send_keys("Ana")
    phone.tap("[value=pot]", "#pad form button:not([type])", *["#pad .win"] * 4, "#pad .undo")
    phone.run("window.gap = 200")
    phone.tap("#pad .undo")
    assert phone.texts(".p10-dropped") == [Words("fr").say("tap.bounce")]
    phone.open("fr/score-pad.html")
    assert phone.texts(".scores tr > :last-child") == ["3", "0", "0", "48"]
    assert phone.texts(".scores th")[0] == "Ana"


def test_a_duel_is_played_judged_and_looked_up_with_no_network(phone):
    visit_then_lose_the_network(phone)
    phone.open("fr/practice.html")
    phone.run("window.matchMedia = () => ({ matches: true })")  # The bots do not pause.
    phone.tap("[name=start]")
    while (view := game_of(phone.run(f"localStorage['{KEY}']")).view(0)).legal:
        phone.tap(*(f"[data-key='{key}']" for key in keys(wire.encode(bots.regular(view)))))
    assert Words("fr").narrate(view)[2] in phone.texts(".p10-told")[0]
    assert phone.run(OVERFLOW) == [] and phone.find(".p10-side .p10-card").size["width"] > 40

    phone.open("fr/who-wins.html")
    phone.tap("[value=low]")
    assert phone.texts("#judge output")[0].startswith("La première combinaison")
    phone.open("fr/duel.html")
    phone.tap("button[value='1']")
    assert phone.find("#stepper [data-step]:not([hidden])").get_attribute("data-step") == "2"
    phone.open("fr/search.html?q=pot")
    phone.tap("#search-results a[href^='rules.html']")
    assert phone.find("#rule-end-pot").is_displayed()


def test_a_game_starts_though_the_address_has_been_rewritten_too_often(phone):
    phone.open("en/score-pad.html")
    phone.find("[name=points]").send_keys("\ue013" * 120)  # The up arrow.
    assert "130" not in phone.run("location.search")  # WebKit has begun to refuse.
    phone.tap("#pad form button:not([type])", "#pad .win", "#pad .win")
    assert phone.texts(".scores tr > :last-child") == ["2", "0", "0"]
    assert "130 points" in phone.texts(".agreed")[0]
    until(lambda: phone.run("location.href === document.getElementById('pad-link').value"))


def test_online_no_file_is_stale(phone, tmp_path):
    host = phone.host
    host.folder, host.cache_control = shutil.copytree(host.folder, tmp_path / "site"), "max-age=999"
    visit_then_lose_the_network(phone)
    host.reachable = True
    phone.open("fr/search.html")
    for name, more in ("search.html", "<p id=news>"), ("_static/search.js", ";self.fresh = 1"):
        with (host.folder / "fr" / name).open("a") as file:
            file.write(more)
    phone.open("fr/index.html")
    phone.open("fr/search.html")
    assert phone.run("window.news && window.fresh") == 1
