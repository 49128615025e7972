"""The site on a web server, in Chromium: with no network, and after a new release."""

import json
import shutil

import pytest

from poker10_ref.text import LANGUAGES, Words
from tests.docs.conftest import FINGER
from tests.docs.pad import begin, enter, shown, submit, switch, tap
from tools.rulebook import offline
from tools.rulebook.language import player_pages

pytestmark = pytest.mark.slow
READY = "async () => { await navigator.serviceWorker.ready; }"
HOLDS = """async (text) => {
  const copy = await caches.match(location.href.split("#")[0]);
  return Boolean(copy) && (await copy.text()).includes(text);
}"""


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 375, "height": 700}, locale="fr") as context:
        context.set_default_timeout(120_000)
        context.add_init_script(FINGER)
        yield context.new_page()


def until_kept(page, text):
    """Waits for the worker's copy of this page to hold a text."""
    for _ in range(1200):
        if page.evaluate(HOLDS, text):
            return
        page.wait_for_timeout(50)
    pytest.fail(f"the worker never kept {page.url}")


@pytest.mark.parametrize("short_addresses", [False, True])
def test_after_one_visit_the_players_pages_work_with_no_network(host, page, short_addresses):
    host.short_addresses = short_addresses
    page.goto(f"{host.url}fr/learn.html")
    page.evaluate(READY)
    host.reachable, faults = False, []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("requestfailed", lambda request: request.service_worker or faults.append(request))
    for name in ["rules"] if short_addresses else player_pages():
        assert page.goto(f"{host.url}fr/{name}.html").ok, name
    page.goto(f"{host.url}fr/search.html?q=pot")
    page.click("#search-results a[href^='rules.html']")
    page.wait_for_selector("#rule-end-pot")
    page.goto(f"{host.url}fr/practice.html")
    page.click("[name=start]")
    page.click("[data-key=high]")
    page.goto(f"{host.url}fr/score-pad{'' if short_addresses else '.html'}")
    tap(begin(page, ending="pot"), "win win")
    page.reload()
    assert shown(page) == [2, 0, 0, 49] and faults == []

    switch(page, "en")  # It was never visited.
    assert Words("fr").say("offline.not_kept") in page.text_content("body")
    page.click("a")
    page.wait_for_url("**/fr/index.html")
    page.goto(host.url)
    page.wait_for_selector(".doors")


def test_online_no_file_is_stale_and_the_copies_follow(host, page, tmp_path):
    host.folder, host.cache_control = shutil.copytree(host.folder, tmp_path / "site"), "max-age=999"
    page.goto(f"{host.url}fr/search.html")
    page.evaluate(READY)
    page.evaluate("caches.open('another site')")
    for code in LANGUAGES:
        page.goto(f"{host.url}{code}/search.html")
        until_kept(page, "search")

    for code in LANGUAGES:
        for name, more in ("search.html", "<p id=news>"), ("_static/search.js", ";self.fresh = 1"):
            with (host.folder / code / name).open("a") as file:
                file.write(more)
    offline.write(host.folder, LANGUAGES)
    page.goto(f"{host.url}en/index.html")
    page.goto(f"{host.url}en/search.html")
    assert page.evaluate("news && fresh") == 1

    # The browser looks for a new worker by itself, a few seconds after a page has loaded.
    page.evaluate("navigator.serviceWorker.ready.then((worker) => worker.update())")
    until_kept(page, "id=news")
    host.reachable = False
    page.goto(f"{host.url}fr/search.html")  # The other language was renewed too.
    assert page.evaluate("news && fresh") == 1
    assert len(names := page.evaluate("caches.keys()")) == 3 and "another site" in names


def test_it_can_be_installed_and_opens_in_its_language(host, page):
    page.goto(f"{host.url}fr/score-pad.html")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = found["manifest"]
    assert found["errors"] == [] and json.loads(found["data"])["display"] == "standalone"
    assert (manifest["startUrl"], manifest["scope"]) == (f"{host.url}fr/index.html", host.url)
    width = """async (src) => {
      const image = Object.assign(new Image(), { src: `_static/${src}` });
      return image.decode().then(() => image.width);
    }"""
    icons = json.loads(found["data"])["icons"]
    assert [page.evaluate(width, icon["src"]) for icon in icons] == [192, 512]


def test_the_pad_asks_once_to_keep_its_storage_when_it_has_a_game(host, page):
    host.first = "let asked = 0; navigator.storage.persist = async () => asked++;"
    page.goto(f"{host.url}en/score-pad.html")
    assert page.evaluate("asked") == 0
    tap(begin(page), "win win")
    assert page.evaluate("asked") == 1


def test_no_name_is_sent_to_the_server(host, page):
    page.goto(f"{host.url}en/score-pad.html")
    enter(page, ["Anatole", "Bertille", "Cyprien"], ending="pot")
    switch(page, "fr")
    page.reload()
    submit(page)
    switch(page, "en")
    rows = page.locator(".scores th").all_inner_texts()
    assert rows == ["Anatole", "Bertille", "Cyprien", "Pot"]
    assert "?new=" in str(host.asked) and "Anatole" not in str(host.asked)
